//! Picture Slide at other sizes, for a child, for a learner and for a speed solver.

use selectcolors::games::slide::coach::method;
use selectcolors::games::slide::{Board, Size};
use selectcolors::pc::Rect;
use tempfile::TempDir;

use crate::driver::Driver;
use crate::records::code;
use crate::slide::{EASY, board, make_a_move, readout, start, steer};

pub const PREVIEW: Rect = Rect::new(450, 34, 629, 213);

pub fn solve(game: &mut Driver) -> &mut Driver {
    for direction in method::solve(board(game)) {
        steer(game, direction);
    }
    game
}

#[test]
fn a_rectangle_has_square_tiles_a_code_and_a_table_and_is_saved_and_remembered() {
    let home = TempDir::new().unwrap();
    let mut game = Driver::start_in(home.path(), &["slide"]);
    game.more("Size").press("Tiles across: 7").press("Tiles down: 2").press("Play");
    let dealt = board(&mut game);
    let tile = game.button("Tile 13");
    assert_eq!((dealt.size().to_string(), tile.width(), tile.height()), ("7x2".into(), 60, 60));
    assert_eq!(board(&mut Driver::start(&["slide", "--code", &code(&mut game)])), dealt);
    make_a_move(&mut game);
    let left = (board(&mut game), code(&mut game));
    drop(game);
    let mut game = Driver::start_in(home.path(), &[]);
    game.continue_puzzle();
    assert_eq!((board(&mut game), code(&mut game)), left);
    solve(&mut game).sees("No. 1 in the best ten").back_to_menu();
    game.best_ten().press("Other sizes").sees("7x2").sees("1 Player").back_to_menu();
    assert_eq!(board(game.press("Puzzle")).size(), dealt.size());
    assert!(game.press("Pictures...").text().contains("7x2"));
}

#[test]
fn a_size_gives_a_board_its_shape() {
    let mut game = Driver::start(&["slide", "--size", "2x3", "--board", "1 2 3 4 0 5"]);
    assert_eq!(board(&mut game).size(), Size::new(2, 3).unwrap());
    game.send("key Left").sees("Solved!");
}

#[test]
fn a_gentle_game_has_no_clock_and_shows_the_picture_in_the_gap() {
    let mut game = Driver::start(&["slide", "--size", "4"]);
    let gap_is_blank = |game: &mut Driver| {
        let gap = game.send("leave").button("Gap").inset(6);
        game.shot().part(gap).iter().all(|index| [7, 15].contains(index))
    };
    assert!(gap_is_blank(game.sees("8:00")));
    game.puzzle_mode("Gentle: Size").press("4x4");
    assert!(!gap_is_blank(&mut game) && board(&mut game).tiles()[..8] == [1, 2, 3, 4, 5, 6, 7, 8]);
    make_a_move(&mut game);
    game.send("wait 3600000").does_not_see(":").does_not_see("Time is up");
    let first = game.shot().part(PREVIEW);
    // Two buttons are called Next picture. Enter presses the one on the result.
    solve(&mut game).sees("Well done!").send("key Enter").is_in_gentle("4x4");
    assert!(game.shot().part(PREVIEW) != first, "a win brings the next picture");
}

#[test]
fn teaching_stops_the_countdown_and_follows_a_move_of_the_players_own() {
    let mut game = start("1 2 3 4 5 6 0 7 8");
    game.more("Teach me")
        .sees("Last rows")
        .send("key Down; key Down; wait 900000")
        .sees("Bring tile 1 home");
}

#[test]
fn a_hint_names_a_number_only_while_numbers_are_shown() {
    start(EASY)
        .press("Hint")
        .sees("Slide this tile down. 6 moves")
        .more("Numbers")
        .sees("Slide tile 7 down");
}

#[test]
fn auto_goes_on_by_itself_and_speaks_of_all_sizes_only_after_all() {
    let mut game = Driver::start(&["slide", "--seed", "1"]);
    for next in [Size::MEDIUM, Size::HARD] {
        solve(&mut game).send("wait 9900").sees("Solved!").send("wait 100");
        assert_eq!(board(game.send("wait 1000")).size(), next);
    }
    let first = game.shot().part(PREVIEW);
    solve(&mut game).send("wait 10000").sees("points for all three sizes").send("wait 10000");
    assert!(board(&mut game).size() == Size::EASY && game.shot().part(PREVIEW) != first);
    let mut game = Driver::start(&["slide", "--size", "5", "--seed", "1"]);
    solve(game.more("Auto"))
        .send("wait 10000")
        .sees("Picture complete")
        .does_not_see("all three sizes");
}

