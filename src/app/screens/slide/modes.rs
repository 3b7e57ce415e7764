//! The one dialog for sizes and modes.

use crate::app::client::Reply;
use crate::app::runtime::{Context, Presentation, Screen, SlideCommand};
use crate::app::wording::{mode_name, summary};
use crate::games::slide::Size;
use crate::pc::Rect;
use crate::pc::ega::*;
use crate::session::game::AnyGame;
use crate::session::{Mode, SlideMode};
use crate::ui::{ButtonState, Canvas, DESKTOP, Ink, Ui};
use crate::words::{Phrase, phrase};

const MODES: [SlideMode; 4] =
    [SlideMode::OneBoard, SlideMode::Auto, SlideMode::Gentle, SlideMode::Speed];

pub struct Modes {
    /// The mode of the screen below.
    playing: SlideMode,
    mode: SlideMode,
    size: Size,
    /// That screen's rarer commands.
    others: Vec<SlideCommand>,
    reply: Reply<SlideCommand>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Mode(SlideMode),
    Size(Size),
    Answer(SlideCommand),
    Cancel,
}

/// A size that is chosen ends Auto and the lesson.
pub fn at_one_size(mode: SlideMode) -> SlideMode {
    match mode {
        SlideMode::Auto | SlideMode::Learn => SlideMode::OneBoard,
        SlideMode::OneBoard | SlideMode::Gentle | SlideMode::Speed => mode,
    }
}

fn caption_of(command: SlideCommand) -> Phrase {
    match command {
        SlideCommand::New(..) | SlideCommand::Continue(..) => phrase!("start"),
        SlideCommand::Lesson => phrase!("lesson"),
        SlideCommand::ShowMe => phrase!("show-me"),
        SlideCommand::Load => phrase!("load-short"),
        SlideCommand::Crop => phrase!("crop"),
    }
}

impl Modes {
    pub fn new(
        playing: SlideMode,
        size: Size,
        others: Vec<SlideCommand>,
        reply: Reply<SlideCommand>,
        context: &mut Context,
    ) -> Self {
        context.refresh();
        let mode = if playing == SlideMode::Learn { SlideMode::OneBoard } else { playing };
        Self { playing, mode, size, others, reply }
    }

    /// The chosen mode's own latest game, unless that is the mode being played.
    fn unfinished<'a>(&self, context: &'a Context) -> Option<&'a AnyGame> {
        context.state.latest.of_mode(self.mode.into()).filter(|_| self.mode != self.playing)
    }

    fn unfinished_size(&self, context: &Context) -> Option<Size> {
        let AnyGame::Slide(game) = self.unfinished(context)? else { return None };
        Some(game.run.round.size())
    }

    fn draw(&self, ui: &mut Ui<Action>, context: &Context) {
        let others = &self.others;
        let area = DESKTOP.centered(608, if others.is_empty() { 270 } else { 316 });
        ui.drop_shadow(area);

        let room = ui.window(area, phrase!("sizes-and-modes")).padded(6, 2);
        let modes = MODES.map(|mode| {
            (mode_name(mode.into()), ButtonState::latched_if(mode == self.mode), Action::Mode(mode))
        });
        ui.options(room.row(0, 30), phrase!("mode"), modes.into());
        let sides = |with: &dyn Fn(usize) -> Option<Size>| {
            let option = |side: usize| {
                let size = with(side)?;
                Some((
                    Phrase::Verbatim(side.to_string()),
                    ButtonState::latched_if(size == self.size),
                    Action::Size(size),
                ))
            };
            Size::SIDES.filter_map(option).collect()
        };
        ui.options(
            room.row(36, 30),
            phrase!("width"),
            sides(&|side| Size::new(side, self.size.height())),
        );
        ui.options(
            room.row(72, 30),
            phrase!("height"),
            sides(&|side| Size::new(self.size.width(), side)),
        );
        let about = room.row(108, 74);
        self.draw_shape(ui, about.column(0, 120));
        let is_alike =
            self.mode == SlideMode::Auto || self.unfinished_size(context) == Some(self.size);
        let unfinished = self.unfinished(context).filter(|_| is_alike);
        let text = match unfinished {
            Some(game) => phrase!("start-continues", summary = summary(game)),
            None => phrase!("slide-mode-explained", mode = Mode::from(self.mode).name()),
        };
        ui.paragraph_centered(about.column(176, about.width() - 176), text, Ink::left(BLACK));
        if !others.is_empty() {
            ui.groove(room.left, room.right, about.bottom + 4);
        }
        let count = others.len();
        for (place, &command) in others.iter().enumerate() {
            ui.button(
                room.row(194, 30).share(place, count, 6),
                caption_of(command),
                Action::Answer(command),
            );
        }
        let new = Action::Answer(SlideCommand::New(self.mode, self.size));
        let mut answers = match unfinished {
            Some(_) => vec![
                (phrase!("start"), Action::Answer(SlideCommand::Continue(self.mode, self.size))),
                (phrase!("another-game"), new),
            ],
            None => vec![(phrase!("start"), new)],
        };
        answers.push((phrase!("dismiss"), Action::Cancel));
        ui.choices(room, answers);
        ui.status_bar(phrase!("choose-an-answer"), []);
    }

    /// The board's shape, in little.
    fn draw_shape(&self, canvas: &mut Canvas, area: Rect) {
        let (width, height) = (self.size.width() as i32, self.size.height() as i32);
        let side = 70 / width.max(height);
        let board = area.centered(side * width + 1, side * height + 1);
        canvas.fill(board, BLACK);
        for cell in 0..width * height - 1 {
            let tile = board
                .row(cell / width * side + 1, side - 1)
                .column(cell % width * side + 1, side - 1);
            let stays = self.mode == SlideMode::Gentle && cell / width < height - 2;
            canvas.fill(tile, if stays { WHITE } else { PINK });
        }
    }
}

impl Screen for Modes {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        Presentation::Floating
    }

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        self.draw(ui, context);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Mode(mode) => {
                self.mode = mode;
                self.size = if mode == SlideMode::Auto {
                    Size::EASY
                } else {
                    self.unfinished_size(context).unwrap_or(self.size)
                };
            }
            Action::Size(size) => {
                self.mode = at_one_size(self.mode);
                self.size = size;
            }
            Action::Answer(command) => context.answer(&self.reply, command),
            Action::Cancel => context.back(),
        }
    }
}
