//! One round of the color game: a secret, and the picks made against it.

use super::{Code, Color, Feedback, Level, Rules, Stage};
use crate::games::dealer::Dice;
use crate::games::round::Round;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Pick(Color),
    TakeBack,
    Confirm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// The color has no button in this game.
    NotOffered,
    /// The original's author removed taking back on purpose.
    PicksAreFinal,
    RowIsEmpty,
    RowIsNotFull,
    RowIsFull,
}

/// A submitted guess and its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    pub guess: Code,
    pub feedback: Feedback,
}

impl Row {
    /// Whether `secret` would have given this answer.
    pub fn allows(&self, rules: Rules, secret: &Code) -> bool {
        rules.judge(&self.guess, secret) == self.feedback
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    stage: Stage,
    secret: Code,
    rows: Vec<Row>,
    picks: Code,
}

impl Game {
    /// A round with a chosen secret, if the stage could have dealt it.
    pub fn with_secret(stage: Stage, secret: Code) -> Option<Self> {
        stage.rules().allows_secret(&secret).then(|| Self::unplayed(stage, secret))
    }

    fn unplayed(stage: Stage, secret: Code) -> Self {
        Self { stage, secret, rows: Vec::new(), picks: Code::default() }
    }

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn rules(&self) -> Rules {
        self.stage.rules()
    }

    pub fn secret(&self) -> Code {
        self.secret
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The pegs picked so far in the row being filled.
    pub fn picks(&self) -> Code {
        self.picks
    }

    /// The colors that can be picked: in the classic game all seven, at every level.
    pub fn offered_colors(&self) -> &'static [Color] {
        match self.stage {
            Stage::Classic(_) => Level::ALL[3].rules().colors(),
            Stage::Custom(rules) => rules.colors(),
        }
    }

    fn submit(&mut self) {
        let guess = std::mem::take(&mut self.picks);
        self.rows.push(Row { guess, feedback: self.rules().judge(&guess, &self.secret) });
    }
}

impl Round for Game {
    type Stage = Stage;
    type Move = Turn;
    type Fault = Fault;

    fn deal(stage: Stage, dice: &mut Dice) -> Self {
        Self::unplayed(stage, stage.rules().draw_secret(dice))
    }

    fn second_try(&self, dice: &mut Dice) -> Self {
        // The old secret has just been shown, so it must not come up again.
        loop {
            let retry = Self::deal(self.stage, dice);
            if retry.secret != self.secret {
                return retry;
            }
        }
    }

    fn next_stage(&self) -> Option<Stage> {
        self.stage.level()?.next().map(Stage::Classic)
    }

    fn apply(&mut self, turn: Turn) -> Result<(), Fault> {
        let (rules, is_full) = (self.rules(), self.picks.len() == self.rules().pegs());
        match turn {
            Turn::Pick(color) if !self.offered_colors().contains(&color) => {
                return Err(Fault::NotOffered);
            }
            Turn::Pick(color) => {
                self.picks = self.picks.with(color).filter(|_| !is_full).ok_or(Fault::RowIsFull)?
            }
            Turn::TakeBack if !rules.needs_confirming() => return Err(Fault::PicksAreFinal),
            Turn::TakeBack => self.picks = self.picks.shortened().ok_or(Fault::RowIsEmpty)?,
            Turn::Confirm if !is_full => return Err(Fault::RowIsNotFull),
            Turn::Confirm => self.submit(),
        }
        if self.picks.len() == rules.pegs() && !rules.needs_confirming() {
            self.submit();
        }
        Ok(())
    }

    fn is_solved(&self) -> bool {
        self.rows.last().is_some_and(|row| row.guess == self.secret)
    }

    fn is_exhausted(&self) -> bool {
        self.rows.len() == self.rules().guesses()
    }

    fn worth(&self) -> u32 {
        (self.rules().guesses() + 1 - self.rows.len()) as u32
    }

    fn is_started(&self) -> bool {
        !self.rows.is_empty() || !self.picks.is_empty()
    }

    fn continues(&self, earlier: &Self) -> bool {
        (self.stage, self.secret) == (earlier.stage, earlier.secret)
            && self.rows.starts_with(&earlier.rows)
    }
}
