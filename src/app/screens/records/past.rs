//! The Past games page, which lists the last rounds of every game. Each row opens its result.

use super::Action;
use crate::app::game_list::GameList;
use crate::app::lists::{self, Subject, Thumbnails, suggestions};
use crate::framework::PastRound;
use crate::framework::drawing::stars;
use crate::framework::wording::{date_of, past_name};
use crate::session::history::PastGame;
use crate::store::PictureEntry;
use crate::ui::{Block, List, ListItem, Theme, Tone};
use crate::words::phrase;

pub type Round = (PastGame, Box<dyn PastRound>);

pub fn block<'a>(
    rounds: &'a [Round],
    list: List,
    thumbnails: &'a Thumbnails,
    games: GameList,
) -> Block<'a, Action> {
    let advice = phrase!("past-games-advice");
    let rows = lists::block(list, Action::Move, |number| item(number, &rounds[number], thumbnails));
    match rounds.len() {
        0 => suggestions::festive(games, phrase!("no-past-games"), Action::Play),
        1 | 2 => Block::column([rows, suggestions::festive(games, advice, Action::Play)]).grow(),
        1..=lists::FEW => {
            Block::column([rows, suggestions::block(games, advice, Action::Play)]).grow()
        }
        _ => rows,
    }
}

/// What a round's thumbnail shows. `pictures` are those that the player still has.
pub fn subject((past, round): &Round, pictures: &[PictureEntry]) -> Option<Subject> {
    round.rows().map(Subject::Rows).or_else(|| {
        let key = past.picture.as_ref()?;
        let entry = pictures.iter().find(|entry| entry.source.key() == *key)?;
        Some(Subject::Picture(entry.clone(), None))
    })
}

fn item<'a>(
    number: usize,
    (past, round): &Round,
    thumbnails: &'a Thumbnails,
) -> ListItem<'a, Action> {
    let name = past_name(past, round.name());
    // A puzzle's stars depend on its par, which is too slow to work out for every row.
    let earned = thumbnails.is_in_view(number).then(|| round.stars()).flatten();
    let earned =
        earned.map(|(stars, most)| stars::row(stars, most, 16, Theme::NIGHT).right().width(84));
    let tone = if round.is_won() { Tone::Plain } else { Tone::Faint };
    let lines = [
        Block::row([
            Block::text(name.clone()).tone(Tone::Accent).one_line(),
            Block::text(date_of(past.date)).tone(Tone::Faint).one_line().right().width(84),
        ]),
        Block::row([Block::text(round.outcome()).tone(tone).one_line()].into_iter().chain(earned))
            .height(16),
    ];
    let face = Block::row([thumbnails.block(number), Block::column(lines).gap(4)]);
    ListItem { name: Some(name), face: face.gap(10).class("entry past") }
}
