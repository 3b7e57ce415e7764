//! The fields of a save that hold a [`Run`], which most games are made of.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::games::{Daily, Dealer, Origin, Reason, RecordBlockers, Round, Run};
use crate::store::Cause;

/// Everything about a run except its present round.
#[derive(Serialize, Deserialize)]
pub struct RunFields {
    /// The seed is written in hexadecimal, since TOML's integers are signed and cannot hold every
    /// `u64`.
    seed: String,
    deals: u32,
    scores: Vec<u32>,
    retries: u32,
    /// Only format 1 has this field.
    #[serde(default, skip_serializing)]
    assisted: bool,
    #[serde(default)]
    origin: OriginName,
    /// Why the deal sets no record. Older files lack this, and `assisted` and `retries` then
    /// decide.
    #[serde(rename = "standing")]
    blockers: Option<RecordBlockers>,
    #[serde(default, rename = "earlier_standing")]
    earlier_blockers: RecordBlockers,
    /// The date of a daily challenge, and whether it was begun on that day.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    daily: Option<(Date, bool)>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum OriginName {
    Fresh,
    Seeded,
    #[default]
    Chosen,
    /// Format 1 wrote this for a fresh deal that was played again from an older save.
    Repeated,
}

impl<R: Round> From<&Run<R>> for RunFields {
    fn from(run: &Run<R>) -> Self {
        Self {
            seed: format!("{:016x}", run.dealer.seed),
            deals: run.dealer.dealt,
            scores: run.scores.clone(),
            retries: run.retries,
            assisted: run.overall().is_assisted(),
            origin: match run.origin {
                Origin::Fresh => OriginName::Fresh,
                Origin::Seeded => OriginName::Seeded,
                Origin::Chosen => OriginName::Chosen,
            },
            blockers: Some(run.reasons),
            earlier_blockers: run.earlier,
            daily: run.daily.map(|daily| (daily.date, daily.is_on_time)),
        }
    }
}

impl RunFields {
    /// Whether the file counts retries in place of saying that the deal was reset.
    pub fn implies_reset(&self) -> bool {
        self.blockers.is_none() && self.retries > 0
    }

    pub fn dealer(&self) -> Result<Dealer, Cause> {
        let seed = u64::from_str_radix(&self.seed, 16).map_err(|_| Cause::damaged("seed"))?;
        Ok(Dealer { seed, dealt: self.deals })
    }

    /// Rebuilds the run by making these turns in `round`. A turn that could not be read is `None`.
    pub fn replay<R: Round>(
        self,
        mut round: R,
        turns: impl Iterator<Item = Option<R::Move>>,
    ) -> Result<Run<R>, Cause> {
        for (number, turn) in (1..).zip(turns) {
            turn.and_then(|turn| round.play(turn).ok())
                .ok_or_else(|| Cause::damaged(format!("move {number}")))?;
        }
        if self.scores.iter().any(|&score| score > 9999) {
            return Err(Cause::damaged("scores"));
        }
        let told = [
            (self.assisted, Reason::Hinted),
            (self.origin == OriginName::Repeated, Reason::Rewound),
        ];
        let told = told.into_iter().filter_map(|(is_so, reason)| is_so.then_some(reason)).collect();

        Ok(Run {
            round,
            daily: self.daily.map(|(date, is_on_time)| Daily { date, is_on_time }),
            dealer: self.dealer()?,
            scores: self.scores,
            retries: self.retries,
            origin: match self.origin {
                OriginName::Fresh | OriginName::Repeated => Origin::Fresh,
                OriginName::Seeded => Origin::Seeded,
                OriginName::Chosen => Origin::Chosen,
            },
            reasons: self.blockers.unwrap_or(told),
            earlier: self.earlier_blockers,
        })
    }
}
