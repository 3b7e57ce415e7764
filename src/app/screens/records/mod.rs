//! The best-ten tables, the statistics and the past games.

mod past;
mod speed;
mod statistics;
mod table;

use table::{TABLES, name_of};

use crate::app::client::Task;
use crate::app::runtime::{Context, Presentation, Route, Screen, ScreenEvent};
use crate::app::wording::mode_name;
use crate::games::slide::Size;
use crate::games::slide::speed::SolveLog;
use crate::pc::Key;
use crate::session::SlideMode;
use crate::session::Table;
use crate::session::history::{PastGame, PastRound, Records};
use crate::ui::{Block, Button, List, ListMove, Theme, Tone, Ui};
use crate::words::phrase;

pub struct RecordsScreen {
    records: Task<Records>,
    past: Task<Vec<(PastGame, PastRound)>>,
    solves: Task<Vec<(Size, SolveLog)>>,
    page: Page,
    list: List,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    BestTen(Table),
    Statistics,
    PastGames,
    Speed,
}

#[derive(Clone, Copy)]
pub enum Action {
    Turn(Page),
    Move(ListMove),
    Open,
    Back,
}

impl RecordsScreen {
    pub fn new(context: &mut Context) -> Self {
        Self {
            records: context.read_history(|summary| summary.records.clone()),
            past: context.read_history(|summary| {
                let games = summary.past_games.iter().rev();
                games.filter_map(|past| Some((past.clone(), past.round()?))).collect()
            }),
            solves: context.read_history(|summary| summary.solves.clone().into_iter().collect()),
            page: Page::BestTen(Table::Colors),
            list: List::new(0, 1, past::ROWS),
        }
    }

    fn past(&self) -> &[(PastGame, PastRound)] {
        self.past.get().map_or(&[], Vec::as_slice)
    }

    fn solves(&self) -> &[(Size, SolveLog)] {
        self.solves.get().map_or(&[], Vec::as_slice)
    }

    fn other_sizes(&self) -> Vec<Table> {
        self.records.get().into_iter().flat_map(Records::other_sizes).map(Table::Slide).collect()
    }

    /// In the order in which the arrows turn them.
    fn pages(&self) -> Vec<Page> {
        let others = self.other_sizes().into_iter().map(Page::BestTen);
        TABLES
            .map(Page::BestTen)
            .into_iter()
            .chain([Page::Statistics, Page::PastGames, Page::Speed])
            .chain(others)
            .collect()
    }

    fn tabs(&self) -> Block<'static, Action> {
        let tabs = [
            (
                phrase!("best-ten"),
                Page::BestTen(Table::Colors),
                matches!(self.page, Page::BestTen(_)),
            ),
            (phrase!("statistics"), Page::Statistics, self.page == Page::Statistics),
            (phrase!("past-games"), Page::PastGames, self.page == Page::PastGames),
            (mode_name(SlideMode::Speed.into()), Page::Speed, self.page == Page::Speed),
        ];
        Block::buttons(tabs.map(|(name, page, is_open)| {
            Button::new(name, Action::Turn(page)).latched_if(is_open).unfocusable()
        }))
    }

    /// The other sizes share the last button, which steps through them.
    fn tables(&self, shown: Table) -> Block<'static, Action> {
        let button = |name, table, is_shown| {
            Block::from(
                Button::new(name, Action::Turn(Page::BestTen(table)))
                    .latched_if(is_shown)
                    .unfocusable(),
            )
        };
        let usual = TABLES.map(|table| {
            button(name_of(table), table, table == shown)
                .weight(if matches!(table, Table::Slide(_)) { 1 } else { 2 })
        });
        let others = self.other_sizes();
        let place = others.iter().position(|&table| table == shown);
        let next = others.get(place.map_or(0, |place| (place + 1) % others.len()));
        let name = place.map_or(phrase!("other-sizes"), |_| name_of(shown));
        let last = next.map(|&next| button(name, next, place.is_some()).weight(2));
        Block::row(usual.into_iter().chain(last)).gap(4).height(26).class("buttons tabs")
    }
}

impl Screen for RecordsScreen {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        Presentation::Page(phrase!("records"), Theme::EGA)
    }

    fn is_loading(&self, _: &Context) -> bool {
        self.records.is_waiting() || self.past.is_waiting() || self.solves.is_waiting()
    }

    fn view(&self, ui: &mut Ui<Action>, _: &Context) {
        let mut body = vec![self.tabs()];
        match (self.records.get(), self.page) {
            (None, _) => {
                body.push(Block::text(phrase!("loading")).tone(Tone::Faint).centered().grow())
            }
            (Some(records), Page::BestTen(shown)) => {
                body.extend([self.tables(shown), table::block(shown, &records.table(shown))])
            }
            (Some(records), Page::Statistics) => body.push(statistics::block(records, self.list)),
            (Some(_), Page::Speed) => body.push(speed::block(self.solves(), self.list)),
            (Some(_), Page::PastGames) => body.push(past::block(self.past(), self.list)),
        }
        ui.page(body, Vec::new());
        let pages = self.pages();
        let place = pages.iter().position(|&page| page == self.page).unwrap_or(0);
        for (key, step) in [(Key::Right, 1), (Key::Tab, 1), (Key::Left, pages.len() - 1)] {
            ui.shortcut(key, Action::Turn(pages[(place + step) % pages.len()]));
        }
        let has_games = self.page == Page::PastGames && !self.past().is_empty();
        let open = has_games.then_some((Key::Enter, phrase!("open"), Action::Open));
        ui.status_bar(
            phrase!("turn-the-pages"),
            open.into_iter().chain([(Key::Esc, phrase!("back"), Action::Back)]),
        );
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Turn(page) => {
                self.page = page;
                let rows = match page {
                    Page::Statistics => statistics::ROWS,
                    Page::Speed => speed::ROWS,
                    Page::BestTen(_) | Page::PastGames => past::ROWS,
                };
                self.list = List::new(0, 1, rows);
            }
            Action::Move(movement) if self.page != Page::PastGames => self.list.pan(movement),
            Action::Move(movement) => {
                self.list.follow(movement);
                if matches!(movement, ListMove::Pick(_)) {
                    self.act(Action::Open, context);
                }
            }
            Action::Open => {
                if let Some((past, _)) = self.past().get(self.list.selected()) {
                    context.open(Route::Result(past.clone().into()));
                }
            }
            Action::Back => context.back(),
        }
    }

    fn update(&mut self, _: &mut Context) {
        let tables = || self.records.get().map_or(0, |records| statistics::tables(records).len());
        self.list.set_count(match self.page {
            Page::Statistics => tables(),
            Page::Speed => self.solves().len(),
            Page::BestTen(_) | Page::PastGames => self.past().len(),
        });
    }

    fn on_event(&mut self, event: ScreenEvent, context: &mut Context) {
        if let ScreenEvent::Wheel(notches) = event {
            self.act(Action::Move(ListMove::Step(notches.into())), context);
        }
    }
}
