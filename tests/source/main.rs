//! Holds the source to its own rules: the layers of `docs/architecture.md`, and the messages.

mod imports;
mod layers;
mod messages;

use std::fs;
use std::path::Path;

/// Each Rust file's path below `src`, and its text up to its unit tests.
fn sources() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut paths = vec![root.clone()];
    let mut files = Vec::new();
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else {
            let name = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
            let text = fs::read_to_string(&path).unwrap();
            files.push((name, text.split("#[cfg(test)]").next().unwrap().to_owned()));
        }
    }
    assert!(files.len() > 100);
    files
}
