//! A request to start, and the one function that decides what comes of it.

use jiff::civil::Date;

use super::options::{Given, Options, OptionsError, Via};
use super::setup::{Dealt, Setup};
use crate::games::riddle::RiddleSeed;
use crate::games::slide::{Puzzle, Size};
use crate::games::slide::{Shuffle, Shuffling};
use crate::games::{Daily, Dealer, Origin, Reason, Round, Run, Standing};
use crate::session::friend::FriendsDay;
use crate::session::game::RiddleGame;
use crate::session::game::{AnyGame, Identity, Provenance, Sender, SlideGame};
use crate::session::history;
use crate::session::history::Dailies;
use crate::session::last_used::LastUsed;
use crate::session::mode::{GameKind, SlideMode};
use crate::session::progress::GameId;
use crate::session::saves::{Latest, SavedGame, named, unfinished};
use crate::store::{PictureEntry, Store};
use crate::work::PuzzleFile;

#[derive(Clone)]
pub enum Start {
    /// A game's card on the menu.
    Card(GameKind),
    /// A game that is named and no more, as by `selectcolors colors`.
    Named(GameKind),
    /// Continues the mode's own latest game, or else deals one.
    Continue(Setup),
    /// With the player's own dealer, if they gave a seed.
    New(Setup, Option<Dealer>),
    Given(Given, Provenance, Via),
    /// With no date, it is today's.
    Daily(GameKind, Option<Date>),
    /// The same, from a friend's card.
    Compared(FriendsDay),
    /// A daily that is finished, to be played for nothing.
    DailyAgain(GameKind, Date),
    /// A puzzle that came as a file.
    Received(PuzzleFile, PictureEntry),
    Saved(SavedGame),
    /// A solved riddle, to be gone through clue by clue.
    Reasoning(RiddleSeed),
    /// The game that was on screen before a page was reloaded; if it is gone, the other start.
    Reopen(GameId, Option<Box<Start>>),
}

/// What the store has to say about a start.
#[derive(Default)]
pub struct Stored {
    game: Option<AnyGame>,
    dailies: Dailies,
    /// The games to continue, if the start needed them before the app had read them.
    latest: Option<Latest>,
}

pub struct Circumstances<'a> {
    pub today: Date,
    pub last_used: &'a LastUsed,
    pub latest: &'a Latest,
    /// For a new game.
    pub id: GameId,
    pub fresh: Dealer,
}

pub enum Outcome {
    Dealt(Dealt),
    Resumed(AnyGame),
    /// The player is asked whether to continue this game, or to make the other start.
    Offered(AnyGame, Box<Start>),
    /// The day has its result already.
    Finished(GameKind, Date),
    /// The day is past, so a win will not add to the streak.
    Late(Dealt),
    DayHasNotCome,
    Instead(Option<Box<Start>>),
}

impl Start {
    /// `None` if the options ask for nothing. `fresh` is the seed for whatever they leave open.
    pub fn of_options(
        options: &Options,
        via: Via,
        fresh: u64,
    ) -> Result<Option<Self>, OptionsError> {
        if *options == Options::default() {
            return Ok(None);
        }
        let kind = options.checked_kind()?;
        let given = match (options.daily, kind) {
            (Some(date), _) => return Ok(Some(Self::Daily(kind, date))),
            _ if options.name_only_a_game() => return Ok(Some(Self::Named(kind))),
            (None, GameKind::Colors) => options.colors(fresh)?,
            (None, GameKind::Riddle) => options.riddle(fresh)?,
            (None, GameKind::Slide) => options.slide(fresh)?,
        };
        Ok(Some(Self::Given(given, options.provenance(via), via)))
    }

    /// The game that follows this one when another picture is chosen.
    pub fn with_picture(game: &SlideGame, picture: PictureEntry, last: &LastUsed) -> Self {
        let run = &game.run;
        let is_from_friend = matches!(game.identity.provenance, Provenance::Friend(_));
        let is_open = !run.round.is_solved();
        // The deal that a code or a day names is for any picture.
        if is_open
            && run.standing().has(Reason::Chosen)
            && run.scores.is_empty()
            && !is_from_friend
            && game.mode != SlideMode::Learn
        {
            let mut again = Run { round: run.round.unplayed(), retries: 0, ..run.clone() };
            if run.is_begun() {
                again.add_reason(Reason::Reset);
            }
            return Self::Given(
                Given::Slide(game.mode, again.into(), Some(picture)),
                game.identity.provenance.clone(),
                Via::Flags,
            );
        }
        let (mode, size) = match game.mode {
            SlideMode::Learn if !is_open => (last.slide_mode, last.size),
            SlideMode::Rehearsal => (last.slide_mode, last.size),
            SlideMode::Auto => (SlideMode::Auto, Size::EASY),
            mode => (mode, run.round.size()),
        };
        Self::New(Setup::slide(mode, size, picture), run.seeded_dealer())
    }

    /// Whether it must wait for [`Self::look_up`]. Once the app knows the `latest` games, the usual
    /// ways in do not wait for the disk.
    pub fn needs_store(&self, latest: &Latest) -> bool {
        match self {
            Self::Card(_) | Self::Named(_) | Self::Continue(_) => latest.as_of.is_none(),
            Self::New(..) | Self::Reasoning(_) => false,
            Self::Given(given, _, via) => {
                *via == Via::Link && !matches!(given, Given::Slide(SlideMode::Speed, ..))
            }
            Self::Saved(saved) => saved.name.is_some(),
            Self::Daily(..)
            | Self::Compared(_)
            | Self::DailyAgain(..)
            | Self::Received(..)
            | Self::Reopen(..) => true,
        }
    }

