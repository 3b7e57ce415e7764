//! The color game's cards for a friend.

use super::mode::NAME;
use super::wording::{variant_name, verdict};
use crate::framework::ShareCard;
use crate::games::colors::{Game, Row, Transcript, Variant};
use crate::games::{Challenge, Run};
use crate::words::{Phrase, phrase};

pub fn of_run(run: &Run<Game>) -> ShareCard {
    let round = &run.round;
    let heading = phrase!("card-colors", variant = variant_name(round.variant()));
    let marks: Vec<String> =
        run.scores.iter().copied().chain(run.score()).map(|marks| marks.to_string()).collect();
    let total = phrase!(
        "card-marks",
        marks = marks.join(" + "),
        total = run.total(),
        retries = run.retries
    );
    ShareCard::of_deal(heading, NAME, run.daily, Some(Challenge::Colors(round.unplayed())))
        .lines([counts(round.transcript())])
        .lines((!run.scores.is_empty()).then_some(total))
        .admitting(run.overall())
}

/// The card of a game whose secret the computer did not know.
pub fn of_reverse(transcript: &Transcript) -> ShareCard {
    let heading = phrase!("card-colors", variant = variant_name(Variant::Custom(transcript.rules)));
    ShareCard::new([heading, counts(transcript), phrase!("card-coached")])
}

/// Invites a friend to find a secret that the player has hidden.
pub fn of_secret(code: &Challenge) -> ShareCard {
    ShareCard::new([phrase!("card-secret")]).with_code(code)
}

fn counts(transcript: &Transcript) -> Phrase {
    let count = |row: &Row| match transcript.rules.tells_misplaced() {
        true => format!("{}+{}", row.feedback.exact, row.feedback.misplaced),
        false => row.feedback.exact.to_string(),
    };
    let counts = transcript.rows.iter().map(count).collect::<Vec<_>>().join(" ");
    phrase!("card-counts", verdict = verdict(transcript), counts)
}
