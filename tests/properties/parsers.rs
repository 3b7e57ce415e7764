//! Fuzzes this project's parsers: good inputs are cut, spliced and salted with awkward pieces.
//! `FUZZ_CASES=1000000` makes the long run.

use selectcolors::games::slide::Board;
use selectcolors::games::{Challenge, Dealer, Dice};
use selectcolors::host::script::Command;
use selectcolors::store::text::Lines;
use selectcolors::store::{Records, Save, Settings};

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
    let cases = std::env::var("FUZZ_CASES").map_or(10_000, |count| count.parse().unwrap());
    let mut dice = Dealer::new(1997).next_dice();
    assert!(seeds.iter().all(|seed| parse(seed)));
    let accepted =
        (0..cases).filter(|case| parse(&mutated(seeds[case % seeds.len()], &mut dice))).count();
    assert!(0 < accepted && accepted < cases, "{accepted} of {cases}");
}

#[test]
fn a_save_is_refused_or_survives_being_saved_again() {
    let seeds: [&[u8]; 4] = [
        include_bytes!("../stored/format-1/saves/colors.toml"),
        include_bytes!("../stored/format-1/saves/slide.toml"),
        include_bytes!("../stored/format-1/saves/slot-001.toml"),
        include_bytes!("../stored/format-1/saves/colors-previous-1.toml"),
    ];
    fuzz(&seeds, |bytes| {
        SavedGame::parse(bytes)
            .inspect(|save| assert_eq!(SavedGame::parse(&save.to_bytes()).unwrap(), *save))
            .is_ok()
    });
}

#[test]
fn notes_on_colors_that_the_level_lacks_are_passed_over() {
    let text = include_str!("../stored/format-1/saves/colors.toml");
    let padded = text.replace("\"x....\"", "\"x.....x\"");
    assert_ne!(padded, text);
    assert_eq!(SavedGame::parse(padded.as_bytes()).unwrap(), SavedGame::parse(text.as_bytes()).unwrap());
}

#[test]
fn no_shorter_part_of_a_save_or_the_records_passes_for_the_whole() {
    let colors = include_bytes!("../stored/format-1/saves/colors.toml").trim_ascii_end();
    let slide = include_bytes!("../stored/format-1/saves/slide.toml").trim_ascii_end();
    let records = include_bytes!("../stored/format-1/records.toml").trim_ascii_end();
    assert!(
        [colors, slide]
            .iter()
            .all(|save| (0..save.len()).all(|length| SavedGame::parse(&save[..length]).is_err()))
    );
    assert!((0..records.len()).all(|length| Records::parse(&records[..length]).is_err()));
}

#[test]
fn records() {
    fuzz(&[include_bytes!("../stored/format-1/records.toml")], |bytes| {
        Records::parse(bytes).is_ok()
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
