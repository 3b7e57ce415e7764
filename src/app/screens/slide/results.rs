//! How a round has ended. It takes the place of the buttons, so that the picture can be admired.

use super::action::Action;
use super::controller::{Controller, Phase};
use super::{board, panels};
use crate::app::wording::{clock_face, help_used};
use crate::games::slide::Size;
use crate::pc::Key;
use crate::session::SlideMode;
use crate::ui::effects::Effect;
use crate::ui::{Button, DESKTOP, Notice};
use crate::words::phrase;

/// `None` while the round is open.
pub fn notice(controller: &Controller) -> Option<Notice<'static, Action>> {
    let game = &controller.game;
    let run = &game.run;
    let puzzle = controller.puzzle();
    let (notice, next, since) = match controller.phase() {
        Phase::Ready | Phase::Running | Phase::Paused => return None,
        Phase::TimeIsUp(since) => {
            let choices = [
                Button::new(phrase!("retry"), Action::Reset).key(Key::Char('R')).default(),
                Button::new(phrase!("new-game"), Action::Deal),
                Button::new(phrase!("finish"), Action::FinishUnscored),
            ];
            let notice = Notice::new("lost", phrase!("time-is-up"))
                .text([phrase!("retry-or-finish")])
                .choices(choices);
            return Some(notice.animated(Effect::Shutter, board::board_area(puzzle.size()), since));
        }
        Phase::Solved(since) => (solved(controller), Action::Advance, since),
        Phase::Complete(since) => {
            let is_all = run.scores.len() + 1 == Size::ORIGINAL.len();
            let notice = Notice::new("complete", phrase!("picture-complete"))
                .headline(phrase!("points", points = run.total()));
            (
                notice.text([phrase!("next-picture-follows", all = is_all)]),
                Action::StepPicture(1),
                since,
            )
        }
    };
    let caption =
        if game.mode == SlideMode::Auto { phrase!("continue") } else { phrase!("new-game") };
    let choices = [
        Button::new(caption, next).default(),
        Button::new(phrase!("review"), Action::Review).key(Key::F(2)),
        Button::share(Action::Share),
    ];
    Some(notice.choices(choices).animated(Effect::Confetti, DESKTOP, since))
}

fn solved(controller: &Controller) -> Notice<'static, Action> {
    let game = &controller.game;
    let puzzle = controller.puzzle();
    let notice = Notice::new("solved", phrase!("solved"));
    match game.mode {
        SlideMode::Learn => notice.headline(phrase!("bravo")).text([phrase!("method-learned")]),
        SlideMode::Gentle => {
            notice.headline(phrase!("bravo")).text([phrase!("in-moves", moves = puzzle.moves())])
        }
        SlideMode::Auto | SlideMode::OneBoard | SlideMode::Speed => {
            let standing = game.run.standing();
            let points = if standing.is_scored() {
                phrase!("points", points = game.run.worth())
            } else {
                phrase!("unscored")
            };
            let place = controller.place.map(|place| phrase!("sign-place", place));
            let effort = phrase!(
                "moves-in-time",
                moves = puzzle.moves(),
                time = clock_face(puzzle.elapsed())
            );
            notice
                .headline(points)
                .text([effort])
                .text(game.sender.map(panels::senders_result).or(place))
                .text(help_used(standing))
        }
    }
}
