//! The object through which a web page drives the app.

use std::collections::{HashMap, VecDeque};
use std::io::{self, ErrorKind};
use std::time::Duration;

use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::input::{self, Input};
use super::page::{self, Page};
use super::storage::{self, BrowserStorage};
use crate::app::{
    App, Environment, Event, FileAnswer, FileQuery, GameList, Launch, Link, Pick, Platform,
    Request, Ticket,
};
use crate::host::keys::Press;
use crate::host::real_time::RealTime;
use crate::pc::speaker::{Speaker, Tune};
use crate::pc::{HEIGHT, WIDTH};
use crate::picture::{self, DecodeError};
use crate::store::{Cause, Error, Report, WindowSettings, WriteQueue, archive};
use crate::words::Language;
use crate::work::{Answer, Job, PictureAnswer, PictureJob};

const SAMPLE_RATE: u32 = 44_100;

#[derive(Deserialize)]
struct PageStart {
    /// The page's address. `link` is the part after the `#`.
    site: String,
    link: String,
    /// A seed that outlasts a reload, so that a link gives the same deal again.
    entropy: String,
    /// The bookmark in the last screen description before a reload.
    bookmark: String,
    /// The player's languages, the favorite first.
    locales: Vec<String>,
    date: String,
    environment: Environment,
}

#[wasm_bindgen]
pub struct Game {
    app: App,
    page: Page,
    link: Link,
    storage: BrowserStorage,
    queue: WriteQueue<BrowserStorage>,
    /// Whether the queue's work is put off until [`Self::was_painted`].
    awaits_paint: bool,
    /// Reports on writes that the browser has not finished yet.
    unconfirmed: Vec<Report>,
    failure: Option<Error>,
    /// The most bytes that each file being read may have.
    limits: HashMap<Ticket, u64>,
    time: RealTime,
    rgba: Vec<u8>,
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(
        page: Page,
        storage: BrowserStorage,
        fresh: u64,
        start: &str,
    ) -> Result<Self, JsError> {
        let PageStart { site, link, entropy, bookmark, locales, date, environment } =
            serde_json::from_str(start)?;
        let link = Link::new(&link, GameList::default());
        let mut queue = WriteQueue::new(storage.clone());
        storage.import_rescued(&queue.store());
        let mut launch = Launch::new(&mut queue, GameList::default(), fresh);
        launch.today = date.parse()?;
        launch.on_top = link.route(entropy.parse()?, &bookmark);
        let state = &mut launch.state;
        state.platform = Platform::Browser;
        state.system_language = Language::for_locales(locales);
        state.site = site;
        state.environment = environment;
        link.apply_to(&mut state.settings);
        // A browser fills the screen only when the player asks.
        state.settings.window.full_screen = false;
        // The menu reads the whole history, which would hold up its first picture. A game from a
        // link or a reload has nothing to show before the store has answered.
        let awaits_paint = launch.on_top.is_none();
        let mut game = Self {
            app: App::new(launch),
            page,
            link,
            storage,
            queue,
            awaits_paint,
            unconfirmed: Vec::new(),
            failure: None,
            limits: HashMap::new(),
            time: RealTime::default(),
            rgba: vec![0; WIDTH * HEIGHT * 4],
        };
        game.set_window(game.app.window_settings());
        game.deliver(Event::WallClock(page::Date::now() as u64));
        Ok(game)
    }

    /// Delivers one input, given as JSON. `now` is the page's clock, in milliseconds.
    pub fn send(&mut self, now: f64, input: &str) {
        let wall = page::Date::now() as u64;
        self.deliver(Event::WallClock(wall));
        self.deliver(Event::Midnight(page::Date::new().set_hours(24, 0, 0, 0) as u64));
        for event in self.time.catch_up(Duration::from_secs_f64(now / 1000.0), wall) {
            self.deliver(event);
        }
        match serde_json::from_str::<Input>(input).map(|input| input.event(&self.app)) {
            Ok(Some(event)) => self.deliver(event),
            Ok(None) => {}
            // An event that makes no sense, such as a touch at no place, must not end the game.
            Err(error) => page::warn(&format!("An input was ignored: {error}")),
        }
    }

