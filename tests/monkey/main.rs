//! Seeded random input, in a window and on a phone. `MONKEY_EVENTS=1000000` makes the long run, and
//! `MONKEY_SEED` another.
//!
//! It is a program of its own, so that the memory which it reads is its own.

mod input;
#[path = "../tour/inspect.rs"]
mod inspect;
mod page;

use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;
use std::{env, fs};

use input::{Layout, Monkey};
use page::Page;
use selectcolors::app::{Event, Route};
use selectcolors::games::Dealer;
use selectcolors::host::native::disk::Disk;
use selectcolors::host::native::files;
use selectcolors::host::script::Player;
use selectcolors::pc::Key;
use selectcolors::words::{Language, Phrase, Wording, phrase};

/// How many events are sent between one return to the menu and the next.
const VISIT: usize = 500;
const MOST_ESCAPES: usize = 12;
/// The layouts that visits begin in, by turns. Their number is odd, so that each gets both languages.
const FIRST_LAYOUTS: [Layout; 3] = [Layout::Window, Layout::Phone, Layout::Window];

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

fn is_browsing_files(player: &mut Player) -> bool {
    says(player, &phrase!("folder-up"))
}

/// Brings the file browser straight back to the test's own folder, so that the monkey does not
/// roam the machine, and a run is the same on any.
fn keep_to_folder(player: &mut Player, folder: &Path) {
    if is_browsing_files(player) && !shows(player, &folder.display().to_string()) {
        player.send(Event::Dropped(files::offer(folder.to_owned())));
    }
}

/// From anywhere, Esc alone must lead back to the menu, and so must a phone's Back.
fn escape_to_the_menu(player: &mut Player, layout: Layout) {
    for _ in 0..MOST_ESCAPES {
        if is_at_the_menu(player) {
            return;
        }
        player.send(if layout.is_compact() { Event::Back } else { Event::Key(Key::Esc.into()) });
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
    let wanted = env::var("MONKEY_EVENTS").map_or(8_000, |count| count.parse().unwrap());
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
    let mut monkey = Monkey::new(dice, files.into());
    // On disk, since saves and screenshots that were kept in memory would look like a leak.
    let data = tempfile::tempdir().unwrap();
    let mut player = Player::start(Disk::at(data.path().to_owned()), Route::Menu, seed, |_| {});
    let mut sent = 0;
    let mut titles = BTreeSet::new();
    let mut page_titles = BTreeSet::new();
    let mut first_layouts = FIRST_LAYOUTS.into_iter().cycle();
    let mut next_report = 100_000;
    while sent < wanted {
        let end = sent + VISIT;
        player.send(monkey.change_layout(first_layouts.next().unwrap()));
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
            let faults = if monkey.layout.is_compact() {
                let page = monkey.page.insert(Page::of(&mut player.app));
                page_titles.insert(page.title.clone());
                // The file browser has no page, since a phone has a picker of its own.
                let needs_page = !is_browsing_files(&mut player);
                if needs_page { page.faults(&mut player.app) } else { Vec::new() }
            } else {
                titles.extend(player.app.labels().first().map(|label| label.text.clone()));
                inspect::faults(&mut player.app)
            };
            assert!(faults.is_empty(), "at event {sent}, {:?}: {faults:#?}", monkey.layout);
        }
        player.serve(std::mem::take(&mut monkey.held));
        escape_to_the_menu(&mut player, monkey.layout);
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
    assert!(page_titles.len() >= 12, "on a phone, the monkey saw only {page_titles:?}");
    assert!(monkey.fields_filled > 0, "on a phone, the monkey found no text field");
    player.send(Event::Key(Key::Esc.into()));
    assert!(!player.app.is_running(), "Esc does not leave the menu");
}
