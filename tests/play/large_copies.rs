//! The large copy of a photograph, which keeps a close crop sharp.

use std::fs;
use std::path::{Path, PathBuf};

use image::{Rgb, RgbImage};
use selectcolors::picture::{Photo, StoredPicture};
use selectcolors::store::archive;
use tempfile::TempDir;

use crate::backup::{carry, export, settings, two_homes};
use crate::data::home_with;
use crate::driver::Driver;
use crate::pictures::blocks;
use crate::slide::{BOARD, EASY};

/// A photograph of lines so fine that they are a flat gray at the board's own resolution.
fn fine_lines(home: &Path) -> PathBuf {
    let path = home.join("lines.png");
    let line = |_, y: u32| Rgb([if y % 4 < 2 { 0 } else { 255 }; 3]);
    RgbImage::from_fn(2520, 2520, line).save(&path).unwrap();
    path
}

fn add_with_closest_crop(home: &Path, file: &Path) {
    Driver::start_in(home, &[]).drop_file(file).send("wheel -10").press("Play");
}

/// Whether the board of the last picture in the grid shows lines of black and of white.
fn is_sharp(home: &Path) -> bool {
    let mut game = Driver::start_in(home, &["slide", "--board", EASY]);
    let shot = game.press("Pictures...").send("key End").press("Play").send("leave").shot();
    let levels: Vec<u8> = BOARD.points().map(|point| shot.color_at(point)[0]).collect();
    let share = |is_it: fn(&&u8) -> bool| 100 * levels.iter().filter(is_it).count() / levels.len();
    share(|&&level| level < 90) > 30 && share(|&&level| level > 165) > 30
}

fn large_copies(home: &Path) -> Vec<PathBuf> {
    let files = fs::read_dir(home.join("data/library")).unwrap().map(|file| file.unwrap().path());
    files.filter(|path| path.to_string_lossy().ends_with("-large.png")).collect()
}

#[test]
fn the_closest_crop_is_sharp_here_and_after_an_export_and_plays_without_its_large_copy() {
    let [here, there] = two_homes();
    let file = fine_lines(here.path());
    add_with_closest_crop(here.path(), &file);
    assert!(is_sharp(here.path()));
    carry(&here, &there);
    assert!(is_sharp(there.path()));

    fs::write(&large_copies(here.path())[0], "spoiled").unwrap();
    assert!(!is_sharp(here.path()));
    carry(&here, &TempDir::new().unwrap());
    add_with_closest_crop(here.path(), &file);
    assert!(is_sharp(here.path()));
}

#[test]
fn a_large_copy_has_no_part_in_a_pictures_identity() {
    let home = home_with("format-3");
    let library = |home: &Path| {
        let files = fs::read_dir(home.join("data/library")).unwrap().map(Result::unwrap);
        let pictures = files.filter(|file| file.file_name() != "index.toml");
        pictures.map(|file| fs::read(file.path()).unwrap()).collect::<Vec<_>>()
    };
    let before = library(home.path());
    let photograph = fine_lines(home.path());
    add_with_closest_crop(home.path(), &photograph);
    assert!(!before.is_empty() && before.iter().all(|old| library(home.path()).contains(old)));

    let file = fs::read(photograph).unwrap();
    let small = StoredPicture::from(&Photo::from_file(&file).unwrap());
    let stored = home.path().join(format!("data/library/{:016x}.png", small.id));
    assert!(fs::read(stored).unwrap() == *small.png);
}

#[test]
fn large_copies_that_would_not_fit_are_left_out_of_an_export_and_every_picture_arrives() {
    const PICTURES: u8 = 12;
    let [here, there] = two_homes();
    let mut game = Driver::start_in(here.path(), &[]);
    for shade in 1..PICTURES {
        game.drop_file(&blocks(&here.path().join("image.png"), &[[20 * shade; 3]])).press("Play");
    }
    drop(game);
    // Bytes after its end leave a PNG sound, and make it as large as dozens of real copies.
    let length = archive::MOST_BYTES / u64::from(PICTURES - 2);
    for path in large_copies(here.path()) {
        fs::File::options().write(true).open(path).unwrap().set_len(length).unwrap();
    }
    add_with_closest_crop(here.path(), &fine_lines(here.path()));
    assert_eq!(large_copies(here.path()).len(), usize::from(PICTURES));

    let file = export(here.path());
    assert!(file.metadata().unwrap().len() < archive::MOST_BYTES);
    settings(there.path()).drop_file(&file).sees(&format!("{PICTURES} pictures"));
    assert!((2..PICTURES.into()).contains(&large_copies(there.path()).len()));
    assert!(is_sharp(there.path()));
}
