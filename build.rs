//! Lists the languages in `assets/text`, orders the Linux executable, and puts the icon into
//! the Windows one.

use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    list_languages()?;
    order_functions();
    const ICON: &str = "assets/icon/selectcolors.ico";
    println!("cargo::rerun-if-changed={ICON}");
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows")
        && let Err(error) = winresource::WindowsResource::new().set_icon(ICON).compile()
    {
        println!("cargo::warning=the executable will have no icon: {error}");
    }
    Ok(())
}

/// Saves about 3 MB of memory at the menu.
fn order_functions() {
    const SCRIPT: &str = "packaging/start-up.ld";
    let variable = |name| env::var(name).unwrap_or_default();
    let is_linux = variable("TARGET") == "x86_64-unknown-linux-gnu";
    let has_own_linker = !variable("RUSTC_LINKER").is_empty()
        || variable("CARGO_ENCODED_RUSTFLAGS").contains("link");
    if is_linux && variable("PROFILE") == "release" && !has_own_linker && rust_brings_lld() {
        println!("cargo::rerun-if-changed={SCRIPT}");
        println!("cargo::rustc-link-arg-bins=-T{}/{SCRIPT}", variable("CARGO_MANIFEST_DIR"));
    }
}

/// GNU ld takes many minutes over so many patterns, and mold reads no such script.
fn rust_brings_lld() -> bool {
    let rustc = env::var_os("RUSTC").expect("Cargo sets it");
    let libraries = Command::new(rustc).args(["--print", "target-libdir"]).output();
    libraries.is_ok_and(|output| {
        Path::new(String::from_utf8_lossy(&output.stdout).trim()).join("../bin/gcc-ld").exists()
    })
}

/// So that a new language is one new file.
fn list_languages() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets/text");
    let names = fs::read_dir("assets/text")?.flatten().map(|file| file.file_name());
    let mut codes: Vec<String> =
        names.filter_map(|name| Some(name.to_str()?.strip_suffix(".ftl")?.to_owned())).collect();
    codes.sort_by_key(|code| (code != "en", code.clone()));
    println!("cargo::rustc-env=LANGUAGE_CODES={}", codes.join(" | "));
    let rows: Vec<String> = codes.iter().map(|code| format!("language!({code:?})")).collect();
    let table = Path::new(&env::var_os("OUT_DIR").expect("Cargo sets it")).join("languages.rs");
    fs::write(table, format!("&[{}]", rows.join(", ")))
}
