//! One round of the color game as it is played: its phase, its turns and its hints. Nothing here draws.

use std::time::Duration;

use super::game::{ColorsGame, Move};
use super::hints::{Hint, HintKind};
use super::lesson;
use super::mode::Span;
use crate::framework::runtime::{Context, ScreenEvent};
use crate::games::colors::logic::Fact;
use crate::games::colors::{Color, Turn};
use crate::games::{Reason, Refusal, Round, Verdict};
use crate::play::pegboard::editor::Device;
use crate::play::pegboard::editor::{Edit, Editor, explain};
use crate::play::pegboard::facts::{color_word, stated};
use crate::play::pegboard::geometry::{Look, PegLayout};
use crate::play::pegboard::notebook::Notebook;
use crate::play::pegboard::notes::{NoteAction, NotesLayout};
use crate::play::pegboard::tunes;
use crate::session::Session;
use crate::ui::Marquee;
use crate::words::phrase;

pub struct Controller {
    pub game: Session<ColorsGame>,
    /// Whether the player has finished looking at the secret after a loss.
    pub has_compared: bool,
    /// The game's place in a best ten, if it has earned one.
    pub place: Option<usize>,

    pub hint: Option<Hint>,
    pub editor: Editor,
    pub notebook: Notebook,
    pub marquee: Marquee,
    pub last_click: Option<(Color, Duration)>,
    pub won_at: Option<Duration>,
}

/// Where the player is in the original's flow.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Guessing,
    Cleared,
    Victory,
    Comparing,
    Lost,
}

impl Controller {
    pub fn new(game: Session<ColorsGame>, context: &Context) -> Self {
        Self {
            // A day that is opened again goes straight to its result.
            has_compared: game.run.daily.is_some() && game.run.round.verdict() == Verdict::Lost,
            notebook: Notebook::on_request(&game),
            game,
            place: None,
            hint: None,
            editor: Editor::default(),

            marquee: Marquee::new(context.now()),
            last_click: None,
            won_at: None,
        }
    }

    /// Whether this is a daily whose first level is won. Losing a later level does not undo that.
    pub fn is_in_a_won_day(&self) -> bool {
        let run = &self.game.run;
        run.daily.is_some() && !run.scores.is_empty() && !run.blockers().has(Reason::Replayed)
    }

    pub fn phase(&self) -> Phase {
        match self.game.run.round.verdict() {
            Verdict::Open => Phase::Guessing,
            Verdict::Won
                if self.game.mode.rules().span == Span::WholeRun && self.game.run.is_complete() =>
            {
                Phase::Victory
            }
            Verdict::Won => Phase::Cleared,
            Verdict::Lost if self.has_compared => Phase::Lost,
            Verdict::Lost => Phase::Comparing,
        }
    }

    pub fn lesson(&self) -> Option<lesson::Step> {
        self.game.is_lesson().then(|| lesson::Step::of(&self.game.run.round)).flatten()
    }

    pub fn edit(&mut self, edit: Edit, context: &mut Context) {
        self.notebook.has_focus = false;
        let round = &self.game.run.round;
        if round.rules().needs_confirming() {
            return match (
                edit,
                self.editor.apply(edit, round.current_row(), round.rows(), context.pointer),
            ) {
                (_, Err(error)) => context.tell(explain(error)),
                (Edit::Confirm, Ok(_)) => self.take_turn(Turn::Confirm, edit, context),
                (_, Ok(current_row)) => self.take_turn(Turn::EditRow(current_row), edit, context),
            };
        }
        let Edit::Pick(color, device) = edit else {
            return self.take_turn(Turn::TakeBack, edit, context);
        };
        // The original takes picks from one device only. Everywhere else, either device picks.
        if self.game.look() == Look::Night
            || context.state.environment.is_touch
            || context.state.environment.is_compact
        {
            self.game.send(Move::SwitchTo(device));
        }
        match (self.game.device, device) {
            (Device::Mouse, Device::Keys) => return context.tell(phrase!("keys-do-not-pick")),
            (Device::Keys, Device::Mouse) => return context.tell(phrase!("mouse-does-not-pick")),
            (Device::Mouse, Device::Mouse) => self.last_click = Some((color, context.now())),
            (Device::Keys, Device::Keys) => {}
        }
        let place = self.game.run.round.picks().len();
        match self.lesson().filter(|step| step.wanted(place) != color) {
            Some(step) if step.is_question() => {
                let fact = Fact::IsNot(place, color);
                self.hint = None;
                self.notebook.reasoning = lesson::reason_for(fact, &self.game.run.round);
                self.notebook.open();
                if self.notebook.reasoning.is_none() {
                    context.tell(phrase!("lesson-see-notes", fact = stated(fact)));
                }
            }
            Some(step) => {
                context.tell(phrase!("lesson-pick", color = color_word(step.wanted(place))))
            }
            None => {
                if self.game.is_lesson() {
                    self.hint = None;
                    self.notebook.reasoning = None;
                }
                self.take_turn(Turn::Pick(color), edit, context);
            }
        }
    }

