//! Requests to the host, and the wait for their answers.

use std::any::Any;
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::task::Poll;

use super::event::{Request, Ticket};
use super::files::{FileQuery, Folder, Location};
use crate::picture::BuiltIn;
use crate::store::{Cause, Receipt, Store, StoreReply, StoreRequest, Write};
use crate::words::{Phrase, phrase};
use crate::work::{Answer, TypedJob};

/// Sends requests to the host, and waits for the answers. All clones share one outbox.
#[derive(Clone, Default)]
pub struct HostClient(Rc<RefCell<Outbox>>);

#[derive(Default)]
struct Outbox {
    requests: Vec<Request>,
    last_ticket: Ticket,
    awaited: HashMap<Ticket, Option<Box<dyn Any>>>,
}

impl HostClient {
    pub fn request(&self, request: Request) {
        self.0.borrow_mut().requests.push(request);
    }

    /// Sends a write to the store, without waiting for the outcome.
    pub fn post<T: Any + Send>(&self, write: Write<T>) {
        self.request(Request::Store(None, write.into()));
    }

    /// Waits for the first try at a write.
    pub async fn write<T: Any + Send>(&self, write: Write<T>) -> Receipt<T> {
        self.store(write.into()).await.downcast()
    }

    pub async fn read<T: Any + Send>(&self, read: impl FnOnce(&Store) -> T + Send + 'static) -> T {
        let receipt = self.store(StoreRequest::read(read)).await.downcast();
        receipt.reply.expect("a read replies with what its function returns")
    }

    /// Has a worker do a job. An error is worded to follow a colon in a longer message.
    pub async fn work<T>(&self, TypedJob { job, open }: TypedJob<T>) -> Result<T, Phrase> {
        let answer: Option<Answer> = self.send(|ticket| Request::Work(ticket, job)).await;
        answer.and_then(open).ok_or(phrase!("job-failed"))
    }

    /// Lists a folder. `None` means the folder where the player keeps pictures.
    pub async fn list_folder(&self, location: Option<Location>) -> Folder {
        self.send(|ticket| Request::Files(ticket, FileQuery::List(location))).await
    }

    pub async fn read_picture(&self, location: Location) -> Result<Vec<u8>, Cause> {
        self.send(|ticket| Request::Files(ticket, FileQuery::Picture(location))).await
    }

    pub async fn read_backup(&self, location: Location) -> Result<Vec<u8>, Cause> {
        self.send(|ticket| Request::Files(ticket, FileQuery::Backup(location))).await
    }

    /// Waits until the file of a built-in picture is at hand, or cannot be had.
    pub async fn fetch_built_in(&self, picture: BuiltIn) {
        if picture.file().is_none() {
            let request = |ticket| Request::Files(ticket, FileQuery::BuiltIn(picture));
            let _: Result<Vec<u8>, Cause> = self.send(request).await;
        }
    }

    /// An answer that nobody waits for any more is dropped.
    pub fn deliver(&self, ticket: Ticket, answer: impl Any) {
        self.0.borrow_mut().awaited.entry(ticket).and_modify(|slot| *slot = Some(Box::new(answer)));
    }

    pub fn take_requests(&self) -> Vec<Request> {
        std::mem::take(&mut self.0.borrow_mut().requests)
    }

    async fn store(&self, request: StoreRequest) -> Receipt<StoreReply> {
        self.send(|ticket| Request::Store(Some(ticket), request)).await
    }

    async fn send<T: Any>(&self, request: impl FnOnce(Ticket) -> Request) -> T {
        let ticket = {
            let outbox = &mut *self.0.borrow_mut();
            outbox.last_ticket += 1;
            outbox.awaited.insert(outbox.last_ticket, None);
            outbox.requests.push(request(outbox.last_ticket));
            outbox.last_ticket
        };
        let wait = Wait(self, ticket);
        std::future::poll_fn(|_| wait.answer().map_or(Poll::Pending, Poll::Ready)).await
    }
}

/// A request that awaits its answer. Dropping this before the answer comes cancels the request.
struct Wait<'a>(&'a HostClient, Ticket);

impl Wait<'_> {
    fn answer<T: Any>(&self) -> Option<T> {
        let awaited = &mut self.0.0.borrow_mut().awaited;
        let answer = awaited.get_mut(&self.1)?.take()?;
        awaited.remove(&self.1);
        answer.downcast().ok().map(|answer| *answer)
    }
}

impl Drop for Wait<'_> {
    fn drop(&mut self) {
        let outbox = &mut *self.0.0.borrow_mut();
        if let Some(None) = outbox.awaited.remove(&self.1) {
            outbox.requests.push(Request::Cancel(self.1));
        }
    }
}
