//! The first screen: the logo, and the choice between mouse and keys.

use super::{EXIT_KEY, LOOK, draw_marquee, pegs};
use crate::app::context::Context;
use crate::app::route::{Device, Route};
use crate::app::screen::{Look, Screen, Stimulus};
use crate::games::colors::{Game, Level};
use crate::games::round::Run;
use crate::pc::keyboard::Key;
use crate::pc::{PaletteIndex, Rect};
use crate::ui::{Canvas, Ink, Marquee, Ui};
use crate::words::Phrase;

const DIALOG: Rect = Rect::new(196, 190, 444, 294);
const USE_MOUSE: Rect = Rect::new(202, 222, 318, 288);
const USE_KEYS: Rect = Rect::new(322, 222, 438, 288);

pub struct Start {
    run: Run<Game>,
    marquee: Marquee,
}

#[derive(Clone, Copy)]
pub enum Action {
    PlayWith(Device),
    Help,
    Exit,
}

impl Start {
    pub fn new(chosen: Option<Run<Game>>, context: &mut Context) -> Self {
        let run = chosen.unwrap_or_else(|| Run::deal(Level::FIRST, context.fresh_dealer()));
        Self { run, marquee: Marquee::new(context.now()) }
    }
}

impl Screen for Start {
    type Action = Action;

    fn look(&self) -> Look {
        LOOK
    }

    fn view(&self, ui: &mut Ui<Action>, _: &Context) {
        draw_marquee(ui, self.marquee);
        logo(ui, Rect::new(0, 94, 639, 137));
        ui.window(DIALOG, Phrase::PlayWith);
        ui.button(USE_MOUSE, Phrase::UseMouse, Action::PlayWith(Device::Mouse)).default();
        ui.button(USE_KEYS, Phrase::UseKeys, Action::PlayWith(Device::Keys));

        let colors = self.run.round.offered_colors();
        let strip = Rect::new(0, 330, 639, 353).centered(colors.len() as i32 * 30 - 6, 24);
        for (place, &color) in (0..).zip(colors) {
            pegs::swatch(ui, strip.column(place * 30, 24), color);
        }
        ui.label(
            Rect::new(0, 436, 639, 451),
            Phrase::ColorsCredit,
            Ink::centered(PaletteIndex::LIGHT_GRAY),
        );

        ui.shortcut(Key::Esc, Action::Exit);
        let keys = [
            (Key::Char('M'), Phrase::Mouse, Action::PlayWith(Device::Mouse)),
            (Key::Char('K'), Phrase::Keyboard, Action::PlayWith(Device::Keys)),
            (Key::F(1), Phrase::Help, Action::Help),
            (Key::Char(EXIT_KEY), Phrase::Exit, Action::Exit),
        ];
        ui.status_bar(Phrase::ChooseHowToPlay, keys);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::PlayWith(device) => {
                context.replace(Route::ColorsPlay(self.run.clone(), device))
            }
            Action::Help => context.open(Route::ColorsHelp),
            Action::Exit => context.back(),
        }
    }

    fn sense(&mut self, stimulus: Stimulus, context: &mut Context) {
        if let Stimulus::Input = stimulus {
            self.marquee.keep_going(context.now());
        }
    }
}

/// The game's name, a letter in each color.
pub fn logo(canvas: &mut Canvas, area: Rect) {
    const SIZE: i32 = 5;
    let name = canvas.say(Phrase::ColorsTitle).to_uppercase();
    let cells = area.centered(name.len() as i32 * 8 * SIZE, 8 * SIZE);
    let colors = Level::ALL[3].rules().colors().iter().cycle();
    for ((place, letter), &color) in (0..).zip(name.chars()).zip(colors) {
        let (corner, paint) = (cells.top_left().shifted(place * 8 * SIZE, 0), pegs::paint(color));
        let (face, side) = match paint.body {
            PaletteIndex::YELLOW => (paint.body, PaletteIndex::BROWN),
            PaletteIndex::WHITE => (paint.body, PaletteIndex::DARK_GRAY),
            body => (paint.highlight, body),
        };
        for depth in (0..=3).rev() {
            canvas.write(
                corner.shifted(depth, depth),
                &letter.to_string(),
                if depth == 0 { face } else { side },
                SIZE,
            );
        }
    }
    canvas.note_label(name, cells, area);
}
