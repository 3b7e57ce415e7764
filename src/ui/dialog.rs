//! Panels with a heading, and the row of choices at the foot of a dialog.

use super::text::width_of;
use super::{Canvas, Ink, PassageKind, Role, Ui};
use crate::pc::{Key, Rect};
use crate::words::{Phrase, Wording};

const HEADING_HEIGHT: i32 = 22;
const CHOICE_HEIGHT: i32 = 32;
const CHOICE_GAP: i32 = 6;

impl Canvas<'_> {
    /// Draws a panel with a heading, and returns the room below that.
    pub fn window(&mut self, area: Rect, heading: impl Wording) -> Rect {
        let theme = self.theme();
        self.panel(area);
        let band = area.inset(4).row(0, HEADING_HEIGHT);
        self.fill(band, theme.title);
        self.label(band.shifted(0, 1), heading, Ink::centered(theme.light));
        if let Some(passage) = self.guide.passages.last_mut() {
            passage.kind = PassageKind::Heading;
        }
        Rect { top: band.bottom + 5, ..area.inset(8) }
    }
}

impl<A: Clone> Ui<'_, '_, A> {
    /// Lays buttons along the foot of `room`, and returns what is left above them.
    /// The first is the default, and the last, which backs out, also answers to Esc.
    pub fn choices(&mut self, room: Rect, choices: Vec<(Phrase, A)>) -> Rect {
        let count = choices.len();
        let widths: Vec<i32> = choices
            .iter()
            .map(|(caption, _)| width_of(&self.caption(caption.clone()).text))
            .collect();
        let foot = room.row(room.height() - CHOICE_HEIGHT, CHOICE_HEIGHT);
        // Where three do not fit side by side, the first has a row of its own.
        let areas = if count > 2
            && widths.iter().map(|width| width + 16).sum::<i32>() > room.width()
        {
            [vec![foot.shifted(0, -CHOICE_HEIGHT - 2)], side_by_side(foot, &widths[1..])].concat()
        } else {
            side_by_side(foot, &widths)
        };
        for ((place, (caption, action)), &area) in (1..).zip(choices).zip(&areas) {
            let button = self.button(area, caption, action).role(Role::Answer);
            if place == 1 {
                button.default();
            }
            if place == count {
                button.key(Key::Esc);
            }
        }
        Rect { bottom: areas.first().unwrap_or(&foot).top - 4, ..room }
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
