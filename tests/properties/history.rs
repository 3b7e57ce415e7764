//! For any devices, and any order and number of exports and imports, all who have heard everything
//! agree, and each game counts once.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::Index;
use selectcolors::app::Event;
use selectcolors::games::slide::coach::method;
use selectcolors::games::slide::{Board, Direction, Puzzle, Shuffling, Size};
use selectcolors::games::{Daily, Run};
use selectcolors::host::script::Player;
use selectcolors::pc::clock::Date;
use selectcolors::pc::{Key, Keystroke};
use selectcolors::session::history::{self, Dailies, Entry, EntryKind, Records, Solves};
use selectcolors::session::saves::{self, Latest, SavedGame};

use crate::storage::TestStorage;
use selectcolors::play::slide::start::Setup;
use selectcolors::play::slide::table_of;
use selectcolors::play::slide::{self, SlideGame, SlideMode};
use selectcolors::session::last_used::LastUsed;
use selectcolors::session::start::Start;
use selectcolors::session::{GameId, transfer};

const DEVICES: usize = 3;
const TODAY: Date = Date::constant(2026, 12, 20);

#[derive(Clone, Debug)]
pub enum Step {
    Begin,
    Move,
    /// Moves a tile in the direction with this number, which another device may not do.
    Stray(usize),
    Reset,
    Finish,
    /// Of so many days ago.
    WinDaily(i8),
    Export,
    /// Any export so far, however old, and even the device's own.
    Import(Index),
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        2 => Just(Step::Begin),
        2 => Just(Step::Move),
        3 => (0..Direction::ALL.len()).prop_map(Step::Stray),
        1 => Just(Step::Reset),
        3 => Just(Step::Finish),
        1 => (0..3_i8).prop_map(Step::WinDaily),
        3 => Just(Step::Export),
        4 => any::<Index>().prop_map(Step::Import),
    ]
}

/// All that a player can be shown of what is stored.
#[derive(Debug, PartialEq)]
pub struct Contents {
    pub records: Records,
    dailies: Dailies,
    solves: Solves,
    past_games: usize,
    pub saves: BTreeSet<String>,
}

impl Contents {
    pub fn of(storage: &TestStorage) -> Self {
        let text = |saved: SavedGame| {
            String::from_utf8(SavedGame { time: 0, ..saved }.to_bytes()).unwrap()
        };
        let saves: Vec<String> = storage.with_data(saves::all).into_iter().map(text).collect();
        let distinct: BTreeSet<String> = saves.iter().cloned().collect();
        assert_eq!(saves.len(), distinct.len(), "a game is there twice");
        storage
            .with_data(|data| {
                history::summary(data, |summary| Self {
                    records: summary.records.clone(),
                    dailies: summary.dailies.clone(),
                    solves: summary.solves.clone(),
                    past_games: summary.past_games.len(),
                    saves: distinct,
                })
            })
            .unwrap()
    }
}

#[derive(Default)]
pub struct World {
    pub devices: [TestStorage; DEVICES],
    pub exports: Vec<Vec<u8>>,
    runs: u64,
    begun: BTreeSet<GameId>,
    finished: BTreeSet<GameId>,
    days_won: BTreeSet<Date>,
}

impl World {
    /// Each device's clock is an hour behind that of the one before.
    fn open(&mut self, device: usize, start: Start) -> Player {
        self.runs += 1;
        let mut player = Player::start(self.devices[device].clone(), start, self.runs, |launch| {
            launch.today = TODAY
        });
        player.send(Event::WallClock(
            1_797_800_000_000 + 1000 * self.runs - 3_600_000 * device as u64,
        ));
        player
    }

    fn latest(&self, device: usize) -> Option<(GameId, Board)> {
        let latest = self.devices[device].with_data(Latest::load);
        let game = latest.on_card(slide::NAME)?.known_as::<SlideGame>();
        Some((game.identity.id, game.run.round.board()))
    }

    pub fn take(&mut self, device: usize, step: &Step) {
        let setup =
            Setup { size: Size::EASY, ..Setup::of_mode(SlideMode::OneBoard, &LastUsed::default()) }
                .game();
        match step {
            Step::Begin => {
                let mut player = self.open(device, Start::New(setup));
                // One of the two is possible, wherever the gap is.
                player.send(Event::Key(Key::Up.into()));
                player.send(Event::Key(Key::Down.into()));
                self.begun.insert(self.latest(device).unwrap().0);
            }
            Step::Move | Step::Finish => {
                let Some((id, board)) = self.latest(device) else { return };
                let mut player = self.open(device, Start::Continue(setup));
                let most = if matches!(step, Step::Move) { 1 } else { usize::MAX };
                if play(&mut player, board, most) {
                    self.finished.insert(id);
                }
            }
            Step::Stray(_) | Step::Reset => {
                let Some((id, board)) = self.latest(device) else { return };
                let key = match *step {
                    Step::Stray(way) => Direction::ALL[way].name(),
                    _ => "r",
                };
                self.open(device, Start::Continue(setup)).send(Event::Key(key.parse().unwrap()));
                if matches!(*step, Step::Stray(way) if board.after(Direction::ALL[way]).is_some_and(|after| after.is_solved()))
                {
                    self.finished.insert(id);
                }
            }
            &Step::WinDaily(days_ago) => {
                let date = Date::constant(2026, 12, TODAY.day() - days_ago);
                let daily = Daily { date, is_on_time: days_ago == 0 };
                let board =
                    Run::<Puzzle>::of_day((Size::MEDIUM, Shuffling::Full), daily).round.start();
                let mut player = self.open(device, Start::Daily(slide::NAME, Some(date)));
                assert!(play(&mut player, board, usize::MAX));
                self.days_won.insert(date);
            }
            Step::Export => {
                self.exports.push(self.devices[device].with_data(transfer::export).unwrap());
            }
            Step::Import(index) if !self.exports.is_empty() => {
                self.import(device, index.index(self.exports.len()))
            }
            Step::Import(_) => {}
        }
    }

