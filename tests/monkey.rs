//! Seeded random input. `MONKEY_EVENTS=1000000` makes the long run, and `MONKEY_SEED` another.
//!
//! It is a program of its own, so that the memory which it reads is its own.

#[path = "tour/inspect.rs"]
mod inspect;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use inspect::faults;
use selectcolors::app::{Event, Request, Route};
use selectcolors::games::{Dealer, Dice};
use selectcolors::host::native::disk::Disk;
use selectcolors::host::native::files;
use selectcolors::host::script::Player;
use selectcolors::pc::clock::Date;
use selectcolors::pc::mouse::Button;
use selectcolors::pc::{Key, Keystroke, Point, SCREEN};
use selectcolors::ui::DESKTOP;
use selectcolors::words::{Language, Phrase, Wording, phrase};

/// How many events are sent between one return to the menu and the next.
const VISIT: usize = 500;
const MOST_ESCAPES: usize = 12;

const PASTES: [&str; 7] = [
    "18575",
    "Code P59-WT7",
    "#game=slide&daily",
    "#game=colors&daily=2026-12-23",
    "#game=slide&speed&size=3",
    "1 2 3 / 4 0 5",
    "Chào bạn, khỏe không?",
];

struct Monkey {
    dice: Dice,
    files: Vec<PathBuf>,
    pointer: Point,
    /// What the host has been asked, and has not yet got round to.
    held: Vec<Request>,
}

impl Monkey {
    fn choose<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.dice.roll(choices.len())].clone()
    }

    fn next_events(&mut self, player: &mut Player) -> Vec<Event> {
        let press = |button, is_down| Event::Button { button, is_down };
        let key = |key: Key| vec![Event::Key(key.into())];
        match self.dice.roll(102) {
            // Aimed clicks reach the far corners of the game; blind ones seldom would.
            0..35 => {
                let target = self.choose(&player.app.buttons()).0.center();
                vec![
                    Event::PointerMoved(target),
                    press(Button::Left, true),
                    press(Button::Left, false),
                ]
            }
            35..55 => key(Key::Char(
                self.choose(&"dxgvltw1234567890kmcraiuynshp &/é".chars().collect::<Vec<_>>()),
            )),
            55..72 => {
                key(self.choose(&[Key::Up, Key::Down, Key::Left, Key::Right, Key::Enter, Key::Tab]))
            }
            72..76 => key(self.choose(&[
                Key::Esc,
                Key::Backspace,
                Key::Delete,
                Key::Home,
                Key::End,
                Key::PageUp,
                Key::PageDown,
            ])),
            76..78 => key(Key::F(self.choose(&[1, 2, 2, 3, 9, 10, 11]))),
            78..80 => vec![Event::Key(Keystroke {
                key: self.choose(&[Key::Enter, Key::Tab, Key::Char('z')]),
                ctrl: self.choose(&[false, true]),
                alt: self.choose(&[false, true]),
                shift: true,
            })],
            80..88 => vec![Event::PointerMoved(Point::new(
                self.dice.roll(700) as i32 - 30,
                self.dice.roll(540) as i32 - 30,
            ))],
            88..96 => vec![press(
                self.choose(&[Button::Left, Button::Right, Button::Middle]),
                self.choose(&[false, true]),
            )],
            96..99 => vec![match self.dice.roll(5) {
                0 => Event::Focus(false),
                1 => Event::Focus(true),
                2 => Event::PointerLeft,
                3 => Event::Wheel(1),
                _ => Event::Wheel(i16::MIN),
            }],
            99 => vec![Event::Pasted(self.choose(&PASTES).to_owned())],
            100 => vec![Event::Date(Date::constant(2026, 12, 20 + self.dice.roll(8) as i8))],
            _ => vec![Event::Dropped(files::offer(
                self.files[self.dice.roll(self.files.len())].clone(),
            ))],
        }
    }

    /// Sends an event unless it might end the game: a leak shows only in one long life.
    fn send(&mut self, event: Event, player: &mut Player) -> bool {
        if let Event::PointerMoved(point) = event {
            self.pointer = point;
        }
        let is_way_out = match &event {
            Event::Key(stroke) => stroke.key == Key::Esc,
            Event::Button { is_down, .. } => *is_down && !DESKTOP.contains(self.pointer),
            _ => false,
        };
        let is_sent = !(is_way_out && is_at_the_menu(player));
        if is_sent {
            self.held.extend(player.app.handle(event));
        }
        is_sent
    }

    /// Mostly at once. Otherwise the answers come after the player has gone on.
    fn answer(&mut self, player: &mut Player) {
        if self.dice.roll(4) > 0 {
            player.serve(std::mem::take(&mut self.held));
        }
    }
}

