//! Picture Slide on a small display: the board, the whole picture beside the clock, and three buttons.

use super::action::Action;
use super::parts::{Layout, Lesson, Parts, Readout};
use super::{board, commands, panels, side_panel};
use crate::games::slide::Size;
use crate::pc::ega::*;
use crate::ui::{Block, Button, Tone, Ui};
use crate::words::{Phrase, phrase};
use crate::work::PREVIEW_SIDE;

/// The board in the frame, with `side` under it.
pub fn around_board<A: Clone>(ui: &mut Ui<A>, size: Size, side: Block<A>) {
    let board = Block::frame_part(board::board_area(size).inset(-4))
        .spoken(ui.description.board_in_words.clone().into());
    ui.deck("puzzle", board, side);
}

pub fn show(ui: &mut Ui<Action>, parts: Parts, prompt: Phrase) {
    let theme = ui.theme();
    let ground = if parts.layout == Layout::Original { PINK } else { BLACK };
    if ground == PINK {
        ui.scene.theme.face = PINK;
    }
    let class = if ground == PINK { "" } else { "dark" };
    around_board(ui, parts.size, Block::column(during_play(parts, prompt)).on(ground).class(class));
    ui.scene.theme = theme;
}

fn during_play(mut parts: Parts<'_>, prompt: Phrase) -> Vec<Block<'_, Action>> {
    let mut side = match parts.lesson.take() {
        Some(Lesson { words, .. }) => {
            let aim = phrase!("named-value", name = words.heading, value = words.aim);
            let lines = [
                Block::text(aim).tone(Tone::Accent),
                Block::text(words.reason),
                Block::text(prompt),
            ];
            vec![Block::status(lines.into()).grow()]
        }
        None => {
            let offer = parts.teach_me.take().map(|teach_me| Block::buttons([teach_me]));
            let mut lines = match parts.layout {
                Layout::Gentle { height } => vec![side_panel::ladder(height)],
                _ => figures(&parts.readout, parts.welcome.is_some() || offer.is_some()),
            };
            lines.extend(offer);
            lines.extend(parts.senders_result.take().map(Block::text));
            lines.extend(parts.welcome.take().map(Block::buttons));
            vec![
                Block::row([picture(&parts), Block::column(lines)]).class("readout"),
                Block::status(Vec::new()),
            ]
        }
    };
    side.push(if parts.is_demonstration {
        Block::buttons([Button::new(phrase!("stop"), Action::StopShowing)])
    } else {
        // Only a game with a clock has anything to pause.
        let pause = parts.readout.clock.is_some().then_some(parts.play);
        Block::buttons([parts.undo, parts.hint].into_iter().chain(pause))
    });
    side
}

fn picture<'a>(parts: &Parts<'a>) -> Block<'a, Action> {
    const SIDE: i32 = PREVIEW_SIDE as i32;
    let &Parts { art, size, .. } = parts;
    let picture =
        Block::figure(SIDE, SIDE, move |canvas, area| panels::preview(canvas, area, art, size));
    if parts.is_covered {
        let cover = Block::column([phrase!("solve-to-see"), phrase!("peek")].map(Block::caption));
        commands::peek().face(cover).painted(BLACK).into()
    } else if parts.is_demonstration {
        picture
    } else {
        commands::pictures().face(picture).into()
    }
}

/// With `only_clock`, the other figures give their room to buttons that offer help.
fn figures(readout: &Readout, only_clock: bool) -> Vec<Block<'static, Action>> {
    let moves = phrase!("moves-made", moves = readout.moves);
    let Some(clock) = readout.clock.clone() else { return vec![Block::text(moves).size(2)] };
    let clock = Block::text(clock).size(3);
    let mut lines = vec![if readout.is_time_short { clock.on(BLACK) } else { clock }];
    if !only_clock {
        let par = readout.par.map(|par| phrase!("par-is", par));
        lines.push(Block::text(Phrase::list([moves].into_iter().chain(par))));
        lines.extend(readout.points.map(|points| Block::text(phrase!("points", points))));
    }
    lines
}
