//! What a screen is, and the [`Context`] that holds all that a screen may see and ask for.

mod any_screen;
mod autosave;
mod giving;
mod name_prompt;
mod question;
mod route;
mod screen;
mod stacked;
mod state;
mod storing;

use std::collections::VecDeque;
use std::future::poll_fn;
use std::task::Poll;
use std::time::Duration;

pub use any_screen::AnyScreen;
pub use name_prompt::NamePrompt;
use question::Question;
pub use question::{Choice, TextQuestion};
pub use route::{Accept, Dialog, Field, Purpose, Route};
pub use screen::{Presentation, Screen, ScreenEvent, Typing, refuse_key};
pub use stacked::boxed;
use state::Refreshed;
pub use state::{AppState, Platform};

use crate::framework::client::{HostClient, Reply, Request, Runner, Task};
use crate::games::Dealer;
use crate::pc::Point;
use crate::pc::clock::Clock;
use crate::pc::speaker::{Tone, Tune};
use crate::session::{DataAccess, GameId, PlayerData};

use crate::store::{Settings, Store};
use crate::words::{Phrase, Wording, phrase};
use crate::work::TypedJob;

pub enum Navigation {
    Open(Route),
    Replace(Route),
    /// Opens a game's screen, and closes every other screen but the menu.
    Play(Route),
    Back,
}

/// A press this soon after a screen has changed by itself was meant for the screen that has gone.
const LATE_PRESS_TIME: Duration = Duration::from_secs(1);

/// What is to be done with the app once something has been answered.
type FollowUp = Box<dyn FnOnce(&mut Context)>;

pub struct Context {
    pub clock: Clock,
    /// The pointer's last known position.
    pub pointer: Point,
    /// Whether the action in hand came from a press of the mouse, which a drag may follow.
    pub is_pressing: bool,
    /// Whether that press is of the right mouse button.
    pub is_right_click: bool,
    pub has_focus: bool,
    /// Shown in the status bar until the next key or click.
    pub notice: Option<Phrase>,
    pub state: AppState,
    pub host: HostClient,
    pub navigation: VecDeque<Navigation>,
    runner: Runner,
    /// Work that goes on whichever screen is open.
    detached: Vec<Task<FollowUp>>,
    /// The store's answer about the latest games, which another window may have changed.
    refreshed: Task<Refreshed>,
    /// The time that was stamped on the last result or save.
    last_stored_time: u64,
    /// When a screen last gave way to another without being asked to.
    changed_unasked_at: Option<Duration>,
    /// The unfinished games that the player has deleted, in case one is still open underneath.
    deleted_games: Vec<GameId>,
    entropy: Dealer,
    /// The source of new ids. Its seed tells this run of the program from any other.
    ids: Dealer,
}

impl Context {
    pub fn new(state: AppState, entropy: Dealer, ids: Dealer) -> Self {
        Self {
            clock: Clock::default(),
            pointer: Point::default(),
            is_pressing: false,
            is_right_click: false,
            has_focus: true,
            notice: None,
            state,
            host: HostClient::default(),
            navigation: VecDeque::new(),
            runner: Runner::default(),
            detached: Vec::new(),
            refreshed: Task::default(),
            last_stored_time: 0,
            changed_unasked_at: None,
            deleted_games: Vec::new(),
            entropy,
            ids,
        }
    }

    pub fn now(&self) -> Duration {
        self.clock.now()
    }

    pub fn settings(&self) -> Settings {
        self.state.settings
    }

    pub fn say(&self, phrase: Phrase) -> String {
        phrase.worded(self.state.language())
    }

    pub fn is_still(&self) -> bool {
        self.settings().reduced_motion.unwrap_or(self.state.environment.prefers_stillness)
    }

    pub fn is_silent(&self) -> bool {
        !self.settings().sound || self.settings().volume == 0
    }

    /// Ignores presses for a moment. The screen has changed under the player, and a press that comes
    /// now was meant for what was there before.
    pub fn ignore_late_presses(&mut self) {
        self.changed_unasked_at = Some(self.now());
    }

    /// Whether a press at this moment was meant for a screen that has just gone by itself.
    pub fn is_press_late(&self) -> bool {
        self.changed_unasked_at.is_some_and(|then| self.now() < then + LATE_PRESS_TIME)
    }

    /// A dealer whose deals nobody knows.
    pub fn fresh_dealer(&mut self) -> Dealer {
        Dealer::new(self.entropy.next_dice().seed())
    }

    pub fn new_id(&mut self) -> GameId {
        GameId(self.ids.next_dice().seed())
    }

