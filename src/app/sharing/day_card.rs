//! The card of a day, which may hold the results of several dailies.

use crate::app::game_list::DailyGame;
use crate::framework::ShareCard;
use crate::framework::wording::date_of;
use crate::pc::clock::Date;
use crate::session::friend::{Scorecard, SharedDay};
use crate::session::history::{Day, LevelResult};
use crate::words::{Phrase, phrase};

/// Makes a card whose link opens the first of `days`, and carries the results of them all.
/// Returns `None` if `days` is empty.
pub fn day_card(date: Date, days: &[(DailyGame, &Day)]) -> Option<ShareCard> {
    if days.is_empty() {
        return None;
    }
    let mut lines = Vec::new();
    for &(game, day) in days {
        let heading = phrase!("card-daily", game = game.name, date = date_of(date));
        lines.push(Phrase::list([heading].into_iter().chain(game.screens.variant(date))));
        lines.push(ShareCard::stars(day.stars, game.most_stars));
        lines.extend(day.levels.iter().filter(|level| !level.counts.is_empty()).map(moons));
        lines.push(game.score(day.result));
    }
    let scores =
        days.iter().map(|&(game, day)| (game.name.to_owned(), Scorecard::from(day))).collect();
    Some(ShareCard::new(lines).linking_to(format!("day={}", SharedDay { date, scores })))
}

/// A moon for each guess. The more pegs were right, the fuller the moon is.
fn moons(level: &LevelResult) -> Phrase {
    let moon = |&count: &u8| ['🌑', '🌒', '🌓', '🌔', '🌕'][usize::from(count.min(4))];
    level
        .counts
        .iter()
        .map(moon)
        .chain((!level.is_cleared).then_some('❌'))
        .collect::<String>()
        .into()
}
