//! A speed session: one shuffle after another against a stopwatch, with no dialog between them.

use super::page::{SPEED_PAGE, code_of, steered};
use super::speed_controller::{Action, SpeedController};
use super::speed_times::reading;
use super::{board, speed_view};
use crate::app::client::Task;
use crate::app::runtime::{Context, Presentation, Route, Screen, ScreenEvent, SlideCommand};
use crate::app::sharing::ShareCard;
use crate::games::Run;
use crate::games::slide::Puzzle;
use crate::session::SlideMode;
use crate::session::start::{Setup, Start};
use crate::store::Settings;
use crate::ui::Ui;
use crate::words::Phrase;

pub struct Speed {
    controller: SpeedController,
    command: Task<SlideCommand>,
    /// The cell that the pointer was last in.
    pointed: Option<usize>,
}

impl Speed {
    pub fn new(run: Run<Puzzle>, context: &mut Context) -> Self {
        Self {
            controller: SpeedController::new(run, context),
            command: Task::default(),
            pointed: None,
        }
    }

    fn follow_pointer(&mut self, context: &mut Context) {
        let size = self.controller.run.round.size();
        let cell =
            (0..size.cells()).find(|&cell| board::cell_area(size, cell).contains(context.pointer));
        let is_new = std::mem::replace(&mut self.pointed, cell) != cell;
        if let Some(cell) = cell.filter(|_| is_new && context.settings().pointing_moves) {
            self.act(Action::Cell(cell), context);
        }
    }
}

impl Screen for Speed {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        SPEED_PAGE
    }

    fn subtitle(&self) -> Option<Phrase> {
        code_of(&self.controller.run.round)
    }

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        speed_view::draw(ui, &self.controller, context);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let controller = &mut self.controller;
        let settings = context.settings();
        match action {
            Action::Cell(cell) => {
                if let Some(shove) = controller.run.round.board().shove_from(cell) {
                    controller.shove(shove, context);
                }
            }
            Action::Steer(arrow) => controller.shove(steered(arrow, settings).into(), context),
            Action::Shuffle(size) => controller.shuffle(size, context),
            Action::Share => ShareCard::of_slide(
                &controller.run,
                reading(controller.times.last().map(|solve| solve.time)),
            )
            .share(context),
            Action::TogglePointing => {
                context.adopt(Settings { pointing_moves: !settings.pointing_moves, ..settings })
            }
            Action::Modes => {
                let size = controller.run.round.size();
                self.command = context
                    .ask(|reply| Route::SlideModes(SlideMode::Speed, size, Vec::new(), reply));
            }
            Action::Help => context.open(Route::SpeedHelp),
            Action::Exit => context.back(),
        }
    }

    fn update(&mut self, context: &mut Context) {
        self.controller.update();
        let setup = |mode, size| Setup::slide(mode, size, context.state.last_used.picture.clone());
        match self.command.take() {
            Some(SlideCommand::New(SlideMode::Speed, size)) => {
                self.controller.shuffle(size, context)
            }
            Some(SlideCommand::New(mode, size)) => {
                context.replace(Start::New(setup(mode, size), None))
            }
            Some(SlideCommand::Continue(mode, size)) => {
                context.replace(Start::Continue(setup(mode, size)))
            }
            _ => {}
        }
    }

    fn on_event(&mut self, event: ScreenEvent, context: &mut Context) {
        if event == ScreenEvent::PointerMoved {
            self.follow_pointer(context);
        }
    }
}
