//! One step of the method: an aim that can be said in a sentence, and the moves that reach it.

use std::cmp::Reverse;

use crate::slide::{Board, Direction, Size};
use strum::IntoStaticStr;

/// Fewer moves than this do not look like a turn, and are told one by one.
const SHORTEST_TURN: usize = 3;

/// What a step of the teaching method is meant to achieve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Aim {
    /// The tile goes straight home.
    Home,
    /// The last two tiles of a line go in together. First, one tile waits in its partner's home.
    Park,
    /// A tile of the pair is trapped, so some tiles go round until one reaches its place.
    Untangle,
    /// One tile slides aside, between two turns of an untangling.
    Shift,
    /// The partner moves next to the parked tile.
    Pair,
    /// The pair turns round the corner into the line.
    #[strum(serialize = "turn")]
    TurnIn,
    /// The second tile of the pair slides home after the first.
    Follow,
    /// The last three tiles go round until they are home.
    Finish,
}

/// The part of the board that a step works on. Rows and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Row(usize),
    /// A column of the last two rows.
    Column(usize),
    LastThree,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub aim: Aim,
    pub tile: u8,
    /// The cell that `tile` should reach.
    pub place: usize,
    /// The other tile of a pair. For a tile that goes home alone, this equals `tile`.
    pub partner: u8,
    pub part: Part,
    /// The cells whose tiles go round, in the order in which a tile passes through them. It is empty
    /// unless the step is a turn.
    pub round: Vec<usize>,
    pub moves: Vec<Direction>,
}

impl Aim {
    /// The name that the message files use for this aim.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl Step {
    /// Splits this step, played from `board`, into steps that can each be obeyed to the letter. Two
    /// tiles that go round must follow an exact path, so that path is told a turn at a time.
    pub(super) fn split(self, mut board: Board) -> Vec<Self> {
        let visited = cells_visited(board, 0, &self.moves);
        let mut steps = Vec::new();
        let mut rest = &self.moves[..];
        let mut start = self.plain_start(board);
        while !rest.is_empty() {
            let step = start.take().or_else(|| self.longest_turn(board, rest, &visited));
            let step = step.unwrap_or_else(|| self.one_move(board, rest));
            board = board.after_all(&step.moves);
            rest = &rest[step.moves.len()..];
            steps.push(step);
        }
        steps
    }

    /// The start of this step, up to its tile's arrival, if the player may reach that in any way.
    fn plain_start(&self, board: Board) -> Option<Self> {
        let cells = cells_visited(board, self.tile, &self.moves);
        let count = cells.iter().position(|&cell| cell == self.place).filter(|&count| count > 0)?;
        let stays = |tile| {
            cells_visited(board, tile, &self.moves[..count - 1])
                .windows(2)
                .all(|pair| pair[0] == pair[1])
        };
        let is_plain = match self.aim {
            Aim::Home | Aim::Park | Aim::Pair => true,
            Aim::TurnIn => stays(self.tile) && stays(self.partner),
            Aim::Untangle | Aim::Shift | Aim::Follow | Aim::Finish => false,
        };
        is_plain.then(|| Self { moves: self.moves[..count].to_vec(), ..self.clone() })
    }

    /// The longest start of `moves` that only turns one ring of the `allowed` cells, and that ends as
    /// a tile first reaches some cell.
    fn longest_turn(&self, board: Board, moves: &[Direction], allowed: &[usize]) -> Option<Self> {
        let gaps = cells_visited(board, 0, moves);
        let turn = |round: Vec<usize>| {
            // A tile goes from the gap's next cell to the gap's last.
            let is_along = |pair: &[usize]| {
                let from = round.iter().position(|&cell| cell == pair[1]);
                from.is_some_and(|from| round[(from + 1) % round.len()] == pair[0])
            };
            let along = gaps.windows(2).take_while(|pair| is_along(pair)).count();
            let mut steps = (SHORTEST_TURN..=along)
                .rev()
                .map(|count| self.ending_after(board, &moves[..count]));
            let step = steps.find(|step| {
                let cells = cells_visited(board, step.tile, &step.moves);
                !cells[..step.moves.len()].contains(&step.place)
            })?;
            let aim = if self.aim == Aim::Finish { Aim::Finish } else { Aim::Untangle };
            Some(Self { aim, round, ..step })
        };
        let rings =
            rings(board.size()).filter(|ring| ring.iter().all(|cell| allowed.contains(cell)));
        rings.filter_map(turn).min_by_key(|step| Reverse(step.moves.len()))
    }

    fn one_move(&self, board: Board, moves: &[Direction]) -> Self {
        let step = self.ending_after(board, &moves[..1]);
        let is_last = moves.len() == 1 && step.place + 1 == usize::from(step.tile);
        Self { aim: if is_last { Aim::Follow } else { Aim::Shift }, ..step }
    }

    /// A step of just these moves, which is about the tile that moves last.
    fn ending_after(&self, board: Board, moves: &[Direction]) -> Self {
        let place = board.after_all(&moves[..moves.len() - 1]).gap();
        let tile = board.after_all(moves).tiles()[place];
        Self { tile, place, partner: tile, moves: moves.to_vec(), round: Vec::new(), ..*self }
    }
}

/// Every ring of four or six cells, both ways round, with the small rings first.
fn rings(size: Size) -> impl Iterator<Item = Vec<usize>> {
    const SHAPES: [&[(usize, usize)]; 3] = [
        &[(0, 0), (1, 0), (1, 1), (0, 1)],
        &[(0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (0, 1)],
        &[(0, 0), (1, 0), (1, 1), (1, 2), (0, 2), (0, 1)],
    ];
    let placed = move |shape: &[(usize, usize)], corner: usize| {
        let cell = |&(across, down): &(usize, usize)| {
            let (column, row) = (corner % size.width() + across, corner / size.width() + down);
            (column < size.width() && row < size.height()).then_some(row * size.width() + column)
        };
        shape.iter().map(cell).collect::<Option<Vec<usize>>>()
    };
    let clockwise = SHAPES
        .into_iter()
        .flat_map(move |shape| (0..size.cells()).filter_map(move |corner| placed(shape, corner)));
    clockwise.flat_map(|ring| [ring.iter().rev().copied().collect(), ring])
}

/// Where a tile is at the start, and after each move. The gap is tile 0.
fn cells_visited(mut board: Board, tile: u8, moves: &[Direction]) -> Vec<usize> {
    let mut cells = vec![board.cell_of(tile)];
    for &direction in moves {
        board = board.after_all(&[direction]);
        cells.push(board.cell_of(tile));
    }
    cells
}
