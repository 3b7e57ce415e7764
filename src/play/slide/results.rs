//! The notice of how a round has ended. It covers the buttons, so that the picture stays in view.

use super::action::Action;
use super::board;
use super::controller::{Controller, Phase};
use super::game::SlideGame;
use super::mode::{AfterWin, Goal};
use super::wording::{drill_name, moves_in_time, senders_result};
use crate::framework::drawing;
use crate::framework::wording::help_used;
use crate::framework::wording::mode_name;
use crate::games::Reason;
use crate::games::slide::Size;
use crate::games::slide::stages;
use crate::games::slide::stars::MOST;
use crate::pc::Key;
use crate::pc::ega::BLACK;
use crate::session::Game;
use crate::ui::effects::Effect;
use crate::ui::{Block, Theme};
use crate::ui::{Button, DESKTOP, Notice};
use crate::words::phrase;

/// The notice for a round that has ended. `None` while the round is open.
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
        Phase::Solved(_) if game.has_met_target() => return Some(target_met(game)),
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
    let caption = match game.mode.rules().after_win {
        AfterWin::NextSize => phrase!("continue"),
        AfterWin::NextPicture => phrase!("next-picture"),
        AfterWin::NewShuffle | AfterWin::Back => phrase!("new-game"),
    };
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
    match (game.mode.rules().goal, game.mode.rules().is_timed) {
        (Goal::Drills, _) => notice.headline(phrase!("bravo")).text([phrase!("method-learned")]),
        (_, false) => {
            notice.headline(phrase!("bravo")).text([phrase!("in-moves", moves = puzzle.moves())])
        }
        (_, true) => {
            let blockers = game.run.blockers();
            let points = if blockers.is_scored() {
                phrase!("points", points = game.run.worth())
            } else {
                phrase!("unscored")
            };
            let place = controller.place.map(|place| phrase!("sign-place", place));
            let effort = moves_in_time(puzzle.moves(), puzzle.elapsed());
            notice
                .with(stars(controller).compact_only())
                .headline(points)
                .text([effort])
                .text(game.sender.map(senders_result).or(place))
                .text(help_used(blockers))
        }
    }
}

/// The stars that a solved board has earned, with a line that says how stars are earned.
pub fn stars(controller: &Controller) -> Block<'static, Action> {
    let par = controller.par;
    let blockers = controller.game.blockers();
    let earned = par.stars(controller.puzzle().moves(), blockers);
    let rule = if blockers.has(Reason::Shown) {
        phrase!("stars-after-show-me")
    } else if blockers.is_assisted() || blockers.has(Reason::Overtime) {
        phrase!("stars-limited", helped = blockers.is_assisted())
    } else if blockers.has(Reason::SecondTry) {
        phrase!("second-try-stars")
    } else {
        phrase!("stars-explained", par = par.0, more = par.and_a_half())
    };
    let blocks =
        [drawing::stars::row(earned, MOST, 48, Theme::PHOTO), Block::text(rule).centered()];
    Block::column(blocks).on(BLACK).class("earned")
}

/// The end of a drill, or of a stage that was tried again.
fn target_met(game: &SlideGame) -> Notice<'static, Action> {
    let puzzle = &game.run.round;
    let (heading, text) = match game.drill() {
        Some(drill) => (drill_name(drill), phrase!("drill-done", drill = drill.number())),
        None => (
            mode_name(game.mode),
            phrase!("stage-done", moves = puzzle.moves(), par = stages::par(puzzle.start())),
        ),
    };
    let choices = [
        Button::new(phrase!("go-on"), Action::Advance).default(),
        Button::new(phrase!("retry"), Action::Reset).key(Key::Char('R')),
    ];
    Notice::new("target", heading).headline(phrase!("bravo")).text([text]).choices(choices)
}
