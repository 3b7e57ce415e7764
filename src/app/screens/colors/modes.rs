//! The one place where the color game's other modes, and their rules, are chosen.

use std::ops::RangeInclusive;

use super::page::PAGE;
use crate::app::drawing::pegs;
use crate::app::runtime::{Context, Presentation, Route, Screen};
use crate::app::wording::{mode_name, summary};
use crate::games::colors::{Feedback, Level, Recipe, Rules, Stage};
use crate::pc::{Key, Rect};
use crate::session::game::AnyGame;
use crate::session::last_used::LastUsed;
use crate::session::start::{Setup, Start};
use crate::session::{ColorsMode, Mode};
use crate::ui::{ButtonState, Canvas, DESKTOP, Ink, Ui};
use crate::words::{Phrase, phrase};

pub struct Modes {
    mode: ColorsMode,
    level: Level,
    /// A player who has just chosen other rules wants a game under them.
    has_new_rules: bool,
}

const MODES: [ColorsMode; 8] = [
    ColorsMode::Mastermind,
    ColorsMode::Custom,
    ColorsMode::Practice,
    ColorsMode::Lesson,
    ColorsMode::ComputerGuesses,
    ColorsMode::RealBoard,
    ColorsMode::TwoPlayers,
    ColorsMode::SendSecret,
];

#[derive(Clone, Copy)]
pub enum Action {
    Choose(ColorsMode),
    Level(Level),
    Try(Recipe),
    Play,
    NewGame,
    PastGames,
    Back,
}

impl Modes {
    pub fn new(mode: ColorsMode) -> Self {
        Self { mode, level: Level::FIRST, has_new_rules: false }
    }

    /// The game that Play would continue.
    fn unfinished<'a>(&self, context: &'a Context) -> Option<&'a AnyGame> {
        context.state.latest.of_mode(self.mode.into()).filter(|_| !self.has_new_rules)
    }

    fn setup(&self, context: &Context) -> Setup {
        let LastUsed { rules, device, .. } = context.state.last_used;
        let stage = match self.mode {
            ColorsMode::Mastermind => Stage::Custom(Rules::MASTERMIND),
            ColorsMode::Practice => self.level.into(),
            ColorsMode::Lesson => Level::FIRST.into(),
            _ => Stage::Custom(rules),
        };
        Setup::Colors {
            mode: self.mode,
            stage,
            device: (self.mode != ColorsMode::Custom).then_some(device),
        }
    }
}

type Row = (Phrase, Vec<(Phrase, Recipe)>);

fn rows(now: Recipe) -> [Row; 7] {
    let numbers = |range: RangeInclusive<u8>, with: &dyn Fn(u8) -> Recipe| {
        range.map(|number| (Phrase::Verbatim(number.to_string()), with(number))).collect()
    };
    let either =
        |no, yes, with: &dyn Fn(bool) -> Recipe| vec![(no, with(false)), (yes, with(true))];
    [
        (
            phrase!("preset"),
            vec![
                (phrase!("classic"), Recipe::CLASSIC),
                (phrase!("mastermind"), Recipe::MASTERMIND),
            ],
        ),
        (phrase!("color-count"), numbers(Recipe::COLORS, &|colors| Recipe { colors, ..now })),
        (phrase!("peg-count"), numbers(Recipe::PEGS, &|pegs| Recipe { pegs, ..now })),
        (phrase!("guess-count"), numbers(Recipe::GUESSES, &|guesses| Recipe { guesses, ..now })),
        (
            phrase!("repeats"),
            either(phrase!("not-allowed"), phrase!("allowed"), &|repeats| Recipe {
                repeats,
                ..now
            }),
        ),
        (
            phrase!("feedback-rule"),
            either(phrase!("exact-only"), phrase!("also-misplaced"), &|misplaced| Recipe {
                misplaced,
                ..now
            }),
        ),
        (
            phrase!("row-rule"),
            either(phrase!("last-pick-submits"), phrase!("edit-and-confirm"), &|confirm| Recipe {
                confirm,
                ..now
            }),
        ),
    ]
}

