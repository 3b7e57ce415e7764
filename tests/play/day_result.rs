//! A daily's stars, its result and its card.

use tempfile::TempDir;

use crate::colors::secrets;
use crate::driver::Driver;
use crate::records::{guess_right, solve};
use crate::slide::board;

fn christmas_colors() -> Driver {
    let mut game = Driver::start(&[]);
    game.on_day(25).daily_colors().click("Key");
    game
}

fn lose(game: &mut Driver) -> &mut Driver {
    game.type_keys(&"w".repeat(40)).send("key Enter").hears("for no more stars").click("Retry now")
}

#[test]
fn the_first_level_wins_the_day_and_the_rest_can_wait() {
    let mut game = christmas_colors();
    guess_right(&mut game)
        .sees("Level 1 cleared")
        .hears("1 of 4 stars")
        .sees("Streak: 1 day. Longest: 1.");
    game.send("key Esc").sees("Won").hears("1 of 4 stars").daily_colors().sees("Go on to level 2");
    guess_right(game.send("key Enter").type_keys("wwww").send("key F2")).sees("with hints");
    for _ in 3..=4 {
        guess_right(game.send("key Enter"));
    }
    let card = game.sees("All four levels!").send("key Enter").sees("Copied").clipboard();
    let lines = [
        "Selectcolors daily 2026-12-25",
        "⭐⭐⭐☆",
        "🌕",
        "🌑🌕",
        "🌕",
        "🌕",
        "39 marks, with hints",
        "#game=colors&daily=2026-12-25&result=3-39-0-0-1",
    ];
    assert_eq!(card, lines.join("\n"));
    game.send("key Esc").daily_colors().sees("All four levels!").click("Review").sees("Skill");
}

#[test]
fn a_retry_leaves_the_later_secrets_alone_and_plays_on_without_stars() {
    let mut game = christmas_colors();
    lose(&mut game).type_keys("w").back_to_menu().sees("Try again").sees("Streak: 0");
    game.daily_colors().type_keys("www");
    guess_right(&mut game).sees("Streak: 1 day").sees("1 level lost");
    for secret in &secrets(20_261_225)[1..] {
        game.send("key Enter").type_keys(secret);
    }
    game.sees("All four levels!").back_to_menu().sees("Won").hears("0 of 4 stars");
}

#[test]
fn a_day_that_ends_on_a_lost_level_still_has_its_result_and_its_card() {
    let mut game = christmas_colors();
    guess_right(&mut game).send("key Enter").type_keys(&"w".repeat(40));
    game.sees("Out of guesses").send("key Enter").sees("Streak: 1 day").send("key Esc");
    let card = game.daily_colors().hears("1 of 4 stars").click("Share").clipboard();
    assert!(card.contains("⭐☆☆☆") && card.ends_with("result=1-10-1-0-0"), "{card}");
    game.click("Retry now").sees("Level 2 Contain");
}

#[test]
fn a_seed_deals_after_a_loss_as_it_always_has() {
    let mut game = Driver::start(&["colors", "--seed", "0"]);
    game.type_keys("k").type_keys(&"w".repeat(40)).send("key Enter; key Enter");
    guess_right(&mut game).send("key Enter").type_keys(&secrets(0)[1]).does_not_see("cleared");
}

#[test]
fn a_finished_daily_reopens_at_its_result_and_playing_again_changes_nothing() {
    let mut game = Driver::start(&[]);
    let dealt = board(game.on_day(25).daily_puzzle());
    game.send("key Enter; wait 480000").sees("Time is up").click("Finish it anyway");
    solve(&mut game).sees("Not scored").back_to_menu().sees("Lost");
    assert_eq!(board(game.daily_puzzle().sees("Time is up").click("Play again")), dealt);
    solve(&mut game).back_to_menu().sees("Lost").sees("Streak: 0");
}

#[test]
fn a_friend_sees_the_senders_result_beside_their_own() {
    let mut sender = Driver::start(&[]);
    let card = solve(sender.on_day(25).daily_puzzle().send("key Enter; wait 61000"))
        .send("key Enter")
        .clipboard();
    assert!(
        card.starts_with("Selectcolors puzzle 2026-12-25\n⭐⭐⭐\n54 moves in 1:06\n#"),
        "{card}"
    );

    let home = TempDir::new().unwrap();
    let theirs = "Your friend: 54 moves in 1:06";
    Driver::start_in(home.path(), &[]).on_day(25).paste(&format!("Look! {card}.")).sees(theirs);
    let mut game = Driver::start_in(home.path(), &[]);
    solve(game.on_day(25).daily_puzzle()).sees("54 moves in 0:05").sees(theirs);
    game.send("key Esc").paste("#game=slide&daily=2026-12-25&result=9-9").sees("cut short");
    game.paste("Picture Slide: 4x4 Daily 2026-12-25 54 moves in 1:01 #game=slide&daily=2026-12-25")
        .sees("Solved!");
}

#[test]
fn a_week_shows_its_days_the_longest_streak_and_how_today_compares() {
    let mut game = Driver::start(&[]);
    for day in [21, 22, 23] {
        solve(game.on_day(day).daily_puzzle().send("key F2")).send("key Esc");
    }
    solve(game.on_day(25).daily_puzzle()).sees("Better than 3 of 3 other days");
    game.sees("Streak: 1 day. Longest: 3.")
        .hears("Wed: Won")
        .hears("Thu: not won")
        .hears("Fri: Won");
}
