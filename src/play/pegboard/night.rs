//! Places a screen's parts on cards in the lantern night: the colors, the board, and the coach.

use super::board::{PegBoard, Secret};
use super::geometry::{Look, NIGHT_BOARD, PegLayout};
use super::notes::NotesGrid;
use super::parts::{Input, Instructions, Parts, Summary};
use super::{editor, summary};
use crate::framework::drawing::chips;
use crate::games::colors::Rules;
use crate::pc::Rect;
use crate::pc::ega::{BLACK, LIGHT_GRAY};
use crate::ui::effects::Effect;
use crate::ui::{Block, Button, Canvas, Ink, Notice, Postcard, Tone, Ui};
use crate::words::{Phrase, phrase};

const INPUT: Rect = Rect::new(8, 34, 119, 453);
/// The card for words. While the notes are open, they take its lower part.
const WORDS: Rect = Rect::new(412, 34, 631, 419);
const WORDS_OVER_NOTES: Rect = Rect { bottom: 252, ..WORDS };
pub const TOOLS: Rect = Rect::new(412, 424, 631, 453);

pub fn draw<A: Clone + 'static>(ui: &mut Ui<A>, parts: Parts<A>) {
    let shows_notes = parts.shows_notes();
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
        return ui.postcard(result_of_round(board, notice, tools, summary));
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

    let area = if shows_notes { WORDS_OVER_NOTES } else { WORDS };
    let is_speaking = coach.is_some();
    let (heading, body) = match coach {
        Some(mut speech) => {
            let has_room = !shows_notes && !speech.is_long;
            speech
                .blocks
                .extend(instructions.filter(|_| has_room).map(|given| what_to_do(rules, given)));
            (speech.heading.clone(), speech.body())
        }
        None => (board.title.clone(), while_silent(rules, instructions, summary, shows_notes)),
    };
    ui.lay_out(area, &card(heading, body, price), BLACK);
    if is_speaking {
        ui.announce(area);
    }
    tools.extend(notes.as_ref().and_then(NotesGrid::switch));
    ui.lay_out(TOOLS, &Block::buttons(tools).gap(2), BLACK);
    if let Some(notes) = notes.filter(|_| shows_notes) {
        ui.card(Look::Night.notes_panel(), BLACK);
        notes.draw_in_panel(ui, Look::Night.notes_panel());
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

/// The postcard of a round, with the running score if two players take turns.
pub fn result_of_round<'a, A: Clone + 'static>(
    board: PegBoard<'a>,
    notice: Notice<'a, A>,
    tools: Vec<Button<'a, A>>,
    summary: Summary,
) -> Postcard<'a, A> {
    let mut postcard = postcard(board, notice, tools);
    if matches!(summary, Summary::TwoPlayers { .. }) {
        postcard.message.extend(summary::blocks(summary));
    }
    postcard
}

/// A round's result, with its rows as the picture.
pub fn postcard<'a, A: Clone + 'static>(
    board: PegBoard<'a>,
    notice: Notice<'a, A>,
    tools: Vec<Button<'a, A>>,
) -> Postcard<'a, A> {
    let celebration = board.won_at.map(|start| (Effect::Confetti, start));
    let subject = Some(board.title.clone());
    // The rows that were never played are left out, so that the others can be larger.
    let length = board.transcript.rows.len();
    let board = PegBoard { length, current_row: None, is_editable: false, ..board };
    let rows = Phrase::list((0..length).map(|number| board.row_in_words(number)));
    let height = (58 * (length as i32 + 1) + 22).min(346);
    let picture = Block::figure(Postcard::<A>::PICTURE_WIDTH - 12, height, move |canvas, area| {
        draw_board(canvas, &board, &PegLayout::filling(area, board.transcript.rules, length))
    });
    // The frame's rows describe themselves, but a small display gets only the figure's pixels.
    let picture = Block::column([
        picture.class("rows-picture"),
        Block::column([]).spoken(rows).compact_only(),
    ])
    .gap(0);
    Postcard { subject, celebration, ..notice.postcard(picture, tools) }
}

/// The card beside the board.
pub fn card<A>(
    heading: Phrase,
    body: Block<'static, A>,
    price: Option<Phrase>,
) -> Block<'static, A> {
    let heading = Block::heading(heading).tone(Tone::Accent).height(22);
    let price = price.map(|price| Block::text(price).tone(Tone::Faint).centered());
    Block::column([heading, body].into_iter().chain(price)).gap(2).card()
}

/// What the card holds while the coach says nothing. Over open notes, instructions leave no room
/// for the summary.
fn while_silent<A>(
    rules: Rules,
    instructions: Option<Instructions<A>>,
    summary: Summary,
    is_over_notes: bool,
) -> Block<'static, A> {
    let has_room = instructions.is_none() || !is_over_notes;
    let summary = has_room.then(|| Block::column(summary::blocks(summary)).gap(2));
    let parts = instructions.map(|given| what_to_do(rules, given)).into_iter().chain(summary);
    Block::column(parts.map(Block::grow)).gap(2).grow()
}

fn what_to_do<A>(
    rules: Rules,
    Instructions { heading, text, button }: Instructions<A>,
) -> Block<'static, A> {
    let colors = chips::row(rules.colors(), (200 / rules.colors().len() as i32 - 2).min(27));
    let words = [
        Block::row([colors]).centered().height(32),
        Block::text(heading).tone(Tone::Good),
        Block::text(text),
    ];
    Block::column(words.into_iter().chain(button.map(Block::from))).gap(2)
}
