//! All of a player's data as one file, to be kept or taken to another computer.

use super::unread;
use crate::session::data::PlayerData;
use crate::session::last_used::LastUsed;
use crate::session::{history, last_used, saves};
use crate::store::{Error, SETTINGS_KEY, archive, archive_text};

/// The name and the bytes of each file in an export.
type Entries = Vec<(String, Vec<u8>)>;

pub struct TextExport {
    pub text: String,
    pub lacks_photographs: bool,
}

pub fn export(data: &PlayerData) -> Result<Vec<u8>, Error> {
    let mut entries = entries(data, data.library_files()?)?;
    archive::fill(&mut entries, data.large_copies()?);
    pack(&entries)
}

/// The same data as text, to be copied on one device and pasted on another. The photographs are
/// left out if they take more than `photograph_bytes` in all.
pub fn export_as_text(data: &PlayerData, photograph_bytes: usize) -> Result<TextExport, Error> {
    let library = data.library_files()?;
    let size: usize = library.iter().map(|(_, file)| file.len()).sum();
    let lacks_photographs = size > photograph_bytes;
    let file = pack(&entries(data, if lacks_photographs { Vec::new() } else { library })?)?;
    Ok(TextExport { text: archive_text::encode(&file), lacks_photographs })
}

/// All that an export must hold.
fn entries(data: &PlayerData, library: Entries) -> Result<Entries, Error> {
    let mut entries = vec![
        (SETTINGS_KEY.to_owned(), data.settings_text()?.into_bytes()),
        (last_used::KEY.to_owned(), LastUsed::load(data).to_bytes()),
        (history::KEY.to_owned(), data.read_log(history::KEY)?.0.into_bytes()),
    ];
    entries.extend(library);
    entries.extend(unread::entries(data));

    for (number, saved) in (1..).zip(saves::all(data)) {
        let folder = if saved.name.is_some() { "named" } else { "games" };
        entries.push((format!("{folder}/{number:05}.toml"), saved.to_bytes()));
    }
    Ok(entries)
}

fn pack(entries: &Entries) -> Result<Vec<u8>, Error> {
    archive::pack(entries)
        .map_err(|cause| Error::Unwritable { name: format!("data.{}", archive::ENDING), cause })
}
