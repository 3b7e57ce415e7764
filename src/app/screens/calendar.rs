//! A month of daily results, from which any day up to today can be played.

use jiff::Span;

use crate::app::game_list::{DailyGame, GameList};
use crate::app::sharing::day_card;
use crate::framework::ShareCard;
use crate::framework::client::Task;
use crate::framework::runtime::{Context, Presentation, Screen, ScreenEvent};
use crate::framework::wording::date_of;
use crate::games::streak;
use crate::pc::clock::Date;
use crate::pc::ega::*;
use crate::pc::{Key, PaletteIndex};
use crate::session::GameName;
use crate::session::history::Day;
use crate::session::history::{Dailies, DailyResult, Punctuality};
use crate::session::start::Start;
use crate::ui::icons::{self, Icon};
use crate::ui::{Block, Button, Chip, Theme, Tone, Ui};
use crate::words::{Phrase, phrase};

const ON_TIME: (PaletteIndex, Icon) = (GREEN, icons::TICK);
const LATE: (PaletteIndex, Icon) = (DARK_GRAY, icons::TICK);
const LOST: (PaletteIndex, Icon) = (RED, icons::SMALL_CROSS);

pub struct Calendar {
    games: GameList,
    selected: Date,
    results: Task<Dailies>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Select(Date),
    Play(GameName),
    Share,
    Back,
}

fn badge((color, icon): (PaletteIndex, Icon)) -> Block<'static, Action> {
    Block::chip(
        Chip { face: Some((color, color)), ink: WHITE, icon: Some(icon), ..Chip::default() },
        14,
    )
}

fn badge_of(day: &Day) -> Block<'static, Action> {
    badge(match day.result {
        result if !result.is_won() => LOST,
        DailyResult { timing: Punctuality::Late, .. } => LATE,
        DailyResult { .. } => ON_TIME,
    })
}

impl Calendar {
    pub fn new(games: GameList, context: &mut Context) -> Self {
        Self {
            games,
            selected: context.clock.today,
            results: context.read_history(|summary| summary.dailies.clone()),
        }
    }

    fn result(&self, game: DailyGame, date: Date) -> Option<&Day> {
        self.results.get()?.of(game.name, date)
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
                Block::heading(name),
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
                    Block::column([])
                }
            };
            rows.push(Block::row(week.into_iter().map(cell)).gap(2).height(50).class("week"));
        }
        Block::column(rows).gap(2).weight(2).class("month")
    }

    fn cell(&self, date: Date, today: Date) -> Block<'static, Action> {
        let number = Block::text(date.day().to_string()).size(2).centered();
        if date > today {
            return Block::column([
                number.tone(Tone::Faint),
                Block::row([]).height(14).class("badges"),
            ])
            .gap(0);
        }
        let badges = self.games.dailies().filter_map(|game| self.result(game, date)).map(badge_of);
        let face = Block::column([
            number,
            Block::row(badges).gap(1).height(14).centered().class("badges"),
        ])
        .gap(0);
        let cell = Button::new(date_of(date), Action::Select(date)).face(face).flat().unfocusable();
        cell.painted(if date == today { YELLOW } else { WHITE })
            .latched_if(date == self.selected)
            .into()
    }

    fn day(&self, today: Date) -> Block<'static, Action> {
        let days = self.results.get().map_or(0, |results| streak(&results.streak_days(), today));
        let mut blocks = vec![Block::heading(date_of(self.selected))];
        for game in self.games.dailies() {
            let score = self
                .result(game, self.selected)
                .map_or(phrase!("not-played"), |day| game.score(day.result));
            let caption = phrase!("play-daily", game = game.name);
            let outcome = Block::text(phrase!("named-value", name = game.title(), value = score))
                .tone(Tone::Faint);
            blocks.push(
                Block::column([
                    Button::new(caption, Action::Play(game.name)).into(),
                    outcome.centered(),
                ])
                .gap(2),
            );
        }
        let legend = |look, meaning: Phrase| {
            Block::row([badge(look), Block::text(meaning).tone(Tone::Faint)]).class("legend")
        };
        blocks.extend([
            Block::text(phrase!("days-in-a-row", days)).tone(Tone::Accent).centered(),
            legend(ON_TIME, phrase!("won-on-its-day")),
            legend(LATE, phrase!("won-later")),
            legend(LOST, phrase!("lost")),
            Button::share(Action::Share).dimmed_unless(self.card().is_some()).unfocusable().into(),
        ]);
        Block::column(blocks).gap(5)
    }
}

impl Screen for Calendar {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        Presentation::Page(phrase!("calendar"), Theme::EGA)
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
            self.results = context.read_history(|summary| summary.dailies.clone());
        }
    }
}
