//! The threads that keep the disk and the slow jobs off the event loop.

use std::collections::HashMap;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Weak};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use winit::event_loop::EventLoopProxy;

use super::guard::unless_panicking;
use crate::app::{Event, FileQuery, Ticket};
use crate::host::native::disk::{self, Disk};
use crate::host::native::{self, files};
use crate::store::{Storage, StoreRequest, WriteQueue};
use crate::work::Job;

/// How long a write that could not be made waits for its next try.
const RETRY: Duration = Duration::from_millis(500);
/// Saves are forced to the disk once the player has rested this long, so that no move waits for it.
const REST: Duration = Duration::from_secs(1);

type Proxy = EventLoopProxy<Event>;
/// A request, and whether it has been cancelled.
type Pending<T> = (Ticket, T, Arc<AtomicBool>);

struct Writer {
    requests: Sender<(Option<Ticket>, StoreRequest)>,
    thread: JoinHandle<()>,
}

pub struct Background {
    disk: Disk,
    proxy: Proxy,
    /// `None` after [`Self::finish`].
    writer: Option<Writer>,
    /// One thread for the coaches and one for pictures. These threads and `reader` each start when
    /// they are first needed.
    workers: [Option<Sender<Pending<Job>>>; 2],
    reader: Option<Sender<Pending<FileQuery>>>,
    cancellations: HashMap<Ticket, Weak<AtomicBool>>,
}

impl Background {
    pub fn start(queue: WriteQueue<Disk>, disk: Disk, proxy: Proxy) -> Self {
        let (requests, inbox) = mpsc::channel();
        let own_disk = disk.clone();
        let own_proxy = proxy.clone();
        let thread = thread::spawn(move || {
            own_disk.sweep();
            serve(queue, &inbox, &own_proxy);
        });
        Self {
            disk,
            proxy,
            writer: Some(Writer { requests, thread }),
            workers: [None, None],
            reader: None,
            cancellations: HashMap::new(),
        }
    }

    pub fn store(&self, ticket: Option<Ticket>, request: StoreRequest) {
        if let Some(writer) = &self.writer {
            writer.requests.send((ticket, request)).expect("the queue outlasts this");
        }
    }

    pub fn work(&mut self, ticket: Ticket, job: Job) {
        let pending = self.pending(ticket, job);
        let disk = self.disk.clone();
        let lane = self.workers[usize::from(matches!(pending.1, Job::Picture(_)))]
            .get_or_insert_with(|| {
                lane(self.proxy.clone(), move || {
                    let mut worker = native::worker(Some(disk));
                    move |(ticket, job, is_cancelled): Pending<Job>| {
                        let answer =
                            unless_panicking(|| worker.answer(job, &|| is_cancelled.load(Relaxed)));
                        Event::Worked(ticket, answer)
                    }
                })
            });
        let _ = lane.send(pending);
    }

    pub fn fetch(&mut self, ticket: Ticket, query: FileQuery) {
        let pending = self.pending(ticket, query);
        let answer = |(ticket, query, _)| Event::Fetched(ticket, files::answer(query));
        let _ = self
            .reader
            .get_or_insert_with(|| lane(self.proxy.clone(), move || answer))
            .send(pending);
    }

    pub fn cancel(&self, ticket: Ticket) {
        if let Some(is_cancelled) = self.cancellations.get(&ticket).and_then(Weak::upgrade) {
            is_cancelled.store(true, Relaxed);
        }
    }

    /// Waits for every write that is queued.
    pub fn finish(&mut self) {
        if let Some(Writer { requests, thread }) = self.writer.take() {
            drop(requests);
            let _ = thread.join();
        }
    }

    fn pending<T>(&mut self, ticket: Ticket, request: T) -> Pending<T> {
        let is_cancelled = Arc::default();
        self.cancellations.retain(|_, flag| flag.strong_count() > 0);
        self.cancellations.insert(ticket, Arc::downgrade(&is_cancelled));
        (ticket, request, is_cancelled)
    }
}

/// Starts a thread that answers requests in order. `start` runs on that thread, and returns the
/// function that answers each request.
fn lane<T: Send + 'static, F: FnMut(Pending<T>) -> Event>(
    proxy: Proxy,
    start: impl FnOnce() -> F + Send + 'static,
) -> Sender<Pending<T>> {
    let (sender, inbox) = mpsc::channel::<Pending<T>>();
    thread::spawn(move || {
        let wanted = inbox.into_iter().filter(|(.., is_cancelled)| !is_cancelled.load(Relaxed));
        // Sending fails only when the game has already ended.
        wanted.map(start()).try_for_each(|event| proxy.send_event(event).ok())
    });
    sender
}

fn serve(
    mut queue: WriteQueue<Disk>,
    inbox: &Receiver<(Option<Ticket>, StoreRequest)>,
    proxy: &Proxy,
) {
    let mut is_sync_due = false;
    loop {
        let timeout = match (queue.is_idle(), is_sync_due) {
            (false, _) => RETRY,
            (true, true) => REST,
            (true, false) => Duration::MAX,
        };
        let first = match inbox.recv_timeout(timeout) {
            Err(RecvTimeoutError::Timeout) if queue.is_idle() => {
                // After a failure the files are still marked as unsynced, so the next sync tries
                // again.
                let _ = queue.storage().sync();
                is_sync_due = false;
                continue;
            }
            Err(RecvTimeoutError::Disconnected) => return disk::close(&mut queue),
            first => first.ok(),
        };
        // Submitting all the waiting requests together lets a slow disk skip to the latest move.
        for (ticket, request) in first.into_iter().chain(inbox.try_iter()) {
            queue.submit(ticket, request);
        }
        let news = unless_panicking(|| queue.work())
            .map_or(Some(Event::Panicked), |report| report.map(Event::Stored));
        is_sync_due = queue.storage().has_unsynced_files();
        if let Some(event) = news {
            let _ = proxy.send_event(event);
        }
    }
}
