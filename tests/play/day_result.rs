//! A daily's stars, its result and its card.

use selectcolors::games::colors::{Game, Level};
use selectcolors::games::{Dealer, Round};
use selectcolors::pc::Rect;
use tempfile::TempDir;

use crate::colors::secrets;
use crate::driver::Driver;
use crate::records::{guess_right, solve};
use crate::slide::{board, make_a_move};

/// Where the puzzle's screen shows the whole picture.
const PREVIEW: Rect = Rect::new(450, 34, 620, 200);

fn christmas_colors() -> Driver {
    let mut game = Driver::start(&[]);
    game.on_day(25).daily_colors();
    game
}

fn lose(game: &mut Driver) -> &mut Driver {
    game.type_keys(&"w".repeat(40)).press("Go on").hears("stars are final").press("Retry now")
}

#[test]
fn the_first_level_wins_the_day_and_the_rest_can_wait() {
    let mut game = christmas_colors();
    guess_right(&mut game).sees("Level 1 cleared").hears("1 of 4 stars").sees("1-day streak");
    game.back_to_menu().sees("Won").hears("1 of 4 stars").daily_colors().sees("Go on to level 2");
    guess_right(game.press("Go on to level 2").type_keys("wwww").press("Hint")).sees("with hints");
    for level in 3..=4 {
        guess_right(game.press(&format!("Go on to level {level}")));
    }
    let card = game.sees("All four levels!").press("Share").sees("Copied").clipboard();
    let lines = [
        "Selectcolors daily 2026-12-25",
        "⭐⭐⭐☆",
        "🌕",
        "🌑🌕",
        "🌕",
        "🌕",
        "39 marks, with hints",
        "To play, ",
    ];
    assert!(card.starts_with(&lines.join("\n")), "{card}");
    assert!(card.contains("\n#day=2026-12-25.colors-3-39-0-0-1."), "{card}");
    game.back_to_menu().daily_colors().sees("All four levels!").press("Review").sees("Skill");
}

#[test]
fn a_retry_leaves_the_later_secrets_alone_and_plays_on_without_stars() {
    let mut game = christmas_colors();
    lose(&mut game).type_keys("w").back_to_menu().sees("In progress").sees("No streak yet");
    game.daily_colors().type_keys("www");
    guess_right(&mut game).sees("1-day streak").sees("1 level lost");
    for (level, secret) in (2..).zip(&secrets(20_261_225)[1..]) {
        game.press(&format!("Go on to level {level}")).type_keys(secret);
    }
    game.sees("All four levels!").back_to_menu().sees("Won").hears("0 of 4 stars");
}

#[test]
fn a_day_that_ends_on_a_lost_level_still_has_its_result_and_its_card() {
    let mut game = christmas_colors();
    guess_right(&mut game).press("Go on to level 2").type_keys(&"w".repeat(40));
    game.sees("Out of guesses")
        .press("Go on")
        .sees("Level 2 lost")
        .sees("The secret of level 2")
        .sees("1-day streak")
        .back_to_menu();
    let card = game.daily_colors().hears("1 of 4 stars").press("Share").clipboard();
    assert!(card.contains("⭐☆☆☆") && card.contains(".colors-1-10-1-0-0."), "{card}");
    game.press("Retry now").sees("Level 2");
}

#[test]
fn a_seed_deals_after_a_loss_as_it_always_has() {
    let mut game = Driver::start(&["colors", "--seed", "0"]);
    game.press("Key").type_keys(&"w".repeat(40)).press("Go on").press("Retry now");
    // The retry has used up the second deal, so level 2 gets the third.
    let mut dealer = Dealer::new(0);
    let [_, _, mut dice] = [(); 3].map(|()| dealer.next_dice());
    let secret = Game::deal(Level::ALL[1].into(), &mut dice).secret().to_string();
    assert_ne!(secret, secrets(0)[1]);
    guess_right(&mut game).press("Continue").type_keys(&secret).sees("Level 2 cleared");
}

#[test]
fn a_finished_daily_reopens_at_its_result_and_playing_again_changes_nothing() {
    let mut game = Driver::start(&[]);
    let dealt = board(game.on_day(25).daily_puzzle());
    game.press("Play").send("wait 480000").sees("Time is up").press("Finish it anyway");
    solve(&mut game).sees("No points").back_to_menu().sees("Lost");
    assert_eq!(board(game.daily_puzzle().sees("Time is up").press("Play again")), dealt);
    solve(&mut game).back_to_menu().sees("Lost").sees("No streak yet");
}

#[test]
fn a_friend_sees_the_senders_result_beside_their_own() {
    let mut sender = Driver::start(&[]);
    let card = solve(sender.on_day(25).daily_puzzle().press("Play").send("wait 61000"))
        .press("Share")
        .clipboard();
    assert!(
        card.starts_with("Selectcolors puzzle 2026-12-25\n⭐⭐⭐\n54 moves in 1:06\nTo play"),
        "{card}"
    );

    let home = TempDir::new().unwrap();
    let theirs = "Your friend: 54 moves in 1:06";
    Driver::start_in(home.path(), &[]).on_day(25).paste(&format!("Look! {card}.")).sees(theirs);
    let mut game = Driver::start_in(home.path(), &[]);
    solve(game.on_day(25).daily_puzzle().press("My turn")).sees("54 moves in 0:05").sees(theirs);
    game.back_to_menu().paste("#game=slide&daily=2026-12-25&result=9-9").sees("cut short");
    game.paste("Picture Slide: 4x4 Daily 2026-12-25 54 moves in 1:01 #game=slide&daily=2026-12-25")
        .sees("Solved!");
}

