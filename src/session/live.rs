//! The game that is being played. A screen can read it and send it moves, and nothing more, so no
//! change can escape being stored.

use std::any::Any;
use std::ops::Deref;
use std::sync::Arc;
use std::time::Duration;

use super::game::{AnyGame, Game, Source};
use super::history::{EntryKind, TimedSolve};
use super::mode::ContinuedBy;
use super::progress::GameId;
use super::result::Deal;
use crate::games::{Reason, RecordBlockers, Round, Run};

/// While the player thinks, the clock is saved this often, in case the program is killed.
const CHECKPOINT_SECONDS: u64 = 5;

/// A game, with the moves that can be made in it.
pub trait Playable: Game + Clone {
    type Move;
    /// What can be wrong with a move.
    type Refusal;

    /// Makes a move, and says what happened. A move that is refused changes nothing.
    fn apply(&mut self, turn: Self::Move) -> Result<Vec<Happening>, Self::Refusal>;
}

/// Something that a move has caused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Happening {
    /// Time has passed on the game's clock.
    ClockRan,
    /// Something that is not play has changed, such as a switch or the picture.
    Adjusted,
    /// The player has made a move or a note.
    Played,
    HelpGiven,
    /// The player has given up the first try at a daily, so no copy of that daily is a first try
    /// any more.
    FirstTryGivenUp,
    /// A level, a retry or a reset has begun.
    RoundBegun,
    RoundEnded,
    /// A solve against the stopwatch has begun or ended.
    Timed(TimedSolve),
}

impl Happening {
    /// What a move has caused, given whether it ended the round.
    pub fn of_move(is_round_over: bool) -> Vec<Self> {
        vec![if is_round_over { Self::RoundEnded } else { Self::Played }]
    }

    /// Marks a run as helped, and reports that unless the run had such help already.
    pub fn of_help<R: Round>(run: &mut Run<R>, help: Reason) -> Vec<Self> {
        let reasons = run.reasons.and(help);
        Self::HelpGiven.if_changed(&mut run.reasons, reasons)
    }

    /// Changes one part of a game, and reports `self` only if that part was different before.
    pub fn if_changed<T: PartialEq>(self, part: &mut T, value: T) -> Vec<Self> {
        let has_changed = *part != value;
        *part = value;
        Vec::from_iter(has_changed.then_some(self))
    }
}

/// Work that a session has for the store.
pub enum ToStore {
    /// A deal has come up. The history is to be asked whether it holds anything against that deal.
    LookUp(Deal),
    /// An entry for the history, with the game and the round that it is about.
    Record(GameId, u32, Box<EntryKind>),
    /// The game as it now is. If the game is finished, its file is to be deleted.
    Save(AnyGame),
}

/// Owns a game while it is played, and works out what must be stored.
pub struct Session<G> {
    /// The game is shared with its last snapshot, and is copied only if a move comes while that is
    /// in use.
    game: Arc<G>,
    source: Source,
    has_file: bool,
    /// Whether the game came from a named save and has had no move since. Such a game gets no file
    /// of its own.
    is_only_looked_at: bool,
    is_changed: bool,
    saved_clock: Duration,
    to_store: Vec<ToStore>,
}

impl<G: Playable> Session<G> {
    /// Begins to play a game, which must be a `G`.
    pub fn open(AnyGame { game, source }: AnyGame) -> Self {
        let game = (game as Arc<dyn Any + Send + Sync>).downcast::<G>();
        let game = game.expect("each kind of game is given only its own games");
        let is_only_looked_at = matches!(source, Source::NamedSave(_));
        let mut session = Self {
            has_file: game.is_unfinished() && !is_only_looked_at,
            is_only_looked_at,
            is_changed: source == Source::New,
            saved_clock: game.elapsed(),
            to_store: Vec::new(),
            game,
            source,
        };
        session.look_up_deal();
        session
    }

