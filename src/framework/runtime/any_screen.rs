//! Screens of all kinds, made alike so that they can be stacked.

use super::Context;
use super::screen::{Presentation, ScreenEvent, Typing};
use crate::framework::client::PlayerFile;
use crate::pc::{Keystroke, Point};
use crate::session::GameId;
use crate::ui::{AnyControls, Canvas};
use crate::words::Phrase;

/// A screen with its action type hidden.
pub trait AnyScreen {
    fn presentation(&self) -> Presentation;
    fn draw(&mut self, canvas: &mut Canvas, context: &Context);
    fn click(&mut self, point: Point, context: &mut Context);
    fn press(&mut self, stroke: Keystroke, context: &mut Context);
    fn on_event(&mut self, event: ScreenEvent, context: &mut Context);
    fn update(&mut self, context: &mut Context);
    fn is_loading(&self, context: &Context) -> bool;
    fn typing(&self) -> Option<Typing>;
    fn set_text(&mut self, text: &str, context: &mut Context);
    fn paste(&mut self, text: &str, context: &mut Context);
    fn compose(&mut self, word: &str);
    /// The controls that the screen last drew.
    fn controls(&self) -> &AnyControls;
    fn open_more(&mut self, context: &mut Context);
    fn activate(&mut self, number: usize, name: &str, context: &mut Context);
    fn drop_file(&mut self, file: PlayerFile, context: &mut Context);
    fn subtitle(&self) -> Option<Phrase>;

    /// Stores whatever has happened to the screen's game. `is_leaving` is true if the player is
    /// going to another screen or window.
    fn save(&mut self, is_leaving: bool, context: &mut Context);
    /// The game that is played here, if there is one.
    fn game(&self) -> Option<GameOnScreen>;
    /// What reopens this screen's game after a page is reloaded: the game's id, or a whole save.
    fn bookmark(&mut self) -> Option<String>;
}

/// What the shell knows of the game on a screen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct GameOnScreen {
    pub id: GameId,
    pub round: u32,
    pub is_round_over: bool,
}
