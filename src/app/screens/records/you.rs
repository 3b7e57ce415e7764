//! The first page: the player's stars and streak, and a trend for each game.

use super::Action;
use crate::app::game_list::GameList;
use crate::framework::drawing::trophy;
use crate::framework::{CARD_PICTURE, GameScreens, MenuCard, PastRound};
use crate::games::{longest_streak, streak};
use crate::pc::clock::Date;
use crate::pc::ega::*;
use crate::pc::{PaletteIndex, Rect};
use crate::session::history::{Dailies, PastGame, Records};
use crate::ui::{Block, Button, Canvas, Tone};
use crate::words::{Phrase, phrase};

/// How many of a game's last rounds its trend shows.
const BARS: usize = 16;
const BAR_COLORS: [PaletteIndex; 3] = [LIGHT_RED, LIGHT_GREEN, LIGHT_CYAN];

/// `past` has the latest round first.
pub fn block(
    games: GameList,
    records: &Records,
    dailies: &Dailies,
    past: &[(PastGame, Box<dyn PastRound>)],
    today: Date,
) -> Block<'static, Action> {
    let cards = games.all().filter_map(|game| Some((game, game.menu_card()?)));
    let trend = |((game, card), color): ((&dyn GameScreens, MenuCard), PaletteIndex)| {
        let wins = game.tables(records).iter().map(|entry| records.table(&entry.table).wins).sum();
        let rounds = past
            .iter()
            .filter(|(past, _)| past.mode.game == game.name() && past.blockers.is_counted());
        let merits = rounds.take(BARS).map(|(_, round)| round.merit()).collect();
        game_row(game, card, (wins, game.progress(records)), merits, color)
    };
    let trends = Block::column(cards.zip(BAR_COLORS.into_iter().cycle()).map(trend)).gap(14);
    Block::row([stars_and_streak(games, dailies, today), trends]).gap(16).grow().class("stacks you")
}

fn stars_and_streak(games: GameList, dailies: &Dailies, today: Date) -> Block<'static, Action> {
    let days = games.dailies().flat_map(|game| dailies.all_of(game.name));
    let stars: u32 = days.map(|day| u32::from(day.stars)).sum();
    let won = dailies.streak_days();
    let lit = [1, 21, 100].into_iter().filter(|&needed| stars >= needed).count() as i32;
    Block::column([
        Block::figure(198, 285, move |canvas, area| trophy::draw(canvas, area, lit, 1.0))
            .class("cup"),
        Block::heading(phrase!("daily-stars", stars)).tone(Tone::Accent),
        Block::text(phrase!("days-in-a-row", days = streak(&won, today))).centered(),
        Block::text(phrase!("longest-streak", days = longest_streak(&won)))
            .tone(Tone::Faint)
            .centered(),
    ])
    .gap(2)
    .width(198)
}

fn game_row(
    game: &dyn GameScreens,
    card: MenuCard,
    (wins, progress): (u32, Vec<Phrase>),
    merits: Vec<f32>,
    color: PaletteIndex,
) -> Block<'static, Action> {
    let (width, height) = (CARD_PICTURE.width(), CARD_PICTURE.height());
    let name = Block::text(phrase!("daily-kind", game = game.name())).size(2).tone(Tone::Accent);
    let (figure, lines) = if merits.is_empty() && wins == 0 {
        let play =
            Button::new(phrase!("play-first", game = game.name()), Action::Play(game.name()));
        (
            Block::figure(width, height, card.picture),
            vec![Block::text(card.blurb), play.unfocusable().into()],
        )
    } else {
        let details = if progress.is_empty() { vec![phrase!("trend-explained")] } else { progress };
        let details = details.into_iter().map(|line| Block::text(line).tone(Tone::Faint));
        (
            Block::figure(width, height, move |canvas, area| bars(canvas, area, &merits, color)),
            [Block::text(phrase!("games-won", wins))].into_iter().chain(details).collect(),
        )
    };
    Block::row([Block::column([name].into_iter().chain(lines)).gap(2), figure])
        .height(height + 8)
        .class("trend")
}

/// Draws the latest round at the right, in gold.
fn bars(canvas: &mut Canvas, area: Rect, merits: &[f32], color: PaletteIndex) {
    let pitch = area.width() / BARS as i32;
    for age in 0..BARS {
        let column = area.column(area.width() - pitch * (age as i32 + 1), pitch - 2);
        let (height, color) = match merits.get(age) {
            Some(merit) => (
                4 + (merit * (area.height() - 4) as f32) as i32,
                if age == 0 { YELLOW } else { color },
            ),
            None => (2, DARK_GRAY),
        };
        canvas.fill(column.row(area.height() - height, height), color);
    }
}
