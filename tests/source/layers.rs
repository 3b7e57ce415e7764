//! Who may use whom.

use std::collections::{BTreeMap, BTreeSet};

use crate::sources;

/// The folders from the lowest to the highest. A file may name its own and those before it.
/// The compiler holds `pc`, `games` and `picture` to their places, since they are crates.
const LAYERS: [&str; 16] = [
    "words",
    "ui",
    "work",
    "store",
    "session",
    "app::sounds",
    "app::client",
    "app::wording",
    "app::pictures",
    "app::runtime",
    "app::drawing",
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

/// The module that a file is, such as `app::screens::menu`.
fn module_of(file: &str) -> String {
    file.trim_end_matches(".rs").trim_end_matches("/mod").replace('/', "::")
}

fn is_within(path: &str, module: &str) -> bool {
    path.strip_prefix(module).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}

/// The paths that a file names through `crate::` or `super::`, each from the crate's root.
fn paths_in(file: &str, text: &str) -> Vec<String> {
    let module = module_of(file);
    let mut paths = Vec::new();
    for word in text.split(|letter: char| !letter.is_alphanumeric() && !"_:".contains(letter)) {
        let mut path: Vec<&str> = module.split("::").collect();
        if !word.starts_with("crate::") && !word.starts_with("super::") {
            continue;
        }
        for step in word.split("::").filter(|step| !step.is_empty()) {
            match step {
                "crate" => path.clear(),
                "super" => drop(path.pop()),
                _ => path.push(step),
            }
        }
        paths.push(path.join("::"));
    }
    paths
}

#[test]
fn no_import_runs_upward() {
    let height = |path: &str| LAYERS.iter().position(|layer| is_within(path, layer));
    for (file, text) in sources() {
        let Some(own) = height(&module_of(&file)) else { continue };
        let unknown = UNKNOWN_TO.iter().filter(|(folder, _)| *folder == LAYERS[own]);
        let unknown: Vec<&str> = unknown.flat_map(|(_, names)| names.iter().copied()).collect();
        for path in paths_in(&file, &text) {
            // What `app` itself exports is for the hosts.
            let other = height(&path).or(height("app::shell").filter(|_| is_within(&path, "app")));
            assert!(other <= Some(own), "{file} uses {path}");
            assert!(!unknown.iter().any(|name| is_within(&path, name)), "{file} uses {path}");
        }
    }
}

#[test]
fn no_screen_uses_another() {
    let screen = |path: &str| {
        let name = path.strip_prefix("app::screens::")?.split("::").next();
        name.map(str::to_owned)
    };
    for (file, text) in sources() {
        let Some(own) = screen(&module_of(&file)) else { continue };
        for other in paths_in(&file, &text).iter().filter_map(|path| screen(path)) {
            assert_eq!(other, own, "{file} uses another screen");
        }
    }
}

/// A folder's `mod.rs` and the files inside it are parts of one thing, and may use each other.
#[test]
fn no_imports_run_in_a_circle() {
    let files = sources();
    let modules: Vec<String> = files.iter().map(|(file, _)| module_of(file)).collect();
    let mut uses: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    for ((file, text), own) in files.iter().zip(&modules) {
        let owner = |path: &String| {
            modules.iter().filter(|module| is_within(path, module)).max_by_key(|name| name.len())
        };
        let others = paths_in(file, text).iter().filter_map(owner).collect::<Vec<_>>();
        let apart =
            others.into_iter().filter(|other| !is_within(own, other) && !is_within(other, own));
        uses.insert(own, apart.map(String::as_str).collect());
    }
    // Take away whatever uses nothing that is left. Only circles, and their users, can stay.
    while let Some(&leaf) = uses.iter().find(|(_, used)| used.is_empty()).map(|(name, _)| name) {
        uses.remove(leaf);
        for used in uses.values_mut() {
            used.remove(leaf);
        }
    }
    assert!(uses.is_empty(), "{uses:#?}");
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
        if ["host/", "cli/", "decoders/"].iter().any(|folder| file.starts_with(folder)) {
            continue;
        }
        for word in real_world {
            assert!(!text.contains(word), "{file} names {word}");
        }
    }
}
