//! The only way to start a game. The menu, flags, links, codes and files all make a [`Start`], and
//! [`Start::resolve`] says what comes of it.

use jiff::civil::Date;

use super::data::PlayerData;
use super::friend::SharedDay;
use super::game::AnyGame;
use super::history::{self, Dailies};
use super::identity::{Identity, StartedFrom};
use super::kind::{GameKind, Games};
use super::last_used::LastUsed;
use super::mode::GameName;
use super::new_game::{Dealing, NewGame};
use super::progress::GameId;
use super::saves::{Latest, SavedGame, named, unfinished};
use crate::games::{Daily, Dealer, Reason, RecordBlockers};

#[derive(Clone)]
pub enum Start {
    /// A game's card on the menu.
    Card(GameName),
    /// A command line or a link that names a game and nothing more.
    Named(GameName),
    /// Continues the player's own latest game of that mode, or else deals this one.
    Continue(NewGame),
    New(NewGame),
    /// A deal that a code, a link, a file or a command line has fixed.
    Given {
        game: NewGame,
        from: StartedFrom,
        /// Whether an unfinished game that was started in the same way is continued instead.
        resumes: bool,
    },
    /// A daily. With no date, it is today's.
    Daily(GameName, Option<Date>),
    /// A daily that is opened from a friend's card, which has their results of that date.
    Compared(GameName, SharedDay),
    /// A daily that is finished already, to be played again without changing its result.
    DailyAgain(GameName, Date),
    Saved(SavedGame),
    /// The game that was on screen before a page was reloaded. If that game is gone, the second
    /// start is made instead.
    Reopen(GameId, Option<Box<Start>>),
}

/// What the store has to say about a start.
#[derive(Default)]
pub struct Stored {
    /// The game to continue, if there is one.
    game: Option<AnyGame>,
    dailies: Dailies,
    /// The latest games, if the start needed them before the app had read them.
    latest: Option<Latest>,
}

/// What the app knows at the moment of a start.
pub struct Circumstances<'a> {
    pub games: &'a Games,
    pub today: Date,
    pub last_used: &'a LastUsed,
    pub latest: &'a Latest,
    /// The id for a new game, if one is dealt.
    pub id: GameId,
    pub fresh: Dealer,
}

pub enum Outcome {
    Dealt(AnyGame),
    Resumed(AnyGame),
    /// The player is to be asked whether to continue this game, or to make the other start.
    Offered(AnyGame, Box<Start>),
    /// The daily has its result already.
    Finished(GameName, Date),
    /// A daily of a past day has been dealt, so a win will not add to the streak.
    Late(AnyGame),
    /// There is no such daily yet.
    DayHasNotCome,
    /// There is nothing to reopen, so this start is to be made instead, if there is one.
    Instead(Option<Box<Start>>),
}

impl Start {
    /// Whether the start must wait for [`Self::look_up`]. Once the app knows the `latest` games,
    /// the most common starts need not wait for the disk.
    pub fn needs_store(&self, latest: &Latest) -> bool {
        match self {
            Self::Card(_) | Self::Named(_) | Self::Continue(_) => latest.as_of.is_none(),
            Self::New(_) => false,
            Self::Given { resumes, .. } => *resumes,
            Self::Saved(saved) => saved.name.is_some(),
            Self::Daily(..) | Self::Compared(..) | Self::DailyAgain(..) | Self::Reopen(..) => true,
        }
    }

    /// Reads what [`Self::resolve`] needs. `unused_id` is an id that no game has.
    pub fn look_up(&self, data: &PlayerData, unused_id: GameId) -> Stored {
        let game = match self {
            Self::Card(_) | Self::Named(_) | Self::Continue(_) => {
                return Stored { latest: Some(Latest::load(data)), ..Stored::default() };
            }
            Self::New(_) => None,
            Self::Given { game, from, .. } => {
                unfinished::started_from(data, game.mode.game, from).into_iter().next()
            }
            Self::Saved(saved) => Some(named::open(data, saved.game.clone(), unused_id.0)),
            Self::Reopen(id, _) => unfinished::copies_of(data, *id).into_iter().next(),
            &Self::Daily(game, date) => {
                return look_up_daily(data, game, date.unwrap_or(data.today));
            }
            Self::Compared(game, friend) => return look_up_daily(data, game, friend.date),
            &Self::DailyAgain(game, date) => {
                let games = unfinished::started_from(data, game, &StartedFrom::Daily(date));
                games.into_iter().find(|game| game.blockers().has(Reason::Replayed))
            }
        };
        Stored { game, ..Stored::default() }
    }

