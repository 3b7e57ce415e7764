//! A copy of the game under a name, and the original's question before a change of picture.

use super::controller::Controller;
use super::game::{Move, SlideGame};
use crate::framework::client::Task;
use crate::framework::pictures::title_of;
use crate::framework::runtime::{Choice, Context, Field, TextQuestion};
use crate::framework::wording::describe;
use crate::session::LiveGame;
use crate::store::{Error, PictureEntry};
use crate::words::phrase;

#[derive(Default)]
pub struct Saving {
    /// The picture that the player is changing to.
    next_picture: Option<PictureEntry>,
    wants_copy: Task<bool>,
    name: Task<String>,
    written: Option<(String, Task<Result<(), Error>>)>,
}

impl Saving {
    pub fn ask_before(
        &mut self,
        picture: PictureEntry,
        controller: &Controller,
        context: &mut Context,
    ) {
        let explanation = if controller.is_open_daily() {
            phrase!("daily-goes-on")
        } else {
            phrase!("save-first-explained")
        };
        let answers = vec![(phrase!("save-answer"), true), (phrase!("dont-save"), false)];
        self.wants_copy =
            context.ask(Choice::new(phrase!("save-first"), vec![explanation], answers));
        self.next_picture = Some(picture);
    }

    pub fn ask_for_name(&mut self, game: &SlideGame, context: &mut Context) {
        let picture: String = context.say(title_of(&game.picture)).chars().take(24).collect();
        let suggestion = format!("{picture} {}", game.run.round.size());
        self.name =
            context.ask(TextQuestion::any(Field::name(phrase!("name-this-save"), suggestion)));
    }

    /// Returns the picture to change to, once the player has answered and any copy is safely
    /// stored.
    pub fn update(
        &mut self,
        controller: &mut Controller,
        context: &mut Context,
    ) -> Option<PictureEntry> {
        match self.wants_copy.take() {
            Some(true) => self.ask_for_name(&controller.game, context),
            Some(false) => return self.next_picture.take(),
            None => {}
        }
        if let Some(name) = self.name.take() {
            controller.game.send(Move::NoteNamedSave);
            context.tell(phrase!("saving"));
            self.written =
                Some((name.clone(), context.save_copy(controller.game.snapshot(), name)));
        }
        if let Some((name, mut task)) = self.written.take_if(|(_, task)| !task.is_waiting()) {
            context.notice = None;
            if let Some(Err(error)) = task.take() {
                context.apologize(vec![describe(&error), phrase!("will-try-again")]);
            } else {
                context.tell(phrase!("saved-as", name));
                return self.next_picture.take();
            }
        }
        if !self.wants_copy.is_waiting() && !self.name.is_waiting() && self.written.is_none() {
            self.next_picture = None;
        }
        None
    }
}