#[test]
fn a_week_shows_its_days_and_records_has_them_too() {
    let mut game = Driver::start(&[]);
    for day in [21, 22, 23] {
        solve(game.on_day(day).daily_puzzle().press("Hint")).back_to_menu();
    }
    solve(game.on_day(25).daily_puzzle()).sees("Your best yet!");
    game.sees("1-day streak").hears("Wed: Won").hears("Thu: not won").hears("Fri: Won");
    game.back_to_menu().press("Records").sees("Longest streak: 3").sees("4 wins");
}

#[test]
fn reset_in_a_daily_names_its_price_and_costs_nothing_if_cancelled() {
    let mut game = Driver::start(&[]);
    game.on_day(25).daily_puzzle().press("Play").send("wait 61000").more("Reset");
    game.hears("only 1 star").press("Cancel").sees("6:59");
    solve(&mut game).hears("3 of 3 stars").does_not_see("not the first try");
}

#[test]
fn a_daily_that_is_reset_earns_one_star_even_after_a_restart() {
    let home = TempDir::new().unwrap();
    let mut game = Driver::start_in(home.path(), &[]);
    make_a_move(game.on_day(25).daily_puzzle());
    game.more("Reset")
        .press("Reset for 1 star")
        .sees("8:00")
        .sees("A second try earns only 1 star");
    // There is nothing more to lose, so a second Reset does not ask.
    game.press("Play").send("wait 9000").more("Reset").sees("8:00");
    drop(game);

    let mut game = Driver::start_in(home.path(), &[]);
    solve(game.on_day(25).daily_puzzle()).sees("not the first try").sees("1-day streak");
    let card = game.press("Share").clipboard();
    assert!(card.contains("⭐☆☆") && card.contains(".slide-1-"), "{card}");
    game.back_to_menu().new_puzzle().press("Pictures...").hears("4x4 1 of 3 stars");
}

#[test]
fn a_daily_that_is_deleted_or_played_again_earns_one_star() {
    let begun = || {
        let mut game = Driver::start(&[]);
        game.on_day(25).daily_puzzle().press("Play").send("wait 1000");
        game
    };
    let mut deleted = begun();
    deleted.back_to_menu().my_games().delete_game().back_to_menu();
    solve(deleted.daily_puzzle().sees("A second try earns only 1 star")).press("Share");
    assert!(deleted.clipboard().contains("⭐☆☆"));

    let mut lost = begun();
    lost.send("wait 480000").back_to_menu().daily_puzzle().press("Play again");
    solve(&mut lost).hears("1 of 3 stars");
}

#[test]
fn a_daily_goes_on_with_its_moves_and_its_clock_when_the_picture_changes() {
    for answer in ["Don't save", "Save"] {
        let mut game = Driver::start(&[]);
        make_a_move(game.on_day(25).daily_puzzle());
        let moved = board(game.send("wait 60000"));
        let preview = game.shot().part(PREVIEW);
        game.send("key PageDown").hears("You keep your moves").press(answer);
        if answer == "Save" {
            game.press("OK");
        }
        assert_ne!(game.shot().part(PREVIEW), preview);
        assert_eq!(board(game.sees("7:00")), moved);
        assert_eq!(board(game.back_to_menu().daily_puzzle().sees("7:00")), moved);
        solve(&mut game).hears("3 of 3 stars").does_not_see("not the first try");
    }
}

#[test]
fn a_daily_that_was_reset_before_that_cost_stars_keeps_its_stars() {
    let home = TempDir::new().unwrap();
    let mut game = Driver::start_in(home.path(), &[]);
    make_a_move(game.on_day(25).daily_puzzle());
    solve(game.more("Reset").press("Reset for 1 star")).sees("not the first try");
    drop(game);
    // Earlier releases wrote the same line, but for this reason.
    let path = home.path().join("data/history.txt");
    let history = std::fs::read_to_string(&path).unwrap();
    std::fs::write(path, history.replace(",\"second-try\"", "")).unwrap();

    let mut game = Driver::start_in(home.path(), &[]);
    assert!(game.on_day(25).daily_puzzle().press("Share").clipboard().contains("⭐⭐⭐"));
}

#[test]
fn a_result_leads_on_to_the_next_daily_and_says_that_the_streak_can_be_saved() {
    let mut game = Driver::start(&[]);
    solve(game.on_day(24).daily_puzzle()).back_to_menu();
    game.on_day(25).daily_puzzle().press("Play").send("wait 480000").back_to_menu();
    game.daily_puzzle().sees("you keep your streak").press("Next: colors").sees("Level 1");
}

#[test]
fn the_seventh_day_in_a_row_is_praised() {
    let mut game = Driver::start(&[]);
    for day in 1..7 {
        solve(game.on_day(day).daily_puzzle()).does_not_see("A whole week!").back_to_menu();
    }
    solve(game.on_day(7).daily_puzzle()).sees("A whole week!");
}
