//! The mouse: an INT 33h driver, its cursor, and the calls that a program makes to it.

mod calls;
mod cursor;
mod driver;

pub use cursor::CursorShape;
pub use driver::{Mouse, Registers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
    Middle,
}
