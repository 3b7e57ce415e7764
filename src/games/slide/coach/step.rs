//! One step of the method: an aim that can be said in a sentence, and the moves that reach it.

use crate::slide::{Board, Direction};
use strum::IntoStaticStr;

/// What a step of the teaching method is meant to achieve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Aim {
    /// The tile goes straight home.
    Home,
    /// The last two tiles of a line go in together. First, one tile waits in its partner's home.
    Park,
    /// The partner is trapped behind the parked tile, so both go round until the partner is free.
    Untangle,
    /// The partner moves next to the parked tile.
    Pair,
    /// The pair turns round the corner into the line.
    #[strum(serialize = "turn")]
    TurnIn,
    ///  The second tile of the pair slides home after the first.
    Follow,
    /// The last three tiles go round until they are home.
    Finish,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub aim: Aim,
    pub tile: u8,
    /// The cell that `tile` should reach.
    pub place: usize,
    /// The other tile of a pair. For a tile that goes home alone, this equals `tile`.
    pub partner: u8,
    /// Whether the line is a column of the last two rows.
    pub is_column: bool,
    pub moves: Vec<Direction>,
}

impl Aim {
    /// The name that the message files use for this aim.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl Step {
    /// Splits this step, played from `board`, so that each part ends when its tile first reaches
    /// its place. That matters when two tiles go round, because a tile may pass through its place
    /// long before the end.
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

    /// A step made of the longest start of `moves` that ends with either tile entering a new cell.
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
