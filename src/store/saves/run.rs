//! What the saves of both games have in common.

use serde::{Deserialize, Serialize};

use crate::games::dealer::Dealer;
use crate::games::round::{Origin, Round, Run};
use crate::store::Flaw;

/// All of a run but its present round.
#[derive(Serialize, Deserialize)]
pub(super) struct RunFields {
    /// In hexadecimal, since TOML's numbers are signed.
    seed: String,
    deals: u32,
    scores: Vec<u32>,
    retries: u32,
    #[serde(default)]
    assisted: bool,
    #[serde(with = "OriginName", default = "unknown_origin")]
    origin: Origin,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Origin", rename_all = "lowercase")]
enum OriginName {
    Fresh,
    Seeded,
    Chosen,
    Repeated,
}

fn unknown_origin() -> Origin {
    Origin::Chosen
}

impl<R> From<&Run<R>> for RunFields {
    fn from(run: &Run<R>) -> Self {
        Self {
            seed: format!("{:016x}", run.dealer.seed),
            deals: run.dealer.dealt,
            scores: run.banked.clone(),
            retries: run.retries,
            assisted: run.is_assisted,
            origin: run.origin,
        }
    }
}

impl RunFields {
    pub fn dealer(&self) -> Result<Dealer, Flaw> {
        let seed = u64::from_str_radix(&self.seed, 16).map_err(|_| Flaw::damaged("seed"))?;
        Ok(Dealer { seed, dealt: self.deals })
    }

    /// The run in which `round` has had these turns.
    pub fn replay<R: Round>(
        self,
        mut round: R,
        turns: impl Iterator<Item = Option<R::Move>>,
    ) -> Result<Run<R>, Flaw> {
        for (number, turn) in (1..).zip(turns) {
            turn.and_then(|turn| round.play(turn).ok())
                .ok_or_else(|| Flaw::damaged(format!("move {number}")))?;
        }
        if self.scores.iter().any(|&score| score > 9999) {
            return Err(Flaw::damaged("scores"));
        }
        Ok(Run {
            round,
            dealer: self.dealer()?,
            banked: self.scores,
            retries: self.retries,
            origin: self.origin,
            is_assisted: self.assisted,
        })
    }
}
