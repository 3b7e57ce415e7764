//! Asks for the size of a puzzle, and starts a game of that size.

use super::choices;
use super::mode::SlideMode;
use super::night_board::{Coloring, NightBoard, number_tile};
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
    /// The size of the board under this screen. Choosing that size goes back to the board.
    in_play: Option<Size>,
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
    let board = NightBoard::colored(area, Coloring::ByRows);
    for cell in 0..size.cells() - 1 {
        let is_settled = is_gentle && cell / size.width() < size.height() - 2;
        let color = if is_settled { WHITE } else { board.coloring.color(size, cell) };
        number_tile(canvas, board.cell(size, cell).inset(1), cell as u8 + 1, color);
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
    pub fn of(
        mode: Mode,
        in_play: Option<Size>,
        is_gentle: bool,
        game_of_size: GameOfSize,
    ) -> Route {
        Route::to(move |context| {
            let size = in_play.unwrap_or_else(|| choices::own_size(&context.state.last_used, mode));
            Self { mode, size, in_play, is_gentle, game_of_size }
        })
    }

    pub fn of_mode(mode: SlideMode) -> Route {
        Self::during(mode, None)
    }

    /// Like [`Self::of_mode`], over a board of the size `in_play`.
    pub fn during(mode: SlideMode, in_play: Option<Size>) -> Route {
        let game = move |size, last: &LastUsed| Setup { size, ..Setup::of_mode(mode, last) }.game();
        Self::of(mode.into(), in_play, mode.rules().shuffling == Shuffling::Gentle, Box::new(game))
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
                self.shape(size, 120),
                Block::heading(size.to_string()).tone(Tone::Accent),
            ]);
            Button::new(size.to_string(), Action::Play(size)).face(face).card()
        };
        let other = [
            Block::text(phrase!("or-another-size")).tone(Tone::Accent),
            self.sides(&phrase!("width"), |side| Size::new(side, self.size.height())),
            self.sides(&phrase!("height"), |side| Size::new(self.size.width(), side)),
            Block::row([
                self.shape(self.size, 100),
                Block::heading(self.size.to_string()).tone(Tone::Accent).width(100),
            ])
            .centered()
            .frame_only(),
        ];
        let body = vec![
            Block::buttons(Size::ORIGINAL.map(usual)).height(170).class("buttons sizes"),
            Block::column(other).gap(4).card().grow().class("other-size"),
        ];
        let play = Button::new(phrase!("play"), Action::Play(self.size)).default();
        // A small display may scroll the sizes, so the preview is on Play, which is always in view.
        let play = if ui.scene.is_compact {
            let words = [Block::caption(phrase!("play")), Block::text(self.size.to_string())];
            let face = Block::row([self.shape(self.size, 100).on(BLACK), Block::column(words)]);
            play.face(face.class("size-preview")).likeliest_if(true)
        } else {
            play
        };
        ui.page_of_cards(body, vec![play]);
        ui.status_bar(phrase!("choose-a-size"), [(Key::Esc, phrase!("back"), Action::Back)]);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Choose(size) => self.size = size,
            Action::Play(size) if Some(size) == self.in_play => context.back(),
            Action::Play(size) => context
                .play_instead(Start::New((self.game_of_size)(size, &context.state.last_used))),
            Action::Back => context.back(),
        }
    }
}
