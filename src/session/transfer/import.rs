//! Adds the contents of an export to the player's data.

use super::merge::{self, Incoming};
use super::unread::UnreadFile;
use crate::session::last_used::LastUsed;
use crate::session::saves::{Deleted, SavedGame};
use crate::session::transfer::format_1::OldData;
use crate::session::{history, last_used};
use crate::store::{Cause, Error, RemovedPicture, SETTINGS_KEY, Settings, Store, archive, text};

/// What an import has added.
pub struct Imported {
    pub games: usize,
    pub results: usize,
    pub pictures: usize,
    /// The settings in the file. They are stored already, and are the app's to put into force.
    pub settings: Settings,
    pub last_used: LastUsed,
    pub left_out: LeftOut,
}

/// What an import did not add, because the player has deleted it on this device.
#[derive(Clone)]
pub struct LeftOut {
    pub games: Vec<Deleted>,
    pub pictures: Vec<RemovedPicture>,
}

impl LeftOut {
    pub fn is_empty(&self) -> bool {
        self.games.is_empty() && self.pictures.is_empty()
    }

    /// Adds it all after all. It can safely be tried again.
    pub fn restore(&self, store: &Store) -> Result<(), Error> {
        self.pictures.iter().try_for_each(|picture| picture.restore(store))?;
        self.games.iter().try_for_each(|game| game.restore(store))
    }
}

/// Adds what is new in a file, unless any of that file is wrong. It can safely be tried again.
pub fn import(store: &Store, name: &str, file: &[u8]) -> Result<Imported, Error> {
    let mut contents = Contents::default();
    let unpacked = archive::unpack(file, |name, bytes| contents.take(name, bytes));
    unpacked.map_err(|cause| Error::Unreadable { name: name.to_owned(), cause })?;
    let Contents { settings, last_used, mut incoming, old, unread } = contents;
    let converted = old.convert();
    incoming.history += &converted.history;
    incoming.saves.extend(converted.saves);

    let pictures = store.add_library(&incoming.library)?;
    unread.iter().try_for_each(|file| file.keep(store))?;
    let merged = merge::merge(store, incoming)?;
    let own = Settings::parse(&store.settings_text()?).0;
    store.change_settings(&own, &own.filled_from(&settings))?;
    if LastUsed::load(store) == LastUsed::default() {
        last_used.save(store)?;
    }
    Ok(Imported {
        games: merged.games,
        results: merged.results,
        pictures: pictures.count,
        left_out: LeftOut { games: merged.deleted, pictures: pictures.removed },
        settings,
        last_used: LastUsed::load(store),
    })
}

#[derive(Default)]
struct Contents {
    settings: Settings,
    last_used: LastUsed,
    incoming: Incoming,
    old: OldData,
    unread: Vec<UnreadFile>,
}

impl Contents {
    /// Passes over what is none of the game's, as a file manager may add.
    fn take(&mut self, name: &str, bytes: &[u8]) -> Result<(), Cause> {
        match name.strip_suffix(".toml").and_then(|name| name.split_once('/')) {
            Some((folder @ ("games" | "named"), _)) => {
                let saved = SavedGame::parse(bytes)?;
                let name = (folder == "named").then(|| saved.name.clone().unwrap_or_default());
                self.incoming.saves.push(SavedGame { name, ..saved });
            }
            _ if name == SETTINGS_KEY => self.settings = Settings::from_bytes(bytes)?,
            _ if name == last_used::KEY => self.last_used = LastUsed::parse(bytes)?,
            _ if name == history::KEY => self.incoming.history = text::decode(bytes) + "\n",
            _ => {
                self.unread.extend(UnreadFile::in_entry(name, bytes));
                self.incoming.library.take(name, bytes)?;
                self.old.take(name, bytes)?;
            }
        }
        Ok(())
    }
}
