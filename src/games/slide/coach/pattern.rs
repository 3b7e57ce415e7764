//! Additive pattern databases (Korf and Felner, 2002).
//!
//! The tiles are split into groups. For every placing of a group's tiles, a table holds the fewest
//! moves of those tiles that bring them home. No move is counted in two groups, so the sum over all
//! groups never exceeds the true distance.
//!
//! An entry stores only the detours: the pairs of moves needed beyond the tiles' plain (Manhattan)
//! distances. That number is nearly always 0 to 3, so an entry takes two bits, and the tables fit
//! in the processor's cache.

use std::collections::HashMap;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::bits::members;
use crate::budget::Threads;
use crate::slide::{Direction, Size};

pub const MOST_GROUPS: usize = 5;
const MOST_DETOURS: usize = 3;

/// The groups of tiles that each have a table. Only 4x4 and 5x5 boards have any.
pub fn groups(size: Size) -> &'static [&'static [u8]] {
    match size {
        Size::MEDIUM => &[&[1, 5, 6, 9, 10, 13], &[7, 8, 11, 12, 14, 15], &[2, 3, 4]],
        Size::HARD => &[
            &[1, 2, 3, 6, 7],
            &[4, 5, 9, 10, 15],
            &[11, 16, 17, 21, 22],
            &[14, 19, 20, 23, 24],
            &[8, 12, 13, 18],
        ],
        _ => &[],
    }
}

/// How many entries a group's table has. An entry's index has one digit for each tile's cell.
pub fn entries(size: Size, group: &[u8]) -> usize {
    size.cells().pow(group.len() as u32).next_multiple_of(4)
}

pub fn plain_distance(size: Size, tile: u8, cell: usize) -> usize {
    size.distance(usize::from(tile) - 1, cell)
}

/// The index of an ordering in the sorted list of all orderings of the same items.
pub fn rank_of(order: &[u8]) -> usize {
    let smaller_after =
        |place: usize| order[place + 1..].iter().filter(|&&later| later < order[place]).count();
    (0..order.len()).fold(0, |rank, place| rank * (order.len() - place) + smaller_after(place))
}

/// The tables of all groups, one after another.
pub fn build(size: Size, threads: &dyn Threads) -> Vec<u8> {
    let tables: Vec<_> = groups(size).iter().map(|group| (group, OnceLock::new())).collect();
    let next = AtomicUsize::new(0);
    threads.share(&|| {
        while let Some((group, table)) = tables.get(next.fetch_add(1, Ordering::Relaxed)) {
            table.get_or_init(|| build_group(size, group));
        }
    });
    tables.into_iter().filter_map(|(_, table)| table.into_inner()).flatten().collect()
}

/// A set of cells, with one bit for each cell.
type Cells = u32;

/// The cells that a group's tiles cover, together with the pocket: the cells that the gap can reach
/// without moving any of those tiles.
struct Shape {
    covered: Cells,
    /// One entry for each move of a tile into the pocket: the index of the new shape, and the
    /// tile's position in reading order before and after the move.
    moves: Vec<(usize, usize, usize)>,
}

/// All the shapes that moves can reach. The solved board's shape comes first.
fn shapes(size: Size, group: &[u8]) -> Vec<Shape> {
    let beside = |cell| {
        Direction::ALL.into_iter().filter_map(move |direction| size.cell_behind(cell, direction))
    };
    let neighbors: Vec<Cells> =
        (0..size.cells()).map(|cell| beside(cell).map(|near| 1 << near).sum()).collect();
    let side = size.width();
    let all = (1 << size.cells()) - 1;
    let left_edge: Cells = (0..side).map(|row| 1 << (row * side)).sum();
    let pocket_around = |gap: usize, covered: Cells| {
        let mut pocket: Cells = 1 << gap;
        loop {
            let sideways = (pocket << 1 & !left_edge) | (pocket & !left_edge) >> 1;
            let grown = (pocket | sideways | pocket << side | pocket >> side) & all & !covered;
            if std::mem::replace(&mut pocket, grown) == grown {
                return pocket;
            }
        }
    };
    let homes: Cells = group.iter().map(|tile| 1 << (tile - 1)).sum();
    let mut found = vec![(homes, pocket_around(size.cells() - 1, homes))];
    let mut numbers = HashMap::from([(found[0], 0)]);
    let mut shapes = Vec::new();
    while let Some(&(covered, pocket)) = found.get(shapes.len()) {
        let mut moves = Vec::new();
        for (place, from) in members(covered.into()).enumerate() {
            for to in members((neighbors[from] & pocket).into()) {
                let moved = covered ^ 1 << from ^ 1 << to;
                let next = (moved, pocket_around(from, moved));
                let number = *numbers.entry(next).or_insert_with(|| {
                    found.push(next);
                    found.len() - 1
                });
                moves.push((number, place, (moved & ((1 << to) - 1)).count_ones() as usize));
            }
        }
        shapes.push(Shape { covered, moves });
    }
    shapes
}

