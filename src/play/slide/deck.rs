//! Picture Slide on a small display: the board, the whole picture beside the clock, and three buttons.

use super::action::Action;
use super::coaching::HelpKind;
use super::controller::{Controller, HURRY_SECONDS};
use super::page::code_of;
use super::wording::{drill_name, puzzle_clock, senders_result};
use super::{board, commands, panels};
use crate::framework::pictures::title_of;
use crate::framework::wording::{game_name, mode_name};
use crate::games::Round;
use crate::games::slide::Size;
use crate::pc::ega::*;
use crate::session::{Game, StartedFrom};
use crate::ui::{Block, Button, Notice, Tone, Ui};
use crate::words::{Phrase, phrase};
use crate::work::PREVIEW_SIDE;

pub struct Parts {
    pub result: Option<Notice<'static, Action>>,
    pub prompt: Phrase,
    pub has_numbers: bool,
    pub is_welcoming: bool,
}

/// The board in the frame, with `side` under it.
pub fn around_board<A: Clone>(ui: &mut Ui<A>, size: Size, side: Block<A>) {
    let board = Block::frame_part(board::board_area(size).inset(-4))
        .spoken(ui.description.board_in_words.clone().into());
    ui.deck("puzzle", board, side);
}

pub fn show(ui: &mut Ui<Action>, controller: &Controller, parts: Parts) {
    let game = &controller.game;
    let size = controller.puzzle().size();
    let picture = if game.is_covered { phrase!("slide-title") } else { title_of(&game.picture) };
    // The bar has room for one remark, and the board shows its own size.
    let code_or_size = |title: &Phrase| {
        code_of(controller.puzzle()).filter(|code| code != title).unwrap_or(size.to_string().into())
    };
    let (remark, title) = match game.identity().started_from {
        StartedFrom::Own | StartedFrom::Link(_)
            if !game.mode.rules().shows_name && game.mode.rules().is_timed =>
        {
            (code_or_size(&picture), picture)
        }
        StartedFrom::Own => {
            let part = game.drill().map_or(size.to_string().into(), drill_name);
            (Phrase::list([mode_name(game.mode()), part]), picture)
        }
        _ => {
            let name = game_name(&**game);
            (code_or_size(&name), name)
        }
    };
    ui.compact_title(title, Some(remark));

    let side = match parts.result {
        Some(notice) => {
            vec![notice.block(Vec::from_iter(
                (controller.puzzle().is_solved() && !game.has_met_target()).then(commands::send),
            ))]
        }
        None => {
            let is_showing = matches!(controller.coaching.wanted, HelpKind::Demonstration(_));
            let tools = match is_showing {
                true => vec![Button::new(phrase!("stop"), Action::StopShowing)],
                false => {
                    vec![commands::undo(controller), commands::hint(), commands::play(controller)]
                }
            };
            let mut side = match controller
                .teaching
                .as_ref()
                .and_then(|teaching| teaching.words(parts.has_numbers))
            {
                Some([_, aim, reason]) => {
                    let lines = [
                        Block::text(aim).tone(Tone::Accent),
                        Block::text(reason),
                        Block::text(parts.prompt),
                    ];
                    vec![Block::status(lines.into()).grow()]
                }
                None => vec![
                    panel(controller, parts.is_welcoming, is_showing),
                    Block::status(Vec::new()),
                ],
            };
            side.push(Block::buttons(tools));
            side
        }
    };
    let theme = ui.theme();
    ui.scene.theme.face = if controller.is_open() { PINK } else { theme.face };
    around_board(ui, size, Block::column(side).on(PINK));
    ui.scene.theme = theme;
}

fn panel(controller: &Controller, is_welcoming: bool, is_showing: bool) -> Block<'_, Action> {
    const SIDE: i32 = PREVIEW_SIDE as i32;
    let game = &controller.game;
    let puzzle = controller.puzzle();
    let picture = Block::figure(SIDE, SIDE, |canvas, area| {
        panels::preview(canvas, area, controller.art.as_ref(), puzzle.size())
    });
    let picture = match game.is_covered {
        true => commands::peek()
            .face(Block::column([phrase!("solve-to-see"), phrase!("peek")].map(Block::caption)))
            .painted(BLACK)
            .into(),
        false if is_showing => picture,
        false => commands::pictures().face(picture).into(),
    };
    let moves = phrase!("moves-made", moves = puzzle.moves());
    let mut lines = Vec::new();
    if !game.mode.rules().is_timed {
        lines.push(Block::text(moves).size(2));
    } else {
        let clock = Block::text(puzzle_clock(puzzle)).size(3);
        lines.push(if puzzle.seconds_left().is_some_and(|left| left <= HURRY_SECONDS) {
            clock.on(BLACK)
        } else {
            clock
        });
        if !is_welcoming {
            let blockers = game.run.blockers();
            let par = blockers.is_counted().then(|| phrase!("par-is", par = controller.par.0));
            lines.push(Block::text(Phrase::list([moves].into_iter().chain(par))));
            let points = phrase!("points", points = game.run.worth());
            lines.extend(blockers.is_scored().then(|| Block::text(points)));
        }
    }
    lines.extend(game.sender.map(|sender| Block::text(senders_result(sender))));
    lines.extend(is_welcoming.then(|| Block::buttons(commands::welcome())));
    Block::row([picture, Block::column(lines)]).class("readout")
}
