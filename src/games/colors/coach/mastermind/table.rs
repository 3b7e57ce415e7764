//! A table of the answer that each secret gives to each guess.
//!
//! A secret's row has a lane of 16 or 32 bits for each guess, and the answer is one set bit in that
//! lane. Combining the rows of several secrets with `|` therefore shows which answers each guess
//! can get, for many guesses at once.

use std::collections::BTreeMap;

use super::meter::Meter;
use crate::colors::{Pegs, Rules};

/// A full row of pegs, stored as the number that [`Rules::completion`] gives it.
pub type Code = u16;
/// A group of words that is processed in one loop, so that the compiler can vectorize the loop.
pub type Block = [u64; 16];

const MOST_CODES: usize = 1 << Code::BITS;
const MOST_BYTES: usize = 64 << 20;

/// Numbers the answers by shared colors and then by exact matches, so a win has the highest number.
pub fn answer_number(shared: u8, exact: u8) -> u8 {
    shared * (shared + 1) / 2 + exact
}

/// How guesses are packed into words.
#[derive(Clone, Copy)]
pub struct Lanes {
    pub bits: usize,
}

impl Lanes {
    pub fn per_word(self) -> usize {
        64 >> self.bits.trailing_zeros()
    }

    /// The word that holds a guess's lane, and the lane's lowest bit.
    pub fn locate(self, guess: Code) -> (usize, usize) {
        let bit = usize::from(guess) * self.bits;
        (bit / 64, bit % 64)
    }

    /// A word with 1 in each lane.
    pub fn ones(self) -> u64 {
        if self.bits == 16 { 0x0001_0001_0001_0001 } else { 0x0000_0001_0000_0001 }
    }
}

pub struct Table {
    pub rules: Rules,
    pub lanes: Lanes,
    /// The number of the answer that wins.
    pub win: usize,
    codes: Vec<Pegs>,
    /// One row for each combination of colors, ignoring order. The count of shared colors depends
    /// only on that combination, so it is worked out once for each.
    palettes: Vec<Pegs>,
    palette_of: Vec<u16>,
    /// The row of answers for each secret. A row is empty until a position needs it.
    rows: Vec<Box<[Block]>>,
    filled: usize,
}

impl Table {
    /// `None` if the rules have more possible rows than a [`Code`] can number.
    pub fn new(rules: Rules) -> Option<Self> {
        let count = rules.completion_count(Pegs::default());
        if count > MOST_CODES {
            return None;
        }
        let codes: Vec<Pegs> =
            (0..count).map(|number| rules.completion(Pegs::default(), number)).collect();
        let mut palettes = Vec::new();
        let mut numbers = BTreeMap::new();
        let number_palette = |pegs: &Pegs| {
            let counts: u32 = pegs.iter().map(|color| 1 << (3 * color.index())).sum();
            *numbers.entry(counts).or_insert_with(|| {
                palettes.push(*pegs);
                palettes.len() as u16 - 1
            })
        };
        let palette_of = codes.iter().map(number_palette).collect();
        let win = usize::from(answer_number(rules.pegs() as u8, rules.pegs() as u8));
        let lanes = Lanes { bits: if win < 16 { 16 } else { 32 } };
        let rows = vec![Box::default(); count];
        Some(Self { rules, lanes, win, codes, palettes, palette_of, rows, filled: 0 })
    }

    /// Fills the table's rows for these secrets, and returns the secrets' codes, sorted. `None` if
    /// the rows would take too much memory, or the budget runs out.
    pub fn load(&mut self, secrets: &[Pegs], meter: &mut Meter) -> Option<Vec<Code>> {
        let most_rows = MOST_BYTES / (self.blocks() * size_of::<Block>());
        if secrets.len() > most_rows {
            return None;
        }
        let mut set: Vec<Code> = secrets.iter().map(|secret| self.code(secret)).collect();
        set.sort_unstable();
        let missing = set.iter().filter(|&&secret| self.row(secret).is_empty()).count();
        if self.filled + missing > most_rows {
            self.rows.fill(Box::default());
            self.filled = 0;
        }
        for &secret in &set {
            if self.row(secret).is_empty() {
                meter.spend(8 * self.codes.len()).ok()?;
                self.rows[usize::from(secret)] = self.build_row(self.pegs(secret));
                self.filled += 1;
            }
        }
        Some(set)
    }

    fn build_row(&self, secret: Pegs) -> Box<[Block]> {
        // The exact counts are built one place at a time. Each new place repeats the list once for
        // every color, and adds 1 in the copy for the secret's color.
        let mut answers = vec![0_u8];
        for peg in secret.iter() {
            let length = answers.len();
            answers = answers.repeat(self.rules.colors().len());
            for exact in answers[peg.index() * length..][..length].iter_mut() {
                *exact += 1;
            }
        }
        let by_palette: Vec<u8> =
            self.palettes.iter().map(|pegs| answer_number(secret.shared_colors(pegs), 0)).collect();
        for (answer, &palette) in answers.iter_mut().zip(&self.palette_of) {
            *answer += by_palette[usize::from(palette)];
        }
        let mut row = vec![Block::default(); self.blocks()];
        let words = row.as_flattened_mut().iter_mut();
        for (word, answers) in words.zip(answers.chunks(self.lanes.per_word())) {
            *word = answers.iter().rfold(0, |word, answer| word << self.lanes.bits | 1 << answer);
        }
        row.into()
    }

    /// How many blocks one row of the table has.
    pub fn blocks(&self) -> usize {
        (self.codes.len() * self.lanes.bits).div_ceil(8 * size_of::<Block>())
    }

    pub fn row(&self, secret: Code) -> &[Block] {
        &self.rows[usize::from(secret)]
    }

    /// A function from a loaded secret to the number of the answer that it gives to `guess`.
    pub fn answers_to(&self, guess: Code) -> impl Fn(Code) -> usize + Copy {
        let (word, shift) = self.lanes.locate(guess);
        move |secret| (self.row(secret).as_flattened()[word] >> shift).trailing_zeros() as usize
    }

    pub fn code_count(&self) -> usize {
        self.codes.len()
    }

    pub fn pegs(&self, code: Code) -> Pegs {
        self.codes[usize::from(code)]
    }

    pub fn code(&self, pegs: &Pegs) -> Code {
        let colors = self.rules.colors().len();
        pegs.iter().rfold(0, |number, color| number * colors + color.index()) as Code
    }
}
