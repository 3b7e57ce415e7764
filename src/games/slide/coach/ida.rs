//! Iterative-deepening A* (Korf, 1985), which finds a shortest solution.
//!
//! Each pass is divided into openings, which are its possible first few moves, and the threads
//! share those out. The solution of the earliest opening is kept, so the answer does not depend on
//! how the threads were scheduled.

use std::sync::Mutex;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};

use super::position::{Patterns, Position, Step, onward};
use crate::bits::members;
use crate::budget::{Budget, OneThread, Threads};
use crate::slide::Direction;

const OPENING_MOVES: usize = 6;
/// How many recent positions each thread remembers, so that it does not search them twice.
const REMEMBERED: usize = 1 << 13;
/// With no more moves left than this, searching again is quicker than remembering.
const REMEMBER_ABOVE: usize = 18;
/// How many positions a thread visits between two checks of whether it should stop.
const REPORT_EVERY: u64 = 4096;
/// Threads are started only after this much work, because a short search is quicker without them.
const WORK_FOR_THREADS: u64 = 5_000;

/// A shortest solution. `None` if the budget runs out first.
pub fn search(
    patterns: &Patterns,
    start: &Position,
    budget: &dyn Budget,
    threads: &dyn Threads,
) -> Option<Vec<Direction>> {
    let work = AtomicU64::new(0);
    // Every solution's length differs from the bound by an even number, so the limit rises by 2.
    for limit in (start.estimate.bound()..).step_by(2) {
        let mut openings = Vec::new();
        collect_openings(patterns, start, &mut Vec::new(), limit, &mut openings);
        let pass = Pass {
            patterns,
            budget,
            work: &work,
            limit,
            openings,
            next_opening: AtomicUsize::new(0),
            solved_opening: AtomicUsize::new(usize::MAX),
            is_out_of_time: AtomicBool::new(false),
            solution: Mutex::new(None),
        };
        let threads = if work.load(Relaxed) >= WORK_FOR_THREADS { threads } else { &OneThread };
        threads.share(&|| pass.take_openings());
        let solution = pass.solution.into_inner().ok()?;
        if solution.is_some() || pass.is_out_of_time.into_inner() {
            return solution;
        }
    }
    None
}

type Opening = (Vec<Direction>, Position);

fn collect_openings(
    patterns: &Patterns,
    position: &Position,
    path: &mut Vec<Direction>,
    limit: usize,
    openings: &mut Vec<Opening>,
) {
    if path.len() == OPENING_MOVES || position.estimate.plain == 0 {
        return openings.push((path.clone(), *position));
    }
    for direction in onward(path.last().copied()) {
        if let Some(step) = patterns
            .step(position, direction)
            .filter(|step| path.len() + step.estimate.bound() < limit)
        {
            path.push(direction);
            collect_openings(patterns, &patterns.after(position, &step), path, limit, openings);
            path.pop();
        }
    }
}

/// One pass over all the positions within a limit on moves. The threads share this state.
struct Pass<'a> {
    patterns: &'a Patterns<'a>,
    budget: &'a dyn Budget,
    work: &'a AtomicU64,
    limit: usize,
    openings: Vec<Opening>,
    next_opening: AtomicUsize,
    solved_opening: AtomicUsize,
    is_out_of_time: AtomicBool,
    solution: Mutex<Option<Vec<Direction>>>,
}

impl Pass<'_> {
    fn take_openings(&self) {
        let mut searcher = ThreadSearch {
            pass: self,
            opening: 0,
            unreported: 0,
            ending: Vec::new(),
            visits: vec![Visit::default(); REMEMBERED],
        };
        loop {
            searcher.opening = self.next_opening.fetch_add(1, Relaxed);
            let Some((path, position)) =
                self.openings.get(searcher.opening).filter(|_| searcher.is_wanted())
            else {
                break;
            };
            if let SearchOutcome::Solved =
                searcher.search_from(position, path.last().copied(), self.limit - path.len())
                && let Ok(mut solution) = self.solution.lock()
                && self.solved_opening.fetch_min(searcher.opening, Relaxed) > searcher.opening
            {
                *solution =
                    Some(path.iter().copied().chain(searcher.ending.drain(..).rev()).collect());
            }
        }
        self.work.fetch_add(searcher.unreported, Relaxed);
    }
}

#[derive(Clone, Copy, Default)]
struct Visit {
    fingerprint: u64,
    opening: u32,
    moves_left: u32,
}

enum SearchOutcome {
    Exhausted,
    Solved,
    Abandoned,
}

/// One thread's depth-first search below an opening.
struct ThreadSearch<'a> {
    pass: &'a Pass<'a>,
    opening: usize,
    unreported: u64,
    /// The moves of the solution, last move first.
    ending: Vec<Direction>,
    visits: Vec<Visit>,
}

impl ThreadSearch<'_> {
    fn search_from(
        &mut self,
        position: &Position,
        last: Option<Direction>,
        moves_left: usize,
    ) -> SearchOutcome {
        if position.estimate.plain == 0 {
            return SearchOutcome::Solved;
        }
        if moves_left > REMEMBER_ABOVE && !self.is_new(position, moves_left) {
            return SearchOutcome::Exhausted;
        }
        self.unreported += 1;
        if self.unreported == REPORT_EVERY && !self.report() {
            return SearchOutcome::Abandoned;
        }
        let patterns = self.pass.patterns;
        // All the moves are estimated before any is followed, so that their table lookups overlap.
        let mut steps = [Step::default(); 4];
        let mut hopeful = 0;
        for direction in onward(last) {
            if let Some(step) = patterns.step(position, direction) {
                steps[direction as usize] = step;
                hopeful |= u64::from(step.estimate.bound() < moves_left) << direction as usize;
            }
        }
        for (direction, step) in members(hopeful).map(|way| (Direction::ALL[way], &steps[way])) {
            match self.search_from(&patterns.after(position, step), Some(direction), moves_left - 1)
            {
                SearchOutcome::Exhausted => {}
                SearchOutcome::Abandoned => return SearchOutcome::Abandoned,
                SearchOutcome::Solved => {
                    self.ending.push(direction);
                    return SearchOutcome::Solved;
                }
            }
        }
        SearchOutcome::Exhausted
    }

    /// Whether this opening has not already reached the position with at least as many moves left.
    /// Visits from other openings are ignored, so that the amount of work does not depend on which
    /// thread took which opening.
    fn is_new(&mut self, position: &Position, moves_left: usize) -> bool {
        let fingerprint = position.fingerprint();
        let visit =
            Visit { fingerprint, opening: self.opening as u32, moves_left: moves_left as u32 };
        let slot = &mut self.visits[(fingerprint >> 40) as usize % REMEMBERED];
        let is_new = (slot.fingerprint, slot.opening) != (visit.fingerprint, visit.opening)
            || slot.moves_left < visit.moves_left;
        if is_new {
            *slot = visit;
        }
        is_new
    }

    /// Reports the work done to the budget, and returns whether to go on.
    #[cold]
    fn report(&mut self) -> bool {
        let work =
            self.pass.work.fetch_add(std::mem::take(&mut self.unreported), Relaxed) + REPORT_EVERY;
        self.pass.is_out_of_time.fetch_or(self.pass.budget.spent(work) >= 1.0, Relaxed);
        self.is_wanted()
    }

    fn is_wanted(&self) -> bool {
        !self.pass.is_out_of_time.load(Relaxed)
            && self.opening < self.pass.solved_opening.load(Relaxed)
    }
}
