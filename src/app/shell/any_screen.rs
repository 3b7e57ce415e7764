//! Screens of all kinds, made alike so that they can be stacked.

use super::autosave::Autosave;
use crate::app::client::{PlayerFile, Task};
use crate::app::runtime::{Context, Presentation, Route, Screen, ScreenEvent, Typing};
use crate::pc::{Key, Keystroke, Point, Rect};
use crate::session::GameId;
use crate::ui::{Canvas, ControlGuide, Controls, KeyResponse, Ui};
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
    fn guides(&self, is_compact: bool) -> Vec<ControlGuide>;
    fn has_commands(&self) -> bool;
    fn open_more(&mut self, context: &mut Context);
    fn activate(&mut self, number: usize, name: &str, context: &mut Context);
    fn drop_file(&mut self, file: PlayerFile, context: &mut Context);
    fn buttons(&self) -> Vec<(Rect, String)>;
    fn mnemonics(&self) -> Vec<(Key, Rect)>;
    fn subtitle(&self) -> Option<Phrase>;
    fn layer(&self) -> &'static str;
    /// Stores whatever has happened to its game. `is_leaving` if the player is going elsewhere.
    fn save(&mut self, is_leaving: bool, context: &mut Context);
    fn game_id(&self) -> Option<GameId>;
    fn is_round_over(&self) -> bool;
}

pub fn boxed(screen: impl Screen + 'static) -> Box<dyn AnyScreen> {
    Box::new(Stacked { screen, controls: Controls::default(), autosave: None, more: None })
}

/// A screen with the controls that it last drew, and what saves its game.
struct Stacked<S: Screen> {
    screen: S,
    controls: Controls<S::Action>,
    autosave: Option<Autosave>,
    /// While More is open: which command is chosen, and what each asks for.
    more: Option<(Task<usize>, Vec<S::Action>)>,
}

impl<S: Screen> Stacked<S> {
    fn act(&mut self, action: S::Action, context: &mut Context) {
        self.screen.act(action, context);
        self.save(false, context);
    }
}

impl<S: Screen> AnyScreen for Stacked<S> {
    fn presentation(&self) -> Presentation {
        self.screen.presentation()
    }

    fn save(&mut self, is_leaving: bool, context: &mut Context) {
        match (self.screen.game(), &mut self.autosave) {
            (Some(game), Some(autosave)) => autosave.follow(game, is_leaving, context),
            (game, autosave) => *autosave = game.map(|game| Autosave::new(game, context)),
        }
    }

    fn game_id(&self) -> Option<GameId> {
        self.autosave.as_ref().map(Autosave::id)
    }

    fn is_round_over(&self) -> bool {
        self.screen.game().is_some_and(|game| game.is_round_over())
    }

    fn draw(&mut self, canvas: &mut Canvas, context: &Context) {
        Ui::draw(canvas, &mut self.controls, |ui| self.screen.view(ui, context));
    }

    fn click(&mut self, point: Point, context: &mut Context) {
        if let Some(action) = self.controls.click(point) {
            self.act(action, context);
        }
    }

    fn press(&mut self, stroke: Keystroke, context: &mut Context) {
        match self.controls.press(stroke) {
            KeyResponse::Act(action) => self.act(action, context),
            KeyResponse::FocusMoved => {}
            KeyResponse::Unused => self.screen.stray_key(stroke, context),
        }
    }

    fn on_event(&mut self, event: ScreenEvent, context: &mut Context) {
        self.screen.on_event(event, context);
        self.save(event == ScreenEvent::Interrupted, context);
    }

    fn update(&mut self, context: &mut Context) {
        if let Some(autosave) = &mut self.autosave {
            autosave.update(&mut self.screen, context);
        }
        if let Some((mut chosen, mut actions)) = self.more.take()
            && let Some(number) = chosen.take()
        {
            self.screen.act(actions.swap_remove(number), context);
        }
        self.screen.update(context);
        self.save(false, context);
    }

    fn is_loading(&self, context: &Context) -> bool {
        self.screen.is_loading(context)
    }

    fn typing(&self) -> Option<Typing> {
        self.screen.typing()
    }

    fn compose(&mut self, word: &str) {
        self.screen.compose(word);
    }

    fn set_text(&mut self, text: &str, context: &mut Context) {
        self.screen.set_text(text, context);
    }

    fn paste(&mut self, text: &str, context: &mut Context) {
        self.screen.paste(text, context);
    }

    fn guides(&self, is_compact: bool) -> Vec<ControlGuide> {
        self.controls.guides(is_compact)
    }

    fn has_commands(&self) -> bool {
        self.controls.has_commands()
    }

    fn open_more(&mut self, context: &mut Context) {
        let (commands, actions) = self.controls.commands().into_iter().unzip();
        self.more = Some((context.ask(|reply| Route::More(commands, reply)), actions));
    }

    fn activate(&mut self, number: usize, name: &str, context: &mut Context) {
        if let Some(action) = self.controls.activate(number, name) {
            self.act(action, context);
        }
    }

    fn drop_file(&mut self, file: PlayerFile, context: &mut Context) {
        self.screen.drop_file(file, context);
    }

    fn buttons(&self) -> Vec<(Rect, String)> {
        self.controls.placed().collect()
    }

    fn mnemonics(&self) -> Vec<(Key, Rect)> {
        self.controls.mnemonics().collect()
    }

    fn subtitle(&self) -> Option<Phrase> {
        self.screen.subtitle()
    }

    fn layer(&self) -> &'static str {
        self.controls.layer()
    }
}
