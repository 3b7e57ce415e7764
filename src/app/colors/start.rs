//! The first screen: the logo, and the choice between mouse and keys.

use super::{EXIT_KEY, LOOK, draw_marquee, logo, pegs};
use crate::app::context::Context;
use crate::app::route::{Reply, Route};
use crate::app::screen::{Look, Screen, Stimulus};
use crate::app::summary::offer;
use crate::games::colors::{Game, Level, Notes};
use crate::games::round::Run;
use crate::pc::keyboard::Key;
use crate::pc::{PaletteIndex, Rect};
use crate::store::saves::{ColorsGame, Device, GameKind, SavedGame};
use crate::store::settings::Settings;
use crate::ui::{Ink, Marquee, Stance, Ui};
use crate::words::Phrase;

const DIALOG: Rect = Rect::new(196, 190, 444, 294);
const USE_MOUSE: Rect = Rect::new(202, 222, 318, 288);
const USE_KEYS: Rect = Rect::new(322, 222, 438, 288);

const SHAPES: Rect = Rect::new(202, 368, 438, 397);

pub struct Start {
    run: Run<Game>,
    marquee: Marquee,
    /// The unfinished game, while it is being offered.
    offered: Option<SavedGame>,
}

#[derive(Clone, Copy)]
pub enum Action {
    PlayWith(Device),
    ToggleShapes,
    Continue,
    NewGame,
    Saves,
    Help,
    Exit,
}

impl Start {
    pub fn new(run: Run<Game>, context: &Context) -> Self {
        Self { run, marquee: Marquee::new(context.now()), offered: None }
    }

    /// Offers the unfinished game, if there is one, before a new one.
    pub fn offering(context: &mut Context) -> Self {
        let run = Run::deal(Level::FIRST.into(), context.fresh_dealer());
        Self {
            offered: context.store.game_to_continue(GameKind::Colors),
            ..Self::new(run, context)
        }
    }
}

impl Screen for Start {
    type Action = Action;

    fn look(&self) -> Look {
        LOOK
    }

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        draw_marquee(ui, self.marquee, self.run.round.rules());
        logo(ui, Rect::new(0, 94, 639, 137));
        if let Some(game) = &self.offered {
            ui.notice(offer(game, [Action::Continue, Action::NewGame, Action::Exit]));
            let keys = [
                (Key::Char('S'), Phrase::SavedGames, Action::Saves),
                (Key::Char(EXIT_KEY), Phrase::Exit, Action::Exit),
            ];
            return ui.status_bar(Phrase::ChooseAnAnswer, keys);
        }
        ui.window(DIALOG, Phrase::PlayWith);
        ui.button(USE_MOUSE, Phrase::UseMouse, Action::PlayWith(Device::Mouse))
            .key(Key::Char('M'))
            .default();
        ui.button(USE_KEYS, Phrase::UseKeys, Action::PlayWith(Device::Keys)).key(Key::Char('K'));

        let colors = self.run.round.offered_colors();
        let strip = Rect::new(0, 330, 639, 353).centered(colors.len() as i32 * 30 - 6, 24);
        for (place, &color) in (0..).zip(colors) {
            pegs::swatch(ui, strip.column(place * 30, 24), color);
        }
        let is_on = context.settings().color_blind;
        ui.button_as(
            Stance::latched_if(is_on),
            SHAPES,
            Phrase::ColorBlindButton(is_on),
            Action::ToggleShapes,
        );
        ui.label(
            Rect::new(0, 436, 639, 451),
            Phrase::ColorsCredit,
            Ink::centered(PaletteIndex::LIGHT_GRAY),
        );

        ui.shortcut(Key::Esc, Action::Exit);
        let keys = [
            (Key::F(1), Phrase::Help, Action::Help),
            (Key::Char(EXIT_KEY), Phrase::Exit, Action::Exit),
        ];
        ui.status_bar(Phrase::ChooseHowToPlay, keys);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::PlayWith(device) => {
                context.replace(Route::ColorsPlay(ColorsGame {
                    run: self.run.clone(),
                    device,
                    notes: Notes::default(),
                }));
            }
            Action::Continue => {
                self.offered.iter().for_each(|game| context.replace(game.clone().into()))
            }
            Action::ToggleShapes => context.adopt(Settings {
                color_blind: !context.settings().color_blind,
                ..context.settings()
            }),
            Action::NewGame => self.offered = None,
            Action::Saves => context.open(Route::Saves),
            Action::Help => context.open(Route::ColorsHelp),
            Action::Exit => context.back(),
        }
    }

    fn sense(&mut self, stimulus: Stimulus, context: &mut Context) {
        match stimulus {
            Stimulus::Input => self.marquee.keep_going(context.now()),
            Stimulus::Uncovered(Some(Reply::Game(game))) => context.replace((*game).into()),
            // The player may have deleted it from the list of saves.
            Stimulus::Uncovered(_) if self.offered.is_some() => {
                self.offered = context.store.game_to_continue(GameKind::Colors)
            }
            _ => {}
        }
    }
}
