//! What the process must set up as it starts. All of the project's `unsafe` code is here.
#![allow(unsafe_code)]

/// A Windows program that opens no console of its own must ask for its parent's in order to print.
pub fn attach_console() {
    #[cfg(windows)]
    {
        use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
        // SAFETY: the call takes no pointer, and with no parent console it only returns failure.
        // Streams that were redirected to a file or a pipe stay as they are.
        unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
    }
}

/// Speeds up the start under X11, where both Xlib and xkbcommon would parse the table of dead keys.
/// An empty path makes the slow Xlib skip the table, while xkbcommon still loads the usual table.
pub fn skip_xlib_compose_table() {
    #[cfg(target_os = "linux")]
    {
        const VARIABLE: &str = "XCOMPOSEFILE";
        let is_alone = std::fs::read_dir("/proc/self/task").is_ok_and(|tasks| tasks.count() == 1);
        if is_alone && std::env::var_os(VARIABLE).is_none() {
            // SAFETY: this is the only thread, so no other can be reading the environment.
            unsafe { std::env::set_var(VARIABLE, "") };
        }
    }
}

/// Runs `set_handlers`, and then ignores SIGHUP again if it was ignored before, as under `nohup`.
pub fn respecting_nohup(set_handlers: impl FnOnce()) {
    // SAFETY: to ignore a signal involves no handler and no memory.
    #[cfg(unix)]
    let ignore_hang_up = || unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    #[cfg(unix)]
    let was_ignored = ignore_hang_up() == libc::SIG_IGN;
    set_handlers();
    #[cfg(unix)]
    if was_ignored {
        ignore_hang_up();
    }
}
