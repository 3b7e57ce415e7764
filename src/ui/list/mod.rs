//! A scrolling list or grid with one item selected.

mod drawing;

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
