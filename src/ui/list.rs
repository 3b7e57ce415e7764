//! A scrolling list or grid with one item selected.

use super::{Button, ButtonState, Relief, Ui, icons};
use crate::pc::{Key, Rect};
use crate::words::phrase;

const SCROLL_BAR_WIDTH: i32 = 20;

#[derive(Clone, Copy, Debug)]
pub enum ListMove {
    /// A click on an item.
    Pick(usize),
    /// Moves the selection by this many items, stopping at either end.
    Step(isize),
}

/// Which item is selected, and which items are in view. The selected item is always in view.
#[derive(Clone, Copy, Debug)]
pub struct List {
    count: usize,
    columns: usize,
    rows: usize,
    selected: usize,
    first_row: usize,
}

impl List {
    pub fn new(count: usize, columns: usize, rows: usize) -> Self {
        Self { count, columns, rows, selected: 0, first_row: 0 }
    }

    /// The index of the selected item. 0 if the list is empty.
    pub fn selected(&self) -> usize {
        self.selected
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn visible(&self) -> std::ops::Range<usize> {
        self.first_row * self.columns..((self.first_row + self.rows) * self.columns).min(self.count)
    }

    pub fn select(&mut self, item: usize) {
        self.selected = item.min(self.count.saturating_sub(1));
        let row = self.selected / self.columns;
        self.first_row =
            self.first_row.min(self.hidden_rows()).clamp(row.saturating_sub(self.rows - 1), row);
    }

    pub fn set_count(&mut self, count: usize) {
        self.count = count;
        self.select(self.selected);
    }

    /// Moves the selection. Returns `true` for a click on the selected item, which should open it.
    pub fn follow(&mut self, movement: ListMove) -> bool {
        match movement {
            ListMove::Pick(item) if item == self.selected => return true,
            ListMove::Pick(item) => self.select(item),
            ListMove::Step(items) => self.select(self.selected.saturating_add_signed(items)),
        }
        false
    }

    /// Scrolls the view and the selection by `rows`. When the view reaches an end, the selection
    /// keeps moving.
    pub fn scroll(&mut self, rows: isize) {
        self.first_row = self.first_row.saturating_add_signed(rows);
        self.follow(ListMove::Step(rows * self.columns as isize));
    }

    /// Scrolls a list whose items cannot be chosen, so every step moves the view.
    pub fn pan(&mut self, movement: ListMove) {
        if let ListMove::Step(items) = movement {
            self.first_row = self.first_row.saturating_add_signed(items).min(self.hidden_rows());
            self.selected = self.first_row;
        }
    }

    fn hidden_rows(&self) -> usize {
        self.count.div_ceil(self.columns).saturating_sub(self.rows)
    }
}

impl<A: Clone> Ui<'_, '_, A> {
    /// Lays out a list and its scroll bar. `draw` receives each item's index and box, and returns
    /// the item's name if the item can be chosen.
    pub fn list(
        &mut self,
        area: Rect,
        list: &List,
        action: fn(ListMove) -> A,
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
            self.shortcut(key, action(ListMove::Step(items)));
        }
        if list.hidden_rows() > 0 {
            self.scroll_bar(area.column(items.width(), SCROLL_BAR_WIDTH), list, action);
        }
    }

    fn scroll_bar(&mut self, bar: Rect, list: &List, action: fn(ListMove) -> A) {
        let theme = self.theme();
        let page = (list.columns * list.rows) as isize;
        let up = bar.row(0, SCROLL_BAR_WIDTH);
        let down = bar.row(bar.height() - SCROLL_BAR_WIDTH, SCROLL_BAR_WIDTH);
        for (area, icon, name, items) in [
            (up, icons::SMALL_UP, phrase!("page-up"), -page),
            (down, icons::SMALL_DOWN, phrase!("page-down"), page),
        ] {
            self.place(
                area,
                &Button::new(name, action(ListMove::Step(items))).icon(icon).unfocusable(),
            );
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
