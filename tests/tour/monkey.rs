//! Seeded random input. `MONKEY_EVENTS=1000000` makes the long run, and `MONKEY_SEED` another.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use selectcolors::app::{App, Event, Launch, Route};
use selectcolors::games::dealer::{Dealer, Dice};
use selectcolors::host::script::Player;
use selectcolors::pc::keyboard::{Key, Keystroke};
use selectcolors::pc::mouse::Button;
use selectcolors::pc::{Point, SCREEN};
use selectcolors::store::Store;
use selectcolors::ui::DESKTOP;
use selectcolors::words::{Language, Phrase, Wording};

use crate::inspect::faults;

/// How many events are sent between one return to the menu and the next.
const VISIT: usize = 500;
const MOST_ESCAPES: usize = 12;

struct Monkey {
    dice: Dice,
    files: Vec<PathBuf>,
    pointer: Point,
}

impl Monkey {
    fn choose<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.dice.roll(choices.len())].clone()
    }

    fn next_events(&mut self, player: &mut Player) -> Vec<Event> {
        let press = |button, is_down| Event::Button { button, is_down };
        let key = |key: Key| vec![Event::Key(key.into())];
        match self.dice.roll(100) {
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
            96..99 => vec![self.choose(&[
                Event::Focus(false),
                Event::Focus(true),
                Event::PointerLeft,
                Event::Wheel(1),
                Event::Wheel(i16::MIN),
            ])],
            _ => vec![Event::Dropped(self.files[self.dice.roll(self.files.len())].clone())],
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
            player.send(event);
        }
        is_sent
    }
}

fn shows(player: &mut Player, text: &str) -> bool {
    player.app.labels().iter().any(|label| label.text == text)
}

fn says(player: &mut Player, phrase: &Phrase) -> bool {
    Language::ALL.into_iter().any(|language| shows(player, &phrase.worded(language)))
}

/// Whether the menu has the input, with no dialog over it.
fn is_at_the_menu(player: &mut Player) -> bool {
    let card = Language::ALL.map(|language| Phrase::MenuSlide.worded(language).replace('&', ""));
    says(player, &Phrase::MenuTagline)
        && player.app.buttons().iter().any(|(_, name)| card.contains(name))
}

/// Brings the file browser straight back to the test's own folder, so that the monkey does not
/// roam the machine, and a run is the same on any.
fn keep_to_folder(player: &mut Player, folder: &Path) {
    if says(player, &Phrase::OpenAPicture) && !shows(player, &folder.display().to_string()) {
        player.send(Event::Dropped(folder.to_owned()));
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

/// The memory that this process has in use, where the system says.
fn resident_memory() -> String {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    status
        .lines()
        .find_map(|line| line.strip_prefix("VmRSS:"))
        .unwrap_or("unknown")
        .trim()
        .to_owned()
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
    let mut monkey = Monkey { dice, files: files.into(), pointer: SCREEN.center() };
    // On disk, since saves and screenshots that were kept in memory would look like a leak.
    let data = tempfile::tempdir().unwrap();
    let store = Store::at(data.path().to_owned());
    let mut player = Player::new(App::new(Launch { store, ..Launch::plain(Route::Menu, seed) }));

    let (mut sent, mut titles) = (0, BTreeSet::new());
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
            player.skip(Duration::from_millis(millis));
            keep_to_folder(&mut player, folder.path());
            let faults = faults(&mut player.app);
            assert!(faults.is_empty(), "at event {sent}: {faults:#?}");
            titles.extend(player.app.labels().first().map(|label| label.text.clone()));
        }
        escape_to_the_menu(&mut player);
        // The next visit is in the other language.
        player.send(Event::Key(Key::F(9).into()));
        if sent >= next_report {
            next_report += 100_000;
            let memory = resident_memory();
            println!("{sent} events, {} screen titles, {memory} resident", titles.len());
        }
    }
    assert!(titles.len() >= 12, "the monkey saw only {titles:?}");
    player.send(Event::Key(Key::Esc.into()));
    assert!(!player.app.is_running(), "Esc does not leave the menu");
}