    fn import(&self, device: usize, export: usize) {
        let storage = &self.devices[device];
        let before = saved_moves(storage);
        storage.with_data(|data| transfer::import(data, "", &self.exports[export])).unwrap();
        assert_nothing_is_lost(&before, storage);
    }

    fn tell_everyone_everything(&mut self) {
        for device in 0..DEVICES {
            self.take(device, &Step::Export);
        }
        for device in 0..DEVICES {
            for export in self.exports.len() - DEVICES..self.exports.len() {
                self.import(device, export);
            }
        }
    }
}

/// The id and the moves of each saved game. Each move ends with a space.
pub fn saved_moves(storage: &TestStorage) -> Vec<(GameId, String)> {
    let saves = storage.with_data(saves::all);
    saves.iter().map(|saved| (saved.game.identity().id, saved.game.moves() + " ")).collect()
}

/// The same for each finished round.
fn finished_moves(storage: &TestStorage) -> Vec<(GameId, String)> {
    let (text, _) = storage.queue().store().read_log(history::KEY).unwrap();
    let round = |entry: Entry| match entry.kind {
        EntryKind::Round { result, .. } => Some((entry.game, result.moves + " ")),
        _ => None,
    };
    text.lines().filter_map(Entry::parse).filter_map(round).collect()
}

/// Checks that the moves of each earlier save are the beginning of a save or of a finished round.
#[track_caller]
pub fn assert_nothing_is_lost(earlier: &[(GameId, String)], storage: &TestStorage) {
    let kept = [saved_moves(storage), finished_moves(storage)].concat();
    for (id, moves) in earlier {
        assert!(
            kept.iter().any(|(other, more)| other == id && more.starts_with(moves)),
            "{moves} is lost"
        );
    }
}

/// Makes at most so many moves toward the solution, and returns whether it was reached.
fn play(player: &mut Player, mut board: Board, most: usize) -> bool {
    let mut made = 0;
    while !board.is_solved() {
        for direction in method::next_steps(board).into_iter().flat_map(|step| step.moves) {
            if made == most || board.is_solved() {
                return board.is_solved();
            }
            player.send(Event::Key(direction.name().parse::<Keystroke>().unwrap()));
            board = board.after_all(&[direction]);
            made += 1;
        }
    }
    true
}

proptest! {
    #![proptest_config(crate::seeded(80))]

    #[test]
    fn all_who_have_heard_everything_agree_and_each_game_counts_once(
        mut steps in prop::collection::vec((0..DEVICES, step()), 0..50),
        may_part: bool,
    ) {
        steps.retain(|(_, step)| may_part || !matches!(step, Step::Stray(_) | Step::Reset));
        let mut world = World::default();
        for (device, step) in &steps {
            world.take(*device, step);
        }
        let last_moves: Vec<_> = world.devices.iter().flat_map(saved_moves).collect();
        world.tell_everyone_everything();

        let agreed = Contents::of(&world.devices[0]);
        for device in &world.devices {
            prop_assert_eq!(&Contents::of(device), &agreed);
        }
        let wins = |size| agreed.records.table(&table_of(size)).wins as usize;
        prop_assert_eq!(wins(Size::EASY), world.finished.len());
        prop_assert_eq!(wins(Size::MEDIUM), world.days_won.len());
        assert_nothing_is_lost(&last_moves, &world.devices[0]);
        if !may_part {
            let kept = saved_moves(&world.devices[0]).into_iter().map(|(id, _)| id);
            let mut kept: Vec<GameId> = kept.collect();
            kept.sort();
            prop_assert_eq!(kept, Vec::from_iter(&world.begun - &world.finished));
        }

        for export in world.exports.len() - DEVICES..world.exports.len() {
            world.import(0, export);
        }
        prop_assert_eq!(&Contents::of(&world.devices[0]), &agreed, "a repeat changed something");
        for export in 0..world.exports.len() {
            world.import(0, export);
        }
        // An old export may hold moves that were later given up by a reset.
        if !steps.iter().any(|(_, step)| matches!(step, Step::Reset)) {
            prop_assert_eq!(Contents::of(&world.devices[0]), agreed, "old news changed something");
        }
    }
}
