//! Puzzles that are sent as picture files.

use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use image::codecs::jpeg::JpegEncoder;
use image::imageops::FilterType;
use selectcolors::games::slide::Board;
use tempfile::TempDir;

use crate::command_line::fails;
use crate::driver::{Driver, project_file};
use crate::modes::{PREVIEW, solve};
use crate::slide::{BOARD, board, make_a_move};

/// Makes of a picture what a chat app does: a smaller JPEG of low quality, with no other data.
pub fn through_a_chat(file: &Path, folder: &Path) -> PathBuf {
    let picture = image::open(file).unwrap();
    let (width, height) = (picture.width() * 7 / 10, picture.height() * 7 / 10);
    let small = picture.resize_exact(width, height, FilterType::Triangle).into_rgb8();
    let path = folder.join("photo.jpg");
    JpegEncoder::new_with_quality(fs::File::create(&path).unwrap(), 60)
        .encode_image(&small)
        .unwrap();
    path
}

/// Solves a photograph, and returns the file of the puzzle, its board and its tiles.
fn send(home: &Path, size: &str) -> (PathBuf, Board, Vec<[u8; 3]>) {
    let photograph = project_file("tests/known/everyday/display-p3.jpg");
    let mut game = Driver::start_in(
        home,
        &["slide", photograph.to_str().unwrap(), "--size", size, "--seed", "3"],
    );
    let dealt = board(&mut game);
    solve(game.press("Play").send("wait 42000")).press("Send puzzle").sees("Attach it as a file");
    let picture = tiles_again(game.send("key Esc"));
    (home.join("data/exports/puzzle-2000-01-01-001.png"), dealt, picture)
}

/// The tiles of a solved puzzle, once it has been reset.
fn tiles_again(game: &mut Driver) -> Vec<[u8; 3]> {
    let shot = game.send("key r; leave; wait 3000").sees("Par").shot();
    BOARD.points().map(|point| shot.color_at(point)).collect()
}

#[test]
fn a_sent_puzzle_stays_covered_until_it_is_solved_and_then_is_the_senders_picture() {
    for size in ["3", "2", "8x3"] {
        let [sender, friend] = [(); 2].map(|()| TempDir::new().unwrap());
        let (file, dealt, picture) = send(sender.path(), size);
        let bytes = fs::read(&file).unwrap();
        let info = png::Decoder::new(Cursor::new(&bytes)).read_info().unwrap();
        assert!(
            bytes.len() < 150_000
                && info.info().exif_metadata.is_none()
                && info.info().icc_profile.is_none()
        );
        let mut game = Driver::start_in(friend.path(), &[]);
        assert_eq!(board(game.drop_file(&file).sees("Solve it to see").sees("0:42")), dealt);
        make_a_move(&mut game);
        let left = board(&mut game);
        drop(game);
        assert_eq!(board(Driver::start_in(friend.path(), &[]).drop_file(&file)), left);
        let mut game = Driver::start_in(friend.path(), &["slide"]);
        // The key for Crop must not uncover the picture.
        assert!(
            game.press("Continue")
                .send("key c; leave")
                .shot()
                .part(PREVIEW)
                .iter()
                .all(|index| [0, 7, 8, 13, 15].contains(index))
        );
        let grid_before = game.press("Pictures...").text();
        game.press("Back");
        assert!(tiles_again(solve(&mut game).sees("Sender:").sees(".png")) == picture, "{size}");
        game.press("Pictures...").sees("Photo 1");
        assert!(!grid_before.contains("Photo 1"), "{grid_before}");
    }
}

#[test]
fn a_sent_puzzle_can_be_peeked_at() {
    let home = TempDir::new().unwrap();
    let (file, dealt, _) = send(home.path(), "3");
    let name = file.to_str().unwrap();
    assert_eq!(
        board(
            Driver::start(&["slide", name]).sees("Solve it").press("Peek").does_not_see("Solve it")
        ),
        dealt
    );
}

