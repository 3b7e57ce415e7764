//! Looks into a player's data folder.

use std::fs;
use std::path::{Path, PathBuf};

use selectcolors::host::native::disk::Disk;
use selectcolors::pc::clock::Date;
use selectcolors::session::history::{self, TableRecords};
use selectcolors::session::saves::{self, Latest, SavedGame};
use tempfile::TempDir;

use crate::driver::project_file;
use selectcolors::app::GameList;
use selectcolors::play::slide::{self, SlideGame};
use selectcolors::session::{PlayerData, Table};
use selectcolors::store::{Storage, WriteQueue};

/// Later than any date that a test plays on.
pub const AFTERWARDS: Date = Date::constant(2100, 1, 1);

pub fn copy_tree(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let target = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_tree(&entry.path(), &target)
        } else {
            fs::copy(entry.path(), target).unwrap();
        }
    }
}

/// A home folder with the files that a release stored, from `tests/stored`.
pub fn home_with(sample: &str) -> TempDir {
    let home = TempDir::new().unwrap();
    copy_tree(&project_file("tests/stored").join(sample), &home.path().join("data"));
    home
}

pub fn stored(home: &Path) -> WriteQueue<Box<dyn Storage>> {
    WriteQueue::new(Box::new(Disk::at(home.join("data"))))
}

/// Reads the data folder as the game would on a later day.
pub fn look_at<T>(home: &Path, read: impl FnOnce(&PlayerData) -> T) -> T {
    let (queue, games) = (stored(home), GameList::default().kinds());
    read(&PlayerData { store: &queue.store(), games: &games, today: AFTERWARDS })
}

pub fn saved_games(home: &Path) -> Vec<SavedGame> {
    look_at(home, saves::all)
}

/// The saves in one folder, such as `games`.
pub fn files_in(home: &Path, folder: &str) -> Vec<PathBuf> {
    let entries = fs::read_dir(home.join("data").join(folder)).into_iter().flatten();
    let paths = entries.map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|ending| ending == "toml")).collect()
}

pub fn last_export(home: &Path) -> PathBuf {
    fs::read_dir(home.join("data/exports")).unwrap().map(|file| file.unwrap().path()).max().unwrap()
}

/// The moves of the puzzle that was played last. Nothing may be damaged.
pub fn saved_moves(home: &Path) -> u32 {
    look_at(home, |data| {
        let latest = Latest::load(data);
        assert!(data.take_warnings().is_empty() && !home.join("data/set-aside").exists());
        let game = latest.of_game(slide::NAME).expect("there is a game to continue");
        game.known_as::<SlideGame>().run.round.moves()
    })
}

pub fn records(home: &Path, table: Table) -> TableRecords {
    look_at(home, |data| history::read(data, |summary| summary.records.table(&table)))
}
