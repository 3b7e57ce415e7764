//! What screens ask of the store, beyond a plain read.

use super::Context;
use super::state::Refreshed;
use crate::framework::client::{Request, Task};
use crate::games::Reason;
use crate::picture::StoredPicture;
use crate::session::history::{Entry, EntryKind, Judgement, Summary};
use crate::session::last_used::LastUsed;
use crate::session::saves::{self, Deleted, Latest, SavedGame, named, unfinished};
use crate::session::{AnyGame, GameId, chronology, history, transfer};
use crate::store::{Error, Settings, Subject, Write};
use std::sync::Arc;

impl Context {
    /// Puts settings into force, and remembers those that have changed.
    pub fn adopt(&mut self, after: Settings) {
        let before = std::mem::replace(&mut self.state.settings, after);
        if after.window != before.window {
            self.host.request(Request::Window(after.window));
        }
        if after != before {
            self.host.post(Write::retried(Subject::Settings, move |store| {
                store.change_settings(&before, &after)
            }));
        }
    }

    pub fn remember(&mut self, change: impl FnOnce(&mut LastUsed)) {
        let mut last_used = self.state.last_used.clone();
        change(&mut last_used);
        if self.state.last_used != last_used {
            self.state.last_used = last_used.clone();
            self.host.post(Write::retried(Subject::Settings, move |store| last_used.save(store)));
            self.renew_refresh();
        }
    }

    /// Has the store say again which games there are to continue, and whether the picture of the
    /// next new one is still in the grid.
    pub fn refresh(&mut self) {
        let source = self.state.last_used.picture.source.clone();
        self.refreshed = self.read_data(move |data| Refreshed {
            latest: Latest::load(data),
            picture: data.picture_in_grid(&source),
            has_strays: transfer::has_strays(data),
        });
    }

    /// Takes the answer to a refresh. Asks for one at the start, and whenever the date changes.
    pub(super) fn keep_latest_current(&mut self) {
        if let Some(Refreshed { latest, picture, has_strays }) = self.refreshed.take() {
            self.state.latest = latest;
            self.state.last_used.picture = picture.unwrap_or_default();
            if has_strays {
                let access = self.data_access();
                let gather = Write::retried(Subject::Migration, move |store| {
                    transfer::gather_strays(&access.on(store))
                });
                self.host.post(gather.replacing(0));
            }
        }
        if self.state.latest.as_of != Some(self.clock.today) && !self.refreshed.is_waiting() {
            self.refresh();
        }
    }

    pub fn read_history<T: Default + Send + 'static>(
        &mut self,
        part: impl FnOnce(&Summary) -> T + Send + 'static,
    ) -> Task<T> {
        self.read_data(|data| history::read(data, part))
    }

    /// Adds an entry to the history. It is kept in order with the saves of its game.
    pub(super) fn record(&mut self, game: GameId, round: u32, kind: EntryKind) -> Task<Judgement> {
        let entry = self.entry(game, round, kind);
        let access = self.data_access();
        let write = Write::retried(Subject::Game(game.0), move |store| {
            history::record(&access.on(store), entry.clone())
        });
        self.spawn(async move |host| host.write(write).await.reply.unwrap_or_default())
    }

    /// Makes a timed solve count for nothing, or makes it count again.
    pub fn set_struck(&mut self, solve: GameId, is_struck: bool) {
        self.record(solve, 0, if is_struck { EntryKind::Struck } else { EntryKind::Restored });
    }

    /// Stamps a game with the date and time of its save.
    fn saved(&mut self, game: AnyGame) -> SavedGame {
        let time = chronology::time_after(self.state.latest.time(), self.next_time());
        let follows = Some(self.state.latest.furthest_time).filter(|&furthest| furthest > time);
        SavedGame { name: None, date: self.clock.today, time, follows, game }
    }

    pub(super) fn autosave(&mut self, game: AnyGame) {
        let run = self.ids.seed;
        let subject = Subject::Game(game.identity().id.0);
        let writer = unfinished::writer(&game, run);
        let picture = self.picture_at_hand();
        let saved = Arc::new(self.saved(game));
        self.state.latest.follow(Arc::clone(&saved));
        let write = Write::retried(subject, move |store| {
            unfinished::save(store, &saved, run, picture.as_ref())
        });
        self.host.post(write.replacing(writer.0));
        self.renew_refresh();
    }

    /// Saves a copy of a game under a name.
    pub fn save_copy(&mut self, game: AnyGame, name: String) -> Task<Result<(), Error>> {
        let picture = self.picture_at_hand();
        let saved = SavedGame { name: Some(name), ..self.saved(game) };
        let access = self.data_access();
        let write = Write::retried(Subject::Game(saved.family().0), move |store| {
            named::save(&access.on(store), &saved, picture.as_ref())
        });
        self.spawn(async move |host| host.write(write).await.outcome())
    }

    /// Deletes an unfinished game or a named copy. The history notes that, so an import asks before
    /// it brings the game back. The answer can be given to [`Self::restore`].
    pub fn delete(&mut self, saved: SavedGame) -> Task<Option<Deleted>> {
        let run = self.ids.seed;
        let family = saved.family();
        let deleted = EntryKind::Deleted {
            moves: saved.game.moves(),
            milliseconds: saved.game.elapsed().as_millis() as u64,
        };
        self.record(family, saved.game.round(), deleted);
        if saved.name.is_none() {
            self.state.latest.forget(family);
            self.deleted_games.push(family);
            // A deleted daily can be dealt again, so the history notes that its deal has been seen.
            if let Some(deal) = saved.game.deal().filter(|deal| deal.daily.is_some()) {
                self.record(
                    family,
                    saved.game.round(),
                    EntryKind::Help { deal, help: Reason::Reset.into() },
                );
            }
        }
        let write =
            Write::retried(Subject::Game(family.0), move |store| saves::delete(store, &saved, run));
        let deleted = self.spawn(async move |host| host.write(write).await.reply);
        self.refresh();
        deleted
    }

    pub fn restore(&mut self, deleted: Deleted) {
        let family = deleted.saved.family();
        self.deleted_games.retain(|&game| game != family);
        let subject = Subject::Game(family.0);
        self.host.post(Write::retried(subject, move |store| deleted.restore(store)));
        self.refresh();
    }

    fn entry(&mut self, game: GameId, round: u32, kind: EntryKind) -> Entry {
        Entry { time: self.next_time(), date: self.clock.today, game, round, kind }
    }

    /// The clock's time, moved on if need be so that things stored in one millisecond keep their
    /// order.
    fn next_time(&mut self) -> u64 {
        self.last_stored_time = chronology::time_after(self.last_stored_time, self.clock.wall);
        self.last_stored_time
    }

    /// The picture that is on screen, which the library may not have yet.
    fn picture_at_hand(&self) -> Option<StoredPicture> {
        self.state.art.as_ref()?.stored.clone()
    }

    /// Asks again if a refresh is on its way, because its answer would undo what has just changed.
    fn renew_refresh(&mut self) {
        if self.refreshed.is_waiting() {
            self.refresh();
        }
    }
}
