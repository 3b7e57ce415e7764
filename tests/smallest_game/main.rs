//! A game that the program has never heard of gets all that the program's own games get.

mod sticks;

use std::fs;
use std::path::{Path, PathBuf};

use selectcolors::app::{App, Event, GameList, Launch, Route};
use selectcolors::host::native::disk::Disk;
use selectcolors::host::native::{files, worker};
use selectcolors::host::script::{Command, Player};
use selectcolors::pc::clock::Date;
use selectcolors::session::start::Start;
use selectcolors::session::{PlayerData, Table, history};
use selectcolors::store::{Storage, WriteQueue};
use tempfile::TempDir;

use sticks::{NAME, Sticks};

const GAMES: GameList = GameList(&[&Sticks]);

/// A data folder, on which the program can be run again and again.
struct Device {
    folder: TempDir,
    /// Each run needs a seed of its own, or its games would get the ids of earlier ones.
    seed: u64,
}

impl Device {
    fn new(seed: u64) -> Self {
        Self { folder: TempDir::new().unwrap(), seed }
    }

    fn queue(&self) -> WriteQueue<Box<dyn Storage>> {
        WriteQueue::new(Box::new(Disk::at(self.folder.path().to_owned())))
    }

    fn open(&mut self, start: Route) -> Window {
        self.seed += 1;
        let mut queue = self.queue();
        let launch = Launch { start, ..Launch::new(&mut queue, GAMES, self.seed) };
        Window(Player::new(App::new(launch), queue, worker(None)))
    }

    /// Continues the latest game, or else starts one.
    fn play(&mut self) -> Window {
        self.open(Start::Card(NAME).into())
    }

    /// The number of wins in the history, and the moves of each finished game.
    fn history(&self) -> (u32, Vec<String>) {
        let (queue, games) = (self.queue(), GAMES.kinds());
        let data = PlayerData { store: &queue.store(), games: &games, today: Date::MAX };
        history::read(&data, |summary| {
            let moves = summary.past_games.iter().map(|past| past.moves.clone());
            (summary.records.table(&Table::new(NAME)).wins, moves.collect())
        })
    }

    fn file_in(&self, folder: &str, ending: &str) -> PathBuf {
        let entries = fs::read_dir(self.folder.path().join(folder)).unwrap();
        let mut paths = entries.map(|entry| entry.unwrap().path());
        paths.find(|path| path.extension().is_some_and(|own| own == ending)).unwrap()
    }
}

/// One run of the program.
struct Window(Player);

impl Window {
    #[track_caller]
    fn press(&mut self, name: &str) -> &mut Self {
        let controls = self.0.app.buttons();
        let button = controls.iter().find(|(_, caption)| caption == name);
        let middle = button.unwrap_or_else(|| panic!("no {name:?} in {controls:?}")).0.center();
        // The wait keeps two presses from being taken for a double click.
        for line in [&format!("click {} {}", middle.x, middle.y), "leave", "wait 1000"] {
            let command = Command::parse(line.as_bytes()).unwrap();
            self.0.carry_out(command, &mut std::io::sink()).unwrap();
        }
        self
    }

    fn drop_file(&mut self, path: &Path) -> &mut Self {
        self.0.send(Event::Dropped(files::offer(path.to_owned())));
        self
    }

    #[track_caller]
    fn sees(&mut self, words: &str) -> &mut Self {
        let labels: Vec<_> = self.0.app.labels().iter().map(|label| label.text.clone()).collect();
        let text = labels.join(" ");
        assert!(text.contains(words), "{words:?} is not in: {text}");
        self
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.0.close();
    }
}

#[test]
fn it_is_started_saved_and_resumed() {
    let mut device = Device::new(0);
    device.play().sees("5 left").press("Take two").sees("3 left");
    device.play().sees("3 left").press("Take two").press("Take two").sees("not that many");
    device.play().sees("1 left");
}

#[test]
fn it_is_listed_in_my_games_and_loaded_from_there() {
    let mut device = Device::new(0);
    device.play().press("Take one");
    let mut window = device.open(Route::Menu);
    window.press("My games").sees("sticks").sees("Sticks 4 left");
    window.press("Load").press("Take one").sees("3 left");
}

#[test]
fn a_finished_game_leaves_my_games_and_enters_the_history() {
    let mut device = Device::new(0);
    device.play().press("Take two").press("Take one");
    assert_eq!(device.history(), (0, vec![]));
    device.play().press("Take two").sees("0 left");
    assert_eq!(device.history(), (1, vec!["5 2 1 2".to_owned()]));
    device.open(Route::MyGames).sees("no unfinished games");
    device.play().sees("5 left").press("Take two").press("Take two").press("Take one");
    assert_eq!(device.history().0, 2);
}

#[test]
fn its_saves_and_results_are_exported_and_imported() {
    let (mut old, mut new) = (Device::new(0), Device::new(100));
    old.play().press("Take two").press("Take two").press("Take one");
    old.play().press("Take one");
    old.open(Route::Menu).press("Settings").press("Export data").sees("Saved");
    let export = old.file_in("exports", "zip");
    new.open(Route::Menu).drop_file(&export).sees("Added 1 result, 1 saved game");
    new.play().sees("4 left");
    assert_eq!(new.history(), (1, vec!["5 2 2 1".to_owned()]));
}

#[test]
fn a_save_that_breaks_its_rules_is_reported() {
    let mut device = Device::new(0);
    device.play().press("Take two");
    let save = device.file_in("games", "toml");
    fs::write(&save, fs::read_to_string(&save).unwrap().replace("[2]", "[9]")).unwrap();
    device.open(Route::Menu).sees("Cannot open");
}
