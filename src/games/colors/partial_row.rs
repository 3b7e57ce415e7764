//! The row that the player is filling in. Any of its places may be empty.

use super::{Color, Pegs};

/// A row being filled in, with its cursor and its held pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PartialRow {
    pegs: [Option<Color>; Pegs::MOST],
    /// Which pegs are held. A held peg is carried over to the next row.
    held: [bool; Pegs::MOST],
    length: usize,
    chosen: Option<usize>,
}

impl PartialRow {
    pub fn empty(length: usize) -> Self {
        Self { pegs: [None; Pegs::MOST], held: [false; Pegs::MOST], length, chosen: None }
    }

    pub fn pegs(&self) -> &[Option<Color>] {
        &self.pegs[..self.length]
    }

    /// The pegs before the first empty place.
    pub fn start(&self) -> Pegs {
        self.pegs().iter().map_while(|&peg| peg).collect()
    }

    /// The row's pegs. `None` while any place is empty.
    pub fn whole(&self) -> Option<Pegs> {
        Some(self.start()).filter(|pegs| pegs.len() == self.length)
    }

    pub fn is_empty(&self) -> bool {
        self.pegs().iter().all(Option::is_none)
    }

    pub fn is_held(&self, place: usize) -> bool {
        self.held[place]
    }

    /// Where the next pick goes: the place that was chosen, or else the first empty one.
    pub fn cursor(&self) -> Option<usize> {
        self.chosen.or(self.pegs().iter().position(Option::is_none))
    }

    /// This row with `color` at the cursor. `None` if the row is full and no place is chosen.
    pub fn with(self, color: Color) -> Option<Self> {
        let place = self.cursor()?;
        let next_empty = (place + 1..self.length).find(|&later| self.pegs[later].is_none());
        Some(Self { chosen: self.chosen.and(next_empty), ..self.put(place, Some(color)) })
    }

    #[must_use]
    pub fn put(mut self, place: usize, peg: Option<Color>) -> Self {
        (self.pegs[place], self.chosen) = (peg, None);
        self.held[place] &= peg.is_some();
        self
    }

    /// This row without the chosen peg, or else without the last peg. `None` if the row is empty.
    pub fn erased(self) -> Option<Self> {
        Some(self.put(self.place_to_edit()?, None))
    }

    /// Holds or releases the chosen peg, or else the last peg. `None` if the row is empty.
    pub fn toggling_hold(mut self) -> Option<Self> {
        self.held[self.place_to_edit()?] ^= true;
        Some(self)
    }

    /// This row with the cursor at `place`.
    #[must_use]
    pub fn choosing(self, place: usize) -> Self {
        Self { chosen: Some(place % self.length), ..self }
    }

    /// Moves the cursor one place to the right or to the left, wrapping round at the ends.
    #[must_use]
    pub fn stepping(self, is_rightward: bool) -> Self {
        let from = self.cursor().unwrap_or(if is_rightward { self.length - 1 } else { 0 });
        self.choosing(from + if is_rightward { 1 } else { self.length - 1 })
    }

    #[must_use]
    pub fn swapping(mut self, a: usize, b: usize) -> Self {
        self.pegs.swap(a, b);
        self.held.swap(a, b);
        Self { chosen: None, ..self }
    }

    /// This row with the pegs of `row` copied into it.
    #[must_use]
    pub fn copying(self, row: &Pegs) -> Self {
        row.iter()
            .enumerate()
            .fold(self, |current_row, (place, &color)| current_row.put(place, Some(color)))
    }

    /// The start of the next row, which has only the held pegs.
    #[must_use]
    pub fn next_row(self) -> Self {
        let pegs = std::array::from_fn(|place| self.pegs[place].filter(|_| self.held[place]));
        Self { pegs, chosen: None, ..self }
    }

    fn place_to_edit(&self) -> Option<usize> {
        let chosen = self.chosen.filter(|&place| self.pegs[place].is_some());
        let loose =
            (0..self.length).rfind(|&place| self.pegs[place].is_some() && !self.held[place]);
        chosen.or(loose).or(self.pegs().iter().rposition(Option::is_some))
    }
}
