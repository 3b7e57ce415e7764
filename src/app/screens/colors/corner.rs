//! The lower right corner, where nothing covers a guess: a primer before the first, and
//! at last the result.

use super::action::Action;
use crate::games::colors::{Game, Stage};
use crate::games::{Round, Run};
use crate::pc::ega::*;
use crate::pc::{Key, Rect};
use crate::session::ColorsMode;
use crate::session::game::ColorsGame;
use crate::ui::{Canvas, DESKTOP, Ink, Role, Ui};
use crate::words::{Phrase, phrase};

pub const CORNER: Rect = Rect::new(440, 306, 631, 460);

pub fn primer(ui: &mut Canvas, game: &Game) {
    let rules = game.rules();
    let text = match game.stage() {
        Stage::Classic(_) => phrase!("primer"),
        Stage::Custom(_) => phrase!(
            "custom-primer",
            confirm = rules.needs_confirming(),
            misplaced = rules.tells_misplaced()
        ),
    };
    let room = ui.window(CORNER, phrase!("how-to-play"));
    ui.paragraph_centered(room, text, Ink::left(BLACK));
}

/// `why` is why it sets no record.
pub fn cleared(ui: &mut Ui<Action>, game: &ColorsGame, why: Option<Phrase>) {
    let heading = match game.run.round.stage().level() {
        Some(level) => phrase!("level-cleared", level = level.number()),
        None => phrase!("found"),
    };
    let room = result(ui, "cleared", heading, next_caption(game));
    let room = footnote(ui, room, why);
    let marks = if game.run.standing().is_scored() {
        phrase!("marks", marks = game.run.worth())
    } else {
        phrase!("unscored")
    };
    ui.label(room.padded(-4, 0), marks, Ink::centered(RED).size(3));
}

/// What leads on from a round that is over.
pub fn next_caption(game: &ColorsGame) -> Phrase {
    match game.mode {
        ColorsMode::Rehearsal | ColorsMode::TwoPlayers => phrase!("continue"),
        _ if !game.run.round.is_solved() => phrase!("retry-now"),
        ColorsMode::Levels if !game.run.is_complete() => phrase!("continue"),
        ColorsMode::Lesson => phrase!("continue"),
        ColorsMode::OneLevel => phrase!("new-game"),
        _ => phrase!("replay"),
    }
}

/// The heading of a loss.
fn loss(game: &Game) -> Phrase {
    if game.has_given_up() { phrase!("given-up") } else { phrase!("out-of-guesses") }
}

pub fn victory(ui: &mut Ui<Action>, run: &Run<Game>, why: Option<Phrase>) {
    let room = result(ui, "victory", phrase!("victory"), phrase!("replay"));
    let room = footnote(ui, room, why);
    let room = room.centered(room.width(), room.height().min(60)).shifted(0, -2);
    ui.label(room.row(0, 16), phrase!("all-levels-cleared"), Ink::centered(BLACK));
    let ink = Ink::centered(RED).size(3).shadow(BLACK);
    ui.label(
        Rect { top: room.top + 22, bottom: room.bottom + 2, ..room },
        phrase!("marks", marks = run.total()),
        ink,
    );
}

/// Writes at the foot of `room`, and returns what is left above.
fn footnote(ui: &mut Ui<Action>, room: Rect, text: Option<Phrase>) -> Rect {
    let Some(text) = text else { return room };
    let foot = room.row(room.height() - 28, 28);
    ui.paragraph_centered(foot, text, Ink::centered(BLUE));
    Rect { bottom: foot.top - 1, ..room }
}

/// After a loss, the original leaves the secret on show until Enter is pressed.
pub fn comparing(ui: &mut Ui<Action>, game: &Game) {
    ui.begin_layer("comparing");
    let room = ui.window(CORNER, loss(game));
    let text = format!(
        "{}\n{}",
        ui.say(phrase!("compare-with-secret")),
        ui.say(phrase!("enter-or-click"))
    );
    ui.paragraph_centered(room, text, Ink::centered(BLACK));
    let name = ui.say(phrase!("go-on"));
    ui.region(DESKTOP, name, Action::StopComparing).with_edges().key(Key::Enter).role(Role::Answer);
}

pub fn lost(ui: &mut Ui<Action>, game: &ColorsGame) {
    let round = &game.run.round;
    let heading = round
        .stage()
        .level()
        .map_or(loss(round), |level| phrase!("level-lost", level = level.number()));
    let room = result(ui, "lost", heading, next_caption(game));
    let text = match game.mode {
        ColorsMode::TwoPlayers | ColorsMode::Rehearsal => phrase!("marks", marks = 0),
        _ => phrase!("retry-explained"),
    };
    ui.paragraph_centered(room, text, Ink::centered(BLACK));
}

/// A dialog that offers to go on or to exit. Returns the room for its message.
fn result(ui: &mut Ui<Action>, layer: &'static str, heading: Phrase, advance: Phrase) -> Rect {
    ui.begin_layer(layer);
    let room = ui.window(CORNER, heading);
    ui.choices(room, vec![(advance, Action::Advance), (phrase!("exit"), Action::Exit)])
}
