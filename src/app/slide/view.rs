//! Puts the board's screen together.

use std::time::Duration;

use super::action::Action;
use super::board::{self, BOARD};
use super::coaching::{Tip, Wish};
use super::motion::Motion;
use super::panels;
use super::play::{Pace, Play};
use crate::app::context::Context;
use crate::games::round::Round;
use crate::pc::keyboard::Key;
use crate::store::pictures::Source;
use crate::ui::{DESKTOP, Ui};
use crate::words::Phrase;

impl Play {
    pub(super) fn draw(&self, ui: &mut Ui<Action>, context: &Context) {
        let puzzle = &self.game.run.round;
        self.draw_board(ui, context);
        panels::black(ui, self.art.as_ref());
        let (play, prompt) = match self.pace {
            _ if puzzle.is_solved() => (Phrase::Next, Phrase::EnterForNext),
            Pace::Ready => (Phrase::Play, Phrase::MoveToStart),
            Pace::Running if self.game.run.is_assisted => (Phrase::Pause, Phrase::AssistedGame),
            Pace::Running => (Phrase::Pause, Phrase::DragOrClick),
            Pace::Paused => (Phrase::Play, Phrase::EnterToResume),
        };
        panels::pink(ui, &self.game, play, self.shows_numbers(context));
        if self.is_clock_running(context) {
            let into_second = Duration::from_nanos(puzzle.elapsed().subsec_nanos().into());
            ui.redraw_at(context.now() + Duration::from_secs(1) - into_second);
        }
        if let Some(dialog) = &self.dialog {
            return self.draw_dialog(ui, dialog);
        }
        let advice = self.coaching_prompt();
        let is_advising = advice.is_some();
        let prompt = advice.unwrap_or(prompt);
        if let Wish::Demonstration(next_move) = self.coaching.wish {
            ui.redraw_at(next_move);
            ui.begin_layer("demonstration");
            let name = ui.say(Phrase::Stop);
            ui.region(DESKTOP, name, Action::StopShowing).with_edges();
            return ui.status_bar(prompt, [(Key::Esc, Phrase::Stop, Action::StopShowing)]);
        }
        let can_crop =
            self.art.is_some() && !matches!(self.game.picture.source, Source::BuiltIn(_));
        let mut crop = can_crop.then_some((Key::Char('C'), Phrase::Crop, Action::Crop));
        // A hint needs the room on the bar; the key still works.
        if let Some((key, _, action)) = crop.take_if(|_| is_advising) {
            ui.shortcut(key, action);
        }
        ui.status_bar(
            prompt,
            crop.into_iter().chain([
                (Key::F(1), Phrase::Help, Action::Help),
                self.coach_key(),
                (Key::Esc, Phrase::Exit, Action::Exit),
            ]),
        );
    }

    pub(super) fn coach_key(&self) -> (Key, Phrase, Action) {
        if self.game.run.round.is_solved() {
            (Key::F(2), Phrase::Review, Action::Review)
        } else {
            (Key::F(2), Phrase::Hint, Action::Hint)
        }
    }

    fn coaching_prompt(&self) -> Option<Phrase> {
        let board = self.game.run.round.board();
        (self.coaching.wish != Wish::Nothing && self.pace != Pace::Paused).then(|| {
            match self.coaching.tip(board) {
                None => Phrase::Thinking,
                Some(Tip { direction, moves_left, is_optimal }) => {
                    let tile = board
                        .size()
                        .cell_behind(board.gap(), direction)
                        .map_or(0, |cell| board.tiles()[cell]);
                    Phrase::SlideHint {
                        tile,
                        direction: direction as usize,
                        moves_left,
                        is_optimal,
                    }
                }
            }
        })
    }

    fn draw_board(&self, ui: &mut Ui<Action>, context: &Context) {
        let (board, art) = (self.game.run.round.board(), self.art.as_ref());
        board::tray(ui);
        // Time to think is time on the clock.
        if self.pace != Pace::Ready && !self.is_clock_running(context) {
            if !self.is_covered && self.dialog.is_none() {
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
        board::tiles(ui, &board, art, self.shows_numbers(context), self.motion);
        if let (Wish::Hint, Some(tip), false) =
            (self.coaching.wish, self.coaching.tip(board), matches!(self.motion, Motion::Drag(_)))
        {
            board::mark(ui, &board, tip.direction);
        }
        for (cell, &tile) in board.tiles().iter().enumerate() {
            let name = ui.say(if tile == 0 { Phrase::Gap } else { Phrase::Tile(tile) });
            ui.region(board::cell_area(board.size(), cell), name, Action::Grab(cell)).with_edges();
        }
    }
}
