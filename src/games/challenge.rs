//! Short codes that name a deal, so that a friend can play the same deal.
//!
//! Most codes hold the secret or the board itself. The code of a shuffle or a riddle holds a seed.
//! A code is the deal's number in base 32, followed by two check characters. The length of a code
//! tells which kind of deal it names.

use std::fmt;
use std::str::FromStr;

use super::colors::{Color, Game, Level, Pegs, RuleOptions, Rules, Variant};
use super::dealer::Dealer;
use super::slide::{Board, Puzzle, Shuffle, Shuffling, Size};
use crate::riddle::{Grade, RiddleSeed};

/// Crockford's base 32 alphabet, which leaves out the letters that look like digits.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// A prime, so that one wrong character, or two neighbors swapped, always changes the remainder.
const CHECK_MODULUS: u128 = 1021;
/// A deal's number is multiplied by this constant, so that the secret does not show in its code.
/// The constant is odd, so the multiplication can be undone.
const SCRAMBLE: u128 = 0x9E37_79B9_7F4A_7C15_F39C_C060_5CED_C835;

const CLASSIC_DIGITS: u32 = 3;
const RIDDLE_DIGITS: u32 = 5;
const CUSTOM_DIGITS: u32 = 7;
/// No other kind of code is one character longer or shorter, so a dropped character is noticed.
const SHUFFLE_DIGITS: u32 = 11;
const SLIDE_DIGITS: [(Size, u32); 3] = [(Size::EASY, 4), (Size::MEDIUM, 9), (Size::HARD, 17)];

/// A deal that has a code. `Display` writes the code, and `FromStr` reads it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Challenge {
    Colors(Game),
    /// A board of one of the original game's three sizes.
    Slide(Board),
    Shuffle(Shuffle),
    Riddle(RiddleSeed),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ChallengeError {
    #[error("{0:?} is never in a code")]
    Character(char),
    #[error("a character is missing or extra; a code has 5, 6, 7, 9, 11, 13 or 19")]
    Length,
    #[error("a character is mistyped")]
    Mistyped,
}

/// A number built from digits that each have their own base. The last digit pushed is popped first.
struct Digits(u128);

impl Digits {
    fn push(&mut self, digit: usize, base: usize) {
        self.0 = self.0 * base as u128 + digit as u128;
    }

    fn pop(&mut self, base: usize) -> u8 {
        let digit = self.0 % base as u128;
        self.0 /= base as u128;
        digit as u8
    }
}

impl Challenge {
    /// The dealer of the rounds after this deal. Everyone with the code gets the same rounds.
    pub fn dealer(&self) -> Dealer {
        Dealer::new(self.number().0 as u64)
    }

