//! A value that is still to come: from a dialog, or from the host.

use std::cell::OnceCell;
use std::pin::Pin;
use std::rc::{Rc, Weak};
use std::task::{self, Poll, Waker};

/// A value that may not have come yet. Dropping a task cancels it, so no stale answer can arrive.
pub struct Task<T>(Rc<OnceCell<T>>);

/// The end of a [`Task`] through which its value is sent.
pub struct Reply<T>(Weak<OnceCell<T>>);

impl<T> Default for Task<T> {
    /// Makes a task that nothing will ever answer.
    fn default() -> Self {
        Self(Rc::default())
    }
}

impl<T> Task<T> {
    pub fn ready(value: T) -> Self {
        Self(Rc::new(OnceCell::from(value)))
    }

    pub fn with_reply() -> (Self, Reply<T>) {
        let task = Self::default();
        let reply = Reply(Rc::downgrade(&task.0));
        (task, reply)
    }

    pub fn get(&self) -> Option<&T> {
        self.0.get()
    }

    /// Takes the value if it has come. Later calls return `None`.
    pub fn take(&mut self) -> Option<T> {
        self.get()?;
        Rc::into_inner(std::mem::take(&mut self.0))?.into_inner()
    }

    /// Whether the value has not come, and still may.
    pub fn is_waiting(&self) -> bool {
        self.get().is_none() && Rc::weak_count(&self.0) > 0
    }

    /// Waits for the value. It is `None` if none will come, as when a dialog is cancelled.
    pub async fn outcome(mut self) -> Option<T> {
        let poll = |_: &mut task::Context| {
            if self.is_waiting() { Poll::Pending } else { Poll::Ready(self.take()) }
        };
        std::future::poll_fn(poll).await
    }
}

impl<T> Reply<T> {
    pub fn send(&self, value: T) {
        if let Some(cell) = self.0.upgrade() {
            let _ = cell.set(value);
        }
    }
}

/// Runs the futures behind tasks, and polls them whenever the host may have answered.
#[derive(Default)]
pub struct Runner(Vec<Box<dyn FnMut() -> bool>>);

impl Runner {
    /// Takes the first step at once, so that requests leave in the order in which they are made.
    pub fn spawn<T: 'static>(&mut self, future: impl Future<Output = T> + 'static) -> Task<T> {
        let (task, reply) = Task::with_reply();
        let mut future = Box::pin(future);
        let mut is_unfinished = move || reply.0.strong_count() > 0 && step(future.as_mut(), &reply);
        if is_unfinished() {
            self.0.push(Box::new(is_unfinished));
        }
        task
    }

    /// Advances each future, and drops those whose tasks have been dropped.
    pub fn run(&mut self) {
        self.0.retain_mut(|is_unfinished| is_unfinished());
    }
}

fn step<T>(future: Pin<&mut impl Future<Output = T>>, reply: &Reply<T>) -> bool {
    let poll = future.poll(&mut task::Context::from_waker(Waker::noop()));
    poll.map(|value| reply.send(value)).is_pending()
}