    /// The browser has shown the first picture, so slow work on the player's files may begin.
    pub fn was_painted(&mut self) {
        self.awaits_paint = false;
        self.deliver(Event::WallClock(page::Date::now() as u64));
    }

    pub fn wants_key(&mut self, key: String, code: String, ctrl: bool, alt: bool) -> bool {
        input::is_game_key(&Press { key, code, ctrl, alt, ..Press::default() }, &mut self.app)
    }

    /// What the address keeps of its link once the player is on the menu.
    pub fn lasting_link(&self) -> String {
        self.link.lasting_part()
    }

    /// The page calls this when it has read a database that it could not read at the start.
    pub fn recovered(&mut self) {
        self.storage.import_rescued(&self.queue.store());
        self.deliver(Event::StorageRecovered);
    }

    /// Delivers a worker's answer, which is `None` if the worker broke down.
    pub fn worked(&mut self, ticket: f64, is_picture: bool, answer: Option<Vec<u8>>) {
        let answer = answer.and_then(|bytes| match is_picture {
            true => postcard::from_bytes(&bytes).ok().map(Answer::Picture),
            false => postcard::from_bytes(&bytes).ok().map(Answer::Coach),
        });
        self.deliver(Event::Worked(ticket as Ticket, answer));
    }

    /// The page has tried to fetch a built-in picture, and has passed any file to `keep_picture`.
    pub fn fetched_built_in(&mut self, ticket: f64) {
        self.deliver(Event::Fetched(ticket as Ticket, FileAnswer::Bytes(Ok(Vec::new()))));
    }

    /// Delivers what the game's own decoders made of a file. `is_fetched` says whether the decoders
    /// could be downloaded, and `answer` is `None` if they gave no result.
    pub fn decoded(&mut self, ticket: f64, is_fetched: bool, answer: Option<Vec<u8>>) {
        let failure = if is_fetched {
            DecodeError::Damaged("the decoder failed".to_owned())
        } else {
            DecodeError::NoDecoder
        };
        let picture =
            answer.and_then(|bytes| postcard::from_bytes(&bytes).ok()).unwrap_or(Err(failure));
        self.deliver(Event::Worked(
            ticket as Ticket,
            Some(Answer::Picture(PictureAnswer::StoredPicture(picture))),
        ));
    }

    /// Delivers a file that the page has read. `size`, `width` and `height` are those of the
    /// original, since the page may have shrunk the picture.
    pub fn fetched(
        &mut self,
        ticket: f64,
        size: f64,
        width: u32,
        height: u32,
        bytes: Option<Vec<u8>>,
    ) {
        let most_bytes = self.limits.remove(&(ticket as Ticket)).unwrap_or_default();
        let file = Cause::limit(size as u64, most_bytes)
            .and_then(|()| Ok(DecodeError::limit(width, height)?))
            .and_then(|()| bytes.ok_or(io::Error::from(ErrorKind::NotFound).into()));
        self.deliver(Event::Fetched(ticket as Ticket, FileAnswer::Bytes(file)));
    }

    /// The browser has finished a try at writing. `error` names what stopped the latest changes,
    /// and `backlog_error` what still stops any changes at all.
    pub fn flushed(&mut self, error: Option<String>, backlog_error: Option<String>) {
        let error = error.as_deref().map(storage::failure);
        self.failure = backlog_error.as_deref().map(storage::failure);
        let mut report =
            Report { failures: Vec::from_iter(self.failure.clone()), ..Report::default() };
        for earlier in std::mem::take(&mut self.unconfirmed) {
            report.receipts.extend(earlier.receipts);
            report.warnings.extend(earlier.warnings);
        }
        for (_, receipt) in &mut report.receipts {
            receipt.error = receipt.error.take().or(error.clone());
        }
        self.deliver(Event::Stored(report));
    }

    /// The address of the frame in the wasm memory, at four bytes a pixel.
    pub fn frame(&mut self) -> *const u8 {
        self.app.frame().write_rgba(&mut self.rgba);
        self.rgba.as_ptr()
    }

