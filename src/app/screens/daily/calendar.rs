//! A month of daily results, from which any day up to today can be played.

use jiff::Span;

use crate::app::client::Task;
use crate::app::runtime::{Context, Presentation, Screen, ScreenEvent};
use crate::app::sharing::ShareCard;
use crate::app::wording::{daily_outcome, date_of};
use crate::games::streak;
use crate::pc::clock::Date;
use crate::pc::ega::*;
use crate::pc::{Key, PaletteIndex, Rect};
use crate::session::GameKind;
use crate::session::history::{Dailies, DailyResult, Punctuality};
use crate::session::start::Start;
use crate::ui::{Canvas, Ink, Relief, Role, Theme, Ui, icons};
use crate::words::phrase;

const MONTH: Rect = Rect::new(8, 31, 415, 456);
const DAY: Rect = Rect::new(422, 31, 631, 456);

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

impl Calendar {
    pub fn new(context: &mut Context) -> Self {
        Self {
            selected: context.clock.today,
            results: context.read_history(|summary| summary.dailies.clone()),
        }
    }

    fn result(&self, kind: GameKind, date: Date) -> Option<DailyResult> {
        self.results.get()?.of(kind, date)
    }

    fn moved(&self, span: Span) -> Action {
        Action::Select(self.selected.saturating_add(span))
    }

    fn month(&self, ui: &mut Ui<Action>, today: Date) {
        let first = self.selected.first_of_month();
        let room = ui.window(
            MONTH,
            phrase!(
                "month-of-year",
                month = i32::from(first.month()),
                year = first.year().to_string()
            ),
        );
        ui.guide.spotlight = Some(Rect { bottom: MONTH.bottom - 42, ..MONTH });
        for weekday in 0..7 {
            ui.label(
                room.row(0, 16).share(weekday, 7, 2),
                phrase!("weekday", weekday),
                Ink::centered(BLACK),
            );
        }
        let days = std::iter::successors(Some(first), |day| day.tomorrow().ok())
            .take(first.days_in_month() as usize);
        for (place, date) in (first.weekday().to_monday_zero_offset() as usize..).zip(days) {
            let cell = room.row(18 + place as i32 / 7 * 55, 53).share(place % 7, 7, 2);
            self.cell(ui, cell, date, today);
            let name = ui.say(date_of(date));
            ui.region(cell, name, Action::Select(date)).with_edges();
        }
        let foot = room.row(room.height() - 30, 30);
        ui.button(foot.share(0, 2, 6), phrase!("month-before"), self.moved(Span::new().months(-1)))
            .clicks_only()
            .key(Key::PageUp)
            .main();
        ui.button(foot.share(1, 2, 6), phrase!("month-after"), self.moved(Span::new().months(1)))
            .clicks_only()
            .key(Key::PageDown)
            .main();
        for (key, days) in [(Key::Left, -1), (Key::Right, 1), (Key::Up, -7), (Key::Down, 7)] {
            ui.shortcut(key, self.moved(Span::new().days(days)));
        }
    }

    fn cell(&self, canvas: &mut Canvas, area: Rect, date: Date, today: Date) {
        if date <= today {
            canvas.fill(area, if date == self.selected { LIGHT_CYAN } else { WHITE });
        }
        canvas.bevel(area, Relief::Sunken, 1);
        if date == today {
            for ring in 0..2 {
                canvas.outline(area.inset(ring), RED);
            }
        }
        let ink = Ink::centered(if date <= today { BLACK } else { DARK_GRAY }).size(2);
        canvas.label(area.row(5, 20), date.day().to_string(), ink);
        for (place, kind) in GameKind::ALL.into_iter().enumerate() {
            if let Some(result) = self.result(kind, date) {
                let badge = area.row(29, 18).padded(6, 0).share(place, 2, 3);
                canvas.fill(badge, color_of(result));
                canvas.stamp(
                    badge,
                    if result.score > 0 { icons::TICK } else { icons::SMALL_CROSS },
                    WHITE,
                );
            }
        }
    }

    fn day(&self, ui: &mut Ui<Action>, today: Date) {
        let room = ui.window(DAY, date_of(self.selected));
        let games =
            [(GameKind::Colors, phrase!("play-colors")), (GameKind::Slide, phrase!("play-slide"))];
        for (place, (kind, caption)) in (0..).zip(games) {
            ui.paragraph_centered(
                room.row(place * 62, 62),
                daily_outcome(kind, self.result(kind, self.selected)),
                Ink::centered(BLACK),
            );
            ui.button(room.row(130 + place * 38, 32), caption, Action::Play(kind))
                .role(Role::Answer);
        }
        ui.announce(Rect { bottom: room.top + 126, ..DAY });
        let days = self.results.get().map_or(0, |results| streak(&results.streak_days(), today));
        ui.groove(room.left, room.right, room.top + 210);
        ui.label(room.row(218, 24), phrase!("daily-streak", days), Ink::centered(BLUE));
        ui.guide.insets.push(room.row(218, 24));
        ui.paragraph(room.row(246, 100), phrase!("calendar-legend"), Ink::left(BLACK));
        ui.share_button(room.row(room.height() - 30, 30), Action::Share).role(Role::Plain);
    }
}

fn color_of(result: DailyResult) -> PaletteIndex {
    match result {
        DailyResult { score: 0, .. } => RED,
        DailyResult { timing: Punctuality::Late, .. } => DARK_GRAY,
        DailyResult { .. } => GREEN,
    }
}

impl Screen for Calendar {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        Presentation::Page(phrase!("calendar"), Theme::EGA)
    }

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        self.month(ui, context.clock.today);
        self.day(ui, context.clock.today);
        ui.status_bar(phrase!("choose-a-day"), [(Key::Esc, phrase!("back"), Action::Back)]);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Select(date) => self.selected = date.min(context.clock.today),
            Action::Play(kind) => context.open(Start::Daily(kind, Some(self.selected))),
            Action::Share => match ShareCard::of_day(
                self.selected,
                GameKind::ALL.map(|kind| self.result(kind, self.selected)),
            ) {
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
