//! What the middle layer needs to know of any game.

use std::time::Duration;

use super::identity::Identity;
use super::result::{Deal, RoundResult};
use crate::games::Standing;
use crate::session::mode::Mode;
use crate::session::progress::Progress;
use crate::store::PictureEntry;

pub trait Session {
    fn identity(&self) -> &Identity;
    fn identity_mut(&mut self) -> &mut Identity;
    fn mode(&self) -> Mode;
    /// Whether there is something here that the player would not want to lose.
    fn is_unfinished(&self) -> bool;
    /// Goes up with each level, retry and reset.
    fn round(&self) -> u32;
    fn is_round_over(&self) -> bool;
    /// The round's code, and then a word for each move.
    fn moves(&self) -> String;

    fn progress(&self) -> Progress {
        Progress { round: self.round(), moves: self.moves() }
    }

    /// `None` if the secret is the player's own. Such a game has no place in the history.
    fn deal(&self) -> Option<Deal> {
        None
    }

    /// How the round came out, once it is over.
    fn result(&self) -> Option<RoundResult> {
        None
    }

    fn standing(&self) -> Standing {
        Standing::FAIR
    }

    fn add_reasons(&mut self, _reasons: Standing) {}

    /// What its clock shows.
    fn elapsed(&self) -> Duration {
        Duration::ZERO
    }

    fn spend(&mut self, _time: Duration) {}

    fn picture(&self) -> Option<&PictureEntry> {
        None
    }
}
