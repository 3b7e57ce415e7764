//! How each daily stands. The menu, the calendar and the results all ask here, so they agree.

use std::collections::BTreeSet;

use jiff::Span;

use crate::framework::client::Task;
use crate::framework::runtime::Context;
use crate::games::Reason;
use crate::pc::clock::Date;
use crate::session::history::{self, Dailies};
use crate::session::saves::unfinished;
use crate::session::{GameName, StartedFrom};
use crate::ui::{Block, Tone};
use crate::words::{Phrase, phrase};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DailyState {
    New,
    InProgress,
    Won { stars: u8 },
    Lost,
}

#[derive(Default)]
pub struct DailyStates {
    pub results: Dailies,
    /// The days on which any daily was won on time.
    pub streak_days: BTreeSet<Date>,
    today: Option<Date>,
    /// The games whose daily of today has been begun and saved.
    begun: BTreeSet<GameName>,
}

impl DailyStates {
    pub fn read(context: &mut Context) -> Task<Self> {
        context.read_data(|data| {
            let is_begun = |name: &GameName| {
                let saves = unfinished::started_from(data, name, &StartedFrom::Daily(data.today));
                saves.iter().any(|game| !game.blockers().has(Reason::Replayed))
            };
            let results = history::read(data, |summary| summary.dailies.clone());
            Self {
                streak_days: results.streak_days(),
                results,
                today: Some(data.today),
                begun: data.games.kinds.iter().map(|kind| kind.name()).filter(is_begun).collect(),
            }
        })
    }

    pub fn of(&self, game: GameName, date: Date) -> DailyState {
        match self.results.of(game, date) {
            Some(day) if day.is_won() => DailyState::Won { stars: day.stars },
            Some(day) if day.is_finished => DailyState::Lost,
            Some(_) => DailyState::InProgress,
            None if self.today == Some(date) && self.begun.contains(game) => DailyState::InProgress,
            None => DailyState::New,
        }
    }

    /// A lantern for each day of the week that has `date`, lit if that day added to the streak.
    /// With `has_names`, each lantern is under the name of its weekday.
    pub fn week<A>(&self, date: Date, height: i32, has_names: bool) -> Block<'static, A> {
        let monday = date.saturating_sub(Span::new().days(date.weekday().to_monday_zero_offset()));
        let cell = |(weekday, day): (usize, Date)| {
            let is_won = self.streak_days.contains(&day);
            let lantern = Block::figure(height * 2 / 3 + 2, height, move |canvas, area| {
                canvas.lantern(area, weekday, is_won)
            });
            if !has_names {
                return lantern;
            }
            let name = phrase!("weekday", weekday);
            let value = if is_won { phrase!("won") } else { phrase!("not-won") };
            let spoken = phrase!("named-value", name = name.clone(), value);
            let name = Block::text(name).tone(if day == date { Tone::Accent } else { Tone::Faint });
            Block::column([name.one_line().centered(), lantern]).gap(0).width(32).spoken(spoken)
        };
        Block::row((0..7).zip(monday.series(Span::new().days(1))).map(cell))
            .gap(2)
            .class("day-week")
    }
}

impl DailyState {
    pub fn name(self) -> Phrase {
        match self {
            Self::New => phrase!("daily-is-new"),
            Self::InProgress => phrase!("daily-in-progress"),
            Self::Won { .. } => phrase!("won"),
            Self::Lost => phrase!("lost"),
        }
    }

    /// Whether the player can still win this daily.
    pub fn is_open(self) -> bool {
        matches!(self, Self::New | Self::InProgress)
    }
}
