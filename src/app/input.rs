//! Reads the PC's mouse driver and keyboard, and hands what it finds to the right control.

use super::screen::Stimulus;
use super::{App, Request};
use crate::pc::keyboard::Keystroke;
use crate::pc::mouse::Button;
use crate::pc::{Point, SCREEN};
use crate::ui::KeyResponse;

impl App {
    pub(super) fn move_pointer(&mut self, target: Point) {
        self.mouse.point_at(target);
        let position = self.mouse.read_position();
        if self.pointer.is_some_and(|before| before != position) {
            self.expect_sound();
        }
        self.set_pointer(SCREEN.contains(target).then_some(position));
    }

    pub(super) fn lose_pointer(&mut self) {
        self.set_pointer(None);
    }

    pub(super) fn read_mouse(&mut self) {
        for button in [Button::Left, Button::Right] {
            if let Some(point) = self.mouse.read_press(button)
                && self.click_guard.admits(point, self.context.now())
                && self.pointer.is_some()
            {
                self.click(point);
            }
        }
    }

    pub(super) fn read_keyboard(&mut self) {
        while let Some(stroke) = self.keyboard.read_key() {
            self.press(stroke);
        }
    }

    fn set_pointer(&mut self, pointer: Option<Point>) {
        match (self.pointer, pointer) {
            (None, Some(_)) => self.mouse.show_cursor(),
            (Some(_), None) => self.mouse.hide_cursor(),
            _ => {}
        }
        self.pointer = pointer;
    }

    fn click(&mut self, point: Point) {
        let place_before = self.place();
        if let Some(action) = self.drawn().system_controls.click(point) {
            self.act_on_system(action);
        } else {
            self.begin_input();
            if let Some(top) = self.stack.last_mut() {
                top.click(point, &mut self.context);
            }
        }
        self.navigate();
        self.display.invalidate();
        if self.place() != place_before {
            self.click_guard.note_change(point, self.context.now());
        }
    }

    fn press(&mut self, stroke: Keystroke) {
        if let KeyResponse::Act(action) = self.drawn().system_controls.press(stroke) {
            self.act_on_system(action);
        } else {
            self.begin_input();
            if let Some(top) = self.stack.last_mut() {
                top.press(stroke, &mut self.context);
            }
        }
    }

    fn begin_input(&mut self) {
        self.context.notice = None;
        self.expect_sound();
        self.stimulate(Stimulus::Input);
    }

    fn expect_sound(&mut self) {
        if !self.context.is_muted {
            self.context.request(Request::ExpectSound);
        }
    }

    /// Which screen, and which of its dialogs, has the input.
    fn place(&mut self) -> (u64, Option<&'static str>) {
        self.drawn();
        (self.generation, self.stack.last().map(|top| top.layer()))
    }
}
