//! Replaces a file whole or not at all, by writing a temporary file beside it and renaming that.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::files;

const PREFIX: &str = ".selectcolors-";
/// With the pauses between them, these tries take about a third of a second.
const MOST_TRIES: u32 = 6;

/// Replaces a file's contents and keeps its permissions. If `path` is a symbolic link, the link's
/// target is replaced. Returns the path that was really written.
pub fn replace(path: &Path, bytes: &[u8], is_synced: bool) -> io::Result<PathBuf> {
    let path = target_of(path);
    let folder = path.parent().unwrap_or(Path::new("."));
    // `create_new` gives the usual permissions. By default, only its owner can read a temporary
    // file.
    let mut temp_file =
        tempfile::Builder::new().prefix(PREFIX).make_in(folder, |path| File::create_new(path))?;
    temp_file.as_file_mut().write_all(bytes)?;
    if let Ok(old) = path.metadata() {
        // Some file systems have no permissions to set.
        let _ = temp_file.as_file().set_permissions(old.permissions());
    }
    if is_synced {
        temp_file.as_file().sync_data()?;
    }
    let mut temp_file = temp_file.into_temp_path();
    rename(&temp_file, &path)?;
    temp_file.disable_cleanup(true);
    Ok(path)
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    retry_while(|error| cfg!(windows) && is_held_on_windows(error), || fs::rename(from, to))
}

/// The temporary files in a folder. In a folder that only the game uses (`is_own`), the `.tmp`
/// files of release 1.0 are included too.
pub fn left_in(folder: &Path, is_own: bool) -> impl Iterator<Item = PathBuf> {
    let is_temporary =
        move |name: String| name.starts_with(PREFIX) || (is_own && name.starts_with(".tmp"));
    files::paths_in(folder).filter(move |path| is_temporary(files::name_of(path)))
}

/// Where a chain of links ends, even if nothing is there yet.
fn target_of(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(40).last().unwrap_or_default()
}

/// A virus scanner or an indexer opens each new file for a moment. A rename then fails with
/// "access denied", "sharing violation" or "lock violation".
fn is_held_on_windows(error: &io::Error) -> bool {
    matches!(error.raw_os_error(), Some(5 | 32 | 33))
}

fn retry_while(
    is_transient: impl Fn(&io::Error) -> bool,
    mut attempt: impl FnMut() -> io::Result<()>,
) -> io::Result<()> {
    for tries in 1..MOST_TRIES {
        match attempt() {
            Err(error) if is_transient(&error) => {
                std::thread::sleep(Duration::from_millis(5 << tries))
            }
            outcome => return outcome,
        }
    }
    attempt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rename_is_tried_again_while_a_scanner_holds_the_file_and_no_longer() {
        let tries_with = |mut errors: Vec<i32>| {
            let mut tries = 0;
            let outcome = retry_while(is_held_on_windows, || {
                tries += 1;
                errors.pop().map_or(Ok(()), |code| Err(io::Error::from_raw_os_error(code)))
            });
            (outcome.is_ok(), tries)
        };
        assert_eq!(tries_with(vec![5, 32]), (true, 3));
        assert_eq!(tries_with(vec![112]), (false, 1));
        assert_eq!(tries_with(vec![32; 99]), (false, MOST_TRIES));
    }
}
