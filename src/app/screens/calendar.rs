//! A month of daily results, from which any day up to today can be played.

use jiff::Span;

use crate::app::dailies::{DailyState, DailyStates};
use crate::app::game_list::{DailyGame, GameList};
use crate::app::sharing::day_card;
use crate::framework::ShareCard;
use crate::framework::client::Task;
use crate::framework::runtime::{Context, Presentation, Screen, ScreenEvent};
use crate::framework::wording::date_of;
use crate::games::streak;
use crate::pc::Key;
use crate::pc::clock::Date;
use crate::pc::ega::*;
use crate::session::GameName;
use crate::session::history::Day;
use crate::session::start::Start;
use crate::ui::icons;
use crate::ui::{Block, Button, Chip, Form, Theme, Tone, Ui};
use crate::words::phrase;

pub struct Calendar {
    games: GameList,
    selected: Date,
    results: Task<DailyStates>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Select(Date),
    Play(GameName),
    Share,
    Back,
}

/// Each daily has a form of its own. A mark is in color once that daily is won, and gray until then.
fn mark(number: usize, state: DailyState) -> Block<'static, Action> {
    let (form, color) = [(Form::Ball, RED), (Form::Square, GREEN), (Form::Star, BLUE)][number % 3];
    let color = if matches!(state, DailyState::Won { .. }) { color } else { LIGHT_GRAY };
    let chip = match (state, form) {
        (DailyState::New, _) => Chip::default(),
        (DailyState::Lost, _) => {
            Chip { icon: Some(icons::SMALL_CROSS), ink: DARK_GRAY, ..Chip::default() }
        }
        (_, Form::Star) => Chip { form, icon: Some(icons::STAR), ink: color, ..Chip::default() },
        _ => Chip { form, face: Some((color, color)), ..Chip::default() },
    };
    Block::chip(chip, 13)
}

impl Calendar {
    pub fn new(games: GameList, context: &mut Context) -> Self {
        Self { games, selected: context.clock.today, results: DailyStates::read(context) }
    }

    fn result(&self, game: DailyGame, date: Date) -> Option<&Day> {
        self.results.get()?.results.of(game.name, date)
    }

    fn state(&self, game: DailyGame, date: Date) -> DailyState {
        self.results.get().map_or(DailyState::New, |states| states.of(game.name, date))
    }

    fn card(&self) -> Option<ShareCard> {
        let day = |game| Some((game, self.result(game, self.selected)?));
        day_card(self.selected, &self.games.dailies().filter_map(day).collect::<Vec<_>>())
    }

    fn moved(&self, span: Span) -> Action {
        Action::Select(self.selected.saturating_add(span))
    }

    fn month(&self, today: Date) -> Block<'static, Action> {
        let first = self.selected.first_of_month();

