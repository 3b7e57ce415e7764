//! Speed sessions: times, averages, striking out, and the review.

use selectcolors::games::slide::coach::method;
use selectcolors::pc::ega::{LIGHT_GREEN, LIGHT_RED, WHITE};
use selectcolors::pc::{PaletteIndex, Point, Rect};
use tempfile::TempDir;

use crate::data::last_export;
use crate::driver::Driver;
use crate::modes::solve;
use crate::slide::{board, make_a_move, steer};

/// Takes so many hundredths from the first move to the last.
fn solve_in(game: &mut Driver, hundredths: u32) -> &mut Driver {
    let moves = method::solve(board(game.send("wait 5000")));
    steer(game, moves[0]);
    game.send(&format!("wait {}", 10 * hundredths));
    for direction in &moves[1..] {
        game.type_keys(["w", "s", "a", "d"][*direction as usize]);
    }
    game
}

/// Solves the board in so many hundredths, and asks for the next shuffle.
pub fn speed_solve(game: &mut Driver, hundredths: u32) {
    solve_in(game, hundredths).press("Next shuffle");
}

#[test]
fn a_speed_session_keeps_its_times_and_averages_and_counts_what_is_abandoned() {
    let home = TempDir::new().unwrap();
    let session = || Driver::start_in(home.path(), &["slide", "--speed", "--size", "3"]);
    let mut game = session();
    for time in [1234, 500, 900] {
        speed_solve(&mut game, time);
    }
    make_a_move(game.press("Next shuffle"));
    game.sees("12.34").kill();
    let mut game = session();
    speed_solve(game.sees("DNF"), 7000);
    assert_eq!(
        game.text_in(Rect::new(440, 107, 639, 138)),
        ["Single", "1:10.00", "5.00", "Avg 5", "30.45", "30.45"]
    );
    game.more("Size").press("4x4").sees("No times yet");
}

#[test]
fn pointing_alone_moves_tiles_once_it_is_switched_on() {
    let mut game = Driver::start(&["slide", "--speed", "--board", "1 2 3 4 5 6 0 7 8"]);
    game.send("move 220 380").sees("0 moves").more("Move on hover");
    game.send("move 80 380; move 220 380; wait 1500; move 360 380")
        .sees("1.50")
        .sees("2 moves, 1.3/s");
}

fn average(game: &mut Driver, name: &str) -> Vec<String> {
    let top = game.labels().into_iter().find(|(_, text)| text == name).unwrap().0.y;
    game.text_in(Rect::new(500, top, 639, top))
}

#[test]
fn a_solve_that_is_struck_out_counts_for_nothing_on_any_device() {
    let [home, other] = [(); 2].map(|()| TempDir::new().unwrap());
    let session =
        |home: &TempDir| Driver::start_in(home.path(), &["slide", "--speed", "--size", "3"]);
    let send_over = || {
        Driver::start_in(home.path(), &[]).press("Settings").press("Export data").sees("Saved");
        let export = last_export(home.path());
        Driver::start_in(other.path(), &[]).drop_file(&export).sees("Added");
    };
    let mut game = session(&home);
    for time in [900, 100, 700] {
        speed_solve(&mut game, time);
    }
    drop(game);
    send_over();
    assert_eq!(average(&mut session(&other), "Single"), ["7.00", "1.00"]);

    let mut game = session(&home);
    make_a_move(&mut game);
    game.more("Strike out").press("This solve").sees("0 moves").does_not_see("DNF");
    game.more("Strike out").press("1.00").does_not_see("1.00");
    assert_eq!(average(&mut game, "Single"), ["7.00", "7.00"]);
    drop(game);
    send_over();
    assert_eq!(average(session(&other).does_not_see("DNF"), "Single"), ["7.00", "7.00"]);
    Driver::start_in(other.path(), &[])
        .press("Records")
        .press("Speed")
        .sees("3x3")
        .sees("1.00 Struck")
        .sees("2 solves");
}

#[test]
fn an_average_of_fifty_drops_three_at_either_end() {
    let mut game = Driver::start(&["slide", "--speed", "--size", "3"]);
    for time in [[10; 3].as_slice(), &[200; 43], &[9000; 3]].concat() {
        speed_solve(&mut game, time);
    }
    assert_eq!(average(&mut game, "Avg 50"), ["-", "-"]);
    speed_solve(&mut game, 640);
    assert_eq!(average(&mut game, "Avg 50"), ["2.10", "2.10"]);
}

