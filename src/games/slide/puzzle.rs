//! One round of Picture Slide: a shuffle, the moves made on it, and the time that they took.

use std::time::Duration;

use super::{Board, Direction, Shove, Size};
use crate::dealer::{Dealer, Dice};
use crate::record_blockers::{Reason, RecordBlockers};
use crate::round::{Round, Verdict};
use crate::run::Run;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Shove(Shove),
    Undo,
    Redo,
}

impl Turn {
    /// Writes a space and the turn's word: a direction's letter for each tile that moves, `-` for
    /// undo and `+` for redo.
    fn write(self, text: &mut String) {
        let (mark, times) = self.word();
        text.push(' ');
        text.extend(std::iter::repeat_n(char::from(mark), times.into()));
    }

    /// Reads one of the words that [`Self::write`] writes.
    pub fn from_word(word: &str) -> Option<Self> {
        let tiles = u8::try_from(word.len()).ok()?;
        let shoves = Direction::ALL.map(|direction| Self::Shove(Shove { direction, tiles }));
        let is_meant = |turn: &Self| word.bytes().all(|mark| turn.word() == (mark, tiles));
        shoves.into_iter().chain([Self::Undo, Self::Redo]).find(is_meant)
    }

    fn word(self) -> (u8, u8) {
        match self {
            Self::Shove(Shove { direction, tiles }) => (direction.letter() as u8, tiles),
            Self::Undo => (b'-', 1),
            Self::Redo => (b'+', 1),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    NoTileThatWay,
    NothingToUndo,
    NothingToRedo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    Countdown,
    /// There is no time limit, and no bonus for time.
    Untimed,
    /// The countdown ran out, and the player is finishing for no points.
    Overtime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shuffling {
    Full,
    /// For a child: only the last two rows are shuffled.
    Gentle,
}

/// A deal that is known by its seed, since its board would make too long a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shuffle {
    pub size: Size,
    pub shuffling: Shuffling,
    pub seed: u32,
}

impl From<Board> for Puzzle {
    fn from(board: Board) -> Self {
        Self::new(board, Timing::Countdown)
    }
}

impl From<Shuffle> for Puzzle {
    fn from(shuffle: Shuffle) -> Self {
        let dice = &mut Dealer::new(shuffle.seed.into()).next_dice();
        let puzzle = match shuffle.shuffling {
            Shuffling::Full => Self::new(Board::shuffled(shuffle.size, dice), Timing::Countdown),
            Shuffling::Gentle => {
                Self::new(Board::gently_shuffled(shuffle.size, dice), Timing::Untimed)
            }
        };
        Self { shuffle: Some(shuffle), ..puzzle }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    start: Board,
    /// The seed that the board was shuffled from. `None` if the puzzle's code holds the board
    /// itself.
    pub shuffle: Option<Shuffle>,
    /// The turns as a save holds them, kept up to date so that saving a long game stays quick.
    turn_words: String,
    elapsed: Duration,
    pub timing: Timing,
    // The fields below can be worked out from `start` and `turn_words`.
    board: Board,
    path: Vec<Direction>,
    done: Vec<Shove>,
    undone: Vec<Shove>,
}

impl Puzzle {
    pub fn new(start: Board, timing: Timing) -> Self {
        Self {
            start,
            shuffle: None,
            turn_words: String::new(),
            elapsed: Duration::ZERO,
            timing,
            board: start,
            path: Vec::new(),
            done: Vec::new(),
            undone: Vec::new(),
        }
    }

    pub fn start(&self) -> Board {
        self.start
    }

    pub fn shuffling(&self) -> Shuffling {
        self.shuffle.map_or(Shuffling::Full, |shuffle| shuffle.shuffling)
    }

    pub fn is_gentle(&self) -> bool {
        self.shuffling() == Shuffling::Gentle
    }

    /// The same deal, before any move.
    pub fn unplayed(&self) -> Self {
        let timing = if self.timing == Timing::Overtime { Timing::Countdown } else { self.timing };
        Self { shuffle: self.shuffle, ..Self::new(self.start, timing) }
    }

    pub fn board(&self) -> Board {
        self.board
    }

    pub fn size(&self) -> Size {
        self.start.size()
    }

    /// A space and a word for each turn so far.
    pub fn turn_words(&self) -> &str {
        &self.turn_words
    }

    /// The number of moves. Every tile that slides counts, even in an undo or a redo.
    pub fn moves(&self) -> u32 {
        self.path.len() as u32
    }

    /// The direction of every move that [`Self::moves`] counts.
    pub fn path(&self) -> &[Direction] {
        &self.path
    }

    pub fn elapsed(&self) -> Duration {
        self.elapsed
    }

    pub fn time_left(&self) -> Option<Duration> {
        (self.timing == Timing::Countdown).then(|| self.time_limit().saturating_sub(self.elapsed))
    }

    /// What the countdown shows: whole seconds, reaching 0 only as the time runs out.
    pub fn seconds_left(&self) -> Option<u32> {
        self.time_left().map(|left| left.as_nanos().div_ceil(1_000_000_000) as u32)
    }

    /// Lets time pass, as far as the countdown allows.
    pub fn spend(&mut self, time: Duration) {
        self.elapsed += self.time_left().map_or(time, |left| time.min(left));
    }

    /// What a turn would do to the board.
    pub fn shove_for(&self, turn: Turn) -> Result<Shove, MoveError> {
        match turn {
            Turn::Shove(shove) => Ok(shove),
            Turn::Undo => {
                self.done.last().map(|shove| shove.reversed()).ok_or(MoveError::NothingToUndo)
            }
            Turn::Redo => self.undone.last().copied().ok_or(MoveError::NothingToRedo),
        }
    }

    /// The length of the countdown: 3, 8 and 15 minutes at the original game's sizes.
    pub fn time_limit(&self) -> Duration {
        let size = self.size();
        Duration::from_mins((size.cells() - size.width() - size.height()).max(2) as u64)
    }
}

impl Run<Puzzle> {
    /// Starts the same shuffle again. The dealer stays as it is, since this is still that deal.
    pub fn reset(&mut self) {
        self.round = self.round.unplayed();
        self.retries = self.retries.saturating_add(1);
        self.add_reason(Reason::Reset);
    }

    /// Lets the player finish a round that was lost on time, for no points. This counts as a retry.
    pub fn finish_unscored(&mut self) {
        if self.round.verdict() == Verdict::Lost {
            self.round.timing = Timing::Overtime;
            self.retries = self.retries.saturating_add(1);
        }
    }
}

impl Round for Puzzle {
    type Setup = (Size, Shuffling);
    type Move = Turn;
    type MoveError = MoveError;

    fn deal((size, shuffling): Self::Setup, dice: &mut Dice) -> Self {
        if size.difficulty().is_some() && shuffling == Shuffling::Full {
            return Board::shuffled(size, dice).into();
        }
        Shuffle { size, shuffling, seed: dice.seed() as u32 }.into()
    }

    fn second_try(&self, _: &mut Dice) -> Self {
        self.unplayed()
    }

    fn next_setup(&self) -> Option<Self::Setup> {
        Some((*Size::ORIGINAL.get(self.size().difficulty()? + 1)?, self.shuffling()))
    }

    fn apply(&mut self, turn: Turn) -> Result<(), MoveError> {
        let shove = self.shove_for(turn)?;
        self.board =
            self.board.after(shove).filter(|_| shove.tiles > 0).ok_or(MoveError::NoTileThatWay)?;
        match turn {
            Turn::Shove(_) => {
                self.done.push(shove);
                self.undone.clear();
            }
            Turn::Undo => self.undone.extend(self.done.pop()),
            Turn::Redo => self.done.extend(self.undone.pop()),
        }
        self.path.extend(std::iter::repeat_n(shove.direction, shove.tiles.into()));
        turn.write(&mut self.turn_words);
        Ok(())
    }

    fn is_solved(&self) -> bool {
        self.board.is_solved()
    }

    fn is_exhausted(&self) -> bool {
        self.seconds_left() == Some(0)
    }

    fn worth(&self) -> u32 {
        let span = (self.size().width() + self.size().height()) as u32;
        let earned = 500 * (span - 4) + 5 * self.seconds_left().unwrap_or(0);
        earned.saturating_sub(self.moves().saturating_mul(2)).max(100)
    }

    fn blockers(&self) -> RecordBlockers {
        match self.timing {
            _ if self.is_gentle() => Reason::Gentle.into(),
            Timing::Countdown => RecordBlockers::NONE,
            Timing::Untimed => Reason::Untimed.into(),
            Timing::Overtime => Reason::Overtime.into(),
        }
    }

    fn is_started(&self) -> bool {
        !self.turn_words.is_empty() || !self.elapsed.is_zero()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dealer::Dealer;
    use crate::run::Origin;

    fn one_move_from_solved() -> Run<Puzzle> {
        let board = Board::solved(Size::EASY).after(Direction::Right).unwrap();
        Run::of(Puzzle::new(board, Timing::Countdown), Dealer::new(1), Origin::Fresh)
    }

    fn solve(run: &mut Run<Puzzle>) {
        assert_eq!(run.round.play(Turn::Shove(Direction::Left.into())), Ok(Verdict::Won));
    }

    #[test]
    fn a_retry_after_the_time_ran_out_bars_that_board_and_not_the_next() {
        let mut run = one_move_from_solved();
        run.round.spend(Duration::from_hours(1));
        assert_eq!(run.round.verdict(), Verdict::Lost);
        run.reset();
        solve(&mut run);
        assert_eq!((run.blockers().why_not(), run.score()), (Some(Reason::Reset), Some(1898)));
        run.advance();
        assert_eq!((run.round.size(), run.blockers()), (Size::MEDIUM, RecordBlockers::NONE));
    }

    #[test]
    fn overtime_and_being_shown_earn_nothing() {
        let mut late = one_move_from_solved();
        let mut shown = one_move_from_solved();
        late.round.spend(Duration::from_hours(1));
        late.finish_unscored();
        shown.add_reason(Reason::Shown);
        for mut run in [late, shown] {
            solve(&mut run);
            assert_eq!(run.score(), Some(0));
        }
    }
}
