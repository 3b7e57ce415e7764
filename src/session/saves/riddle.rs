//! A riddle in a save.

use serde::{Deserialize, Serialize};

use super::rules::{draft_in, lines_of, notes_in, text_of};
use super::run::RunFields;
use crate::games::Challenge;
use crate::games::riddle::{Riddle, Turn};
use crate::session::game::{Identity, RiddleGame};
use crate::store::Cause;

#[derive(Serialize, Deserialize)]
pub(super) struct RiddleFields {
    #[serde(flatten)]
    run: RunFields,
    code: String,
    notes: Vec<String>,
    answers: Vec<String>,
    /// Last and required, so that a file cut short is never taken for a whole one.
    picks: String,
}

impl RiddleFields {
    pub fn of(game: &RiddleGame) -> Self {
        let riddle = &game.run.round;
        Self {
            run: (&game.run).into(),
            code: game.code().to_string(),
            notes: lines_of(&game.notes, riddle.rules()),
            answers: riddle.answers().iter().map(ToString::to_string).collect(),
            picks: text_of(&riddle.draft()),
        }
    }

    pub fn game(self, identity: Identity) -> Result<RiddleGame, Cause> {
        let Ok(Challenge::Riddle(seed)) = self.code.parse() else {
            return Err(Cause::damaged("code"));
        };
        let answers: Option<Vec<_>> =
            self.answers.iter().map(|answer| answer.parse().ok()).collect();
        let riddle = answers.and_then(|answers| Riddle::from(seed).with_answers(answers, false));
        let riddle = riddle.ok_or_else(|| Cause::damaged("answers"))?;
        let notes = notes_in(&self.notes, riddle.rules())?;
        let draft = draft_in(&self.picks, riddle.rules())?;
        let edit = (draft != riddle.draft()).then_some(Some(Turn::Redraft(draft)));
        Ok(RiddleGame { identity, run: self.run.replay(riddle, edit.into_iter())?, notes })
    }
}
