//! A migration or an import that is cut off at any of its writes, by a kill or a power cut, loses
//! nothing, and comes to the same when it is tried again.

use std::fs;
use std::path::Path;

use selectcolors::play::format_1::migration::migrate;
use selectcolors::session::{PlayerData, transfer};
use selectcolors::store::{Error, Storage, WriteMode};

use crate::history::{Contents, Step, World, assert_nothing_is_lost, saved_moves};
use crate::storage::TestStorage;

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/format-1.1-every-file");

fn old_folder() -> TestStorage {
    let storage = TestStorage::default();
    for folder in ["", "saves/", "library/"] {
        for entry in fs::read_dir(Path::new(SAMPLE).join(folder)).unwrap().map(Result::unwrap) {
            if entry.path().is_file() {
                let key = format!("{folder}{}", entry.file_name().display());
                storage.write(&key, &fs::read(entry.path()).unwrap(), WriteMode::Synced).unwrap();
            }
        }
    }
    storage
}

/// `saves` is how many there must be in the end.
fn survives_any_cut(
    start: impl Fn() -> TestStorage,
    saves: usize,
    work: impl Fn(&PlayerData) -> Result<(), Error>,
) {
    let whole = start();
    let before = saved_moves(&whole);
    whole.with_data(&work).unwrap();
    let wanted = Contents::of(&whole);
    assert_eq!(wanted.saves.len(), saves);
    for (changes, is_power_cut) in (0..).flat_map(|changes| [(changes, false), (changes, true)]) {
        let storage = start();
        storage.sync().unwrap();
        storage.changes_left.set(Some(changes));
        let was_cut = storage.with_data(&work).is_err();
        storage.changes_left.set(None);
        if is_power_cut {
            storage.cut_power();
        }
        assert_nothing_is_lost(&before, &storage);
        if was_cut {
            storage.with_data(&work).unwrap();
        }
        assert_eq!(Contents::of(&storage), wanted, "cut after {changes} changes");
        if !was_cut && is_power_cut {
            return assert!(changes > saves);
        }
    }
}

#[test]
fn a_migration() {
    survives_any_cut(old_folder, 16, migrate);
}

#[test]
fn an_import() {
    let file = fs::read(Path::new(SAMPLE).join("exports/selectcolors-2026-12-26-001.zip")).unwrap();
    survives_any_cut(TestStorage::default, 16, |data| transfer::import(data, "", &file).map(drop));
}

#[test]
fn an_import_that_replaces_old_copies_and_finished_games() {
    // Both devices have three games. Then the first finishes one of them, and plays on in another.
    let world = || {
        let mut world = World::default();
        for step in [Step::Begin, Step::Begin, Step::Begin, Step::Export] {
            world.take(0, &step);
        }
        world.devices[1].with_data(|data| transfer::import(data, "", &world.exports[0])).unwrap();
        for step in [Step::Finish, Step::Move, Step::Export] {
            world.take(0, &step);
        }
        world
    };
    let file = world().exports.remove(1);
    survives_any_cut(
        || world().devices[1].clone(),
        2,
        |data| transfer::import(data, "", &file).map(drop),
    );
}
