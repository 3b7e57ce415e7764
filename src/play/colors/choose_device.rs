//! The first screen: the logo, and the choice between mouse and keys.

use super::game::ColorsGame;
use super::mode::{ColorsMode, NAME};
use super::wording::variant_name;
use super::{choices, help, start, tables};
use crate::framework::client::Task;
use crate::framework::drawing::{chips, logo};
use crate::framework::runtime::{Context, Presentation, Route, Screen, ScreenEvent};
use crate::framework::wording::game_name;
use crate::pc::ega::*;
use crate::pc::{Key, Rect};
use crate::play::pegboard::editor::Device;
use crate::play::pegboard::page::{EXIT_KEY, draw_marquee};
use crate::session::start::Start;
use crate::store::Settings;
use crate::ui::{Block, Button, Ink, Marquee, Theme, Ui};
use crate::words::{Phrase, phrase};

const DIALOG: Rect = Rect::new(196, 190, 444, 294);
const USE_MOUSE: Rect = Rect::new(202, 222, 318, 288);
const USE_KEYS: Rect = Rect::new(322, 222, 438, 288);

const EXTRAS: Rect = Rect::new(202, 312, 438, 430);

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
            context.read_history(|summary| summary.records.table(&tables::levels()).wins == 0);
        Self { game, marquee: Marquee::new(context.now()), has_never_won }
    }
}

impl Screen for ChooseDevice {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        Presentation::Page(phrase!("colors-title"), Theme::ORIGINAL)
    }

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        draw_marquee(ui, self.marquee, self.game.run.round.rules());
        logo(ui, Rect::new(0, 84, 639, 127), phrase!("colors-title"), 1.0);
        let name =
            Phrase::list([game_name(&self.game), variant_name(self.game.run.round.variant())]);
        ui.label(Rect::new(0, 150, 639, 175), &name, Ink::centered(WHITE).size(2));
        ui.window(DIALOG, phrase!("play-with"));
        let devices =
            [(phrase!("use-mouse"), Device::Mouse, 'M'), (phrase!("use-keys"), Device::Keys, 'K')]
                .map(|(caption, device, key)| {
                    let button = Button::new(caption, Action::PlayWith(device)).key(Key::Char(key));
                    if device == self.game.device { button.default() } else { button }
                });
        for (area, button) in [USE_MOUSE, USE_KEYS].into_iter().zip(&devices) {
            ui.place(area, button);
        }

        let is_on = context.settings().color_blind;
        let mut extras = vec![
            Block::row([chips::row(self.game.run.round.offered_colors(), 22)]).centered(),
            Button::new(phrase!("color-blind-button", on = is_on), Action::ToggleShapes)
                .latched_if(is_on)
                .into(),
        ];
        let is_new = self.has_never_won.get() == Some(&true)
            && !choices::has_had_lesson(&context.state.last_used);
        extras.extend(is_new.then(|| {
            Button::new(phrase!("first-lesson-button"), Action::Lesson).play_key('F').into()
        }));
        let extras = Block::column(extras.into_iter().chain([Block::space()])).gap(10);
        ui.lay_out(EXTRAS, &extras, BLACK);
        ui.label(Rect::new(0, 436, 639, 451), phrase!("colors-credit"), Ink::centered(LIGHT_GRAY));
        let page = [
            Block::heading(name),
            Block::text(phrase!("play-with")).centered(),
            Block::buttons(devices),
            extras,
        ];
        ui.compact_page(&Block::column([Block::column(page).class("body")]).class("page"));

        ui.shortcut(Key::Char('O'), Action::Modes);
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
                context.remember(|last| choices::choose_device(last, device));
                context.replace(Route::Game(
                    ColorsGame { device, asks_for_device: false, ..self.game.clone() }.into(),
                ));
            }
            Action::Lesson => context.replace(Start::Continue(start::of_mode(
                ColorsMode::Lesson,
                &context.state.last_used,
            ))),
            Action::Modes => context.open(Route::Modes(NAME)),
            Action::ToggleShapes => context.adopt(Settings {
                color_blind: !context.settings().color_blind,
                ..context.settings()
            }),
            Action::Help => context.open(help::route(self.game.run.round.rules())),
            Action::Exit => context.back(),
        }
    }

    fn on_event(&mut self, event: ScreenEvent, context: &mut Context) {
        if event == ScreenEvent::Input {
            self.marquee.keep_going(context.now());
        }
    }
}
