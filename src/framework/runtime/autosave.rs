//! Carries a session's work to the store, and the history's answers back to the session.

use super::Context;
use super::any_screen::GameOnScreen;
use crate::framework::client::Task;
use crate::games::RecordBlockers;
use crate::session::history::{EntryKind, Judgement, Placing};
use crate::session::{LiveGame, ToStore};

#[derive(Default)]
pub struct Autosave {
    /// The game as it was at the last call of [`Self::store`].
    pub game: Option<GameOnScreen>,
    /// The history's answer on why the round's deal may set no record.
    looked_up: Task<RecordBlockers>,
    /// The history's answer to the round's result.
    judgement: Task<Judgement>,
    is_stopped: bool,
}

impl Autosave {
    /// Sends the session's work to the store. `is_leaving` is true if the player is going to
    /// another screen or window.
    pub fn store(&mut self, session: &mut dyn LiveGame, is_leaving: bool, context: &mut Context) {
        if self.is_stopped {
            return;
        }
        let game = session.snapshot();
        let (id, round, name) = (game.identity().id, game.round(), game.mode().game);
        let before =
            self.game.replace(GameOnScreen { id, round, is_round_over: game.is_round_over() });
        if before.is_none_or(|before| (before.id, before.round) != (id, round)) {
            // Any answer that is still to come is about an earlier round.
            self.looked_up = Task::default();
            self.judgement = Task::default();
            context.deleted_games.retain(|&deleted| deleted != id);
        }
        for work in session.take_work(is_leaving) {
            match work {
                ToStore::LookUp(deal) => {
                    self.looked_up = context
                        .read_history(move |summary| summary.reasons_against(name, id, &deal))
                }
                ToStore::Record(id, round, entry) if matches!(*entry, EntryKind::Round { .. }) => {
                    self.judgement = context.record(id, round, *entry)
                }
                ToStore::Record(id, round, entry) => _ = context.record(id, round, *entry),
                ToStore::Save(game) => context.autosave(game),
            }
        }
    }

    /// Tells the session what the history has answered. Returns any place won in a best ten.
    pub fn pass_on_answers(&mut self, session: &mut dyn LiveGame) -> Option<Placing> {
        // A late answer is ignored, since it may take the round's own result for an earlier play.
        let is_open = self.game.is_some_and(|game| !game.is_round_over);
        if let Some(reasons) = self.looked_up.take().filter(|_| is_open) {
            session.hold_against(reasons);
        }
        let Judgement { reasons, placing } = self.judgement.take()?;
        session.hold_against(reasons);
        placing
    }

    /// Stores nothing more, because the game has been deleted.
    pub fn stop(&mut self) {
        self.is_stopped = true;
    }
}
