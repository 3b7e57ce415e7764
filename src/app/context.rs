//! What every screen may see and ask for.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;

use super::jobs::{Pending, Signals, Task};
use super::route::{Reply, Route};
use super::troubles::describe;
use super::{Launch, Request};
use crate::games::colors::Rules;
use crate::games::dealer::Dealer;
use crate::games::round::Run;
use crate::pc::Point;
use crate::pc::clock::Clock;
use crate::pc::speaker::{Tone, Tune};
use crate::store::records::Recorded;
use crate::store::saves::{Save, SavedGame};
use crate::store::settings::Settings;
use crate::store::{Store, Trouble};
use crate::words::{Language, Phrase, Wording};

pub enum Navigation {
    Open(Route),
    Replace(Route),
    Back(Option<Reply>),
}

pub struct Context {
    pub clock: Clock,
    pub store: Store,
    settings: Settings,
    system_language: Language,
    /// The rules last chosen for a custom game.
    pub custom_rules: Rules,
    /// Shown in the status bar until the next key or click.
    pub notice: Option<Phrase>,
    /// Where the mouse driver last put the pointer.
    pub pointer: Point,
    pub has_focus: bool,
    /// Where the file browser was last.
    pub last_folder: Option<PathBuf>,
    /// The last write to the data folder failed.
    pub is_disk_failing: bool,
    /// The troubles found in stored files that the player has been told of.
    told: Vec<Phrase>,
    entropy: Dealer,
    navigation: VecDeque<Navigation>,
    requests: Vec<Request>,
}

impl Context {
    pub fn new(launch: &Launch) -> Self {
        Self {
            clock: Clock::default(),
            store: launch.store.clone(),
            settings: launch.settings,
            system_language: launch.system_language,
            custom_rules: Rules::MASTERMIND,
            notice: None,
            pointer: Point::default(),
            has_focus: true,
            last_folder: None,
            is_disk_failing: false,
            told: Vec::new(),
            entropy: Dealer::new(launch.entropy),
            navigation: VecDeque::new(),
            requests: Vec::new(),
        }
    }

    pub fn now(&self) -> Duration {
        self.clock.now()
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// Puts settings into force, and remembers those that have changed.
    pub fn adopt(&mut self, settings: Settings) {
        let before = std::mem::replace(&mut self.settings, settings);
        if settings.window != before.window {
            self.request(Request::Window(settings.window));
        }
        if settings != before {
            let outcome = self.store.change_settings(&before, &settings);
            self.note_write(outcome);
        }
    }

    pub fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.system_language)
    }

    pub fn say(&self, phrase: Phrase) -> String {
        phrase.worded(self.language())
    }

    pub fn is_silent(&self) -> bool {
        !self.settings.sound || self.settings.volume == 0
    }

    /// Marks a run as assisted, here and against any older save of its deal.
    pub fn note_hint(&mut self, run: &mut Run<impl Recorded>) {
        if !std::mem::replace(&mut run.is_assisted, true) {
            let outcome = self.store.record_hint(run);
            self.note_write(outcome);
        }
    }

    /// A dealer whose deals nobody knows.
    pub fn fresh_dealer(&mut self) -> Dealer {
        Dealer::new(self.entropy.next_dice().seed())
    }

    pub fn tell(&mut self, notice: Phrase) {
        self.notice = Some(notice);
    }

    pub fn play(&mut self, tones: impl Into<Vec<Tone>>) {
        if !self.is_silent() {
            self.request(Request::Play(Tune {
                tones: tones.into(),
                volume: f32::from(self.settings.volume) / 100.0,
            }));
        }
    }

    /// Opens a screen on top of this one.
    pub fn open(&mut self, route: Route) {
        self.navigation.push_back(Navigation::Open(route));
    }

    /// Opens a screen in place of this one.
    pub fn replace(&mut self, route: Route) {
        self.navigation.push_back(Navigation::Replace(route));
    }

    /// Returns to where the player came from.
    pub fn back(&mut self) {
        self.navigation.push_back(Navigation::Back(None));
    }

    /// Returns to where the player came from, with an answer.
    pub fn reply(&mut self, reply: Reply) {
        self.navigation.push_back(Navigation::Back(Some(reply)));
    }

    pub fn spawn<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Signals) -> Option<T> + Send + 'static,
    ) -> Task<T> {
        let (task, job) = Task::new(work);
        self.request(Request::Run(job));
        task
    }

    /// Starts a short job on the store.
    pub fn work_out<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Store) -> T + Send + 'static,
    ) -> Pending<T> {
        let store = self.store.clone();
        Pending::Working(self.spawn(move |_| Some(work(&store))))
    }

    pub fn dated(&self, name: String, game: SavedGame) -> Save {
        Save { name, date: self.clock.today.to_string(), game }
    }

    pub fn autosave(&mut self, game: SavedGame) {
        let outcome = self.store.save_current(&self.dated(String::new(), game));
        self.note_write(outcome);
    }

    /// For a write that the player did not ask for: a failing disk is mentioned once, and play goes on.
    pub fn note_write(&mut self, outcome: Result<(), Trouble>) {
        let was_failing = std::mem::replace(&mut self.is_disk_failing, outcome.is_err());
        if let (Err(trouble), false) = (outcome, was_failing) {
            self.tell(describe(&trouble));
        }
    }

    /// For something that the player asked for and did not get.
    pub fn report(&mut self, trouble: &Trouble) {
        self.open(Route::Message { heading: Phrase::Sorry, text: vec![describe(trouble)] });
    }

    /// Tells of the damaged files that the store has come across, each once.
    pub fn report_discoveries(&mut self) {
        const MOST_LISTED: usize = 2;
        let found = self.store.take_discoveries();
        let mut text: Vec<Phrase> =
            found.iter().map(describe).filter(|news| !self.told.contains(news)).collect();
        self.told.extend(text.iter().cloned());
        if text.len() > MOST_LISTED {
            let others = text.split_off(MOST_LISTED).len();
            text.push(Phrase::AndMoreFiles(others));
        }
        if !text.is_empty() {
            self.open(Route::Message { heading: Phrase::Sorry, text });
        }
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn next_navigation(&mut self) -> Option<Navigation> {
        self.navigation.pop_front()
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }
}
