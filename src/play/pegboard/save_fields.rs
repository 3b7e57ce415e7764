//! The rules, the notes and the row being filled, as the color game's files hold them.

use serde::{Deserialize, Serialize};

use crate::games::colors::{Color, PartialRow, RuleOptions, Rules};
use crate::games::colors::{Mark, Notes};
use crate::store::Cause;

#[derive(Serialize, Deserialize)]
pub struct RulesFields {
    colors: u8,
    pegs: u8,
    guess_limit: u8,
    repeats: bool,
    misplaced: bool,
    confirm: bool,
}

impl From<Rules> for RulesFields {
    fn from(rules: Rules) -> Self {
        let RuleOptions { colors, pegs, guesses: guess_limit, repeats, misplaced, confirm } =
            rules.options();
        Self { colors, pegs, guess_limit, repeats, misplaced, confirm }
    }
}

impl RulesFields {
    pub fn rules(self) -> Result<Rules, Cause> {
        let Self { colors, pegs, guess_limit: guesses, repeats, misplaced, confirm } = self;
        Rules::new(RuleOptions { colors, pegs, guesses, repeats, misplaced, confirm })
            .ok_or_else(|| Cause::damaged("rules"))
    }
}

/// Writes a letter for each peg, in lower case if the peg is held, and a dot for an empty place.
pub fn text_of(current_row: &PartialRow) -> String {
    let mark = |(place, peg): (usize, &Option<Color>)| {
        let letter = peg.map_or('.', Color::letter);
        if current_row.is_held(place) { letter.to_ascii_lowercase() } else { letter }
    };
    current_row
        .pegs()
        .iter()
        .enumerate()
        .map(mark)
        .collect::<String>()
        .trim_end_matches('.')
        .to_owned()
}

pub fn partial_row_in(text: &str, rules: Rules) -> Result<PartialRow, Cause> {
    let mut marks = text.chars().enumerate().filter(|&(_, mark)| mark != '.');
    let current_row =
        marks.try_fold(PartialRow::empty(rules.pegs()), |current_row, (place, mark)| {
            let color = Color::from_key(mark).filter(|_| place < rules.pegs())?;
            let current_row = current_row.put(place, Some(color));
            let current_row = if mark.is_lowercase() {
                current_row.choosing(place).toggling_hold()?
            } else {
                current_row
            };
            Some(current_row.put(place, Some(color)))
        });
    current_row.ok_or_else(|| Cause::damaged("picks"))
}

const MARKS: [(Mark, char); 3] = [(Mark::Blank, '.'), (Mark::CrossedOff, 'x'), (Mark::Ringed, 'o')];

/// A line for each place, with a symbol for each color.
pub fn lines_of(notes: &Notes, rules: Rules) -> Vec<String> {
    let symbol =
        |mark| MARKS.iter().find(|(known, _)| *known == mark).map_or('.', |&(_, symbol)| symbol);
    let line =
        |place| rules.colors().iter().map(|&color| symbol(notes.mark(place, color))).collect();
    (0..rules.pegs()).map(line).collect()
}

pub fn notes_in(lines: &[String], rules: Rules) -> Result<Notes, Cause> {
    let mut notes = Notes::default();
    for (place, line) in (0..rules.pegs()).zip(lines) {
        for (&color, symbol) in rules.colors().iter().zip(line.chars()) {
            let mark = MARKS.iter().find(|(_, known)| *known == symbol);
            notes.set(place, color, mark.ok_or_else(|| Cause::damaged("notes"))?.0);
        }
    }
    Ok(notes)
}

/// A word for each note that is not blank.
pub fn words_of(notes: &Notes, rules: Rules) -> Vec<String> {
    let words_in = |(place, line): (usize, String)| {
        let symbols = line.chars().enumerate().filter(|&(_, symbol)| symbol != '.');
        symbols.map(|(color, symbol)| format!("{place}{symbol}{color}")).collect::<Vec<_>>()
    };
    lines_of(notes, rules).into_iter().enumerate().flat_map(words_in).collect()
}
