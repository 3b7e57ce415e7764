//! The terminal that the program was started from, if there is one.

use std::fmt::Display;
use std::io::Write;

/// A Windows program that opens no console of its own must ask for its parent's in order to print.
#[cfg(windows)]
#[allow(unsafe_code)]
pub fn attach() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: the call takes no pointer, and with no parent console it only returns failure.
    // Streams that were redirected to a file or a pipe stay as they are.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

#[cfg(not(windows))]
pub fn attach() {}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn complain(message: impl Display) {
    let _ = writeln!(std::io::stderr(), "selectcolors: {message}");
}
