//! Puts the board's screen together.

use std::time::Duration;

use super::action::{Action, Dialog};
use super::board::{self, BOARD};
use super::panels;
use super::play::{Pace, Play};
use crate::app::context::Context;
use crate::games::round::Round;
use crate::pc::keyboard::Key;
use crate::store::pictures::Source;
use crate::ui::Ui;
use crate::words::Phrase;

impl Play {
    pub(super) fn draw(&self, ui: &mut Ui<Action>, context: &Context) {
        let puzzle = &self.game.run.round;
        self.draw_board(ui, context);
        panels::black(ui, self.art.as_ref());
        let (play, prompt) = match self.pace {
            _ if puzzle.is_solved() => (Phrase::Next, Phrase::EnterForNext),
            Pace::Ready => (Phrase::Play, Phrase::MoveToStart),
            Pace::Running => (Phrase::Pause, Phrase::DragOrClick),
            Pace::Paused => (Phrase::Play, Phrase::EnterToResume),
        };
        panels::pink(ui, &self.game, play, self.shows_numbers());
        if self.is_clock_running(context) {
            let into_second = Duration::from_nanos(puzzle.elapsed().subsec_nanos().into());
            ui.redraw_at(context.now() + Duration::from_secs(1) - into_second);
        }
        if let Some(dialog) = &self.dialog {
            return self.draw_dialog(ui, dialog);
        }
        let can_crop =
            self.art.is_some() && !matches!(self.game.picture.source, Source::BuiltIn(_));
        let crop = can_crop.then_some((Key::Char('C'), Phrase::Crop, Action::Crop));
        ui.status_bar(
            prompt,
            crop.into_iter().chain([
                (Key::F(1), Phrase::Help, Action::Help),
                (Key::Esc, Phrase::Exit, Action::Exit),
            ]),
        );
    }

    fn draw_board(&self, ui: &mut Ui<Action>, context: &Context) {
        let (board, art) = (self.game.run.round.board(), self.art.as_ref());
        board::tray(ui);
        // Time to think is time on the clock.
        if self.pace != Pace::Ready && !self.is_clock_running(context) {
            if !self.is_covered && !matches!(self.dialog, Some(Dialog::AskToSave(_))) {
                board::paused(ui);
            }
            let name = ui.say(Phrase::Resume);
            ui.region(BOARD, name, Action::PlayOrPause).with_edges();
            return;
        }
        if board.is_solved()
            && art.is_some_and(|art| board::finished(ui, board.size(), art, self.ended_at))
        {
            return;
        }
        board::tiles(ui, &board, art, self.shows_numbers(), self.motion);
        for (cell, &tile) in board.tiles().iter().enumerate() {
            let name = ui.say(if tile == 0 { Phrase::Gap } else { Phrase::Tile(tile) });
            ui.region(board::cell_area(board.size(), cell), name, Action::Grab(cell)).with_edges();
        }
    }
}
