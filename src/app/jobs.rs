//! Work that is too slow for the event loop.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Arc, mpsc};

use crate::games::watch::Watch;

/// What the host is asked to run, on any thread.
pub struct Job(Box<dyn FnOnce() + Send>);

impl Job {
    pub fn run(self) {
        (self.0)();
    }
}

/// The line between a job and the screen that waits for it.
#[derive(Default)]
pub struct Signals {
    is_cancelled: AtomicBool,
    progress: AtomicU32,
}

impl Signals {
    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Ordering::Relaxed)
    }

    /// A watch for a search: it stops after so many steps, or as soon as the job is cancelled.
    pub fn allowing(&self, steps: u64) -> impl Watch {
        move |work| if self.is_cancelled() { 1.0 } else { work as f32 / steps as f32 }
    }

    /// From 0 to 1.
    pub fn set_progress(&self, fraction: f32) {
        self.progress.store(fraction.to_bits(), Ordering::Relaxed);
    }
}

/// A job's result to come. Dropping it cancels the job, so a stale result can never arrive.
pub struct Task<T> {
    result: mpsc::Receiver<T>,
    signals: Arc<Signals>,
}

impl<T: Send + 'static> Task<T> {
    /// `work` may give up, with `None`, once it sees that it is cancelled.
    pub fn new(work: impl FnOnce(&Signals) -> Option<T> + Send + 'static) -> (Self, Job) {
        let (sender, result) = mpsc::channel();
        let task = Self { result, signals: Arc::default() };
        let signals = Arc::clone(&task.signals);
        let job = move || {
            if !signals.is_cancelled()
                && let Some(outcome) = work(&signals)
            {
                // Nobody may be waiting any more.
                let _ = sender.send(outcome);
            }
        };
        (task, Job(Box::new(job)))
    }

    /// The result, the first time that it is asked for after the job has finished.
    pub fn take(&self) -> Option<T> {
        self.result.try_recv().ok()
    }

    pub fn progress(&self) -> f32 {
        f32::from_bits(self.signals.progress.load(Ordering::Relaxed))
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.signals.is_cancelled.store(true, Ordering::Relaxed);
    }
}

/// A value that a job is working out, and that is then kept.
pub enum Pending<T> {
    Working(Task<T>),
    Ready(T),
}

impl<T: Send + 'static> Pending<T> {
    /// Takes the result if it has come. Returns `true` if it did just now.
    pub fn poll(&mut self) -> bool {
        let Self::Working(task) = self else { return false };
        task.take().map(|value| *self = Self::Ready(value)).is_some()
    }

    pub fn get(&self) -> Option<&T> {
        match self {
            Self::Working(_) => None,
            Self::Ready(value) => Some(value),
        }
    }
}
