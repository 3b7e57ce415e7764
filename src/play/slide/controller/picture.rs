//! The picture on the tiles, and whether they need numbers.

use super::Controller;
use crate::framework::pictures::Art;
use crate::framework::runtime::Context;
use crate::picture::StoredPicture;
use crate::play::slide::game::Move;
use crate::play::slide::mode::Goal;
use crate::store::{Original, PictureEntry};
use crate::words::phrase;

impl Controller {
    pub fn stored_picture(&self) -> Option<StoredPicture> {
        self.art.as_ref()?.stored.clone()
    }

    pub fn shows_numbers(&self, context: &Context) -> bool {
        let is_needed = self.has_alike_tiles
            || self.teaching.is_some()
            || self.game.mode.rules().goal == Goal::Drills;
        self.art.is_none()
            || self.game.numbers.or(context.settings().tile_numbers).unwrap_or(is_needed)
    }

    pub fn can_crop(&self) -> bool {
        self.stored_picture().is_some() && !self.game.is_covered
    }

    /// Takes the game's own picture, newly opened or cropped.
    pub fn show(&mut self, art: Art) {
        self.game.send(Move::SetPicture(art.entry.clone()));
        self.art = Some(art);
        self.compare_tiles();
    }

    /// Puts another picture on the tiles without moving them. The new art may have yet to be
    /// opened.
    pub fn swap_picture(&mut self, picture: PictureEntry, context: &Context) {
        self.art = context.state.art_of(&picture);
        self.game.send(Move::SetPicture(picture));
        self.compare_tiles();
    }

    pub fn rename_picture(&mut self, name: &str) {
        let picture = PictureEntry { name: name.to_owned(), ..self.game.picture.clone() };
        self.game.send(Move::SetPicture(picture));
        if let Some(art) = &mut self.art {
            name.clone_into(&mut art.entry.name);
        }
    }

    /// Shows a picture that was sent, and puts it in the grid unless it is built in.
    pub fn uncover(&mut self, context: &mut Context) {
        if self.art.is_none() || !self.game.is_covered {
            return;
        }
        self.game.send(Move::Uncover);
        if let Some(stored) = self.stored_picture() {
            let original = Original { name: self.game.picture.name.clone(), size: 0 };
            context.host.post(original.keep_with_plain_name(stored, context.say(phrase!("photo"))));
        }
    }

    pub(super) fn compare_tiles(&mut self) {
        let size = self.puzzle().size();
        // A picture that is shown whole has a backdrop, whose tiles differ only in brightness.
        let are_alike = |art: &Art| {
            art.entry.framing.is_whole || art.likeness.has_alike_tiles(size.width(), size.height())
        };
        self.has_alike_tiles = self.art.as_ref().is_some_and(are_alike);
    }
}
