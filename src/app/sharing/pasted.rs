//! Finds the deal in whatever a player pastes: a code, a link, a board, or a message that holds
//! one.

use super::link::Link;
use super::link::repaired;
use crate::app::game_list::GameList;
use crate::framework::Options;
use crate::framework::runtime::Context;
use crate::framework::wording::describe_code;
use crate::games::slide::Board;
use crate::games::{Challenge, ChallengeError};
use crate::play::slide;
use crate::session::start::Start;
use crate::store::archive_text;
use crate::unicode;
use crate::words::{Language, Phrase, Wording, phrase};

const MOST_CHARACTERS: usize = 10_000;
/// The longest code is written in this many groups of characters.
const MOST_GROUPS: usize = 5;
const LONGEST_GROUP: usize = 5;

impl Link {
    pub fn in_text(text: &str, games: GameList) -> Result<Self, Phrase> {
        if archive_text::is_in(text) {
            return Err(phrase!("paste-data-elsewhere"));
        } else if text.chars().nth(MOST_CHARACTERS).is_some() {
            return Err(phrase!("text-is-too-long", most = MOST_CHARACTERS));
        }
        // Some keyboards type wide forms of letters and digits.
        let text = &unicode::plain(text);
        if text.parse::<Board>().is_ok() {
            return Ok(Self::of_board(text, games));
        } else if let Some(fragment) = text.split_whitespace().find_map(fragment_of) {
            return Ok(Self::new(fragment, games));
        }
        let code = match text.parse().or_else(|error| code_among_words(text).ok_or(error)) {
            Ok(code) => code,
            Err(error) => {
                let is_message = text.split_whitespace().nth(4).is_some() || text.contains(':');
                let error = match (is_message, has_mistyped_code(text)) {
                    (true, _) => phrase!("no-deal-in-text"),
                    (false, true) => describe_code(ChallengeError::Mistyped),
                    (false, false) => describe_code(error),
                };
                return board_among_words(text)
                    .map(|board| Self::of_board(board, games))
                    .ok_or(error);
            }
        };
        Ok(Self::of(Options { code: Some(code), ..Options::default() }, games))
    }

    fn of_board(board: &str, games: GameList) -> Self {
        let own = [("board".to_owned(), board.to_owned())].into();
        Self::of(Options { game: Some(slide::NAME.to_owned()), own, ..Options::default() }, games)
    }

    /// What a pasted text starts. If the text starts nothing, the player is told why.
    pub fn follow_text(text: &str, games: GameList, context: &mut Context) -> Option<Start> {
        Self::in_text(text, games).map_err(|error| context.tell(error)).ok()?.follow(context)
    }
}

/// The part after the `#`, if `word` is a link to this game.
fn fragment_of(word: &str) -> Option<&str> {
    let fragment = word.split_once('#')?.1;
    let options = repaired(fragment).to_lowercase();
    options
        .split('&')
        .any(|option| ["game=", "code=", "day="].iter().any(|name| option.starts_with(name)))
        .then_some(fragment)
}

/// Finds a code in a message. About one word in a few thousand passes for a code, so ordinary words
/// are tried only after a word for "code". A code that is spelled exactly as the game writes it is
/// preferred.
fn code_among_words(text: &str) -> Option<Challenge> {
    let words: Vec<&str> = text.split(is_break).filter(|word| !word.is_empty()).collect();
    let cues: Vec<String> =
        Language::all().map(|language| phrase!("word-for-code").worded(language)).collect();
    let announced = (0..words.len())
        .filter(|&at| cues.contains(&unicode::composed(&words[at].to_lowercase())))
        .flat_map(|at| (at + 1..words.len()).take(MOST_GROUPS).rev().map(move |end| at + 1..=end))
        .map(|groups| words[groups].concat());
    let unusual = words.iter().filter(|word| is_unusual(word));
    let candidates = announced.chain(unusual.map(|&word| word.to_owned()));
    let codes = candidates.filter_map(|word| Some((word.parse::<Challenge>().ok()?, word)));
    codes.min_by_key(|(code, word)| code.to_string() != *word).map(|(code, _)| code)
}

/// Whether any single word looks like a mistyped code. If the text were read as a whole, "Code" and
/// a long code would be reported as one code of the wrong length.
fn has_mistyped_code(text: &str) -> bool {
    let mut long_words = text.split(is_break).filter(|word| word.len() > LONGEST_GROUP);
    long_words
        .any(|word| is_unusual(word) && word.parse::<Challenge>() == Err(ChallengeError::Mistyped))
}

fn is_break(mark: char) -> bool {
    !mark.is_alphanumeric() && !Challenge::is_dash(mark)
}

fn is_unusual(word: &str) -> bool {
    !word.contains(char::is_lowercase) || word.contains(|mark: char| !mark.is_alphabetic())
}

/// Finds a board in a message. A 2x2 is ignored, since four numbers are more likely a card's
/// counts.
fn board_among_words(text: &str) -> Option<&str> {
    let pieces = text.split(|mark: char| mark.is_alphabetic() || ":.!?".contains(mark));
    pieces
        .map(|piece| piece.trim_matches([' ', ',']))
        .find(|piece| piece.parse::<Board>().is_ok_and(|board| board.size().cells() > 4))
}
