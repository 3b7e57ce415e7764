//! A beam search: breadth first, but keeping only the most promising positions at each depth.

use super::Solution;
use super::position::{Estimate, Patterns, Position, onward};
use crate::budget::Budget;
use crate::slide::Direction;

/// The width of the first pass, which takes a few milliseconds and is never interrupted.
const QUICK_WIDTH: usize = 400;
/// A pass that reaches this depth is going nowhere, and is abandoned.
const HOPELESS_DEPTH: usize = 500;
/// The widest beam, which takes about 70 MiB of memory.
const GREATEST_WIDTH: usize = 120_000;
/// The fraction of the budget that a search plans to use, which leaves room for error.
const PLANNED_SHARE: f32 = 0.95;
/// Every [`promise`] is below this.
const PROMISES: usize = 1536;

/// A good solution from a beam of this `width`. The width is doubled until a solution is found.
pub fn at_least(width: usize, patterns: &Patterns, start: &Position) -> Vec<Direction> {
    let mut widths = (0..).map(|doublings| width << doublings);
    let found =
        widths.find_map(|width| pass(patterns, start, HOPELESS_DEPTH, |_, _| width).solution());
    found.expect("a wide enough beam holds every position")
}

/// The moves to the most promising position that a narrow beam meets within `limit` moves.
pub fn quick(patterns: &Patterns, start: &Position, limit: usize) -> Vec<Direction> {
    pass(patterns, start, limit, |_, _| QUICK_WIDTH).nearest
}

/// The shortest solution that can be found within the budget.
pub fn search(patterns: &Patterns, start: &Position, budget: &dyn Budget) -> Solution {
    let mut moves = at_least(QUICK_WIDTH, patterns, start);
    let mut work = (moves.len() * QUICK_WIDTH) as u64;
    loop {
        let length = moves.len();
        // The rest of the budget is spread evenly over the depths that are left.
        let width = |depth: usize, expanded: usize| {
            work += expanded as u64;
            let spent = budget.spent(work).max(f32::EPSILON);
            let affordable = work as f32 / spent * (PLANNED_SHARE - spent)
                / (length - depth).min(start.estimate.bound() + 20) as f32;
            if spent >= 1.0 { 0 } else { (affordable as usize).clamp(QUICK_WIDTH, GREATEST_WIDTH) }
        };
        let pass = pass(patterns, start, length, width);
        let is_exhaustive = pass.is_exhaustive;
        let shorter = pass.solution();
        let has_improved = shorter.is_some();
        moves = shorter.unwrap_or(moves);
        // A shorter solution lowers the depth limit, so another pass may be able to try every
        // position.
        if is_exhaustive || !has_improved || budget.spent(work) > PLANNED_SHARE - 0.1 {
            return Solution { moves, is_optimal: is_exhaustive };
        }
    }
}

struct Pass {
    /// The moves to the most promising position that the pass reached.
    nearest: Vec<Direction>,
    is_solved: bool,
    /// No position was dropped for lack of room, so nothing shorter was missed.
    is_exhaustive: bool,
}

impl Pass {
    fn solution(self) -> Option<Vec<Direction>> {
        self.is_solved.then_some(self.nearest)
    }
}

/// How a position was reached: its parent's place in the layer before, and the move.
#[derive(Clone, Copy)]
struct Link(u32);

impl Link {
    fn new(parent: usize, direction: Direction) -> Self {
        Self((parent as u32) << 2 | direction as u32)
    }

    fn parent(self) -> usize {
        self.0 as usize >> 2
    }

    fn direction(self) -> Direction {
        Direction::ALL[self.0 as usize & 3]
    }
}

/// Ranks a position; lower is better. This is not a lower bound, but it ranks better than the bound
/// does. It counts the detours of both the board and its mirror image. It also penalizes a tile
/// that is far from home in one direction, because the gap must go round that tile at every step.
/// The weights are those that did best on random boards.
fn promise(Estimate { plain, detours, squares }: Estimate) -> usize {
    4 * usize::from(plain) + (13 * usize::from(detours[0] + detours[1]) + usize::from(squares)) / 2
}

/// Looks for a solution of fewer than `limit` moves. `width` is told the depth and the size of
/// the layer just expanded, and says how many positions to keep.
fn pass(
    patterns: &Patterns,
    start: &Position,
    limit: usize,
    mut width: impl FnMut(usize, usize) -> usize,
) -> Pass {
    let mut layer = vec![*start];
    let mut next_layer = Vec::new();
    let mut history: Vec<Vec<Link>> = Vec::new();
    let mut by_promise: Vec<Vec<Link>> = vec![Vec::new(); PROMISES];
    let mut fingerprints = Vec::new();
    let mut is_exhaustive = true;
    let (mut best_promise, mut best_depth) = (promise(start.estimate), 0);
    // A layer is sorted by promise, so a solved board would be first in its layer.
    while layer.first().is_some_and(|best| best.estimate.plain > 0) {
        let depth = history.len();
        for (place, position) in layer.iter().enumerate() {
            for direction in onward(history.last().map(|links| links[place].direction())) {
                if let Some(step) = patterns
                    .step(position, direction)
                    .filter(|step| depth + 1 + step.estimate.bound() < limit)
                {
                    by_promise[promise(step.estimate)].push(Link::new(place, direction));
                }
            }
        }
        let width = width(depth, layer.len());
        fingerprints.clear();
        fingerprints.resize((2 * width.min(4 * layer.len())).next_power_of_two().max(2), 0);
        let mut links = Vec::with_capacity(width.min(4 * layer.len()));
        for &link in by_promise.iter().flatten() {
            if links.len() == width {
                is_exhaustive = false;
                break;
            }
            let parent = &layer[link.parent()];
            let child =
                patterns.step(parent, link.direction()).map(|step| patterns.after(parent, &step));
            if let Some(child) =
                child.filter(|child| is_new(&mut fingerprints, child.fingerprint()))
            {
                next_layer.push(child);
                links.push(link);
            }
        }
        by_promise.iter_mut().for_each(Vec::clear);
        history.push(links);
        std::mem::swap(&mut layer, &mut next_layer);
        next_layer.clear();
        if let Some(best) = layer.first().filter(|best| promise(best.estimate) < best_promise) {
            (best_promise, best_depth) = (promise(best.estimate), history.len());
        }
    }
    Pass { nearest: retrace(&history[..best_depth]), is_solved: !layer.is_empty(), is_exhaustive }
}

/// Stores a fingerprint, and returns whether its slot held a different value. A duplicate can be
/// missed, which only wastes room in the beam.
fn is_new(fingerprints: &mut [u64], fingerprint: u64) -> bool {
    let slot = (fingerprint >> 32) as usize & (fingerprints.len() - 1);
    std::mem::replace(&mut fingerprints[slot], fingerprint) != fingerprint
}

/// The moves that led to the first position of the last layer.
fn retrace(history: &[Vec<Link>]) -> Vec<Direction> {
    let mut place = 0;
    let step_back = |links: &Vec<Link>| {
        let link = links[place];
        place = link.parent();
        link.direction()
    };
    let mut moves: Vec<Direction> = history.iter().rev().map(step_back).collect();
    moves.reverse();
    moves
}
