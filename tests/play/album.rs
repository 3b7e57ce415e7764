//! A puzzle's stars, and the grid of pictures that keeps the best.

use tempfile::TempDir;

use crate::data::{home_with, last_export};
use crate::driver::Driver;
use crate::modes::solve;
use crate::slide::{EASY, board, start};

/// Each detour is two moves.
fn solve_after(game: &mut Driver, detours: usize) -> &mut Driver {
    for _ in 0..detours {
        game.send("key Down; key Up");
    }
    solve(game)
}

#[test]
fn stars_go_by_par_and_help_limits_them_to_one() {
    start(EASY).send("key Left").sees("Par 6");
    for (detours, stars) in [(0, 3), (1, 2), (2, 1)] {
        solve_after(&mut start(EASY), detours).hears(&format!("{stars} of 3 stars")).sees("points");
    }
    solve(start(EASY).press("Hint")).hears("1 of 3 stars").sees("With help");
    start(EASY).more("Show me").send("wait 5000; wait 5000").hears("0 of 3 stars");
}

#[test]
fn the_album_keeps_the_best_for_each_picture_and_size() {
    let home = TempDir::new().unwrap();
    for (detours, best) in [(1, 2), (2, 2), (0, 3)] {
        let mut game = Driver::start_in(home.path(), &["slide", "--board", EASY]);
        let text = solve_after(&mut game, detours)
            .more("Pictures...")
            .hears(&format!("3x3 {best} of 3 stars"))
            .speech();
        assert_eq!(text.matches("stars").count(), 1, "{text}");
    }
}

#[test]
fn a_picture_done_before_there_were_stars_has_one() {
    let home = home_with("format-1.1-every-file");
    Driver::start_in(home.path(), &["slide", "--size", "3"])
        .press("Pictures...")
        .hears("3x3 1 of 3 stars");
}

#[test]
fn a_gentle_win_earns_one_star() {
    let mut game = Driver::start(&["slide"]);
    solve(game.press("Gentle")).more("Pictures...").hears("3x3 1 of 3 stars");
}

#[test]
fn a_gentle_puzzle_that_is_sent_stays_gentle() {
    let home = TempDir::new().unwrap();
    let mut game = Driver::start_in(home.path(), &["slide"]);
    let dealt = board(game.press("Gentle"));
    solve(&mut game).more("Send puzzle").sees("Attach it");
    let mut friend = Driver::start(&[]);
    assert_eq!(board(friend.drop_file(&last_export(home.path()))), dealt);
    solve(friend.is_in_gentle("3x3").send("wait 3600000")).sees("Well done!");
}

#[test]
fn the_daily_puzzle_can_be_sent_from_its_result() {
    let home = TempDir::new().unwrap();
    let mut game = Driver::start_in(home.path(), &[]);
    let dealt = board(game.daily_puzzle());
    solve(&mut game).press("Send puzzle").sees("Attach it");
    assert_eq!(board(Driver::start(&[]).drop_file(&last_export(home.path()))), dealt);
}
