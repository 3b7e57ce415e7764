//! Gentle, as a child plays it.

use selectcolors::games::budget::{OneThread, unlimited};
use selectcolors::games::slide::coach::Solver;
use selectcolors::games::slide::{Direction, Size};
use selectcolors::pc::Rect;
use tempfile::TempDir;

use crate::driver::{Driver, project_file};
use crate::slide::{board, steer};

const BOARD: Rect = Rect::sized(10, 34, 420, 420);

fn gentle(game: &mut Driver) -> &mut Driver {
    game.press("Puzzle modes").press("Gentle")
}

/// Solves the board in the fewest moves, and returns their number.
fn win(game: &mut Driver) -> usize {
    let moves =
        Solver::build(Size::EASY, &OneThread).solve(board(game), &unlimited, &OneThread).moves;
    for &direction in &moves {
        steer(game, direction);
    }
    moves.len()
}

#[test]
fn boards_begin_very_easy_and_grow_with_each_win_across_a_restart() {
    let home = TempDir::new().unwrap();
    let mut game = Driver::start_in(home.path(), &[]);
    let buttons = gentle(&mut game)
        .buttons()
        .into_iter()
        .filter(|(area, _)| area.left > 440 && (30..460).contains(&area.top));
    assert_eq!(buttons.map(|(_, name)| name).collect::<Vec<_>>(), ["Hint", "Undo"]);
    assert_eq!(win(&mut game), 2);
    assert_eq!(win(game.sees("Well done!").hears("3 of 3 stars").press("Again")), 4);
    drop(game);

    let mut game = Driver::start_in(home.path(), &[]);
    let start = board(gentle(&mut game));
    let way = Direction::ALL.into_iter().find(|&way| start.after(way).is_some()).unwrap();
    for direction in [way, way.opposite()].repeat(20) {
        steer(&mut game, direction);
    }
    assert_eq!(win(&mut game), 6);
    assert_eq!(win(game.hears("3 of 3 stars").press("Again")), 4, "a struggle leads down");
}

#[test]
fn after_a_pause_the_next_tile_wiggles_and_in_the_end_the_game_rests() {
    let mut game = Driver::start(&[]);
    let still = gentle(&mut game).send("wait 1000").shot().part(BOARD);
    assert_eq!(game.send("wait 2500").shot().part(BOARD), still);
    assert_ne!(game.send("wait 500; wait 150").shot().part(BOARD), still);
    assert_eq!(game.send("wait 2000").shot().part(BOARD), still);
    let with_arrow = game.send("wait 12000").shot().part(BOARD);
    assert!(
        with_arrow != still && with_arrow == game.send("wait 2000; wait 150").shot().part(BOARD)
    );
    win(&mut game);
    assert_eq!(win(game.press("Again")), 4, "a wiggle is no hint");
}

#[test]
fn the_next_picture_is_one_of_the_familys_own() {
    let home = TempDir::new().unwrap();
    let pictures = home.path().join("data/pictures");
    std::fs::create_dir_all(&pictures).unwrap();
    for name in ["Grandma.jpg", "Puppy.jpg"] {
        let source = if name == "Puppy.jpg" { "adobe-rgb.jpg" } else { "display-p3.jpg" };
        std::fs::copy(project_file("tests/known/everyday").join(source), pictures.join(name))
            .unwrap();
    }
    let mut game = Driver::start_in(home.path(), &[]);
    win(gentle(&mut game));
    for name in ["Grandma", "Puppy", "Grandma"] {
        win(game.press("Next picture"));
        game.sees(name);
    }
}

#[test]
fn with_one_photograph_the_next_picture_is_another_one() {
    let mut game = Driver::start(&[]);
    game.drop_file(&project_file("tests/known/everyday/adobe-rgb.jpg")).press("For a child");
    win(&mut game);
    win(game.sees("Adobe").press("Next picture"));
    game.sees("Well done!").does_not_see("Adobe");
}

#[test]
fn a_second_tap_does_not_cut_the_celebration_short() {
    let mut game = Driver::start(&[]);
    gentle(&mut game);
    for _ in 0..2 {
        let now = board(&mut game);
        let way = Solver::build(Size::EASY, &OneThread).solve(now, &unlimited, &OneThread).moves[0];
        let tile = now.after(way).unwrap().tiles()[now.gap()];
        game.press(&format!("Tile {tile}"));
    }
    game.send("wait 500").press("Again").sees("Well done!");
    game.send("wait 600").press("Again").does_not_see("Well done!");
}
