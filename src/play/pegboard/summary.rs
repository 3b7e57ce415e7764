//! What the coach's panel shows while the coach is silent: the score, or the rules.

use super::panel::{WELL, frame};
use super::parts::Summary;
use crate::games::colors::{Level, Rules};
use crate::pc::ega::*;
use crate::ui::{Canvas, Ink};
use crate::words::phrase;

pub fn draw(canvas: &mut Canvas, summary: Summary) {
    match summary {
        Summary::Rules(rules) => list_rules(canvas, rules),
        Summary::Levels { marks, current, total } => list_marks(canvas, &marks, current, total),
        Summary::TwoPlayers { scores, in_turn } => list_players(canvas, scores, in_turn),
    }
}

/// The running score, with the player whose turn it is picked out.
fn list_players(canvas: &mut Canvas, scores: [u32; 2], in_turn: usize) {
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

fn list_marks(canvas: &mut Canvas, marks: &[Option<u32>], current: Level, total: u32) {
    frame(canvas, phrase!("score"));
    let table = WELL.padded(12, 8);
    for ((place, level), marks) in (0..).zip(Level::ALL).zip(marks) {
        let row = table.row(place * 21, 20);
        let color = if level == current { LIGHT_GREEN } else { LIGHT_GRAY };
        canvas.label(row.column(0, 64), phrase!("level", level = level.number()), Ink::left(color));
        let earned =
            marks.map_or_else(|| "-".to_owned(), |marks| canvas.say(phrase!("marks", marks)));
        canvas.label(row.column(68, 84), earned, Ink::right(WHITE));
    }
    canvas.fill(table.row(90, 1), DARK_GRAY);
    let foot = table.row(98, 34);
    canvas.label(foot.column(0, 64), phrase!("total"), Ink::left(LIGHT_GRAY));
    canvas.label(foot.column(68, 84), total.to_string(), Ink::right(YELLOW).size(3));
}

fn list_rules(canvas: &mut Canvas, rules: Rules) {
    let room = frame(canvas, phrase!("rules")).inset(2);
    let repeats = if rules.options().repeats {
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
