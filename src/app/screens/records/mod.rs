//! The best-ten tables, the statistics and the past games.

mod past;
mod podium;
mod speed;
mod statistics;
mod table;
mod you;

use crate::app::game_list::GameList;
use crate::app::lists::{self, Thumbnails};
use crate::framework::client::Task;
use crate::framework::runtime::{Context, Presentation, Route, Screen, ScreenEvent};
use crate::framework::{GameScreens, TableEntry};
use crate::pc::Key;
use crate::play::speed::Speed;
use crate::session::GameName;
use crate::session::history::{Dailies, PastGame, Records, Solves};
use crate::session::start::Start;
use crate::store::PictureEntry;
use crate::ui::{Block, Button, List, ListMove, Theme, Tone, Ui};
use crate::words::phrase;
use speed::SpeedPage;

pub struct RecordsScreen {
    games: GameList,
    reading: Task<Reading>,
    /// The records are `None` until the history has been read.
    records: Option<Records>,
    tables: Vec<TableEntry>,
    dailies: Dailies,
    past: Vec<past::Round>,
    pictures: Task<Vec<PictureEntry>>,
    thumbnails: Thumbnails,
    /// The Speed page is `None` while there is no solve to list.
    speed: Option<SpeedPage>,
    /// Whether a solve has been struck out or restored since the past games were read.
    are_past_games_stale: bool,
    page: Page,
    list: List,
}

/// The parts of the history that this screen shows.
#[derive(Default)]
struct Reading {
    records: Records,
    dailies: Dailies,
    past: Vec<PastGame>,
    solves: Solves,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Page {
    You,

    /// The best ten of the table with this number.
    BestTen(usize),
    Statistics,
    PastGames,
    Speed,
}

#[derive(Clone, Copy)]
pub enum Action {
    Turn(Page),
    Move(ListMove),
    Open,
    Speed(speed::Command),
    Play(GameName),
    Back,
}

impl Reading {
    fn begin(context: &mut Context) -> Task<Self> {
        context.read_history(|summary| Self {
            records: summary.records.clone(),
            dailies: summary.dailies.clone(),
            past: summary.counted_past_games().cloned().collect(),
            solves: summary.solves.clone(),
        })
    }
}

impl RecordsScreen {
    pub fn new(games: GameList, context: &mut Context) -> Self {
        Self {
            games,
            reading: Reading::begin(context),
            records: None,
            tables: Vec::new(),
            past: Vec::new(),
            pictures: context.read(|store| store.pictures()),
            thumbnails: Thumbnails::default(),
            speed: None,
            are_past_games_stale: false,
            dailies: Dailies::default(),
            page: Page::You,
            list: List::new(0, 1, lists::ROWS),
        }
    }

    fn take(&mut self, Reading { records, dailies, past, solves }: Reading, context: &Context) {
        self.dailies = dailies;
        let with_round = |past: PastGame| Some((past.clone(), self.games.past_round(&past)?));
        self.past = past.into_iter().filter_map(with_round).collect();
        self.tables = self.games.tables(&records);
        self.records = Some(records);
        self.speed = SpeedPage::new(solves, Speed::last_size(&context.state.last_used));
    }

    /// The numbers of the best-ten tables that have a button of their own, or if `has_button` is
    /// false, of those that share one.
    fn best_tens(&self, has_button: bool) -> Vec<usize> {
        let is_wanted = |&number: &usize| {
            self.tables[number].best_ten.as_ref().is_some_and(|best| best.has_button == has_button)
        };
        (0..self.tables.len()).filter(is_wanted).collect()
    }

    /// The pages, in the order in which the arrows turn them.
    fn pages(&self) -> Vec<Page> {
        let best_tens = |has_button| self.best_tens(has_button).into_iter().map(Page::BestTen);
        [Page::You]
            .into_iter()
            .chain(best_tens(true))
            .chain([Page::PastGames, Page::Speed, Page::Statistics])
            .chain(best_tens(false))
            .collect()
    }

    fn tabs(&self) -> Block<'static, Action> {
        let tabs = [
            (phrase!("you-tab"), Page::You, self.page == Page::You),
            (phrase!("best-ten"), Page::BestTen(0), matches!(self.page, Page::BestTen(_))),
            (phrase!("past-games"), Page::PastGames, self.page == Page::PastGames),
            (Speed.title(), Page::Speed, self.page == Page::Speed),
            (phrase!("statistics"), Page::Statistics, self.page == Page::Statistics),
        ];
        Block::buttons(tabs.map(|(name, page, is_open)| {
            Button::new(name, Action::Turn(page)).latched_if(is_open).unfocusable()
        }))
    }

    /// The tables that have no button of their own share the last one, which steps through them.
    fn table_buttons(&self, shown: usize) -> Block<'static, Action> {
        let button = |name, table, is_shown| {
            Block::from(
                Button::new(name, Action::Turn(Page::BestTen(table)))
                    .latched_if(is_shown)
                    .unfocusable(),
            )
        };
        let name_of = |table: usize| self.tables[table].name.clone();
        let usual = self.best_tens(true).into_iter().map(|table| {
            // The name of a timed table is a size, which is short.
            let is_short = self.tables[table].best_ten.as_ref().is_some_and(|best| best.is_timed);
            button(name_of(table), table, table == shown).weight(if is_short { 1 } else { 2 })
        });
        let others = self.best_tens(false);
        let place = others.iter().position(|&table| table == shown);
        let next = others.get(place.map_or(0, |place| (place + 1) % others.len()));
        let name = place.map_or(phrase!("other-sizes"), |_| name_of(shown));
        let last = next.map(|&next| button(name, next, place.is_some()).weight(2));
        Block::row(usual.chain(last)).gap(4).height(26).class("buttons tabs")
    }
}

