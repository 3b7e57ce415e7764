//! A row of buttons, each as wide as its caption needs.

use super::text::width_of;
use super::{Button, Ui};
use crate::pc::Rect;

const CHOICE_HEIGHT: i32 = 30;
const CHOICE_GAP: i32 = 4;

impl<A> Ui<'_, '_, A> {
    /// Lays buttons along the foot of `room`, and returns what is left above them.
    pub(super) fn choices(&mut self, room: Rect, choices: &[Button<A>]) -> Rect {
        let width = |button: &Button<A>| width_of(&self.caption(button.any.caption.clone()).text);
        let widths: Vec<i32> = choices.iter().map(width).collect();
        let foot = room.row(room.height() - CHOICE_HEIGHT, CHOICE_HEIGHT);
        // If the buttons do not fit side by side, the first button gets a row of its own.
        let areas = if widths.iter().map(|width| width + 12).sum::<i32>() > room.width() {
            [vec![foot.shifted(0, -CHOICE_HEIGHT - 2)], side_by_side(foot, &widths[1..])].concat()
        } else {
            side_by_side(foot, &widths)
        };
        for (button, &area) in choices.iter().zip(&areas) {
            self.place(area, button);
        }
        areas.first().map_or(room, |first| Rect { bottom: first.top - 3, ..room })
    }
}

/// Boxes for captions of these widths, in the middle of a row.
fn side_by_side(row: Rect, widths: &[i32]) -> Vec<Rect> {
    let count = widths.len() as i32;
    let spare = row.width() - widths.iter().sum::<i32>() - CHOICE_GAP * (count - 1);
    let padding = (spare / count.max(1)).min(56);
    let mut offset = (spare - padding * count) / 2;
    let place = |width: &i32| {
        let area = row.column(offset, width + padding);
        offset += area.width() + CHOICE_GAP;
        area
    };
    widths.iter().map(place).collect()
}
