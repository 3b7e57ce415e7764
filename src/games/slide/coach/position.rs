//! A board as the searches see it, with its estimate kept up to date move by move.

use super::pattern::{self, MOST_GROUPS};
use crate::slide::{Board, Direction, Size};

/// Room for the cells of a 5x5 board. With a power of two, `% ROOM` is cheap and removes the
/// compiler's bounds checks.
const ROOM: usize = 32;
const TILE_BITS: u8 = 5;
const NO_CELL: u8 = u8::MAX;

/// A lower bound on the moves that remain.
#[derive(Clone, Copy, Default)]
pub struct Estimate {
    /// The sum of the tiles' Manhattan distances; 0 only at the goal.
    pub plain: u8,
    /// The detours that the tables give for the board, and for its mirror image in the main
    /// diagonal. Both are equally far from the goal, so either count gives a valid bound.
    pub detours: [u8; 2],
    /// The sum of the squares of every tile's horizontal and vertical distances from home.
    pub squares: u16,
}

impl Estimate {
    pub fn bound(self) -> usize {
        usize::from(self.plain + 2 * self.detours[0].max(self.detours[1]))
    }
}

#[derive(Clone, Copy)]
pub struct Position {
    /// The tile in each cell, with [`TILE_BITS`] bits for each cell.
    tiles: u128,
    /// For the board and its mirror image, each group's entry in the tables.
    entries: [[u32; MOST_GROUPS]; 2],
    /// The detours in each of those entries.
    detours: [[u8; MOST_GROUPS]; 2],
    gap: u8,
    pub estimate: Estimate,
}

/// A move whose estimate has been worked out, but which has not been made yet.
#[derive(Clone, Copy, Default)]
pub struct Step {
    from: u8,
    entries: [u32; 2],
    detours: [u8; 2],
    pub estimate: Estimate,
}

/// What a tile in a cell adds to a position.
#[derive(Clone, Copy, Default)]
struct Part {
    entries: [u32; 2],
    plain: u8,
    squares: u16,
    groups: [u8; 2],
}

/// The tables, with all that is needed to look positions up in them.
pub struct Patterns<'a> {
    table: &'a [u8],
    first_entries: [u32; MOST_GROUPS],
    group_count: usize,
    parts: Box<[[Part; ROOM]; ROOM]>,
    cells_behind: [[u8; 4]; ROOM],
}

impl<'a> Patterns<'a> {
    pub fn new(size: Size, table: &'a [u8]) -> Self {
        let side = size.width();
        let groups = pattern::groups(size);
        let mirrored = |cell: usize| cell % side * side + cell / side;
        let mut parts = Box::new([[Part::default(); ROOM]; ROOM]);
        let mut first_entries = [0; MOST_GROUPS];
        for (number, group) in groups.iter().enumerate() {
            first_entries[number] =
                groups[..number].iter().map(|earlier| pattern::entries(size, earlier) as u32).sum();
            for ((digit, &tile), cell) in
                (0..).zip(*group).flat_map(|tile| (0..size.cells()).map(move |cell| (tile, cell)))
            {
                let views = [
                    (usize::from(tile), cell),
                    (mirrored(usize::from(tile) - 1) + 1, mirrored(cell)),
                ];
                for (view, (seen_tile, seen_cell)) in views.into_iter().enumerate() {
                    let part = &mut parts[seen_tile][seen_cell];
                    (part.entries[view], part.groups[view]) =
                        ((cell * size.cells().pow(digit)) as u32, number as u8);
                    part.plain = pattern::plain_distance(size, tile, cell) as u8;
                    let home = usize::from(tile) - 1;
                    let (across, down) =
                        ((home % side).abs_diff(cell % side), (home / side).abs_diff(cell / side));
                    part.squares = (across * across + down * down) as u16;
                }
            }
        }
        let behind = |gap| {
            Direction::ALL.map(|direction| {
                size.cell_behind(gap, direction).map_or(NO_CELL, |cell| cell as u8)
            })
        };
        Self {
            table,
            first_entries,
            group_count: groups.len(),
            parts,
            cells_behind: std::array::from_fn(behind),
        }
    }

