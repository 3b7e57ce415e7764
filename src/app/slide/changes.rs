//! How one game of Picture Slide gives way to the next, with nothing lost on the way.

use super::action::{Change, Dialog};
use super::play::{Pace, Play};
use super::{follow_countdown_setting, tunes};
use crate::app::art::{Art, title_of};
use crate::app::context::Context;
use crate::app::route::{Question, Reply, Route};
use crate::app::sounds;
use crate::games::round::{Round, Verdict};
use crate::games::slide::{Size, Timing};
use crate::store::saves::SavedGame;
use crate::words::Phrase;

impl Play {
    /// Makes a change, asking first whether to save if it would discard a started game.
    pub(super) fn propose(&mut self, change: Change, context: &mut Context) {
        let puzzle = &self.game.run.round;
        let is_at_stake = self.game.is_unfinished() && puzzle.verdict() != Verdict::Lost;
        if is_at_stake {
            self.dialog = Some(Dialog::AskToSave(change));
        } else {
            self.make(change, context);
        }
    }

    pub(super) fn make(&mut self, change: Change, context: &mut Context) {
        self.autosave_if_started(context);
        let had_game = self.game.is_unfinished();
        let size = match change {
            Change::Load(game) => {
                // From now on, this screen has nothing to save on its way out.
                self.deal(self.game.run.round.size(), context);
                return context.replace((*game).into());
            }
            Change::Size(size) => {
                self.game.is_auto = false;
                size
            }
            Change::Picture(art) => {
                self.show(art);
                if self.game.is_auto { Size::Easy } else { self.game.run.round.size() }
            }
        };
        self.deal(size, context);
        if had_game {
            // This makes the old game the previous one, no longer offered but still to be had.
            self.autosave(context);
        }
    }

    pub(super) fn reset(&mut self, context: &mut Context) {
        let puzzle = &self.game.run.round;
        if !puzzle.is_started() {
            return context.tell(Phrase::NothingToReset);
        } else if puzzle.verdict() == Verdict::Open {
            context.tell(Phrase::ResetIsUndoable);
        }
        self.autosave(context);
        self.game.run.reset();
        self.restart(context);
        self.autosave(context);
    }

    /// Follows a solved board with the next size, the end of the picture, or another shuffle.
    pub(super) fn go_on(&mut self, context: &mut Context) {
        if !self.game.is_auto {
            self.deal(self.game.run.round.size(), context);
        } else if self.game.run.is_complete() {
            self.dialog = Some(Dialog::PictureComplete(context.now()));
            context.play(sounds::VICTORY);
        } else {
            self.game.run.grow();
            self.restart(context);
            self.autosave(context);
        }
    }

    pub(super) fn close_dialog(&mut self) {
        self.dialog = (self.game.run.round.verdict() == Verdict::Lost).then_some(Dialog::TimeIsUp);
    }

    pub(super) fn step_picture(&mut self, step: isize, context: &mut Context) {
        let entries = context.store.pictures();
        let from = self.stepped_to.as_ref().unwrap_or(&self.game.picture.source);
        let place = entries.iter().position(|entry| entry.source == *from).unwrap_or(0);
        let entry = &entries[(place + entries.len()).saturating_add_signed(step) % entries.len()];
        self.stepped_to = Some(entry.source.clone());
        match Art::if_built_in(entry) {
            Some(art) => self.take_reply(Some(Reply::Picture(art)), context),
            None => context.open(Route::OpenPicture(entry.clone())),
        }
    }

    pub(super) fn ask_for_name(&mut self, context: &mut Context) {
        let change = if let Some(Dialog::AskToSave(change)) = self.dialog.take() {
            Some(change)
        } else {
            None
        };
        self.dialog = Some(Dialog::Naming(change));
        let picture: String = context.say(title_of(&self.game.picture)).chars().take(24).collect();
        let suggestion = format!("{picture} {}", self.game.run.round.size());
        context.open(Route::Prompt(Question::SaveName(suggestion)));
    }

    pub(super) fn take_reply(&mut self, reply: Option<Reply>, context: &mut Context) {
        let naming = self.dialog.take_if(|dialog| matches!(dialog, Dialog::Naming(_)));
        match (reply, naming) {
            (Some(Reply::Text(name)), Some(Dialog::Naming(change))) => {
                self.autosave_if_started(context);
                let save = context.dated(name.clone(), SavedGame::Slide(self.game.clone()));
                if let Err(trouble) = context.store.save_named(&save) {
                    return context.report(&trouble);
                }
                context.tell(Phrase::SavedAs(name));
                change.into_iter().for_each(|change| self.make(change, context));
            }
            (Some(Reply::Picture(art)), _) => {
                self.stepped_to = None;
                // The same picture, newly opened or cropped, changes nothing about the game.
                if art.entry.source == self.game.picture.source {
                    self.show(art);
                } else {
                    self.propose(Change::Picture(art), context);
                }
            }
            (Some(Reply::Game(game)), _) => self.propose(Change::Load(game), context),
            _ => {}
        }
    }

    fn show(&mut self, art: Art) {
        if art.entry.source != self.game.picture.source {
            self.game.numbers = None;
        }
        (self.game.picture, self.art) = (art.entry.clone(), Some(art));
    }

    fn deal(&mut self, size: Size, context: &mut Context) {
        self.game.run =
            self.game.run.followed_by((size, Timing::Countdown), context.fresh_dealer());
        self.restart(context);
    }

    fn restart(&mut self, context: &mut Context) {
        follow_countdown_setting(&mut self.game, context);
        self.pace = Pace::Ready;
        (self.motion, self.dialog) = Default::default();
        self.coaching.dismiss();
        context.play(tunes::SHUFFLE);
    }
}
