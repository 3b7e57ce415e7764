//! The personal bests of the speed sessions, for each size.

use super::Action;
use crate::framework::drawing::empty;
use crate::framework::wording::reading;
use crate::games::solves::SolveLog;
use crate::session::Table;
use crate::ui::{Block, Columns, List, ListItem, Tone};
use crate::words::{Phrase, phrase};

pub const ROWS: usize = 14;

pub fn block(logs: &[(Table, SolveLog)], list: List) -> Block<'_, Action> {
    if logs.is_empty() {
        return empty::block(phrase!("no-times-yet"));
    }
    let mut columns = Columns::default().text(phrase!("size"), 1);
    for count in SolveLog::AVERAGES {
        columns = columns.figures(phrase!("average-of", count), 1);
        if count > 12 {
            columns = columns.minor();
        }
    }
    let heading = columns.heading_of_list(logs.len() > ROWS);
    let item = move |number: usize| {
        let (size, log) = &logs[number];
        let cells = [size.name().to_owned()].into_iter().chain(log.bests.map(reading));
        ListItem { name: None, face: columns.row(cells.map(Phrase::from), Tone::Plain) }
    };
    Block::column([heading, Block::list(list, Action::Move, item)]).grow()
}