impl Screen for RecordsScreen {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        Presentation::Page(phrase!("records"), Theme::NIGHT)
    }

    fn is_loading(&self, _: &Context) -> bool {
        self.reading.is_waiting()
    }

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        let mut body = vec![self.tabs()];
        let speed = self.speed.as_ref().filter(|_| self.page == Page::Speed);
        match (&self.records, self.page) {
            (None, _) => {
                body.push(Block::text(phrase!("loading")).tone(Tone::Faint).centered().grow())
            }
            (Some(records), Page::You) => body.push(you::block(
                self.games,
                records,
                &self.dailies,
                &self.past,
                context.clock.today,
            )),
            (Some(records), Page::BestTen(shown)) => {
                let TableEntry { table, best_ten, .. } = &self.tables[shown];
                body.push(self.table_buttons(shown));
                body.extend(
                    best_ten.as_ref().map(|best_ten| table::block(best_ten, &records.table(table))),
                );
            }
            (Some(records), Page::Statistics) => {
                body.push(statistics::block(records, &self.tables, self.games, self.list))
            }
            (Some(_), Page::Speed) => match speed {
                Some(speed) => body.extend(speed.body(ui.scene.is_compact)),
                None => body.push(speed::invitation()),
            },
            (Some(_), Page::PastGames) => {
                body.push(past::block(&self.past, self.list, &self.thumbnails, self.games))
            }
        }
        ui.page(body, speed.map(SpeedPage::buttons).unwrap_or_default());
        if let Some(speed) = speed {
            ui.shortcut(Key::Char('S'), Action::Speed(speed.next_size()));
        }
        let pages = self.pages();
        let place = pages.iter().position(|&page| page == self.page).unwrap_or(0);
        for (key, step) in [(Key::Right, 1), (Key::Tab, 1), (Key::Left, pages.len() - 1)] {
            ui.shortcut(key, Action::Turn(pages[(place + step) % pages.len()]));
        }
        let has_games = self.page == Page::PastGames && !self.past.is_empty();
        let open = has_games.then_some((Key::Enter, phrase!("open"), Action::Open));
        ui.status_bar(
            if speed.is_some() { phrase!("choose-a-solve") } else { phrase!("turn-the-pages") },
            open.into_iter().chain([(Key::Esc, phrase!("back"), Action::Back)]),
        );
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Turn(page) => {
                self.page = page;
                let rows = match page {
                    Page::Statistics => statistics::ROWS,
                    Page::You | Page::Speed | Page::BestTen(_) | Page::PastGames => lists::ROWS,
                };
                self.list = if page == Page::PastGames {
                    List::long(0, 1, rows)
                } else {
                    List::new(0, 1, rows)
                };
                if page != Page::Speed && std::mem::take(&mut self.are_past_games_stale) {
                    self.reading = Reading::begin(context);
                }
            }
            Action::Speed(command) => {
                self.are_past_games_stale |= matches!(command, speed::Command::ToggleStruck);
                if let Some(speed) = &mut self.speed {
                    speed.act(command, context);
                }
            }
            Action::Move(movement) if self.page == Page::Speed => {
                self.act(Action::Speed(speed::Command::Move(movement)), context)
            }
            Action::Move(movement) if self.page != Page::PastGames => self.list.pan(movement),
            Action::Move(movement) => {
                self.list.follow(movement);
                if matches!(movement, ListMove::Pick(_)) {
                    self.act(Action::Open, context);
                }
            }
            Action::Open => {
                if let Some((past, _)) = self.past.get(self.list.selected()) {
                    context.open(Route::Result(past.clone().into()));
                }
            }
            Action::Play(game) => context.play_instead(Start::Card(game)),
            Action::Back => context.back(),
        }
    }

    fn update(&mut self, context: &mut Context) {
        if let Some(reading) = self.reading.take() {
            self.take(reading, context);
        }
        self.list.set_count(match self.page {
            Page::Statistics => self.tables.len(),
            Page::Speed => 0,
            Page::You | Page::BestTen(_) | Page::PastGames => self.past.len(),
        });
        if self.page == Page::PastGames {
            let pictures = self.pictures.get().map_or(&[][..], Vec::as_slice);
            self.thumbnails.follow(
                self.list,
                |row| past::subject(&self.past[row], pictures),
                context,
            );
        }
    }

    fn on_event(&mut self, event: ScreenEvent, context: &mut Context) {
        if let ScreenEvent::Wheel(notches) = event {
            self.act(Action::Move(ListMove::Step(notches.into())), context);
        } else if let ScreenEvent::Scrolled(in_view) = event {
            match &mut self.speed {
                Some(speed) if self.page == Page::Speed => speed.follow_display(in_view),
                _ => self.list.follow_display(in_view),
            }
        }
    }
}
