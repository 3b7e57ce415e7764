//! From a family photograph to a puzzle: finding it, its first screen, and its place in the grid.

use std::collections::VecDeque;
use std::fs;
use std::path::Path;

use selectcolors::app::{Event, FileQuery, Request, Route};
use selectcolors::host::native::{files, worker};
use selectcolors::host::script::Player;
use selectcolors::store::Memory;
use tempfile::TempDir;

use crate::data::last_export;
use crate::driver::Driver;
use crate::modes::solve;
use crate::pictures::{GREEN, RED, blocks, preview_color};
use crate::sent_puzzles::through_a_chat;
use crate::slide::{EASY, board, make_a_move};

const TITLE: &str = "Make your puzzle";

#[test]
fn a_new_photograph_gets_a_name_a_crop_and_a_size_on_one_screen() {
    for start in [&[][..], &["slide"]] {
        let home = TempDir::new().unwrap();
        let file = blocks(&home.path().join("IMG_4821.png"), &[RED, GREEN, GREEN]);
        let mut game = Driver::start_in(home.path(), start);
        game.drop_file(&file).sees(TITLE).sees("Photo 1");
        assert!(!game.text().contains("4821"));
        game.send("move 220 200; press left; move 0 200; release left");
        game.press("4x4").press("Rename").type_keys("Mai").press("OK").send("key Enter");
        assert_eq!(board(&mut game).size().to_string(), "4x4");
        assert_eq!(preview_color(&mut game), RED);
        drop(game);
        let mut game = Driver::start_in(home.path(), &["slide", "--seed", "1"]);
        assert_eq!(preview_color(game.press("Pictures...").sees("Mai").press("Play")), RED);
    }
}

#[test]
fn enter_plays_at_once_at_the_size_that_was_being_played() {
    let home = TempDir::new().unwrap();
    let mut game = Driver::start(&["slide", "--size", "6x4"]);
    for (number, color) in [(1, RED), (2, GREEN)] {
        game.drop_file(&blocks(&home.path().join("image.jpg"), &[color]));
        assert!(game.sees(&format!("Photo {number}")).has_button("6x4"));
        assert_eq!(preview_color(game.send("key Enter")), color);
        assert_eq!(board(&mut game).size().to_string(), "6x4");
    }
}

#[test]
fn for_a_child_starts_gentle_on_the_photograph() {
    let home = TempDir::new().unwrap();
    let file = blocks(&home.path().join("Grandma.png"), &[RED]);
    for start in [&[][..], &["slide", "--size", "5"]] {
        let mut game = Driver::start(start);
        game.drop_file(&file).press("For a child").sees("Gentle");
        assert_eq!(board(&mut game).size().to_string(), "3x3");
        assert_eq!(preview_color(&mut game), RED);
    }
}

#[test]
fn backing_out_leaves_the_game_as_it_was_and_the_photograph_in_the_grid() {
    let home = TempDir::new().unwrap();
    let mut game = Driver::start(&["slide", "--board", EASY]);
    make_a_move(&mut game);
    let before = board(&mut game);
    game.drop_file(&blocks(&home.path().join("Grandma.png"), &[RED])).send("key Esc");
    assert_eq!(board(&mut game), before);
    assert_ne!(preview_color(&mut game), RED);
    game.press("Pictures...").sees("Grandma");
}

/// Adds a photograph of each of these names, all of different colors.
fn add_photographs(home: &Path, names: &[&str]) {
    for (shade, name) in (1..).zip(names) {
        let file = blocks(&home.join(name), &[[20 * shade, 0, 0]]);
        Driver::start_in(home, &[]).drop_file(&file).press("Play");
    }
}

#[test]
fn the_grid_opens_at_the_current_picture_and_shows_stars_that_are_still_to_be_won() {
    let home = TempDir::new().unwrap();
    add_photographs(home.path(), &["Ann", "Ben", "Cam", "Dan", "Eve", "Fay"]);
    let mut game = Driver::start_in(home.path(), &["slide", "--board", EASY]);
    game.press("Pictures...").sees("Fay").does_not_see("The squad");
    let gold_stars = |game: &mut Driver| {
        let cell = game.button("Fay");
        let stars = game.send("leave").shot().part(cell.row(cell.height() - 36, 36));
        assert!(stars.iter().any(|&color| color != stars[0]), "no stars are drawn");
        stars.contains(&14)
    };
    assert!(!gold_stars(&mut game));
    game.press("Remove").sees("Remove this picture?").sees("Fay").send("key Esc").press("Back");
    assert!(gold_stars(solve(&mut game).more("Pictures...")));
}

#[test]
fn a_built_in_picture_that_a_friend_sent_gets_the_stars_and_no_twin() {
    for (size, is_compressed) in [("3", false), ("3", true), ("4x2", true)] {
        let [sender, friend] = [(); 2].map(|()| TempDir::new().unwrap());
        let mut game = Driver::start_in(sender.path(), &["slide", "--size", size, "--seed", "3"]);
        solve(game.press("Next picture")).press("Send puzzle").sees("Attach it");
        let mut file = last_export(sender.path());
        if is_compressed {
            file = through_a_chat(&file, sender.path());
        }
        let mut game = Driver::start_in(friend.path(), &[]);
        solve(game.drop_file(&file).sees("Solve it to see")).sees("Hoi An lanterns");
        game.more("Pictures...").hears("of 3 stars").sees("Add a photo");
        assert!(!friend.path().join("data/library").exists(), "{size}");
    }
}

#[test]
fn in_a_folder_of_5000_files_only_those_in_view_are_read() {
    let home = TempDir::new().unwrap();
    let folder = home.path().join("DCIM");
    fs::create_dir(&folder).unwrap();
    for number in 0..5000 {
        fs::write(folder.join(format!("IMG_{number}.JPG")), "").unwrap();
    }
    let mut player = Player::start(Memory::default(), Route::Menu, 1, |launch| {
        launch.state.last_folder = Some(files::offer(folder).location);
    });
    player.send(Event::Pasted("#game=slide".to_owned()));
    player.send(Event::Key("i".parse().unwrap()));
    let page = |first: usize| (first..first + 12).map(|number| format!("IMG_{number}.JPG"));
    assert_eq!(files_read_after(&mut player, "o"), Vec::from_iter(page(0)));
    assert!(files_read_after(&mut player, "Right").is_empty());
    assert_eq!(files_read_after(&mut player, "End"), Vec::from_iter(page(4988)));
}

/// The names of the pictures that the browser reads after this key. No picture may be read before
/// its name is on the screen.
fn files_read_after(player: &mut Player, key: &str) -> Vec<String> {
    let mut worker = worker(None);
    let mut requests = VecDeque::from(player.app.handle(Event::Key(key.parse().unwrap())));
    let mut names = Vec::new();
    while let Some(request) = requests.pop_front() {
        let answer = match request {
            Request::Files(ticket, query) => {
                if let FileQuery::Picture(location) = &query {
                    let name = files::offer(location.0.clone().into()).name;
                    assert!(player.app.buttons().iter().any(|button| button.1 == name), "{name}");
                    names.push(name);
                }
                Event::Fetched(ticket, files::answer(query))
            }
            Request::Work(ticket, job) => {
                Event::Worked(ticket, Some(worker.answer(job, &|| false)))
            }
            _ => continue,
        };
        requests.extend(player.app.handle(answer));
    }
    names
}
