//! The real world that the PC is plugged into: a window, or an input script.
//! Only this floor names the window, graphics and sound libraries, or reads the clock.

pub mod script;
pub mod window;

use crate::pc::clock::Date;

pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}
