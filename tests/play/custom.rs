//! Custom rules, codes and daily challenges.

use selectcolors::games::Challenge;
use selectcolors::games::colors::{Game, Rules, Variant};

use crate::colors::{counts, row};
use crate::command_line::fails;
use crate::driver::Driver;
use crate::records::code;
use crate::slide::{EASY, board};
use crate::ways::Way;

#[test]
fn mastermind_tells_misplaced_colors_and_its_row_can_be_edited() {
    let deal = Challenge::Colors(
        Game::with_secret(Variant::Custom(Rules::MASTERMIND), "DDXG".parse().unwrap()).unwrap(),
    );
    let mut game = Driver::start(&["colors", "--code", &deal.to_string()]);
    game.type_keys("dxv")
        .press("Confirm")
        .sees("Fill the row first.")
        .press("Erase")
        .type_keys("ddd")
        .sees("The row is full");
    assert_eq!([row(&mut game, 0), counts(&mut game)], ["DXDD", ""]);
    game.press("Confirm")
        .type_keys("w")
        .sees("The W key does nothing")
        .type_keys("ddxg")
        .press("Confirm")
        .sees("9 points");
    assert_eq!(counts(&mut game), "1240");
}

#[test]
fn impossible_rules_cannot_be_chosen() {
    let mut game = Driver::start(&[]);
    game.rules().press("Repeats in the secret: Not allowed").sees("360 possible secrets");
    game.press("Colors: 3").sees("there must be a color for each peg").sees("360 possible secrets");
    game.press("Pegs: 3").press("Colors: 3").sees("6 possible secrets").press("Play");
    game.press("Hint").sees("6 secrets still fit");
}

#[test]
fn the_coach_says_when_its_guess_is_only_good() {
    let mut game = Driver::start(&[]);
    game.rules().press("Colors: 10").press("Pegs: 6").press("Play").press("Hint").press("Hint");
    game.sees("1000000 secrets fit").sees("A good guess:").does_not_see("Best guess");
}

#[test]
fn a_code_on_screen_gives_a_friend_the_same_deal() {
    let shown = code(&mut Driver::start(&["slide", "--board", EASY]));
    assert_eq!(board(&mut Driver::start(&["slide", "--code", &shown])), EASY.parse().unwrap());
    let mut friend = Driver::start(&[]);
    friend
        .my_games()
        .press("Enter a code")
        .type_keys(&shown.to_lowercase().replace('-', " "))
        .press("OK");
    assert_eq!(board(&mut friend), EASY.parse().unwrap());

    let shown = code(Driver::start(&["colors", "--level", "3", "--secret", "TLDX"]).press("Key"));
    Driver::start(&["colors", "--code", &shown])
        .press("Key")
        .type_keys("tldx")
        .sees("Level 3 cleared");
    fails(&["slide", "--script", "-", "--code", &shown], "", 2, &["--code", "other game"]);
    fails(&["colors", "--code", "ABCDE"], "", 2, &["--code", "mistyped"]);
}

#[test]
fn the_daily_challenges_follow_the_date() {
    let daily = |day: u8, way: Way| code(way(Driver::start(&[]).on_day(day).calendar()));
    let ways: [Way; 2] =
        [|game| game.press("Play the colors"), |game| game.press("Play the puzzle")];
    for way in ways {
        assert_eq!(daily(25, way), daily(25, way));
        assert_ne!(daily(25, way), daily(26, way));
    }
}

#[test]
fn each_mode_keeps_its_own_rules() {
    const LARGEST: &str = "1000000 possible secrets";
    let mut game = Driver::start(&[]);
    game.rules().press("Colors: 10").press("Pegs: 6").sees(LARGEST).press("Play").type_keys("1");
    for mode in ["Two players", "Computer guesses", "Real board"] {
        let usual = Driver::start(&[]).color_mode(mode).press("Rules").text();
        game.back_to_menu().color_mode(mode).press("Rules").does_not_see(LARGEST);
        assert_eq!(game.sees("possible secrets").text(), usual, "{mode}");
    }
    game.press("Pegs: 3").press("Play").back_to_menu().rules().sees(LARGEST);
}
