//! Who may use whom.

use crate::imports::{Imports, imports, is_within};
use crate::sources;

/// The folders from the lowest to the highest. A file may use its own and those before it.
/// The compiler holds `pc`, `games` and `picture` to their places, since they are crates.
const LAYERS: [&str; 14] = [
    "words",
    "ui",
    "work",
    "store",
    "session",
    "framework",
    "play",
    "app::game_list",
    "app::dailies",
    "app::sharing",
    "app::screens",
    "app::shell",
    "host",
    "cli",
];

/// What these folders must not name, though it lies below them.
const UNKNOWN_TO: [(&str, &[&str]); 3] = [
    ("work", &["pc", "words", "ui"]),
    ("store", &["pc", "games", "words", "ui", "work"]),
    ("session", &["pc", "words", "ui"]),
];

#[test]
fn no_import_runs_upward() {
    let height = |module: &str| LAYERS.iter().position(|layer| is_within(module, layer));
    for (module, used) in imports() {
        let Some(own) = height(&module) else { continue };
        let unknown = UNKNOWN_TO.iter().filter(|(folder, _)| *folder == LAYERS[own]);
        let unknown: Vec<&str> = unknown.flat_map(|(_, names)| names.iter().copied()).collect();
        for other in used {
            assert!(height(&other) <= Some(own), "{module} uses {other}");
            assert!(!unknown.iter().any(|name| is_within(&other, name)), "{module} uses {other}");
        }
    }
}

#[test]
fn no_screen_uses_another() {
    let screen =
        |module: &str| Some(module.strip_prefix("app::screens::")?.split("::").next()?.to_owned());
    for (module, used) in imports() {
        let Some(own) = screen(&module) else { continue };
        for other in used.iter().filter_map(|other| screen(other)) {
            assert_eq!(other, own, "{module} uses another screen");
        }
    }
}

/// A folder's `mod.rs` and the files inside it are parts of one thing, and may use each other.
#[test]
fn no_imports_run_in_a_circle() {
    let mut imports = imports();
    for (module, used) in &mut imports {
        used.retain(|other| !is_within(module, other) && !is_within(other, module));
    }
    let circles = only_circles(imports);
    assert!(circles.is_empty(), "{circles:#?}");
}

/// Takes away each module that uses none of those left, or is used by none, until no more can go.
fn only_circles(mut imports: Imports) -> Imports {
    loop {
        let is_used = |module| imports.values().any(|used| used.contains(module));
        let loose = imports.iter().find(|&(module, used)| used.is_empty() || !is_used(module));
        let Some(loose) = loose.map(|(module, _)| module.clone()) else { return imports };
        imports.remove(&loose);
        for used in imports.values_mut() {
            used.remove(&loose);
        }
    }
}

#[test]
fn the_session_layer_knows_no_game() {
    let words = ["colors", "riddle", "slide", "puzzle", "speed", "mastermind"];
    for (file, text) in sources().iter().filter(|(file, _)| file.starts_with("session/")) {
        let text = text.to_lowercase().replace("selectcolors", "");
        for word in words {
            assert!(!text.contains(word), "{file} says {word}");
        }
    }
}

#[test]
fn few_files_outside_the_riddles_folders_mention_riddles() {
    let is_outside =
        |file: &str| !file.starts_with("play/riddle/") && !file.starts_with("games/riddle/");
    let files = sources()
        .into_iter()
        .filter(|(file, text)| is_outside(file) && text.to_lowercase().contains("riddle"));
    let files: Vec<String> = files.map(|(file, _)| file).collect();
    assert!((1..=8).contains(&files.len()), "{files:#?}");
}

#[test]
fn only_a_host_touches_the_real_world() {
    let real_world = [
        "std::fs",
        "std::path",
        "std::thread",
        "Instant",
        "SystemTime",
        "winit",
        "rodio",
        "wasm_bindgen",
    ];
    for (file, text) in sources() {
        let doors = ["host/", "cli/", "decoders/", "coaches/module.rs", "unicode/"];
        if doors.iter().any(|folder| file.starts_with(folder)) {
            continue;
        }
        for word in real_world {
            assert!(!text.contains(word), "{file} names {word}");
        }
    }
}
