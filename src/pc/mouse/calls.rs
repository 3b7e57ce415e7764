//! INT 33h calls under plain names, as a Pascal program's mouse unit would offer them.

use super::driver::WHEEL;
use super::{Button, Mouse, Registers};
use crate::Point;

impl Mouse {
    pub fn show_cursor(&mut self) {
        self.call(0x01, 0);
    }

    pub fn hide_cursor(&mut self) {
        self.call(0x02, 0);
    }

    pub fn read_position(&mut self) -> Point {
        self.call(0x03, 0).place()
    }

    /// Where `button` was last pressed. `None` if it has not been pressed since the last call.
    pub fn read_press(&mut self, button: Button) -> Option<Point> {
        let answer = self.call(0x05, button as u16);
        (answer.bx > 0).then(|| answer.place())
    }

    /// Whether `button` has been released since the last call.
    pub fn read_release(&mut self, button: Button) -> bool {
        self.call(0x06, button as u16).bx > 0
    }

    /// How many notches the wheel has turned since the last call. Positive is downward.
    pub fn read_wheel(&mut self) -> i16 {
        self.call(0x05, WHEEL).bx as i16
    }

    fn call(&mut self, ax: u16, bx: u16) -> Registers {
        self.int33(Registers { ax, bx, ..Registers::default() })
    }
}
