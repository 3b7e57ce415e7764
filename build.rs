//! Puts the icon into the Windows executable.

fn main() {
    const ICON: &str = "assets/icon/selectcolors.ico";
    println!("cargo::rerun-if-changed={ICON}");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "windows")
        && let Err(error) = winresource::WindowsResource::new().set_icon(ICON).compile()
    {
        println!("cargo::warning=the executable will have no icon: {error}");
    }
}
