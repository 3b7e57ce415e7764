//! What each guess of a finished round achieved.

use serde::{Deserialize, Serialize};

use super::{Advice, Coach, Forecast, Luck, Outlook, Position};
use crate::budget::Budget;
use crate::colors::logic::{Oversight, Reasoner};
use crate::colors::{Pegs, Row, Rules, Transcript, Variant};

/// The coach's verdict on one guess.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RowReview {
    pub row: Row,
    pub secrets_before: usize,
    pub secrets_after: usize,
    /// The first earlier row whose answer had shown that this guess could not be the secret.
    pub ruled_out_by: Option<usize>,
    /// A fact that the earlier rows had proved, and that this guess went against.
    pub oversight: Option<Oversight>,
    /// How many secrets this guess leaves on average.
    pub likely_left: usize,
    pub luck: Luck,
    pub skill: Skill,
    /// What the coach would have played. This is the player's own guess if no guess was better.
    pub advice: Advice,
}

/// How a guess compares with the best guess, leaving luck aside.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Skill {
    Best,
    /// The guess makes the game longer by this many hundredths of a guess, on average, if the rest
    /// is played perfectly.
    Costs(u32),
    /// The guess made a win less likely.
    Risky,
    /// The search could not prove which guess is best. The coach's guess would have left
    /// `likely_left` secrets on average.
    Unproved {
        likely_left: usize,
    },
}

/// How many guesses perfect play takes on average, rounded. Known only for the standard games.
pub fn par(variant: Variant) -> Option<usize> {
    match variant {
        Variant::Classic(level) => Some(usize::from(level.number()) + 4),
        Variant::Custom(rules) => (rules == Rules::MASTERMIND).then_some(4),
    }
}

impl Coach {
    /// Reviews the last guess of `transcript`. `None` if there are no guesses.
    pub fn review_row(
        &mut self,
        transcript: &Transcript,
        budget: &dyn Budget,
    ) -> Option<RowReview> {
        let (&row, earlier) = transcript.rows.split_last()?;
        let rules = self.rules;
        let before = transcript.up_to(earlier.len());
        let secrets = before.possible_secrets();
        let guesses_left = Some(before.guesses_left());
        let best = self
            .advise(Position { secrets: &secrets, picks: Pegs::default(), guesses_left }, budget);
        let is_proved = best.outlook != Outlook::Unproved;
        let own = is_proved.then(|| {
            self.advise(Position { secrets: &secrets, picks: row.guess, guesses_left }, budget)
        });
        let skill = match (own.map(|own| own.outlook), best.outlook) {
            (None | Some(Outlook::Unproved), _) | (_, Outlook::Unproved) => Skill::Unproved {
                likely_left: Forecast::of(&best.guess, &secrets, rules).likely_left(),
            },
            (Some(Outlook::Sure { total: own, .. }), Outlook::Sure { total, .. })
                if own > total =>
            {
                Skill::Costs((100 * (own - total)).div_ceil(secrets.len() as u32))
            }
            (Some(Outlook::Chance { wins: own }), Outlook::Chance { wins }) if own < wins => {
                Skill::Risky
            }
            (Some(Outlook::Chance { .. }), Outlook::Sure { .. }) => Skill::Risky,
            _ => Skill::Best,
        };
        let forecast = Forecast::of(&row.guess, &secrets, rules);
        let secrets_after = secrets.iter().filter(|secret| row.allows(rules, secret)).count();
        Some(RowReview {
            row,
            secrets_before: secrets.len(),
            secrets_after,
            likely_left: forecast.likely_left(),
            luck: forecast.luck(secrets_after, transcript.is_solved()),
            skill,
            ruled_out_by: earlier.iter().position(|earlier| !earlier.allows(rules, &row.guess)),
            oversight: Reasoner::new(&before).and_then(|reasoner| reasoner.oversight(&row.guess)),
            advice: own.filter(|_| skill == Skill::Best).unwrap_or(best),
        })
    }
}
