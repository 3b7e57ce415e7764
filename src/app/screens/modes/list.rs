//! A game's modes. One press starts a mode, or continues its latest game.

use super::size::draw_shape;
use crate::app::client::Task;
use crate::app::drawing::pegs;
use crate::app::runtime::Choice;
use crate::app::runtime::{Context, Presentation, Route, Screen};
use crate::app::wording::grade_name;
use crate::app::wording::{mode_name, summary};
use crate::games::colors::{Color, Rules};
use crate::games::riddle::Grade;
use crate::games::slide::Size;
use crate::pc::{Key, Rect};
use crate::session::game::AnyGame;
use crate::session::start::{Setup, Start};
use crate::session::{ColorsMode, GameKind, Mode, SlideMode};
use crate::ui::{Block, Button, Canvas, Theme, Tone, Ui};
use crate::words::phrase;

pub struct Modes {
    kind: GameKind,
    grade: Task<Grade>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Play(Mode),
    Grade,
    Rules,
    Size(SlideMode),
    Back,
}

/// Each mode, and the variant beside it.
fn entries(kind: GameKind) -> Vec<(Mode, Option<Button<'static, Action>>)> {
    let variant =
        |mode: ColorsMode| Some(Button::new(mode_name(mode.into()), Action::Play(mode.into())));
    let sized = |mode: SlideMode| {
        let name = phrase!("named-value", name = mode_name(mode.into()), value = phrase!("size"));
        (mode.into(), Some(Button::new(phrase!("size"), Action::Size(mode)).named(name)))
    };
    match kind {
        GameKind::Colors | GameKind::Riddle => vec![
            (ColorsMode::Levels.into(), None),
            (Mode::Riddle, Some(Button::new(phrase!("grade"), Action::Grade))),
            (ColorsMode::Mastermind.into(), None),
            (ColorsMode::TwoPlayers.into(), variant(ColorsMode::SendSecret)),
            (ColorsMode::ComputerGuesses.into(), variant(ColorsMode::RealBoard)),
            (ColorsMode::Custom.into(), Some(Button::new(phrase!("rules"), Action::Rules))),
            (ColorsMode::Lesson.into(), None),
        ],
        GameKind::Slide => vec![
            (SlideMode::Auto.into(), None),
            sized(SlideMode::OneBoard),
            sized(SlideMode::Gentle),
            sized(SlideMode::Speed),
            (SlideMode::Learn.into(), None),
        ],
    }
}

/// A level on its own is played under Your own rules too.
fn unfinished(mode: Mode, context: &Context) -> Option<&AnyGame> {
    let alone = Some(ColorsMode::Practice.into()).filter(|_| mode == ColorsMode::Custom.into());
    context.state.latest.of_any(&[mode, alone.unwrap_or(mode)])
}

fn draw_emblem(canvas: &mut Canvas, area: Rect, mode: Mode, number: usize) {
    match mode {
        Mode::Slide(SlideMode::Speed) => draw_shape(canvas, area, Size::HARD, false),
        Mode::Slide(SlideMode::OneBoard) => draw_shape(canvas, area, Size::MEDIUM, false),
        Mode::Slide(mode) => draw_shape(canvas, area, Size::EASY, mode == SlideMode::Gentle),
        _ => {
            for place in 0..4 {
                let color = Color::ALL[(3 * number + place * (number % 3 + 1)) % 7];
                pegs::peg(
                    canvas,
                    area.row(place as i32 / 2 * 18, 16).column(place as i32 % 2 * 18, 16),
                    color,
                );
            }
        }
    }
}

impl Modes {
    pub fn new(kind: GameKind, context: &mut Context) -> Self {
        context.refresh();
        Self { kind, grade: Task::default() }
    }
}

impl Screen for Modes {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        let theme = if self.kind == GameKind::Slide { Theme::PHOTO } else { Theme::EGA };
        Presentation::Page(phrase!("modes-of", game = self.kind.name()), theme)
    }

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        let entry =
            |(number, (mode, variant)): (usize, (Mode, Option<Button<'static, Action>>))| {
                let line = match unfinished(mode, context) {
                    Some(game) => Block::text(phrase!("to-continue", summary = summary(game)))
                        .tone(Tone::Accent),
                    None => Block::text(phrase!("mode-explained", mode = mode.name())),
                };
                let name = Block::text(mode_name(mode)).size(2).tone(Tone::Accent);
                let emblem = Block::figure(34, 34, move |canvas, area| {
                    draw_emblem(canvas, area, mode, number)
                });
                let face = Block::row([emblem.class("emblem"), Block::column([name, line]).gap(0)])
                    .gap(12);
                let button = Button::new(mode_name(mode), Action::Play(mode)).face(face);
                let button = if number == 0 { button.default() } else { button };
                let variant = variant.map(|variant| Block::from(variant).width(128));
                Block::row([button.into()].into_iter().chain(variant))
                    .gap(2)
                    .height(54)
                    .class("mode")
            };
        ui.page(entries(self.kind).into_iter().enumerate().map(entry).collect(), Vec::new());
        ui.status_bar(phrase!("choose-a-mode"), [(Key::Esc, phrase!("back"), Action::Back)]);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let last = &context.state.last_used;
        match action {
            Action::Play(mode) => match unfinished(mode, context).map(|game| game.mode()) {
                // The player has no rules of their own yet.
                None if mode == ColorsMode::Custom.into() && last.rules == Rules::default() => {
                    context.open(Route::Rules(ColorsMode::Custom));
                }
                latest => context
                    .play_instead(Start::Continue(Setup::of_mode(latest.unwrap_or(mode), last))),
            },
            Action::Grade => {
                let grades = Grade::ALL.map(|grade| (grade_name(grade), grade));
                self.grade = context.ask(Choice::new(
                    phrase!("grade"),
                    vec![phrase!("grades-explained")],
                    grades.into(),
                ));
            }
            Action::Rules => context.open(Route::Rules(ColorsMode::Custom)),
            Action::Size(mode) => context.open(Route::Size(mode)),
            Action::Back => context.back(),
        }
    }

    fn update(&mut self, context: &mut Context) {
        if let Some(grade) = self.grade.take() {
            context.play_instead(Start::New(Setup::Riddle(grade), None));
        }
    }
}
