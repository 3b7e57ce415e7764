//! A riddle in a save.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::RiddleGame;
use crate::games::Challenge;
use crate::games::colors::{Feedback, Mark, PartialRow, Row};
use crate::games::riddle::Riddle;
use crate::play::pegboard::save_fields::{lines_of, notes_in, partial_row_in, text_of};
use crate::session::saves::RunFields;
use crate::session::{GameFields, StoredGame};
use crate::store::Cause;

#[derive(Serialize, Deserialize)]
struct RiddleFields {
    #[serde(flatten)]
    run: RunFields,
    code: String,
    /// The riddle's given rows. Format 2 lacks them, and they are then made again from the code.
    rows: Option<String>,
    notes: Vec<String>,
    answers: Vec<String>,
    #[serde(default)]
    milliseconds: u32,
    /// The color of each place that the notes settle. Format 2 kept these apart from the notes.
    /// This field is last and required, so that a file cut short is never taken for a whole one.
    picks: String,
}

pub fn fields_of(game: &RiddleGame) -> GameFields {
    let riddle = &game.run.round;
    let rules = riddle.rules();
    let settle = |row: PartialRow, place| row.put(place, game.notes.answer_at(place, rules));
    GameFields::of(&RiddleFields {
        run: (&game.run).into(),
        code: game.code().to_string(),
        rows: Some(rows_text(riddle)),
        notes: lines_of(&game.notes, riddle.rules()),
        answers: riddle.answers().iter().map(ToString::to_string).collect(),
        milliseconds: milliseconds_of(game),
        picks: text_of(&(0..rules.pegs()).fold(PartialRow::empty(rules.pegs()), settle)),
    })
}

pub fn milliseconds_of(game: &RiddleGame) -> u32 {
    game.elapsed.as_millis().try_into().unwrap_or(u32::MAX)
}

pub fn read(mut stored: StoredGame) -> Result<RiddleGame, Cause> {
    let fields: RiddleFields = stored.fields()?;
    let answers = fields.answers.iter().map(String::as_str);
    let riddle = riddle_of(&fields.code, fields.rows.as_deref(), answers, false)?;
    let rules = riddle.rules();
    let mut notes = notes_in(&fields.notes, rules)?;
    for (place, &pick) in partial_row_in(&fields.picks, rules)?.pegs().iter().enumerate() {
        if let Some(color) = pick.filter(|_| pick != notes.answer_at(place, rules)) {
            if !rules.colors().contains(&color) {
                return Err(Cause::damaged("picks"));
            }
            notes.set(place, color, Mark::Ringed);
        }
    }
    Ok(RiddleGame {
        identity: stored.identity,
        run: fields.run.replay(riddle, std::iter::empty())?,
        notes,
        elapsed: Duration::from_millis(fields.milliseconds.into()),
    })
}

/// The riddle that a save or a result holds. `is_solved` says whether the last answer was right.
pub fn riddle_of<'a>(
    code: &str,
    rows: Option<&str>,
    answers: impl Iterator<Item = &'a str>,
    is_solved: bool,
) -> Result<Riddle, Cause> {
    let Ok(Challenge::Riddle(seed)) = code.parse() else { return Err(Cause::damaged("code")) };
    let riddle = match rows {
        Some(text) => rows_in(text)
            .and_then(|rows| Riddle::with_rows(seed, rows))
            .ok_or_else(|| Cause::damaged("rows"))?,
        None => Riddle::from(seed),
    };
    let answers: Option<Vec<_>> = answers.map(|answer| answer.parse().ok()).collect();
    answers
        .and_then(|answers| riddle.with_answers(answers, is_solved))
        .ok_or_else(|| Cause::damaged("answers"))
}

/// A word for each row, such as `DXGV=2`.
pub fn rows_text(riddle: &Riddle) -> String {
    let word = |row: &Row| format!("{}={}", row.guess, row.feedback.exact);
    riddle.transcript().rows.iter().map(word).collect::<Vec<_>>().join(" ")
}

fn rows_in(text: &str) -> Option<Vec<Row>> {
    let row = |word: &str| {
        let (guess, exact) = word.split_once('=')?;
        Some(Row {
            guess: guess.parse().ok()?,
            feedback: Feedback { exact: exact.parse().ok()?, misplaced: 0 },
        })
    };
    text.split(' ').map(row).collect()
}
