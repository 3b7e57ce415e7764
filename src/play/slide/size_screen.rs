//! Asks for the size of a puzzle, and starts a game of that size.

use super::choices;
use super::mode::SlideMode;
use super::start::Setup;
use crate::framework::SideButton;
use crate::framework::runtime::Route;
use crate::framework::runtime::{Context, Presentation, Screen};
use crate::framework::wording::mode_name;
use crate::games::slide::Shuffling;
use crate::games::slide::Size;
use crate::pc::ega::*;
use crate::pc::{Key, Rect};
use crate::session::last_used::LastUsed;
use crate::session::start::Start;
use crate::session::{Mode, NewGame};
use crate::ui::{Block, Button, Canvas, Theme, Tone, Ui};
use crate::words::{Phrase, phrase};
use std::rc::Rc;

pub struct SizeScreen {
    mode: Mode,
    size: Size,
    is_gentle: bool,
    game_of_size: GameOfSize,
}

type GameOfSize = Box<dyn Fn(Size, &LastUsed) -> NewGame>;

#[derive(Clone, Copy)]
pub enum Action {
    Choose(Size),
    Play(Size),
    Back,
}

/// Draws a small board of this size. The rows that Gentle does not shuffle are white.
fn draw_shape(canvas: &mut Canvas, area: Rect, size: Size, is_gentle: bool) {
    let (width, height) = (size.width() as i32, size.height() as i32);
    let side = (area.height() - 1) / width.max(height);
    let board = area.centered(side * width + 1, side * height + 1);
    canvas.fill(board, BLACK);
    for cell in 0..width * height - 1 {
        let tile =
            board.row(cell / width * side + 1, side - 1).column(cell % width * side + 1, side - 1);
        canvas.fill(tile, if is_gentle && cell / width < height - 2 { WHITE } else { LIGHT_CYAN });
    }
}

/// The button beside a mode in the list of modes, which opens `route`.
pub fn size_button(mode: Mode, route: impl Fn() -> Route + 'static) -> SideButton {
    let name = phrase!("named-value", name = mode_name(mode), value = phrase!("size"));
    SideButton {
        caption: phrase!("size"),
        name: Some(name),
        open: Rc::new(move |context| context.open(route())),
    }
}

impl SizeScreen {
    pub fn of(mode: Mode, is_gentle: bool, game_of_size: GameOfSize) -> Route {
        Route::to(move |context| {
            let size = choices::own_size(&context.state.last_used, mode);
            Self { mode, size, is_gentle, game_of_size }
        })
    }

    pub fn of_mode(mode: SlideMode) -> Route {
        let game = move |size, last: &LastUsed| Setup { size, ..Setup::of_mode(mode, last) }.game();
        Self::of(mode.into(), mode.rules().shuffling == Shuffling::Gentle, Box::new(game))
    }

    fn shape(&self, size: Size, side: i32) -> Block<'static, Action> {
        let is_gentle = self.is_gentle;
        Block::figure(side, side, move |canvas, area| draw_shape(canvas, area, size, is_gentle))
    }

    fn sides(&self, name: &Phrase, with: impl Fn(usize) -> Option<Size>) -> Block<'static, Action> {
        let option = |side: usize| {
            let size = with(side)?;
            Some(Button::new(side.to_string(), Action::Choose(size)).latched_if(size == self.size))
        };
        Block::choice(name, Size::SIDES.filter_map(option))
    }
}

impl Screen for SizeScreen {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        Presentation::Page(mode_name(self.mode), Theme::NIGHT)
    }

    fn view(&self, ui: &mut Ui<Action>, _: &Context) {
        let usual = |size: Size| {
            let face = Block::column([
                self.shape(size, 61),
                Block::heading(size.to_string()).tone(Tone::Accent),
            ]);
            Button::new(size.to_string(), Action::Play(size)).face(face).card()
        };
        let body = vec![
            Block::buttons(Size::ORIGINAL.map(usual)).height(116),
            Block::text(phrase!("or-another-size")).tone(Tone::Accent).height(30),
            self.sides(&phrase!("width"), |side| Size::new(side, self.size.height())),
            self.sides(&phrase!("height"), |side| Size::new(self.size.width(), side)),
            self.shape(self.size, 101),
        ];
        let play = Button::new(phrase!("play"), Action::Play(self.size)).default();
        ui.page(body, vec![play]);
        ui.status_bar(phrase!("choose-a-size"), [(Key::Esc, phrase!("back"), Action::Back)]);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Choose(size) => self.size = size,
            Action::Play(size) => context
                .play_instead(Start::New((self.game_of_size)(size, &context.state.last_used))),
            Action::Back => context.back(),
        }
    }
}
