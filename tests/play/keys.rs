//! Each key does what its button does. Other tests press the buttons, by name.

use crate::colors::{Device, row};
use crate::driver::{Driver, project_file};
use crate::slide::{EASY, make_a_move};

/// Keys with spaces between, and the buttons that each of them stands for, with ` > ` between.
type Shortcut = (&'static str, &'static str);

#[track_caller]
fn keys_match_buttons(start: impl Fn() -> Driver, shortcuts: &[Shortcut]) {
    let state = |game: &mut Driver| {
        game.send("leave");
        (game.text(), game.speech(), game.buttons(), game.clipboard())
    };
    for (keys, buttons) in shortcuts {
        let mut by_button = start();
        let before = state(&mut by_button);
        for button in buttons.split(" > ") {
            by_button.press(button);
        }
        let after = state(&mut by_button);
        assert_ne!(after, before, "{buttons} does nothing");
        for key in keys.split(' ') {
            assert_eq!(state(start().send(&format!("key {key}"))), after, "{key} for {buttons}");
        }
    }
}

/// Starts the game, and brings it to the screen that is to be tried.
fn after(
    arguments: &'static [&str],
    way: impl Fn(&mut Driver) -> &mut Driver,
) -> impl Fn() -> Driver {
    move || {
        let mut game = Driver::start_with_same_deals(arguments);
        way(&mut game);
        game
    }
}

const COLORS: &[&str] = &["colors", "--secret", "DXGV"];
const PUZZLE: &[&str] = &["slide", "--board", EASY];
const NEARLY_SOLVED: &[&str] = &["slide", "--board", "1 2 3 4 5 6 7 0 8"];

#[test]
fn on_the_menu_and_its_pages() {
    let menu = [
        ("1 c Enter", "Colors"),
        ("2 p", "Puzzle"),
        ("m", "Color modes"),
        ("h", "Calendar"),
        ("u", "Color modes > Rules"),
        ("s", "My games"),
        ("r", "Records"),
        ("t F10", "Settings"),
        ("F1", "Help"),
        ("F3", "Sound"),
        ("F9", "Tiếng Việt"),
    ];
    keys_match_buttons(after(&[], |game| game), &menu);
    keys_match_buttons(
        after(&[], Driver::calendar),
        &[
            ("c", "Play the colors"),
            ("r", "Play the riddle"),
            ("p", "Play the puzzle"),
            ("Esc", "Back"),
        ],
    );
    let deleted = after(PUZZLE, |game| game.save_as("A").more("My games").delete_game());
    keys_match_buttons(deleted, &[("u Ctrl+z", "Undo")]);
    let listed = after(PUZZLE, |game| game.save_as("A").more("My games"));
    keys_match_buttons(listed, &[("l Enter", "Load"), ("d Delete", "Delete")]);
}

#[test]
fn in_the_color_game() {
    keys_match_buttons(after(COLORS, |game| game), &[("k", "Key"), ("m", "Use Mouse")]);
    keys_match_buttons(
        after(COLORS, |game| game.press("Key").type_keys("wwww").press("Notes")),
        &[
            ("c", "Clue"),
            ("F2", "Hint"),
            ("m", "Check"),
            ("F1", "Help"),
            ("F4", "More"),
            ("F8", "New game"),
            ("Ctrl+c", "More > Copy code"),
        ],
    );
    let clued = after(COLORS, |game| game.press("Key").type_keys("xdddcc"));
    keys_match_buttons(clued, &[("i", "Note it")]);
    keys_match_buttons(
        after(COLORS, |game| game.press("Key").type_keys("dxgv")),
        &[("c Enter", "Continue"), ("F2", "Review"), ("Ctrl+c", "Share")],
    );
    let mut game = Device::Keys.start(&["--secret", "DXGV"]);
    game.type_keys("dddddddddxgv").press("Review").does_not_see("anything new");
    game.send("key Down").sees("anything new");
}

#[test]
fn where_a_row_is_confirmed() {
    keys_match_buttons(
        after(&[], |game| {
            game.color_mode("Mastermind").type_keys("ddxx").press("Confirm").type_keys("gggg")
        }),
        &[
            ("Enter", "Confirm"),
            ("Backspace Delete", "Erase"),
            ("r", "More > Copy row"),
            ("u", "More > Give up"),
        ],
    );
    let mut game = Driver::start(&[]);
    game.color_mode("Mastermind").type_keys("dxgv").press("Place 2").send("key k").press("Confirm");
    assert_eq!(row(&mut game, 1), "X");
    keys_match_buttons(
        after(&[], |game| game.color_mode("Computer guesses").type_keys("11")),
        &[("Backspace", "Take back")],
    );
    keys_match_buttons(after(&["riddle"], |game| game), &[("c F2", "Clue"), ("m", "Check")]);
}

#[test]
fn in_the_puzzle() {
    keys_match_buttons(after(PUZZLE, |game| game), &[("Enter Space p", "Play")]);
    keys_match_buttons(
        after(PUZZLE, |game| game.send("key Down; key Down").press("Undo")),
        &[
            ("Enter Space p", "Pause"),
            ("4", "Medium"),
            ("5", "Hard"),
            ("o", "More > Modes"),
            ("a", "More > Auto"),
            ("e", "More > Learn"),
            ("t", "More > Teach me"),
            ("u Ctrl+z", "Undo"),
            ("y Ctrl+y", "More > Redo"),
            ("r", "Reset"),
            ("s", "Save"),
            ("l", "More > My games"),
            ("n", "More > Numbers"),
            ("i", "Pictures..."),
            ("F2 h", "Hint"),
            ("m", "More > Show me"),
            ("F8", "New game"),
            ("Ctrl+c", "More > Copy code"),
        ],
    );
    keys_match_buttons(
        after(NEARLY_SOLVED, |game| game.send("key Left")),
        &[("Enter", "New game"), ("F2", "Review"), ("Ctrl+c", "Share"), ("f", "Send puzzle")],
    );
}

#[test]
fn for_pictures() {
    // The name that Save suggests tells which picture is in play.
    for (key, button) in [("PageUp", "Previous picture"), ("PageDown", "Next picture")] {
        let start = after(PUZZLE, |game| game);
        let wanted = start().press(button).press("Save").text();
        assert_ne!(start().press("Save").text(), wanted);
        assert_eq!(start().send(&format!("key {key}")).press("Save").text(), wanted);
    }
    let photograph = project_file("tests/known/everyday/adobe-rgb.jpg");
    keys_match_buttons(
        after(&[], |game| game.drop_file(&photograph).press("Play")),
        &[("c", "More > Crop")],
    );
    keys_match_buttons(
        after(&[], |game| game.drop_file(&photograph).press("Play").press("Pictures...")),
        &[("Delete", "Remove"), ("F2", "Rename")],
    );
}

#[test]
fn in_speed() {
    const SPEED: &[&str] = &["slide", "--speed", "--size", "3"];
    let begun = after(SPEED, |game| {
        make_a_move(game);
        game
    });
    keys_match_buttons(
        begun,
        &[
            ("Space Enter", "Next shuffle"),
            ("r", "More > Same shuffle"),
            ("Delete", "More > Strike out"),
            ("o", "More > Modes"),
            ("4", "More > Size > 4x4"),
            ("5", "More > Size > 5x5"),
        ],
    );
    let start = || Driver::start(&["slide", "--speed", "--board", "1 2 3 4 5 6 7 0 8"]);
    start()
        .send("key p; move 220 380; move 360 380")
        .sees("1 move")
        .send("key F2")
        .sees("Your moves: 1");
}
