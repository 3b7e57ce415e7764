//! Places a screen's parts on cards in the lantern night: the colors, the board, and the coach.

use super::board::{PegBoard, Secret};
use super::geometry::{Look, NIGHT_BOARD, PegLayout};
use super::notes::NotesGrid;
use super::parts::{Input, Instructions, Parts, Speech, Summary};
use super::{editor, summary};
use crate::framework::drawing::chips;
use crate::pc::Rect;
use crate::pc::ega::{BLACK, LIGHT_GRAY};
use crate::ui::effects::Effect;
use crate::ui::{Block, Canvas, Ink, Postcard, Tone, Ui};
use crate::words::{Phrase, phrase};

const INPUT: Rect = Rect::new(8, 34, 119, 453);
/// The card for words. While the notes are open, they take its lower part.
const WORDS: Rect = Rect::new(412, 34, 631, 419);
const WORDS_OVER_NOTES: Rect = Rect { bottom: 252, ..WORDS };
pub const TOOLS: Rect = Rect::new(412, 424, 631, 453);

pub fn draw<A: Clone>(ui: &mut Ui<A>, parts: Parts<A>) {
    let Parts {
        board,
        input,
        editor,
        coach,
        summary,
        instructions,
        notes,
        mut tools,
        result,
        price,
        ..
    } = parts;
    let rules = board.transcript.rules;
    if let Some(notice) = result {
        let celebration = board.won_at.map(|start| (Effect::Confetti, start));
        let subject = Some(board.title.clone());
        // The rows that were never played are left out, so that the others can be larger.
        let board = PegBoard {
            length: board.transcript.rows.len(),
            current_row: None,
            is_editable: false,
            ..board
        };
        let picture = Block::figure(Postcard::<A>::PICTURE_WIDTH - 12, 346, move |canvas, area| {
            draw_board(canvas, &board, &PegLayout::filling(area, rules, board.length))
        });
        let mut postcard = notice.postcard(picture, tools);
        if matches!(summary, Summary::TwoPlayers { .. }) {
            postcard.message.extend(summary::blocks(summary));
        }
        return ui.postcard(Postcard { subject, celebration, ..postcard });
    }

    let layout = PegLayout::new(Look::Night, rules, board.length);
    ui.card(NIGHT_BOARD.inset(-6), BLACK);
    draw_board(ui, &board, &layout);
    match input {
        Input::Colors { palette, copyable_rows } => {
            ui.lay_out(INPUT, &palette.column(ui.is_touch()), BLACK);
            palette.declare_keys(ui);
            if palette.current_row.is_some() {
                let places = match board.secret {
                    Secret::Entered { .. } => layout.secret_places(),
                    Secret::Covered | Secret::Shown(_) => {
                        layout.places(board.transcript.rows.len())
                    }
                };
                editor::controls(ui, &layout, &places, copyable_rows, palette.act);
            }
        }
        Input::Numbers { question, buttons } => {
            let buttons = buttons.into_iter().map(|button| Block::from(button).grow());
            let column = Block::column(
                [Block::text(question).centered().height(112)].into_iter().chain(buttons),
            );
            ui.lay_out(INPUT, &column.gap(4).card(), BLACK);
        }
        Input::Reward(_) => {}
    }

    let has_open_notes = notes.as_ref().is_some_and(|notes| notes.is_open);
    let area = if has_open_notes { WORDS_OVER_NOTES } else { WORDS };
    let is_speaking = coach.is_some();
    let instructions_are_absent = instructions.is_none();
    let words = words(
        &board,
        coach,
        instructions,
        Some(summary).filter(|_| !has_open_notes || instructions_are_absent),
        price,
    );
    ui.lay_out(area, &words, BLACK);
    if is_speaking {
        ui.announce(area);
    }
    tools.extend(notes.as_ref().filter(|notes| notes.can_be_closed).map(NotesGrid::switch));
    ui.lay_out(TOOLS, &Block::buttons(tools).gap(2), BLACK);
    if let Some(notes) = notes.filter(|notes| notes.is_open) {
        notes.draw(ui, Look::Night);
    }
    if let Some(editor) = editor {
        editor.draw_hand(ui);
    }
}

fn draw_board(canvas: &mut Canvas, board: &PegBoard, layout: &PegLayout) {
    canvas.label(layout.secret_caption(), &board.secret_caption, Ink::centered(LIGHT_GRAY));
    let first = layout.count(0);
    if board.length > 0 {
        canvas.label(first.row(-22, 14), phrase!("right-heading"), Ink::centered(LIGHT_GRAY));
    }
    board.draw(canvas, layout);
}

/// The card beside the board. `summary` is `None` if the notes leave no room for it.
fn words<A>(
    board: &PegBoard,
    coach: Option<Speech<A>>,
    instructions: Option<Instructions<A>>,
    summary: Option<Summary>,
    price: Option<Phrase>,
) -> Block<'static, A> {
    let heading = |words| Block::heading(words).tone(Tone::Accent).height(22);
    let is_speaking = coach.is_some();
    let mut blocks = match coach {
        Some(speech) => [heading(speech.heading)].into_iter().chain(speech.blocks).collect(),
        None => vec![heading(board.title.clone())],
    };
    match (instructions, summary) {
        (Some(_), None) if is_speaking => {}
        (Some(Instructions { heading, text, button }), _) => {
            let colors = board.transcript.rules.colors();
            let colors = Block::row([chips::row(colors, (200 / colors.len() as i32 - 2).min(27))])
                .centered();
            blocks.extend([
                Block::space(),
                colors.height(32),
                Block::text(heading).tone(Tone::Good),
                Block::text(text),
            ]);
            blocks.extend(button.map(Block::from));
        }
        (None, _) => {}
    }
    blocks.push(Block::space());
    if let Some(summary) = summary.filter(|_| !is_speaking) {
        blocks.extend(summary::blocks(summary).into_iter().chain([Block::space()]));
    }
    blocks.extend(price.map(|price| Block::text(price).tone(Tone::Faint).centered()));
    Block::column(blocks).gap(2).card()
}
