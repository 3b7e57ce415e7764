//! Rounds played one after another, with their scores and any reasons why they may set no record.

use super::daily::Daily;
use super::dealer::Dealer;
use super::record_blockers::{Reason, RecordBlockers};
use super::round::{Round, Verdict};

/// Where a dealer's seed came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The seed is random, and nobody knows it.
    Fresh,
    /// The player gave the seed, for this run and the runs that follow.
    Seeded,
    /// The seed came from a code or from a daily's date.
    Chosen,
}

impl From<Origin> for RecordBlockers {
    fn from(origin: Origin) -> Self {
        match origin {
            Origin::Fresh => Self::NONE,
            Origin::Seeded => Reason::Seeded.into(),
            Origin::Chosen => Reason::Chosen.into(),
        }
    }
}

/// A series of rounds, which moves on to the next level or size with each win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run<R> {
    pub round: R,
    pub dealer: Dealer,
    pub origin: Origin,
    /// Set if this run is a daily.
    pub daily: Option<Daily>,
    /// The scores of the rounds won before this one.
    pub scores: Vec<u32>,
    pub retries: u32,
    /// Reasons against a record that arose while this deal was played, such as a hint.
    pub reasons: RecordBlockers,
    /// All the reasons against a record from the earlier deals of this run.
    pub earlier: RecordBlockers,
}

impl<R: Round> Run<R> {
    pub fn deal(setup: R::Setup, mut dealer: Dealer, origin: Origin) -> Self {
        Self::of(R::deal(setup, &mut dealer.next_dice()), dealer, origin)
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
            reasons: RecordBlockers::NONE,
            earlier: RecordBlockers::NONE,
        }
    }

    /// The run that everyone is dealt for this daily.
    pub fn of_day(setup: R::Setup, daily: Daily) -> Self {
        Self { daily: Some(daily), ..Self::deal(setup, daily.dealer(), Origin::Chosen) }
    }

    /// The dealer of the next run, if the player gave a seed.
    pub fn seeded_dealer(&self) -> Option<Dealer> {
        (self.origin == Origin::Seeded).then_some(self.dealer)
    }

    /// How many rounds and retries came before this round.
    pub fn round_number(&self) -> u32 {
        self.retries.saturating_add(self.scores.len() as u32)
    }

    /// A run from the player's seed if there is one, and otherwise from `fresh`.
    pub fn deal_next(setup: R::Setup, seeded: Option<Dealer>, fresh: Dealer) -> Self {
        match seeded {
            Some(dealer) => Self::deal(setup, dealer, Origin::Seeded),
            None => Self::deal(setup, fresh, Origin::Fresh),
        }
    }

    /// All the reasons why the current deal may set no record.
    pub fn blockers(&self) -> RecordBlockers {
        self.reasons.and(self.origin).and(self.round.blockers())
    }

    /// All the reasons why the run as a whole may set no record.
    pub fn overall(&self) -> RecordBlockers {
        self.blockers().and(self.earlier)
    }

    pub fn add_reason(&mut self, more: impl Into<RecordBlockers>) {
        self.reasons = self.reasons.and(more);
    }

    /// The points that winning this round would earn now.
    pub fn worth(&self) -> u32 {
        if self.blockers().is_scored() { self.round.worth() } else { 0 }
    }

    /// What this round has earned, once it is solved.
    pub fn score(&self) -> Option<u32> {
        self.round.is_solved().then(|| self.worth())
    }

    pub fn total(&self) -> u32 {
        self.scores.iter().copied().chain(self.score()).fold(0, u32::saturating_add)
    }

    /// Whether the last level or size is won.
    pub fn is_complete(&self) -> bool {
        self.round.is_solved() && self.round.next_setup().is_none()
    }

    /// Whether the run has more to play, and has progress that is worth saving.
    pub fn is_unfinished(&self) -> bool {
        let is_worth_keeping = self.is_begun() && self.round.verdict() != Verdict::Lost;
        !self.is_complete() && (is_worth_keeping || !self.scores.is_empty())
    }

    /// Whether this round is begun and not over.
    pub fn is_under_way(&self) -> bool {
        self.is_begun() && self.round.verdict() == Verdict::Open
    }

    /// Whether this round has been attempted. A reset clears the moves, but the attempt still
    /// counts.
    pub fn is_begun(&self) -> bool {
        self.round.is_started() || (self.reasons.has(Reason::Reset) && self.retries > 0)
    }

    /// Goes on to the next setup after a win, or to a second try otherwise. A complete run does not
    /// advance. The new deal starts with no reasons against a record, except for a rewind: a player
    /// who went back to an old save may have seen the deals that follow it.
    pub fn advance(&mut self) {
        let mut dice = self.dealer.next_dice();
        if self.daily.is_some() && self.round.is_solved() {
            // A daily's levels must be the same for everyone, however many retries a player needed.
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
