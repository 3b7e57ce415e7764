//! The lists of saved games and of past games.

use selectcolors::pc::Rect;

use crate::driver::Driver;
use crate::records::solve;
use crate::riddles::answer;
use crate::slide::make_a_move;

/// How many colors the thumbnail at the left of a row has.
fn colors_in_thumbnail(game: &mut Driver, row: &str) -> usize {
    let row = game.button(row);
    let mut colors = game.shot().part(Rect::sized(row.left + 10, row.center().y - 18, 36, 36));
    colors.sort_unstable();
    colors.dedup();
    colors.len()
}

#[test]
fn a_puzzle_has_its_picture_in_its_row_before_and_after_it_is_solved() {
    // The tiles that stand in for a missing picture have six colors.
    let mut game = Driver::start(&[]);
    make_a_move(game.on_day(25).daily_puzzle());
    game.back_to_menu().my_games();
    assert!(colors_in_thumbnail(&mut game, "Daily puzzle, 2026-12-25") > 8);
    solve(game.press("Load")).back_to_menu().press("Records").press("Past games");
    assert!(colors_in_thumbnail(&mut game, "Daily, 4x4") > 8);
}

#[test]
fn an_empty_list_offers_the_games_and_a_clue_is_admitted() {
    let mut game = Driver::start(&[]);
    answer(game.my_games().press("Solve a riddle").press("Clue")).back_to_menu();
    game.press("Records")
        .press("Past games")
        .sees("Solved, with a clue")
        .does_not_see("first time");
    game.press("Solve a puzzle").sees("Pictures...");
}

#[test]
fn the_menus_help_has_the_rule_of_each_game() {
    let mut game = Driver::start(&[]);
    game.press("Help").sees("four hidden colors").sees("fits every row").sees("picture is whole");
}
