//! A month of daily results, from which any day up to today can be played.

use jiff::Span;

use crate::app::client::Task;
use crate::app::runtime::{Context, Presentation, Screen, ScreenEvent};
use crate::app::sharing::ShareCard;
use crate::app::wording::{daily_outcome, date_of};
use crate::games::streak;
use crate::pc::clock::Date;
use crate::pc::ega::*;
use crate::pc::{Key, PaletteIndex};
use crate::session::GameKind;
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
    selected: Date,
    results: Task<Dailies>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Select(Date),
    Play(GameKind),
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
        DailyResult { score: 0, .. } => LOST,
        DailyResult { timing: Punctuality::Late, .. } => LATE,
        DailyResult { .. } => ON_TIME,
    })
}

impl Calendar {
    pub fn new(context: &mut Context) -> Self {
        Self {
            selected: context.clock.today,
            results: context.read_history(|summary| summary.dailies.clone()),
        }
    }

    fn result(&self, kind: GameKind, date: Date) -> Option<&Day> {
        self.results.get()?.of(kind, date)
    }

    fn card(&self) -> Option<ShareCard> {
        let day = |kind| Some((kind, self.result(kind, self.selected)?));
        ShareCard::of_day(
            self.selected,
            &GameKind::ALL.into_iter().filter_map(day).collect::<Vec<_>>(),
        )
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
        let badges =
            GameKind::ALL.into_iter().filter_map(|kind| self.result(kind, date)).map(badge_of);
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
        for kind in GameKind::ALL {
            let caption = phrase!("play-daily", game = kind.name());
            let outcome = Block::text(daily_outcome(kind, self.result(kind, self.selected)))
                .tone(Tone::Faint);
            blocks.push(
                Block::column([
                    Button::new(caption, Action::Play(kind)).into(),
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
            Action::Play(kind) => context.open(Start::Daily(kind, Some(self.selected))),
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
