//! The challenges of each day: resuming, the first finish, the streak and the calendar.

use tempfile::TempDir;

use crate::colors::{counts, secrets};
use crate::driver::Driver;
use crate::modes::solve;
use crate::records::{code, guess_right};
use crate::slide::{board, make_a_move};
use crate::ways::Way;

/// From the menu, and back to it.
fn win_puzzle(game: &mut Driver) -> &mut Driver {
    solve(game.daily_puzzle()).back_to_menu()
}

#[test]
fn a_daily_resumes_even_after_another_game_or_a_lost_level() {
    let home = TempDir::new().unwrap();
    let mut game = Driver::start_in(home.path(), &[]);
    assert_eq!(
        counts(game.daily_colors().type_keys("ddddxxxx").back_to_menu().daily_colors()).len(),
        2
    );
    game.back_to_menu();
    for _ in 0..12 {
        game.color_mode("Mastermind").type_keys("1122").press("Confirm").back_to_menu();
    }
    game.send("close").has_exited();
    let mut game = Driver::start_in(home.path(), &["colors", "--daily"]);
    assert_eq!(counts(&mut game).len(), 2);
    let lost = code(&mut game);
    game.type_keys(&"7".repeat(32));
    game.press("Go on").press("Retry now").press("Back").has_exited();
    assert_ne!(code(&mut Driver::start_in(home.path(), &["colors", "--daily"])), lost);
    let mut game = Driver::start_in(home.path(), &["slide", "--daily"]);
    make_a_move(&mut game);
    let left = board(&mut game);
    drop(game);
    assert_eq!(board(&mut Driver::start_in(home.path(), &["slide", "--daily"])), left);
}

#[test]
fn the_menu_marks_what_is_done_and_the_first_finish_stands() {
    let mut game = Driver::start(&[]);
    game.on_day(25).sees("Daily, 25 Dec").sees("No streak yet").press("Today's colors");
    for (level, secret) in (1..).zip(secrets(20_261_225)) {
        if level > 1 {
            game.press(&format!("Go on to level {level}"));
        }
        game.type_keys("wwww").type_keys(&secret);
    }
    game.back_to_menu().sees("Won").sees("1-day streak");
    game.press("Today's puzzle").press("Play").send("wait 480000").back_to_menu().sees("Lost");
    solve(game.daily_puzzle().sees("Time is up").press("Play again"))
        .back_to_menu()
        .calendar()
        .sees("Colors: 36 marks")
        .sees("Puzzle: Lost");
}

#[test]
fn midnight_renews_the_titles_and_a_game_begun_before_it_counts_for_its_own_day() {
    let mut game = Driver::start(&[]);
    game.on_day(24).calendar().sees("2026-12-24");
    make_a_move(game.press("Play the puzzle").on_day(25).sees("Daily 2026-12-24"));
    solve(&mut game).back_to_menu().sees("Daily, 25 Dec").does_not_see("Won").sees("1-day streak");
    win_puzzle(&mut game).sees("2-day streak");
    game.calendar()
        .on_day(26)
        .send("key Right; key Right")
        .sees("2026-12-26")
        .back_to_menu()
        .sees("2-day streak");
    game.on_day(27).sees("No streak yet");
}

#[test]
fn a_past_day_from_the_calendar_does_not_mend_a_streak() {
    let mut game = Driver::start(&[]);
    for day in [20, 22, 24] {
        win_puzzle(game.on_day(day));
    }
    game.calendar()
        .send("key Right; key Left")
        .press("Play the puzzle")
        .sees("from an earlier day");
    solve(&mut game)
        .press("Back")
        .sees("2026-12-23")
        .sees("moves in")
        .sees("1-day streak")
        .press("Back");
    game.sees("1-day streak");
}

#[test]
fn a_date_that_ran_ahead_does_not_harm_the_streak() {
    let mut game = Driver::start(&[]);
    for day in [10, 11, 26, 12, 13] {
        win_puzzle(game.on_day(day));
    }
    solve(game.on_day(14).daily_puzzle()).sees("5-day streak").back_to_menu().sees("5-day streak");
}

