//! Wraps a [`Screen`] with its controls and its autosave, which makes it an [`AnyScreen`].

use super::Context;
use super::any_screen::{AnyScreen, GameOnScreen};
use super::autosave::Autosave;
use super::route::Route;
use super::screen::{Presentation, Screen, ScreenEvent, Typing};
use crate::framework::client::{PlayerFile, Task};
use crate::pc::clock::Date;
use crate::pc::{Keystroke, Point};
use crate::session::saves::SavedGame;
use crate::session::start::Start;
use crate::session::{Source, StartedFrom};
use crate::ui::{AnyControls, Canvas, Controls, KeyResponse, Ui};
use crate::words::Phrase;

pub fn boxed(screen: impl Screen + 'static) -> Box<dyn AnyScreen> {
    Box::new(Stacked {
        screen,
        controls: Controls::default(),
        autosave: Autosave::default(),
        more: None,
    })
}

impl Route {
    /// The route to the screen that `make` makes.
    pub fn to<S: Screen + 'static>(make: impl FnOnce(&mut Context) -> S + 'static) -> Self {
        Self::Screen(Box::new(|context| boxed(make(context))))
    }
}

/// A screen with the controls that it last drew, and what saves its game.
struct Stacked<S: Screen> {
    screen: S,
    controls: Controls<S::Action>,
    autosave: Autosave,
    /// While More is open, this holds the pending choice and the action of each command.
    more: Option<(Task<usize>, Vec<S::Action>)>,
}

impl<S: Screen> Stacked<S> {
    /// If the player has deleted this screen's game from a screen on top, a new game takes its
    /// place.
    fn leave_deleted_game(&mut self, context: &mut Context) {
        let game = self.screen.session().map(|session| session.snapshot());
        let Some(game) = game.filter(|game| context.deleted_games.contains(&game.identity().id))
        else {
            return;
        };
        self.autosave.stop();
        if let Some(kind) = context.state.games.kind(game.mode().game) {
            context.replace(Start::New(kind.usual_game(&context.state.last_used)));
        }
    }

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
        if let Some(session) = self.screen.session() {
            self.autosave.store(session, is_leaving, context);
        }
    }

    fn game(&self) -> Option<GameOnScreen> {
        self.autosave.game
    }

    fn bookmark(&mut self) -> Option<String> {
        let session = self.screen.session()?;
        let game = session.snapshot();
        // A game has no file before its first move. If the player dealt it, the page's link would
        // open some other game after a reload, so the bookmark holds the whole game.
        let awaits_first_move = game.identity().started_from == StartedFrom::Own
            && !game.is_unfinished()
            && !game.is_round_over();
        if session.saves_itself() && !awaits_first_move {
            return Some(game.identity().id.to_string());
        }
        // An empty name makes the bookmark reopen as a named save, which playing does not change.
        let name = matches!(game.source, Source::NamedSave(_)).then(String::new);
        String::from_utf8(
            SavedGame { name, date: Date::ZERO, time: 0, follows: None, game }.to_bytes(),
        )
        .ok()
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
        if event == ScreenEvent::Uncovered {
            self.leave_deleted_game(context);
        }
        self.screen.on_event(event, context);
        self.save(event == ScreenEvent::Interrupted, context);
    }

    fn update(&mut self, context: &mut Context) {
        if let Some(placing) =
            self.screen.session().and_then(|session| self.autosave.pass_on_answers(session))
        {
            self.screen.placed(placing);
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

    fn controls(&self) -> &AnyControls {
        &self.controls
    }

    fn open_more(&mut self, context: &mut Context) {
        let (commands, actions) = self.controls.commands();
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

    fn subtitle(&self) -> Option<Phrase> {
        self.screen.subtitle()
    }
}
