//! The color game, with a secret that the player knows.

use super::identity::Identity;
use super::session::Session;
use crate::games::colors::{ReverseGame, Row};
use crate::session::mode::{ColorsMode, Mode};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReverseSession {
    pub identity: Identity,
    pub game: ReverseGame,
}

impl ReverseSession {
    pub fn colors_mode(&self) -> ColorsMode {
        if self.game.is_advising { ColorsMode::RealBoard } else { ColorsMode::ComputerGuesses }
    }
}

impl Session for ReverseSession {
    fn identity(&self) -> &Identity {
        &self.identity
    }

    fn identity_mut(&mut self) -> &mut Identity {
        &mut self.identity
    }

    fn mode(&self) -> Mode {
        self.colors_mode().into()
    }

    fn is_unfinished(&self) -> bool {
        self.game.is_unfinished()
    }

    fn round(&self) -> u32 {
        0
    }

    fn is_round_over(&self) -> bool {
        self.game.is_over()
    }

    fn moves(&self) -> String {
        let word =
            |row: &Row| format!(" {}={},{}", row.guess, row.feedback.exact, row.feedback.misplaced);
        self.game.transcript.rows.iter().map(word).collect()
    }
}
