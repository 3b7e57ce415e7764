//! Totals for each game and size, and a chart of guesses against par.

use super::Action;
use crate::app::game_list::GameList;
use crate::framework::wording::fine_time;
use crate::framework::{ChartEntry, TableEntry};
use crate::pc::ega::*;
use crate::session::history::{Chart, Records};
use crate::ui::{Block, Columns, List, ListItem, Tone};
use crate::words::{Phrase, phrase};

pub const ROWS: usize = 7;

pub fn block<'a>(
    records: &'a Records,
    tables: &'a [TableEntry],
    games: GameList,
    list: List,
) -> Block<'a, Action> {
    let columns = Columns::default()
        .text(Phrase::default(), 16)
        .figures(phrase!("games"), 7)
        .figures(phrase!("wins"), 6)
        .figures(phrase!("wins-in-a-row"), 9)
        .figures(phrase!("most-in-a-row"), 10)
        .minor()
        .figures(phrase!("best-time"), 8)
        .minor()
        .figures(phrase!("fewest-moves"), 8)
        .minor();

    let heading = columns.heading_of_list(tables.len() > ROWS);
    let item = move |number: usize| {
        let figures = records.table(&tables[number].table);
        let counts = [figures.games, figures.wins, figures.wins_in_a_row]
            .map(|count| Some(count.to_string()));
        let most =
            Some(figures.most_wins_in_a_row).filter(|&most| most > 0).map(|most| most.to_string());
        let bests = [
            most,
            figures.best_milliseconds.map(fine_time),
            figures.fewest_moves.map(|moves| moves.to_string()),
        ];
        let cells = counts.into_iter().chain(bests).map(|cell| cell.unwrap_or_default().into());
        let tone = if figures.games == 0 { Tone::Faint } else { Tone::Plain };
        let face = columns.row([tables[number].name.clone()].into_iter().chain(cells), tone);
        ListItem { name: None, face: if number.is_multiple_of(2) { face.on(BLUE) } else { face } }
    };
    let wins_in = |number| records.charts.get(number).copied().unwrap_or_default();
    let charts = games
        .all()
        .flat_map(|game| game.charts())
        .enumerate()
        .map(|(number, entry)| chart(entry, wins_in(number)));
    let blocks = [
        totals(records, tables),
        heading,
        Block::list(list, Action::Move, item),
        Block::text(phrase!("chart-heading")).tone(Tone::Accent),
        Block::row(charts).gap(10).class("charts"),
    ];
    Block::column(blocks).gap(3).grow()
}

/// Three large figures, which sum up all the rows.
fn totals(records: &Records, tables: &[TableEntry]) -> Block<'static, Action> {
    let all = || tables.iter().map(|entry| records.table(&entry.table));
    let figures = [
        (phrase!("games"), all().map(|table| table.games).sum()),
        (phrase!("wins"), all().map(|table| table.wins).sum()),
        (phrase!("most-in-a-row"), all().map(|table| table.most_wins_in_a_row).max().unwrap_or(0)),
    ];
    let plate = |(number, (name, figure)): (usize, (Phrase, u32))| {
        let lantern =
            Block::figure(22, 30, move |canvas, area| canvas.lantern(area, number + 2, true));
        let figure =
            Block::text(figure.to_string()).size(2).tone(Tone::Accent).centered().height(18);
        let words = Block::column([figure, Block::text(name).centered()]).gap(0);
        Block::row([lantern.frame_only(), words]).card().on(RED)
    };
    Block::row(figures.into_iter().enumerate().map(plate)).gap(8).height(48).class("totals")
}

/// A bar for each number of guesses, with its count.
fn chart(ChartEntry { name, par }: ChartEntry, wins: Chart) -> Block<'static, Action> {
    let longest = wins.iter().copied().max().unwrap_or(0).max(1);
    let bar = |(guesses, &count): (usize, &u32)| {
        let label = (count > 0).then(|| count.to_string().into());
        let bar = Block::meter(
            count as f32 / longest as f32,
            if guesses <= par { GREEN } else { RED },
            label,
        );
        Block::row([
            Block::text(guesses.to_string()).tone(Tone::Faint).one_line().right().width(16),
            bar.on(BLUE),
        ])
        .height(12)
        .class("bar-row")
    };
    let games: f64 = wins.iter().copied().map(f64::from).sum();
    let guesses: f64 =
        (1..).zip(&wins).map(|(guesses, &count)| f64::from(guesses) * f64::from(count)).sum();
    let mean = if games > 0.0 { format!("{:.1}", guesses / games) } else { "-".to_owned() };
    let lines = [Block::text(name).tone(Tone::Good)].into_iter().chain((1..).zip(&wins).map(bar));
    Block::column(lines.chain([Block::text(phrase!("mean", mean))])).gap(1)
}
