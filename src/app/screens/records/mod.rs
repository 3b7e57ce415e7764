//! The best-ten tables and the statistics.

mod statistics;
mod table;

use table::{TABLES, name_of};

use crate::app::client::Task;
use crate::app::runtime::{Context, Presentation, Screen};
use crate::pc::ega::*;
use crate::pc::{Key, Rect};
use crate::session::Table;
use crate::session::history::Records;
use crate::ui::{ButtonState, Ink, Theme, Ui};
use crate::words::phrase;

const PANEL: Rect = Rect::new(8, 31, 631, 456);
const TABS: Rect = Rect::new(18, 40, 621, 71);
const PAGE: Rect = Rect::new(18, 78, 621, 446);

pub struct RecordsScreen {
    records: Task<Records>,
    page: usize,
}

#[derive(Clone, Copy)]
pub enum Action {
    Turn(usize),
    Back,
}

impl RecordsScreen {
    pub fn new(context: &mut Context) -> Self {
        Self { records: context.read_history(|summary| summary.records.clone()), page: 0 }
    }

    /// Each is a table, or with `None` the statistics. The other sizes that have been played come last.
    fn pages(&self) -> Vec<Option<Table>> {
        let others = self.records.get().into_iter().flat_map(|records| records.other_sizes());
        TABLES
            .map(Some)
            .into_iter()
            .chain([None])
            .chain(others.map(|size| Some(Table::Slide(size))))
            .collect()
    }
}

/// The three sizes have short names, and leave room for the others.
fn tab_area(tab: usize, tabs: usize) -> Rect {
    let weight =
        |tabs: usize| (0..tabs).map(|tab| if (1..=3).contains(&tab) { 1 } else { 2 }).sum::<i32>();
    let edge = |tab: usize| (TABS.width() + 4) * weight(tab) / weight(tabs);
    TABS.column(edge(tab), edge(tab + 1) - edge(tab) - 4)
}

impl Screen for RecordsScreen {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        Presentation::Page(phrase!("records"), Theme::EGA)
    }

    fn view(&self, ui: &mut Ui<Action>, _: &Context) {
        ui.panel(PANEL);
        let pages = self.pages();
        let fixed = TABLES.len() + 1;
        let tabs = pages.len().min(fixed + 1);
        for (tab, page) in pages.iter().enumerate().take(tabs) {
            // The other sizes share the last tab, which steps through them.
            let (name, target) = if tab < fixed {
                (page.map_or(phrase!("statistics"), name_of), tab)
            } else {
                let shown = pages[self.page].filter(|_| self.page >= fixed);
                let next = if shown.is_some() && self.page + 1 < pages.len() {
                    self.page + 1
                } else {
                    fixed
                };
                (shown.map_or(phrase!("other-sizes"), name_of), next)
            };
            let state = ButtonState::latched_if(tab == self.page.min(fixed));
            ui.button_as(state, tab_area(tab, tabs), name, Action::Turn(target)).clicks_only();
        }
        for (key, step) in [(Key::Right, 1), (Key::Tab, 1), (Key::Left, pages.len() - 1)] {
            ui.shortcut(key, Action::Turn((self.page + step) % pages.len()));
        }
        ui.well(PAGE);
        let room = PAGE.padded(14, 10);
        match (self.records.get(), pages[self.page]) {
            (None, _) => _ = ui.label(room, phrase!("loading"), Ink::centered(LIGHT_GRAY)),
            (Some(records), Some(shown)) => table::draw(ui, room, shown, &records.table(shown)),
            (Some(records), None) => statistics::draw(ui, room, records),
        }
        ui.status_bar(phrase!("turn-the-pages"), [(Key::Esc, phrase!("back"), Action::Back)]);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Turn(page) => self.page = page,
            Action::Back => context.back(),
        }
    }
}