#[test]
fn a_puzzle_of_format_1_is_refused_if_its_chunk_is_damaged() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("sent.png");
    let name = file.to_str().unwrap();
    let bytes = fs::read(project_file("tests/known/exports/sent.png")).unwrap();
    let with_label = |edit: &dyn Fn(String) -> String| {
        let mut reader = png::Decoder::new(Cursor::new(&bytes)).read_info().unwrap();
        let mut info = reader.info().clone();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).unwrap();
        let chunk = info.compressed_latin1_text.remove(0);
        let mut edited = Vec::new();
        let mut encoder = png::Encoder::with_info(&mut edited, info).unwrap();
        encoder.add_ztxt_chunk(chunk.keyword.clone(), edit(chunk.get_text().unwrap())).unwrap();
        encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
        edited
    };
    let mut flipped = bytes.clone();
    flipped[150] ^= 1;
    let cases = [
        (flipped, "damaged"),
        (bytes[..bytes.len() / 2].to_vec(), "damaged"),
        (with_label(&|text| text.replace("board =", "bored =")), "damaged"),
        (with_label(&|text| text.replace("format = 1", "format = 2")), "newer"),
        (with_label(&|text| text + &" ".repeat(50_000_000)), "too large"),
    ];
    for (bytes, cause) in cases {
        fs::write(&file, bytes).unwrap();
        fails(&["slide", name, "--script", "-"], "", 1, &[cause]);
        Driver::start(&[]).drop_file(&file).sees("Cannot open");
    }
}

#[test]
fn a_puzzle_of_format_1_that_was_saved_again_opens_and_one_that_was_painted_on_is_a_plain_picture()
{
    let pictures = ["sent.png", "sent-resaved.png"].map(|name| {
        let mut game = Driver::start(&[]);
        game.drop_file(&project_file("tests/known/exports").join(name)).sees("Sender: 6 moves");
        assert_eq!(board(&mut game), "4 1 3 / 7 2 5 / 0 8 6".parse().unwrap());
        tiles_again(solve(&mut game))
    });
    assert!(pictures[0] == pictures[1]);

    let sent = fs::read(project_file("tests/known/exports/sent.png")).unwrap();
    let mut reader = png::Decoder::new(Cursor::new(sent)).read_info().unwrap();
    let info = reader.info().clone();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    pixels[5000..9000].fill(4);
    let folder = TempDir::new().unwrap();
    let painted = folder.path().join("painted.png");
    let encoder = png::Encoder::with_info(fs::File::create(&painted).unwrap(), info).unwrap();
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    Driver::start(&[]).drop_file(&painted).sees("opens as a plain picture").does_not_see("Sender");
}

#[test]
fn a_puzzle_that_went_through_a_chat_opens_with_the_senders_result_and_stays_gentle() {
    let home = TempDir::new().unwrap();
    let mut game = Driver::start_in(home.path(), &["slide"]);
    let dealt = board(game.press("Gentle"));
    solve(&mut game).more("Send puzzle").sees("Attach it");
    let sent = home.path().join("data/exports/puzzle-2000-01-01-001.png");
    let photo = through_a_chat(&sent, home.path());
    let mut friend = Driver::start(&[]);
    assert_eq!(board(friend.drop_file(&photo).is_in_gentle("3x3").sees("Sender:")), dealt);
    solve(friend.sees("Solve it to see")).sees("Well done!");
    assert_eq!(board(&mut Driver::start(&["slide", photo.to_str().unwrap()])), dealt);
}

#[test]
fn a_card_that_cannot_be_read_is_refused_with_advice() {
    let home = TempDir::new().unwrap();
    let (file, ..) = send(home.path(), "3");
    let card = image::open(&file).unwrap();
    card.crop_imm(0, 0, card.width(), card.height() - 60).save(&file).unwrap();
    Driver::start(&[]).drop_file(&file).sees("cropped").sees("send it again");
    fails(&["slide", file.to_str().unwrap(), "--script", "-"], "", 1, &["cropped"]);
}

#[test]
fn the_known_cards_open() {
    for name in ["sent-card.png", "sent-card.webp"] {
        let mut game = Driver::start(&[]);
        game.drop_file(&project_file("tests/known/exports").join(name)).sees("Sender: 6 moves");
        assert_eq!(board(&mut game), "4 1 3 / 7 2 5 / 0 8 6".parse().unwrap(), "{name}");
    }
}

#[test]
fn a_puzzle_of_format_1_that_went_through_a_chat_says_that_it_cannot_be_read() {
    let folder = TempDir::new().unwrap();
    for file in ["known/exports/sent.png", "stored/format-1.1/exports/puzzle-2026-12-25-001.png"] {
        let photo = through_a_chat(&project_file("tests").join(file), folder.path());
        Driver::start(&[]).drop_file(&photo).sees("This puzzle cannot be read");
    }
}
