//! A speed session: one shuffle after another against a stopwatch, with no dialog between them.

use super::controller::{Action, SpeedController};
use super::game::SpeedGame;
use super::times::LISTED;
use super::{start, view};
use crate::framework::client::Task;
use crate::framework::drawing::HelpPage;
use crate::framework::runtime::{Choice, Context, Presentation, Route, Screen, ScreenEvent};
use crate::framework::wording::reading;
use crate::framework::{CARD_PICTURE, ShareCard};
use crate::games::slide::Shove;
use crate::games::solves::Solve;
use crate::games::{Challenge, Round};
use crate::play::slide::page::steered;
use crate::play::slide::replay::Replay;
use crate::play::slide::{self, board, card};
use crate::session::{LiveGame, Session};
use crate::store::Settings;
use crate::ui::{Block, Theme, Tone, Ui};
use crate::words::phrase;

pub struct SpeedScreen {
    controller: SpeedController,
    /// Whether the list of times is open. Only a small display ever hides it.
    shows_times: bool,
    struck: Task<Solve>,
    /// The cell that the pointer was last in.
    pointed: Option<usize>,
    /// The cells that tiles slid to when the finger landed. The finger makes no move in these.
    swiped_toward: Vec<usize>,
}

impl SpeedScreen {
    pub fn new(game: Session<SpeedGame>, context: &mut Context) -> Self {
        let mut speed = Self {
            controller: SpeedController::new(game, context),
            shows_times: false,
            struck: Task::default(),
            pointed: None,
            swiped_toward: Vec::new(),
        };
        speed.note_resting_mouse(context);
        speed
    }

    fn cell_under_pointer(&self, context: &Context) -> Option<usize> {
        let size = self.controller.game.run.round.size();
        (0..size.cells()).find(|&cell| board::cell_area(size, cell).contains(context.pointer))
    }

    /// Notes the cell under a resting mouse, so that Move on hover does not move a tile that merely
    /// appears there.
    fn note_resting_mouse(&mut self, context: &Context) {
        if !context.state.environment.is_touch {
            self.pointed = self.cell_under_pointer(context);
        }
    }

    /// Asks which solve to strike out. The solve under way is offered too, since a stray key may
    /// have begun it.
    fn ask_which_to_strike(&mut self, context: &mut Context) {
        let under_way =
            self.controller.recorded_attempt().map(|solve| (phrase!("this-solve"), solve));
        let answer = |&solve: &Solve| (reading(Some(solve.time)).into(), solve);
        let ended = self.controller.times.listed().map(answer);
        let answers: Vec<_> = under_way.into_iter().chain(ended).take(LISTED).collect();
        if answers.is_empty() {
            return context.tell(phrase!("no-times-yet"));
        }
        self.struck = context.ask(Choice::new(
            phrase!("strike-out"),
            vec![phrase!("strike-explained")],
            answers,
        ));
    }

    fn follow_pointer(&mut self, context: &mut Context) {
        let board = self.controller.game.run.round.board();
        let size = board.size();
        let cell = self.cell_under_pointer(context);
        let before = std::mem::replace(&mut self.pointed, cell);
        let Some(cell) = cell.filter(|_| before != cell && context.settings().pointing_moves)
        else {
            return;
        };
        if self.swiped_toward.contains(&cell) {
            return;
        }
        // A finger that lands on a tile and follows it to the gap has made one move, not two.
        let is_landing = before.is_none() && context.state.environment.is_touch;
        let way = |shove: Shove| {
            std::iter::successors(Some(board.gap()), move |&cell| {
                size.cell_behind(cell, shove.direction)
            })
            .take(shove.tiles.into())
        };
        self.swiped_toward =
            board.shove_from(cell).filter(|_| is_landing).into_iter().flat_map(way).collect();
        self.act(Action::Cell(cell), context);
    }
}

impl Screen for SpeedScreen {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        let size = self.controller.game.run.round.size().to_string();
        Presentation::Page(phrase!("speed-title", size), Theme::NIGHT)
    }

    fn session(&mut self) -> Option<&mut dyn LiveGame> {
        Some(&mut self.controller.game)
    }

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        view::draw(ui, &self.controller, self.shows_times, context);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let controller = &mut self.controller;
        let settings = context.settings();
        let size = controller.game.run.round.size();
        match action {
            Action::Cell(cell) => {
                if let Some(shove) = controller.game.run.round.board().shove_from(cell) {
                    controller.shove(shove, context);
                }
            }
            Action::Steer(arrow) => controller.shove(steered(arrow, settings).into(), context),
            Action::Shuffle => controller.shuffle(size, context),
            Action::Resize(wanted) if wanted == size => {
                context.tell(phrase!("size-is-in-play", size = size.to_string()))
            }
            Action::Resize(wanted) => controller.shuffle(wanted, context),
            Action::Again => controller.again(),
            Action::Strike => self.ask_which_to_strike(context),
            Action::Review if !controller.game.run.round.is_solved() => {}
            Action::Share if !controller.game.run.round.is_solved() => {
                if let Some(code) = Challenge::of_puzzle(&controller.game.run.round) {
                    ShareCard::of_code(&code).share(context);
                }
            }
            Action::Review => context.open(Replay::of(
                &controller.game.run.round,
                None,
                controller.move_times.clone(),
            )),
            Action::ToggleColors => {
                context.adopt(Settings { colors_by_rows: !settings.colors_by_rows, ..settings })
            }
            Action::Share => {
                card(&controller.game.run, reading(controller.finished().map(|solve| solve.time)))
                    .share(context)
            }
            Action::TogglePointing => {
                context.adopt(Settings { pointing_moves: !settings.pointing_moves, ..settings })
            }
            Action::Modes => context.open(Route::Modes(slide::NAME)),
            Action::ChooseSize => context.open(start::with_chosen_size(Some(size))),
            Action::ShowTimes(is_shown) => self.shows_times = is_shown,
            Action::Help => context.open(Route::to(|_| help())),
            Action::Exit => context.back(),
        }
    }

    fn update(&mut self, context: &mut Context) {
        if let Some(solve) = self.struck.take() {
            self.controller.strike(solve, context);
        }
        self.controller.update();
    }

    fn on_event(&mut self, event: ScreenEvent, context: &mut Context) {
        match event {
            ScreenEvent::PointerMoved => self.follow_pointer(context),
            ScreenEvent::PointerLeft => {
                self.pointed = None;
                self.swiped_toward.clear();
            }
            ScreenEvent::Uncovered => self.note_resting_mouse(context),
            _ => {}
        }
    }
}

fn help() -> HelpPage {
    HelpPage::new(Theme::NIGHT, || {
        let picture = Block::figure(CARD_PICTURE.width(), CARD_PICTURE.height(), slide::art::speed);
        let heading = Block::heading(phrase!("speed-help-heading")).tone(Tone::Accent);
        vec![
            Block::row([picture, heading]).class("stacks"),
            Block::text(phrase!("speed-help")),
            Block::text(phrase!("speed-help-keys")),
        ]
    })
}