/// Every ordering of `0..count`, in the order of [`rank_of`].
fn orderings(count: u8) -> Vec<Vec<u8>> {
    (0..count).fold(vec![Vec::new()], |starts, _| {
        let pairs = starts.iter().flat_map(|start| (0..count).map(move |next| (start, next)));
        pairs
            .filter(|(start, next)| !start.contains(next))
            .map(|(start, next)| [&start[..], &[next]].concat())
            .collect()
    })
}

/// Builds a group's table by a breadth-first search back from the goal. A state is a shape and the
/// reading order of the tiles in that shape. Each shape has one bit for each order, so most of the
/// work is on whole words, and the data fits in the processor's cache.
fn build_group(size: Size, group: &[u8]) -> Vec<u8> {
    let shapes = shapes(size, group);
    let orders = orderings(group.len() as u8);
    let tiles = group.len();
    let reorder = |from: usize, to: usize, order: &Vec<u8>| {
        let mut order = order.clone();
        let tile = order.remove(from);
        order.insert(to, tile);
        rank_of(&order)
    };
    let reordered: Vec<Vec<usize>> = (0..tiles * tiles)
        .map(|pair| orders.iter().map(|order| reorder(pair / tiles, pair % tiles, order)).collect())
        .collect();

    let words = orders.len().div_ceil(64);
    let mut seen = vec![0_u64; shapes.len() * words];
    let mut frontier = vec![0_u64; shapes.len() * words];
    (seen[0], frontier[0]) = (1, 1);
    let mut table = vec![0xFF; entries(size, group) / 4];
    let mut ranks = Vec::new();
    for distance in 0.. {
        let mut next = vec![0; frontier.len()];
        for (shape, reached) in shapes.iter().zip(frontier.chunks(words)) {
            list_ranks(reached, &mut ranks);
            if ranks.is_empty() {
                continue;
            }
            record(
                &mut table,
                size,
                group,
                shape.covered,
                ranks.iter().map(|&rank| &orders[rank][..]),
                distance,
            );
            for &(target, from, to) in &shape.moves {
                let target = &mut next[target * words..][..words];
                if from == to {
                    for (target, bits) in target.iter_mut().zip(reached) {
                        *target |= bits;
                    }
                } else {
                    spread(&ranks, &reordered[from * tiles + to], target);
                }
            }
        }
        if !keep_new(&mut next, &mut seen) {
            break;
        }
        frontier = next;
    }
    table
}

// The inner loops are separate functions that are never inlined, because a browser switches to a
// function's optimized code only at the next call.

#[inline(never)]
fn list_ranks(set: &[u64], ranks: &mut Vec<usize>) {
    ranks.clear();
    for (word, &bits) in set.iter().enumerate() {
        for bit in members(bits) {
            ranks.push(word * 64 + bit);
        }
    }
}

#[inline(never)]
fn spread(ranks: &[usize], new_ranks: &[usize], set: &mut [u64]) {
    for &rank in ranks {
        set[new_ranks[rank] / 64] |= 1 << (new_ranks[rank] % 64);
    }
}

/// Keeps only the states that are not yet in `seen`, and adds them to it. Returns whether any state
/// was new.
#[inline(never)]
fn keep_new(reached: &mut [u64], seen: &mut [u64]) -> bool {
    for (reached, seen) in reached.iter_mut().zip(seen) {
        *reached &= !*seen;
        *seen |= *reached;
    }
    reached.iter().any(|&bits| bits != 0)
}

/// Records that these placings are `distance` moves from home, unless the table already has a lower
/// distance for them from another pocket.
#[inline(never)]
fn record<'a>(
    table: &mut [u8],
    size: Size,
    group: &[u8],
    covered: Cells,
    orders: impl Iterator<Item = &'a [u8]>,
    distance: usize,
) {
    // What each tile adds, in each covered cell, to the entry's number and to the plain distance.
    let mut parts = [[(0, 0); 6]; 6];
    for (parts, cell) in parts.iter_mut().zip(members(covered.into())) {
        for ((digit, part), &tile) in (0..).zip(parts).zip(group) {
            *part = (cell * size.cells().pow(digit), plain_distance(size, tile, cell));
        }
    }
    for order in orders {
        let chosen = parts.iter().zip(order).map(|(parts, &tile)| parts[usize::from(tile)]);
        let (entry, plain) = chosen.fold((0, 0), |sum, part| (sum.0 + part.0, sum.1 + part.1));
        let byte = &mut table[entry / 4];
        let shift = entry % 4 * 2;
        let detours = ((distance - plain) / 2).min(usize::from(*byte >> shift) & MOST_DETOURS);
        *byte = *byte & !(3 << shift) | (detours as u8) << shift;
    }
}

pub fn table_length(size: Size) -> usize {
    groups(size).iter().map(|group| entries(size, group) / 4).sum()
}
