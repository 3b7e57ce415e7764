//! Hints and reviews, in both games.

use selectcolors::pc::{Point, Rect};

use crate::colors::{Device, counts};
use crate::driver::Driver;
use crate::slide::{EASY, board, make_a_move, readout, start};

const COACH: Rect = Rect::new(440, 92, 631, 263);
const CORNER: Rect = Rect::new(440, 306, 631, 459);

fn coach_says(game: &mut Driver) -> String {
    game.text_in(COACH).join(" ")
}

/// The suggested pegs in the holes of a row.
fn suggestion(game: &mut Driver, row: i32) -> String {
    let shot = game.send("leave").shot();
    let letter = |place: i32| {
        "?XGLDT????????VW".chars().nth(shot.at(Point::new(275 + 30 * place, 175 + 30 * row)).into())
    };
    (0..4).filter_map(letter).collect()
}

#[test]
fn a_color_hint_counts_first_and_then_leads_to_a_sure_win() {
    for secret in ["WTLV", "DDDW", "TTTT"] {
        let mut game = Device::Keys.start(&["--level", "4", "--secret", secret]);
        assert!(coach_says(game.press("Hint")).contains("2401 secrets still fit"));
        assert_eq!(suggestion(&mut game, 0), "????");
        assert!(coach_says(game.press("Hint")).contains("sure to win in 10 more guesses"));
        for row in 0..10 {
            let guess = suggestion(&mut game, row);
            if counts(game.type_keys(&guess)).ends_with('4') {
                break;
            }
            game.press("Hint").press("Hint");
        }
        game.sees("Victory!").sees("With hints");
    }
}

#[test]
fn the_corner_offers_notes_once_a_hint_has_no_more_price() {
    let mut game = Device::Keys.start(&["--secret", "DXGV"]);
    game.type_keys("DDXX").press("Hint").sees("cross off colors in your notes");
    assert_eq!(game.text_in(CORNER)[0], "Notes");
}

#[test]
fn a_color_hint_builds_on_the_picks_and_goes_when_it_is_not_followed() {
    let mut game = Device::Keys.start(&["--secret", "DXGV"]);
    assert!(
        coach_says(game.type_keys("ddddxg").press("Hint"))
            .contains("108 secrets still fit your rows. 6 of them start with your picks.")
    );
    let guess = suggestion(game.press("Hint"), 1);
    assert!(guess.starts_with("XG") && !guess.contains('?'));
    game.type_keys(&guess[2..3]).sees("Best guess").type_keys("w").does_not_see("Best guess");
    game.press("Hint").press("Hint").sees("Best guess").type_keys("w").does_not_see("Best guess");
}

#[test]
fn when_no_win_is_sure_the_coach_says_so() {
    let mut game = Device::Keys.start(&["--secret", "DXGV"]);
    game.type_keys(&"w".repeat(32)).press("Hint").press("Hint");
    assert!(coach_says(&mut game).contains("Your chance to win is 5 in 256."));
}

#[test]
fn the_review_explains_each_guess() {
    let mut game = Device::Keys.start(&["--secret", "DXGV"]);
    game.type_keys("ddddddxxdxgv")
        .press("Review")
        .sees("Found in 3 guesses. That beats par, which is 5!");
    game.sees("256, then 108")
        .sees(", then 1 ")
        .press("Row 3")
        .sees("No other guess would have been better.")
        .press("Back")
        .sees("Level 1 cleared")
        .does_not_see("With hints");
}

/// Asks for a hint and follows it. Returns the moves that it said were left.
fn follow_hint(game: &mut Driver) -> usize {
    let hint = game.press("Hint").text_in(Rect::new(0, 462, 100, 479)).concat();
    let words: Vec<&str> = hint.split(' ').collect();
    game.press(&format!("Tile {}", words[2]));
    words[4].parse().unwrap()
}

#[test]
fn following_slide_hints_counts_down_to_the_goal() {
    for (size, claim) in [("3", "(optimal)"), ("4", "(optimal)"), ("5", "moves to go.")] {
        let mut game = Driver::start(&["slide", "--size", size, "--seed", "1"]);
        let moves = follow_hint(game.more("Numbers").press("Hint").sees(claim));
        for left in (1..moves).rev() {
            assert_eq!(follow_hint(&mut game), left);
        }
        game.sees("Solved!").sees("With hints");
    }
}

#[test]
fn a_move_withdraws_a_hint_and_assistance_outlasts_undo_and_reset() {
    let mut game = start(EASY);
    game.more("Numbers")
        .press("Hint")
        .sees("Slide tile 7 down. 6 moves to go (optimal).")
        .send("key Left")
        .does_not_see("moves to go");
    game.press("Hint")
        .sees("7 moves to go")
        .press("Undo")
        .press("Reset")
        .send("key Down; key Down; key Left; key Up; key Left; key Up");
    game.sees("Solved!").sees("With hints");
}

#[test]
fn any_input_stops_a_demonstration_and_does_nothing_else() {
    for input in ["key Left", "key Esc", "key q", "click 220 380", "wheel 1", "focus off; focus on"]
    {
        let mut game = start(EASY);
        game.more("Show me").send("wait 500").send(input).send("wait 5000");
        assert_eq!((board(&mut game).gap(), &*readout(&mut game)[1]), (0, "2"), "{input}");
    }
}

#[test]
fn auto_leads_through_three_sizes_to_the_next_picture() {
    let mut game = Driver::start(&["slide", "--seed", "2"]);
    let first_picture = game.shot().part(Rect::new(450, 34, 629, 213));
    for tiles in [9, 16, 25] {
        assert_eq!(board(&mut game).tiles().len(), tiles);
        make_a_move(&mut game);
        game.more("Show me");
        assert!((0..60).any(|_| game.send("wait 1000").text().contains("Solved!")));
        game.press("Continue");
    }
    game.sees("Picture complete").press("Continue");
    assert_eq!(board(&mut game).tiles().len(), 9);
    assert!(game.shot().part(Rect::new(450, 34, 629, 213)) != first_picture);
}

#[test]
fn the_replay_sets_the_players_moves_against_the_best() {
    let mut game = start("1 2 3 4 5 6 0 7 8");
    game.send("key Down")
        .press("Undo")
        .send("key Left; key Left")
        .press("Review")
        .sees("Your moves: 4")
        .sees("Fewest possible: 2");
    game.send("key Right; key Right; key Left")
        .sees("Move 1 of 4")
        .press("To the end")
        .sees("Move 4 of 4");
    game.press("Best")
        .sees("Move 0 of 2")
        .press("Play")
        .send("wait 1000")
        .sees("Move 2 of 2")
        .press("Back")
        .sees("Solved!")
        .does_not_see("With hints");
}
