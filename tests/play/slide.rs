//! Picture Slide, by every way of moving a tile.

use selectcolors::games::Dealer;
use selectcolors::games::slide::{Board, Direction, Size};
use selectcolors::pc::Rect;

use crate::command_line::fails;
use crate::driver::Driver;
use crate::modes::solve;
use crate::ways::Way;

pub const BOARD: Rect = Rect::new(10, 34, 429, 453);
/// Six moves from solved: `SOLUTION` has each tile, and the way that it goes.
pub const EASY: &str = "4 1 3 7 2 5 0 8 6";
const SOLUTION: [(u8, &str); 6] =
    [(7, "Down"), (4, "Down"), (1, "Left"), (2, "Up"), (5, "Left"), (6, "Up")];

pub fn start(board: &str) -> Driver {
    Driver::start(&["slide", "--board", board])
}

/// The board as the screen offers it.
pub fn board(game: &mut Driver) -> Board {
    let number =
        |name: &str| if name == "Gap" { Some(0) } else { name.strip_prefix("Tile ")?.parse().ok() };
    let cells: Vec<(Rect, u8)> =
        game.buttons().iter().filter_map(|(area, name)| Some((*area, number(name)?))).collect();
    let width = cells.iter().take_while(|cell| cell.0.top == cells[0].0.top).count();
    let tiles: Vec<u8> = cells.iter().map(|cell| cell.1).collect();
    Board::sized(Size::new(width, tiles.len() / width).unwrap(), &tiles).unwrap()
}

/// The clock, the moves and the score.
pub fn readout(game: &mut Driver) -> [String; 3] {
    [Rect::new(444, 261, 549, 300), Rect::new(590, 261, 635, 280), Rect::new(590, 281, 635, 300)]
        .map(|area| game.text_in(area).concat())
}

pub fn steer(game: &mut Driver, direction: Direction) {
    game.send(&format!("key {direction:?}"));
}

/// Makes a move, whatever the board.
pub fn make_a_move(game: &mut Driver) {
    let board = board(game);
    steer(
        game,
        Direction::ALL
            .into_iter()
            .find(|&direction| board.after(direction).is_some_and(|next| !next.is_solved()))
            .unwrap(),
    );
}

fn drag(game: &mut Driver, tile: u8, (dx, dy): (i32, i32)) -> &mut Driver {
    let from = game.button(&format!("Tile {tile}")).center();
    game.send(&format!(
        "move {} {}; press left; move {} {}",
        from.x,
        from.y,
        from.x + dx,
        from.y + dy
    ))
}

#[test]
fn a_board_is_solved_by_clicks_drags_keys_or_buttons() {
    let ways: [fn(&mut Driver, u8, &str); 4] = [
        |game, tile, _| _ = game.click(&format!("Tile {tile}")),
        |game, tile, way| {
            let (dx, dy) = Direction::ALL
                .into_iter()
                .find(|known| format!("{known:?}") == way)
                .unwrap()
                .step();
            drag(game, tile, (dx * 90, dy * 90)).send("release left; wait 400");
        },
        |game, _, way| _ = game.send(&format!("key {way}; wait 400")),
        |game, _, way| _ = game.click(way),
    ];
    for way in ways {
        let mut game = start(EASY);
        for (tile, direction) in SOLUTION {
            way(&mut game, tile, direction);
        }
        game.sees("Solved!").sees("1878 points").sees("6 moves in 0:02");
    }
}

#[test]
fn a_click_moves_the_whole_line_and_every_pixel_is_a_cell() {
    let mut game = start(EASY);
    game.send("click 10 34");
    assert_eq!(
        (board(&mut game).tiles(), &*readout(&mut game)[1]),
        (&[0, 1, 3, 4, 2, 5, 7, 8, 6][..], "2")
    );
    game.send("click 429 453").sees("Only tiles in line with the gap can move.");
    game.send("key Down").sees("No tile can move that way.").press("Undo");
    assert_eq!((board(&mut game), &*readout(&mut game)[1]), (EASY.parse().unwrap(), "4"));
}

#[test]
fn a_dragged_tile_keeps_to_its_line_and_snaps_to_the_nearest_cell() {
    let mut game = start(EASY);
    let place_of_8 =
        |game: &mut Driver| game.labels().into_iter().find(|(_, text)| text == "8").unwrap().0;
    let home = place_of_8(game.more("Numbers"));
    assert_eq!(place_of_8(drag(&mut game, 8, (-69, -50))), home.shifted(-69, 0));
    assert_eq!(place_of_8(game.send("move -500 900")), home.shifted(-140, 0));
    assert_eq!(place_of_8(game.send("move 400 380")), home);
    let gliding = place_of_8(game.send("move 151 380; release left; wait 40"));
    assert!(home.x - 69 < gliding.x && gliding.x < home.x);
    assert_eq!((place_of_8(game.send("wait 100")), &*readout(&mut game)[1]), (home, "0"));
    assert_eq!(
        place_of_8(drag(&mut game, 8, (-71, 0)).send("release left; wait 200")),
        home.shifted(-140, 0)
    );
}

