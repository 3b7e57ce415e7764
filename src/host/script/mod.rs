//! Plays an input script with no window, no sound device and no real time.

mod command;
mod recording;

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

pub use command::{Command, CommandError};
use recording::Recording;

use super::native::{self, disk, files, worker};
use crate::app::{App, Event, GameList, Launch, Request, Route, ShareOutcome};
use crate::pc::Rect;
use crate::pc::clock::{Clock, Date};
use crate::store::text::Lines;
use crate::store::{Storage, WriteQueue};
use crate::work::Worker;

#[derive(Debug, thiserror::Error)]
pub enum StepError {
    #[error(transparent)]
    Read(io::Error),
    #[error(transparent)]
    Command(#[from] CommandError),
    #[error("cannot write {}: {}", .0.display(), .1)]
    Write(PathBuf, io::Error),
    #[error("cannot print: {0}")]
    Print(io::Error),
}

/// Carries out each line as it arrives. A failure comes with its line's number.
pub fn run(
    mut player: Player,
    script: impl Read,
    output: &mut impl Write,
) -> Result<(), (usize, StepError)> {
    let mut lines = Lines::new(script);
    let mut play = || {
        while player.app.is_running()
            && let Some(line) = lines.next_line().map_err(StepError::Read)?
        {
            player.carry_out(Command::parse(&line)?, output)?;
        }
        Ok(())
    };
    let outcome = play();
    player.close();
    outcome.map_err(|error| (lines.number(), error))
}

/// Runs an app with simulated time, sound and clipboard.
pub struct Player {
    pub app: App,
    pub queue: WriteQueue<Box<dyn Storage>>,
    worker: Worker,
    now: Duration,
    today: Date,
    recording: Recording,
    /// What the game last copied.
    clipboard: String,
}

impl Player {
    pub fn new(app: App, queue: WriteQueue<Box<dyn Storage>>, worker: Worker) -> Self {
        let mut player = Self {
            app,
            queue,
            worker,
            now: Duration::ZERO,
            today: Clock::default().today,
            recording: Recording::default(),
            clipboard: String::new(),
        };
        player.send(Event::Time(Duration::ZERO));
        player
    }

    /// Starts an app for a test or a benchmark. `adjust` may change the app's launch options.
    pub fn start(
        storage: impl Storage + 'static,
        start: impl Into<Route>,
        entropy: u64,
        adjust: impl FnOnce(&mut Launch),
    ) -> Self {
        let mut queue = WriteQueue::new(Box::new(storage) as Box<dyn Storage>);
        let mut launch =
            Launch { start: start.into(), ..Launch::new(&mut queue, GameList::default(), entropy) };
        adjust(&mut launch);
        Self::new(App::new(launch), queue, worker(None))
    }

    pub fn carry_out(
        &mut self,
        command: Command,
        output: &mut impl Write,
    ) -> Result<(), StepError> {
        // Sending an event also retries any failed write, so that happens before each line.
        self.send(Event::WallClock(self.wall_clock()));
        let unwritten = |path: &Path, cause| StepError::Write(path.to_owned(), cause);
        match command {
            Command::Input(events) => {
                for event in events {
                    self.send(event);
                }
            }
            Command::Wait(time) => self.wait(time),
            Command::Shot(path) => std::fs::write(&path, self.app.frame().to_png())
                .map_err(|cause| unwritten(&path, cause))?,
            Command::Sound(path) => self
                .recording
                .write_wav(&path, self.now)
                .map_err(|cause| unwritten(&path, cause))?,
            Command::Text => {
                let labels = self.app.labels().iter();
                print(
                    labels.map(|label| {
                        format!("{} {} {}", label.area.left, label.area.top, label.text)
                    }),
                    output,
                )?;
            }
            Command::Speech => print(self.app.passages().into_iter(), output)?,
            Command::Clipboard => print(self.clipboard.lines().map(str::to_owned), output)?,
            Command::Buttons => {
                let line = |(Rect { left, top, right, bottom }, name)| {
                    format!("{left} {top} {right} {bottom} {name}")
                };
                print(self.app.buttons().into_iter().map(line), output)?;
            }
        }
        Ok(())
    }

    /// Sends an event to the app, and finishes any background work that the event starts.
    pub fn send(&mut self, event: Event) {
        if let Event::Date(today) = event {
            self.today = today;
        }
        let requests = self.app.handle(event);
        self.serve(requests);
    }

    /// Carries out requests, and then any further requests that the answers lead to.
    pub fn serve(&mut self, mut requests: Vec<Request>) {
        loop {
            let mut events: Vec<Event> =
                requests.into_iter().filter_map(|request| self.answer(request)).collect();
            events.extend(self.queue.work().map(Event::Stored));
            if events.is_empty() {
                return;
            }
            requests = events.into_iter().flat_map(|event| self.app.handle(event)).collect();
        }
    }

    /// Ends the game, and waits for the queued writes.
    pub fn close(&mut self) {
        self.send(Event::Close);
        disk::close(&mut self.queue);
    }

    fn answer(&mut self, request: Request) -> Option<Event> {
        match request {
            Request::Work(ticket, job) => {
                return Some(Event::Worked(ticket, Some(self.worker.answer(job, &|| false))));
            }
            Request::Files(ticket, query) => {
                return Some(Event::Fetched(ticket, files::answer(query)));
            }
            Request::Store(ticket, request) => self.queue.submit(ticket, request),
            Request::Share(text) | Request::Copy(text) => {
                self.clipboard = text;
                return Some(Event::Shared(ShareOutcome::Copied));
            }
            Request::Paste => return Some(Event::Pasted(self.clipboard.clone())),
            Request::Play(tune) => self.recording.add(self.now, tune),
            Request::ExpectSound
            | Request::Window(_)
            | Request::Cancel(_)
            | Request::Pick(_)
            | Request::GiveFile { .. }
            | Request::ShowFolder(_) => {}
        }
        None
    }

    /// The script's date combined with the real time of day, so that separate runs keep their
    /// order.
    fn wall_clock(&self) -> u64 {
        const DAY: u64 = 86_400_000;
        let midnight = Date::constant(1970, 1, 1).duration_until(self.today).as_millis();
        u64::try_from(midnight).unwrap_or(0) + native::wall_clock() % DAY
    }

    /// Lets time pass, waking the app whenever a window would.
    pub fn wait(&mut self, time: Duration) {
        let end = self.now + time;
        while self.now < end {
            let next = self.app.next_wake().map_or(end, |wake| wake.min(end));
            self.skip(next - self.now);
        }
    }

    /// Lets time pass in one step, as it does for a window on a busy machine.
    pub fn skip(&mut self, time: Duration) {
        self.now += time;
        self.send(Event::Time(self.now));
    }
}

fn print(lines: impl Iterator<Item = String>, output: &mut impl Write) -> Result<(), StepError> {
    let block: String = lines.map(|line| line + "\n").collect();
    writeln!(output, "{block}").and_then(|()| output.flush()).map_err(StepError::Print)
}
