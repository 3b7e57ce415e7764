//! The one place that stores what happens in a game: its saves, its help and its results.

use crate::app::client::Task;
use crate::app::runtime::{Context, Screen, ScreenEvent};
use crate::games::Standing;
use crate::session::game::AnyGame;
use crate::session::history::{EntryKind, Judgement};
use crate::session::{Change, GameId, Tracker};

/// It stands beside a screen that has a game, and looks at that after every step.
pub struct Autosave {
    tracker: Tracker,
    /// Each of these is about the round that is being played, and is dropped with it.
    round: u32,
    recalled: Task<Standing>,
    judgement: Task<Judgement>,
}

impl Autosave {
    pub fn new(game: AnyGame, context: &mut Context) -> Self {
        let round = game.round();
        let (tracker, changes) = Tracker::new(game);
        let mut autosave =
            Self { tracker, round, recalled: Task::default(), judgement: Task::default() };
        autosave.store(changes, context);
        autosave
    }

    pub fn id(&self) -> GameId {
        self.tracker.game().identity().id
    }

    pub fn follow(&mut self, game: AnyGame, is_leaving: bool, context: &mut Context) {
        if std::mem::replace(&mut self.round, game.round()) != self.round {
            self.recalled = Task::default();
            self.judgement = Task::default();
        }
        let changes = self.tracker.follow(game, is_leaving);
        self.store(changes, context);
    }

    /// Passes on what the history has said.
    pub fn update(&mut self, screen: &mut impl Screen, context: &mut Context) {
        // Once the round is over, the history may be speaking of this very finish.
        if let Some(reasons) = self.recalled.take().filter(|_| !self.tracker.game().is_round_over())
        {
            screen.on_event(ScreenEvent::Recalled(reasons), context);
        }
        if let Some(judgement) = self.judgement.take() {
            screen.judged(judgement);
        }
    }

    fn store(&mut self, changes: Vec<Change>, context: &mut Context) {
        let id = self.id();
        for change in changes {
            match change {
                Change::Recall(deal) => {
                    self.recalled =
                        context.read_history(move |summary| summary.reasons_against(id, &deal))
                }
                Change::Record(kind @ EntryKind::Round { .. }) => {
                    self.judgement = context.record(id, self.round, kind)
                }
                Change::Record(kind) => _ = context.record(id, self.round, kind),
                Change::Save => context.autosave(self.tracker.game().clone()),
            }
        }
    }
}
