//! Draws a list, and makes its controls.

use super::{List, ListMove};
use crate::pc::{Key, Rect};
use crate::ui::action::AnyAction;
use crate::ui::page::{AnyButton, Focus};
use crate::ui::{AnyUi, ButtonState, Relief, icons};
use crate::words::phrase;

const SCROLL_BAR_WIDTH: i32 = 20;

impl AnyUi<'_, '_> {
    /// Lays out a list and its scroll bar. `draw` receives each item's index and box, and returns
    /// the item's name if the item can be chosen.
    pub fn list(
        &mut self,
        area: Rect,
        list: &List,
        action: &dyn Fn(ListMove) -> AnyAction,
        mut draw: impl FnMut(&mut Self, usize, Rect) -> Option<String>,
    ) {
        let bar_width = if list.hidden_rows() > 0 { SCROLL_BAR_WIDTH } else { 0 };
        let items = area.column(0, area.width() - bar_width);
        let height = items.height() / list.rows as i32;
        for (place, item) in list.visible().enumerate() {
            let cell = items.row((place / list.columns) as i32 * height, height).share(
                place % list.columns,
                list.columns,
                0,
            );
            if let Some(name) = draw(self, item, cell) {
                self.region(cell, name, action(ListMove::Pick(item))).with_edges().state =
                    ButtonState::latched_if(item == list.selected);
            }
        }
        let row = list.columns as isize;
        let all = list.count as isize;
        let page = row * list.rows as isize;
        let along = if row > 1 { &[(Key::Left, -1), (Key::Right, 1)][..] } else { &[] };
        let steps = [
            (Key::Up, -row),
            (Key::Down, row),
            (Key::PageUp, -page),
            (Key::PageDown, page),
            (Key::Home, -all),
            (Key::End, all),
        ];
        for &(key, items) in steps.iter().chain(along) {
            self.shortcut(key.into(), action(ListMove::Step(items)));
        }
        if list.hidden_rows() > 0 {
            self.scroll_bar(area.column(items.width(), SCROLL_BAR_WIDTH), list, action);
        }
    }

    fn scroll_bar(&mut self, bar: Rect, list: &List, action: &dyn Fn(ListMove) -> AnyAction) {
        let theme = self.theme();
        let page = (list.columns * list.rows) as isize;
        let up = bar.row(0, SCROLL_BAR_WIDTH);
        let down = bar.row(bar.height() - SCROLL_BAR_WIDTH, SCROLL_BAR_WIDTH);
        for (area, icon, name, items) in [
            (up, icons::SMALL_UP, phrase!("page-up"), -page),
            (down, icons::SMALL_DOWN, phrase!("page-down"), page),
        ] {
            let mut button = AnyButton::new(name, action(ListMove::Step(items)));
            button.icon = Some(icon);
            button.focus = Focus::Never;
            self.place_on(area, &button, theme.face);
        }
        let track = bar.padded(0, SCROLL_BAR_WIDTH);
        self.fill(track, theme.shade);
        let length =
            (track.height() * list.rows as i32 / (list.rows + list.hidden_rows()) as i32).max(12);
        let offset = (track.height() - length) as usize * list.first_row / list.hidden_rows();
        self.fill(track.row(offset as i32, length), theme.face);
        self.bevel(track.row(offset as i32, length), Relief::Raised, 1);
        // A click on the track jumps that far into the list.
        let depth = self.scene.pointer.map_or(0, |pointer| track.nearest(pointer).y - track.top);
        let target = list.count as isize * depth as isize / track.height() as isize;
        let name = self.say(phrase!("scroll-bar"));
        self.region(track, name, action(ListMove::Step(target - list.selected as isize)))
            .with_edges();
    }
}
