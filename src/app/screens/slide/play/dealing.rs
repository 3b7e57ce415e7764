//! Which game follows this one.

use super::Play;
use crate::app::runtime::{Choice, Context, Screen};
use crate::app::screens::slide::action::Action;
use crate::app::screens::slide::controller::Phase;
use crate::app::screens::slide::tunes;
use crate::games::slide::Size;
use crate::games::{Origin, Round};
use crate::session::SlideMode;
use crate::session::start::{Setup, Start};
use crate::words::phrase;

impl Play {
    /// A lesson, a code or a day says nothing of what the player wants next time.
    pub(super) fn is_own_choice(&self) -> bool {
        self.controller.game.run.origin != Origin::Chosen
    }

    pub(super) fn remember_mode(&self, context: &mut Context) {
        let game = &self.controller.game;
        if self.is_own_choice() {
            context.remember(|last| {
                last.slide_mode = game.mode;
                last.size =
                    if game.mode == SlideMode::Auto { Size::EASY } else { game.run.round.size() };
            });
        }
    }

    pub(super) fn deal(&self, mode: SlideMode, size: Size, context: &mut Context) {
        let game = &self.controller.game;
        let setup =
            Setup::Slide { mode, size, picture: self.next_picture(context), numbers: game.numbers };
        context.play(tunes::SHUFFLE);
        context.replace(Start::New(setup, game.run.seeded_dealer()));
    }

    /// Another shuffle like this one; or after a lesson, a code or a day, the player's own kind of game.
    pub(super) fn deal_again(&self, context: &mut Context) {
        let last = &context.state.last_used;
        if self.is_own_choice() {
            let mode = self.controller.game.mode;
            self.deal(
                mode,
                if mode == SlideMode::Auto && self.controller.is_open() {
                    Size::EASY
                } else {
                    self.controller.puzzle().size()
                },
                context,
            );
        } else {
            self.deal(last.slide_mode, last.size, context);
        }
    }

    /// Asks first if that would end the first try at a daily, since Undo cannot bring a try back.
    pub(super) fn reset(&mut self, context: &mut Context) {
        let controller = &mut self.controller;
        let ends_first_try = controller.is_open_daily()
            && controller.puzzle().is_started()
            && !controller.game.is_second_try();
        if !ends_first_try {
            return controller.reset(context);
        }
        self.asked.reset = context.ask(Choice::new(
            phrase!("reset-daily"),
            vec![phrase!("reset-daily-explained")],
            vec![(phrase!("reset-for-one-star"), ())],
        ));
    }

    pub(super) fn advance(&mut self, context: &mut Context) {
        match self.controller.game.mode {
            _ if matches!(self.controller.phase(), Phase::Complete(_)) => {
                self.act(Action::StepPicture(1), context)
            }
            SlideMode::Gentle => self.act(Action::StepPicture(1), context),
            SlideMode::Auto => self.controller.advance(context),
            SlideMode::Learn if self.controller.game.drill().is_some() => {
                self.controller.advance(context)
            }
            SlideMode::Rehearsal => context.back(),
            SlideMode::OneBoard | SlideMode::Speed | SlideMode::Learn => self.deal_again(context),
        }
    }

    pub(super) fn toggle_auto(&mut self, context: &mut Context) {
        let was_on = self.controller.game.mode == SlideMode::Auto;
        self.controller.game.mode = if was_on { SlideMode::OneBoard } else { SlideMode::Auto };
        self.remember_mode(context);
        context.tell(if was_on { phrase!("auto-is-off") } else { phrase!("auto-is-on") });
    }

    /// Auto leaves a result by itself.
    pub(super) fn go_on_if_due(&mut self, context: &mut Context) {
        if self.controller.goes_on_at().is_none_or(|due| due > context.now())
            || !context.navigation.is_empty()
        {
            return;
        }
        if matches!(self.controller.phase(), Phase::Complete(_)) {
            self.controller.note_activity(context);
            self.asked.step = context.read(|store| (store.pictures(), 1));
        } else {
            self.advance(context);
        }
    }
}
