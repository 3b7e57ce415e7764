//! Adds the contents of an export to the player's data.

use super::merge::{self, Incoming};
use super::unread::UnreadFile;
use crate::session::data::PlayerData;
use crate::session::kind::{Games, OlderFiles};
use crate::session::last_used::LastUsed;
use crate::session::saves::{Deleted, SavedGame};
use crate::session::{history, last_used};
use crate::store::{Cause, Error, RemovedPicture, SETTINGS_KEY, Settings, Store, archive, text};

/// What an import has added.
pub struct Imported {
    pub games: usize,
    pub results: usize,
    pub pictures: usize,
    /// The settings in the file. The import has stored them, but the app must still put them into
    /// force.
    pub settings: Settings,
    pub last_used: LastUsed,
    pub left_out: LeftOut,
}

/// What an import did not add, because the player has deleted it.
#[derive(Clone)]
pub struct LeftOut {
    pub games: Vec<Deleted>,
    pub pictures: Vec<RemovedPicture>,
}

impl LeftOut {
    pub fn is_empty(&self) -> bool {
        self.games.is_empty() && self.pictures.is_empty()
    }

    /// Adds the games and pictures that were left out. Repeating this does no harm.
    pub fn restore(&self, store: &Store) -> Result<(), Error> {
        self.pictures.iter().try_for_each(|picture| picture.restore(store))?;
        self.games.iter().try_for_each(|game| game.restore(store))
    }
}

/// Adds what is new in an export, or nothing if any part is damaged. Repeating an import does no
/// harm.
pub fn import(data: &PlayerData, name: &str, file: &[u8]) -> Result<Imported, Error> {
    let unreadable = |cause| Error::Unreadable { name: name.to_owned(), cause };
    let mut contents = Contents::default();
    let mut older = (data.games.older_format.reader)();
    archive::unpack(file, |name, bytes| contents.take(name, bytes, &mut *older, data.games))
        .map_err(unreadable)?;
    let Contents { settings, last_used, mut incoming, unread } = contents;
    incoming.add_older(older, data.games).map_err(unreadable)?;

    let pictures = data.add_library(&incoming.library)?;
    unread.iter().try_for_each(|file| file.keep(data))?;
    let merged = merge::merge(data, incoming)?;
    let own = Settings::parse(&data.settings_text()?).0;
    data.change_settings(&own, &own.filled_from(&settings))?;
    let mut own = LastUsed::load(data);
    own.fill_from(last_used);
    own.save(data)?;
    Ok(Imported {
        games: merged.games,
        results: merged.results,
        pictures: pictures.count,
        left_out: LeftOut { games: merged.deleted, pictures: pictures.removed },
        settings,
        last_used: LastUsed::load(data),
    })
}

#[derive(Default)]
struct Contents {
    settings: Settings,
    last_used: LastUsed,
    incoming: Incoming,

    unread: Vec<UnreadFile>,
}

impl Contents {
    /// Takes one entry of an export. Entries that a file manager has added are passed over.
    fn take(
        &mut self,
        name: &str,
        bytes: &[u8],
        older: &mut dyn OlderFiles,
        games: &Games,
    ) -> Result<(), Cause> {
        match name.strip_suffix(".toml").and_then(|name| name.split_once('/')) {
            Some((folder @ ("games" | "named"), _)) => {
                let saved = SavedGame::parse(bytes, games)?;
                let name = (folder == "named").then(|| saved.name.clone().unwrap_or_default());
                self.incoming.saves.push(SavedGame { name, ..saved });
            }
            _ if name == SETTINGS_KEY => self.settings = Settings::from_bytes(bytes)?,
            _ if name == last_used::KEY => self.last_used = LastUsed::parse(bytes)?,
            _ if name == history::KEY => self.incoming.history = text::decode(bytes) + "\n",
            _ => {
                self.unread.extend(UnreadFile::in_entry(name, bytes));
                self.incoming.library.take(name, bytes)?;
                older.take(name, bytes, games)?;
            }
        }
        Ok(())
    }
}