fn shows(player: &mut Player, text: &str) -> bool {
    player.app.labels().iter().any(|label| label.text == text)
}

fn says(player: &mut Player, phrase: &Phrase) -> bool {
    Language::all().any(|language| shows(player, &phrase.worded(language).replace('&', "")))
}

/// Whether the menu has the input, with no dialog over it.
fn is_at_the_menu(player: &mut Player) -> bool {
    let card: Vec<_> = Language::all()
        .map(|language| phrase!("menu-slide").worded(language).replace('&', ""))
        .collect();
    says(player, &phrase!("color-modes-button"))
        && player.app.buttons().iter().any(|(_, name)| card.contains(name))
}

/// Brings the file browser straight back to the test's own folder, so that the monkey does not
/// roam the machine, and a run is the same on any.
fn keep_to_folder(player: &mut Player, folder: &Path) {
    if says(player, &phrase!("open-a-picture")) && !shows(player, &folder.display().to_string()) {
        player.send(Event::Dropped(files::offer(folder.to_owned())));
    }
}

/// From anywhere, Esc alone must lead back to the menu.
fn escape_to_the_menu(player: &mut Player) {
    for _ in 0..MOST_ESCAPES {
        if is_at_the_menu(player) {
            return;
        }
        player.send(Event::Key(Key::Esc.into()));
    }
    panic!("stuck at {:?}", player.app.labels());
}

/// At the menu only the solvers' tables, about 20 MB, and the coach's memo should be in use.
const MOST_KIB: u64 = 100 * 1024;

/// The memory that this process has in use, where the system says.
fn resident_kib() -> Option<u64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    status
        .lines()
        .find_map(|line| line.strip_prefix("RssAnon:")?.trim().strip_suffix(" kB")?.parse().ok())
}

#[test]
fn no_input_panics_spoils_a_frame_or_traps_the_player() {
    let wanted = env::var("MONKEY_EVENTS").map_or(12_000, |count| count.parse().unwrap());
    let seed = env::var("MONKEY_SEED").map_or(1997, |seed| seed.parse().unwrap());
    let folder = tempfile::tempdir().unwrap();
    let files =
        ["wide.png", "notes.txt", "missing.jpg", "album"].map(|name| folder.path().join(name));
    image::RgbImage::from_fn(90, 30, |x, _| image::Rgb([(x / 30 * 85) as u8, 0, 85]))
        .save(&files[0])
        .unwrap();
    fs::write(&files[1], "text").unwrap();
    fs::create_dir(&files[3]).unwrap();
    let dice = Dealer::new(seed).next_dice();
    let mut monkey =
        Monkey { dice, files: files.into(), pointer: SCREEN.center(), held: Vec::new() };
    // On disk, since saves and screenshots that were kept in memory would look like a leak.
    let data = tempfile::tempdir().unwrap();
    let mut player = Player::start(Disk::at(data.path().to_owned()), Route::Menu, seed, |_| {});
    let mut sent = 0;
    let mut titles = BTreeSet::new();
    let mut next_report = 100_000;
    while sent < wanted {
        let end = sent + VISIT;
        while sent < end {
            for event in monkey.next_events(&mut player) {
                sent += usize::from(monkey.send(event, &mut player));
            }
            assert!(player.app.is_running(), "the game ended by itself at event {sent}");
            let millis =
                if monkey.dice.roll(400) == 0 { 200_000 } else { monkey.choose(&[0, 0, 10, 450]) };
            monkey.answer(&mut player);
            if monkey.held.is_empty() {
                player.skip(Duration::from_millis(millis));
            }
            keep_to_folder(&mut player, folder.path());
            let faults = faults(&mut player.app);
            assert!(faults.is_empty(), "at event {sent}: {faults:#?}");
            titles.extend(player.app.labels().first().map(|label| label.text.clone()));
        }
        player.serve(std::mem::take(&mut monkey.held));
        escape_to_the_menu(&mut player);
        // The next visit is in the other language.
        player.send(Event::Key(Key::F(9).into()));
        let memory = resident_kib();
        assert!(memory.is_some() || !cfg!(target_os = "linux"), "the memory in use cannot be read");
        assert!(
            memory.is_none_or(|kib| kib < MOST_KIB),
            "{memory:?} KiB are in use at event {sent}"
        );
        if sent >= next_report {
            next_report += 100_000;

            println!("{sent} events, {} screen titles, {memory:?} KiB resident", titles.len());
        }
    }
    assert!(titles.len() >= 12, "the monkey saw only {titles:?}");
    player.send(Event::Key(Key::Esc.into()));
    assert!(!player.app.is_running(), "Esc does not leave the menu");
}