    pub fn give_up(&mut self, context: &mut Context) {
        self.take_turn(Turn::GiveUp, Edit::Confirm, context);
    }

    pub fn use_notes(&mut self, action: NoteAction, context: &mut Context) {
        self.notebook.act(action, &mut self.game, context);
        // The coach's panel holds a hint or a clue, never both.
        self.hint.take_if(|_| self.notebook.reasoning.is_some());
    }

    pub fn ask_coach(&mut self, kind: HintKind, context: &mut Context) {
        if kind == HintKind::List && self.game.run.round.rows().is_empty() {
            return context.tell(phrase!("guess-first"));
        }

        self.notebook.reasoning = None;
        match (&mut self.hint, kind) {
            (Some(Hint::Guess(hint, _)), HintKind::Guess) => hint.wants_guess = true,
            _ => self.hint = Some(Hint::new(kind, &self.game.run.round, context)),
        }
    }

    /// Goes on to the game's next round.
    pub fn advance(&mut self) {
        self.game.send(Move::Advance);
        self.notebook.begin_round();
        self.has_compared = false;
        self.place = None;
        self.won_at = None;
    }

    pub fn update(&mut self, context: &mut Context) {
        self.notebook.update(&self.game, self.game.look().room_for_reasons(), context);
        if let Some(Hint::Guess(hint, _)) = &mut self.hint {
            hint.update(context.now());
        }
        let has_helped =
            self.notebook.has_helped() || self.hint.as_ref().is_some_and(Hint::has_helped);
        if has_helped && !self.game.is_lesson() {
            self.game.send(Move::TakeHelp);
        }
        if let Some(cause) = self.hint.as_ref().and_then(Hint::error).cloned() {
            self.hint = None;
            context.tell(phrase!("no-answer", cause));
        }
    }

    pub fn on_event(&mut self, event: ScreenEvent, context: &mut Context) {
        if event == ScreenEvent::Input {
            self.marquee.keep_going(context.now());
        }
        event.skip_celebration(&mut self.won_at, context.now());
        let rules = self.game.run.round.rules();
        let notes = NotesLayout::in_panel(self.game.look().notes_panel(), rules);
        self.notebook.on_event(event, &notes, &mut self.game, context);
        let places = PegLayout::new(self.game.look(), rules, rules.guesses())
            .places(self.game.run.round.rows().len());
        if let Some(current_row) = self.editor.on_event(event, &places, context) {
            self.take_turn(Turn::EditRow(current_row), Edit::Hold, context);
        }
    }

    /// `edit` is what the player did to make the turn.
    fn take_turn(&mut self, turn: Turn, edit: Edit, context: &mut Context) {
        let rows_before = self.game.run.round.rows().len();
        match self.game.apply(Move::Turn(turn)) {
            Ok(()) => {}
            Err(Refusal::Illegal(error)) => return context.tell(explain(error)),
            Err(Refusal::RoundIsOver) => return,
        }
        let game = &self.game.run.round;
        let verdict = game.verdict();
        let new_row = game.rows().get(rows_before).copied();
        let rules = game.rules();
        let is_over = new_row.is_some() || verdict != Verdict::Open;
        self.hint.take_if(|hint| is_over || !hint.holds_for(game));
        self.notebook.reasoning.take_if(|_| is_over);
        let answer = if is_over { tunes::answer(&self.game.run) } else { Vec::new() };
        context.play([tunes::edit(edit), answer].concat());
        if let Some(row) = new_row.filter(|_| context.settings().auto_notes) {
            self.notebook.write(&mut self.game, |notes| notes.apply_zero(&row, rules));
        }
        if self.game.is_lesson() {
            let round = self.game.run.round.clone();
            self.notebook.write(&mut self.game, |notes| lesson::take_notes(&round, notes));
            if !round.rows().is_empty() {
                self.notebook.open();
            }
        }
        self.won_at = (verdict == Verdict::Won).then(|| context.now());
    }
}
