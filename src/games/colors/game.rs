//! One round of the color game: a secret, and the picks made against it.

use super::{Color, Level, PartialRow, Pegs, Row, Rules, Transcript, Variant};
use crate::dealer::Dice;
use crate::record_blockers::{Reason, RecordBlockers};
use crate::round::{Round, Verdict};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Pick(Color),
    TakeBack,
    /// Replaces the row being filled. Only rules that confirm each row allow this.
    EditRow(PartialRow),
    Confirm,
    GiveUp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveError {
    /// The color has no button in this game.
    NotOffered,
    /// The original game's author removed taking back on purpose.
    PicksAreFinal,
    RowIsEmpty,
    RowIsNotFull,
    RowIsFull,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    variant: Variant,
    secret: Pegs,
    transcript: Transcript,
    current_row: PartialRow,
    has_given_up: bool,
}

impl Game {
    /// A round with a chosen secret. `None` if the rules do not allow that secret.
    pub fn with_secret(variant: Variant, secret: Pegs) -> Option<Self> {
        variant.rules().allows_secret(&secret).then(|| Self::new(variant, secret))
    }

    fn new(variant: Variant, secret: Pegs) -> Self {
        Self {
            variant,
            secret,
            transcript: Transcript::new(variant.rules()),
            current_row: PartialRow::empty(variant.rules().pegs()),
            has_given_up: false,
        }
    }

    /// The same deal, before any pick.
    pub fn unplayed(&self) -> Self {
        Self::new(self.variant, self.secret)
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    pub fn rules(&self) -> Rules {
        self.variant.rules()
    }

    pub fn secret(&self) -> Pegs {
        self.secret
    }

    pub fn transcript(&self) -> &Transcript {
        &self.transcript
    }

    pub fn rows(&self) -> &[Row] {
        &self.transcript.rows
    }

    /// The row being filled.
    pub fn current_row(&self) -> PartialRow {
        self.current_row
    }

    /// The pegs of the row being filled, up to the first empty place.
    pub fn picks(&self) -> Pegs {
        self.current_row.start()
    }

    pub fn has_given_up(&self) -> bool {
        self.has_given_up
    }

    /// The same deal after these guesses. `None` if any guess cannot be made.
    pub fn after(&self, guesses: impl IntoIterator<Item = Pegs>) -> Option<Self> {
        let mut game = self.unplayed();
        for guess in guesses {
            let confirmation = game.rules().needs_confirming().then_some(Turn::Confirm);
            for turn in guess.iter().copied().map(Turn::Pick).chain(confirmation) {
                game.play(turn).ok()?;
            }
        }
        game.current_row.is_empty().then_some(game)
    }

    /// The colors that can be picked: in the classic game all seven, at every level.
    pub fn offered_colors(&self) -> &'static [Color] {
        match self.variant {
            Variant::Classic(_) => Level::ALL[3].rules().colors(),
            Variant::Custom(rules) => rules.colors(),
        }
    }

    fn submit(&mut self, guess: Pegs) {
        let feedback = self.rules().judge(&guess, &self.secret);
        self.transcript.rows.push(Row { guess, feedback });
        let is_over = self.verdict() != Verdict::Open;
        self.current_row =
            if is_over { PartialRow::empty(guess.len()) } else { self.current_row.next_row() };
    }
}

impl Round for Game {
    type Setup = Variant;
    type Move = Turn;
    type MoveError = MoveError;

    fn deal(variant: Variant, dice: &mut Dice) -> Self {
        Self::new(variant, variant.rules().draw_secret(dice))
    }

    fn second_try(&self, dice: &mut Dice) -> Self {
        // The old secret has just been shown, so it must not come up again.
        loop {
            let retry = Self::deal(self.variant, dice);
            if retry.secret != self.secret {
                return retry;
            }
        }
    }

    fn next_setup(&self) -> Option<Variant> {
        self.variant.level()?.next().map(Variant::Classic)
    }