        let turn = |name, icon, key: Key, months| {
            Button::new(name, self.moved(Span::new().months(months)))
                .icon(icon)
                .key(key)
                .unfocusable()
        };
        let later = turn(phrase!("month-after"), icons::RIGHT, Key::PageDown, 1)
            .dimmed_unless(first < today.first_of_month());
        let name = phrase!(
            "month-of-year",
            month = i32::from(first.month()),
            year = first.year().to_string()
        );
        let mut rows = vec![
            Block::row([
                Block::from(turn(phrase!("month-before"), icons::LEFT, Key::PageUp, -1)).width(44),
                Block::heading(name).on(RED),
                Block::from(later).width(44),
            ]),
            Block::row((0..7).map(|weekday| {
                Block::text(phrase!("weekday", weekday)).tone(Tone::Faint).centered()
            }))
            .gap(2)
            .class("week"),
        ];
        let mut day =
            first.saturating_sub(Span::new().days(first.weekday().to_monday_zero_offset()));
        for _ in 0..6 {
            let week: Vec<Date> = day.series(Span::new().days(1)).take(7).collect();
            day = day.saturating_add(Span::new().days(7));
            let cell = |date: Date| {
                if date.month() == first.month() {
                    self.cell(date, today)
                } else {
                    Block::column([]).on(DARK_GRAY)
                }
            };
            rows.push(Block::row(week.into_iter().map(cell)).gap(2).height(56).class("week"));
        }
        Block::column(rows).gap(2).weight(2).class("month")
    }

    fn cell(&self, date: Date, today: Date) -> Block<'static, Action> {
        let marks = self
            .games
            .dailies()
            .enumerate()
            .map(|(number, game)| mark(number, self.state(game, date)));
        // The ribbons of days in a row join up, and so show each streak.
        let ribbon = Block::column([]).height(5).class("ribbon");
        let is_in_streak =
            self.results.get().is_some_and(|states| states.streak_days.contains(&date));
        let ribbon = if is_in_streak { ribbon.on(RED) } else { ribbon };
        let face = Block::column([
            Block::text(date.day().to_string()).size(2).centered().height(22),
            Block::row(marks).gap(1).height(14).centered().class("badges"),
            ribbon,
        ])
        .gap(3);
        if date > today {
            return face.on(LIGHT_GRAY);
        }
        let paper = match date {
            _ if date == self.selected => LIGHT_CYAN,
            _ if date == today => YELLOW,
            _ => WHITE,
        };
        let cell = Button::new(date_of(date), Action::Select(date)).face(face).flat().unfocusable();
        cell.painted(paper).latched_if(date == self.selected).into()
    }

    fn day(&self, today: Date) -> Block<'static, Action> {
        let days = self.results.get().map_or(0, |states| streak(&states.streak_days, today));
        let mut blocks = vec![Block::heading(date_of(self.selected))];
        for (number, game) in self.games.dailies().enumerate() {
            let state = self.state(game, self.selected);
            let won = self.result(game, self.selected).filter(|day| day.is_won());
            let score = won.map_or(state.name(), |day| game.score(day.result));
            let legend = Block::column([mark(number, DailyState::Won { stars: 0 })])
                .on(WHITE)
                .width(24)
                .class("legend");
            let play =
                Button::new(phrase!("play-daily", game = game.name), Action::Play(game.name));
            let outcome = Block::text(phrase!("named-value", name = game.title(), value = score))
                .tone(Tone::Faint);
            blocks.push(
                Block::column([Block::row([legend, play.into()]).gap(2), outcome.centered()])
                    .gap(2),
            );
        }
        blocks.extend([
            Block::heading(phrase!("days-in-a-row", days)).tone(Tone::Accent),
            Block::text(phrase!("ribbon-explained")).tone(Tone::Faint).centered(),
            Button::share(Action::Share).dimmed_unless(self.card().is_some()).unfocusable().into(),
        ]);
        Block::column(blocks).gap(5)
    }
}

impl Screen for Calendar {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        Presentation::Page(phrase!("calendar"), Theme::NIGHT)
    }

    fn is_loading(&self, _: &Context) -> bool {
        self.results.is_waiting()
    }

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        let today = context.clock.today;
        ui.page(
            vec![Block::row([self.month(today), self.day(today)]).gap(14).grow().class("stacks")],
            Vec::new(),
        );
        for (key, days) in [(Key::Left, -1), (Key::Right, 1), (Key::Up, -7), (Key::Down, 7)] {
            ui.shortcut(key, self.moved(Span::new().days(days)));
        }
        ui.status_bar(phrase!("streak-explained"), [(Key::Esc, phrase!("back"), Action::Back)]);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Select(date) if date.first_of_month() > context.clock.today => {}
            Action::Select(date) => self.selected = date.min(context.clock.today),
            Action::Play(game) => context.open(Start::Daily(game, Some(self.selected))),
            Action::Share => match self.card() {
                Some(card) => card.share(context),
                None => context.tell(phrase!("nothing-to-share")),
            },
            Action::Back => context.back(),
        }
    }

    fn on_event(&mut self, event: ScreenEvent, context: &mut Context) {
        if event == ScreenEvent::Uncovered {
            self.results = DailyStates::read(context);
        }
    }
}