    /// Patterns that need no tables, and so estimate by Manhattan distance with no detours.
    pub fn without_tables(size: Size) -> Self {
        let mut patterns = Self { first_entries: [0; MOST_GROUPS], ..Self::new(size, &[0]) };
        patterns.parts.as_flattened_mut().iter_mut().for_each(|part| part.entries = [0; 2]);
        patterns
    }

    pub fn position(&self, board: &Board) -> Position {
        let entries = [self.first_entries; 2];
        let gap = board.gap() as u8;
        let mut position = Position {
            tiles: 0,
            entries,
            detours: Default::default(),
            gap,
            estimate: Estimate::default(),
        };
        for (cell, &tile) in board.tiles().iter().enumerate() {
            let part = self.part(tile, cell as u8);
            position.tiles |= u128::from(tile) << (TILE_BITS * cell as u8);
            position.estimate.plain += part.plain;
            position.estimate.squares += part.squares;
            for view in 0..2 {
                position.entries[view][usize::from(part.groups[view])] += part.entries[view]
            }
        }
        for (view, group) in
            (0..2).flat_map(|view| (0..self.group_count).map(move |group| (view, group)))
        {
            position.detours[view][group] = self.detours(position.entries[view][group]);
            position.estimate.detours[view] += position.detours[view][group];
        }
        position
    }

    /// Works out the estimate after a tile moves in `direction`. `None` if no tile can move so.
    #[inline(always)]
    pub fn step(&self, position: &Position, direction: Direction) -> Option<Step> {
        let from = self.cells_behind[usize::from(position.gap) % ROOM][direction as usize];
        if from == NO_CELL {
            return None;
        }
        let tile = position.tile(from);
        let before = self.part(tile, from);
        let after = self.part(tile, position.gap);
        let mut step = Step { from, entries: [0; 2], detours: [0; 2], estimate: position.estimate };
        step.estimate.plain = step.estimate.plain + after.plain - before.plain;
        step.estimate.squares = step.estimate.squares + after.squares - before.squares;
        for view in 0..2 {
            let group = usize::from(before.groups[view]);
            step.entries[view] =
                position.entries[view][group] + after.entries[view] - before.entries[view];
            step.detours[view] = self.detours(step.entries[view]);
            step.estimate.detours[view] =
                step.estimate.detours[view] + step.detours[view] - position.detours[view][group];
        }
        Some(step)
    }

    #[inline(always)]
    pub fn after(&self, position: &Position, step: &Step) -> Position {
        let tile = position.tile(step.from);
        let moved = u128::from(tile) << (TILE_BITS * position.gap)
            | u128::from(tile) << (TILE_BITS * step.from);
        let mut next = Position {
            tiles: position.tiles ^ moved,
            gap: step.from,
            estimate: step.estimate,
            ..*position
        };
        for (view, group) in self.part(tile, step.from).groups.into_iter().enumerate() {
            next.entries[view][usize::from(group)] = step.entries[view];
            next.detours[view][usize::from(group)] = step.detours[view];
        }
        next
    }

    fn part(&self, tile: u8, cell: u8) -> &Part {
        &self.parts[usize::from(tile) % ROOM][usize::from(cell) % ROOM]
    }

    fn detours(&self, entry: u32) -> u8 {
        self.table[entry as usize / 4] >> (entry % 4 * 2) & 3
    }
}

impl Position {
    fn tile(&self, cell: u8) -> u8 {
        (self.tiles >> (TILE_BITS * cell)) as u8 % ROOM as u8
    }

    /// A hash of the board. Different boards almost never have the same hash.
    pub fn fingerprint(&self) -> u64 {
        const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
        let high = ((self.tiles >> 64) as u64).wrapping_mul(ODD);
        (high.rotate_left(29) ^ self.tiles as u64).wrapping_mul(ODD)
    }
}

/// The moves worth trying after `last`, which are all except the move that would undo it.
pub fn onward(last: Option<Direction>) -> impl Iterator<Item = Direction> {
    Direction::ALL.into_iter().filter(move |direction| Some(direction.opposite()) != last)
}