    /// `id` is one that no game has.
    pub fn look_up(&self, store: &Store, today: Date, id: GameId) -> Stored {
        let latest = |kind, provenance: &Provenance| {
            unfinished::begun_by(store, kind, provenance, today).into_iter().next()
        };
        let game = match self {
            Self::Card(_) | Self::Named(_) | Self::Continue(_) => {
                return Stored { latest: Some(Latest::load(store, today)), ..Stored::default() };
            }
            Self::New(..) | Self::Reasoning(_) => None,
            Self::Given(given, provenance, _) => latest(given.kind(), provenance),
            Self::Received(puzzle, picture) => {
                latest(GameKind::Slide, &Provenance::friend(picture, puzzle.board))
            }
            Self::Saved(saved) => Some(named::open(store, saved.game.clone(), id.0, today)),
            Self::Reopen(id, _) => unfinished::copies_of(store, *id, today).into_iter().next(),
            &Self::Daily(kind, date) => {
                return look_up_daily(store, kind, date.unwrap_or(today), today);
            }
            Self::Compared(friend) => return look_up_daily(store, friend.kind, friend.date, today),
            &Self::DailyAgain(kind, date) => {
                let games = unfinished::begun_by(store, kind, &Provenance::Daily(date), today);
                games.into_iter().find(|game| game.standing().has(Reason::Replayed))
            }
        };
        Stored { game, ..Stored::default() }
    }

    pub fn resolve(self, stored: Stored, now: &Circumstances) -> Outcome {
        if let Some(game) = stored.game {
            return Outcome::Resumed(game);
        }
        let latest = stored.latest.as_ref().unwrap_or(now.latest);
        let identity = |provenance| Identity::new(now.id, provenance);
        let deal = |setup: Setup, seeded| {
            Outcome::Dealt(setup.deal(identity(Provenance::Own), seeded, now.fresh, now.last_used))
        };
        let continue_or_deal = |setup: Setup| match latest.of_mode(setup.mode()) {
            Some(game) => Outcome::Resumed(game.clone()),
            None => deal(setup, None),
        };
        let usual = |kind| Setup::usual(kind, now.last_used);
        match self {
            Self::Card(kind) => match latest.on_card(kind) {
                Some(game) => Outcome::Resumed(game.clone()),
                None => continue_or_deal(usual(kind)),
            },
            Self::Named(kind) => match latest.of_kind(kind) {
                Some(game) => Outcome::Offered(game.clone(), Self::New(usual(kind), None).into()),
                None => continue_or_deal(usual(kind)),
            },
            Self::Continue(setup) => continue_or_deal(setup),
            Self::New(setup, seeded) => deal(setup, seeded),
            Self::Given(given, provenance, _) => {
                Outcome::Dealt(given.deal(identity(provenance), now.last_used))
            }
            Self::Daily(kind, date) => {
                deal_daily(kind, date.unwrap_or(now.today), &stored.dailies, now)
            }
            Self::Compared(friend) => deal_daily(friend.kind, friend.date, &stored.dailies, now),
            Self::DailyAgain(kind, date) => {
                let given =
                    Given::of_day(kind, Daily { date, is_on_time: false }, Reason::Replayed.into());
                Outcome::Dealt(given.deal(identity(Provenance::Daily(date)), now.last_used))
            }
            Self::Received(puzzle, picture) => {
                let identity = identity(Provenance::friend(&picture, puzzle.board));
                Outcome::Dealt(Dealt::Game(receive(identity, puzzle, picture, now.fresh).into()))
            }
            Self::Saved(saved) => Outcome::Resumed(saved.game),
            Self::Reasoning(seed) => {
                let run = Run {
                    reasons: Reason::Rehearsed.into(),
                    ..Run::of(seed.into(), now.fresh, Origin::Chosen)
                };
                Outcome::Dealt(Dealt::Game(RiddleGame::new(identity(Provenance::Own), run).into()))
            }
            Self::Reopen(_, other) => Outcome::Instead(other),
        }
    }
}

fn look_up_daily(store: &Store, kind: GameKind, date: Date, today: Date) -> Stored {
    let dailies = history::read(store, today, |summary| summary.dailies.clone());
    let games = unfinished::begun_by(store, kind, &Provenance::Daily(date), today);
    let game = games.into_iter().next().filter(|_| !dailies.is_finished(kind, date));
    Stored { game, dailies, latest: None }
}

fn deal_daily(kind: GameKind, date: Date, dailies: &Dailies, now: &Circumstances) -> Outcome {
    let Some(daily) = Daily::new(date, now.today) else {
        return Outcome::DayHasNotCome;
    };
    if dailies.is_finished(kind, date) {
        return Outcome::Finished(kind, date);
    }
    let identity = Identity::new(now.id, Provenance::Daily(date));
    let dealt = Given::of_day(kind, daily, Standing::FAIR).deal(identity, now.last_used);
    if daily.is_on_time { Outcome::Dealt(dealt) } else { Outcome::Late(dealt) }
}

fn receive(
    identity: Identity,
    puzzle: PuzzleFile,
    picture: PictureEntry,
    dealer: Dealer,
) -> SlideGame {
    let PuzzleFile { board, moves, seconds, assisted, gentle_seed } = puzzle;
    let gentle =
        |seed| Puzzle::from(Shuffle { size: board.size(), shuffling: Shuffling::Gentle, seed });
    let (mode, puzzle) = match gentle_seed.map(gentle).filter(|puzzle| puzzle.start() == board) {
        Some(puzzle) => (SlideMode::Gentle, puzzle),
        None => (SlideMode::OneBoard, board.into()),
    };
    let run = Run::of(puzzle, dealer, Origin::Chosen);
    let sender = (moves > 0).then_some(Sender { moves, seconds, assisted });
    SlideGame { is_covered: true, sender, ..SlideGame::new(identity, mode, run, picture) }
}