    pub fn resolve(self, stored: Stored, now: &Circumstances) -> Outcome {
        if let Some(game) = stored.game {
            return Outcome::Resumed(game);
        }
        let latest = stored.latest.as_ref().unwrap_or(now.latest);
        let continue_or_deal = |new: NewGame| match latest.of_modes(&[new.mode]) {
            Some(game) => Outcome::Resumed(game.clone()),
            None => Outcome::Dealt(now.deal(&new, StartedFrom::Own)),
        };
        let usual = |game| now.kind(game).usual_game(now.last_used);
        match self {
            Self::Card(name) => match latest.on_card(name) {
                Some(game) => Outcome::Resumed(game.clone()),
                None => continue_or_deal(usual(name)),
            },
            Self::Named(name) => match latest.of_game(name) {
                Some(game) => Outcome::Offered(game.clone(), Self::New(usual(name)).into()),
                None => continue_or_deal(usual(name)),
            },
            Self::Continue(new) => continue_or_deal(new),
            Self::New(new) => Outcome::Dealt(now.deal(&new, StartedFrom::Own)),
            Self::Given { game, from, .. } => Outcome::Dealt(now.deal(&game, from)),
            Self::Daily(name, date) => {
                now.start_daily(name, date.unwrap_or(now.today), &stored.dailies)
            }
            Self::Compared(name, friend) => now.start_daily(name, friend.date, &stored.dailies),
            Self::DailyAgain(name, date) => {
                let game = now.deal_daily(
                    name,
                    Daily { date, is_on_time: false },
                    Reason::Replayed.into(),
                );
                game.map_or(Outcome::DayHasNotCome, Outcome::Dealt)
            }
            Self::Saved(saved) => Outcome::Resumed(saved.game),
            Self::Reopen(_, other) => Outcome::Instead(other),
        }
    }
}

impl Circumstances<'_> {
    fn kind(&self, name: GameName) -> &'static dyn GameKind {
        self.games.kind(name).expect("a start names only games of the list")
    }

    fn deal(&self, new: &NewGame, from: StartedFrom) -> AnyGame {
        new.deal(Dealing {
            identity: Identity::new(self.id, from),
            fresh: self.fresh,
            last_used: self.last_used,
        })
    }

    /// Deals a day's game. Returns `None` if the named game has no daily.
    fn deal_daily(&self, name: GameName, daily: Daily, reasons: RecordBlockers) -> Option<AnyGame> {
        let new = self.kind(name).daily()?.deal(daily, reasons);
        Some(self.deal(&new, StartedFrom::Daily(daily.date)))
    }

    fn start_daily(&self, name: GameName, date: Date, dailies: &Dailies) -> Outcome {
        let Some(daily) = Daily::new(date, self.today) else { return Outcome::DayHasNotCome };
        if dailies.is_finished(name, date) {
            return Outcome::Finished(name, date);
        }
        match self.deal_daily(name, daily, RecordBlockers::NONE) {
            Some(game) if daily.is_on_time => Outcome::Dealt(game),
            Some(game) => Outcome::Late(game),
            None => Outcome::DayHasNotCome,
        }
    }
}

fn look_up_daily(data: &PlayerData, name: GameName, date: Date) -> Stored {
    let dailies = history::read(data, |summary| summary.dailies.clone());
    let games = unfinished::started_from(data, name, &StartedFrom::Daily(date));
    let game = games.into_iter().next().filter(|_| !dailies.is_finished(name, date));
    Stored { game, dailies, latest: None }
}
