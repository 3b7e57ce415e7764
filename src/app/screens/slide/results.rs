//! How a round has ended.

use super::action::Action;
use super::controller::{Controller, Phase};
use super::panels;
use crate::app::wording::{clock_face, why_no_record};
use crate::games::slide::Size;
use crate::pc::Rect;
use crate::session::SlideMode;
use crate::ui::effects::Effect;
use crate::ui::{Notice, Ui};
use crate::words::phrase;

/// Results cover only the buttons, so that the finished picture can be admired.
const RESULT: Rect = Rect::new(442, 302, 637, 459);

/// Announces how the round has ended. Returns `false` if there is nothing to announce.
pub fn draw(ui: &mut Ui<Action>, controller: &Controller) -> bool {
    let run = &controller.game.run;
    let puzzle = controller.puzzle();
    let close = (phrase!("close"), Action::CloseResult);
    let notice = match controller.phase() {
        Phase::Solved(since) if puzzle.is_gentle() => {
            let choices = vec![(phrase!("new-game"), Action::Advance), close];
            Notice::new(
                "solved",
                phrase!("solved"),
                vec![phrase!("in-moves", moves = puzzle.moves())],
                choices,
            )
            .headline(phrase!("bravo"))
            .animated(Effect::Confetti, since)
        }
        Phase::Solved(since) => {
            let points = if run.standing().is_scored() {
                phrase!("points", points = run.worth())
            } else {
                phrase!("unscored")
            };
            let mut text = vec![phrase!(
                "moves-in-time",
                moves = puzzle.moves(),
                time = clock_face(puzzle.elapsed())
            )];
            text.extend(controller.game.sender.map(panels::senders_result).or(why_no_record(
                run.standing(),
                run,
                controller.is_placed,
            )));
            let next = if controller.game.mode == SlideMode::Auto {
                phrase!("continue")
            } else {
                phrase!("new-game")
            };
            Notice::new("solved", phrase!("solved"), text, vec![(next, Action::Advance), close])
                .headline(points)
                .animated(Effect::Confetti, since)
        }
        Phase::Complete(since) => {
            let choices = vec![(phrase!("continue"), Action::StepPicture(1)), close];
            let is_all = run.scores.len() + 1 == Size::ORIGINAL.len();
            Notice::new(
                "complete",
                phrase!("picture-complete"),
                vec![phrase!("next-picture-follows", all = is_all)],
                choices,
            )
            .headline(phrase!("points", points = run.total()))
            .animated(Effect::Confetti, since)
        }
        Phase::TimeIsUp(since) => {
            let choices = vec![
                (phrase!("retry"), Action::Reset),
                (phrase!("new-game"), Action::Deal),
                (phrase!("finish"), Action::FinishUnscored),
            ];
            Notice::new("lost", phrase!("time-is-up"), vec![phrase!("retry-or-finish")], choices)
                .animated(Effect::Shutter, since)
        }
        Phase::Ready | Phase::Running | Phase::Paused | Phase::Admiring => return false,
    };
    ui.notice_in(RESULT, notice);
    panels::sharing(ui, controller);
    true
}
