//! What screens ask of the store, beyond a plain read.

use std::sync::Arc;

use super::context::Context;
use super::state::Refreshed;
use crate::app::client::{Request, Task};
use crate::app::pictures::Art;
use crate::games::Reason;
use crate::session::game::AnyGame;
use crate::session::history::{Entry, EntryKind, Judgement, Summary};
use crate::session::last_used::LastUsed;
use crate::session::saves::{self, Deleted, Latest, SavedGame, named, unfinished};
use crate::session::{GameId, chronology, history, transfer};
use crate::store::{Error, Settings, Store, Subject, Write};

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
        let today = self.clock.today;
        self.refreshed = self.read(move |store| Refreshed {
            latest: Latest::load(store, today),
            picture: store.picture_in_grid(&source),
            has_strays: transfer::has_strays(store),
        });
    }

    /// Takes the answer to a refresh. Asks for one at the start, and whenever the date changes.
    pub(super) fn keep_latest_current(&mut self) {
        if let Some(Refreshed { latest, picture, has_strays }) = self.refreshed.take() {
            self.state.latest = latest;
            self.state.last_used.picture = picture.unwrap_or_default();
            if has_strays {
                self.host
                    .post(Write::retried(Subject::Migration, transfer::gather_strays).replacing(0));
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
        let today = self.clock.today;
        self.read(move |store| history::read(store, today, part))
    }

    /// Adds an entry to the history. It is kept in order with the saves of its game.
    pub fn record(&mut self, game: GameId, round: u32, kind: EntryKind) -> Task<Judgement> {
        let entry = self.entry(game, round, kind);
        let write = Write::retried(Subject::Game(game.0), move |store| {
            history::record(store, entry.clone())
        });
        self.spawn(async move |host| host.write(write).await.reply.unwrap_or_default())
    }

    /// The game as it stands now, for the store.
    pub fn saved(&mut self, game: AnyGame) -> SavedGame {
        let time = chronology::time_after(self.state.latest.time(), self.next_time());
        SavedGame { name: None, date: self.clock.today, time, game }
    }

    pub fn autosave(&mut self, game: AnyGame) {
        let run = self.ids.seed;
        let subject = Subject::Game(game.identity().id.0);
        let tag = game.identity().revision.number();
        let store_picture = self.picture_keeper(&game);
        let saved = Arc::new(self.saved(game));
        self.state.latest.follow(Arc::clone(&saved));
        let save = move |store: &Store| {
            // The game is saved even if its picture cannot be.
            let picture = if saved.game.is_unfinished() { store_picture(store) } else { Ok(()) };
            unfinished::save(store, &saved, run).and(picture)
        };
        self.host.post(Write::retried(subject, save).replacing(tag));
        self.renew_refresh();
    }

    pub fn save_copy(&mut self, game: AnyGame, name: String) -> Task<Result<(), Error>> {
        let store_picture = self.picture_keeper(&game);
        let saved = SavedGame { name: Some(name), ..self.saved(game) };
        let subject = Subject::Game(saved.family().0);
        let write = Write::retried(subject, move |store| {
            store_picture(store).and_then(|()| named::save(store, &saved))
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
            // The day will be dealt again, but not for the first time.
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
        let subject = Subject::Game(deleted.saved.family().0);
        self.host.post(Write::retried(subject, move |store| deleted.restore(store)));
        self.refresh();
    }

    fn entry(&mut self, game: GameId, round: u32, kind: EntryKind) -> Entry {
        Entry { time: self.next_time(), date: self.clock.today, game, round, kind }
    }

    /// The clock's time, moved on if need be so that things stored in one millisecond keep their order.
    fn next_time(&mut self) -> u64 {
        self.last_stored_time = chronology::time_after(self.last_stored_time, self.clock.wall);
        self.last_stored_time
    }

    /// What stores a game's picture, in case the library lacks it.
    fn picture_keeper(&self, game: &AnyGame) -> impl Fn(&Store) -> Result<(), Error> + use<> {
        let is_its_own =
            |art: &&Art| game.picture().is_some_and(|picture| picture.source == art.entry.source);
        let art = self.state.art.as_ref().filter(is_its_own);
        let picture = art.and_then(|art| Some((art.stored.clone()?, art.entry.name.clone())));
        move |store| {
            picture.as_ref().map_or(Ok(()), |(picture, name)| store.ensure_stored(picture, name))
        }
    }

    /// An answer that is already on its way would undo what has just been changed.
    fn renew_refresh(&mut self) {
        if self.refreshed.is_waiting() {
            self.refresh();
        }
    }
}
