//! One step of the method: an aim that can be said in a sentence, and the moves that reach it.

use crate::slide::{Board, Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// The tile goes straight home.
    Home,
    /// The last two of a line go in together. First, one waits in the other's place.
    Park,
    /// The other is shut in behind it, so the two go round until it is out.
    Untangle,
    /// The other comes next to it.
    Pair,
    TurnIn,
    /// The other slides in after it.
    Follow,
    /// The last three go round until they are home.
    Finish,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub aim: Aim,
    pub tile: u8,
    /// The cell where that tile is wanted.
    pub place: usize,
    /// The other of a line's last two; otherwise the tile itself.
    pub partner: u8,
    /// Whether the line is a column of the last two rows.
    pub is_column: bool,
    pub moves: Vec<Direction>,
}

impl Aim {
    /// What messages know it by.
    pub fn name(self) -> &'static str {
        ["home", "park", "untangle", "pair", "turn", "follow", "finish"][self as usize]
    }
}

impl Step {
    /// The same moves from `board`, as steps that each end when their tile first reaches its
    /// place. While two tiles go round, one may pass through its place well before the end.
    pub(super) fn split(self, mut board: Board) -> Vec<Self> {
        let mut steps = Vec::new();
        let mut rest = &self.moves[..];
        while !rest.is_empty() {
            let cells = cells_visited(board, self.tile, rest);
            let arrival = cells.iter().position(|&cell| cell == self.place);
            let step = match arrival.filter(|&count| count > 0 && steps.is_empty()) {
                Some(count) => Self { moves: rest[..count].to_vec(), ..self },
                None => self.furthest_arrival(board, rest),
            };
            board = board.after_all(&step.moves);
            rest = &rest[step.moves.len()..];
            steps.push(step);
        }
        steps
    }

    /// The longest start of `moves` that brings one of the two tiles to a cell for the first time.
    fn furthest_arrival(&self, board: Board, moves: &[Direction]) -> Self {
        let step = |(tile, partner): (u8, u8)| {
            let cells = cells_visited(board, tile, moves);
            let is_new = |&count: &usize| !cells[..count].contains(&cells[count]);
            let count = (0..cells.len()).rfind(is_new).unwrap_or(0);
            let place = cells[count];
            let is_last = count == moves.len() && place + 1 == usize::from(tile);
            let aim = if is_last { Aim::Follow } else { Aim::Untangle };
            Self { aim, tile, place, partner, moves: moves[..count].to_vec(), ..*self }
        };
        let [own, other] = [(self.tile, self.partner), (self.partner, self.tile)].map(step);
        if own.moves.len() >= other.moves.len() { own } else { other }
    }
}

/// Where a tile is at the start, and after each move.
fn cells_visited(mut board: Board, tile: u8, moves: &[Direction]) -> Vec<usize> {
    let mut cells = vec![board.cell_of(tile)];
    for &direction in moves {
        board = board.after_all(&[direction]);
        cells.push(board.cell_of(tile));
    }
    cells
}
