//! Places a screen's parts on a small display: the rows, a side panel, and controls that
//! stay put.

use super::board::{LIT_ROW, PegBoard, Secret, in_words};
use super::editor::Edit;
use super::notes::NotesGrid;
use super::palette::place_chip;
use super::parts::{Input, Parts};
use super::summary;
use crate::framework::drawing::{chips, pegs};
use crate::games::colors::Color;
use crate::games::colors::PartialRow;
use crate::ui::{Block, Button, Chip, Tone, Ui};
use crate::words::phrase;

/// The side of a peg. The style sheet overrides it.
const SIDE: i32 = 20;

pub fn show<A: Clone>(ui: &mut Ui<A>, parts: Parts<A>) {
    let Parts {
        title,
        remark,
        board,
        input,
        coach,
        instructions,
        notes,
        mut tools,
        result,
        price,
        ..
    } = parts;
    ui.compact_title(title, remark);
    let mut speech = coach.map_or(Vec::new(), |coach| coach.blocks);
    let (task, button) =
        instructions.map_or((None, None), |given| (Some(given.text), given.button));
    tools.extend(button);
    let is_open = result.is_none();
    tools.extend(
        notes.as_ref().filter(|notes| is_open && notes.can_be_closed).map(NotesGrid::switch),
    );
    let edit = match &input {
        Input::Colors { palette, .. } if is_open && palette.current_row.is_some() => {
            Some(palette.act)
        }
        _ => None,
    };

    // On a screen without notes, the tools and the coach have the room beside the rows.
    let mut beside = match notes {
        Some(notes) => notes.is_open.then(|| notes.block(is_open)),
        None if tools.is_empty() => None,
        None => {
            let speech = Block::column(std::mem::take(&mut speech)).grow().class("body");
            Some(Block::column(tools.drain(..).map(Block::from).chain([speech])).class("aside"))
        }
    };
    let side = match (result, input) {
        (Some(notice), input) => {
            if let Input::Reward(block) = input {
                beside = Some(block);
            }
            vec![notice.block(tools)]
        }
        (None, Input::Colors { palette, .. }) => {
            if speech.is_empty() {
                let legend =
                    palette.rules.tells_misplaced().then(|| summary::legend(palette.rules));
                speech.extend(task.or(legend).map(Block::text));
            }
            speech.extend(price.map(|price| Block::text(price).tone(Tone::Faint)));
            // A board that is only as long as its rows leaves more room for words.
            let is_short = board.length == board.transcript.rows.len();
            let status = Block::status(speech).class(if is_short { "roomy" } else { "" });
            [status].into_iter().chain(palette.rows(tools)).collect()
        }
        (None, Input::Numbers { question, buttons }) => {
            let words =
                task.filter(|_| board.transcript.rows.is_empty()).into_iter().chain([question]);
            let colors = Block::row([chips::row(board.transcript.rules.colors(), SIDE)])
                .centered()
                .class("secrets");
            vec![
                Block::status(words.map(Block::text).chain([colors]).collect()),
                Block::buttons(buttons).class("buttons palette"),
            ]
        }
        (None, Input::Reward(block)) => vec![block],
    };
    // More than four pegs, each as wide as a thumb, leave no room beside the rows.
    let is_wide = edit.is_some() && board.transcript.rules.pegs() > 4;
    let class = if is_wide { "table stacked" } else { "table" };
    let main = Block::row([rows(&board, edit)].into_iter().chain(beside)).class(class);
    ui.deck("colors", main, Block::column(side));
}

/// With `edit`, each peg of the row that is being filled is a button, which chooses its place.
fn rows<'a, A>(board: &PegBoard, edit: Option<fn(Edit) -> A>) -> Block<'a, A> {
    let rules = board.transcript.rules;
    let editable = |peg: Block<'a, A>, row: PartialRow, place: usize| match edit {
        Some(act) => {
            let button = Button::new(phrase!("place", place = place + 1), act(Edit::Place(place)));
            button.face(peg).flat().latched_if(row.cursor() == Some(place)).into()
        }
        None => peg,
    };
    let places = |chip: &dyn Fn(usize) -> Block<'a, A>| {
        Block::row((0..rules.pegs()).map(chip)).class("chips")
    };
    let line = |label: String, pegs, counts| {
        let no_counts = || {
            Block::row(
                (0..=usize::from(rules.tells_misplaced()))
                    .map(|_| Block::chip(Chip::default(), SIDE)),
            )
            .class("chips counts")
        };
        Block::row([Block::text(label).right(), pegs, Option::unwrap_or_else(counts, no_counts)])
            .class("line")
    };
    let secret = match board.secret {
        Secret::Covered => {
            places(&|_| Block::chip(chips::covered(), SIDE)).spoken(phrase!("the-secret"))
        }
        Secret::Shown(secret) => chips::row(&secret, SIDE)
            .spoken(phrase!("spoken-secret", colors = pegs::names_of(&secret))),
        Secret::Entered { current_row, is_masked } => places(&|place| {
            editable(
                Block::chip(place_chip(current_row, place, is_masked), SIDE),
                current_row,
                place,
            )
        }),
    };
    let is_entered = edit.is_some() && matches!(board.secret, Secret::Entered { .. });
    let class = if is_entered { "line secret editable" } else { "line secret" };
    let mut lines = vec![line(String::new(), secret, None).class(class)];
    for number in 0..board.length {
        let label = (number + 1).to_string();
        let current_row = board.current_row.filter(|_| number == board.transcript.rows.len());
        let row = match (board.transcript.rows.get(number), current_row) {
            (Some(row), _) => {
                let counts = chips::counts(row.feedback, rules, SIDE);
                let peg = |place: usize| {
                    let chip = Block::chip(pegs::chip(row.guess[place]), SIDE);
                    if board.lit.has_peg(number, place, row.guess[place]) {
                        chip.class("subject")
                    } else {
                        chip
                    }
                };
                line(label, places(&peg), Some(counts))
                    .spoken(pegs::row_in_words(number, row, rules))
            }
            (None, Some(current_row)) => {
                let suggested = |place: usize| -> Option<Color> {
                    Some(board.suggestion.filter(|_| current_row.pegs()[place].is_none())?[place])
                };
                let chip = |place| match suggested(place) {
                    Some(color) => Block::chip(pegs::chip(color), SIDE).class("suggested"),
                    None => Block::chip(place_chip(current_row, place, false), SIDE),
                };
                let class = if edit.is_some() { "line current editable" } else { "line current" };
                let row =
                    line(label, places(&|place| editable(chip(place), current_row, place)), None)
                        .class(class);
                if current_row.is_empty() {
                    row
                } else {
                    row.spoken(phrase!(
                        "spoken-picks",
                        row = number + 1,
                        colors = in_words(current_row)
                    ))
                }
            }
            (None, None) => line(label, places(&|_| Block::chip(chips::hole(), SIDE)), None)
                .class("line to-come"),
        };
        lines.push(if board.lit.rows.contains(&number) {
            row.on(LIT_ROW).class("line lit")
        } else {
            row
        });
    }
    Block::column(lines).card().class("rows")
}
