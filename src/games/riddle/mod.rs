//! A riddle: the rows are given, and one secret fits them.

pub mod book;
mod generate;

use std::str::FromStr;
use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use crate::colors::logic::Technique;
use crate::colors::{MoveError, Pegs, Row, RuleOptions, Rules, Transcript};
use crate::{Dice, Reason, RecordBlockers, Round, Run};
use strum::IntoStaticStr;

/// A riddle's difficulty, which is set by the hardest technique that the riddle needs.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Grade {
    #[default]
    Easy,
    Medium,
    Hard,
    Expert,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected easy, medium, hard or expert")]
pub struct GradeError;

impl Grade {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    pub fn technique(self) -> Technique {
        [Technique::Row, Technique::Pair, Technique::Sum, Technique::Suppose][self as usize]
    }

    pub fn rules(self) -> Rules {
        let colors = if self < Self::Hard { 5 } else { 6 };
        let options = RuleOptions { colors, confirm: true, ..RuleOptions::CLASSIC };
        Rules::new(options).expect("the classic rules allow these colors")
    }

    /// The daily riddle's difficulty. It rises every two days from Easy on Monday to Expert on
    /// Sunday.
    pub fn of_day(date: jiff::civil::Date) -> Self {
        Self::ALL[date.weekday().to_monday_zero_offset() as usize / 2]
    }
}

impl FromStr for Grade {
    type Err = GradeError;

    fn from_str(text: &str) -> Result<Self, GradeError> {
        Self::ALL
            .into_iter()
            .find(|grade| grade.name().eq_ignore_ascii_case(text))
            .ok_or(GradeError)
    }
}

/// All that a riddle is made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RiddleSeed {
    pub grade: Grade,
    pub number: u32,
}

impl RiddleSeed {
    /// How many riddles each grade has. A code of seven characters can name no more.
    pub const NUMBERS: usize = 1 << 23;
}

#[derive(Clone, Debug)]
pub struct Riddle {
    seed: RiddleSeed,
    /// The rows are made when first wanted, so that listing or loading riddles costs nothing.
    transcript: OnceLock<Transcript>,
    answers: Vec<Pegs>,
    is_solved: bool,
}

impl PartialEq for Riddle {
    fn eq(&self, other: &Self) -> bool {
        (self.seed, &self.answers) == (other.seed, &other.answers)
    }
}

impl Eq for Riddle {}

impl From<RiddleSeed> for Riddle {
    fn from(seed: RiddleSeed) -> Self {
        Self { seed, transcript: OnceLock::new(), answers: Vec::new(), is_solved: false }
    }
}

impl Riddle {
    pub const MOST_STARS: u8 = 3;

    /// A riddle whose rows were stored with it. `None` unless exactly one secret fits them.
    pub fn with_rows(seed: RiddleSeed, rows: Vec<Row>) -> Option<Self> {
        let rules = seed.grade.rules();
        let is_whole = |row: &Row| rules.allows_secret(&row.guess) && rules.admits(row.feedback);
        let fits_all = |secret: &Pegs| rows.iter().all(|row| row.allows(rules, secret));
        let is_sound = rows.len() <= rules.guesses()
            && rows.iter().all(is_whole)
            && rules.secrets().filter(fits_all).count() == 1;
        is_sound.then(|| Self { transcript: Transcript { rules, rows }.into(), ..seed.into() })
    }

    pub fn seed(&self) -> RiddleSeed {
        self.seed
    }

    /// The same riddle, before any answer.
    pub fn unplayed(&self) -> Self {
        Self { transcript: self.transcript.clone(), ..self.seed.into() }
    }

    pub fn grade(&self) -> Grade {
        self.seed.grade
    }

    pub fn transcript(&self) -> &Transcript {
        self.transcript.get_or_init(|| generate::rows(self.seed))
    }

    pub fn rules(&self) -> Rules {
        self.grade().rules()
    }

    pub fn answers(&self) -> &[Pegs] {
        &self.answers
    }

    /// The first row that `answer` does not fit. `None` if the answer is the secret.
    pub fn row_against(&self, answer: &Pegs) -> Option<usize> {
        self.transcript().rows.iter().position(|row| !row.allows(self.rules(), answer))
    }

    /// The same riddle after these answers. `is_solved` says whether the last answer was right.
    pub fn with_answers(self, answers: Vec<Pegs>, is_solved: bool) -> Option<Self> {
        let are_whole = answers.iter().all(|answer| self.rules().allows_secret(answer));
        (are_whole && !(is_solved && answers.is_empty())).then_some(Self {
            answers,
            is_solved,
            ..self
        })
    }
}

/// Three stars, minus one if any answer was wrong, and minus one if any clue was used. A daily that
/// was deleted and dealt again has lost count of its wrong answers, so it earns one star.
pub fn stars(answers: usize, blockers: RecordBlockers) -> u8 {
    if blockers.has(Reason::Reset) {
        return 1;
    }
    Riddle::MOST_STARS - u8::from(answers > 1) - u8::from(blockers.is_assisted())
}

impl Run<Riddle> {
    pub fn stars(&self) -> u8 {
        if self.round.is_solved() { stars(self.round.answers.len(), self.blockers()) } else { 0 }
    }
}

impl Round for Riddle {
    type Setup = Grade;
    /// The only move is to give an answer.
    type Move = Pegs;
    type MoveError = MoveError;

    fn deal(grade: Grade, dice: &mut Dice) -> Self {
        RiddleSeed { grade, number: dice.roll(RiddleSeed::NUMBERS) as u32 }.into()
    }

    fn second_try(&self, _: &mut Dice) -> Self {
        self.unplayed()
    }

    fn next_setup(&self) -> Option<Grade> {
        None
    }

    fn apply(&mut self, answer: Pegs) -> Result<(), MoveError> {
        if !self.rules().allows_secret(&answer) {
            return Err(MoveError::NotOffered);
        }
        if self.answers.last() != Some(&answer) {
            self.answers.push(answer);
        }
        self.is_solved = self.row_against(&answer).is_none();
        Ok(())
    }

    fn is_solved(&self) -> bool {
        self.is_solved
    }

    fn is_exhausted(&self) -> bool {
        false
    }

    /// A riddle earns stars rather than points, so every win is worth the same.
    fn worth(&self) -> u32 {
        1
    }

    fn is_started(&self) -> bool {
        !self.answers.is_empty()
    }

    fn blockers(&self) -> RecordBlockers {
        RecordBlockers::NONE
    }
}
