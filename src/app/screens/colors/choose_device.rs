//! The first screen: the logo, and the choice between mouse and keys.

use super::page::{EXIT_KEY, PAGE, draw_marquee};
use crate::app::client::Task;
use crate::app::drawing::{logo, pegs};
use crate::app::runtime::{Context, Presentation, Route, Screen, ScreenEvent};
use crate::games::colors::Level;
use crate::pc::ega::*;
use crate::pc::{Key, Rect};
use crate::session::game::{ColorsGame, Device};
use crate::session::start::{Setup, Start};
use crate::session::{ColorsMode, Table};
use crate::store::Settings;
use crate::ui::{ButtonState, Ink, Marquee, Role, Ui};
use crate::words::phrase;

const DIALOG: Rect = Rect::new(196, 190, 444, 294);
const USE_MOUSE: Rect = Rect::new(202, 222, 318, 288);
const USE_KEYS: Rect = Rect::new(322, 222, 438, 288);

const SHAPES: Rect = Rect::new(202, 352, 438, 381);
const EXTRAS: Rect = Rect::new(202, 388, 438, 417);

pub struct ChooseDevice {
    game: ColorsGame,
    marquee: Marquee,
    has_never_won: Task<bool>,
}

#[derive(Clone, Copy)]
pub enum Action {
    PlayWith(Device),
    ToggleShapes,
    Lesson,
    Modes,
    Help,
    Exit,
}

impl ChooseDevice {
    pub fn new(game: ColorsGame, context: &mut Context) -> Self {
        let has_never_won =
            context.read_history(|summary| summary.records.table(Table::Colors).wins == 0);
        Self { game, marquee: Marquee::new(context.now()), has_never_won }
    }
}

impl Screen for ChooseDevice {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        PAGE
    }

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        draw_marquee(ui, self.marquee, self.game.run.round.rules());
        logo(ui, Rect::new(0, 94, 639, 137), phrase!("colors-title"), 1.0);
        ui.window(DIALOG, phrase!("play-with"));
        let other_role = if ui.is_touch() { Role::Bar } else { Role::Answer };
        let devices = [
            (USE_MOUSE, phrase!("use-mouse"), Device::Mouse, 'M', Role::Answer),
            (USE_KEYS, phrase!("use-keys"), Device::Keys, 'K', other_role),
        ];
        for (area, caption, device, key, role) in devices {
            let button =
                ui.button(area, caption, Action::PlayWith(device)).key(Key::Char(key)).role(role);
            if device == self.game.device {
                button.default();
            }
        }
        let colors = self.game.run.round.offered_colors();
        let strip = Rect::new(0, 314, 639, 337).centered(colors.len() as i32 * 30 - 6, 24);
        for (place, &color) in (0..).zip(colors) {
            pegs::swatch(ui, strip.column(place * 30, 24), color);
        }
        ui.guide.figures.push(strip);
        let is_on = context.settings().color_blind;
        ui.button_as(
            ButtonState::latched_if(is_on),
            SHAPES,
            phrase!("color-blind-button", on = is_on),
            Action::ToggleShapes,
        );
        let is_new =
            self.has_never_won.get() == Some(&true) && !context.state.last_used.has_had_lesson;
        let count = 1 + usize::from(is_new);
        if is_new {
            ui.button(EXTRAS.share(0, 2, 6), phrase!("first-lesson-button"), Action::Lesson)
                .play_key('F');
        }
        ui.button(EXTRAS.share(count - 1, count, 6), phrase!("other-modes"), Action::Modes)
            .play_key('O');
        ui.label(Rect::new(0, 436, 639, 451), phrase!("colors-credit"), Ink::centered(LIGHT_GRAY));

        ui.shortcut(Key::Esc, Action::Exit);
        let keys = [
            (Key::F(1), phrase!("help"), Action::Help),
            (Key::Char(EXIT_KEY), phrase!("exit"), Action::Exit),
        ];
        ui.status_bar(phrase!("choose-how-to-play"), keys);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::PlayWith(device) => {
                context.remember(|last| last.device = device);
                context.replace(Route::Game(ColorsGame { device, ..self.game.clone() }.into()));
            }
            Action::Lesson => context.replace(Start::Continue(Setup::colors(
                ColorsMode::Lesson,
                Level::FIRST.into(),
                self.game.device,
            ))),
            Action::Modes => context.replace(Route::ColorsModes(ColorsMode::Mastermind)),
            Action::ToggleShapes => context.adopt(Settings {
                color_blind: !context.settings().color_blind,
                ..context.settings()
            }),
            Action::Help => context.open(Route::ColorsHelp(self.game.run.round.rules())),
            Action::Exit => context.back(),
        }
    }

    fn on_event(&mut self, event: ScreenEvent, context: &mut Context) {
        if event == ScreenEvent::Input {
            self.marquee.keep_going(context.now());
        }
    }
}
