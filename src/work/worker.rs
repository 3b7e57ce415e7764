//! Turns jobs into answers.

use super::{Answer, Job};
use crate::coaches::{Coaches, TableCache};
use crate::games::budget::Threads;

pub struct Worker {
    pub coaches: Coaches,
}

impl Worker {
    pub fn new(cache: impl TableCache + 'static, threads: impl Threads + 'static) -> Self {
        Self { coaches: Coaches::new(cache, threads) }
    }

    /// Does a job. A search stops soon after `is_cancelled` returns `true`, with its best answer so
    /// far.
    pub fn answer(&mut self, job: Job, is_cancelled: &(dyn Fn() -> bool + Sync)) -> Answer {
        match job {
            Job::Coach(question) => Answer::Coach(self.coaches.answer(question, is_cancelled)),
            Job::Picture(job) => Answer::Picture(job.answer()),
        }
    }
}
