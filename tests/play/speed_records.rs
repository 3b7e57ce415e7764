//! Speed's page in Records: the list of solves, the stages, striking out and the CSV file.

use std::fs;
use std::path::{Path, PathBuf};

use selectcolors::games::solves::{Solve, Time};
use selectcolors::pc::clock::Date;
use selectcolors::session::history::{Entry, EntryKind, TimedSolve};
use selectcolors::session::{GameId, Table};
use tempfile::TempDir;

use crate::data::last_export;
use crate::driver::Driver;
use crate::speed::speed_solve;

fn records(home: &TempDir) -> Driver {
    let mut game = Driver::start_in(home.path(), &[]);
    game.press("Records").press("Speed");
    game
}

/// A history of solves, each with its size, its hundredths (0 if it was abandoned) and its stages.
fn home_with<'a>(solves: impl IntoIterator<Item = (&'a str, u32, Vec<u32>)>) -> TempDir {
    let line = |(id, (size, time, stages)): (u64, (&str, u32, Vec<u32>))| {
        let time = if time == 0 { Time::Abandoned } else { Time::Hundredths(time) };
        let solve = Solve { id, time, moves: 40, is_fresh: true };
        let kind = EntryKind::Solve(TimedSolve::new(Table::new(size), solve).with_stages(stages));
        let date = Date::constant(2020, 1, 2);
        Entry { time: id, date, game: GameId(id), round: 0, kind }.to_line() + "\n"
    };
    let home = TempDir::new().unwrap();
    // The first run makes a data folder of the present format.
    speed_solve(&mut Driver::start_in(home.path(), &["slide", "--speed", "--size", "3"]), 1);
    let lines: String = (1..).zip(solves).map(line).collect();
    fs::write(home.path().join("data/history.txt"), lines).unwrap();
    home
}

#[test]
fn stages_are_timed_and_their_averages_leave_out_solves_without_stage_times() {
    let home = home_with([("3x3", 9000, vec![]), ("3x3", 800, vec![300, 500]), ("3x3", 0, vec![])]);
    Driver::start_in(home.path(), &["slide", "--speed", "--board", "4 1 3 7 2 5 0 8 6"])
        .send("key Down; key Down; key Left; wait 1000; key Up; wait 3000; key Left; key Up")
        .sees("Solved!");
    let mut game = records(&home);
    game.sees("Row 1 2.00 1.00").sees("Rest 4.00 3.00");
    game.press("Solve 1, 1:30.00").sees("Row 1 2.00 -");
    game.press("Solve 2, 8.00").press("Strike out").sees("Row 1 1.00 3.00");
}

#[test]
fn a_solve_is_struck_out_and_restored_from_the_list() {
    let home = TempDir::new().unwrap();
    let session = || Driver::start_in(home.path(), &["slide", "--speed", "--size", "3"]);
    let mut game = session();
    for time in [900, 100, 700] {
        speed_solve(&mut game, time);
    }
    drop(game);
    let mut game = records(&home);
    game.press("Past games").sees("0:01").press("Speed");
    game.press("Solve 2, 1.00").press("Strike out").sees("1.00 Struck").sees("2 solves");
    game.press("Past games").sees("0:09").does_not_see("0:01");
    drop(game);
    session().sees("Single 7.00 7.00");

    let mut game = records(&home);
    game.press("Solve 2, 1.00, struck out").press("Restore").sees("3 solves");
    game.press("Past games").sees("0:01");
    drop(game);
    session().sees("Single 7.00 1.00");
}

#[test]
fn the_later_of_a_strike_and_a_restore_wins_in_any_order_of_import() {
    let [first, second] = [(); 2].map(|()| home_with([("3x3", 500, vec![])]));
    let toggle_and_export = |home: &TempDir, day| -> PathBuf {
        let mut game = Driver::start_in(home.path(), &[]);
        game.on_day(day).press("Records").press("Speed").send("key Delete; key Esc");
        game.press("Settings").press("Export data").sees("Saved");
        last_export(home.path())
    };
    let struck = toggle_and_export(&first, 1);
    let struck_elsewhere = toggle_and_export(&second, 2);
    let restored = toggle_and_export(&first, 3);
    let restored_elsewhere = toggle_and_export(&second, 4);
    let struck_again = toggle_and_export(&first, 5);
    let cases: [([&Path; 2], &str); 3] = [
        ([&struck, &restored], "Strike out"),
        ([&struck_elsewhere, &restored], "Strike out"),
        ([&restored_elsewhere, &struck_again], "Restore"),
    ];
    for ([one, other], offer) in cases {
        for exports in [[one, other], [other, one]] {
            let home = TempDir::new().unwrap();
            let mut game = Driver::start_in(home.path(), &[]);
            game.on_day(6);
            for export in exports {
                game.drop_file(export).press("OK");
            }
            assert!(game.press("Records").press("Speed").has_button(offer), "{exports:?}");
        }
    }
}

#[test]
fn every_one_of_ten_thousand_solves_is_listed_and_every_size_can_be_reached() {
    let others = ["2x2", "4x4", "5x5", "6x6", "10x10"].map(|size| (size, 4321, vec![]));
    let home = home_with((1..=10_000).map(|time| ("3x3", time, vec![])).chain(others));
    let mut game = records(&home);
    game.sees("10000 1:40.00 1:39.98").sees("average of 100");
    game.send("key End").sees("1 0.01 - 40").send("key Delete").sees("1 0.01 Struck");
    game.press("Other sizes").press("10x10").sees("43.21").sees("Row 8").sees("Rest");
    game.send("key s").does_not_see("Row 1");
}

#[test]
fn the_csv_file_has_a_line_for_every_solve_and_nothing_but_figures() {
    let home = home_with([
        ("4x4", 4321, vec![1000, 1200, 2121]),
        ("3x3", 950, vec![]),
        ("=1+1", 100, vec![]),
        ("3x3", 0, vec![]),
        ("3x3", 800, vec![300, 500]),
    ]);
    records(&home).press("Strike out").press("Export CSV").sees("Saved speed-times-");
    let lines = [
        "size,solve,date,result,struck_out,time_ms,moves,row_1_ms,row_2_ms,last_two_rows_ms",
        "3x3,1,2020-01-02,solved,no,9500,40,,,",
        "3x3,2,2020-01-02,DNF,no,,,,,",
        "3x3,3,2020-01-02,solved,yes,8000,40,3000,,5000",
        "4x4,1,2020-01-02,solved,no,43210,40,10000,12000,21210",
    ];
    assert_eq!(fs::read_to_string(last_export(home.path())).unwrap(), lines.join("\r\n") + "\r\n");
}
