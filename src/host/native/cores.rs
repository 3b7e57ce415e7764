//! The threads that a solver is given.

use crate::games::budget::Threads;

/// Runs one thread on each of the processor's cores.
pub struct AllCores;

impl Threads for AllCores {
    fn share(&self, work: &(dyn Fn() + Sync)) {
        std::thread::scope(|scope| {
            for _ in 1..std::thread::available_parallelism().map_or(1, usize::from) {
                scope.spawn(work);
            }
            work();
        });
    }
}
