//! Reads the PC's mouse driver and keyboard, and hands what it finds to the right control.

use super::click_guard::Press;
use super::{App, telex};
use crate::app::sharing;
use crate::framework::client::{PlayerFile, Request};
use crate::framework::runtime::{Presentation, ScreenEvent};
use crate::pc::mouse::Button;
use crate::pc::{Key, Keystroke, Point, SCREEN};
use crate::store::archive;
use crate::ui::KeyResponse;
use crate::words::phrase;

impl App {
    pub(super) fn move_pointer(&mut self, target: Point) {
        self.mouse.point_at(target);
        let position = self.mouse.read_position();
        if self.pointer.is_some_and(|before| before != position) {
            self.expect_sound();
        }
        self.set_pointer(SCREEN.contains(target).then_some(position));
        self.context.pointer = position;
        // A second tap moves the pointer before it presses, and pointing alone can move a tile.
        if !self.click_guard.is_echo(self.press_at(position), self.context.now()) {
            self.notify(ScreenEvent::PointerMoved);
        }
    }

    pub(super) fn set_focus(&mut self, has_focus: bool) {
        if self.context.has_focus && !has_focus {
            self.notify(ScreenEvent::Interrupted);
        } else if has_focus && !self.context.has_focus {
            self.context.refresh();
        }
        self.click_guard.set_focus(has_focus, self.context.now());
    }

    /// A dropped file first closes any open dialog, such as the error about the previous file.
    pub(super) fn drop_file(&mut self, file: PlayerFile) {
        let dialogs = self
            .stack
            .iter()
            .rev()
            .take_while(|screen| matches!(screen.presentation(), Presentation::Floating));
        for _ in dialogs {
            self.context.back();
        }
        self.settle();
        self.context.notice = None;
        if archive::looks_like_export(&file.name) {
            sharing::import(file, &mut self.context);
        } else if let Some(top) = self.stack.last_mut() {
            top.drop_file(file, &mut self.context);
        }
    }

    pub(super) fn paste(&mut self, text: &str) {
        self.context.notice = None;
        match self.stack.last_mut() {
            _ if text.trim().is_empty() => self.context.tell(phrase!("clipboard-is-empty")),
            Some(top) => top.paste(text, &mut self.context),
            None => {}
        }
    }

    /// Treats leaving the window as letting go, since a release outside may never be reported.
    pub(super) fn lose_pointer(&mut self) {
        self.set_pointer(None);
        self.notify(ScreenEvent::PointerLeft);
    }

    pub(super) fn read_mouse(&mut self) {
        for button in [Button::Left, Button::Right] {
            if let Some(point) = self.mouse.read_press(button)
                && self.click_guard.admits(self.press_at(point), self.context.now())
                && self.pointer.is_some()
            {
                self.guarding_against_echo(self.press_at(point), |app| app.click(point, button));
            }
            if self.mouse.read_release(button) {
                self.guarding_against_echo(self.press_at(self.context.pointer), |app| {
                    app.notify(ScreenEvent::Released)
                });
            }
        }
        let notches = self.mouse.read_wheel();
        if notches != 0 {
            self.notify(ScreenEvent::Wheel(notches));
        }
    }

    /// Queues a key. Esc acts at once instead, and discards the keys that were typed ahead.
    pub(super) fn strike(&mut self, stroke: Keystroke) {
        self.set_focus(true);
        if stroke.key == Key::Esc {
            self.keyboard.clear();
            return self.press(stroke);
        }
        for stroke in telex::keys_behind(stroke, self.typing()) {
            self.keyboard.strike(stroke);
        }
    }

    pub(super) fn is_loading(&self) -> bool {
        self.stack.last().is_some_and(|top| top.is_loading(&self.context))
    }

    /// Acts on the queued keys. Keys wait while a screen is loading, so that their effect does not
    /// depend on the speed of the store.
    pub(super) fn read_keyboard(&mut self, was_loading: bool) {
        let Some(top) = self.stack.last().filter(|_| !self.is_loading()) else { return };
        // Keys that were typed ahead must not answer a dialog that the player has not seen.
        if was_loading && matches!(top.presentation(), Presentation::Floating) {
            self.keyboard.clear();
        }
        while self.is_running()
            && !self.is_loading()
            && let Some(stroke) = self.keyboard.read_key()
        {
            self.press(stroke);
            self.settle();
        }
    }

    /// Uses a control as a click on it would.
    pub(super) fn activate(&mut self, number: usize, name: &str) {
        self.set_focus(true);
        if !self.click_guard.is_echo(Press::PageButton, self.context.now()) {
            self.guarding_against_echo(Press::PageButton, |app| app.use_control(number, name));
        }
    }

    fn use_control(&mut self, number: usize, name: &str) {
        if let Some(action) = self.drawn().system_controls.activate(number, name) {
            return self.act_on_system(action);
        }
        self.begin_input();
        if let Some(top) = self.stack.last_mut() {
            top.activate(number, name, &mut self.context);
        }
        self.notify(ScreenEvent::Released);
    }

    fn set_pointer(&mut self, pointer: Option<Point>) {
        match (self.pointer, pointer) {
            (None, Some(_)) => self.mouse.show_cursor(),
            (Some(_), None) => self.mouse.hide_cursor(),
            _ => {}
        }
        self.pointer = pointer;
    }

    fn press_at(&self, point: Point) -> Press {
        if self.context.state.environment.is_touch {
            Press::Finger(point)
        } else {
            Press::Mouse(point)
        }
    }

    /// If what a press does changes the screen, the rest of a double click is ignored.
    fn guarding_against_echo(&mut self, press: Press, act: impl FnOnce(&mut Self)) {
        let place_before = self.place();
        act(self);
        self.settle();
        self.display.invalidate();
        if self.place() != place_before {
            self.click_guard.note_change(press, self.context.now());
        }
    }

    fn click(&mut self, point: Point, button: Button) {
        if let Some(action) = self.drawn().system_controls.click(point) {
            self.act_on_system(action);
        } else {
            self.begin_input();
            if let Some(top) = self.stack.last_mut() {
                self.context.is_pressing = true;
                self.context.is_right_click = button == Button::Right;
                top.click(point, &mut self.context);
                (self.context.is_pressing, self.context.is_right_click) = (false, false);
            }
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

    pub(super) fn begin_input(&mut self) {
        self.context.notice = None;
        self.expect_sound();
        self.notify(ScreenEvent::Input);
        // The input may have ended a drag and so the round, so the controls are drawn again.
        self.display.invalidate();
        self.drawn();
    }

    fn expect_sound(&mut self) {
        if !self.context.is_silent() {
            self.context.host.request(Request::ExpectSound);
        }
    }

    /// Which screen, and which of its dialogs, has the input.
    pub(super) fn place(&mut self) -> (u64, Option<&'static str>) {
        self.drawn();
        (self.generation, self.stack.last().map(|top| top.controls().layer()))
    }
}