fn choose_rules(ui: &mut Ui<Action>, room: Rect, rules: Rules) {
    for (number, (name, options)) in (0..).zip(rows(rules.recipe())) {
        let button = |(caption, recipe): (Phrase, Recipe)| {
            let state = Rules::new(recipe)
                .map_or(ButtonState::Dimmed, |_| ButtonState::latched_if(recipe == rules.recipe()));
            (caption, state, Action::Try(recipe))
        };
        ui.options(room.row(number * 31, 27), name, options.into_iter().map(button).collect());
    }
    let ink = Ink::centered(ui.theme().text);
    ui.label(room.row(218, 16), phrase!("secret-count", count = rules.secret_count()), ink);
}

/// A few rows of a game under these rules, large.
fn illustrate(canvas: &mut Canvas, room: Rect, rules: Rules) {
    let colors = rules.colors();
    let pick = |numbers: [usize; 4]| {
        numbers.into_iter().map(|number| colors[number % colors.len()]).collect()
    };
    let secret = pick([2, 0, 6, 1]);
    let area = room.centered(230, 150);
    for (number, guess) in
        (0..).zip([pick([0, 0, 1, 1]), pick([3, 0, 2, 5]), pick([2, 0, 1, 4]), secret])
    {
        let (line, feedback): (_, Feedback) =
            (area.row(number * 38, 32), rules.judge(&guess, &secret));
        let rest = pegs::row(canvas, line.column(20, 150), &guess);
        pegs::feedback(canvas, rest.column(10, 42).padded(0, 4), feedback, rules);
    }
    canvas.guide.figures.push(area);
}

impl Screen for Modes {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        PAGE
    }

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        let room = ui.window(DESKTOP.padded(8, 5), phrase!("color-modes")).padded(8, 0);
        for (place, mode) in MODES.into_iter().enumerate() {
            let area = room.row(place as i32 / 4 * 33, 30).share(place % 4, 4, 4);
            ui.button_as(
                ButtonState::latched_if(mode == self.mode),
                area,
                mode_name(mode.into()),
                Action::Choose(mode),
            );
        }
        let unfinished = self.unfinished(context);
        let about = match unfinished {
            Some(game) => phrase!("play-continues", summary = summary(game)),
            None => phrase!("color-mode-explained", mode = Mode::from(self.mode).name()),
        };
        let ink = Ink::centered(ui.theme().title);
        ui.paragraph_centered(room.row(68, 36), about, ink);
        ui.groove(room.left, room.right, room.top + 107);
        let choices = room.row(116, 236);
        match self.mode {
            ColorsMode::Mastermind => illustrate(ui, choices, Rules::MASTERMIND),
            ColorsMode::Lesson => illustrate(ui, choices, Level::FIRST.rules()),
            ColorsMode::Practice => {
                let level = |level: Level| {
                    (
                        Phrase::Verbatim(level.number().to_string()),
                        ButtonState::latched_if(level == self.level),
                        Action::Level(level),
                    )
                };
                ui.options(
                    choices.row(0, 27),
                    phrase!("level-choice"),
                    Level::ALL.map(level).into(),
                );
                illustrate(ui, choices.padded(0, 30), self.level.rules());
            }
            _ => choose_rules(ui, choices, context.state.last_used.rules),
        }
        let mut answers = vec![(phrase!("play"), Action::Play)];
        answers.extend(unfinished.map(|_| (phrase!("new-game"), Action::NewGame)));
        answers.extend([
            (phrase!("past-games"), Action::PastGames),
            (phrase!("back-button"), Action::Back),
        ]);
        ui.choices(room, answers);
        ui.status_bar(phrase!("choose-an-answer"), [(Key::Esc, phrase!("back"), Action::Back)]);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Choose(mode) => *self = Self { level: self.level, ..Self::new(mode) },
            Action::Level(level) => {
                self.level = level;
                self.has_new_rules = true;
            }
            Action::Try(recipe) => match Rules::new(recipe) {
                Some(rules) => {
                    self.has_new_rules = true;
                    context.remember(|last| last.rules = rules);
                }
                None => context.tell(phrase!("too-few-colors")),
            },
            Action::Play if self.unfinished(context).is_some() => {
                context.replace(Start::Continue(self.setup(context)))
            }
            Action::Play | Action::NewGame => {
                context.replace(Start::New(self.setup(context), None))
            }
            Action::PastGames => context.open(Route::PastGames),
            Action::Back => context.back(),
        }
    }
}
