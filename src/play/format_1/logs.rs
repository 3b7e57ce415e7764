//! Turns `dailies.txt`, `finished.txt` and `speed.txt` into entries of the history.
//!
//! Format 1 wrote the line feed before each line, so damage at the end of a file sticks to the last
//! word. That is why only the beginning of a line's last word is compared.

use std::collections::{BTreeSet, HashMap};

use jiff::civil::Date;

use super::times::{TIMES_A_DAY, first_time_of};
use crate::games::slide::Size;
use crate::games::solves::{Solve, Time};
use crate::play::slide::table_of;
use crate::session::GameId;
use crate::session::history::TimedSolve;
use crate::session::history::{DailyResult, Entry, EntryKind, Punctuality};

/// Reads `dailies.txt`. If a daily has several lines, the first one counts.
pub fn dailies(log: &str) -> Vec<Entry> {
    let mut seen = BTreeSet::new();
    log.lines().filter_map(daily_in).filter(|entry| seen.insert(entry.game)).collect()
}

fn daily_in(line: &str) -> Option<Entry> {
    let mut words = line.split_whitespace();
    let date: Date = words.next()?.parse().ok()?;
    let kind = words.next()?.to_owned();
    let mut number = || words.next()?.parse().ok();
    let [score, effort, seconds] = [number()?, number()?, number()?];
    let is_assisted = words.next()? != "alone";
    let is_repeat = words.next()? != "first";
    let last = words.next()?;
    let timings = [
        ("early", Punctuality::Early),
        ("timely", Punctuality::Timely),
        ("late", Punctuality::Late),
    ];
    let (_, timing) = timings.into_iter().find(|(name, _)| last.starts_with(name))?;
    let result = DailyResult {
        score,
        effort,
        seconds,
        is_assisted,
        is_repeat,
        is_won_unscored: false,
        timing,
    };
    let game = GameId::derived(&format!("{date} {kind}"));
    // Two devices' results for one day have no known order, so the better one gets the earlier
    // time.
    let time = first_time_of(date) + TIMES_A_DAY - 1 - u64::from(score).min(TIMES_A_DAY - 1);
    Some(Entry { time, date, game, round: 0, kind: EntryKind::OldDaily { kind, result } })
}

/// Reads `finished.txt`, in which each line is a date, a code and the guesses.
pub fn rounds(log: &str) -> Vec<Entry> {
    let entry = |(number, line): (u64, &str)| {
        let (date, moves) = line.trim().split_once(' ')?;
        let date = date.parse().ok()?;
        let kind = EntryKind::OldRound { moves: moves.to_owned() };
        Some(Entry {
            time: first_time_of(date) + number,
            date,
            game: GameId::derived(line.trim()),
            round: 0,
            kind,
        })
    };
    (0..).zip(log.lines()).filter_map(entry).collect()
}

/// Reads `speed.txt`. If a solve has several lines, the last one counts. The lines have no dates,
/// so all solves get `date`.
pub fn solves(log: &str, date: Date) -> Vec<Entry> {
    let mut solves: Vec<TimedSolve> = Vec::new();
    let mut places = HashMap::new();
    for solve in log.lines().filter_map(solve_in) {
        let place = *places.entry(solve.solve().id).or_insert(solves.len());
        match solves.get_mut(place) {
            Some(earlier) => *earlier = solve,
            None => solves.push(solve),
        }
    }
    // Two devices' solves of one day must not be shuffled together, which would make new averages.
    let start =
        first_time_of(date) + solves.first().map_or(0, |first| first.solve().id % TIMES_A_DAY);
    let entry = |(time, solve): (u64, TimedSolve)| Entry {
        time,
        date,
        game: GameId(solve.solve().id),
        round: 0,
        kind: EntryKind::Solve(solve),
    };
    (start..).zip(solves).map(entry).collect()
}

fn solve_in(line: &str) -> Option<TimedSolve> {
    let mut words = line.split_whitespace();
    let id = u64::from_str_radix(words.next()?, 16).ok()?;
    let size: Size = words.next()?.parse().ok()?;
    let time = match words.next()? {
        "DNF" => Time::Abandoned,
        hundredths => Time::Hundredths(hundredths.parse().ok()?),
    };
    let moves = words.next()?.parse().ok()?;
    let origin =
        words.next().filter(|word| word.starts_with("fresh") || word.starts_with("known"))?;
    Some(TimedSolve::new(
        table_of(size),
        Solve { id, time, moves, is_fresh: origin.starts_with("fresh") },
    ))
}