#[test]
fn a_drag_that_is_cut_short_snaps_and_leaves_nothing_stuck() {
    for interruption in ["focus off; focus on", "leave", "key F1; key Esc"] {
        let mut game = start(EASY);
        drag(&mut game, 8, (-100, 0))
            .send(interruption)
            .send("wait 500; move 300 380; release left; wait 500");
        assert_eq!(board(&mut game).tiles(), [4, 1, 3, 7, 2, 5, 8, 0, 6], "{interruption}");
    }
}

#[test]
fn the_countdown_starts_with_play_or_the_first_move() {
    for (size, full, later) in
        [("3", "3:00", "2:55"), ("4", "8:00", "7:55"), ("5", "15:00", "14:55")]
    {
        for begin in [make_a_move, |game: &mut Driver| _ = game.press("Play")] {
            let mut game = Driver::start(&["slide", "--size", size]);
            assert_eq!(readout(game.send("wait 60000"))[0], full);
            begin(&mut game);
            assert_eq!(readout(game.send("wait 5000").sees("Pause"))[0], later);
        }
    }
}

#[test]
fn a_pause_a_dialog_or_lost_focus_stops_the_clock_and_hides_the_board() {
    let ways: [(&str, Way, Way); 4] = [
        ("a pause", |game| game.press("Pause"), |game| game.press("Resume")),
        ("Save", |game| game.press("Save"), |game| game.press("Cancel")),
        ("a new picture", |game| game.press("Next picture"), |game| game.press("Cancel")),
        ("lost focus", |game| game.send("focus off"), |game| game.send("focus on")),
    ];
    let is_hidden = |game: &mut Driver| {
        game.shot().part(BOARD).iter().all(|index| [0, 7, 8, 13, 15].contains(index))
    };
    for (name, away, back) in ways {
        let mut game = start(EASY);
        assert!(!is_hidden(game.send("key Down; wait 1000")));
        assert!(is_hidden(away(&mut game).send("leave; wait 60000")), "{name}");
        assert_eq!(readout(back(&mut game).send("wait 1000"))[..2], ["2:58", "1"], "{name}");
    }
}

#[test]
fn time_runs_out_and_the_player_retries_or_finishes_unscored() {
    let lost = || {
        let mut game = start("1 2 3 4 5 6 0 7 8");
        game.send("key Left; wait 179999")
            .does_not_see("Time is up")
            .send("wait 1")
            .sees("Time is up");
        game
    };
    let mut game = lost();
    assert_eq!(
        (readout(game.press("Retry")), board(&mut game).gap()),
        (["3:00", "0", "1900"].map(String::from), 6)
    );
    lost().press("Finish").send("wait 900000; key Left").sees("Solved!").sees("No points");
}

#[test]
fn the_last_tile_landing_as_the_clock_runs_out_is_a_win() {
    start("1 2 3 4 5 6 0 7 8")
        .send("key Left; wait 179950; key Left; wait 5000")
        .sees("1001 points");
    let mut game = start("1 2 3 4 5 6 0 7 8");
    drag(game.send("key Left; wait 179950"), 8, (-100, 0)).send("wait 5000").sees("Solved!");
}

#[test]
fn the_final_time_stands_and_the_missing_tile_fades_in() {
    let mut game = start("1 2 3 4 5 6 0 7 8");
    let corner = Rect::new(226, 256, 309, 339);
    let is_blank = |index: &&u8| **index == 0;
    game.send("leave; key Left; wait 7000; key Left; wait 200");
    let blank = |game: &mut Driver| game.shot().part(corner).iter().filter(is_blank).count();
    let fading = blank(&mut game);
    game.send("focus off; wait 60000; focus on").sees("2 moves in 0:07");
    assert!(fading > blank(&mut game) + 2000);
}

#[test]
fn a_win_is_a_postcard_with_gold_stars_and_four_buttons() {
    for mode in [&["slide", "--board", EASY][..], &["slide", "--seed", "1"]] {
        let mut game = Driver::start(mode);
        solve(&mut game).send("wait 3000").sees("Solved!").does_not_see("Code");
        let mut buttons = game.buttons();
        buttons.retain(|(area, _)| area.top > 25 && area.bottom < 462);
        assert_eq!(buttons.len(), 4, "{buttons:?}");
        let shot = game.shot();
        let is_gold = |&point: &_| {
            let [red, green, blue] = shot.color_at(point);
            red > 0xF0 && green > 0xD0 && blue < 0x60
        };
        assert!(Rect::new(322, 60, 581, 300).points().filter(is_gold).count() > 1500);
    }
}

#[test]
fn help_shows_its_price_until_the_price_is_paid() {
    let mut game = start(EASY);
    game.sees("-2 stars").press("More").sees("-2 stars No stars or points").press("Close");
    game.press("Hint").does_not_see("-2 stars");
    game.press("More").does_not_see("-2 stars").sees("No stars or points");
    let mut game = Driver::start(&["slide"]);
    game.press("Gentle").does_not_see("star").press("More").sees("Show me").does_not_see("star");
}

