//! Reads the label and the cells from one line of a written board.

use super::Row;
use crate::slide::{BoardError, Size};

/// Splits off a line's label: a size such as `4x3:`, or an index such as `12:` or `12.`.
pub fn split_label(line: &str) -> Result<(Option<Size>, &str), BoardError> {
    let (label, rest) = line.split_once(':').or(line.split_once(". ")).unwrap_or((line, ""));
    let side = |text: &str| {
        // A line such as 12x4 is a row of one-digit tiles with x for the gap, and not a size.
        text.trim().parse::<usize>().ok().filter(|side| label != line || Size::SIDES.contains(side))
    };
    let sides = label.split_once(['x', 'X', '×']);
    match sides.and_then(|(width, height)| side(width).zip(side(height))) {
        Some((width, height)) => {
            Ok((Some(Size::new(width, height).ok_or(BoardError::Shape { width, height })?), rest))
        }
        None if label != line && label.parse::<u64>().is_ok() => Ok((None, rest)),
        None => Ok((None, line)),
    }
}

pub fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|mark: char| mark.is_whitespace() || ",;\"'“”‘’".contains(mark))
        .filter(|word| !word.is_empty())
}

/// Whether `word` is a spreadsheet's error value, such as `#DIV/0!`.
fn is_failed_formula(word: &str) -> bool {
    let is_all_capitals = word.contains(char::is_uppercase) && !word.contains(char::is_lowercase);
    word.starts_with('#')
        && is_all_capitals
        && (word.ends_with(['!', '?']) || word.starts_with("#N/"))
}

/// Whether a line is a `#` comment, and not a row that begins with a spreadsheet's error value. A
/// comment such as `#NOTE!` looks like an error value, but no tile follows it.
pub fn is_comment(line: &str) -> bool {
    const FAILURES: [&str; 8] =
        ["#DIV/", "#N/", "#NAME", "#VALUE", "#REF", "#NUM", "#NULL", "#SPILL"];
    let first = words(line).next().unwrap_or_default();
    let is_cell = FAILURES.iter().any(|failure| first.starts_with(failure))
        || words(line).nth(1).is_some_and(|next| cell(next).is_ok());
    line.trim_start().starts_with('#') && !(is_failed_formula(first) && is_cell)
}

/// Whether at least half of a line is words, which tells a heading from a board with one bad cell.
pub fn is_heading(line: &str) -> bool {
    let is_word = |word: &str| 2 * word.matches(char::is_numeric).count() <= word.chars().count();
    !words(line).any(is_failed_formula)
        && 2 * words(line).filter(|word| is_word(word)).count() >= words(line).count()
}

/// The cells on a line. They come row by row if the line marks its rows, and otherwise as one row.
pub fn rows_of(line: &str) -> Result<Vec<Row>, BoardError> {
    if let Some(word) = words(line).find(|word| is_failed_formula(word)) {
        return Err(not_a_number(word));
    }
    let groups = line.split(['/', '|', ';', '[', ']', '(', ')', '{', '}']).map(words);
    let all = groups.clone().flatten();
    let packed: Option<Vec<Row>> = all.clone().map(|word| unpacked(word, 3)).collect();
    let cells = |word| {
        unpacked(word, Size::EASY.cells()).map_or_else(|| cell(word).map(|tile| vec![tile]), Ok)
    };
    let group = |group| {
        Iterator::map(group, cells).collect::<Result<Vec<Row>, _>>().map(|parts| parts.concat())
    };
    let mut rows = packed.map_or_else(|| groups.map(group).collect(), Ok)?;
    rows.retain(|row| !row.is_empty());
    if rows.len() > 2 && rows[0].len() == 1 && rows[1..].iter().all(|row| row.len() > 1) {
        rows.remove(0);
    }
    // If marks such as `/` cut a square board into uneven parts, they only separate the cells.
    let is_uneven_square = rows.iter().any(|row| row.len() != rows[0].len())
        && Size::ORIGINAL.iter().any(|size| size.cells() == rows.concat().len());
    let has_rows = rows.iter().all(|row| row.len() > 1) && !is_uneven_square;
    Ok(if has_rows { rows } else { vec![rows.concat()] })
}

/// Reads one cell. A number too high for a tile is no error yet, since it may be the line's index.
fn cell(word: &str) -> Result<u8, BoardError> {
    match word {
        "_" | "x" | "X" => Ok(0),
        _ => word
            .parse::<u32>()
            .map(|number| number.try_into().unwrap_or(u8::MAX))
            .map_err(|_| not_a_number(word)),
    }
}

fn not_a_number(word: &str) -> BoardError {
    BoardError::NotANumber(word.chars().take(20).collect())
}

/// Reads a word of at least `least` hexadecimal digits as one cell for each digit.
fn unpacked(word: &str, least: usize) -> Option<Row> {
    let digit =
        |mark: char| mark.to_digit(16).map(|tile| tile as u8).or("_xX".contains(mark).then_some(0));
    (word.len() >= least).then(|| word.chars().map(digit).collect())?
}
