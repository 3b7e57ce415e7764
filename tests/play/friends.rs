//! A day that is shared, and what the friend who opens it sees.

use tempfile::TempDir;

use crate::driver::Driver;
use crate::records::{code, guess_right, solve};
use crate::riddles::answer;

/// This link must open in every later release.
const LINK: &str = "#day=2026-12-25.colors-1-10-0-0-0.riddle-3-3-1-95-0.slide-3-3962-54-66-0.522d";
const RESULTS: [&str; 3] = [
    "Your friend: 10 marks",
    "Your friend: Right the first time, in 1:35",
    "Your friend: 54 moves in 1:06",
];

fn pasted(text: &str) -> Driver {
    let mut game = Driver::start(&[]);
    game.on_day(25).paste(text);
    game
}

fn shared_day() -> String {
    let mut game = Driver::start(&[]);
    guess_right(game.on_day(25).daily_colors()).press("Next: riddle");
    answer(game.send("wait 95000")).press("Next: puzzle");
    solve(game.press("Play").send("wait 61000")).sees("Share the day").press("Share").clipboard()
}

#[test]
fn a_shared_day_says_how_to_open_it_and_ends_in_one_link() {
    let card = shared_day();
    let lines: Vec<&str> = card.lines().collect();
    assert!(lines.contains(&"Selectcolors riddle 2026-12-25, Hard"), "{card}");
    assert!(lines.contains(&"Right the first time, in 1:35"), "{card}");
    let [.., advice, link] = lines[..] else { panic!("{card}") };
    assert!(advice.starts_with("To play") && advice.contains("paste"), "{card}");
    assert_eq!(link, LINK);
    pasted(&format!("Look! {card}. Your turn")).sees(RESULTS[0]);
}

#[test]
fn the_friend_sees_each_rule_and_each_result_even_after_a_restart() {
    let home = TempDir::new().unwrap();
    let [colors, riddle, puzzle] = RESULTS;
    let mut game = Driver::start_in(home.path(), &[]);
    game.on_day(25).paste(LINK).sees(colors).sees("four hidden colors").press("My turn");
    guess_right(&mut game).sees(colors);
    drop(game);

    let mut game = Driver::start_in(home.path(), &[]);
    game.on_day(25).press("Today's riddle").sees(riddle).sees("fits every row").press("My turn");
    answer(&mut game).sees(riddle).press("Next: puzzle");
    game.sees(puzzle).sees("until the picture is whole").press("My turn");
    solve(&mut game).sees("Solved!").sees(puzzle);
}

#[test]
fn a_link_with_one_result_opens_as_it_always_has() {
    pasted("#game=riddle&daily=2026-12-25&result=2-2-2-0-0")
        .sees("Your friend: 1 wrong answer")
        .sees("fits every row");
}

#[test]
fn a_link_that_is_cut_short_or_mistyped_says_so_and_is_not_remembered() {
    let mut game = Driver::start(&[]);
    game.on_day(25);
    for place in "#day=".len()..LINK.len() {
        let mut mistyped = LINK.to_owned();
        mistyped.replace_range(place..=place, if &LINK[place..=place] == "1" { "2" } else { "1" });
        for text in [&LINK[..place], &mistyped] {
            game.send("key Left").does_not_see("cut short");
            game.paste(text).sees("cut short or mistyped. Ask your friend to send it again.");
        }
    }
    game.daily_colors().does_not_see("Your friend");
    pasted(&format!("({}).", LINK.to_uppercase())).sees(RESULTS[0]);
}

#[test]
fn a_riddles_card_has_the_time_spent_on_its_screen_and_opens_in_both_languages() {
    let home = TempDir::new().unwrap();
    let mut game = Driver::start_in(home.path(), &[]);
    let dealt = code(game.press("Riddles").send("wait 60000").press("Note 2 Blue"));
    game.press("Help").send("wait 600000").press("Back").send("wait 5000").back_to_menu();
    drop(game);

    let mut game = Driver::start_in(home.path(), &[]);
    answer(game.press("Riddles").send("wait 10000")).send("wait 30000");
    let card = game.press("Share").clipboard();
    assert!(card.contains("Riddle: Easy") && card.contains("in 1:15"), "{card}");
    game.back_to_menu().press("Records").press("Past games").send("key Enter");
    assert_eq!(game.press("Share").clipboard(), card);

    game.press("Settings").press("Language: Tiếng Việt").send("key Esc; key Ctrl+c");
    for card in [card, game.clipboard()] {
        assert_eq!(code(pasted(&card).sees("How to play")), dealt, "{card}");
    }
}
