//! What screens ask of the store, beyond a plain read.

use std::sync::Arc;

use super::context::Context;
use crate::app::client::{Request, Task};
use crate::app::pictures::Art;
use crate::games::Reason;
use crate::session::game::{AnyGame, Revision};
use crate::session::history::{Entry, EntryKind, Judgement, Summary};
use crate::session::last_used::LastUsed;
use crate::session::saves::{Latest, SavedGame, named, unfinished};
use crate::session::{GameId, history};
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
        self.refreshed =
            self.read(move |store| (Latest::load(store), store.picture_in_grid(&source)));
    }

    pub fn read_history<T: Default + Send + 'static>(
        &mut self,
        part: impl FnOnce(&Summary) -> T + Send + 'static,
    ) -> Task<T> {
        self.read(|store| history::read(store, part))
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
    pub fn saved(&self, game: AnyGame) -> SavedGame {
        let opened = match game.identity().revision {
            Revision::Saved { time, .. } => time,
            Revision::Unsaved(_) => 0,
        };
        SavedGame {
            name: None,
            date: self.clock.today,
            time: self.clock.wall.max(opened.saturating_add(1)),
            game,
        }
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

    /// Deletes an unfinished game or a named copy. The history notes it, so no import brings it back.
    pub fn delete(&mut self, saved: SavedGame) {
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
        self.host.post(Write::retried(Subject::Game(family.0), move |store| match saved.name {
            Some(_) => named::delete(store, &saved),
            None => unfinished::delete(store, &saved.game, run),
        }));
        self.refresh();
    }

    fn entry(&self, game: GameId, round: u32, kind: EntryKind) -> Entry {
        Entry { time: self.clock.wall, date: self.clock.today, game, round, kind }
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
