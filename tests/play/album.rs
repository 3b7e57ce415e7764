//! A puzzle's stars, and the grid of pictures that keeps the best.

use selectcolors::games::slide::Size;
use selectcolors::session::history;
use tempfile::TempDir;

use crate::data::{files_in, home_with};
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
    start(EASY).sees("Par 6");
    for (detours, stars) in [(0, 3), (1, 2), (2, 1)] {
        solve_after(&mut start(EASY), detours).sees(&format!("{stars} of 3 stars")).sees("points");
    }
    solve(start(EASY).send("key F2")).sees("1 of 3 stars");
    start(EASY).type_keys("m").send("wait 5000; wait 5000").sees("0 of 3 stars");
}

#[test]
fn the_album_keeps_the_best_for_each_picture_and_size() {
    let home = TempDir::new().unwrap();
    for (detours, best) in [(1, 2), (2, 2), (0, 3)] {
        let mut game = Driver::start_in(home.path(), &["slide", "--board", EASY]);
        let text = solve_after(&mut game, detours)
            .type_keys("i")
            .sees(&format!("3x3 {best} of 3 stars"))
            .text();
        assert_eq!(text.matches("stars").count(), 1, "{text}");
    }
}

#[test]
fn a_picture_done_before_there_were_stars_has_one() {
    let home = home_with("format-1.1-every-file");
    Driver::start_in(home.path(), &["slide", "--size", "3"])
        .type_keys("i")
        .sees("3x3 1 of 3 stars");
}

#[test]
fn a_gentle_puzzle_that_is_sent_stays_gentle() {
    let home = TempDir::new().unwrap();
    let mut game = Driver::start_in(home.path(), &["slide"]);
    let dealt = board(game.click("Gentle"));
    solve(&mut game).click("Send puzzle").sees("Attach it");
    let mut friend = Driver::start(&[]);
    assert_eq!(board(friend.drop_file(&files_in(home.path(), "exports")[0])), dealt);
    solve(friend.sees("Gentle 3x3").send("key Enter; wait 3600000")).sees("Well done!");
}
