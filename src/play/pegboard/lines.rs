//! The rows of a board on a small display.

use super::board::{LIT_ROW, PegBoard, Secret, in_words};
use super::editor::Edit;
use super::highlight::{Drawing, written_part};
use super::palette::place_chip;
use crate::framework::drawing::{chips, pegs};
use crate::games::colors::{PartialRow, RowStanding, Rules};
use crate::ui::{Block, Button, Chip, Tone};
use crate::words::{Phrase, phrase};

/// The side of a peg. The style sheet overrides it.
pub const SIDE: i32 = 20;

/// A label, a block for each place, and the counts.
pub fn line<'a, A>(
    label: impl Into<Phrase>,
    places: impl Iterator<Item = Block<'a, A>>,
    counts: Block<'a, A>,
) -> Block<'a, A> {
    Block::row([Block::text(label).right(), Block::row(places).class("chips"), counts])
        .class("line")
}

/// Keeps the room of the counts free.
pub fn no_counts<'a, A>(rules: Rules) -> Block<'a, A> {
    let plates = 0..=usize::from(rules.tells_misplaced());
    Block::row(plates.map(|_| Block::chip(Chip::default(), SIDE))).class("chips counts")
}

/// A row that has its counts. `wrap` may make a button of the peg at a place.
pub fn played<'a, A>(
    board: &PegBoard,
    number: usize,
    wrap: impl Fn(usize, Block<'a, A>) -> Block<'a, A>,
) -> Block<'a, A> {
    let (row, rules) = (board.transcript.rows[number], board.transcript.rules);
    let peg = |(place, &color)| {
        let peg = board.notes.marking(place, color, rules).block(pegs::chip(color));
        let peg = match board.lit.differs(number, place) {
            Some(differs) => {
                Block::row([peg]).class(if differs { "compared differs" } else { "compared same" })
            }
            None => peg,
        };
        wrap(place, peg)
    };
    // The row's words go with its number, since a spoken block hides any buttons in it.
    let label = Block::text((number + 1).to_string()).right().spoken(board.row_in_words(number));
    let counts = chips::counts(row.feedback, rules, SIDE).spoken(Phrase::default());
    let line = Block::row([
        label,
        Block::row(row.guess.iter().enumerate().map(peg)).class("chips"),
        counts,
    ]);
    match board.row_standing(number) {
        RowStanding::Broken => line.on(LIT_ROW).class("line lit broken"),
        RowStanding::Spent => line.class("line spent"),
        RowStanding::Open if board.lit.rows.contains(&number) => line.on(LIT_ROW).class("line lit"),
        RowStanding::Open => line.class("line"),
    }
}

/// What each place can give, if the coach is adding rows up.
pub fn shares<'a, A>(board: &PegBoard) -> Option<Block<'a, A>> {
    let Drawing::Shares { parts, total, is_most } = &board.lit.drawing else { return None };
    let parts = parts.iter().map(|part| Block::text(written_part(*part)).centered());
    let total = Block::row([
        Block::text(phrase!("share-total", total = *total, roomy = false)).tone(Tone::Accent)
    ])
    .class("chips counts");
    Some(
        line(phrase!("share-bound", most = *is_most), parts, total)
            .on(LIT_ROW)
            .class("line shares"),
    )
}

/// The secret and all the rows. With `edit`, each peg of the row that is being filled is a button,
/// which chooses its place.
pub fn board<'a, A: 'static>(board: &PegBoard, edit: Option<fn(Edit) -> A>) -> Block<'a, A> {
    let rules = board.transcript.rules;
    let mut lines = vec![secret(board, edit)];
    lines
        .extend((0..board.transcript.rows.len()).map(|number| played(board, number, |_, peg| peg)));
    let current_row = board.current_row.filter(|_| lines.len() <= board.length);
    lines.extend(current_row.map(|row| current(board, row, edit)));
    lines.extend(shares(board));
    for number in lines.len()..=board.length {
        let holes = (0..rules.pegs()).map(|_| Block::chip(chips::hole(), SIDE));
        lines.push(line(number.to_string(), holes, no_counts(rules)).class("line to-come"));
    }
    Block::column(lines).card().class("rows")
}

fn editable<'a, A: 'static>(
    peg: Block<'a, A>,
    row: PartialRow,
    place: usize,
    edit: Option<fn(Edit) -> A>,
) -> Block<'a, A> {
    let Some(act) = edit else { return peg };
    let button = Button::new(phrase!("place", place = place + 1), act(Edit::Place(place)));
    button.face(peg).flat().latched_if(row.cursor() == Some(place)).into()
}

fn secret<'a, A: 'static>(board: &PegBoard, edit: Option<fn(Edit) -> A>) -> Block<'a, A> {
    let rules = board.transcript.rules;
    let peg = |place: usize| match board.secret {
        Secret::Covered => Block::chip(chips::covered(), SIDE),
        Secret::Shown(secret) => Block::chip(pegs::chip(secret[place]), SIDE),
        Secret::Entered { current_row, is_masked } => editable(
            Block::chip(place_chip(current_row, place, is_masked), SIDE),
            current_row,
            place,
            edit,
        ),
    };
    let line =
        line(String::new(), (0..rules.pegs()).map(peg), no_counts(rules)).class("line secret");
    match board.secret {
        Secret::Covered => line.spoken(phrase!("the-secret")),
        Secret::Shown(secret) => {
            line.spoken(phrase!("spoken-secret", colors = pegs::names_of(&secret)))
        }
        Secret::Entered { .. } if edit.is_some() => line.class("line secret editable"),
        Secret::Entered { .. } => line,
    }
}

fn current<'a, A: 'static>(
    board: &PegBoard,
    row: PartialRow,
    edit: Option<fn(Edit) -> A>,
) -> Block<'a, A> {
    let (rules, number) = (board.transcript.rules, board.transcript.rows.len() + 1);
    let peg = |place: usize| {
        let peg = match board.suggestion.filter(|_| row.pegs()[place].is_none()) {
            Some(guess) => Block::chip(pegs::chip(guess[place]), SIDE).class("suggested"),
            None => Block::chip(place_chip(row, place, false), SIDE),
        };
        editable(peg, row, place, edit)
    };
    let class = if edit.is_some() { "line current editable" } else { "line current" };
    let line = line(number.to_string(), (0..rules.pegs()).map(peg), no_counts(rules)).class(class);
    if row.is_empty() {
        line
    } else {
        line.spoken(phrase!("spoken-picks", row = number, colors = in_words(row)))
    }
}
