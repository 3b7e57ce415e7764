//! Looks into a player's data folder.

use std::fs;
use std::path::{Path, PathBuf};

use selectcolors::host::native::disk::Disk;
use selectcolors::pc::clock::Date;
use selectcolors::session::game::AnyGame;
use selectcolors::session::history::{self, TableRecords};
use selectcolors::session::saves::{self, Latest, SavedGame};
use selectcolors::session::{GameKind, Table};
use selectcolors::store::{Storage, WriteQueue};
use tempfile::TempDir;

use crate::driver::project_file;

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

pub fn saved_games(home: &Path) -> Vec<SavedGame> {
    saves::all_in_order(&stored(home).store(), AFTERWARDS)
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
    let queue = stored(home);
    let latest = Latest::load(&queue.store(), AFTERWARDS);
    assert!(queue.store().take_discoveries().is_empty() && !home.join("data/set-aside").exists());
    match latest.of_kind(GameKind::Slide) {
        Some(AnyGame::Slide(game)) => game.run.round.moves(),
        _ => panic!("there is no game to continue"),
    }
}

pub fn records(home: &Path, table: Table) -> TableRecords {
    history::read(&stored(home).store(), AFTERWARDS, |summary| summary.records.table(table))
}
