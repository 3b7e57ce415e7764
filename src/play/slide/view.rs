//! Puts the board's screen together.

use std::time::Duration;

use super::action::Action;
use super::board::{self, BOARD, Faces};
use super::coaching::HelpKind;
use super::controller::{Controller, Phase};
use super::mode::Goal;
use super::motion::Motion;
use super::parts::{self, Parts};
use super::teaching::Teaching;
use super::{commands, deck, panels, results};
use crate::framework::drawing::Preview;
use crate::framework::runtime::Context;
use crate::games::slide::stages;
use crate::pc::Key;
use crate::ui::{DESKTOP, Ui};
use crate::words::{Phrase, phrase};

/// Shows the result. `picture` has the game's picture in the night's colors.
pub fn draw_postcard(
    ui: &mut Ui<Action>,
    controller: &Controller,
    picture: &Preview,
    context: &Context,
) {
    let has_numbers = controller.shows_numbers(context);
    show_title(ui, controller);
    if let Some(postcard) = results::postcard(controller, picture, ui) {
        ui.postcard(postcard);
    }
    commands::offer_beside_postcard(ui);
    commands::offer(ui, controller, has_numbers);
    let is_watched = !ui.scene.is_covered && context.has_focus;
    if let Some(due) = controller.goes_on_at().filter(|_| is_watched) {
        ui.redraw_at(due);
    }
    ui.status_bar(prompt(controller, has_numbers, context.now()), keys(phrase!("back")));
}

fn show_title(ui: &mut Ui<Action>, controller: &Controller) {
    let (title, remark) = parts::title(&controller.game);
    ui.compact_title(title, Some(remark));
}

/// The status bar's keys. `way_out` is the caption of Esc.
fn keys(way_out: Phrase) -> [(Key, Phrase, Action); 3] {
    [
        (Key::F(1), phrase!("help"), Action::Help),
        (Key::F(8), phrase!("new-game"), Action::Deal),
        (Key::Esc, way_out, Action::Exit),
    ]
}

/// Shows the board. `is_new` says that the player has yet to finish a puzzle.
pub fn draw(ui: &mut Ui<Action>, controller: &Controller, is_new: bool, context: &Context) {
    let phase = controller.phase();
    let is_in_front = !ui.scene.is_covered;
    let is_ticking = phase == Phase::Running && is_in_front && context.has_focus;
    let has_numbers = controller.shows_numbers(context);

    board::tray(ui, controller.puzzle().size());
    // The tiles are hidden while the clock stands, so that a pause gives no free time to think.
    if matches!(phase, Phase::Running | Phase::Paused) && !is_ticking {
        if is_in_front {
            board::paused(ui);
        }
        let name = ui.say(phrase!("resume"));
        ui.region(BOARD, name, Action::PlayOrPause).with_edges();
    } else {
        draw_tiles(ui, controller, has_numbers);
    }
    panels::draw(ui, Parts::of(controller, is_new, has_numbers));
    commands::offer(ui, controller, has_numbers);

    if let Some(due) = controller.coaching.wakes_at() {
        ui.redraw_at(due);
    }
    if is_ticking && !controller.puzzle().is_gentle() {
        let into_second = Duration::from_nanos(controller.puzzle().elapsed().subsec_nanos().into());
        ui.redraw_at(context.now() + Duration::from_secs(1) - into_second);
    }
    let prompt = prompt(controller, has_numbers, context.now());
    if let HelpKind::Demonstration(next_move) = controller.coaching.wanted {
        ui.redraw_at(next_move);
        ui.begin_layer("demonstration");
        let name = ui.say(phrase!("stop"));
        ui.region(DESKTOP, name, Action::StopShowing).with_edges();
        ui.status_bar(prompt.clone(), [(Key::Esc, phrase!("stop"), Action::StopShowing)]);
    } else {
        ui.status_bar(prompt.clone(), keys(phrase!("exit")));
    }
    if ui.scene.is_compact {
        show_title(ui, controller);
        deck::show(ui, Parts::of(controller, is_new, has_numbers), prompt);
    }
}

fn prompt(controller: &Controller, has_numbers: bool, now: Duration) -> Phrase {
    let advice = match &controller.teaching {
        Some(teaching) => Some(teaching.prompt(has_numbers, now)),
        None => controller.coaching.advice(controller.puzzle().board(), has_numbers),
    };
    match (controller.phase(), advice) {
        (Phase::Paused, _) => phrase!("enter-to-resume"),
        (Phase::Ready | Phase::Running, Some(hint)) if controller.is_first_answer => {
            phrase!("hint-is-marked", hint)
        }
        (Phase::Ready | Phase::Running, Some(hint)) => hint,
        (Phase::Ready | Phase::Running, None)
            if controller.game.mode.rules().goal == Goal::OneStage =>
        {
            phrase!("stage-task", tile = stages::target(controller.puzzle().start()))
        }
        (Phase::Ready | Phase::Running, None) if controller.game.is_second_try() => {
            phrase!("second-try-stars")
        }
        (Phase::Ready, None) => phrase!("move-to-start"),
        (Phase::Running, None) => phrase!("drag-or-click"),
        _ if controller.goes_on_at().is_some() => phrase!("auto-goes-on"),
        (Phase::Solved(_) | Phase::Complete(_), _) => phrase!("enter-for-next"),
        (Phase::TimeIsUp(_), _) => phrase!("try-again"),
    }
}

fn draw_tiles(ui: &mut Ui<Action>, controller: &Controller, has_numbers: bool) {
    let board = controller.puzzle().board();
    let art = controller.art.as_ref();
    let focus = controller.teaching.as_ref().and_then(Teaching::focus);
    let faces = Faces { art, focus, has_numbers, has_ghost: controller.puzzle().is_gentle() };
    board::tiles(ui, &board, faces, controller.motion);
    match (&controller.teaching, controller.motion) {
        (_, Motion::Drag(_)) => {}
        (Some(teaching), _) => teaching.mark(ui),
        (None, _) => mark_hint(ui, controller),
    }
    if controller.is_open() {
        board::cells(ui, &board, Action::Grab);
    }
}

fn mark_hint(ui: &mut Ui<Action>, controller: &Controller) {
    let board = controller.puzzle().board();
    if controller.coaching.wanted == HelpKind::Hint
        && let Some(tip) = controller.coaching.tip(board)
        && let Some(cell) = board.size().cell_behind(board.gap(), tip.direction)
    {
        board::ring(ui, board::cell_area(board.size(), cell));
        board::arrow(ui, &board, tip.direction);
    }
}
