//! What a daily's postcard says about the player's other days: praise, the week and the streak.

use crate::app::dailies::DailyStates;
use crate::app::game_list::DailyGame;
use crate::games::streak;
use crate::pc::clock::{Clock, Date};
use crate::session::history::{Dailies, Day, Punctuality};
use crate::ui::{Block, Tone};
use crate::words::{Phrase, phrase};

/// How many weeks in a row this day has just completed. `None` if it completes no week.
pub fn whole_weeks(states: &DailyStates, day: &Day, date: Date) -> Option<usize> {
    let days = streak(&states.streak_days.range(..=date).copied().collect(), date);
    let has_counted = day.is_won() && day.result.timing != Punctuality::Late;
    (has_counted && days.is_multiple_of(7)).then_some(days / 7)
}

/// The best true thing to say of a day, or nothing.
pub fn praise(dailies: &Dailies, game: DailyGame, day: &Day) -> Option<Phrase> {
    let rank = |day: &Day| (day.stars, day.result.score);
    let others = dailies.all_of(game.name).count() - 1;
    let beaten = dailies.all_of(game.name).filter(|other| rank(other) < rank(day)).count();
    if !day.is_won() {
        None
    } else if others > 0 && beaten == others {
        Some(phrase!("your-best-yet"))
    } else {
        (day.stars == game.most_stars).then(|| phrase!("every-star"))
    }
}

/// `has_open_daily` says that another daily of that date can still be won.
pub fn footer<A>(
    states: &DailyStates,
    date: Date,
    has_open_daily: bool,
    clock: &Clock,
) -> Block<'static, A> {
    let won = &states.streak_days;
    let days = streak(won, clock.today);
    let next = match clock.left_of_day().map(|left| left.as_secs().div_ceil(60) as u32) {
        _ if date < clock.today => phrase!("todays-is-ready"),
        _ if has_open_daily && !won.contains(&date) => phrase!("streak-can-be-saved", days),
        _ if has_open_daily => phrase!("more-dailies-today"),
        Some(minutes @ ..60) if date == clock.today => phrase!("next-in-minutes", minutes),
        Some(minutes) if date == clock.today => {
            phrase!("next-in-hours", hours = (minutes + 30) / 60)
        }
        _ => phrase!("next-tomorrow"),
    };
    let streak = Block::text(phrase!("days-in-a-row", days)).size(2).tone(Tone::Festive).height(20);
    let words = Block::column([streak.centered(), Block::text(next).centered()]).gap(2);
    Block::row([states.week(date, 40, true).centered().width(252), words])
        .gap(12)
        .height(58)
        .class("streak")
}
