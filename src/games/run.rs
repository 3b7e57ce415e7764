//! Rounds played one after another, with their scores and their standing.

use super::daily::Daily;
use super::dealer::Dealer;
use super::round::{Round, Verdict};
use super::standing::{Reason, Standing};

/// Where a dealer's seed came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Nobody knows it.
    Fresh,
    /// The player gave it, for this run and those that follow.
    Seeded,
    /// A code or a date gave it.
    Chosen,
}

impl From<Origin> for Standing {
    fn from(origin: Origin) -> Self {
        match origin {
            Origin::Fresh => Self::FAIR,
            Origin::Seeded => Reason::Seeded.into(),
            Origin::Chosen => Reason::Chosen.into(),
        }
    }
}

/// Rounds from some stage toward the last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run<R> {
    pub round: R,
    pub dealer: Dealer,
    pub origin: Origin,
    /// If it is the challenge of a day.
    pub daily: Option<Daily>,
    /// The scores of the rounds won before this one.
    pub scores: Vec<u32>,
    pub retries: u32,
    /// What has happened to this deal, beyond what its round and its origin show.
    pub reasons: Standing,
    /// All that stood against the deals before it.
    pub earlier: Standing,
}

impl<R: Round> Run<R> {
    pub fn deal(stage: R::Stage, mut dealer: Dealer, origin: Origin) -> Self {
        Self::of(R::deal(stage, &mut dealer.next_dice()), dealer, origin)
    }

    /// A run that begins with a given round.
    pub fn of(round: R, dealer: Dealer, origin: Origin) -> Self {
        Self {
            round,
            dealer,
            origin,
            daily: None,
            scores: Vec::new(),
            retries: 0,
            reasons: Standing::FAIR,
            earlier: Standing::FAIR,
        }
    }

    /// The challenge of a day.
    pub fn of_day(stage: R::Stage, daily: Daily) -> Self {
        Self { daily: Some(daily), ..Self::deal(stage, daily.dealer(), Origin::Chosen) }
    }

    /// The dealer of the next run, if the player gave a seed.
    pub fn seeded_dealer(&self) -> Option<Dealer> {
        (self.origin == Origin::Seeded).then_some(self.dealer)
    }

    /// How many rounds and tries came before this one.
    pub fn round_number(&self) -> u32 {
        self.retries.saturating_add(self.scores.len() as u32)
    }

    /// A run from the player's seed if there is one, and otherwise from `fresh`.
    pub fn deal_next(stage: R::Stage, seeded: Option<Dealer>, fresh: Dealer) -> Self {
        match seeded {
            Some(dealer) => Self::deal(stage, dealer, Origin::Seeded),
            None => Self::deal(stage, fresh, Origin::Fresh),
        }
    }

    /// The standing of the deal being played.
    pub fn standing(&self) -> Standing {
        self.reasons.and(self.origin).and(self.round.standing())
    }

    /// The standing of all its deals together.
    pub fn overall(&self) -> Standing {
        self.standing().and(self.earlier)
    }

    pub fn add_reason(&mut self, more: impl Into<Standing>) {
        self.reasons = self.reasons.and(more);
    }

    /// What a win of this round would earn as things stand.
    pub fn worth(&self) -> u32 {
        if self.standing().is_scored() { self.round.worth() } else { 0 }
    }

    /// What this round has earned, once it is solved.
    pub fn score(&self) -> Option<u32> {
        self.round.is_solved().then(|| self.worth())
    }

    pub fn total(&self) -> u32 {
        self.scores.iter().copied().chain(self.score()).fold(0, u32::saturating_add)
    }

    /// Whether the last stage is won.
    pub fn is_complete(&self) -> bool {
        self.round.is_solved() && self.round.next_stage().is_none()
    }

    /// Whether there is more to play, and something that leaving it would lose.
    pub fn is_unfinished(&self) -> bool {
        let is_worth_keeping = self.is_begun() && self.round.verdict() != Verdict::Lost;
        !self.is_complete() && (is_worth_keeping || !self.scores.is_empty())
    }

    /// Whether this round is begun and not over.
    pub fn is_under_way(&self) -> bool {
        self.is_begun() && self.round.verdict() == Verdict::Open
    }

    /// A reset takes back the moves, but not the attempt.
    pub fn is_begun(&self) -> bool {
        self.round.is_started() || (self.reasons.has(Reason::Reset) && self.retries > 0)
    }

    /// Goes on to the round's sequel, a new deal with a standing of its own. Only a rewind carries
    /// over, since the player may have seen the deals that follow an old save.
    /// A complete run has none, and stays as it is.
    pub fn advance(&mut self) {
        let mut dice = self.dealer.next_dice();
        if self.daily.is_some() && self.round.is_solved() {
            // A day's levels are the same for everyone, however many retries came between them.
            dice = Dealer { dealt: self.scores.len() as u32 + 1, ..self.dealer }.next_dice();
        }
        let Some(sequel) = self.round.sequel(&mut dice) else { return };
        match self.score() {
            Some(score) => self.scores.push(score),
            None => self.retries = self.retries.saturating_add(1),
        }
        self.earlier = self.overall();
        self.reasons = self.reasons.only(Reason::Rewound);
        self.round = sequel;
    }
}