    pub fn apply(&mut self, turn: G::Move) -> Result<(), G::Refusal> {
        for happening in Arc::make_mut(&mut self.game).apply(turn)? {
            self.take_note(happening);
        }
        Ok(())
    }

    /// Makes a move whose refusal needs no explanation, such as a tick of the clock.
    pub fn send(&mut self, turn: G::Move) {
        let _ = self.apply(turn);
    }

    fn take_note(&mut self, happening: Happening) {
        self.is_changed |= happening != Happening::ClockRan;
        self.is_only_looked_at &= matches!(happening, Happening::ClockRan | Happening::Adjusted);
        let blockers = self.game.blockers();
        let mut id = self.game.identity().id;
        let entry = match happening {
            Happening::ClockRan | Happening::Adjusted | Happening::Played => None,
            Happening::RoundBegun => return self.look_up_deal(),
            Happening::FirstTryGivenUp => {
                // The game that such an entry names would keep its first try, so this one names no
                // game.
                id = GameId::default();
                self.game.deal().map(|deal| EntryKind::Help { deal, help: Reason::Reset.into() })
            }
            Happening::HelpGiven => {
                let deal = self.game.deal().filter(|_| blockers.is_counted());
                deal.map(|deal| EntryKind::Help { deal, help: blockers.help() })
            }
            Happening::RoundEnded => {
                self.game.result().map(|result| EntryKind::Round { result, player: None })
            }
            Happening::Timed(solve) => Some(EntryKind::Solve(solve)),
        };
        let round = self.game.round();
        self.to_store.extend(entry.map(|entry| ToStore::Record(id, round, entry.into())));
    }

    fn look_up_deal(&mut self) {
        let may_count = !self.game.is_round_over() && self.game.blockers().is_counted();
        self.to_store.extend(self.game.deal().filter(|_| may_count).map(ToStore::LookUp));
    }
}

impl<G> Deref for Session<G> {
    type Target = G;

    fn deref(&self) -> &G {
        &self.game
    }
}

/// A [`Session`] of any game, as the shell sees it.
pub trait LiveGame {
    /// The game as it is now.
    fn snapshot(&self) -> AnyGame;
    /// Whether this game is saved automatically while it is unfinished.
    fn saves_itself(&self) -> bool;
    /// Gives the game the history's reasons why the round's deal may set no record.
    fn hold_against(&mut self, reasons: RecordBlockers);
    /// Takes the work for the store. `is_leaving` is true if the player is going to another screen
    /// or window.
    fn take_work(&mut self, is_leaving: bool) -> Vec<ToStore>;
}

impl<G: Playable> LiveGame for Session<G> {
    fn snapshot(&self) -> AnyGame {
        AnyGame { game: Arc::clone(&self.game) as _, source: self.source.clone() }
    }

    fn saves_itself(&self) -> bool {
        self.game.mode().continued_by != ContinuedBy::Nothing && !self.is_only_looked_at
    }

    fn hold_against(&mut self, reasons: RecordBlockers) {
        if self.game.blockers().and(reasons) != self.game.blockers() {
            Arc::make_mut(&mut self.game).add_reasons(reasons);
            self.is_changed = true;
        }
    }

    fn take_work(&mut self, is_leaving: bool) -> Vec<ToStore> {
        let clock = self.game.elapsed();
        let checkpoint = |clock: Duration| clock.as_secs() / CHECKPOINT_SECONDS;
        let is_clock_due = checkpoint(clock) != checkpoint(self.saved_clock)
            || (is_leaving && clock != self.saved_clock);
        let is_due = std::mem::take(&mut self.is_changed) || is_clock_due;
        if is_due && self.saves_itself() && (self.has_file || self.game.is_unfinished()) {
            self.has_file = self.game.is_unfinished();
            self.saved_clock = clock;
            self.to_store.push(ToStore::Save(self.snapshot()));
        }
        std::mem::take(&mut self.to_store)
    }
}
