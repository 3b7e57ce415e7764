//! Fuzzes this project's parsers: good inputs are cut, spliced and salted with awkward pieces.
//! `FUZZ_CASES=1000000` makes the long run.

use selectcolors::app::{GameList, Link};
use selectcolors::games::slide::Board;
use selectcolors::games::{Challenge, Dealer, Dice};
use selectcolors::host::script::Command;
use selectcolors::session::saves::{self, SavedGame};
use selectcolors::session::{history, transfer};
use selectcolors::store::text::Lines;
use selectcolors::store::{Cause, Settings, archive};
use selectcolors::work::Opened;

use crate::storage::TestStorage;

const SALT: [&[u8]; 24] = [
    b"0",
    b"9",
    b"-1",
    b"255",
    b"4294967295",
    b"99999999999999999999",
    b"\"",
    b"[",
    b"]",
    b"=",
    b"#",
    b"+",
    b" ",
    b"\n",
    b"\r",
    b"\0",
    b"\xFF\xFE",
    b"\xEF\xBB\xBF",
    b"\xC3",
    "ế".as_bytes(),
    "İ".as_bytes(),
    b"U",
    b"D",
    b"x",
];

fn mutated(seed: &[u8], dice: &mut Dice) -> Vec<u8> {
    let mut bytes = seed.to_vec();
    for _ in 0..=dice.roll(3) {
        let start = dice.roll(bytes.len() + 1);
        let span = start..(start + [0, 1, 1, 2, 8, 400][dice.roll(6)]).min(bytes.len());
        let from = dice.roll(seed.len());
        let piece = match dice.roll(4) {
            0 => &[],
            1 => &seed[from..(from + dice.roll(30)).min(seed.len())],
            _ => SALT[dice.roll(SALT.len())],
        };
        bytes.splice(span, piece.iter().copied());
    }
    bytes
}

/// `parse` says whether it accepted an input. Both answers must come up, or the fuzzing is blind.
fn fuzz(seeds: &[&[u8]], parse: impl Fn(&[u8]) -> bool) {
    fuzz_one_in(1, seeds, parse);
}

/// With fewer cases, for what is slow to read.
fn fuzz_one_in(share: usize, seeds: &[&[u8]], parse: impl Fn(&[u8]) -> bool) {
    let cases = std::env::var("FUZZ_CASES").map_or(10_000, |count| count.parse().unwrap()) / share;
    let mut dice = Dealer::new(1997).next_dice();
    assert!(seeds.iter().all(|seed| parse(seed)));
    let accepted =
        (0..cases).filter(|case| parse(&mutated(seeds[case % seeds.len()], &mut dice))).count();
    assert!(0 < accepted && accepted < cases, "{accepted} of {cases}");
}

#[test]
fn a_save_is_refused_or_survives_being_saved_again() {
    let old: [&[u8]; 4] = [
        include_bytes!("../stored/format-1/saves/colors.toml"),
        include_bytes!("../stored/format-1/saves/slide.toml"),
        include_bytes!("../stored/format-1/saves/slot-001.toml"),
        include_bytes!("../stored/format-1/saves/colors-previous-1.toml"),
    ];
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/format-2/games");
    let mut paths: Vec<_> =
        std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| !path.ends_with("index.txt"));
    paths.sort();
    let new: Vec<Vec<u8>> = paths.iter().map(|path| std::fs::read(path).unwrap()).collect();
    let seeds: Vec<&[u8]> = new.iter().map(Vec::as_slice).chain(old).collect();
    fuzz(&seeds, |bytes| {
        parse_save(bytes)
            .inspect(|save| {
                assert_eq!(parse_save(&save.to_bytes()).unwrap().to_bytes(), save.to_bytes())
            })
            .is_ok()
    });
}

#[test]
fn notes_on_colors_that_the_level_lacks_are_passed_over() {
    let text = include_str!("../stored/format-1/saves/colors.toml");
    let padded = text.replace("\"x....\"", "\"x.....x\"");
    assert_ne!(padded, text);
    let read = |text: &str| parse_save(text.as_bytes()).unwrap().to_bytes();
    assert_eq!(read(&padded), read(text));
}

#[test]
fn no_shorter_part_of_a_save_or_the_records_passes_for_the_whole() {
    let colors = include_bytes!("../stored/format-1/saves/colors.toml").trim_ascii_end();
    let slide = include_bytes!("../stored/format-1/saves/slide.toml").trim_ascii_end();
    let records = include_bytes!("../stored/format-1/records.toml").trim_ascii_end();
    assert!(
        [colors, slide]
            .iter()
            .all(|save| (0..save.len()).all(|length| parse_save(&save[..length]).is_err()))
    );
    assert!((0..records.len()).all(|length| !imports("records.toml", &records[..length])));
}

fn parse_save(bytes: &[u8]) -> Result<SavedGame, Cause> {
    SavedGame::parse(bytes, &GameList::default().kinds())
}

