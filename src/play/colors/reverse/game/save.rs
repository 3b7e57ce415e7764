//! How a game whose secret the computer does not know is written in a save.

use super::Reverse;
use crate::games::colors::{Feedback, PartialRow, ReverseGame, Row};
use crate::play::pegboard::save_fields::{RulesFields, partial_row_in, text_of};
use crate::session::{GameFields, StoredGame};
use crate::store::Cause;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct ReverseFields {
    #[serde(flatten)]
    rules: RulesFields,
    advising: bool,
    /// Each row is a guess and its two counts.
    rows: Vec<(String, u8, u8)>,
    asked: bool,
    /// This field is last and required, so that a file cut short is never taken for a whole one.
    picks: String,
}

pub fn fields_of(game: &ReverseGame) -> GameFields {
    GameFields::of(&ReverseFields::of(game))
}

pub fn read(mut stored: StoredGame) -> Result<Reverse, Cause> {
    Ok(Reverse { game: stored.fields::<ReverseFields>()?.game()?, identity: stored.identity })
}

impl ReverseFields {
    fn of(game: &ReverseGame) -> Self {
        let row =
            |Row { guess, feedback }: &Row| (guess.to_string(), feedback.exact, feedback.misplaced);
        Self {
            rules: game.transcript.rules.into(),
            advising: game.is_advising,
            rows: game.transcript.rows.iter().map(row).collect(),
            asked: game.is_asked,
            picks: text_of(&game.current_row),
        }
    }

    fn game(self) -> Result<ReverseGame, Cause> {
        let rules = self.rules.rules()?;
        let mut game = ReverseGame::new(rules, self.advising);
        let is_offered = |current_row: &PartialRow| {
            current_row.pegs().iter().flatten().all(|color| rules.colors().contains(color))
        };
        for (number, (guess, exact, misplaced)) in (1..).zip(self.rows) {
            let feedback = Feedback { exact, misplaced };
            let guess = Some(partial_row_in(&guess, rules)?)
                .filter(is_offered)
                .and_then(|current_row| current_row.whole());
            let guess = guess.filter(|_| rules.admits(feedback) && !game.is_over());
            game.ask(guess.ok_or_else(|| Cause::damaged(format!("row {number}")))?);
            game.answer(feedback);
        }
        game.current_row = Some(partial_row_in(&self.picks, rules)?)
            .filter(is_offered)
            .ok_or_else(|| Cause::damaged("picks"))?;
        game.is_asked = self.asked && game.current_row.whole().is_some() && !game.is_over();
        Ok(game)
    }
}
