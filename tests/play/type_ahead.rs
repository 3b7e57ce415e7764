//! Keys that are typed before the store has answered. A script never gets ahead of the store, so
//! these tests hold the app itself.

use std::time::Duration;

use selectcolors::app::{Event, Request, Route};
use selectcolors::host::native::disk::Disk;
use selectcolors::host::native::files;
use selectcolors::host::script::Player;
use selectcolors::pc::clock::Date;
use selectcolors::pc::mouse::Button;
use tempfile::TempDir;

use crate::data::home_with;
use crate::pictures::{RED, blocks};

const DAILY_RIDDLE: &str = "#game=riddle&daily";
const SOLUTION: &str = "5 3 6 6 Enter";

/// A game at the menu, whose host answers only when it is told to.
struct SlowGame {
    player: Player,
    held: Vec<Request>,
    home: TempDir,
}

impl SlowGame {
    fn new() -> Self {
        let home = home_with("format-2");
        let mut player = Player::start(Disk::at(home.path().join("data")), Route::Menu, 1, |_| {});
        player.send(Event::Date(Date::constant(2026, 12, 27)));
        Self { player, held: Vec::new(), home }
    }

    fn send(&mut self, event: Event) -> &mut Self {
        self.held.extend(self.player.app.handle(event));
        self
    }

    fn paste(&mut self, link: &str) -> &mut Self {
        self.send(Event::Pasted(link.to_owned()))
    }

    fn keys(&mut self, names: &str) -> &mut Self {
        names.split(' ').fold(self, |game, name| game.send(Event::Key(name.parse().unwrap())))
    }

    fn click(&mut self, name: &str) -> &mut Self {
        let buttons = self.player.app.buttons();
        let button = buttons.iter().find(|button| button.1.ends_with(name));
        let (area, _) = button.unwrap_or_else(|| panic!("no {name:?} in {buttons:?}"));
        self.send(Event::PointerMoved(area.center()))
            .send(Event::Button { button: Button::Left, is_down: true })
            .send(Event::Button { button: Button::Left, is_down: false })
    }

    fn answer(&mut self) -> &mut Self {
        self.player.serve(std::mem::take(&mut self.held));
        self
    }

    fn text(&mut self) -> String {
        self.player.app.passages().join(" ")
    }

    #[track_caller]
    fn sees(&mut self, words: &str) -> &mut Self {
        let text = self.text();
        assert!(text.contains(words), "{words:?} is not in: {text}");
        self
    }
}

#[test]
fn a_riddle_is_solved_by_keys_that_came_before_it() {
    let mut game = SlowGame::new();
    game.paste(DAILY_RIDDLE).keys(SOLUTION).sees("Loading");
    game.answer().sees("Right the first time");
}

#[test]
fn keys_do_the_same_however_slow_the_store_is() {
    let ways = [
        ("s Down Delete", "Delete this save?"),
        ("r Left Left Left Left Down Enter", "Review"),
        ("h Up Ctrl+c", "Copied"),
        ("2 i End Delete", "Remove this picture?"),
    ];
    for (keys, words) in ways {
        let mut quick = SlowGame::new();
        for key in keys.split(' ') {
            quick.keys(key).answer();
        }
        assert_eq!(SlowGame::new().keys(keys).answer().text(), quick.sees(words).text(), "{keys}");
    }
}

#[test]
fn cancelling_does_not_wait_and_discards_what_was_typed_ahead() {
    let mut game = SlowGame::new();
    game.paste(DAILY_RIDDLE).keys("r Esc").sees("Choose a game").answer().sees("Choose a game");
    game.paste(DAILY_RIDDLE).keys("r").click("Cancel").answer().sees("Choose a game");
}

#[test]
fn keys_typed_ahead_do_not_close_a_message_unseen() {
    let mut game = SlowGame::new();
    let missing = files::offer(game.home.path().join("missing.png"));
    game.send(Event::Dropped(missing)).keys("Enter").answer().sees("missing.png");
}

#[test]
fn keys_wait_for_a_picture_until_its_dialog_shows() {
    let after = |milliseconds| {
        let mut game = SlowGame::new();
        let picture = files::offer(blocks(&game.home.path().join("red.png"), &[RED]));
        game.send(Event::Dropped(picture)).keys("F2");
        game.send(Event::Time(Duration::from_millis(milliseconds))).answer().text()
    };
    assert!(after(100).contains("Name this picture"));
    assert!(after(200).contains("Drag the square"));
}
