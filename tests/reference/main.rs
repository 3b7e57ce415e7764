//! Checks the PC against drawings and mouse traces that other implementations made.
//!
//! With `REFERENCE_DIR=DIR`, it runs the `.bgi` and `.trace` files in DIR instead of its own.

mod scene;
mod trace;

use std::path::{Path, PathBuf};
use std::{env, fs};

#[test]
fn every_scene_and_trace_matches() {
    let own = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/reference");
    let folders = match env::var_os("REFERENCE_DIR") {
        Some(folder) => vec![PathBuf::from(folder)],
        None => vec![own.join("bgi"), own.join("int33")],
    };
    let mut failures = Vec::new();
    for folder in folders {
        let entries =
            fs::read_dir(&folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
        let mut checked = 0;
        for path in entries.map(|entry| entry.unwrap().path()) {
            let outcome = match path.extension().and_then(|ending| ending.to_str()) {
                Some("bgi") => scene::check(&path),
                Some("trace") => trace::check(&path),
                _ => continue,
            };
            checked += 1;
            println!("{}: {outcome:?}", path.display());
            failures.extend(outcome.err().map(|fault| format!("{}: {fault}", path.display())));
        }
        assert!(checked > 0, "{} holds no .bgi or .trace file", folder.display());
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
