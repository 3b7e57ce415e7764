//! Adds the contents of an export to the player's data.

use super::merge::{self, Incoming};
use crate::session::last_used::LastUsed;
use crate::session::saves::SavedGame;
use crate::session::transfer::format_1::OldData;
use crate::session::{history, last_used};
use crate::store::{
    Cause, Error, Library, SETTINGS_KEY, Settings, Store, WriteMode, archive, text,
};

/// What an import has added.
pub struct Imported {
    pub games: usize,
    pub results: usize,
    pub pictures: usize,
    /// The settings in the file. They are stored already, and are the app's to put into force.
    pub settings: Settings,
    pub last_used: LastUsed,
}

/// Adds what is new in a file, unless any of that file is wrong. It can safely be tried again.
pub fn import(store: &Store, name: &str, file: &[u8]) -> Result<Imported, Error> {
    let mut contents = Contents::default();
    let unpacked = archive::unpack(file, |name, bytes| contents.take(name, bytes));
    unpacked.map_err(|cause| Error::Unreadable { name: name.to_owned(), cause })?;
    let Contents { settings, last_used, library, mut incoming, old } = contents;
    let converted = old.convert();
    incoming.history += &converted.history;
    incoming.saves.extend(converted.saves);

    let pictures = store.add_library(&library)?;
    let added = merge::merge(store, incoming, WriteMode::Quick)?;
    let own = Settings::parse(&store.settings_text()?).0;
    store.change_settings(&own, &own.filled_from(&settings))?;
    if LastUsed::load(store) == LastUsed::default() {
        last_used.save(store)?;
    }
    Ok(Imported {
        games: added.games,
        results: added.results,
        pictures,
        settings,
        last_used: LastUsed::load(store),
    })
}

#[derive(Default)]
struct Contents {
    settings: Settings,
    last_used: LastUsed,
    library: Library,
    incoming: Incoming,
    old: OldData,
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
                self.library.take(name, bytes)?;
                self.old.take(name, bytes)?;
            }
        }
        Ok(())
    }
}
