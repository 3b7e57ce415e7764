//! The upper right panel: the marks for each level, the custom rules, or the coach's hint.

use super::game::ColorsGame;
use crate::games::Run;
use crate::games::colors::{Game, Level, Rules, Variant};
use crate::pc::Rect;
use crate::pc::ega::*;
use crate::play::pegboard::panel::{WELL, frame, say};
use crate::ui::{Block, Canvas, Ink, Ui};
use crate::words::{Phrase, phrase};

/// `coach` is a heading and what is said under it, which take the score's place.
pub fn draw<A: Clone>(ui: &mut Ui<A>, game: &ColorsGame, coach: Option<(Phrase, Vec<Block<A>>)>) {
    let run = &game.run;
    match (coach, game.mode.rules().shows_levels, run.round.variant()) {
        (Some((heading, blocks)), ..) => say(ui, heading, blocks),
        (None, ..) if let (Some(duel), Some(scores)) = (game.duel, game.duel_scores()) => {
            standings(ui, scores, duel.finder())
        }
        (None, true, Variant::Classic(level)) => {
            frame(ui, phrase!("score"));
            marks(ui, WELL.padded(12, 8), run, level);
        }
        (None, ..) => recite(ui, run.round.rules()),
    }
}

/// The running score, with the player whose turn it is picked out.
pub fn standings(canvas: &mut Canvas, scores: [u32; 2], in_turn: usize) {
    let room = frame(canvas, phrase!("score")).padded(6, 10);
    for (player, score) in scores.into_iter().enumerate() {
        let row = room.row(player as i32 * 60, 50);
        let color = if player == in_turn { LIGHT_GREEN } else { LIGHT_GRAY };
        canvas.label(
            row.column(0, 96),
            phrase!("player-number", player = player + 1),
            Ink::left(color),
        );
        canvas.label(row.column(100, 56), score.min(9999).to_string(), Ink::right(YELLOW).size(3));
    }
}

fn marks(canvas: &mut Canvas, table: Rect, run: &Run<Game>, current: Level) {
    // A run that began at a later level has no marks for the earlier ones.
    let skipped = usize::from(current.number() - 1).saturating_sub(run.scores.len());
    let mut marks = std::iter::repeat_n(None, skipped)
        .chain(run.scores.iter().copied().map(Some))
        .chain([run.score()]);
    for (place, level) in (0..).zip(Level::ALL) {
        let row = table.row(place * 21, 20);
        let color = if level == current { LIGHT_GREEN } else { LIGHT_GRAY };
        canvas.label(row.column(0, 64), phrase!("level", level = level.number()), Ink::left(color));
        let earned = marks
            .next()
            .flatten()
            .map_or_else(|| "-".to_owned(), |marks| canvas.say(phrase!("marks", marks)));
        canvas.label(row.column(68, 84), earned, Ink::right(WHITE));
    }
    canvas.fill(table.row(90, 1), DARK_GRAY);
    let foot = table.row(98, 34);
    canvas.label(foot.column(0, 64), phrase!("total"), Ink::left(LIGHT_GRAY));
    canvas.label(foot.column(68, 84), run.total().to_string(), Ink::right(YELLOW).size(3));
}

pub fn recite(canvas: &mut Canvas, rules: Rules) {
    let room = frame(canvas, phrase!("rules")).inset(2);
    let repeats = if rules.recipe().repeats {
        phrase!("colors-may-repeat")
    } else {
        phrase!("no-color-repeats")
    };
    let room = canvas.paragraph(room, repeats, Ink::left(LIGHT_GRAY));
    let room = canvas.paragraph(
        room,
        phrase!("exact-count", keys = rules.tells_misplaced()),
        Ink::left(YELLOW),
    );
    if rules.tells_misplaced() {
        canvas.paragraph(room, phrase!("misplaced-count"), Ink::left(WHITE));
    }
}
