//! A migration or an import that is cut off at any of its writes loses nothing, and comes to the
//! same when it is tried again.

use std::fs;
use std::path::Path;

use selectcolors::session::transfer;
use selectcolors::store::{Error, Storage, Store, WriteMode};

use crate::history::Contents;
use crate::storage::TestStorage;

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/format-1.1-every-file");

fn old_folder() -> TestStorage {
    let storage = TestStorage::default();
    for folder in ["", "saves/", "library/"] {
        for entry in fs::read_dir(Path::new(SAMPLE).join(folder)).unwrap().map(Result::unwrap) {
            if entry.path().is_file() {
                let key = format!("{folder}{}", entry.file_name().display());
                storage.write(&key, &fs::read(entry.path()).unwrap(), WriteMode::Quick).unwrap();
            }
        }
    }
    storage
}

fn survives_any_cut(start: fn() -> TestStorage, work: impl Fn(&Store) -> Result<(), Error>) {
    let whole = start();
    work(&whole.queue().store()).unwrap();
    let wanted = Contents::of(&whole);
    assert_eq!(wanted.saves.len(), 16);
    for changes in 0.. {
        let storage = start();
        storage.changes_left.set(Some(changes));
        let was_cut = work(&storage.queue().store()).is_err();
        storage.changes_left.set(None);
        work(&storage.queue().store()).unwrap();
        assert_eq!(Contents::of(&storage), wanted, "cut after {changes} changes");
        if !was_cut {
            return assert!(changes > wanted.saves.len());
        }
    }
}

#[test]
fn a_migration() {
    survives_any_cut(old_folder, transfer::migrate);
}

#[test]
fn an_import() {
    let file = fs::read(Path::new(SAMPLE).join("exports/selectcolors-2026-12-26-001.zip")).unwrap();
    survives_any_cut(TestStorage::default, |store| transfer::import(store, "", &file).map(drop));
}
