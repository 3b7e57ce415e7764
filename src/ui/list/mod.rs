//! A scrolling list or grid with one item selected.

mod drawing;

use std::ops::Range;

/// A small display lays out this many items on each side of those that it has in view.
const MARGIN: usize = 8;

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
    /// The first and the last item that a small display has in view, if it reports them.
    scrolled_to: Option<[usize; 2]>,
}

impl List {
    pub fn new(count: usize, columns: usize, rows: usize) -> Self {
        Self { count, columns, rows, selected: 0, first_row: 0, scrolled_to: None }
    }

    /// A list that may be very long. A small display lays out only the items near those in view.
    pub fn long(count: usize, columns: usize, rows: usize) -> Self {
        Self { scrolled_to: Some([0, rows]), ..Self::new(count, columns, rows) }
    }

    /// The index of the selected item. 0 if the list is empty.
    pub fn selected(&self) -> usize {
        self.selected
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn visible(&self) -> Range<usize> {
        self.first_row * self.columns..((self.first_row + self.rows) * self.columns).min(self.count)
    }

    /// The items that are drawn: those in view in the frame, or those that a small display lays out.
    pub fn drawn(&self, is_compact: bool) -> Range<usize> {
        match self.scrolled_to {
            _ if !is_compact => self.visible(),
            Some([first, last]) => {
                let end = last.saturating_add(1 + MARGIN).min(self.count);
                first.min(end).saturating_sub(MARGIN)..end
            }
            None => 0..self.count,
        }
    }

    pub fn is_long(&self) -> bool {
        self.scrolled_to.is_some()
    }

    /// Notes the first and the last item that a small display has in view.
    pub fn follow_display(&mut self, in_view: [usize; 2]) {
        self.scrolled_to = self.scrolled_to.and(Some(in_view));
    }

    pub fn select(&mut self, item: usize) {
        let before = std::mem::replace(&mut self.selected, item.min(self.count.saturating_sub(1)));
        // A small display scrolls to a new selection, which must therefore be among its items.
        if self.selected != before && !self.drawn(true).contains(&self.selected) {
            self.follow_display([self.selected; 2]);
        }
        let row = self.selected / self.columns;
        self.first_row =
            self.first_row.min(self.hidden_rows()).clamp(row.saturating_sub(self.rows - 1), row);
    }

    pub fn set_count(&mut self, count: usize) {
        self.count = count;
        self.select(self.selected);
    }

    /// The same list in a view of `rows` rows.
    #[must_use]
    pub fn with_rows(mut self, rows: usize) -> Self {
        self.rows = rows.max(1);
        self.select(self.selected);
        self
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
