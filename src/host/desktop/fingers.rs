//! Turns fingers on a touch screen into the PC's one mouse, as `web/site/pointer.js` does.
//!
//! A finger presses only once it is known to tap or to drag, so a touch that the system takes
//! back, or a hand that brushes the screen, plays nothing.

use winit::event::TouchPhase;

use crate::app::Event;
use crate::pc::Point;
use crate::pc::mouse::Button;

/// A finger that strays no further than this, in the PC's pixels, is still tapping.
const TAP_REACH: i32 = 6;

#[derive(Default)]
pub struct Fingers {
    /// The fingers that have neither tapped nor dragged yet, in the order in which they landed.
    undecided: Vec<(u64, Point)>,
    dragging: Option<u64>,
}

impl Fingers {
    /// What the mouse does when `finger` lands, moves or lifts at `point`.
    pub fn follow(&mut self, finger: u64, phase: TouchPhase, point: Point) -> Vec<Event> {
        let is_dragging = self.dragging == Some(finger);
        let turn = self.undecided.iter().position(|&(other, _)| other == finger);
        match (phase, turn) {
            (TouchPhase::Started, _) => {
                self.undecided.retain(|&(other, _)| other != finger);
                self.undecided.push((finger, point));
                if self.dragging.is_some() { self.abandon_drag() } else { Vec::new() }
            }
            (TouchPhase::Moved, _) if is_dragging => vec![Event::PointerMoved(point)],
            (TouchPhase::Moved, Some(turn)) if self.undecided[turn].1.reach(point) > TAP_REACH => {
                let [(_, start)] = std::mem::take(&mut self.undecided)[..] else {
                    return Vec::new();
                };
                self.dragging = Some(finger);
                vec![Event::PointerMoved(start), button(true), Event::PointerMoved(point)]
            }
            (TouchPhase::Ended, _) if is_dragging => {
                self.dragging = None;
                vec![Event::PointerMoved(point), button(false), Event::PointerLeft]
            }
            // Fingers that landed before this finger tap first.
            (TouchPhase::Ended, Some(turn)) => {
                self.undecided.drain(..=turn).flat_map(|(_, start)| tap(start)).collect()
            }
            (TouchPhase::Cancelled, _) => {
                self.undecided.clear();
                self.abandon_drag()
            }
            _ => Vec::new(),
        }
    }

    /// The pointer leaves before the button is released, so that what was dragged goes back.
    fn abandon_drag(&mut self) -> Vec<Event> {
        self.dragging = None;
        vec![Event::PointerLeft, button(false)]
    }
}

fn button(is_down: bool) -> Event {
    Event::Button { button: Button::Left, is_down }
}

/// The pointer leaves afterward, so that no arrow is drawn where a finger was.
fn tap(point: Point) -> [Event; 4] {
    [Event::PointerMoved(point), button(true), button(false), Event::PointerLeft]
}

#[cfg(test)]
mod tests {
    use TouchPhase::{Cancelled, Ended, Moved, Started};

    use super::*;

    /// Describes in words what the mouse does for these touches, which all have the same `y`.
    fn mouse(touches: &[(u64, TouchPhase, i32)]) -> String {
        let mut fingers = Fingers::default();
        let events =
            touches.iter().flat_map(|&(id, phase, x)| fingers.follow(id, phase, Point::new(x, 9)));
        let word = |event| match event {
            Event::PointerMoved(point) => point.x.to_string(),
            Event::Button { is_down: true, .. } => "press".to_owned(),
            Event::Button { is_down: false, .. } => "release".to_owned(),
            Event::PointerLeft => "leave".to_owned(),
            _ => panic!("a finger is only a mouse"),
        };
        events.map(word).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_tap_clicks_where_it_landed_when_it_lifts() {
        assert_eq!(mouse(&[(1, Started, 50), (1, Moved, 54)]), "");
        assert_eq!(
            mouse(&[(1, Started, 50), (1, Moved, 54), (1, Ended, 54)]),
            "50 press release leave"
        );
    }

    #[test]
    fn a_drag_presses_where_it_began() {
        let drag = [(1, Started, 50), (1, Moved, 70), (1, Moved, 90), (1, Ended, 95)];
        assert_eq!(mouse(&drag), "50 press 70 90 95 release leave");
    }

    #[test]
    fn taps_that_overlap_count_once_each_in_the_order_of_landing() {
        let taps = [(1, Started, 50), (2, Started, 200), (2, Ended, 200), (1, Ended, 50)];
        assert_eq!(mouse(&taps), "50 press release leave 200 press release leave");
    }

    #[test]
    fn a_pinch_or_a_cancelled_touch_presses_nothing() {
        let pinch =
            [(1, Started, 50), (2, Started, 90), (1, Moved, 9), (1, Ended, 9), (2, Ended, 90)];
        assert_eq!(mouse(&pinch), "");
        assert_eq!(mouse(&[(1, Started, 50), (1, Cancelled, 50), (1, Ended, 50)]), "leave release");
    }

    #[test]
    fn a_second_finger_ends_a_drag() {
        let touches = [(1, Started, 50), (1, Moved, 70), (2, Started, 9), (1, Ended, 99)];
        assert_eq!(mouse(&touches), "50 press 70 leave release");
    }
}
