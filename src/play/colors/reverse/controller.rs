//! A game in which the player gives the counts, as it is played. Nothing here draws.

use super::game::{Move, Reverse};
use crate::framework::runtime::Context;
use crate::framework::sounds;
use crate::games::colors::{Feedback, PartialRow, Pegs, Transcript};
use crate::pc::Rect;
use crate::play::colors::advice::GuessHint;
use crate::play::pegboard::editor::{Edit, Editor, explain};
use crate::play::pegboard::geometry::{Look, PegLayout};
use crate::play::pegboard::tunes;
use crate::session::Session;
use crate::words::phrase;

pub struct ReverseController {
    pub session: Session<Reverse>,
    pub hint: GuessHint,
    pub editor: Editor,
    /// The first of two counts, while the second is awaited.
    exact: Option<u8>,
    /// The secret that the player enters when no secret fits their counts.
    pub secret: PartialRow,
    pub is_secret_told: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Thinking,
    /// The player is entering a guess of their own.
    Guessing,
    /// A count is wanted. If the first count has been given, it is here, and the second is wanted.
    Counting(Option<u8>),
    /// The answers cannot all be true, and the secret is wanted.
    Baffled,
    Mistaken(Pegs),
    Found,
    OutOfGuesses,
}

#[derive(Clone, Copy)]
pub enum Action {
    Edit(Edit),
    Count(u8),
    TakeAdvice,
    TakeBack,
    Correct(Pegs),
    EnterSecretAgain,
    NewGame,
    Rules,
    Share,
    Help,
    Exit,
}

impl ReverseController {
    pub fn new(session: Session<Reverse>, context: &mut Context) -> Self {
        let game = &session.game;
        let hint = GuessHint::new(&game.transcript, Pegs::default(), true, context);
        let secret = PartialRow::empty(game.transcript.rules.pegs());
        Self {
            session,
            hint,
            editor: Editor::default(),
            exact: None,
            secret,
            is_secret_told: false,
        }
    }

    pub fn phase(&self) -> Phase {
        match self.hint.secrets_left() {
            Some(0) if self.is_secret_told => Phase::Mistaken(self.secret.start()),
            Some(0) => Phase::Baffled,
            None => Phase::Thinking,
            Some(_) if self.session.game.transcript.is_solved() => Phase::Found,
            Some(_) if self.session.game.is_over() => Phase::OutOfGuesses,
            Some(_) if self.session.game.is_asked => Phase::Counting(self.exact),
            Some(_) if self.session.game.is_advising => Phase::Guessing,
            Some(_) => Phase::Thinking,
        }
    }

    /// The row that picks go into, and its places.
    pub fn edited(&self) -> (PartialRow, Vec<Rect>) {
        let rules = self.session.game.transcript.rules;
        let layout = PegLayout::new(Look::Night, rules, rules.guesses());
        if self.phase() == Phase::Baffled {
            (self.secret, layout.secret_places())
        } else {
            (self.session.game.current_row, layout.places(self.session.game.transcript.rows.len()))
        }
    }

    pub fn edit_row(&mut self, current_row: PartialRow) {
        if self.phase() == Phase::Baffled {
            self.secret = current_row;
        } else {
            self.session.send(Move::Edit(current_row));
        }
    }

    pub fn edit(&mut self, edit: Edit, context: &mut Context) {
        let transcript = &self.session.game.transcript;
        let current_row = self.edited().0;
        let rules = transcript.rules;
        let is_baffled = self.phase() == Phase::Baffled;
        match (edit, self.editor.apply(edit, current_row, &transcript.rows, context.pointer)) {
            (_, Err(error)) => context.tell(explain(error)),
            (Edit::Confirm, Ok(_)) if !is_baffled => {
                self.session.send(Move::Ask(current_row.start()))
            }
            (Edit::Confirm, Ok(_)) if rules.allows_secret(&current_row.start()) => {
                self.is_secret_told = true
            }
            (Edit::Confirm, Ok(_)) => context.tell(phrase!("no-color-repeats")),
            (_, Ok(current_row)) => {
                context.play(tunes::edit(edit));
                self.edit_row(current_row);
            }
        }
    }

    pub fn count(&mut self, count: u8, context: &mut Context) {
        let rules = self.session.game.transcript.rules;
        if !matches!(self.phase(), Phase::Counting(exact) if usize::from(exact.unwrap_or(0) + count) <= rules.pegs())
        {
            return;
        }
        context.play(sounds::BLIP);
        match self.exact.take() {
            Some(exact) => self.session.send(Move::Answer(Feedback { exact, misplaced: count })),
            None if rules.tells_misplaced() && usize::from(count) < rules.pegs() => {
                self.exact = Some(count)
            }
            None => self.session.send(Move::Answer(Feedback { exact: count, misplaced: 0 })),
        }
    }

    pub fn take_back(&mut self, context: &mut Context) {
        if self.exact.take().is_none() && self.session.apply(Move::TakeBack).is_err() {
            context.tell(phrase!("nothing-to-undo"));
        }
    }

    /// Has the coach think again if the rows have changed.
    pub fn follow_change(&mut self, before: &Transcript, context: &mut Context) {
        if self.session.game.transcript != *before {
            self.hint =
                GuessHint::new(&self.session.game.transcript, Pegs::default(), true, context);
            self.secret = PartialRow::empty(before.rules.pegs());
            self.editor = Editor::default();
            self.exact = None;
            self.is_secret_told = false;
        }
    }
}
