//! The player's files in a browser. `web/site/storage.js` holds them in memory, and writes them to
//! the database in the background.

use std::io::{self, ErrorKind};
use std::ops::Range;

use wasm_bindgen::prelude::*;

use crate::app::GameList;
use crate::pc::clock::Date;
use crate::session::PlayerData;
use crate::session::transfer;
use crate::store::{Cause, Error, Stamp, Storage, Store, WriteMode, archive};

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type BrowserStorage;

    #[wasm_bindgen(method, js_name = read)]
    fn get(storage: &BrowserStorage, key: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, js_name = readRange)]
    fn get_range(storage: &BrowserStorage, key: &str, start: u32, end: u32) -> Option<Vec<u8>>;
    #[wasm_bindgen(method)]
    fn append(storage: &BrowserStorage, key: &str, bytes: Vec<u8>);
    #[wasm_bindgen(method)]
    fn size(storage: &BrowserStorage, key: &str) -> Option<u32>;
    #[wasm_bindgen(method)]
    fn names(storage: &BrowserStorage, start: &str) -> Vec<String>;
    #[wasm_bindgen(method, js_name = write)]
    fn set(storage: &BrowserStorage, key: &str, bytes: Option<Vec<u8>>);

    #[wasm_bindgen(method, js_name = rescuedKeys)]
    fn rescued_keys(storage: &BrowserStorage) -> Vec<String>;
    #[wasm_bindgen(method, js_name = takeRescued)]
    fn take_rescued(storage: &BrowserStorage, key: &str) -> Vec<u8>;

    /// Starts to write any changes, and returns whether there were some. If so, the page calls
    /// `Game::flushed` later.
    #[wasm_bindgen(method, js_name = flushIfChanged)]
    pub fn flush(storage: &BrowserStorage) -> bool;
}

impl BrowserStorage {
    /// Adds the play that never reached the database. That play is merged like an import, so it
    /// replaces nothing newer, and adding it twice does no harm.
    pub fn import_rescued(&self, store: &Store) {
        let with_bytes = |key: String| {
            let bytes = self.take_rescued(&key);
            (key, bytes)
        };
        let entries: Vec<_> = self.rescued_keys().into_iter().map(with_bytes).collect();
        if !entries.is_empty() {
            let name = "localStorage";
            let file = archive::pack(&entries).map_err(Error::reading(name));
            // An import does not depend on the date.
            let data = PlayerData { store, games: &GameList::default().kinds(), today: Date::MAX };
            store.or_report(file.and_then(|file| transfer::import(&data, name, &file)).map(drop));
        }
    }
}

impl AsRef<dyn Storage> for BrowserStorage {
    fn as_ref(&self) -> &(dyn Storage + 'static) {
        self
    }
}

impl Storage for BrowserStorage {
    fn stamp(&self, key: &str) -> Option<Stamp> {
        Some(Stamp { size: self.size(key)?.into(), time: 0 })
    }

    fn read(&self, key: &str, most_bytes: u64) -> Result<Vec<u8>, Cause> {
        let file = self.get(key).ok_or(io::Error::from(ErrorKind::NotFound))?;
        Cause::limit(file.len() as u64, most_bytes).map(|()| file)
    }

    fn read_range(&self, key: &str, range: Range<u64>) -> io::Result<Vec<u8>> {
        self.get_range(key, range.start as u32, range.end as u32).ok_or(ErrorKind::NotFound.into())
    }

    fn list(&self, folder: &str) -> Vec<String> {
        self.names(&format!("{folder}/"))
    }

    fn write(&self, key: &str, bytes: &[u8], mode: WriteMode) -> io::Result<()> {
        match mode {
            WriteMode::Append => self.append(key, bytes.to_vec()),
            WriteMode::Quick | WriteMode::Synced => self.set(key, Some(bytes.to_vec())),
        }
        Ok(())
    }

    fn rename(&self, key: &str, to: &str) -> io::Result<()> {
        self.set(to, self.get(key));
        self.remove(key)
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        self.set(key, None);
        Ok(())
    }

    fn place(&self) -> String {
        String::new()
    }
}

/// The failure that a `DOMException` of this name stands for.
pub fn failure(name: &str) -> Error {
    Error::Refused { is_full: name == "QuotaExceededError" }
}
