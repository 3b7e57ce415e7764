//! Settings: on screen, in the file, and in force.

use std::fs;

use tempfile::TempDir;

use crate::driver::Driver;
use crate::slide::{BOARD, EASY, board, readout};

fn home_with(settings: &[u8]) -> TempDir {
    let home = TempDir::new().unwrap();
    fs::create_dir(home.path().join("data")).unwrap();
    fs::write(home.path().join("data/settings.txt"), settings).unwrap();
    home
}

fn stored(home: &TempDir) -> String {
    fs::read_to_string(home.path().join("data/settings.txt")).unwrap()
}

#[test]
fn the_language_is_the_option_else_the_setting_else_the_systems() {
    let home = TempDir::new().unwrap();
    let start = |arguments| Driver::start_in_locale(home.path(), "vi_VN.UTF-8", arguments);
    start(&["--lang", "en"]).sees("Choose a game.");
    start(&[]).sees("Hãy chọn trò chơi.").press("English").sees("Choose a game.");
    start(&[])
        .sees("Choose a game.")
        .press("Settings")
        .press("Language: Tiếng Việt")
        .sees("Ngôn ngữ");
    Driver::start(&["--lang", "VI", "colors"])
        .press("Bàn phím")
        .type_keys("d")
        .sees("Bạn chọn màu từ...")
        .sees("Xanh dương");
}

#[test]
fn settings_are_remembered_and_take_effect() {
    let home = TempDir::new().unwrap();
    let mut game = Driver::start_in(home.path(), &["--mute", "--fullscreen"]);
    game.press("Settings")
        .press("Puzzle countdown: Off")
        .press("Tile numbers: On")
        .press("Arrows move: The gap");
    drop(game);
    assert!(
        stored(&home).contains("sound = on") && stored(&home).contains("full_screen = off"),
        "options are for one run"
    );
    let mut game = Driver::start_in(home.path(), &["slide", "--board", EASY]);
    game.send("key Up; wait 200000");
    assert_eq!((game.text_in(BOARD).len(), board(&mut game).gap()), (8, 3));
    assert_eq!(readout(&mut game), ["3:20", "1", "998"]);
}

#[test]
fn the_volume_scales_the_sound() {
    let loudest = |settings: &[u8]| {
        let home = home_with(settings);
        Driver::start_in(home.path(), &[])
            .send("key q; wait 200")
            .sound()
            .0
            .into_iter()
            .max()
            .unwrap()
    };
    assert!(loudest(b"volume = 25") > 0);
    assert_eq!(
        [loudest(b"volume = 100") / 4, 0],
        [loudest(b"volume = 25"), loudest(b"sound = off")]
    );
}

#[test]
fn the_file_reads_the_same_however_it_was_saved() {
    // The key opens the settings in either language.
    let screen =
        |settings: &[u8]| Driver::start_in(home_with(settings).path(), &[]).send("key F10").shot();
    let clean = screen(b"language = vi\ncolor_blind = on\nwindow_size = 640x480\n");
    assert!(clean != screen(b""));
    assert!(clean == screen(b"\xEF\xBB\xBFLanguage=VI\r\n\r\n# mine\r\n\tCOLOR-BLIND = \"On\" # too\r\nWindow_Size = 640 X 480"));
}

#[test]
fn a_bad_value_is_reported_with_its_line_and_is_not_overwritten() {
    let text = "# mine\nvolume = loud\ncountdown = off  # relaxed\ncolour = 3\n";
    let home = home_with(text.as_bytes());
    let mut game = Driver::start_in(home.path(), &[]);
    game.sees("settings.txt, line 2: \"volume = loud\" should be 0..100")
        .sees("line 4")
        .press("OK")
        .press("Settings");
    assert_eq!(stored(&home), text);
    game.press("Puzzle countdown: On").press("Scale: Sharp pixels").labels();
    assert_eq!(
        stored(&home),
        "# mine\nvolume = loud\ncountdown = on          # relaxed\ncolour = 3\nscale = whole\n"
    );
}

#[test]
fn the_settings_of_format_1_open_whole() {
    let home = crate::data::home_with("format-1");
    let (settings, bad_lines) = selectcolors::store::Settings::parse(&stored(&home));
    assert!(
        bad_lines.is_empty()
            && settings.volume == 80
            && settings.window.size == Some((1280, 960))
            && settings.window.whole_scale
    );
}

#[test]
fn reduced_motion_that_an_earlier_release_left_off_becomes_auto() {
    let home = crate::data::home_with("format-1.1-every-file");
    let stored = || crate::data::stored(home.path()).store().settings().reduced_motion;
    assert_eq!(stored(), None);
    Driver::start_in(home.path(), &[]).press("Settings").press("Reduced motion: Off");
    assert_eq!(stored(), Some(false));
}
