//! The threads that run the app's jobs. None exists until there is a job for it.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};

use winit::event_loop::EventLoopProxy;

use super::guard::survives;
use crate::app::{Event, Job};

/// Enough that a long search leaves room for pictures, and few enough to bound their memory.
const MOST_THREADS: usize = 3;

pub struct Workers {
    queue: Sender<Job>,
    waiting: Arc<Mutex<Receiver<Job>>>,
    threads: usize,
    proxy: EventLoopProxy<Event>,
}

impl Workers {
    pub fn new(proxy: EventLoopProxy<Event>) -> Self {
        let (queue, waiting) = mpsc::channel();
        Self { queue, waiting: Arc::new(Mutex::new(waiting)), threads: 0, proxy }
    }

    pub fn run(&mut self, job: Job) {
        if self.threads < MOST_THREADS {
            self.threads += 1;
            let (waiting, proxy) = (Arc::clone(&self.waiting), self.proxy.clone());
            std::thread::spawn(move || {
                while let Some(job) = next_job(&waiting) {
                    let outcome =
                        if survives(|| job.run()) { Event::JobFinished } else { Event::Fault };
                    // This fails only when the game has already ended.
                    let _ = proxy.send_event(outcome);
                }
            });
        }
        self.queue.send(job).expect("the receiver is kept here too");
    }
}

fn next_job(waiting: &Mutex<Receiver<Job>>) -> Option<Job> {
    waiting.lock().ok()?.recv().ok()
}
