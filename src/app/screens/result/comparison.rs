//! Compares one day's result with the player's other days, by stars, streak and week.

use jiff::Span;

use crate::app::game_list::DailyGame;
use crate::framework::drawing::stars;
use crate::games::{longest_streak, streak};
use crate::pc::clock::{Clock, Date};
use crate::pc::ega::{BLACK, DARK_GRAY};
use crate::session::history::{Dailies, Day};
use crate::ui::{Block, Chip, Theme, Tone, icons};
use crate::words::{Phrase, phrase};

/// Draws a bar for each number of stars, and highlights the bar that this day is in.
pub fn among_others<A>(
    dailies: &Dailies,
    game: DailyGame,
    day: &Day,
    theme: Theme,
) -> Block<'static, A> {
    let days_with = |stars| dailies.all_of(game.name).filter(|other| other.stars == stars).count();
    let most = game.most_stars;
    let longest = (0..=most).map(days_with).max().unwrap_or(0).max(1);
    let bar = |stars| {
        let color = if stars == day.stars { theme.alert } else { DARK_GRAY };
        let count = days_with(stars);
        let parts = [
            stars::row(stars, most, 14, theme).width(60),
            Block::meter(count as f32 / longest as f32, color, None),
            Block::text(count.to_string()).one_line().right().width(32),
        ];
        Block::row(parts).height(16).class("bar-row")
    };
    let rank = |day: &Day| (day.stars, day.result.score);
    let others = dailies.all_of(game.name).count() - 1;
    let beaten = dailies.all_of(game.name).filter(|other| rank(other) < rank(day)).count();
    let heading = Block::text(phrase!("your-days")).tone(Tone::Faint);
    let is_best = dailies.all_of(game.name).all(|other| rank(other) <= rank(day));
    let verdict = Block::text(if is_best && beaten < others && day.is_won() {
        phrase!("equals-your-best")
    } else {
        phrase!("better-than-others", beaten, others)
    });
    Block::column([heading].into_iter().chain((0..=most).rev().map(bar)).chain([verdict]))
        .gap(4)
        .bordered()
        .width(280)
}

pub fn streak_and_week<A>(
    dailies: &Dailies,
    date: Date,
    theme: Theme,
    clock: &Clock,
) -> [Block<'static, A>; 2] {
    let won = dailies.streak_days();
    let line = phrase!(
        "streak-and-longest",
        streak = phrase!("days-in-a-row", days = streak(&won, clock.today)),
        longest = longest_streak(&won),
        next = next_daily(date, clock)
    );
    let monday = date.saturating_sub(Span::new().days(date.weekday().to_monday_zero_offset()));
    let cell = |(weekday, day): (i32, Date)| {
        let is_won = won.contains(&day);
        let color = if is_won { theme.alert } else { DARK_GRAY };
        let face = (is_won || day < clock.today).then_some((color, color));
        let badge = Chip {
            face: face.or(Some((BLACK, DARK_GRAY))),
            ink: BLACK,
            icon: is_won.then_some(icons::TICK),
            ..Chip::default()
        };
        let name = phrase!("weekday", weekday);
        let spoken = phrase!(
            "named-value",
            name = name.clone(),
            value = if is_won { phrase!("won") } else { phrase!("not-won") }
        );
        let name = Block::text(name).tone(if day == date { Tone::Plain } else { Tone::Faint });
        Block::column([name.one_line().centered(), Block::chip(badge, 20)])
            .gap(0)
            .width(32)
            .spoken(spoken)
    };
    let week = Block::row((0..7).zip(monday.series(Span::new().days(1))).map(cell));
    [Block::text(line).tone(Tone::Accent).centered(), week.centered().class("day-week")]
}

fn next_daily(date: Date, clock: &Clock) -> Phrase {
    match clock.left_of_day().map(|left| left.as_secs().div_ceil(60) as u32) {
        _ if date < clock.today => phrase!("todays-is-ready"),
        Some(minutes @ ..60) if date == clock.today => phrase!("next-in-minutes", minutes),
        Some(minutes) if date == clock.today => {
            phrase!("next-in-hours", hours = (minutes + 30) / 60)
        }
        _ => phrase!("next-tomorrow"),
    }
}