    pub fn describe_screen(&mut self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.app.describe_screen())?)
    }

    pub fn figure(&mut self, number: usize) -> Vec<u8> {
        self.app.figure(number)
    }

    /// When the picture next changes by itself, in milliseconds on the page's clock.
    pub fn next_wake(&mut self) -> Option<f64> {
        self.time.expect_wake(self.app.next_wake()).map(|wake| wake.as_secs_f64() * 1000.0)
    }
}

impl Game {
    fn deliver(&mut self, event: Event) {
        let mut events = VecDeque::from([event]);
        while let Some(event) = events.pop_front() {
            for request in self.app.handle(event) {
                self.carry_out(request);
            }
            let report = if self.awaits_paint { None } else { self.queue.work() };
            // The report is held back until the browser confirms that the write is stored.
            if self.storage.flush() {
                self.unconfirmed.extend(report);
            } else if let Some(mut report) = report {
                report.failures.extend(self.failure.clone());
                events.push_back(Event::Stored(report));
            }
        }
    }

    fn carry_out(&mut self, request: Request) {
        match request {
            Request::Play(tune) => self.page.play(samples_of(&tune), SAMPLE_RATE),
            Request::Window(window) => self.set_window(window),
            Request::Work(ticket, job) => self.start_job(ticket as f64, job),
            Request::Files(ticket, FileQuery::BuiltIn(picture)) => {
                self.page.fetch_built_in(ticket as f64, picture.name())
            }
            Request::Store(ticket, request) => self.queue.submit(ticket, request),
            Request::Files(ticket, FileQuery::Picture(file)) => {
                self.fetch(ticket, &file.0, true, picture::MOST_BYTES)
            }
            Request::Files(ticket, FileQuery::Backup(file)) => {
                self.fetch(ticket, &file.0, false, archive::MOST_BYTES)
            }
            Request::Share(text) => self.page.share(&text),
            Request::Copy(text) => self.page.copy(&text),
            Request::GiveFile { name, bytes, message } => {
                self.page.give_file(&name, bytes, message)
            }
            Request::Paste => self.page.paste(),
            Request::Cancel(ticket) => self.page.cancel(ticket as f64),
            Request::Pick(pick) => {
                // Asked for a file ending that it does not know, iOS lets no file be picked.
                self.page
                    .pick(if pick == Pick::Backup { "" } else { "image/*" }, pick == Pick::Camera);
            }
            // A page does not prepare its sound, and has no folders to show or list.
            Request::ExpectSound
            | Request::ShowFolder(_)
            | Request::Files(_, FileQuery::List(_)) => {}
        }
    }

    fn start_job(&self, ticket: f64, job: Job) {
        match job {
            Job::Picture(PictureJob::Import(file)) if picture::needs_formats(&file) => {
                self.page.decode(ticket, file, false)
            }
            Job::Picture(PictureJob::OwnPreview(file)) => self.page.decode(ticket, file, true),
            Job::Picture(job) => {
                self.page.work(ticket, true, postcard::to_allocvec(&job).unwrap_or_default())
            }
            Job::Coach(question) => {
                self.page.work(ticket, false, postcard::to_allocvec(&question).unwrap_or_default())
            }
        }
    }

    fn fetch(
        &mut self,
        ticket: Ticket,
        number: &std::ffi::OsStr,
        is_picture: bool,
        most_bytes: u64,
    ) {
        self.limits.insert(ticket, most_bytes);
        self.page.fetch(
            ticket as f64,
            number.to_string_lossy().parse().unwrap_or(0),
            is_picture,
            most_bytes as f64,
        );
    }

    fn set_window(&self, window: WindowSettings) {
        self.page.set_window(
            window.full_screen,
            window.size.map(|(width, _)| width),
            window.whole_scale,
            window.scan_lines,
        );
    }
}

/// Renders a tune, with 10 ms more at the end so that the last note can fade out.
fn samples_of(tune: &Tune) -> Vec<f32> {
    let mut speaker = Speaker::new(SAMPLE_RATE);
    speaker.play(tune);
    let count = (tune.length().as_secs_f32() + 0.01) * SAMPLE_RATE as f32;
    (0..count as usize).map(|_| speaker.sample()).collect()
}
