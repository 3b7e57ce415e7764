//! Makes a row that counts only once it is confirmed: by picks, keys, clicks and drags.

use serde::{Deserialize, Serialize};

use super::geometry::PegLayout;
use crate::framework::drawing::pegs;
use crate::framework::runtime::{Context, ScreenEvent};
use crate::games::colors::{Color, MoveError, PartialRow, Row};
use crate::pc::{Key, Point, Rect};
use crate::ui::{Button, Canvas, Ui};
use crate::words::{Phrase, phrase};

/// A pointer that has moved further than this is dragging.
const DRAG_REACH: i32 = 8;

/// The input device with which the player picks colors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Device {
    #[default]
    Mouse,
    Keys,
}

#[derive(Clone, Copy)]
pub enum Edit {
    Pick(Color, Device),
    /// A press on a place of the row.
    Place(usize),
    /// A press on a peg of an earlier row.
    Earlier {
        row: usize,
        place: usize,
    },
    Step {
        is_rightward: bool,
    },
    /// Copies the last guess. Each further use copies the guess before that.
    CopyRow,
    Hold,
    Erase,
    Confirm,
}

#[derive(Default)]
pub struct Editor {
    hand: Option<Hand>,
    /// The row as it was before another was copied over it. Erase then brings it back.
    before_copy: Option<PartialRow>,
}

/// A peg under the pointer, from the press to the release.
struct Hand {
    color: Color,
    origin: Point,
    /// The peg's place, if the peg was lifted from the current row.
    from: Option<usize>,
    /// The row as it was before the press. A press acts as a click at once, so a drag must undo that.
    before: PartialRow,
}

impl Editor {
    /// The row after an edit. Confirming changes nothing, but fails unless the row is full.
    pub fn apply(
        &mut self,
        edit: Edit,
        current_row: PartialRow,
        rows: &[Row],
        pointer: Point,
    ) -> Result<PartialRow, MoveError> {
        let lifted = match edit {
            Edit::Pick(color, Device::Mouse) => Some((color, None)),
            Edit::Place(place) => current_row.pegs()[place].map(|color| (color, Some(place))),
            Edit::Earlier { row, place } => Some((rows[row].guess[place], None)),
            _ => None,
        };
        self.hand =
            lifted.map(|(color, from)| Hand { color, origin: pointer, from, before: current_row });
        let is_copy = matches!(edit, Edit::Earlier { .. } | Edit::CopyRow);
        let before_copy = self.before_copy.take();
        self.before_copy = before_copy.or(Some(current_row)).filter(|_| is_copy);
        match edit {
            Edit::Pick(color, _) => current_row.with(color).ok_or(MoveError::RowIsFull),
            Edit::Place(place) => Ok(current_row.choosing(place)),
            Edit::Earlier { row, .. } => Ok(current_row.copying(&rows[row].guess)),
            Edit::Step { is_rightward } => Ok(current_row.stepping(is_rightward)),
            Edit::CopyRow => {
                let older = rows
                    .iter()
                    .rev()
                    .skip_while(|row| Some(row.guess) != current_row.whole())
                    .nth(1);
                Ok(older.or(rows.last()).map_or(current_row, |row| current_row.copying(&row.guess)))
            }
            Edit::Hold => current_row.toggling_hold().ok_or(MoveError::RowIsEmpty),
            Edit::Erase => before_copy
                .filter(|before| !before.is_empty())
                .or(current_row.erased())
                .ok_or(MoveError::RowIsEmpty),
            Edit::Confirm => {
                current_row.whole().map(|_| current_row).ok_or(MoveError::RowIsNotFull)
            }
        }
    }

    /// Returns the changed row, if a peg has just been dropped on one of `places`.
    pub fn on_event(
        &mut self,
        event: ScreenEvent,
        places: &[Rect],
        context: &mut Context,
    ) -> Option<PartialRow> {
        let hand = self.hand.take_if(|_| event != ScreenEvent::PointerMoved);
        let hand = hand.filter(|hand| {
            event == ScreenEvent::Released && hand.origin.reach(context.pointer) > DRAG_REACH
        })?;
        let place = places.iter().position(|area| area.inset(-5).contains(context.pointer))?;
        context.notice = None;
        Some(hand.from.map_or(hand.before.put(place, Some(hand.color)), |from| {
            hand.before.swapping(from, place)
        }))
    }

    /// The row to show: while a peg is dragged, the press has done nothing yet.
    pub fn shown(&self, current_row: PartialRow, canvas: &Canvas) -> PartialRow {
        self.dragged(canvas).map_or(current_row, |(hand, _)| hand.before)
    }

    pub fn draw_hand(&self, canvas: &mut Canvas) {
        if let Some((hand, pointer)) = self.dragged(canvas) {
            pegs::peg(canvas, Rect::sized(pointer.x - 15, pointer.y - 15, 31, 31), hand.color);
        }
    }

    fn dragged(&self, canvas: &Canvas) -> Option<(&Hand, Point)> {
        self.hand
            .as_ref()
            .zip(canvas.scene.pointer)
            .filter(|(hand, pointer)| hand.origin.reach(*pointer) > DRAG_REACH)
    }
}

/// Makes a control of each of `places`, and of each peg in the first `earlier` rows.
pub fn controls<A: Clone + 'static>(
    ui: &mut Ui<A>,
    layout: &PegLayout,
    places: &[Rect],
    earlier: usize,
    act: fn(Edit) -> A,
) {
    for (place, area) in places.iter().enumerate() {
        let name = ui.say(phrase!("place", place = place + 1));
        ui.region(area.inset(-2), name, act(Edit::Place(place))).with_edges();
        for row in 0..earlier {
            let name = ui.say(phrase!("earlier-peg", row = row + 1, place = place + 1));
            ui.region(layout.peg(row, place).inset(-1), name, act(Edit::Earlier { row, place }))
                .with_edges();
        }
    }
    for (key, is_rightward) in [(Key::Left, false), (Key::Right, true)] {
        ui.shortcut(key, act(Edit::Step { is_rightward }));
    }
}

pub fn commands<A: Clone + 'static>(
    ui: &mut Ui<A>,
    current_row: PartialRow,
    has_rows: bool,
    act: fn(Edit) -> A,
) {
    ui.command(
        Button::new(phrase!("copy-row"), act(Edit::CopyRow)).play_key('R').dimmed_unless(has_rows),
    );
    ui.command(
        Button::new(phrase!("hold-peg"), act(Edit::Hold))
            .play_key('K')
            .dimmed_unless(!current_row.is_empty()),
    );
}

pub fn explain(error: MoveError) -> Phrase {
    match error {
        MoveError::NotOffered => phrase!("color-not-offered"),
        MoveError::PicksAreFinal => phrase!("picks-are-final"),
        MoveError::RowIsEmpty => phrase!("row-is-empty"),
        MoveError::RowIsFull => phrase!("row-is-full"),
        MoveError::RowIsNotFull => phrase!("row-is-not-full"),
    }
}
