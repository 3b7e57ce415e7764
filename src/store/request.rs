//! What the app asks of the store: a function to run on it, whose result is the reply.

use std::any::Any;

use super::{Error, Store};

/// A reply on its way through a host, which need not know its type.
pub type StoreReply = Box<dyn Any + Send>;

pub enum StoreRequest {
    Read(Read),
    Write(Write<StoreReply>),
}

pub(super) type Read = Box<dyn FnOnce(&Store) -> StoreReply + Send>;
type Work<T> = Box<dyn Fn(&Store) -> Result<T, Error> + Send>;

/// What a write is about. Writes with the same subject are done in order, and a failed write does
/// not hold up other subjects.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Settings,
    Pictures,
    Migration,

    Game(u64),
}

/// A change to the files, which replies with a `T`.
pub struct Write<T> {
    /// `None` for a write that is tried only once.
    pub(super) subject: Option<Subject>,
    pub(super) replaces: Option<u64>,
    pub(super) work: Work<T>,
}

/// How the first try at a request went.
pub struct Receipt<T> {
    /// The reply. For a failed write that will be retried, this is the expected reply, if known.
    pub reply: Option<T>,
    pub error: Option<Error>,
}

impl<T: Any + Send> Write<T> {
    /// A write that is retried until it succeeds. `work` must be safe to repeat after failing
    /// halfway.
    pub fn retried(
        subject: Subject,
        work: impl Fn(&Store) -> Result<T, Error> + Send + 'static,
    ) -> Self {
        Self { subject: Some(subject), ..Self::once(work) }
    }

    /// A write that is tried only once, for something that the player can simply ask for again.
    pub fn once(work: impl Fn(&Store) -> Result<T, Error> + Send + 'static) -> Self {
        Self { subject: None, replaces: None, work: Box::new(work) }
    }

    /// Makes this write replace the last waiting write of its subject, if that has the same `tag`.
    #[must_use]
    pub fn replacing(self, tag: u64) -> Self {
        Self { replaces: Some(tag), ..self }
    }
}

impl<T: Any + Send> From<Write<T>> for StoreRequest {
    fn from(Write { subject, replaces, work }: Write<T>) -> Self {
        let work = Box::new(move |store: &Store| Ok(Box::new(work(store)?) as StoreReply));
        Self::Write(Write { subject, replaces, work })
    }
}

impl StoreRequest {
    pub fn read<T: Any + Send>(read: impl FnOnce(&Store) -> T + Send + 'static) -> Self {
        Self::Read(Box::new(|store| Box::new(read(store))))
    }
}

impl Receipt<StoreReply> {
    pub fn downcast<T: Any>(self) -> Receipt<T> {
        let reply = self.reply.and_then(|reply| reply.downcast().ok());
        Receipt { reply: reply.map(|reply| *reply), error: self.error }
    }
}

impl<T> Receipt<T> {
    /// The reply, only if the write is really done.
    pub fn outcome(self) -> Result<T, Error> {
        match self.error {
            Some(error) => Err(error),
            None => Ok(self.reply.expect("a receipt has a reply or an error")),
        }
    }
}
