//! The driver: the hardware's reports come in on one side, and INT 33h answers on the other.

use super::{Button, CursorShape};
use crate::{Frame, Point, Rect, SCREEN};

/// The registers that an INT 33h call reads and writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Registers {
    pub ax: u16,
    pub bx: u16,
    pub cx: u16,
    pub dx: u16,
    pub si: u16,
    pub di: u16,
    /// The memory at ES:DX, which only function 09h reads.
    pub masks: [u16; 32],
}

/// Asks function 05h about the wheel instead of a button, as with the CuteMouse driver.
pub(super) const WHEEL: u16 = 0xFFFF;

/// How often a button or the wheel was used since the program last asked, and where it last was.
#[derive(Clone, Copy, Default)]
struct Tally {
    count: u16,
    place: Point,
}

impl Tally {
    fn add(&mut self, count: u16, place: Point) {
        *self = Self { count: self.count.wrapping_add(count), place };
    }
}

pub struct Mouse {
    position: Point,
    range: Rect,
    /// One bit for each button that is down.
    held: u16,
    presses: [Tally; 3],
    releases: [Tally; 3],
    wheel: Tally,
    /// The travel since the program last asked, in mickeys, which are the mouse's own units.
    mickeys: Point,
    /// Mickeys for eight pixels of travel.
    ratio: Point,
    /// Travel too short to make a whole pixel yet, in eighths of a mickey.
    carry: Point,
    /// The cursor is shown when this is 0, and hidden when this is negative.
    show_level: i32,
    exclusion: Option<Rect>,
    shape: CursorShape,
}

impl Default for Mouse {
    fn default() -> Self {
        Self {
            position: SCREEN.center(),
            range: SCREEN,
            held: 0,
            presses: Default::default(),
            releases: Default::default(),
            wheel: Tally::default(),
            mickeys: Point::default(),
            ratio: Point::new(8, 16),
            carry: Point::default(),
            show_level: -1,
            exclusion: None,
            shape: CursorShape::ARROW,
        }
    }
}

impl Mouse {
    /// Moves the mouse by `dx` and `dy` mickeys, which are the mouse's own units of travel.
    pub fn roll(&mut self, dx: i32, dy: i32) {
        self.count_mickeys(dx, dy);
        let travel = self.carry.shifted(dx * 8, dy * 8);
        self.carry = Point::new(travel.x % self.ratio.x, travel.y % self.ratio.y);
        self.place(self.position.shifted(travel.x / self.ratio.x, travel.y / self.ratio.y));
    }

    /// Moves the cursor to the host's pointer, and counts the mickeys that this travel would take.
    pub fn point_at(&mut self, target: Point) {
        let from = self.position;
        self.place(target);
        let (dx, dy) = (self.position.x - from.x, self.position.y - from.y);
        self.count_mickeys(dx * self.ratio.x / 8, dy * self.ratio.y / 8);
    }

    pub fn set_button(&mut self, button: Button, is_down: bool) {
        let bit = 1 << button as usize;
        let tallies = if is_down { &mut self.presses } else { &mut self.releases };
        tallies[button as usize].add(1, self.position);
        self.held = if is_down { self.held | bit } else { self.held & !bit };
    }

    /// The wheel turns, downward when positive.
    pub fn turn_wheel(&mut self, notches: i16) {
        self.wheel.add(notches as u16, self.position);
    }

    /// Draws the cursor over a finished frame, if it is showing.
    pub fn draw_cursor(&self, frame: &mut Frame) {
        if self.show_level == 0 && !self.exclusion.is_some_and(|area| area.contains(self.position))
        {
            self.shape.draw(self.position, frame);
        }
    }

    /// The software interrupt. AX selects the function; unknown ones do nothing.
    pub fn int33(&mut self, mut registers: Registers) -> Registers {
        let Registers { ax, bx, cx, dx, si, di, masks } = registers;
        let (low, high) = (signed(cx).min(signed(dx)), signed(cx).max(signed(dx)));
        match ax {
            0x00 | 0x21 => {
                *self = Self { held: self.held, ..Self::default() };
                registers.ax = 0xFFFF;
                registers.bx = 3;
            }
            0x01 => (self.show_level, self.exclusion) = ((self.show_level + 1).min(0), None),
            0x02 => self.show_level = self.show_level.saturating_sub(1),
            0x03 => registers.answer(self.held, self.position),
            0x04 => self.place(point(cx, dx)),
            0x05 | 0x06 => {
                registers.ax = self.held;
                if let Some(tally) = self.tally(ax, bx) {
                    registers.answer(std::mem::take(&mut tally.count), tally.place);
                }
            }
            0x07 => self.confine(Rect { left: low, right: high, ..self.range }),
            0x08 => self.confine(Rect { top: low, bottom: high, ..self.range }),
            0x09 => self.shape = CursorShape { hot_spot: point(bx, cx), masks },
            0x0B => registers.answer(bx, std::mem::take(&mut self.mickeys)),
            0x0F if low > 0 => (self.ratio, self.carry) = (point(cx, dx), Point::default()),
            0x10 => self.exclusion = Some(Rect::spanning(point(cx, dx), point(si, di))),
            // Version 8.05, with a PS/2 mouse.
            0x24 => (registers.bx, registers.cx) = (0x0805, 0x0400),
            _ => {}
        }
        registers
    }

    fn tally(&mut self, function: u16, button: u16) -> Option<&mut Tally> {
        match (function, button) {
            (0x05, WHEEL) => Some(&mut self.wheel),
            (0x05, _) => self.presses.get_mut(usize::from(button)),
            _ => self.releases.get_mut(usize::from(button)),
        }
    }

    fn count_mickeys(&mut self, dx: i32, dy: i32) {
        self.mickeys = Point::new(self.mickeys.x.wrapping_add(dx), self.mickeys.y.wrapping_add(dy));
    }

    fn place(&mut self, position: Point) {
        self.position = self.range.nearest(position);
    }

    fn confine(&mut self, range: Rect) {
        self.range = range;
        self.place(self.position);
    }
}

impl Registers {
    fn answer(&mut self, bx: u16, place: Point) {
        self.bx = bx;
        self.cx = place.x as u16;
        self.dx = place.y as u16;
    }

    /// CX and DX as a position.
    pub(super) fn place(&self) -> Point {
        point(self.cx, self.dx)
    }
}

fn signed(register: u16) -> i32 {
    i32::from(register as i16)
}

fn point(x: u16, y: u16) -> Point {
    Point::new(signed(x), signed(y))
}
