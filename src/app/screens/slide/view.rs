//! Puts the board's screen together.

use std::time::Duration;

use super::action::Action;
use super::board::{self, BOARD, Faces};
use super::coaching::HelpKind;
use super::controller::{Controller, Phase};
use super::motion::Motion;
use super::teaching::Teaching;
use super::{panels, results};
use crate::app::runtime::Context;
use crate::games::Round;
use crate::games::slide::Turn;
use crate::pc::Key;
use crate::ui::{DESKTOP, Role, Ui};
use crate::words::{Phrase, phrase};

const HELP: (Key, Phrase, Action) = (Key::F(1), phrase!("help"), Action::Help);
const REVIEW: (Key, Phrase, Action) = (Key::F(2), phrase!("review"), Action::Review);

pub fn draw(ui: &mut Ui<Action>, controller: &Controller, is_new: bool, context: &Context) {
    let phase = controller.phase();
    let is_in_front = !ui.scene.is_covered;
    let is_ticking = phase == Phase::Running && is_in_front && context.has_focus;
    let has_numbers = controller.shows_numbers(context);
    board::tray(ui, controller.puzzle().size());
    // Time to think is time on the clock.
    if matches!(phase, Phase::Running | Phase::Paused) && !is_ticking {
        if is_in_front {
            board::paused(ui);
        }
        let name = ui.say(phrase!("resume"));
        ui.region(BOARD, name, Action::PlayOrPause).with_edges();
    } else {
        draw_tiles(ui, controller, has_numbers);
    }
    panels::picture_panel(ui, controller, has_numbers);
    panels::control_panel(
        ui,
        controller,
        is_new && phase == Phase::Ready && !controller.can_undo() && controller.teaching.is_none(),
    );
    if let Some(due) = controller.goes_on_at().filter(|_| is_in_front && context.has_focus) {
        ui.redraw_at(due);
    }
    if is_ticking && !controller.puzzle().is_gentle() {
        let into_second = Duration::from_nanos(controller.puzzle().elapsed().subsec_nanos().into());
        ui.redraw_at(context.now() + Duration::from_secs(1) - into_second);
    }
    if results::draw(ui, controller) {
        let review = matches!(phase, Phase::Solved(_)).then_some(REVIEW);
        let prompt = controller
            .goes_on_at()
            .map_or(phrase!("choose-an-answer"), |_| phrase!("auto-goes-on"));
        ui.status_bar(prompt, [HELP].into_iter().chain(review));
    } else {
        status_bar(ui, controller, has_numbers);
    }
}

fn status_bar(ui: &mut Ui<Action>, controller: &Controller, has_numbers: bool) {
    let standing = controller.game.run.standing();
    let advice = match &controller.teaching {
        Some(teaching) => Some(teaching.prompt(has_numbers, ui.scene.now)),
        None => controller.coaching.advice(controller.puzzle().board(), has_numbers),
    };
    let prompt = match controller.phase() {
        Phase::Paused => phrase!("enter-to-resume"),
        Phase::Ready => advice.unwrap_or(phrase!("move-to-start")),
        Phase::Running if standing.is_assisted() => advice.unwrap_or(phrase!("assisted-game")),
        Phase::Running => phrase!("drag-or-click"),
        Phase::Solved(_) | Phase::Complete(_) | Phase::Admiring | Phase::TimeIsUp(_) => {
            phrase!("enter-for-next")
        }
    };
    if let HelpKind::Demonstration(next_move) = controller.coaching.wanted {
        ui.redraw_at(next_move);
        ui.begin_layer("demonstration");
        let name = ui.say(phrase!("stop"));
        ui.region(DESKTOP, name, Action::StopShowing).with_edges().role(Role::Answer);
        return ui.status_bar(prompt, [(Key::Esc, phrase!("stop"), Action::StopShowing)]);
    }
    let is_solved = controller.puzzle().is_solved();
    if standing.may_set_best_time() && !is_solved {
        ui.warn_of(Key::F(2), phrase!("costs-record"));
    }
    let crop = controller.can_crop().then_some((Key::Char('C'), phrase!("crop"), Action::Crop));
    let coach = if is_solved { REVIEW } else { (Key::F(2), phrase!("hint"), Action::Hint) };
    let show_me = (controller.coaching.wanted == HelpKind::Hint).then_some((
        Key::Char('M'),
        phrase!("show-me"),
        Action::ShowMe,
    ));
    let can_redo = controller.is_open() && controller.puzzle().shove_for(Turn::Redo).is_ok();
    let redo = can_redo.then_some((Key::Char('Y'), phrase!("redo"), Action::Turn(Turn::Redo)));
    let keys = [
        crop,
        Some(HELP),
        show_me,
        redo,
        Some(coach),
        Some((Key::Esc, phrase!("exit"), Action::Exit)),
    ];
    ui.status_bar(prompt, keys.into_iter().flatten());
}

fn draw_tiles(ui: &mut Ui<Action>, controller: &Controller, has_numbers: bool) {
    let board = controller.puzzle().board();
    let art = controller.art.as_ref();
    let solved_at = if let Phase::Solved(time) = controller.phase() { Some(time) } else { None };
    if board.is_solved() && art.is_some_and(|art| board::finished(ui, board.size(), art, solved_at))
    {
        return;
    }
    let focus = controller.teaching.as_ref().and_then(Teaching::focus);
    let faces = Faces { art, focus, has_numbers, has_ghost: controller.puzzle().is_gentle() };
    board::tiles(ui, &board, faces, controller.motion);
    match (&controller.teaching, controller.motion) {
        (_, Motion::Drag(_)) => {}
        (Some(teaching), _) => teaching.mark(ui),
        (None, _) => mark_hint(ui, controller),
    }
    board::cells(ui, &board, Action::Grab);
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