    pub fn tell(&mut self, notice: Phrase) {
        self.notice = Some(notice);
    }

    /// Shows a message until the player has read it.
    pub fn inform(&mut self, heading: Phrase, text: Vec<Phrase>) {
        self.open(Route::message(heading, text));
    }

    /// Shows a message about something that the player asked for and did not get.
    pub fn apologize(&mut self, text: Vec<Phrase>) {
        self.inform(phrase!("sorry"), text);
    }

    pub fn play(&mut self, tones: impl Into<Vec<Tone>>) {
        if !self.is_silent() {
            let volume = f32::from(self.settings().volume) / 100.0;
            self.host.request(Request::Play(Tune { tones: tones.into(), volume }));
        }
    }

    /// Opens a screen on top of this one.
    pub fn open(&mut self, route: impl Into<Route>) {
        self.navigation.push_back(Navigation::Open(route.into()));
    }

    /// Opens a screen in place of this one.
    pub fn replace(&mut self, route: impl Into<Route>) {
        self.navigation.push_back(Navigation::Replace(route.into()));
    }

    /// Starts a game that was chosen from a list. Leaving it leads to the menu, not to the list.
    pub fn play_instead(&mut self, route: impl Into<Route>) {
        self.navigation.push_back(Navigation::Play(route.into()));
    }

    /// Returns to where the player came from.
    pub fn back(&mut self) {
        self.navigation.push_back(Navigation::Back);
    }

    /// Opens a question, and returns the task that gets its answer. If the player backs out, no
    /// answer comes.
    pub fn ask<T>(&mut self, question: impl Question<T>) -> Task<T> {
        let (task, reply) = Task::with_reply();
        self.open(question.route(reply));
        task
    }

    /// Returns to the screen that asked, with its answer.
    pub fn answer<T>(&mut self, reply: &Reply<T>, value: T) {
        reply.send(value);
        self.back();
    }

    pub fn spawn<T: 'static>(
        &mut self,
        work: impl AsyncFnOnce(&HostClient) -> T + 'static,
    ) -> Task<T> {
        let host = self.host.clone();
        self.runner.spawn(async move { work(&host).await })
    }

    /// Like [`Self::spawn`], for work that must be seen through even if its screen is left.
    pub fn detach<T: 'static>(
        &mut self,
        work: impl AsyncFnOnce(&HostClient) -> T + 'static,
        then: impl FnOnce(T, &mut Self) + 'static,
    ) {
        let task = self.spawn(async move |host| {
            let value = work(host).await;
            Box::new(|context: &mut Self| then(value, context)) as FollowUp
        });
        self.detached.push(task);
    }

    /// Acts on the answer to a question that no screen is waiting for. Nothing is done if the
    /// player backs out.
    pub fn follow_answer<T: 'static>(
        &mut self,
        mut answer: Task<T>,
        then: impl FnOnce(T, &mut Self) + 'static,
    ) {
        let answered =
            poll_fn(
                move |_| {
                    if answer.is_waiting() { Poll::Pending } else { Poll::Ready(answer.take()) }
                },
            );
        self.detach(
            async |_| answered.await,
            |answer, context| {
                if let Some(answer) = answer {
                    then(answer, context);
                }
            },
        );
    }

    pub fn work<T: 'static>(&mut self, job: TypedJob<T>) -> Task<Result<T, Phrase>> {
        self.spawn(async move |host| host.work(job).await)
    }

    pub fn read<T: Send + 'static>(
        &mut self,
        read: impl FnOnce(&Store) -> T + Send + 'static,
    ) -> Task<T> {
        self.spawn(async move |host| host.read(read).await)
    }

    /// Reads from the saves or the history.
    pub fn read_data<T: Send + 'static>(
        &mut self,
        read: impl FnOnce(&PlayerData) -> T + Send + 'static,
    ) -> Task<T> {
        let reader = self.data_access();
        self.read(move |store| read(&reader.on(store)))
    }

    /// What work that runs on the store's thread needs in order to read the saves or the history.
    pub fn data_access(&self) -> DataAccess {
        DataAccess { games: self.state.games.clone(), today: self.clock.today }
    }

    /// Advances every task by what the host has answered, and cancels those that have been dropped.
    pub fn run_tasks(&mut self) {
        self.runner.run();
        self.keep_latest_current();
        let done: Vec<_> = self.detached.extract_if(.., |task| !task.is_waiting()).collect();
        for follow_up in done.into_iter().filter_map(|mut task| task.take()) {
            follow_up(self);
        }
    }
}