#[test]
fn a_code_keeps_the_picture_and_a_picture_keeps_the_code() {
    let mut game = Driver::start(&[]);
    let chosen = game.new_puzzle().press("Next picture").shot().part(PREVIEW);
    game.back_to_menu().enter_code("P59-WT7");
    assert!(game.shot().part(PREVIEW) == chosen);
    game.press("Next picture").sees("P59-WT7");
    assert!(game.shot().part(PREVIEW) != chosen);
}

#[test]
fn a_win_is_seen_before_a_name_is_asked_and_no_countdown_is_needed_for_a_best_time() {
    let mut game = Driver::start(&[]);
    solve(game.new_puzzle()).sees("No. 1 in the best ten").does_not_see("Your name?");
    game.press("Continue").sees("Your name?").does_not_see("Space");
    game.press("Keyboard").sees("Space");

    let mut game = Driver::start(&[]);
    game.press("Settings")
        .press("Puzzle countdown: Off")
        .press("Back")
        .press("Puzzle")
        .press("Play")
        .send("wait 7000");
    solve(&mut game).does_not_see("best ten").back_to_menu();
    game.best_ten().press("3x3").sees("Best time: 0:07.0");
}

#[test]
fn the_picture_can_be_changed_after_a_win() {
    let mut game = start(EASY);
    let first = game.shot().part(PREVIEW.row(0, 100));
    solve(&mut game);
    assert!(
        game.send("key PageDown").does_not_see("Solved!").shot().part(PREVIEW.row(0, 100)) != first
    );
}

#[test]
fn a_loss_offers_a_new_game() {
    let mut game = start(EASY);
    game.press("Play").send("wait 180000").press("New game");
    assert!(readout(&mut game)[0] == "3:00" && board(&mut game) != EASY.parse::<Board>().unwrap());
}

#[test]
fn the_panel_is_mostly_pink() {
    let panel = start(EASY).send("leave").shot().part(Rect::new(440, 256, 639, 461));
    assert!(2 * panel.iter().filter(|&&index| index == 13).count() > panel.len());
}

#[test]
fn each_mode_keeps_its_own_size() {
    let home = TempDir::new().unwrap();
    let puzzle = || {
        let mut game = Driver::start_in(home.path(), &[]);
        game.new_puzzle();
        game
    };
    puzzle().puzzle_mode("Speed").more("Size").press("4x4");
    assert_eq!(board(puzzle().press("Hard")).size(), Size::HARD);
    assert_eq!(board(puzzle().puzzle_mode("Speed")).size(), Size::MEDIUM);
    puzzle().puzzle_mode("Gentle").is_in_gentle("3x3");
    assert_eq!(board(&mut puzzle()).size(), Size::HARD);
}

#[test]
fn the_countdown_is_back_after_teach_me_or_the_player_is_told() {
    let mut game = start(EASY);
    game.send("key Down; wait 10000").more("Teach me").send("wait 20000").more("Teach me");
    assert_eq!(readout(&mut game)[0], "2:30");
    game.send("wait 150000").sees("Time is up");

    let mut game = start(EASY);
    game.send("key Down").more("Teach me").send("wait 200000").more("Teach me");
    game.sees("so it stays off").send("wait 200000").does_not_see("Time is up");
}

#[test]
fn the_size_that_is_in_play_does_not_reshuffle() {
    for arguments in
        [&["slide"][..], &["slide", "--size", "3"], &["slide", "--speed", "--size", "3"]]
    {
        let mut game = Driver::start(arguments);
        make_a_move(&mut game);
        let before = board(&mut game);
        assert_eq!(board(game.send("key 3").sees("already playing 3x3")), before);
        assert_eq!(board(game.more("Size").press("3x3")), before);
        assert_eq!(board(game.more("Size").press("Play")), before);
        if !arguments.contains(&"--speed") {
            assert_eq!(board(game.press("Easy")), before);
        }
        assert_eq!(board(game.does_not_see("DNF").send("key 4")).size(), Size::MEDIUM);
        assert_eq!(board(game.send("key 3")).size(), Size::EASY);
    }
}
