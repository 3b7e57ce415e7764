//! The work limit and the threads that a caller gives to a search. This crate has no clock and no
//! threads of its own.

/// Limits a search. The search reports its work from time to time, perhaps from several threads.
pub trait Budget: Sync {
    /// The fraction of the budget that is used up after `work` steps. At 1, the search must stop
    /// and give the best answer that it has.
    fn spent(&self, work: u64) -> f32;
}

impl<F: Fn(u64) -> f32 + Sync> Budget for F {
    fn spent(&self, work: u64) -> f32 {
        self(work)
    }
}

/// A [`Budget`] that lets a search run to its end.
pub fn unlimited(_work: u64) -> f32 {
    0.0
}

/// The threads that a search may use.
pub trait Threads {
    /// Runs `work` on every thread at once, and returns when all the threads are done.
    fn share(&self, work: &(dyn Fn() + Sync));
}

/// The caller's thread and no other.
pub struct OneThread;

impl Threads for OneThread {
    fn share(&self, work: &(dyn Fn() + Sync)) {
        work();
    }
}
