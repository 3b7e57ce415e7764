//! What each guess of a finished round achieved.

use super::{Advice, Coach, Outlook, Question, possible_secrets};
use crate::games::colors::{Code, Level, Row};
use crate::games::watch::Watch;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub row: Row,
    pub secrets_before: usize,
    pub secrets_after: usize,
    /// The first earlier row whose answer had shown that this guess could not be the secret.
    pub contradicts: Option<usize>,
    /// What the coach would have played: the player's own guess, if that was as good as any.
    pub advice: Advice,
}

/// The guesses that perfect play takes on average, to the nearest whole one.
pub fn par(level: Level) -> usize {
    usize::from(level.number()) + 4
}

impl Coach {
    /// Judges the last of `rows`.
    pub fn lesson(&mut self, rows: &[Row], watch: &dyn Watch) -> Option<Lesson> {
        let (&row, earlier) = rows.split_last()?;
        let (rules, secrets) = (self.rules, possible_secrets(self.rules, earlier));
        let guesses_left = Some((rules.guesses() - earlier.len()) as u8);
        let best = self
            .advise(Question { secrets: &secrets, picks: Code::default(), guesses_left }, watch);
        let is_proved = best.outlook != Outlook::Unproved;
        let own = is_proved.then(|| {
            self.advise(Question { secrets: &secrets, picks: row.guess, guesses_left }, watch)
        });
        Some(Lesson {
            row,
            secrets_before: secrets.len(),
            secrets_after: secrets.iter().filter(|secret| row.allows(rules, secret)).count(),
            contradicts: earlier.iter().position(|earlier| !earlier.allows(rules, &row.guess)),
            advice: own.filter(|own| own.outlook == best.outlook).unwrap_or(best),
        })
    }
}
