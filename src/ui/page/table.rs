//! Rows whose cells line up.

use super::{Block, Tone};
use crate::words::{Phrase, phrase};

/// The columns of a table, from which the heading and each row are made.
#[derive(Clone, Default)]
pub struct Columns(Vec<Column>);

#[derive(Clone)]
struct Column {
    heading: Phrase,
    weight: i32,
    is_figures: bool,
    /// Whether a small display writes this column's value under the row, for lack of room.
    is_minor: bool,
}

impl Columns {
    /// Adds a left-aligned column. `weight` is the column's share of the width.
    pub fn text(mut self, heading: impl Into<Phrase>, weight: i32) -> Self {
        self.0.push(Column { heading: heading.into(), weight, is_figures: false, is_minor: false });
        self
    }

    /// Adds a right-aligned column, for numbers.
    pub fn figures(mut self, heading: impl Into<Phrase>, weight: i32) -> Self {
        self.0.push(Column { heading: heading.into(), weight, is_figures: true, is_minor: false });
        self
    }

    /// Makes a small display write the column added last under the row.
    pub fn minor(mut self) -> Self {
        if let Some(column) = self.0.last_mut() {
            column.is_minor = true;
        }
        self
    }

    pub fn heading<'a, A>(&self) -> Block<'a, A> {
        let cell = |column: &Column| {
            let cell = column.fit(Block::text(column.heading.clone()).tone(Tone::Accent));
            if column.is_minor { cell.frame_only() } else { cell }
        };
        Block::row(self.0.iter().map(cell)).gap(4).class("cells headings")
    }

    /// The heading to put over a list of rows. It leaves the list's margins, and room for a scroll
    /// bar if the list `scrolls`.
    pub fn heading_of_list<'a, A>(&self, scrolls: bool) -> Block<'a, A> {
        let margin = |width| Block::column([]).width(width).frame_only();
        Block::row([margin(6), self.heading(), margin(if scrolls { 26 } else { 6 })]).gap(0)
    }

    /// An empty text leaves its cell blank.
    pub fn row<'a, A>(&self, texts: impl IntoIterator<Item = Phrase>, tone: Tone) -> Block<'a, A> {
        let mut cells = Vec::new();
        let mut below = Vec::new();
        for (column, text) in self.0.iter().zip(texts) {
            let cell = column.fit(Block::text(text.clone()).tone(tone).one_line());
            cells.push(if column.is_minor { cell.frame_only() } else { cell });
            if column.is_minor && text != Phrase::default() {
                let named = phrase!("named-value", name = column.heading.clone(), value = text);
                below.push(Block::text(named).tone(Tone::Faint));
            }
        }
        let below = (!below.is_empty()).then(|| Block::row(below).class("details").compact_only());
        Block::column([Block::row(cells).gap(4).class("cells")].into_iter().chain(below))
            .class("table-row")
    }
}

impl Column {
    fn fit<'a, A>(&self, cell: Block<'a, A>) -> Block<'a, A> {
        if self.is_figures { cell.right() } else { cell }.weight(self.weight)
    }
}
