//! Which game follows this one.

use super::Play;
use crate::framework::runtime::{Choice, Context, Screen};
use crate::games::slide::Size;
use crate::games::{Origin, Round};
use crate::play::slide::action::Action;
use crate::play::slide::choices;
use crate::play::slide::controller::Phase;
use crate::play::slide::game::Move;
use crate::play::slide::mode::{AfterWin, SlideMode};
use crate::play::slide::start::Setup;
use crate::play::slide::tunes;
use crate::session::start::Start;
use crate::store::{PictureEntry, PictureSource};
use crate::words::phrase;

impl Play {
    /// Whether the player chose this game's mode and size. Those of a lesson, a code or a daily are
    /// not remembered.
    pub(super) fn is_own_choice(&self) -> bool {
        self.controller.game.run.origin != Origin::Chosen
    }

    pub(super) fn remember_mode(&self, context: &mut Context) {
        let game = &self.controller.game;
        if self.is_own_choice() {
            context.remember(|last| choices::choose(last, game.mode, game.run.round.size()));
        }
    }

    /// What a mode starts from, on this game's picture.
    pub(super) fn setup_of(&self, mode: SlideMode, context: &Context) -> Setup {
        Setup {
            picture: self.next_picture(context),
            ..Setup::of_mode(mode, &context.state.last_used)
        }
    }

    pub(super) fn deal(&self, mode: SlideMode, size: Size, context: &mut Context) {
        let game = &self.controller.game;
        let setup = Setup {
            size,
            numbers: game.numbers,
            seeded: game.run.seeded_dealer(),
            ..self.setup_of(mode, context)
        };
        context.play(tunes::SHUFFLE);
        context.replace(Start::New(setup.game()));
    }

    /// Deals another shuffle like this one. After a lesson, a code or a daily, it deals the
    /// player's usual game instead.
    pub(super) fn deal_again(&self, context: &mut Context) {
        let last = &context.state.last_used;
        if self.is_own_choice() {
            let mode = self.controller.game.mode;
            self.deal(
                mode,
                if mode.is_auto() && self.controller.is_open() {
                    Size::EASY
                } else {
                    self.controller.puzzle().size()
                },
                context,
            );
        } else {
            let Setup { mode, size, .. } = Setup::usual(last);
            self.deal(mode, size, context);
        }
    }

    /// Resets the puzzle. If that would end the first try at a daily, the player is asked first,
    /// since Undo cannot bring a try back.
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
        match self.controller.game.mode.rules().after_win {
            _ if matches!(self.controller.phase(), Phase::Complete(_)) => {
                self.act(Action::StepPicture(1), context)
            }
            _ if self.controller.game.drill().is_some() => self.controller.advance(context),
            AfterWin::NextSize => self.controller.advance(context),
            AfterWin::NextPicture => {
                self.asked.step = context.read(|store| (family_first(store.pictures()), 1))
            }
            AfterWin::NewShuffle => self.deal_again(context),
            AfterWin::Back => context.back(),
        }
    }

    pub(super) fn toggle_auto(&mut self, context: &mut Context) {
        let Some(mode) = self.controller.game.mode_after_switching_auto() else { return };
        self.controller.game.send(Move::SwitchTo(mode));
        self.remember_mode(context);
        context.tell(if mode.is_auto() { phrase!("auto-is-on") } else { phrase!("auto-is-off") });
    }

    /// Leaves the result once Auto has shown it for long enough.
    pub(super) fn go_on_if_due(&mut self, context: &mut Context) {
        if context.navigation.is_empty() && self.controller.auto_count.run_out(context) {
            self.advance(context);
        }
    }
}

/// The family's own photographs. The built-in pictures join them until there are two to take turns.
fn family_first(entries: Vec<PictureEntry>) -> Vec<PictureEntry> {
    let is_own = |entry: &PictureEntry| !matches!(entry.source, PictureSource::BuiltIn(_));
    let (own, built_in): (Vec<_>, Vec<_>) = entries.into_iter().partition(is_own);
    if own.len() > 1 { own } else { [own, built_in].concat() }
}