/// Whether an export that holds this file is accepted. If so, what came of it can be exported.
fn imports(name: &str, bytes: &[u8]) -> bool {
    is_export(&archive::pack(&[(name.to_owned(), bytes.to_vec())]).unwrap())
}

fn is_export(file: &[u8]) -> bool {
    let storage = TestStorage::default();
    let is_accepted = storage.with_data(|data| transfer::import(data, "", file).is_ok());
    if is_accepted {
        storage.with_data(|data| {
            let games = GameList::default();
            history::summary(data, |summary| {
                summary.past_games.iter().filter_map(|past| games.past_round(past)).count()
            })
            .unwrap();
            saves::all(data);
            transfer::export(data).unwrap();
        });
    } else {
        assert_eq!(*storage.written.borrow(), [""; 0]);
    }
    is_accepted
}

#[test]
fn an_export_is_taken_or_changes_nothing() {
    fuzz_one_in(20, &[include_bytes!("../known/exports/export.zip")], is_export);
}

#[test]
fn the_files_in_an_export() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored");
    let old = ["records.toml", "deals.txt", "dailies.txt", "finished.txt", "speed.txt"];
    let samples = old.map(|name| ("format-1.1-every-file", name));
    for (sample, name) in
        samples.into_iter().chain([("format-2", "history.txt"), ("format-2", "habits.toml")])
    {
        let good = std::fs::read(folder.join(sample).join(name)).unwrap();
        fuzz_one_in(40, &[&good], |bytes| {
            let is_accepted = imports(name, bytes);
            // A log loses only its bad lines, so it is never refused.
            assert!(is_accepted || name.ends_with(".toml"));
            is_accepted && bytes.len() >= good.len()
        });
    }
}

#[test]
fn links_and_pasted_text() {
    let links: [&[u8]; 3] = [
        b"game=colors&seed=1&level=2&secret=DXGL&lang=vi&mute",
        b"game=slide&board=4%208%202+1,3,7,0,5,6&size=3",
        b"game=slide&daily=2026-12-25",
    ];
    fuzz(&links, |bytes| {
        Link::new(&String::from_utf8_lossy(bytes), GameList::default()).start(1).is_ok()
    });
    let messages = [
        "Mã “P59-WT7”, chơi đi!",
        "see (https://example.org/game/#code=P59-WT7).",
        "Try this board: 4 8 2 / 1 3 7 / 0 5 6, Mai!",
    ];
    fuzz(&messages.map(str::as_bytes), |bytes| {
        Link::in_text(&String::from_utf8_lossy(bytes), GameList::default())
            .is_ok_and(|link| link.start(1).is_ok())
    });
}

/// The label is what is changed, since a PNG's own checksums would stop all else at the door.
#[test]
fn the_label_of_a_sent_puzzle() {
    let file = include_bytes!("../known/exports/sent.png");
    let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    let mut info = reader.info().clone();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    let chunk = info.compressed_latin1_text.remove(0);
    let label = chunk.get_text().unwrap();
    let (facts, tile) = label.split_at(label.find("missing_tile").unwrap() + 30);
    fuzz_one_in(100, &[facts.as_bytes()], |bytes| {
        let mut edited = Vec::new();
        let mut encoder = png::Encoder::with_info(&mut edited, info.clone()).unwrap();
        encoder.set_compression(png::Compression::Fastest);
        let text = String::from_utf8_lossy(bytes).into_owned() + tile;
        encoder.add_itxt_chunk(chunk.keyword.clone(), text).unwrap();
        encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
        Opened::of(&edited).is_ok()
    });
}

#[test]
fn settings() {
    fuzz(&[include_bytes!("../stored/format-1/settings.txt")], |bytes| {
        let (settings, bad_lines) = Settings::parse(&String::from_utf8_lossy(bytes));
        assert!(settings.volume <= 100);
        bad_lines.is_empty()
    });
}

#[test]
fn scripts() {
    let script = b"click 1 2 right\r\nkey Ctrl+Shift+F12\nwait 50\ndate 2026-12-25\ndrop \"a b.png\"\nwheel -3\nfocus off\n";
    fuzz(&[script], |bytes| {
        let mut lines = Lines::new(bytes);
        std::iter::from_fn(|| lines.next_line().unwrap()).all(|line| Command::parse(&line).is_ok())
    });
}

#[test]
fn boards_and_codes_are_refused_or_print_back() {
    fn prints_back<T: std::str::FromStr + ToString + PartialEq>(bytes: &[u8]) -> bool {
        let parsed = String::from_utf8_lossy(bytes).parse::<T>().ok();
        parsed
            .inspect(|value| assert!(value.to_string().parse().ok().as_ref() == Some(value)))
            .is_some()
    }
    let hard = "3 19 14 7 18 / 23 20 12 6 21 / 0 1 17 10 24 / 16 15 11 9 13 / 5 22 4 8 2";
    fuzz(&[b"1,2,3;4 5 6/0\t7 8", hard.as_bytes()], prints_back::<Board>);
    fuzz(
        &[Challenge::Slide(hard.parse().unwrap()).to_string().as_bytes()],
        prints_back::<Challenge>,
    );
}
