//! Puts the board's screen together.

use std::time::Duration;

use super::action::Action;
use super::auto_count::AutoCount;
use super::board::{self, BOARD, Faces};
use super::coaching::HelpKind;
use super::controller::{Controller, Phase};
use super::gentle::Nudge;
use super::mode::Goal;
use super::motion::Motion;
use super::parts::{self, Layout, Parts};
use super::teaching::Teaching;
use super::{commands, deck, marks, panels, results, side_panel};
use crate::framework::drawing::Preview;
use crate::framework::runtime::Context;
use crate::games::Reason;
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
    // A child's postcard has only two buttons, so the others are under More.
    for command in commands::after_win().into_iter().filter(|_| controller.is_for_child()) {
        ui.command(command);
    }
    commands::offer(ui, controller, has_numbers);
    controller.auto_count.announce(ui);
    ui.status_bar(prompt(controller, has_numbers), keys(phrase!("back")));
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
    let is_original = Layout::of(controller) == Layout::Original;
    let is_timed = controller.game.mode.rules().is_timed;

    if is_original {
        board::surround(ui)
    } else {
        side_panel::backdrop(ui)
    }
    board::tray(ui, controller.puzzle().size());
    // The tiles are hidden while the clock stands, so that a pause gives no free time to think.
    if phase == Phase::Paused || (phase == Phase::Running && is_timed && !is_ticking) {
        if is_in_front {
            board::paused(ui);
        }
        let name = ui.say(phrase!("resume"));
        ui.region(BOARD, name, Action::PlayOrPause).with_edges();
    } else {
        draw_tiles(ui, controller, has_numbers);
    }
    let parts = Parts::of(controller, is_new, has_numbers);
    if is_original {
        panels::draw(ui, parts)
    } else {
        side_panel::draw(ui, parts)
    }
    commands::offer(ui, controller, has_numbers);

    for due in [controller.coaching.wakes_at(), controller.nudges_at()].into_iter().flatten() {
        ui.redraw_at(due);
    }
    if is_ticking && is_timed {
        let into_second = Duration::from_nanos(controller.puzzle().elapsed().subsec_nanos().into());
        ui.redraw_at(context.now() + Duration::from_secs(1) - into_second);
    }
    let prompt = prompt(controller, has_numbers);
    if let HelpKind::Demonstration(next_move) = controller.coaching.wanted {
        ui.redraw_at(next_move);
        ui.begin_layer("demonstration");
        let name = ui.say(phrase!("stop"));
        ui.region(DESKTOP, name, Action::StopShowing).with_edges();
        ui.status_bar(prompt.clone(), [(Key::Esc, phrase!("stop"), Action::StopShowing)]);
    } else {
        ui.status_bar(
            prompt.clone(),
            keys(if is_original { phrase!("exit") } else { phrase!("back") }),
        );
    }
    if ui.scene.is_compact {
        show_title(ui, controller);
        deck::show(ui, Parts::of(controller, is_new, has_numbers), prompt);
    }
}

fn prompt(controller: &Controller, has_numbers: bool) -> Phrase {
    let board = controller.puzzle().board();
    let advice = match &controller.teaching {
        Some(teaching) => Some(teaching.prompt(has_numbers)),
        // A child is told the move, and not how many moves are left.
        None if controller.is_for_child() => controller.coaching.next_move(board, has_numbers),
        None => controller.coaching.advice(board, has_numbers),
    };
    match (controller.phase(), advice) {
        (Phase::Paused, _) => phrase!("enter-to-resume"),
        (Phase::Ready | Phase::Running, Some(hint)) => hint,
        (Phase::Ready | Phase::Running, None)
            if controller.game.mode.rules().goal == Goal::OneStage =>
        {
            phrase!("stage-task", tile = stages::target(controller.puzzle().start()))
        }
        (Phase::Ready | Phase::Running, None) if controller.game.is_second_try() => {
            phrase!("second-try-stars")
        }
        (Phase::Ready | Phase::Running, None)
            if controller.game.mode.rules().goal == Goal::Drills =>
        {
            phrase!("solve-alone")
        }
        (Phase::Running, None) if controller.offers_teaching() => {
            commands::price(controller, Reason::Hinted)
                .map_or(phrase!("stuck"), |price| phrase!("stuck-with-price", price))
        }
        (Phase::Ready, None) => phrase!("move-to-start"),
        (Phase::Running, None) => phrase!("drag-or-click"),
        _ if matches!(controller.auto_count, AutoCount::Until(_)) => phrase!("auto-can-be-stopped"),
        (Phase::Solved(_) | Phase::Complete(_), _) => phrase!("enter-for-next"),
        (Phase::TimeIsUp(_), _) => phrase!("try-again"),
    }
}

fn draw_tiles(ui: &mut Ui<Action>, controller: &Controller, has_numbers: bool) {
    let board = controller.puzzle().board();
    let art = controller.art.as_ref();
    let focus = controller.teaching.as_ref().map(Teaching::focus);
    let tip =
        controller.coaching.tip(board).filter(|_| controller.coaching.wanted == HelpKind::Nudge);
    let nudge =
        tip.map_or(Nudge::Nothing, |tip| Nudge::of(ui, board, tip.direction, controller.moved_at));
    let faces = Faces {
        art,
        focus: focus.as_deref(),
        nudged: if let Nudge::Wiggle(tile, by) = nudge { Some((tile, by)) } else { None },
        has_numbers,
        has_ghost: controller.is_for_child(),
    };
    board::tiles(ui, &board, faces, controller.motion);
    if let Nudge::Arrow(direction) = nudge {
        marks::arrow(ui, &board, direction);
    }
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
        marks::ring(ui, board::cell_area(board.size(), cell));
        marks::arrow(ui, &board, tip.direction);
    }
}