#[test]
fn the_same_shuffle_again_sets_no_record_and_the_review_times_each_stage() {
    let mut game = Driver::start(&["slide", "--speed"]);
    let dealt = board(&mut game);
    let moves = method::solve(dealt);
    for &direction in &moves {
        steer(game.send("wait 100"), direction);
    }
    let times = average(&mut game, "Single");
    let mut cells = game.press("Review").text_in(Rect::new(512, 40, 560, 230));
    cells.retain(|cell| cell.contains('.'));
    let tenths: f32 = cells.iter().map(|seconds| 10.0 * seconds.parse::<f32>().unwrap()).sum();
    assert_eq!(tenths.round() as usize, moves.len() - 1, "{cells:?}");

    assert_eq!(board(game.press("Back").more("Same shuffle").sees("time is not kept")), dealt);
    assert_eq!(average(solve(&mut game).sees("0.00"), "Single"), times);
}

#[test]
fn tiles_can_be_colored_by_the_rows_that_teach_me_teaches() {
    let mut game = Driver::start(&["slide", "--speed"]);
    let are_alike = |game: &mut Driver, tiles: [u8; 2]| {
        let shot = game.send("leave").shot();
        let [first, second] =
            tiles.map(|tile| shot.at(game.button(&format!("Tile {tile}")).inset(8).top_left()));
        first == second
    };
    assert!(are_alike(&mut game, [5, 9]) && !are_alike(&mut game, [5, 6]));
    game.more("Colors by rows");
    assert!(
        are_alike(&mut game, [5, 8])
            && are_alike(&mut game, [9, 13])
            && !are_alike(&mut game, [5, 9])
    );
}

#[test]
fn no_dialog_that_is_cancelled_ends_a_solve() {
    let mut game = Driver::start(&["slide", "--speed", "--board", "1 2 3 4 5 6 0 7 8"]);
    game.send("key Left").more("Strike out").sees("This solve").press("Cancel").sees("1 move");
    for command in ["Strike out", "Size", "Modes"] {
        game.more(command).send("key Esc").sees("1 move");
    }
    for key in ["Delete", "F1", "F10"] {
        game.send(&format!("key {key}; key Esc")).sees("1 move");
    }
    game.send("key Left").sees("Solved!").does_not_see("DNF");
    make_a_move(game.press("Next shuffle"));
    game.press("Next shuffle").sees("DNF");
}

#[test]
fn a_solve_goes_on_while_an_earlier_one_is_struck_out() {
    let mut game = Driver::start(&["slide", "--speed", "--size", "3"]);
    speed_solve(&mut game, 123);
    let moves = method::solve(board(&mut game));
    steer(&mut game, moves[0]);
    game.more("Strike out").press("1.23").sees("1 move").does_not_see("DNF").send("wait 2000");
    for &direction in &moves[1..] {
        steer(&mut game, direction);
    }
    assert_eq!(average(&mut game, "Single"), ["2.00", "2.00"]);
}

#[test]
fn praise_names_what_is_a_best() {
    let mut game = Driver::start(&["slide", "--speed", "--size", "3"]);
    let times_and_verdicts = [
        (500, "Your best time yet!"),
        (400, "Your best time yet!"),
        (400, "Solved!"),
        (600, "Solved!"),
        (900, "Your best average of 5 yet!"),
        (300, "Your best time and best average of 5!"),
        (950, "Solved!"),
    ];
    for (time, verdict) in times_and_verdicts {
        solve_in(&mut game, time).sees(verdict).press("Next shuffle");
    }
    solve_in(&mut game, 100).sees("Your best time");
    solve(game.more("Same shuffle")).sees("Solved!");
}

#[test]
fn the_timeline_gives_each_stage_its_share_of_the_time_in_the_tiles_colors() {
    let mut game = Driver::start(&["slide", "--speed", "--board", "4 1 3 7 2 5 0 8 6"]);
    // The top row is done after one second, and the rest after three more.
    game.send("key Down; key Down; key Left; wait 1000; key Up; wait 3000; key Left; key Up");
    let bar = Rect::new(20, 345, 291, 345);
    let row = game.press("Review").sees("0.00/4.00").shot().part(bar);
    let width_of = |color: PaletteIndex| row.iter().filter(|&&index| index == color.bits()).count();
    let widths = [LIGHT_RED, LIGHT_GREEN].map(width_of);
    assert!(widths[0].abs_diff(68) < 6 && widths[1].abs_diff(204) < 6, "{widths:?}");

    game.send("key Right; key Right; key Right; key Right").sees("1.00/4.00");
    assert_eq!(game.shot().at(Point::new(88, 334)), WHITE.bits(), "the mark is a quarter along");
}

#[test]
fn records_invite_a_new_player_to_a_first_solve() {
    let mut game = Driver::start(&[]);
    game.press("Records").press("Speed").press("Race the stopwatch").sees("starts the stopwatch");
}
