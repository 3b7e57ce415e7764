//! Watches a game as it is played, and says what must be stored. No screen saves anything itself.

use std::time::Duration;

use crate::session::game::{AnyGame, Deal, Revision};
use crate::session::history::EntryKind;

/// While the player thinks, the clock is saved this often, in case the program is killed.
const CHECKPOINT_SECONDS: u64 = 5;

pub enum Change {
    /// A deal has come up, and the history may hold something against it.
    Recall(Deal),
    Record(EntryKind),
    /// The game as it now is. If it is finished, its file goes.
    Save,
}

pub struct Tracker {
    /// The game as it was last seen.
    game: AnyGame,
    has_file: bool,
    saved_clock: Duration,
}

impl Tracker {
    pub fn new(game: AnyGame) -> (Self, Vec<Change>) {
        let mut changes = Vec::from_iter(recall(&game));
        let has_file = game.is_unfinished();
        if has_file && matches!(game.identity().revision, Revision::Unsaved(_)) {
            changes.push(Change::Save);
        }
        (Self { saved_clock: game.elapsed(), game, has_file }, changes)
    }

    pub fn game(&self) -> &AnyGame {
        &self.game
    }

    /// Takes the game as it is now. `is_leaving` if the player is going elsewhere.
    pub fn follow(&mut self, game: AnyGame, is_leaving: bool) -> Vec<Change> {
        let mut before = std::mem::replace(&mut self.game, game);
        let game = &self.game;
        let mut changes = Vec::new();
        let is_new_round = game.round() != before.round();
        if is_new_round {
            changes.extend(recall(game));
        }
        let help = game.standing().help();
        if help != before.standing().help() && help.is_assisted() && game.standing().is_counted() {
            changes.extend(game.deal().map(|deal| Change::Record(EntryKind::Help { deal, help })));
        }
        let has_ended = game.is_round_over() && (is_new_round || !before.is_round_over());
        if has_ended {
            changes.extend(
                game.result()
                    .map(|result| Change::Record(EntryKind::Round { result, player: None })),
            );
        }

        let clock = game.elapsed();
        let passed = clock.saturating_sub(before.elapsed());
        before.spend(passed);
        let checkpoint = |clock: Duration| clock.as_secs() / CHECKPOINT_SECONDS;
        let is_clock_due = checkpoint(clock) != checkpoint(self.saved_clock)
            || (is_leaving && clock != self.saved_clock);
        if (has_ended || is_clock_due || *game != before) && (self.has_file || game.is_unfinished())
        {
            self.has_file = game.is_unfinished();
            self.saved_clock = clock;
            changes.push(Change::Save);
        }
        changes
    }
}

fn recall(game: &AnyGame) -> Option<Change> {
    game.deal()
        .filter(|_| !game.is_round_over() && game.standing().is_counted())
        .map(Change::Recall)
}