    /// Whether `character` is a hyphen, or a dash that a word processor may have put in its place.
    pub fn is_dash(character: char) -> bool {
        matches!(character, '-' | '\u{AD}' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{FF0D}')
    }

    /// Whether `character` is one of the digits and capitals that codes are written with.
    pub fn is_written_with(character: char) -> bool {
        ALPHABET.iter().any(|&known| char::from(known) == character)
    }

    /// The challenge for a puzzle. `None` if the puzzle has no seed and is not 3x3, 4x4 or 5x5.
    pub fn of_puzzle(puzzle: &Puzzle) -> Option<Self> {
        let of_board = puzzle.size().difficulty().map(|_| Self::Slide(puzzle.start()));
        puzzle.shuffle.map(Self::Shuffle).or(of_board)
    }

    /// The puzzle that this challenge names. `None` if the challenge is for another game.
    pub fn puzzle(&self) -> Option<Puzzle> {
        match *self {
            Self::Colors(_) | Self::Riddle(_) => None,
            Self::Slide(board) => Some(board.into()),
            Self::Shuffle(shuffle) => Some(shuffle.into()),
        }
    }

    /// The deal's number, and how many base 32 digits that number takes in a code.
    fn number(&self) -> (u128, u32) {
        let mut digits = Digits(0);
        let length = match self {
            Self::Colors(game) => {
                for color in game.secret().iter().rev() {
                    digits.push(color.index(), game.rules().colors().len());
                }
                match game.variant() {
                    Variant::Classic(level) => {
                        digits.push(usize::from(level.number() - 1), 4);
                        CLASSIC_DIGITS
                    }
                    Variant::Custom(rules) => {
                        let RuleOptions { colors, pegs, guesses, repeats, misplaced, confirm } =
                            rules.options();
                        for flag in [confirm, misplaced, repeats] {
                            digits.push(flag.into(), 2);
                        }
                        for (digit, base) in [(guesses - 6, 10), (pegs - 3, 4), (colors - 2, 9)] {
                            digits.push(digit.into(), base);
                        }
                        CUSTOM_DIGITS
                    }
                }
            }
            Self::Slide(board) => {
                let tiles = board.tiles();
                for (cell, tile) in tiles.iter().enumerate().rev() {
                    digits.push(
                        tiles[cell..].iter().filter(|later| *later < tile).count(),
                        tiles.len() - cell,
                    );
                }
                SLIDE_DIGITS[board.size().difficulty().unwrap_or(2)].1
            }
            &Self::Shuffle(Shuffle { size, shuffling, seed }) => {
                digits.0 = seed.into();
                digits.push((shuffling == Shuffling::Gentle).into(), 2);
                for side in [size.height(), size.width()] {
                    digits.push(side, 16);
                }
                SHUFFLE_DIGITS
            }
            &Self::Riddle(RiddleSeed { grade, number }) => {
                digits.0 = number.into();
                digits.push(grade as usize, Grade::ALL.len());
                RIDDLE_DIGITS
            }
        };
        (digits.0, length)
    }

    fn from_number(number: u128, length: u32) -> Option<Self> {
        let mut digits = Digits(number);
        let challenge = if let Some((size, _)) =
            SLIDE_DIGITS.into_iter().find(|&(_, known)| known == length)
        {
            let mut unused: Vec<u8> = (0..size.cells() as u8).collect();
            let tiles: Vec<u8> = (1..=size.cells())
                .rev()
                .map(|left| unused.remove(digits.pop(left).into()))
                .collect();
            Self::Slide(Board::new(&tiles).ok().filter(|board| !board.is_solved())?)
        } else if length == RIDDLE_DIGITS {
            let grade = Grade::ALL[usize::from(digits.pop(Grade::ALL.len()))];
            Self::Riddle(RiddleSeed { grade, number: std::mem::take(&mut digits.0) as u32 })
        } else if length == SHUFFLE_DIGITS {
            let size = Size::new(digits.pop(16).into(), digits.pop(16).into())?;
            let shuffling = if digits.pop(2) == 1 { Shuffling::Gentle } else { Shuffling::Full };
            let seed = std::mem::take(&mut digits.0).try_into().ok()?;
            Self::Shuffle(Shuffle { size, shuffling, seed })
        } else {
            let variant = if length == CLASSIC_DIGITS {
                Variant::Classic(Level::new(digits.pop(4) + 1)?)
            } else {
                let colors = digits.pop(9) + 2;
                let pegs = digits.pop(4) + 3;
                let guesses = digits.pop(10) + 6;
                let [repeats, misplaced, confirm] = [(); 3].map(|()| digits.pop(2) == 1);
                Variant::Custom(Rules::new(RuleOptions {
                    colors,
                    pegs,
                    guesses,
                    repeats,
                    misplaced,
                    confirm,
                })?)
            };
            let rules = variant.rules();
            let secret: Pegs = (0..rules.pegs())
                .map(|_| Color::ALL[usize::from(digits.pop(rules.colors().len()))])
                .collect();
            Self::Colors(Game::with_secret(variant, secret)?)
        };
        (digits.0 == 0).then_some(challenge)
    }
}

fn low_digits(number: u128, length: u32) -> u128 {
    number & ((1 << (5 * length)) - 1)
}

/// The inverse of [`SCRAMBLE`], found by Newton's method. Each step doubles the correct bits.
fn unscramble() -> u128 {
    (0..7).fold(SCRAMBLE, |inverse, _| {
        inverse.wrapping_mul(2_u128.wrapping_sub(SCRAMBLE.wrapping_mul(inverse)))
    })
}

impl fmt::Display for Challenge {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (number, length) = self.number();
        let body = low_digits((number + 1).wrapping_mul(SCRAMBLE), length) << 10;
        let checked = body + (CHECK_MODULUS - body % CHECK_MODULUS) % CHECK_MODULUS;
        let characters: Vec<char> = (0..length + 2)
            .rev()
            .map(|place| ALPHABET[(checked >> (5 * place)) as usize % 32].into())
            .collect();
        let group = characters.len().div_ceil(characters.len().div_ceil(5));
        out.write_str(
            &characters.chunks(group).map(String::from_iter).collect::<Vec<_>>().join("-"),
        )
    }
}

impl FromStr for Challenge {
    type Err = ChallengeError;

    /// Ignores case, full-width forms, spaces and dashes. Reads O as 0, and I or L as 1.
    fn from_str(text: &str) -> Result<Self, ChallengeError> {
        let mut checked = 0_u128;
        let mut count = 0_u32;
        let text = selectcolors_unicode::plain(text);
        for typed in text.chars().filter(|typed| !typed.is_whitespace() && !Self::is_dash(*typed)) {
            let meant = match typed.to_ascii_uppercase() {
                'O' => '0',
                'I' | 'L' => '1',
                other => other,
            };
            let digit = ALPHABET
                .iter()
                .position(|&known| char::from(known) == meant)
                .ok_or(ChallengeError::Character(typed))?;
            checked = checked << 5 | digit as u128;
            count += 1;
            if count > 19 {
                return Err(ChallengeError::Length);
            }
        }
        let length = count.saturating_sub(2);
        if ![CLASSIC_DIGITS, RIDDLE_DIGITS, CUSTOM_DIGITS, SHUFFLE_DIGITS].contains(&length)
            && SLIDE_DIGITS.iter().all(|&(_, known)| known != length)
        {
            return Err(ChallengeError::Length);
        }
        let number = low_digits((checked >> 10).wrapping_mul(unscramble()).wrapping_sub(1), length);
        Self::from_number(number, length)
            .filter(|_| checked.is_multiple_of(CHECK_MODULUS))
            .ok_or(ChallengeError::Mistyped)
    }
}
