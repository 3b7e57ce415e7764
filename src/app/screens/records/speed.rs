//! The personal bests of the speed sessions, and a chart of the latest times, for each size.

use super::Action;
use crate::framework::CARD_PICTURE;
use crate::framework::drawing::empty;
use crate::framework::wording::reading;
use crate::games::solves::SolveLog;
use crate::play::speed::{self, Speed, chart};
use crate::session::{GameKind, Table};
use crate::ui::{Block, Button, List, ListItem, Tone};
use crate::words::phrase;

pub const ROWS: usize = 3;
const CHART_WIDTH: i32 = 230;
const CHART_HEIGHT: i32 = 90;

pub fn block(logs: &[(Table, SolveLog)], list: List) -> Block<'_, Action> {
    if logs.len() >= ROWS {
        let item = move |number: usize| ListItem { name: None, face: size_card(&logs[number]) };
        return Block::list(list, Action::Move, item);
    }
    let lanterns = logs.is_empty().then(|| empty::block(phrase!("no-times-yet")));
    let cards = logs.iter().map(|log| size_card(log).grow()).chain(lanterns);
    Block::column(cards.chain([invitation(logs.is_empty())])).grow()
}

fn size_card((size, log): &(Table, SolveLog)) -> Block<'_, Action> {
    let best = Block::column([
        Block::heading(size.name().to_owned()),
        Block::text(phrase!("personal-best")).tone(Tone::Faint).centered(),
        Block::heading(reading(log.bests[0])).tone(Tone::Accent),
    ]);
    let average = |(count, best): (usize, _)| {
        let name = Block::text(phrase!("average-of", count)).tone(Tone::Faint);
        Block::row([name, Block::text(reading(best)).right()]).gap(0)
    };
    let averages = SolveLog::AVERAGES.into_iter().zip(log.bests).skip(1).map(average);
    let chart = Block::figure(CHART_WIDTH, CHART_HEIGHT, |canvas, area| {
        chart::draw(canvas, area, &log.recent)
    });
    Block::row([best.gap(2), Block::column(averages), chart]).gap(20).card().class("speed-size")
}

/// Takes the room that the sizes leave.
fn invitation(is_first: bool) -> Block<'static, Action> {
    let words =
        if is_first { phrase!("speed-invitation") } else { phrase!("speed-sizes-invitation") };
    let play = Button::new(phrase!("play-speed"), Action::Play(Speed.name()));
    let offer = [Block::text(words).centered(), play.unfocusable().likeliest_if(true).into()];
    let picture = Block::figure(CARD_PICTURE.width(), CARD_PICTURE.height(), speed::picture);
    Block::row([picture, Block::column(offer).gap(12).width(280)])
        .gap(24)
        .centered()
        .grow()
        .class("stacks speed-offer")
}
