//! Boards as people write them. `docs/command-line.md` has the grammar in words.

mod line;

use std::str::FromStr;

use line::{is_comment, is_heading, rows_of, split_label};

use super::{Board, BoardError, Direction, Size};

/// Where the gap is on a solved board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Goal {
    #[default]
    GapLast,
    /// The gap is first, as in research papers. The reader turns such a board by 180 degrees and
    /// reverses its numbering, which gives the same puzzle with the gap last.
    GapFirst,
}

impl Goal {
    /// Converts a move on the reader's board to the same move on the board as it was written.
    pub fn as_written(self, direction: Direction) -> Direction {
        if self == Self::GapFirst { direction.opposite() } else { direction }
    }

    fn board(self, size: Size, tiles: &[u8]) -> Result<Board, BoardError> {
        let opposite = |&tile: &u8| if tile == 0 { 0 } else { tiles.len() as u8 - tile };
        let turned = || Board::sized(size, &tiles.iter().rev().map(opposite).collect::<Vec<_>>());
        match (self, Board::sized(size, tiles)) {
            (Self::GapFirst, Ok(_) | Err(BoardError::Unsolvable)) => turned(),
            (Self::GapLast, Err(BoardError::Unsolvable)) if turned().is_ok() => {
                Err(BoardError::NeedsGapFirst)
            }
            (_, outcome) => outcome,
        }
    }
}

type Row = Vec<u8>;

/// Reads boards one line at a time, and returns each board as soon as it is complete.
#[derive(Default)]
pub struct BoardReader {
    goal: Goal,
    /// The size that was announced for the next board.
    size: Option<Size>,
    rows: Vec<Row>,
    has_begun: bool,
    /// The error from a line that was skipped as a heading. It is reported if no board follows.
    heading: Option<BoardError>,
}

impl BoardReader {
    pub fn new(goal: Goal) -> Self {
        Self { goal, ..Self::default() }
    }

    /// Whether a line is a comment, a ruled line or a row of empty cells.
    pub fn skips(line: &str) -> bool {
        is_comment(line)
            || !line.contains(|mark: char| mark.is_alphanumeric() || "_#".contains(mark))
    }

    /// Returns the boards that this line completes. One line may end a board and hold a second
    /// board.
    pub fn read(&mut self, line: &str) -> Result<Vec<Board>, BoardError> {
        if Self::skips(line) {
            return Ok(Vec::new());
        }
        // Inside a board, a line such as 2x3 is a row with x for the gap, and not a size.
        let is_within = self.rows.first().is_some_and(|row| row.len() == line.trim().len())
            || (self.size.is_some() && !line.contains([':', '.']));
        let (size, line) = if is_within { (None, line) } else { split_label(line.trim())? };
        let rows = match rows_of(line) {
            Err(error) if !self.has_begun && size.is_none() && is_heading(line) => {
                self.heading = Some(error);
                return Ok(Vec::new());
            }
            rows => rows?,
        };
        self.has_begun = true;
        let announced = size_in(&rows);
        let mut boards = Vec::new();
        if self.is_whole() && (size.is_some() || announced.is_some() || !self.goes_on_with(&rows)) {
            boards.push(self.take_board()?);
        }
        self.size = size.or(self.size);
        match announced {
            Some(size) if self.rows.is_empty() && self.size.is_none() => self.size = Some(size),
            _ => boards.extend(self.add(rows)?),
        }
        Ok(boards)
    }

    /// Returns the last board, if the reader was still waiting to see whether more rows would
    /// follow. Fails if the text stopped in the middle of a board, or had only a heading.
    pub fn finish(mut self) -> Result<Option<Board>, BoardError> {
        match &self.rows[..] {
            [] if self.size.is_some() => Err(BoardError::WrongCount(0)),
            [] => self.heading.filter(|_| !self.has_begun).map_or(Ok(None), Err),
            _ => self.take_board().map(Some),
        }
    }

    fn add(&mut self, mut rows: Vec<Row>) -> Result<Option<Board>, BoardError> {
        match &rows[..] {
            [] => return Ok(None),
            [line] if self.rows.is_empty() && !self.is_row(line)? => {
                let tiles = without_index(line, self.size)?;
                let size = self.size.take().or(Size::square_of(tiles.len()));
                return self
                    .board(size.ok_or(BoardError::WrongCount(tiles.len()))?, tiles)
                    .map(Some);
            }
            // A first row that is one cell too long begins with the line's index.
            [first, second, ..] if self.rows.is_empty() && first.len() == second.len() + 1 => {
                rows[0].remove(0);
            }
            _ => {}
        }
        let is_marked = rows.len() > 1;
        self.rows.extend(rows);
        let width = self.width()?;
        let height = self.rows.len();
        let tiles = self.rows.concat();
        if is_marked && self.size.is_none() {
            self.size = Some(Size::new(width, height).ok_or(BoardError::Shape { width, height })?);
        }
        // Rows on separate lines make a square, unless a tile's number is too high for that square.
        let needs_more = tiles.iter().any(|&tile| usize::from(tile) > tiles.len())
            && height < *Size::SIDES.end();
        let is_over = match self.size {
            Some(size) => is_marked || height >= size.height(),
            None => has_repeats(&tiles) || (height >= width && !needs_more),
        };
        is_over.then(|| self.take_board()).transpose()
    }