#[test]
fn only_the_original_screen_has_the_code_in_its_title() {
    let mut game = Driver::start(&["slide"]);
    game.sees("Code ").press("Gentle").does_not_see("Code ");
    let mut daily = Driver::start(&[]);
    daily.daily_puzzle();
    for mut game in [daily, Driver::start(&["slide", "--speed"])] {
        let dealt = board(game.does_not_see("Code "));
        let code = game.send("key Ctrl+C").clipboard();
        assert_eq!(board(Driver::start(&[]).paste(&code)), dealt);
    }
}

#[test]
fn reset_returns_to_the_same_shuffle_with_a_full_clock() {
    let mut game = start(EASY);
    game.send("key Down; key Down; wait 9000").press("Reset");
    assert_eq!(
        (board(&mut game), readout(&mut game)),
        (EASY.parse().unwrap(), ["3:00", "0", "1900"].map(String::from))
    );
    assert_eq!(
        readout(game.send("key Down").press("Undo").send("key Ctrl+z").sees("nothing to undo"))[0],
        "3:00"
    );
}

#[test]
fn changing_picture_asks_whether_to_save() {
    let answered = |answer: &str| {
        let mut game = start(EASY);
        let first_picture = game.shot().part(Rect::new(450, 34, 629, 213));
        game.send("key Down").press("Next picture").sees("Save this game first?").press(answer);
        if answer == "Save" {
            game.type_keys("Mine").press("OK");
        }
        let has_changed = game.shot().part(Rect::new(450, 34, 629, 213)) != first_picture;
        (has_changed, readout(&mut game)[1].clone(), game.more("My games").text().contains("Mine"))
    };
    assert_eq!(answered("Save"), (true, "0".into(), true));
    assert_eq!(answered("Don't save"), (true, "0".into(), false));
    assert_eq!(answered("Cancel"), (false, "1".into(), false));
}

#[test]
fn a_double_click_on_a_dialog_moves_no_tile() {
    let mut game = start("1 2 3 4 5 6 7 0 8");
    let cancel = game
        .send("key Down; key Right")
        .press("Next picture")
        .button("Cancel")
        .top_left()
        .shifted(4, 4);
    assert!(BOARD.contains(cancel));
    game.click_at(cancel).send("wait 120").click_at(cancel);
    assert_eq!(readout(&mut game)[1], "2");
    game.send("wait 400").click_at(cancel);
    assert_eq!(readout(&mut game)[1], "4");
}

#[test]
fn a_seed_gives_the_same_shuffles_in_every_release() {
    let mut dealer = Dealer::new(1);
    let shuffles =
        Size::ORIGINAL.map(|size| Board::shuffled(size, &mut dealer.next_dice()).to_string());
    assert_eq!(
        shuffles,
        [
            "4 8 2 / 1 3 7 / 0 5 6",
            "14 7 13 1 / 8 12 3 4 / 11 6 2 10 / 0 9 15 5",
            "3 19 14 7 18 / 23 20 12 6 21 / 0 1 17 10 24 / 16 15 11 9 13 / 5 22 4 8 2"
        ]
    );
    assert_eq!(board(&mut Driver::start(&["slide", "--seed", "1"])).to_string(), shuffles[0]);
}

#[test]
fn a_wrong_board_or_size_is_explained() {
    fails(&["slide", "--size", "11x3"], "", 2, &["--size", "2 to 10"]);
    fails(&["slide", "--board", "1 2 3"], "", 2, &["--board", "expected 9, 16 or 25"]);
    fails(&["slide", "--board", "2 1 3 4 5 6 7 8 0"], "", 2, &["unsolvable"]);
    fails(&["slide", "--board", "1 1 3 4 5 6 7 8 0"], "", 2, &["tile 1 appears twice"]);
    fails(&["slide", "--script", "-", "--board", EASY, "--size", "4"], "", 2, &["3x3", "4x4"]);
}

#[test]
fn a_quick_click_may_drift_and_a_flick_carries_a_tile_on() {
    let gestures = [
        ("move 215 383", "1"),
        ("wait 90; move 230 372", "1"),
        ("wait 90; move 231 380", "0"),
        ("wait 900; move 212 380", "0"),
        ("wait 45; move 175 380", "1"),
        ("wait 900; move 215 380; wait 20; move 195 380; wait 25; move 170 380", "1"),
        ("move 175 380", "0"),
        ("wait 45; move 175 380; wait 300", "0"),
        ("wait 45; move 265 380", "0"),
        ("wait 100; move 205 380; wait 100; move 190 380; wait 100; move 175 380", "0"),
    ];
    for (gesture, moves) in gestures {
        let mut game = start("1 2 3 4 5 6 0 7 8");
        game.send("move 220 380; press left").send(gesture).send("release left");
        assert_eq!(readout(&mut game)[1], moves, "{gesture}");
    }
}
