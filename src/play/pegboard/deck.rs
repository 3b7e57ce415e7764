//! Places a screen's parts on a small display: the rows, a side panel, and controls that
//! stay put.

use super::lines::{self, SIDE};
use super::notes::NotesGrid;
use super::parts::{Input, Parts};
use super::speech::Speech;
use super::{night, summary};
use crate::framework::drawing::chips;
use crate::ui::{Block, Theme, Tone, Ui};

pub fn show<A: Clone + 'static>(ui: &mut Ui<A>, parts: Parts<A>) {
    let Parts {
        title,
        remark,
        board,
        input,
        coach,
        summary,
        instructions,
        notes,
        mut tools,
        result,
        price,
        ..
    } = parts;
    ui.compact_title(title, remark);
    let mut speech = coach.map_or(Vec::new(), Speech::lines);
    let (task, button) =
        instructions.map_or((None, None), |given| (Some(given.text), given.button));
    tools.extend(button);
    if let Some(notice) = result {
        // The four levels have the original's look only in the frame.
        ui.scene.theme = Theme::NIGHT;
        let mut postcard = night::result_of_round(board, notice, tools, summary);
        if let Input::Reward(trophy) = input {
            postcard.picture = Some(trophy);
        }
        return ui.compact_postcard(postcard);
    }
    tools.extend(notes.as_ref().and_then(NotesGrid::switch));
    let edit = match &input {
        Input::Colors { palette, .. } if palette.current_row.is_some() => Some(palette.act),
        _ => None,
    };

    // On a screen without notes, the tools and the coach have the room beside the rows.
    let shows_notes = notes.as_ref().is_some_and(|notes| notes.is_open);
    let beside = match notes {
        Some(notes) => shows_notes.then(|| {
            // Six boxes side by side would leave each color too little room for a finger.
            let class = if notes.rules.pegs() > 5 { "notes place-by-place" } else { "notes" };
            Block::row(notes.boxes()).card().class(class)
        }),
        None if tools.is_empty() => None,
        None => {
            let speech = Block::column(std::mem::take(&mut speech)).grow().class("body");
            Some(Block::column(tools.drain(..).map(Block::from).chain([speech])).class("aside"))
        }
    };
    let side = match input {
        Input::Colors { palette, .. } => {
            if speech.is_empty() {
                let legend =
                    palette.rules.tells_misplaced().then(|| summary::legend(palette.rules));
                speech.extend(task.into_iter().chain(legend).map(Block::text));
            }
            speech.extend(price.map(|price| Block::text(price).tone(Tone::Faint)));
            [Block::status(speech)].into_iter().chain(palette.rows(tools)).collect()
        }
        Input::Numbers { question, buttons } => {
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
        Input::Reward(block) => vec![block],
    };
    // More than four pegs, each as wide as a thumb, leave no room beside the rows.
    let is_wide = edit.is_some() && board.transcript.rules.pegs() > 4;
    let class = if is_wide || shows_notes { "table stacked" } else { "table" };
    let main = Block::row([lines::board(&board, edit)].into_iter().chain(beside)).class(class);
    ui.deck("colors", main, Block::column(side));
}
