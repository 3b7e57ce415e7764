//! How a friend did at a daily, as the link on their card tells it.

use std::fmt;
use std::str::FromStr;

use jiff::civil::Date;
use twox_hash::XxHash3_64;

use crate::session::history::{DailyResult, Day, Punctuality};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FriendsDay {
    pub game: String,
    pub date: Date,
    pub score: Scorecard,
}

/// A friend's results of one date, as a link carries them. They are written with dots between: the
/// date, each game's name with its [`Scorecard`], and a check of all that. The check tells a link
/// that is cut short or mistyped from one that has other results.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedDay {
    pub date: Date,
    pub scores: Vec<(String, Scorecard)>,
}

impl SharedDay {
    pub fn days(&self) -> impl Iterator<Item = FriendsDay> {
        self.scores.iter().cloned().map(|(game, score)| FriendsDay { game, date: self.date, score })
    }
}

fn check_of(text: &str) -> String {
    format!("{:04x}", XxHash3_64::oneshot(text.as_bytes()) as u16)
}

impl fmt::Display for SharedDay {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let scores = self.scores.iter().map(|(game, score)| format!(".{game}-{score}"));
        let text: String = [self.date.to_string()].into_iter().chain(scores).collect();
        write!(out, "{text}.{}", check_of(&text))
    }
}

impl FromStr for SharedDay {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (text, _) =
            text.rsplit_once('.').filter(|&(text, check)| check == check_of(text)).ok_or(())?;
        let (date, scores) = text.split_once('.').ok_or(())?;
        let named_score = |text: &str| {
            let (game, score) = text.split_once('-').ok_or(())?;
            Ok((game.to_owned(), score.parse()?))
        };
        let scores = scores.split('.').map(named_score).collect::<Result<_, ()>>()?;
        Ok(Self { date: date.parse().map_err(drop)?, scores })
    }
}

/// A day's result in a link. It is written as five numbers with hyphens: stars, score, effort,
/// seconds, and the sum of 1 for help, 2 for a repeat, and 4 for being solved without any score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scorecard {
    pub stars: u8,
    pub result: DailyResult,
}

impl From<&Day> for Scorecard {
    fn from(day: &Day) -> Self {
        Self { stars: day.stars, result: day.result }
    }
}

impl fmt::Display for Scorecard {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let DailyResult { score, effort, seconds, is_assisted, is_repeat, .. } = self.result;
        let flags = u8::from(is_assisted)
            + 2 * u8::from(is_repeat)
            + 4 * u8::from(self.result.is_won_unscored);
        write!(out, "{}-{score}-{effort}-{seconds}-{flags}", self.stars)
    }
}

impl FromStr for Scorecard {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let numbers: Vec<u32> =
            text.split('-').map(str::parse).collect::<Result<_, _>>().map_err(drop)?;
        let [stars @ ..=4, score @ ..100_000, effort @ ..100_000, seconds, flags @ ..8] =
            numbers[..]
        else {
            return Err(());
        };
        let result = DailyResult {
            score,
            effort,
            seconds,
            is_assisted: flags & 1 > 0,
            is_repeat: flags & 2 > 0,
            is_won_unscored: flags & 4 > 0,
            timing: Punctuality::Timely,
        };
        Ok(Self { stars: stars as u8, result })
    }
}

impl fmt::Display for FriendsDay {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {} {}", self.date, self.game, self.score)
    }
}

impl FromStr for FriendsDay {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let [date, game, score] = text.split(' ').collect::<Vec<_>>()[..] else { return Err(()) };
        Ok(Self { game: game.to_owned(), date: date.parse().map_err(drop)?, score: score.parse()? })
    }
}
