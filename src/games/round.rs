//! What the games have in common: deal a round, take moves, judge, score, then go on or retry.
//!
//! That order is written once, in [`Round`]'s provided methods (the Template Method pattern).
//! A [`Run`] strings rounds together and keeps their scores.

use super::dealer::{Dealer, Dice};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Open,
    Won,
    Lost,
}

/// Why a move was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal<Reason> {
    RoundIsOver,
    Illegal(Reason),
}

/// One deal and the moves made in it. A game supplies the steps and inherits the order.
pub trait Round: Sized {
    /// How hard a round is.
    type Stage: Copy;
    type Move;
    /// What can be wrong with a move.
    type Fault;

    fn deal(stage: Self::Stage, dice: &mut Dice) -> Self;
    /// The round to play instead of this one, after a loss.
    fn second_try(&self, dice: &mut Dice) -> Self;
    /// What a win leads to, unless this is the last stage.
    fn next_stage(&self) -> Option<Self::Stage>;
    /// Makes a move in an open round, or changes nothing.
    fn apply(&mut self, turn: Self::Move) -> Result<(), Self::Fault>;
    fn is_solved(&self) -> bool;
    /// Whether the guesses or the time have run out.
    fn is_exhausted(&self) -> bool;
    /// What a win would earn as things stand.
    fn worth(&self) -> u32;
    /// Whether the player has put anything into it.
    fn is_started(&self) -> bool;
    /// Whether this is the same deal as `earlier`, with the same moves and perhaps more.
    fn continues(&self, earlier: &Self) -> bool;

    fn verdict(&self) -> Verdict {
        // Solved comes first: a win with the last guess, or in the last instant, is a win.
        if self.is_solved() {
            Verdict::Won
        } else if self.is_exhausted() {
            Verdict::Lost
        } else {
            Verdict::Open
        }
    }

    /// Takes one turn and judges it.
    fn play(&mut self, turn: Self::Move) -> Result<Verdict, Refusal<Self::Fault>> {
        if self.verdict() != Verdict::Open {
            return Err(Refusal::RoundIsOver);
        }
        self.apply(turn).map_err(Refusal::Illegal)?;
        Ok(self.verdict())
    }

    /// What the round has earned, once it is won.
    fn score(&self) -> Option<u32> {
        (self.verdict() == Verdict::Won).then(|| self.worth())
    }

    /// The round that follows: the next stage after a win, and a second try otherwise.
    fn sequel(&self, dice: &mut Dice) -> Option<Self> {
        match self.verdict() {
            Verdict::Won => self.next_stage().map(|stage| Self::deal(stage, dice)),
            Verdict::Lost | Verdict::Open => Some(self.second_try(dice)),
        }
    }
}

/// Where a run's deals come from. Only fresh ones can set a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Fresh,
    /// From the player's seed, as are those of the runs that follow.
    Seeded,
    /// A secret, board, level, code or day that the player named.
    Chosen,
    /// Fresh once, but this is an old save of a deal that has been played further.
    Repeated,
}

/// Rounds played one after another, from some stage toward the last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run<R> {
    pub round: R,
    pub dealer: Dealer,
    /// The scores of the rounds won before this one.
    pub banked: Vec<u32>,
    pub retries: u32,
    pub origin: Origin,
    /// The coach has given a hint. Retrying does not undo that.
    pub is_assisted: bool,
}

impl<R: Round> Run<R> {
    pub fn deal(stage: R::Stage, mut dealer: Dealer) -> Self {
        let round = R::deal(stage, &mut dealer.next_dice());
        Self::of(round, dealer, Origin::Fresh)
    }

    /// A run that begins with a given round.
    pub fn of(round: R, dealer: Dealer, origin: Origin) -> Self {
        Self { round, dealer, banked: Vec::new(), retries: 0, origin, is_assisted: false }
    }

    /// The next run: from the same seed if the player gave one, and otherwise from `fresh`.
    pub fn followed_by(&self, stage: R::Stage, fresh: Dealer) -> Self {
        match self.origin {
            Origin::Seeded => Self { origin: Origin::Seeded, ..Self::deal(stage, self.dealer) },
            Origin::Fresh | Origin::Chosen | Origin::Repeated => Self::deal(stage, fresh),
        }
    }

    /// Whether nobody could have known its deals, and the player has had no help.
    pub fn is_fair(&self) -> bool {
        self.origin == Origin::Fresh && !self.is_assisted
    }

    /// The score of every round won so far, the present one included.
    pub fn scores(&self) -> impl Iterator<Item = u32> {
        self.banked.iter().copied().chain(self.round.score())
    }

    pub fn total(&self) -> u32 {
        self.scores().fold(0, u32::saturating_add)
    }

    /// Whether the last stage is won.
    pub fn is_complete(&self) -> bool {
        self.round.verdict() == Verdict::Won && self.round.next_stage().is_none()
    }

    /// Whether there is more to play, and something that leaving it would lose.
    pub fn is_unfinished(&self) -> bool {
        let is_worth_keeping = self.round.is_started() && self.round.verdict() != Verdict::Lost;
        !self.is_complete() && (is_worth_keeping || !self.banked.is_empty())
    }

    /// A first deal that the player has only looked at is not, and must not displace a game that is.
    pub fn is_worth_saving(&self) -> bool {
        self.round.is_started() || !self.banked.is_empty()
    }

    /// Whether this is what became of `earlier` by playing on.
    pub fn continues(&self, earlier: &Self) -> bool {
        let has_gone_on = match earlier.round.verdict() {
            Verdict::Open => false,
            Verdict::Won => self.banked.len() > earlier.banked.len(),
            Verdict::Lost => self.retries > earlier.retries,
        };
        self.dealer.seed == earlier.dealer.seed
            && (has_gone_on || self.round.continues(&earlier.round))
    }

    /// Goes on to the round's sequel. A complete run has none, and stays as it is.
    pub fn go_on(&mut self) {
        let Some(sequel) = self.round.sequel(&mut self.dealer.next_dice()) else { return };
        match self.round.score() {
            Some(score) => self.banked.push(score),
            None => self.retries = self.retries.saturating_add(1),
        }
        self.round = sequel;
    }
}
