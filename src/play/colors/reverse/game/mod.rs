//! The color game, with a secret that the player knows.

pub mod save;

use crate::games::RecordBlockers;
use crate::games::colors::{Feedback, PartialRow, Pegs, ReverseGame, Row};
use crate::play::colors::mode::ColorsMode;
use crate::session::{Deal, Game, GameFields, Happening, Identity, Mode, Playable, RoundResult};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reverse {
    pub identity: Identity,
    pub game: ReverseGame,
}

pub enum Move {
    /// Changes the guess that the player is entering.
    Edit(PartialRow),
    /// Makes a guess, which then waits for its counts.
    Ask(Pegs),
    Answer(Feedback),
    TakeBack,
    /// Puts every answer right for this secret.
    Correct(Pegs),
}

/// There was no guess and no answer to take back.
pub struct NothingToTakeBack;

impl Reverse {
    pub fn colors_mode(&self) -> ColorsMode {
        if self.game.is_advising { ColorsMode::RealBoard } else { ColorsMode::ComputerGuesses }
    }
}

impl Playable for Reverse {
    type Move = Move;
    type Refusal = NothingToTakeBack;

    fn apply(&mut self, turn: Move) -> Result<Vec<Happening>, NothingToTakeBack> {
        match turn {
            Move::Edit(current_row) => self.game.current_row = current_row,
            Move::Ask(guess) => self.game.ask(guess),
            Move::Answer(feedback) => self.game.answer(feedback),
            Move::TakeBack => self.game.take_back().then_some(()).ok_or(NothingToTakeBack)?,
            Move::Correct(secret) => self.game.correct(&secret),
        }
        Ok(Happening::of_move(self.game.is_over()))
    }
}

/// The player knows the secret, so such a game never enters the history.
impl Game for Reverse {
    fn identity(&self) -> &Identity {
        &self.identity
    }

    fn mode(&self) -> Mode {
        self.colors_mode().into()
    }

    fn is_unfinished(&self) -> bool {
        self.game.is_unfinished()
    }

    fn is_round_over(&self) -> bool {
        self.game.is_over()
    }

    fn moves(&self) -> String {
        let word =
            |row: &Row| format!(" {}={},{}", row.guess, row.feedback.exact, row.feedback.misplaced);
        self.game.transcript.rows.iter().map(word).collect()
    }

    fn deal(&self) -> Option<Deal> {
        None
    }

    fn result(&self) -> Option<RoundResult> {
        None
    }

    fn blockers(&self) -> RecordBlockers {
        RecordBlockers::from_iter(self.mode().blocker)
    }

    fn add_reasons(&mut self, _: RecordBlockers) {}

    fn save(&self) -> GameFields {
        save::fields_of(&self.game)
    }
}