    fn apply(&mut self, turn: Turn) -> Result<(), MoveError> {
        let is_offered = |color: &Color| self.offered_colors().contains(color);
        let is_editable = self.rules().needs_confirming();
        match turn {
            Turn::Pick(color) if !is_offered(&color) => return Err(MoveError::NotOffered),
            Turn::Pick(color) => {
                self.current_row = self.current_row.with(color).ok_or(MoveError::RowIsFull)?
            }
            Turn::TakeBack | Turn::EditRow(_) if !is_editable => {
                return Err(MoveError::PicksAreFinal);
            }
            Turn::TakeBack => {
                self.current_row = self.current_row.erased().ok_or(MoveError::RowIsEmpty)?
            }
            Turn::EditRow(current_row)
                if current_row.pegs().len() == self.secret.len()
                    && current_row.pegs().iter().flatten().all(is_offered) =>
            {
                self.current_row = current_row
            }
            Turn::EditRow(_) => return Err(MoveError::NotOffered),
            Turn::Confirm => self.submit(self.current_row.whole().ok_or(MoveError::RowIsNotFull)?),
            Turn::GiveUp => self.has_given_up = true,
        }
        if let Some(guess) = self.current_row.whole().filter(|_| !is_editable) {
            self.submit(guess);
        }
        Ok(())
    }

    fn is_solved(&self) -> bool {
        self.transcript.is_solved()
    }

    fn is_exhausted(&self) -> bool {
        self.has_given_up || self.transcript.guesses_left() == 0
    }

    fn worth(&self) -> u32 {
        u32::from(self.transcript.guesses_left()) + 1
    }

    fn is_started(&self) -> bool {
        !self.rows().is_empty() || !self.current_row.is_empty() || self.has_given_up
    }

    fn blockers(&self) -> RecordBlockers {
        match self.variant {
            Variant::Classic(_) | Variant::Custom(Rules::MASTERMIND) => RecordBlockers::NONE,
            Variant::Custom(_) => Reason::Custom.into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dealer::Dealer;
    use crate::round::{Refusal, Verdict};
    use crate::run::{Origin, Run};

    fn enter(game: &mut Game, guess: Pegs) {
        for &color in guess.iter() {
            game.play(Turn::Pick(color)).unwrap();
        }
    }

    #[test]
    fn the_tenth_guess_wins_one_mark_or_loses() {
        let mut game = Game::with_secret(Level::FIRST.into(), "DXGV".parse().unwrap()).unwrap();
        for _ in 0..9 {
            enter(&mut game, "WWWW".parse().unwrap());
        }
        let mut won = game.clone();
        let mut lost = game;
        enter(&mut won, "DXGV".parse().unwrap());
        enter(&mut lost, "DXGG".parse().unwrap());
        assert_eq!((won.verdict(), won.worth(), lost.verdict()), (Verdict::Won, 1, Verdict::Lost));
        assert_eq!(lost.play(Turn::Pick(Color::Red)), Err(Refusal::RoundIsOver));
    }

    #[test]
    fn only_a_row_that_needs_confirming_can_be_edited() {
        let start = |variant| Game::deal(variant, &mut Dealer::new(1).next_dice());
        let [mut classic, mut custom] =
            [Level::FIRST.into(), Variant::Custom(Rules::MASTERMIND)].map(start);
        for game in [&mut classic, &mut custom] {
            enter(game, "D".parse().unwrap());
        }
        assert_eq!(classic.play(Turn::TakeBack), Err(Refusal::Illegal(MoveError::PicksAreFinal)));
        assert_eq!(custom.play(Turn::Confirm), Err(Refusal::Illegal(MoveError::RowIsNotFull)));
        assert_eq!(custom.play(Turn::TakeBack), Ok(Verdict::Open));
    }

    #[test]
    fn a_hint_at_one_level_stands_against_the_run_but_not_the_next_level() {
        let mut run: Run<Game> = Run::deal(Level::FIRST.into(), Dealer::new(1), Origin::Fresh);
        run.add_reason(Reason::Hinted);
        let secret = run.round.secret();
        enter(&mut run.round, secret);
        run.advance();
        assert_eq!((run.blockers(), run.overall()), (RecordBlockers::NONE, Reason::Hinted.into()));
    }
}