    /// Whether the first line is one row of a board, rather than a whole board.
    fn is_row(&self, line: &[u8]) -> Result<bool, BoardError> {
        if let Some(size) = self.size {
            return Ok(line.len() == size.width());
        }
        let tiles = without_index(line, None)?;
        let is_board = tiles.len() == Size::EASY.cells()
            && (has_repeats(tiles) || tiles.iter().all(|&tile| usize::from(tile) <= tiles.len()));
        Ok(Size::SIDES.contains(&line.len()) && !is_board)
    }

    /// Whether the rows so far make a whole board if no more rows follow.
    fn is_whole(&self) -> bool {
        let tiles = self.rows.concat();
        let has_shape = self.rows.len() > 1 || Size::square_of(tiles.len()).is_some();
        self.size.is_none() && has_shape && has_all_from(0, &tiles)
    }

    fn goes_on_with(&self, rows: &[Row]) -> bool {
        matches!(rows, [row] if row.len() == self.rows[0].len())
            && !has_repeats(&[&self.rows[..], rows].concat().concat())
    }

    fn width(&self) -> Result<usize, BoardError> {
        let width = self.rows[0].len();
        let odd = self.rows.iter().find(|row| row.len() != width);
        odd.map_or(Ok(width), |row| Err(BoardError::UnevenRows(width, row.len())))
    }

    fn take_board(&mut self) -> Result<Board, BoardError> {
        let (width, height) = (self.width()?, self.rows.len());
        let tiles = std::mem::take(&mut self.rows).concat();
        let announced = self.size.take();
        let size = if height == 1 { Size::square_of(width) } else { Size::new(width, height) };
        match (size, announced) {
            (_, Some(wanted)) if size != announced => {
                Err(BoardError::NotAsAnnounced { size: wanted, cells: tiles.len() })
            }
            (None, _) if height == 1 => Err(BoardError::WrongCount(width)),
            (None, _) => Err(BoardError::Shape { width, height }),
            (Some(size), None) if height < width && has_all_from(1, &tiles) => {
                Err(BoardError::Unfinished(size))
            }
            (Some(size), _) => self.board(size, &tiles),
        }
    }

    fn board(&self, size: Size, tiles: &[u8]) -> Result<Board, BoardError> {
        let is_gap = |tile: u8| usize::from(tile) == tiles.len() && !tiles.contains(&0);
        let tiles: Row = tiles.iter().map(|&tile| if is_gap(tile) { 0 } else { tile }).collect();
        self.goal.board(size, &tiles)
    }
}

impl Board {
    /// Reads a text that holds exactly one board. `size` is tried first, for a text that does not
    /// show the board's shape.
    pub fn read(text: &str, size: Option<Size>) -> Result<Self, BoardError> {
        let read_as = |size| {
            let mut reader = BoardReader { size, ..Default::default() };
            let mut boards = Vec::new();
            for line in text.split(['\r', '\n']) {
                boards.extend(reader.read(line)?);
            }
            boards.extend(reader.finish()?);
            match boards[..] {
                [board] => Ok(board),
                [] => Err(BoardError::WrongCount(0)),
                _ => Err(BoardError::Several),
            }
        };
        read_as(size).or_else(|error| read_as(None).map_err(|_| error))
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        Self::read(text, None)
    }
}

/// The square that a line such as `3` or `3 3` announces.
fn size_in(rows: &[Row]) -> Option<Size> {
    match *rows.concat() {
        [side] => Size::new(side.into(), side.into()),
        [width, height] if width == height => Size::new(width.into(), height.into()),
        _ => None,
    }
}

fn has_repeats(tiles: &[u8]) -> bool {
    (0..tiles.len()).any(|cell| tiles[..cell].contains(&tiles[cell]))
}

fn has_all_from(first: usize, tiles: &[u8]) -> bool {
    (first..first + tiles.len()).all(|tile| tiles.iter().any(|&own| usize::from(own) == tile))
}

/// Drops the first number of a line as an index, if the other numbers make a whole board.
fn without_index(cells: &[u8], size: Option<Size>) -> Result<&[u8], BoardError> {
    let rest = &cells[1..];
    let size = size.or(Size::square_of(rest.len()).filter(|&size| size >= Size::EASY));
    match size.is_some_and(|size| size.cells() == rest.len()) {
        true if has_all_from(1, rest) && cells[0] == 0 => Err(BoardError::IndexOrGap),
        true if has_all_from(0, rest) || has_all_from(1, rest) => Ok(rest),
        _ => Ok(cells),
    }
}
