//! Learning the puzzle: the drills, Teach me, and the stages of the review.

use selectcolors::games::slide::coach::method;
use selectcolors::games::slide::{Direction, Size};
use selectcolors::pc::Rect;
use tempfile::TempDir;

use crate::driver::Driver;
use crate::modes::solve;
use crate::slide::{board, make_a_move, start, steer};
use selectcolors::pc::ega::PINK;

/// The way that the status bar says to slide a tile.
fn told_way(game: &mut Driver) -> Option<Direction> {
    let status = game.text_in(Rect::new(0, 462, 300, 479)).concat();
    Direction::ALL
        .into_iter()
        .find(|way| status.starts_with("Slide") && status.contains(way.name()))
}

/// Does what Teach me says, until it is done. Returns what it said before each move.
fn obey(game: &mut Driver) -> Vec<String> {
    let mut aims = Vec::new();
    while !game.text().contains("Well done!") && !game.text().contains("Solved!") {
        aims.push(game.press("Hint").speech());
        let way = told_way(game).unwrap();
        steer(game, way);
    }
    aims
}

#[test]
fn each_skill_is_drilled_with_the_arrow_and_without_and_the_lesson_outlasts_a_restart() {
    let home = TempDir::new().unwrap();
    let mut game = Driver::start_in(home.path(), &["slide"]);
    game.press("Learn").sees("Row 1 of 3");
    let skills =
        ["Bring tile 1 home", "The trick: a row's", "A tile is trapped", "The trick: a column's"];
    for (drill, words) in (1..).zip(skills.into_iter().flat_map(|words| [words; 2])) {
        assert_eq!(told_way(game.sees(&format!("Drill {drill} of 8"))).is_some(), drill % 2 == 1);
        assert!(!game.has_button("Easy") && !game.has_button("Save"));
        let aims = obey(&mut game);
        assert!(aims.len() <= 24 && aims.iter().any(|aim| aim.contains(words)), "{aims:?}");
        drop(game);
        game = Driver::start_in(home.path(), &["slide"]);
        game.press("Continue").sees("Well done!").press("Go on");
    }
    game.does_not_see("Drill").sees("by yourself");
    assert_eq!(board(&mut game).size(), Size::MEDIUM);
    obey(game.press("Teach me").sees("Row 1 of 4"));
    game.sees("You know the method")
        .does_not_see("With hints")
        .press("New game")
        .does_not_see("Learn");
    drop(game);
    Driver::start_in(home.path(), &["slide"]).sees("Undo").does_not_see("Learn");
}

#[test]
fn the_words_the_key_and_a_drag_along_the_arrow_make_the_same_move() {
    let lesson = || {
        let mut game = Driver::start(&["slide"]);
        game.press("Learn").sees("Slide tile 1 up.");
        game
    };
    let by_key = board(lesson().send("key Up"));
    let mut by_gap = lesson();
    by_gap.press("Settings").press("Arrows move: The gap").press("Back");
    assert_eq!(board(by_gap.send("key Up")), by_key);
    let mut game = lesson();
    let from = game.button("Tile 1").center();
    assert_eq!(game.shot().at(from), PINK.bits(), "the arrow is on the tile");
    game.send(&format!(
        "move {0} {1}; press left; move {0} {2}; release left; wait 500",
        from.x,
        from.y,
        from.y - 120
    ));
    assert_eq!(board(&mut game), by_key);
    lesson().press("Gap").sees("Slide tile 1 up.").does_not_see("Only tiles in line");
}

#[test]
fn a_player_who_gets_nowhere_is_offered_teach_me_with_its_price() {
    let mut game = start("1 2 3 4 5 6 7 8 13 11 10 15 9 0 12 14");
    game.send("key Left; key Right; wait 59000");
    assert!(!game.has_button("Teach me"));
    game.send("wait 2000")
        .sees("Stuck? Try Teach me (-2 stars).")
        .press("Teach me")
        .sees("Last rows, column 1");
    assert!(obey(&mut game).iter().any(|aim| aim.contains("Turn the tiles on the loop")));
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