#[test]
fn a_change_of_time_zone_neither_loses_a_day_nor_counts_one_twice() {
    let mut game = Driver::start(&[]);
    for day in [23, 24] {
        win_puzzle(game.on_day(day));
    }
    game.on_day(23).sees("Won").sees("2-day streak");
    solve(game.daily_puzzle().press("Play again")).back_to_menu().sees("2-day streak");
    win_puzzle(game.on_day(25)).sees("3-day streak");
}

#[test]
fn tomorrows_challenge_from_a_friend_does_not_spoil_todays() {
    let mut game = Driver::start(&[]);
    win_puzzle(game.on_day(24));
    solve(game.on_day(25).send("paste #game=slide&daily=2026-12-26")).back_to_menu();
    win_puzzle(&mut game).on_day(26).sees("3-day streak");
}

#[test]
fn a_daily_that_was_reset_says_so_in_the_calendar() {
    let mut game = Driver::start(&[]);
    make_a_move(game.daily_puzzle());
    solve(game.more("Reset").press("Reset for 1 star")).back_to_menu().calendar().press("Share");
    assert!(game.clipboard().contains("not the first try"));
}

#[test]
fn a_daily_puzzle_that_is_finished_with_a_teacher_or_shown_is_solved_with_help() {
    let ways: [Way; 2] = [
        |game| solve(game.more("Teach me")),
        |game| game.more("Show me").send(&"wait 1000;".repeat(90)),
    ];
    for way in ways {
        let mut game = Driver::start(&[]);
        way(game.daily_puzzle()).sees("Solved, with help").does_not_see("Time is up");
        game.back_to_menu().sees("Won").sees("1-day streak");
        game.daily_puzzle().sees("Solved, with help");
    }
}

#[test]
fn the_daily_puzzle_has_no_auto_switch_and_leaves_my_games_once_it_is_solved() {
    let mut game = Driver::start(&[]);
    assert!(game.new_puzzle().press("More").has_button("Auto"));
    make_a_move(game.back_to_menu().daily_puzzle());
    assert!(!game.press("More").has_button("Auto"));
    game.send("key Esc").type_keys("a").sees("The A key does nothing");
    solve(&mut game).sees("Solved!").back_to_menu().my_games().sees("no unfinished games");
}

#[test]
fn my_games_holds_no_won_dailies_of_past_days() {
    let mut game = Driver::start(&[]);
    game.on_day(21).daily_colors().type_keys("d").back_to_menu();
    for day in 22..=24 {
        guess_right(game.on_day(day).daily_colors()).back_to_menu().sees("Won");
    }
    let listed_days = |game: &mut Driver| {
        let text = game.my_games().text();
        game.back_to_menu();
        Vec::from_iter((21..=24).filter(|day| text.contains(&format!("2026-12-{day}"))))
    };
    assert_eq!(listed_days(&mut game), [21, 24]);
    assert_eq!(listed_days(game.on_day(25)), [21]);
}

#[test]
fn after_a_reset_an_older_copy_of_the_daily_puzzle_is_no_first_try() {
    for is_reset in [false, true] {
        let mut game = Driver::start(&[]);
        make_a_move(game.daily_puzzle());
        game.save_as("Early");
        if is_reset {
            game.more("Reset").press("Reset for 1 star");
        }
        let card = solve(game.load_save("Early")).press("Share").clipboard();
        assert_eq!(card.contains("not the first try"), is_reset, "{card}");
    }
}

#[test]
fn the_menu_and_the_calendar_agree_and_my_games_tells_the_dailies_apart() {
    let mut game = Driver::start(&[]);
    game.daily_colors().type_keys(&"w".repeat(40)).back_to_menu().sees("In progress");
    game.calendar().sees("Colors: In progress").sees("Riddle: New").back_to_menu();
    game.press("Today's riddle").type_keys("d").back_to_menu();
    make_a_move(game.daily_puzzle());
    game.back_to_menu().my_games().sees("Daily colors").sees("Daily riddle").sees("Daily puzzle");
}
