//! Compares key screens with the pictures in `docs/screens`, which the manual shows too.
//!
//! Each `NAME.txt` there is an input script whose first line is its command line, as a comment.
//! With `UPDATE_SCREENS=1`, the pictures are written instead: look at them before committing.

use std::{env, fs};

use crate::driver::{Shot, project_file, run};

#[test]
fn key_screens_look_as_stored() {
    let files =
        fs::read_dir(project_file("docs/screens")).unwrap().map(|entry| entry.unwrap().path());
    let scripts: Vec<_> =
        files.filter(|path| path.extension().is_some_and(|ending| ending == "txt")).collect();
    assert!(!scripts.is_empty());
    let mut changed = Vec::new();
    for path in scripts {
        let script = fs::read_to_string(&path).unwrap();
        let stored = path.with_extension("png");
        let taken =
            std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(stored.file_name().unwrap());
        let command_line = script.lines().next().unwrap().strip_prefix("# selectcolors").unwrap();
        let arguments: Vec<&str> =
            command_line.split_whitespace().chain(["--script", "-"]).collect();
        let ending = run(&arguments, format!("{script}shot {}\n", taken.display()));
        assert_eq!(ending.status, 0, "{}: {ending:?}", path.display());
        if env::var_os("UPDATE_SCREENS").is_some() {
            fs::copy(&taken, &stored).unwrap();
        }
        if Shot::from_png(fs::read(&taken).unwrap()) != Shot::from_png(fs::read(&stored).unwrap()) {
            changed.push(taken);
        }
    }
    assert!(changed.is_empty(), "look at {changed:?}; if they are right, run `make screenshots`");
}
