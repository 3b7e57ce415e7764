//! Gathers the messages in `assets/text`, and puts the icon into the Windows executable.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    gather_languages()?;
    const ICON: &str = "assets/icon/selectcolors.ico";
    println!("cargo::rerun-if-changed={ICON}");
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows")
        && let Err(error) = winresource::WindowsResource::new().set_icon(ICON).compile()
    {
        println!("cargo::warning=the executable will have no icon: {error}");
    }
    Ok(())
}

/// Joins each language's message files into one, and lists the languages, so that adding a
/// language takes only a new folder.
fn gather_languages() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets/text");
    let output = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    let mut codes = Vec::new();
    for folder in paths_in("assets/text".as_ref())?.into_iter().filter(|path| path.is_dir()) {
        let code = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let mut files = paths_in(&folder)?;
        files.retain(|file| file.extension().is_some_and(|ending| ending == "ftl"));
        let texts = files.iter().map(fs::read_to_string).collect::<io::Result<Vec<_>>>()?;
        fs::write(output.join(format!("{code}.ftl")), texts.join("\n"))?;
        codes.push(code);
    }
    codes.sort_by_key(|code| code != "en");
    println!("cargo::rustc-env=LANGUAGE_CODES={}", codes.join(" | "));
    let rows: Vec<String> = codes.iter().map(|code| format!("language!({code:?})")).collect();
    fs::write(output.join("languages.rs"), format!("&[{}]", rows.join(", ")))
}

/// Sorted by name, so that every build gives the same result.
fn paths_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
