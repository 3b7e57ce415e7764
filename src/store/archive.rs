//! Packs and unpacks an export, which is a ZIP file. An entry's name is only used to recognize the
//! entry, and is never used as a path to write to.

use std::io::{self, Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::{Cause, document};

/// The file name ending of a browser's export. Safari on a Mac would unpack a `.zip` download.
pub const ENDING: &str = "selectcolors";
/// The size limit, both for the ZIP file and for the total that it unpacks to.
pub const MOST_BYTES: u64 = 500_000_000;
const MOST_ENTRIES: usize = 30_000;
/// An export takes optional entries only up to this size. It is well below [`MOST_BYTES`], because
/// an export is made and read in memory, on a phone too.
const COMFORTABLE_BYTES: usize = 200_000_000;
/// Real data larger than [`SMALL_BYTES`] never unpacks to more than this many times its packed
/// size.
const MOST_EXPANSION: u64 = 100;
const SMALL_BYTES: u64 = 10_000_000;
/// The entry that marks the file as an export, and gives its format version.
const MARK: &str = "selectcolors.toml";

/// Whether a file's name has an export's ending, which is [`ENDING`] or `zip`.
pub fn looks_like_export(name: &str) -> bool {
    let ending = name.rsplit_once('.').map_or("", |(_, ending)| ending);
    [ENDING, "zip"].iter().any(|known| ending.eq_ignore_ascii_case(known))
}

/// The most that real data of this packed size would unpack to.
pub(super) fn most_unpacked(packed_bytes: usize) -> u64 {
    SMALL_BYTES.max(MOST_EXPANSION * packed_bytes as u64)
}

/// Adds the first of the `optional` entries, as many as an export has room for.
pub fn fill(
    entries: &mut Vec<(String, Vec<u8>)>,
    optional: impl Iterator<Item = (String, Vec<u8>)>,
) {
    let mut size: usize = entries.iter().map(|(_, bytes)| bytes.len()).sum();
    // One place is kept for the mark.
    let free_places = MOST_ENTRIES.saturating_sub(entries.len() + 1);
    entries.extend(optional.take(free_places).take_while(|(_, bytes)| {
        size += bytes.len();
        size <= COMFORTABLE_BYTES
    }));
}

/// Makes an export of these entries, each of which is a name and its bytes.
pub fn pack(entries: &[(String, Vec<u8>)]) -> Result<Vec<u8>, Cause> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    // Nearly all of an export is PNG data, which is compressed already.
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let mark = (MARK.to_owned(), document::to_bytes(&toml::Table::new()));
    limit_entries(entries.len() + 1)?;
    for (name, bytes) in [&mark].into_iter().chain(entries) {
        zip.start_file(name, options).map_err(io::Error::from)?;
        zip.write_all(bytes)?;
    }
    let file = zip.finish().map_err(io::Error::from)?.into_inner();
    Cause::limit(file.len() as u64, MOST_BYTES).map(|()| file)
}

/// Calls `take` with each entry's original name and bytes. An export that a file manager has zipped
/// again is accepted too, even with an extra folder, backslashes in names or hidden files.
pub fn unpack(
    file: &[u8],
    mut take: impl FnMut(&str, &[u8]) -> Result<(), Cause>,
) -> Result<(), Cause> {
    if !file.starts_with(b"PK") {
        return Err(Cause::NotAnExport);
    }
    let mut zip = ZipArchive::new(Cursor::new(file)).map_err(|_| Cause::Corrupt)?;
    limit_entries(zip.len())?;
    let mut names = Vec::new();
    let mut total: u64 = 0;
    for place in 0..zip.len() {
        let entry = zip.by_index_raw(place).map_err(|_| Cause::Corrupt)?;
        total = total.saturating_add(entry.size());
        names.push(safe_name(entry.name_raw())?);
    }
    Cause::limit(total, MOST_BYTES)?;
    if total > most_unpacked(file.len()) {
        return Err(Cause::Swollen { megabytes: (total / 1_000_000) as u32 });
    }
    let is_folder = |start: &&str| start.is_empty() || start.ends_with('/');
    let folders = names
        .iter()
        .enumerate()
        .filter_map(|(place, name)| Some((name.strip_suffix(MARK).filter(is_folder)?, place)));
    let (folder, mark) =
        folders.min_by_key(|(folder, _)| folder.len()).ok_or(Cause::NotAnExport)?;

    // The version is checked first, because a newer export may have quite different entries.
    for place in [mark].into_iter().chain(0..names.len()) {
        let is_hidden = |name: &&str| name.split('/').any(|part| part.starts_with('.'));
        let Some(name) = names[place].strip_prefix(folder).filter(|name| !is_hidden(name)) else {
            continue;
        };
        let outcome = read_entry(&mut zip, place, name).and_then(|bytes| match name {
            MARK => document::from_bytes::<toml::Table>(&bytes).map(drop),
            _ => take(name, &bytes),
        });
        outcome.map_err(|cause| match cause {
            Cause::Damaged(detail) => Cause::damaged(format!("{name}: {detail}")),
            Cause::Corrupt => Cause::damaged(name),
            other => other,
        })?;
    }
    Ok(())
}

fn limit_entries(count: usize) -> Result<(), Cause> {
    if count <= MOST_ENTRIES { Ok(()) } else { Err(Cause::TooManyEntries { most: MOST_ENTRIES }) }
}

fn safe_name(raw: &[u8]) -> Result<String, Cause> {
    let name = String::from_utf8_lossy(raw).replace('\\', "/");
    if name.starts_with('/') || name.contains(':') || name.split('/').any(|part| part == "..") {
        return Err(Cause::damaged(format!("{name} leads outside")));
    }
    Ok(name)
}

/// Reads no more than the entry claims to hold.
fn read_entry(
    zip: &mut ZipArchive<Cursor<&[u8]>>,
    place: usize,
    name: &str,
) -> Result<Vec<u8>, Cause> {
    let entry = zip.by_index(place).map_err(|_| Cause::Corrupt)?;
    let size = entry.size();
    if name.ends_with(".toml") {
        Cause::limit(size, document::MOST_BYTES)?;
    }
    let mut bytes = Vec::new();
    entry.take(size + 1).read_to_end(&mut bytes).map_err(|_| Cause::Corrupt)?;
    if bytes.len() as u64 == size { Ok(bytes) } else { Err(Cause::Corrupt) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn optional_entries_never_make_too_many_for_an_import() {
        let entry = |number: usize| (number.to_string(), vec![0]);
        let mut entries = (0..MOST_ENTRIES - 10).map(entry).collect();
        fill(&mut entries, (MOST_ENTRIES..).map(entry));
        let mut count = 0;
        let take = |_: &str, _: &[u8]| {
            count += 1;
            Ok(())
        };
        assert!(unpack(&pack(&entries).unwrap(), take).is_ok());
        assert_eq!(count, MOST_ENTRIES - 1);
    }
}
