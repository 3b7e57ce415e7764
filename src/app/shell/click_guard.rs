//! Recognizes the presses that a player did not mean as moves: the rest of a double click that has
//! already changed the screen, and the click that only brings the window to the front.

use std::time::Duration;

use crate::pc::Point;

const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(400);
const DOUBLE_CLICK_REACH: i32 = 4;
/// A finger is less exact than a mouse, so the two taps of a double tap may be further apart.
const DOUBLE_TAP_REACH: i32 = 16;
/// Window systems report the focus first, and the click that gave it just after.
const FOCUS_CLICK_TIME: Duration = Duration::from_millis(100);

/// Where a press landed.
#[derive(Clone, Copy)]
pub enum Press {
    Mouse(Point),
    Finger(Point),
    /// One of a web page's own buttons. The page does not say where that button lies over the
    /// frame.
    PageButton,
}

impl Press {
    fn may_repeat(self, first: Self) -> bool {
        match (first, self) {
            // The page knows where both presses were, and itself drops the second of a double tap.
            (Self::PageButton, Self::PageButton) => false,
            (Self::PageButton, _) | (_, Self::PageButton) => true,
            (Self::Mouse(first) | Self::Finger(first), Self::Mouse(second)) => {
                first.reach(second) <= DOUBLE_CLICK_REACH
            }
            (Self::Mouse(first) | Self::Finger(first), Self::Finger(second)) => {
                first.reach(second) <= DOUBLE_TAP_REACH
            }
        }
    }
}

#[derive(Default)]
pub struct ClickGuard {
    /// The last press that opened or closed a screen or dialog.
    change: Option<(Press, Duration)>,
    focus: Focus,
}

#[derive(Clone, Copy, Default)]
enum Focus {
    #[default]
    Held,
    Lost,
    Regained(Duration),
}

impl ClickGuard {
    pub fn set_focus(&mut self, has_focus: bool, now: Duration) {
        self.focus = match (self.focus, has_focus) {
            (_, false) => Focus::Lost,
            (Focus::Lost, true) => Focus::Regained(now),
            (unchanged, true) => unchanged,
        };
    }

    pub fn has_focus(&self) -> bool {
        !matches!(self.focus, Focus::Lost)
    }

    pub fn note_change(&mut self, press: Press, now: Duration) {
        self.change = Some((press, now));
    }

    /// Whether a press is the rest of a double click that has already changed the screen.
    pub fn is_echo(&self, press: Press, now: Duration) -> bool {
        self.change
            .is_some_and(|(first, then)| now - then < DOUBLE_CLICK_TIME && press.may_repeat(first))
    }

    /// Whether a press counts. Any press means that the window has the focus from now on.
    pub fn admits(&mut self, press: Press, now: Duration) -> bool {
        let only_gives_focus = match std::mem::take(&mut self.focus) {
            Focus::Held => false,
            Focus::Lost => true,
            Focus::Regained(then) => now - then < FOCUS_CLICK_TIME,
        };
        !only_gives_focus && !self.is_echo(press, now)
    }
}
