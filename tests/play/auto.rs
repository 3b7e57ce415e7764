//! The count after which Auto leaves a result.

use selectcolors::games::slide::Size;

use crate::driver::Driver;
use crate::modes::solve;
use crate::slide::board;

fn won() -> Driver {
    let mut game = Driver::start(&["slide", "--seed", "1"]);
    solve(&mut game);
    game
}

#[test]
fn the_count_is_shown_and_spoken_second_by_second() {
    let mut game = won();
    game.hears("Auto goes on in 10 seconds.").sees("press any key to stay");
    game.send("wait 3000").sees("in 7 seconds.").send("wait 6500").sees("in 1 second.");
}

#[test]
fn any_key_click_or_absence_stops_the_count_for_good() {
    let ways = [
        "key x",
        "key Left",
        "click 20 200",
        "click 400 200",
        "key F4; key Esc",
        "key F12",
        "key F2; wait 60000; key Esc",
    ];
    for way in ways {
        let mut game = won();
        game.send("wait 9000").send(way).send("wait 60000");
        game.sees("Solved!").sees("Auto is waiting for you.");
    }
}

#[test]
fn a_press_that_comes_just_late_does_nothing_on_the_next_board() {
    let mut game = won();
    let hint = game.send("wait 10300").button("Hint").center();
    let untouched = game.text();
    assert_eq!(game.click_at(hint).send("key F2; key Enter; leave").text(), untouched);
    assert_ne!(game.send("wait 700").click_at(hint).send("leave").text(), untouched);
}

#[test]
fn a_late_press_does_nothing_on_the_next_picture_either() {
    let mut game = Driver::start(&["slide", "--size", "5", "--seed", "1"]);
    solve(game.more("Auto")).send("wait 10000; wait 10300");
    let untouched = game.sees("Auto 3x3").text();
    assert_eq!(game.send("key F2").text(), untouched);
}

#[test]
fn each_result_has_a_count_of_its_own() {
    let mut game = won();
    game.send("key x; key Enter");
    solve(&mut game).send("wait 11000");
    assert_eq!(board(&mut game).size(), Size::HARD);
}
