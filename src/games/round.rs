//! What the games have in common: deal a round, take moves, judge, score, then go on or retry.
//!
//! That order is written once, in [`Round`]'s provided methods (the Template Method pattern).

use super::dealer::Dice;
use super::record_blockers::RecordBlockers;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Open,
    Won,
    Lost,
}

/// Why a move was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal<E> {
    RoundIsOver,
    Illegal(E),
}

/// One deal and the moves made in it. A game implements the single steps, and the provided methods
/// run those steps in order.
pub trait Round: Sized {
    /// What a round is dealt from, such as a level or a board size.
    type Setup: Copy;
    type Move;
    /// What can be wrong with a move.
    type MoveError;

    fn deal(setup: Self::Setup, dice: &mut Dice) -> Self;
    /// The round to play after this round is lost.
    fn second_try(&self, dice: &mut Dice) -> Self;
    /// The setup that a win leads to. `None` after the last level or size.
    fn next_setup(&self) -> Option<Self::Setup>;
    /// Makes a move in an open round. An illegal move must change nothing.
    fn apply(&mut self, turn: Self::Move) -> Result<(), Self::MoveError>;
    fn is_solved(&self) -> bool;
    /// Whether the guesses or the time have run out.
    fn is_exhausted(&self) -> bool;
    /// The points that a win would earn now.
    fn worth(&self) -> u32;
    /// Whether the player has begun to play this round.
    fn is_started(&self) -> bool;

    /// The reasons, such as custom rules, why this round may set no record however it is played.
    fn blockers(&self) -> RecordBlockers;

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
    fn play(&mut self, turn: Self::Move) -> Result<Verdict, Refusal<Self::MoveError>> {
        if self.verdict() != Verdict::Open {
            return Err(Refusal::RoundIsOver);
        }
        self.apply(turn).map_err(Refusal::Illegal)?;
        Ok(self.verdict())
    }

    /// The round that follows: the next setup after a win, and a second try otherwise.
    fn sequel(&self, dice: &mut Dice) -> Option<Self> {
        match self.verdict() {
            Verdict::Won => self.next_setup().map(|setup| Self::deal(setup, dice)),
            Verdict::Lost | Verdict::Open => Some(self.second_try(dice)),
        }
    }
}
