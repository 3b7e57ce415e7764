//! The real world that the PC is plugged into: a window, or an input script.
//! Only this floor names the window, graphics and sound libraries, or reads the clock.

pub mod console;
pub mod process;
pub mod script;
pub mod window;

use crate::pc::clock::Date;
use crate::words::Language;

pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

pub fn system_language() -> Language {
    Language::for_locale(&sys_locale::get_locale().unwrap_or_default())
}
