//! What a search is given from outside, since it has no clock and no threads of its own.

/// Told of a search's work from time to time, perhaps from several threads.
pub trait Budget: Sync {
    /// The share of the search's allowance that is gone, now that it has done `work` steps.
    /// At 1 it must stop, and give the best answer that it has.
    fn spent(&self, work: u64) -> f32;
}

impl<F: Fn(u64) -> f32 + Sync> Budget for F {
    fn spent(&self, work: u64) -> f32 {
        self(work)
    }
}

/// Lets a search run to its end.
pub fn unlimited(_work: u64) -> f32 {
    0.0
}

/// The threads that a search may use.
pub trait Threads {
    /// Runs `work` on each of them at once, and returns when all are done.
    fn share(&self, work: &(dyn Fn() + Sync));
}

/// The caller's thread and no other.
pub struct OneThread;

impl Threads for OneThread {
    fn share(&self, work: &(dyn Fn() + Sync)) {
        work();
    }
}
