//! Opening and changing the game's picture.

use super::Play;
use crate::framework::pictures::{Art, Occasion, Wanted};
use crate::framework::runtime::{Context, Route};
use crate::games::{Round, Verdict};
use crate::play::slide::{choices, start, tunes};
use crate::session::Game;
use crate::store::PictureEntry;

impl Play {
    pub(super) fn open(&mut self, wanted: Wanted, context: &mut Context) {
        self.asked.picture = context.ask(|reply| Route::OpenPicture(wanted, reply));
    }

    /// Finds the game's picture in the grid, and opens it unless its art is at hand.
    pub(super) fn load_picture(&mut self, context: &mut Context) {
        self.look_up_picture(context);
        if self.controller.art.is_none() {
            self.open(self.controller.game.picture.clone().into(), context);
        }
    }

    pub(super) fn look_up_picture(&mut self, context: &mut Context) {
        let source = self.controller.game.picture.source.clone();
        self.asked.grid_entry = context.read(move |store| store.picture_in_grid(&source));
    }

    /// Takes the picture's entry in the grid, where the player may have renamed or removed it.
    pub(super) fn follow_grid(&mut self, entry: Option<PictureEntry>, context: &mut Context) {
        self.is_picture_in_grid = entry.is_some();
        let game = &self.controller.game;
        match entry {
            Some(entry) => {
                self.controller.rename_picture(&entry.name);
                if self.is_own_choice() {
                    context.remember(|last| last.picture = entry);
                }
            }
            None if game.is_covered || game.is_unfinished() || game.is_round_over() => {}
            None => {
                context.remember(|last| last.picture = PictureEntry::default());
                self.change_picture(PictureEntry::default(), context);
            }
        }
    }

    /// The picture for the next game. That is this game's, unless it is removed or is a friend's
    /// that is still covered.
    pub(super) fn next_picture(&self, context: &Context) -> PictureEntry {
        let game = &self.controller.game;
        if self.is_picture_in_grid && !game.is_covered {
            &game.picture
        } else {
            &context.state.last_used.picture
        }
        .clone()
    }

    pub(super) fn take_picture(&mut self, art: Art, context: &mut Context) {
        self.stepped_to = None;
        let game = &self.controller.game;
        if art.puzzle.is_some() {
            context.replace(start::with_art(&art, &context.state.last_used));
        } else if let Some(start) = start::asked_for(&art, game.mode, &context.state.last_used) {
            context.play(tunes::SHUFFLE);
            context.replace(start);
        } else if art.entry.source == game.picture.source {
            // The same picture, newly opened or cropped, changes nothing about the game.
            self.controller.show(art);
            self.look_up_picture(context);
        } else if let Occasion::Added = art.occasion {
            let size = if game.mode.has_own_size() || self.controller.is_open_daily() {
                game.run.round.size()
            } else {
                choices::size(&context.state.last_used, game.mode)
            };
            self.asked.picture = context.ask(|reply| Route::NewPhoto(art, size, Some(reply)));
        } else if game.has_unsaved_moves
            && game.is_unfinished()
            && game.run.round.verdict() != Verdict::Lost
        {
            self.saving.ask_before(art.entry, &self.controller, context);
        } else {
            self.change_picture(art.entry, context);
        }
    }

    pub(super) fn change_picture(&mut self, picture: PictureEntry, context: &mut Context) {
        context.remember(|last| last.picture = picture.clone());
        // A daily goes on where it stands, since starting it again would cost the player stars.
        if self.controller.is_open_daily() {
            self.controller.swap_picture(picture, context);
            return self.load_picture(context);
        }
        context.play(tunes::SHUFFLE);
        context.replace(start::with_other_picture(
            &self.controller.game,
            picture,
            &context.state.last_used,
        ));
    }

    pub(super) fn step_picture(
        &mut self,
        entries: &[PictureEntry],
        step: isize,
        context: &mut Context,
    ) {
        let from = self.stepped_to.as_ref().unwrap_or(&self.controller.game.picture.source);
        let place = entries.iter().position(|entry| entry.source == *from);
        let entry = &entries[place.map_or(0, |place| {
            (place + entries.len()).saturating_add_signed(step) % entries.len()
        })];
        // The other photographs may all have failed to open, and a solved board must still lead on.
        if entry.source == self.controller.game.picture.source && !self.controller.is_open() {
            return self.deal_again(context);
        }
        self.stepped_to = Some(entry.source.clone());
        match Art::if_built_in(entry) {
            Some(art) => {
                context.state.art = Some(art.clone());
                self.take_picture(art, context);
            }
            None => self.open(entry.clone().into(), context),
        }
    }
}
