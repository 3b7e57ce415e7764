//! All of a player's data as one file, to be kept or taken to another computer.

use crate::session::last_used::LastUsed;
use crate::session::{history, last_used, saves};
use crate::store::{Error, SETTINGS_KEY, Store, archive};

pub fn export(store: &Store) -> Result<Vec<u8>, Error> {
    let mut entries = vec![
        (SETTINGS_KEY.to_owned(), store.settings_text()?.into_bytes()),
        (last_used::KEY.to_owned(), LastUsed::load(store).to_bytes()),
        (history::KEY.to_owned(), store.read_log(history::KEY)?.0.into_bytes()),
    ];
    entries.extend(store.library_files()?);
    entries.extend(super::unread::entries(store));

    for (number, saved) in (1..).zip(saves::all(store)) {
        let folder = if saved.name.is_some() { "named" } else { "games" };
        entries.push((format!("{folder}/{number:05}.toml"), saved.to_bytes()));
    }
    archive::pack(&entries)
        .map_err(|cause| Error::Unwritable { name: "selectcolors.zip".to_owned(), cause })
}
