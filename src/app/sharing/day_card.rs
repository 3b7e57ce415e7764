//! The card of a day, which may hold the results of several dailies.

use crate::app::game_list::DailyGame;
use crate::framework::ShareCard;
use crate::framework::wording::date_of;
use crate::pc::clock::Date;
use crate::session::friend::Scorecard;
use crate::session::history::{Day, LevelResult};
use crate::words::{Phrase, phrase};

/// Makes a card whose link opens the first of `days`. Returns `None` if `days` is empty.
pub fn day_card(date: Date, days: &[(DailyGame, &Day)]) -> Option<ShareCard> {
    let &(first_game, first) = days.first()?;
    let mut lines = Vec::new();
    for &(game, day) in days {
        lines.push(phrase!("card-daily", game = game.name, date = date_of(date)));
        lines.push(ShareCard::stars(day.stars, game.most_stars));
        lines.extend(day.levels.iter().filter(|level| !level.counts.is_empty()).map(moons));
        lines.push(game.score(day.result));
    }
    let link = ShareCard::daily_link(first_game.name, date);
    Some(ShareCard::new(lines).linking_to(format!("{link}&result={}", Scorecard::from(first))))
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
