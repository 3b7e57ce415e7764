//! What is said before a round's first guess, and when the round is over.

use super::action::Action;
use super::controller::{Controller, Phase};
use super::game::ColorsGame;
use super::mode::Span;
use super::wording::verdict;
use crate::framework::wording::help_used;
use crate::games::Round;
use crate::games::colors::{Game, Variant};
use crate::pc::Rect;
use crate::play::pegboard::geometry::{CORNER, Look};
use crate::ui::{Button, DESKTOP, Notice, Ui};
use crate::words::{Phrase, phrase};

pub fn primer_text(game: &ColorsGame) -> Phrase {
    let rules = game.run.round.rules();
    match (game.duel, game.run.round.variant()) {
        (Some(duel), _) => phrase!("pass-to-finder", finder = duel.finder() + 1),
        (None, Variant::Classic(_)) => phrase!("primer"),
        (None, Variant::Custom(_)) => phrase!("custom-primer", confirm = rules.needs_confirming()),
    }
}

/// `None` while the round is open.
pub fn result(controller: &Controller, is_compact: bool) -> Option<Notice<'static, Action>> {
    let game = &controller.game;
    let round = &game.run.round;
    let level = round.variant().level().map(|level| level.number());
    let marks = |marks: u32| match round.variant() {
        _ if !game.run.blockers().is_scored() => phrase!("unscored"),
        Variant::Classic(_) => phrase!("marks", marks),
        Variant::Custom(_) => phrase!("points", points = marks),
    };
    let place = controller.place.map(|place| phrase!("sign-place", place));
    let notice = match (controller.phase(), game.duel) {
        (Phase::Guessing, _) => return None,
        // After a loss, the original leaves the secret on show until Enter is pressed.
        (Phase::Comparing, _) => {
            let go_on = Button::new(phrase!("go-on"), Action::StopComparing).default();
            return Some(
                Notice::new("comparing", loss(round))
                    .text([phrase!("compare-with-secret")])
                    .choices([go_on]),
            );
        }
        (phase, Some(duel)) => {
            let winner = if phase == Phase::Lost { duel.hider() } else { duel.finder() };
            let marks = Phrase::list(
                [marks(game.run.score().unwrap_or(0))]
                    .into_iter()
                    .chain(help_used(game.run.blockers())),
            );
            Notice::new("duel", phrase!("round-won-by", player = winner + 1))
                .text([marks, phrase!("hides-next", player = duel.finder() + 1)])
        }
        (Phase::Cleared, _) if game.is_lesson() => Notice::new("cleared", phrase!("found"))
            .headline(phrase!("bravo"))
            .text([phrase!("lesson-done")]),
        (Phase::Cleared, _) => {
            let heading = level.map_or(phrase!("found"), |level| phrase!("level-cleared", level));
            let total = (!game.run.scores.is_empty())
                .then(|| phrase!("total-is", total = game.run.total()));
            Notice::new("cleared", heading)
                .headline(marks(game.run.worth()))
                .text(total)
                .text(help_used(game.run.blockers()))
        }
        (Phase::Victory, _) => Notice::new("victory", phrase!("victory"))
            .headline(marks(game.run.total()))
            .text([place.or(help_used(game.run.overall())).unwrap_or(if level.is_some() {
                phrase!("all-levels-cleared")
            } else {
                verdict(round.transcript())
            })]),
        (Phase::Lost, _) => {
            let text = if !game.run.blockers().is_scored() {
                phrase!("unscored")
            } else if game.run.daily.is_some() {
                phrase!("retry-without-stars")
            } else {
                phrase!("retry-explained")
            };
            Notice::new("lost", level.map_or(loss(round), |level| phrase!("level-lost", level)))
                .text([text])
        }
    };
    // The original's own words stay on its screen in the window.
    let is_original = game.look() == Look::Original && !is_compact;
    let exit =
        Button::new(if is_original { phrase!("exit") } else { phrase!("back") }, Action::Exit)
            .frame_only();
    Some(
        notice.choices([
            Button::new(next_caption(game, is_original), Action::Advance).default(),
            exit,
        ]),
    )
}

/// A click outside the buttons does what Enter does.
pub fn go_on_anywhere(ui: &mut Ui<Action>) {
    let name = ui.say(phrase!("go-on"));
    ui.region(Rect { right: CORNER.left - 1, ..DESKTOP }, name, Action::StopComparing).with_edges();
}

/// The caption of the button that leads on from a finished round.
fn next_caption(game: &ColorsGame, is_original: bool) -> Phrase {
    match game.mode.rules().span {
        Span::Detour | Span::Turns => phrase!("continue"),
        _ if !game.run.round.is_solved() => phrase!("retry-now"),
        Span::WholeRun if !game.run.is_complete() => phrase!("continue"),
        Span::OneRound if game.mode.rules().leads_to_levels => phrase!("continue"),
        Span::UntilWon => phrase!("new-game"),
        Span::WholeRun if is_original => phrase!("replay"),
        Span::WholeRun | Span::OneRound => phrase!("play-again"),
    }
}

/// The heading of a loss.
fn loss(game: &Game) -> Phrase {
    if game.has_given_up() { phrase!("given-up") } else { phrase!("out-of-guesses") }
}
