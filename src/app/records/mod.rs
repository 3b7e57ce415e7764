//! The best-ten tables and the statistics, and how a finished round gets into them.

mod statistics;
mod table;

use super::context::Context;
use super::route::{Question, Route};
use super::screen::{Look, Screen};
use crate::games::round::Run;
use crate::games::slide::Size;
use crate::pc::Rect;
use crate::pc::keyboard::Key;
use crate::store::records::{Recorded, Records, Table};
use crate::ui::{Stance, Theme, Ui};
use crate::words::Phrase;

const PANEL: Rect = Rect::new(8, 31, 631, 456);
const TABS: Rect = Rect::new(18, 40, 621, 71);
const PAGE: Rect = Rect::new(18, 78, 621, 446);

/// A table, or with `None` the statistics.
const PAGES: [Option<Table>; 5] = [
    Some(Table::Colors),
    Some(Table::Slide(Size::Easy)),
    Some(Table::Slide(Size::Medium)),
    Some(Table::Slide(Size::Hard)),
    None,
];

/// Counts a round that has just ended. A place in a table is entered at once, under the last
/// name used, and only then is the player asked for theirs.
pub fn record_round(run: &mut Run<impl Recorded>, context: &mut Context) {
    match context.store.record_round(run, &context.clock.today.to_string()) {
        Ok(Some(placing)) => context.open(Route::Prompt(Question::RecordName(placing))),
        Ok(None) => {}
        Err(trouble) => context.note_write(Err(trouble)),
    }
}

pub struct RecordsScreen {
    records: Records,
    page: usize,
}

#[derive(Clone, Copy)]
pub enum Action {
    Turn(usize),
    Back,
}

impl RecordsScreen {
    pub fn new(context: &Context) -> Self {
        Self { records: context.store.records(), page: 0 }
    }
}

fn name_of(table: Table) -> Phrase {
    match table {
        Table::Colors => Phrase::ColorsTab,
        Table::Slide(size) => Phrase::Verbatim(size.to_string()),
    }
}

impl Screen for RecordsScreen {
    type Action = Action;

    fn look(&self) -> Look {
        Look::Page(Phrase::Records, Theme::EGA)
    }

    fn view(&self, ui: &mut Ui<Action>, _: &Context) {
        ui.panel(PANEL);
        for (page, table) in PAGES.into_iter().enumerate() {
            let (stance, area) =
                (Stance::latched_if(page == self.page), TABS.share(page, PAGES.len(), 4));
            ui.button_as(
                stance,
                area,
                table.map_or(Phrase::Statistics, name_of),
                Action::Turn(page),
            )
            .clicks_only();
        }
        for (key, step) in [(Key::Right, 1), (Key::Tab, 1), (Key::Left, PAGES.len() - 1)] {
            ui.shortcut(key, Action::Turn((self.page + step) % PAGES.len()));
        }
        ui.well(PAGE);
        match PAGES[self.page] {
            Some(shown) => table::draw(ui, PAGE.padded(14, 10), shown, self.records.sheet(shown)),
            None => statistics::draw(ui, PAGE.padded(14, 10), &self.records),
        }
        ui.status_bar(Phrase::TurnThePages, [(Key::Esc, Phrase::Back, Action::Back)]);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Turn(page) => self.page = page,
            Action::Back => context.back(),
        }
    }
}
