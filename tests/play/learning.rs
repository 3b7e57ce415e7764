//! Learning the puzzle: the drills, Teach me, and the stages of the review.

use selectcolors::games::slide::Direction;
use selectcolors::games::slide::coach::method;
use selectcolors::pc::Rect;
use tempfile::TempDir;

use crate::driver::Driver;
use crate::modes::{PREVIEW, solve};
use crate::slide::{board, make_a_move, start, steer};

/// Does what Teach me says, until it is done. Returns its aims, one for each move.
fn obey(game: &mut Driver) -> Vec<String> {
    let mut aims = Vec::new();
    while !game.text().contains("Well done!") && !game.text().contains("Solved!") {
        aims.push(game.press("Hint").text_in(PREVIEW).join(" "));
        let status = game.text_in(Rect::new(0, 462, 300, 479)).concat();
        steer(game, Direction::ALL.into_iter().find(|way| status.contains(way.name())).unwrap());
    }
    aims
}

#[test]
fn three_short_drills_lead_to_a_whole_board_and_outlast_a_restart() {
    let home = TempDir::new().unwrap();
    let mut game = Driver::start_in(home.path(), &["slide"]);
    game.press("Learn").sees("Lead the gap down").does_not_see("Next:");
    game.send("wait 8000").sees("Next: Tile 1 up").does_not_see("Lead the gap down");
    for (drill, words) in
        (1..).zip(["Bring tile 1 home", "The trick: a row's", "The trick: a column's"])
    {
        let aims = obey(game.sees(&format!("Drill {drill} of 3")));
        assert!(aims.len() <= 10 && aims[0].contains(words), "{aims:?}");
        drop(game);
        game = Driver::start_in(home.path(), &["slide"]);
        game.press("Continue").sees("Well done!").press("Go on");
    }
    assert_eq!(obey(game.does_not_see("Drill")).len(), 28);
    game.sees("You know the method")
        .does_not_see("With hints")
        .press("New game")
        .does_not_see("Learn");
    drop(game);
    Driver::start_in(home.path(), &["slide"]).sees("Undo").does_not_see("Learn");
}

#[test]
fn teach_me_moves_on_when_a_tile_is_where_it_asked() {
    let mut game = start("1 2 3 4 5 6 7 8 13 11 10 15 9 0 12 14");
    let aims = obey(game.more("Teach me"));
    assert!(aims[4].contains("until tile 13 is in") && aims[5] != aims[4], "{aims:?}");
}

#[test]
fn the_review_picks_the_worst_stage_to_try_again_and_that_leaves_no_trace() {
    let mut game = start("1 2 3 0 / 6 9 7 4 / 5 10 11 8 / 13 14 15 12");
    let mut moves = method::solve(board(&mut game));
    // A detour, once the first row is done.
    moves.splice(1..1, [Direction::Right, Direction::Left].repeat(4));
    for direction in moves {
        steer(&mut game, direction);
    }
    game.press("Review")
        .sees("Row 1 1 1 Great")
        .sees("8 more than the coach")
        .sees("8 of your moves only brought the tiles back")
        .press("Try again: Row 2")
        .sees("Put tiles 1 to 8 in order");
    assert_eq!(board(&mut game).to_string(), "1 2 3 4 / 6 9 7 0 / 5 10 11 8 / 13 14 15 12");
    solve(&mut game).sees("Well done!").press("Go on").sees("Row 1 1 1");

    let mut game = Driver::start(&[]);
    solve(game.new_puzzle()).press("Review").press_first_like("Try again").sees("in order");
    make_a_move(&mut game);
    game.back_to_menu().my_games().does_not_see("Practice");
}
