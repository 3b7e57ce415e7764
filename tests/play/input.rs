//! What players of similar games have tripped over.

use selectcolors::pc::{Point, Rect};

use crate::colors::{Device, button_of, row};
use crate::driver::Driver;

#[test]
fn the_rest_of_a_double_click_on_a_dialog_is_ignored() {
    let mut game = Device::Mouse.start(&["--secret", "DDDD"]);
    Device::Mouse.pick(&mut game, &"XXXX".repeat(10));
    // The dialog's Exit button appears under the click that dismisses the comparison.
    game.send("click 578 436; wait 399; click 581 432").sees("Retry now");
    game.send("wait 1; click 578 436").has_exited();
}

#[test]
fn a_double_click_that_closes_help_picks_no_color() {
    let mut game = Device::Mouse.start(&[]);
    game.send("key F1; click 100 140; wait 150; click 101 141; click 100 190");
    assert_eq!(row(&mut game, 0), "X");
}

#[test]
fn fast_picks_all_count_in_order() {
    let mut game = Device::Mouse.start(&["--secret", "VVVV"]);
    Device::Mouse.pick(&mut game, "DDXDG");
    assert_eq!([row(&mut game, 0), row(&mut game, 1)], ["DDXD", "G"]);
}

#[test]
fn a_button_acts_on_the_press_and_never_sticks() {
    let mut game = Device::Mouse.start(&[]);
    game.send(
        "move 100 140; press left; move 100 190; leave; release left; move 100 235; press left",
    );
    assert_eq!(row(&mut game, 0), "DG");
}

#[test]
fn the_click_that_gives_focus_picks_nothing() {
    let mut game = Device::Mouse.start(&[]);
    game.send("focus off; click 100 140; focus on; click 100 190");
    game.send("focus off; focus on; click 100 140; click 100 235");
    game.send("focus off; focus on; wait 500; click 100 280");
    assert_eq!(row(&mut game, 0), "XGV");
}

#[test]
fn a_click_on_an_edge_or_beyond_the_screen_does_nothing() {
    let mut game = Device::Mouse.start(&[]);
    let red = button_of('D');
    game.click_at(red.top_left())
        .click_at(Point::new(red.right, 140))
        .send("click -3 140; move 100 140; leave; press left");
    assert_eq!(row(&mut game, 0), "");
    assert_eq!(row(game.send("release left").click_at(red.top_left().shifted(1, 1)), 0), "D");
}

#[test]
fn a_button_sinks_under_the_pointer_and_the_cursor_leaves_with_it() {
    let mut game = Driver::start(&["colors"]);
    let corner = Point::new(324, 224);
    let spot = Rect::sized(20, 400, 16, 16);
    assert_eq!((game.shot().at(corner), game.send("move 400 260").shot().at(corner)), (15, 8));
    assert!(game.send("move 20 400").shot().part(spot).contains(&15));
    assert!(!game.send("leave").shot().part(spot).contains(&15));
}

#[test]
fn the_scrolling_line_comes_to_rest() {
    let mut game = Driver::start(&["colors"]);
    let mut place_after = |commands| {
        game.send(commands)
            .labels()
            .into_iter()
            .find(|(_, text)| text.starts_with("***"))
            .unwrap()
            .0
    };
    let resting = place_after("wait 0");
    assert!(place_after("wait 1000").x < resting.x);
    assert_eq!([place_after("wait 7000"), place_after("wait 1234")], [resting; 2]);
    assert_ne!(place_after("key Tab; wait 1000"), resting);
}

#[test]
fn a_wrong_key_beeps_at_896_hertz_and_picks_nothing() {
    let mut game = Device::Keys.start(&[]);
    let (samples, rate) =
        game.send("wait 100; key q; wait 400").sees("The Q key does nothing here.").sound();
    assert_eq!(samples.len() as u32, rate / 2);
    let first = samples.iter().position(|&level| level != 0).unwrap();
    let last = samples.iter().rposition(|&level| level != 0).unwrap();
    assert_eq!(
        [first, last].map(|sample| (sample as f32 * 1000.0 / rate as f32).round()),
        [100.0, 220.0]
    );
    let cycles = samples.windows(2).filter(|pair| pair[0] <= 0 && pair[1] > 0).count();
    assert_eq!(cycles, (896.0_f32 * 0.12).ceil() as usize);
    assert_eq!(row(&mut game, 0), "");
}

#[test]
fn shortcuts_of_the_desktop_and_a_muted_game_make_no_sound() {
    let is_silent = |options: &[&str], commands| {
        Device::Keys
            .start(options)
            .send(commands)
            .send("wait 300")
            .sound()
            .0
            .iter()
            .all(|&level| level == 0)
    };
    assert!(is_silent(&[], "key Alt+Tab; key Alt+Enter; key Ctrl+c; key Alt+d"));
    assert!(is_silent(&[], "key F3; key q"));
    assert!(is_silent(&["--mute"], "key d"));
    assert!(!is_silent(&[], "key d"));
}

#[test]
fn screenshots_go_to_the_data_folder_and_replace_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Driver::start(&["colors", "--data-dir", folder.path().to_str().unwrap()]);
    game.send("date 2031-05-06; key F12").press("Screenshot").sees("2031-05-06-002.png");
    assert_eq!(folder.path().join("screenshots").read_dir().unwrap().count(), 2);
}

#[test]
fn an_input_method_types_names_and_its_letters_stand_for_their_keys_elsewhere() {
    let mut game = Driver::start(&["colors", "--level", "4", "--secret", "DWDW"]);
    game.press("Key").send("type đưĐƯ").sees("Victory!");
    Driver::start(&[]).my_games().press("Enter a code").send("type 7đậ").sees("7ddaaj");
    let mut game = Driver::start(&["slide", "--seed", "1"]);
    game.press("Save")
        .send("type \u{200B}\u{FEFF}")
        .press("OK")
        .sees("Type something first")
        .does_not_see("Saved as");
    game.press("Cancel")
        .press("Save")
        .send("type Ván mới Łč")
        .press("OK")
        .sees("Saved as")
        .sees("Ván mới Łč");
}
