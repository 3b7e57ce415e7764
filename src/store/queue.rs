//! Carries out requests in turn, and holds on to each write until it has succeeded.

use std::collections::VecDeque;

use super::request::{Read, Receipt, StoreReply, StoreRequest, Subject, Write};
use super::{Error, Memory, Storage, Store, StoreState};

/// Carries out the app's reads and writes on a storage, and keeps failed writes for a retry.
pub struct WriteQueue<S> {
    storage: S,
    state: StoreState,
    writes: VecDeque<Queued>,
    reads: Vec<(u64, Read)>,
    receipts: Vec<(u64, Receipt<StoreReply>)>,
    failures: Vec<Error>,
    reported_failures: Vec<Error>,
    is_locked_out: bool,
}

struct Queued {
    /// The ticket for the receipt. `None` if nobody asked for a receipt, or it has been sent.
    ticket: Option<u64>,
    write: Write<StoreReply>,
    /// Why the last try at this write failed.
    error: Option<Error>,
}

/// What the app is told after [`WriteQueue::work`].
#[derive(Default)]
pub struct Report {
    pub receipts: Vec<(u64, Receipt<StoreReply>)>,
    /// Problems that were found in the files, such as a damaged save.
    pub warnings: Vec<Error>,
    /// Why the writes that are still waiting have failed.
    pub failures: Vec<Error>,
}

impl<S: AsRef<dyn Storage>> WriteQueue<S> {
    pub fn new(storage: S) -> Self {
        Self {
            storage,
            state: StoreState::default(),
            writes: VecDeque::new(),
            reads: Vec::new(),
            receipts: Vec::new(),
            failures: Vec::new(),
            reported_failures: Vec::new(),
            is_locked_out: false,
        }
    }

    pub fn storage(&self) -> &S {
        &self.storage
    }

    /// The files as they are, without the writes that are waiting.
    pub fn store(&self) -> Store<'_> {
        Store { storage: self.storage.as_ref(), state: &self.state }
    }

    /// Takes a request for [`Self::work`] to carry out. A request with a ticket gets a receipt.
    pub fn submit(&mut self, ticket: Option<u64>, request: StoreRequest) {
        match request {
            StoreRequest::Read(read) => self.reads.extend(ticket.map(|ticket| (ticket, read))),
            StoreRequest::Write(write) => {
                let last =
                    self.writes.iter().rposition(|queued| queued.write.subject == write.subject);
                if let Some(last) = last
                    && write.replaces.is_some()
                    && write.replaces == self.writes[last].write.replaces
                {
                    self.writes.remove(last);
                }
                self.writes.push_back(Queued { ticket, write, error: None });
            }
        }
    }

    /// Whether no write is waiting. Until then, call [`Self::work`] again from time to time.
    pub fn is_idle(&self) -> bool {
        self.writes.is_empty()
    }

    /// Whether another copy of the game kept the last [`Self::work`] from trying to write.
    pub fn is_locked_out(&self) -> bool {
        self.is_locked_out
    }

    pub fn failures(&self) -> &[Error] {
        &self.failures
    }

    /// Does all that can be done now. Returns what there is to tell the app, if anything.
    pub fn work(&mut self) -> Option<Report> {
        self.try_writes();
        let reads = std::mem::take(&mut self.reads);
        let is_awaited = |queued: &Queued| queued.ticket.is_some() && queued.error.is_some();
        if !reads.is_empty() || self.writes.iter().any(is_awaited) {
            let answer = |store: &Store| -> Vec<_> {
                let receipt = |read: Read| Receipt { reply: Some(read(store)), error: None };
                reads.into_iter().map(|(ticket, read)| (ticket, receipt(read))).collect()
            };
            let receipts = self.as_if_written(answer);
            self.receipts.extend(receipts);
        }
        let report = Report {
            receipts: std::mem::take(&mut self.receipts),
            warnings: self.state.warnings.take(),
            failures: self.failures.clone(),
        };
        let failures_before = std::mem::replace(&mut self.reported_failures, self.failures.clone());
        let is_news = !report.receipts.is_empty() || !report.warnings.is_empty();
        (is_news || report.failures != failures_before).then_some(report)
    }

    /// Reads at once, for what is needed before the first frame.
    pub fn read_now<T>(&mut self, read: impl FnOnce(&Store) -> T) -> T {
        self.try_writes();
        self.as_if_written(read)
    }

    fn try_writes(&mut self) {
        let lock = (!self.is_idle()).then(|| self.storage.as_ref().lock()).flatten();
        self.is_locked_out = lock.is_none() && !self.is_idle();
        if self.is_locked_out {
            return;
        }
        let mut blocked: Vec<(Subject, Error)> = Vec::new();
        // Writes leave the queue one at a time, so a panic loses only the write that panicked.
        for _ in 0..self.writes.len() {
            let Some(Queued { ticket, write, .. }) = self.writes.pop_front() else { break };
            let outcome = match blocked.iter().find(|(subject, _)| Some(*subject) == write.subject)
            {
                Some((_, error)) => Err(error.clone()),
                None => (write.work)(&self.store()),
            };
            if let (Err(error), Some(subject)) = (&outcome, write.subject) {
                blocked.push((subject, error.clone()));
                self.writes.push_back(Queued { ticket, write, error: outcome.err() });
            } else if let Some(ticket) = ticket {
                let error = outcome.as_ref().err().cloned();
                self.receipts.push((ticket, Receipt { reply: outcome.ok(), error }));
            }
        }
        self.failures = blocked.into_iter().map(|(_, error)| error).collect();
    }

    /// Runs `read` on a copy in memory that has the waiting writes applied, so what the player sees
    /// does not depend on whether those writes have succeeded. Failed writes get their receipts
    /// here.
    fn as_if_written<T>(&mut self, read: impl FnOnce(&Store) -> T) -> T {
        if self.is_idle() {
            return read(&self.store());
        }
        // The copy has its own `StoreState`, because a file that is set aside there has not really
        // moved, and the player must not be told that it has.
        let with_writes =
            Store { storage: &Memory::over(self.storage.as_ref()), state: &StoreState::default() };
        for queued in self.writes.iter_mut().filter(|queued| queued.write.subject.is_some()) {
            let reply = (queued.write.work)(&with_writes).ok();
            if let Some(ticket) = queued.ticket.take_if(|_| queued.error.is_some()) {
                self.receipts.push((ticket, Receipt { reply, error: queued.error.clone() }));
            }
        }
        read(&with_writes)
    }
}
