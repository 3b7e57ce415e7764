//! Custom rules, codes and daily challenges.

use selectcolors::games::Challenge;
use selectcolors::games::colors::{Game, Rules, Stage};

use crate::colors::{counts, row};
use crate::command_line::fails;
use crate::driver::Driver;
use crate::records::code;
use crate::slide::{EASY, board};

#[test]
fn mastermind_tells_misplaced_colors_and_its_row_can_be_edited() {
    let deal = Challenge::Colors(
        Game::with_secret(Stage::Custom(Rules::MASTERMIND), "DDXG".parse().unwrap()).unwrap(),
    );
    let mut game = Driver::start(&["colors", "--code", &deal.to_string()]);
    game.type_keys("kdxv")
        .send("key Enter")
        .sees("Fill the row first.")
        .send("key Backspace")
        .type_keys("ddd")
        .sees("The row is full");
    assert_eq!([row(&mut game, 0), counts(&mut game)], ["DXDD", ""]);
    game.click("Confirm")
        .type_keys("w")
        .sees("The W key does nothing")
        .type_keys("ddxg")
        .send("key Enter")
        .sees("9 marks");
    assert_eq!(counts(&mut game), "1240");
}

#[test]
fn impossible_rules_cannot_be_chosen() {
    let mut game = Driver::start(&[]);
    game.rules().click("Repeats in the secret: Not allowed").sees("360 possible secrets");
    game.click("Colors: 3").sees("there must be a color for each peg").sees("360 possible secrets");
    game.click("Pegs: 3").click("Colors: 3").sees("6 possible secrets").click("Play");
    game.send("key F2").sees("6 secrets are still");
}

#[test]
fn the_coach_says_when_its_guess_is_only_good() {
    let mut game = Driver::start(&[]);
    game.rules().click("Colors: 10").click("Pegs: 6").click("Play").send("key F2; key F2");
    game.sees("1000000 secrets left").sees("A good guess:").does_not_see("Best guess");
}

#[test]
fn a_code_on_screen_gives_a_friend_the_same_deal() {
    let shown = code(&mut Driver::start(&["slide", "--board", EASY]));
    assert_eq!(board(&mut Driver::start(&["slide", "--code", &shown])), EASY.parse().unwrap());
    let mut friend = Driver::start(&[]);
    friend
        .my_games()
        .click("Enter a code")
        .type_keys(&shown.to_lowercase().replace('-', " "))
        .send("key Enter");
    assert_eq!(board(&mut friend), EASY.parse().unwrap());

    let shown = code(Driver::start(&["colors", "--level", "3", "--secret", "TLDX"]).type_keys("k"));
    Driver::start(&["colors", "--code", &shown]).type_keys("ktldx").sees("Level 3 cleared");
    fails(&["slide", "--script", "-", "--code", &shown], "", 2, &["--code", "other game"]);
    fails(&["colors", "--code", "ABCDE"], "", 2, &["--code", "mistyped"]);
}

#[test]
fn the_daily_challenges_follow_the_date() {
    let daily = |date: &str, keys: &str| {
        code(Driver::start(&[]).send(&format!("date {date}")).type_keys(keys))
    };
    for keys in ["hck", "hp"] {
        assert_eq!(daily("2026-12-25", keys), daily("2026-12-25", keys));
        assert_ne!(daily("2026-12-25", keys), daily("2026-12-26", keys));
    }
}
