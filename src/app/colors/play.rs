//! A level being played, and the results that follow it.

use std::time::Duration;

use super::action::Action;
use super::hints::{Hint, SharedCoach};
use super::{EXIT_KEY, LOOK, board, corner, draw_marquee, palette, score, tunes};
use crate::app::context::Context;
use crate::app::route::Route;
use crate::app::screen::{Look, Screen, Stimulus};
use crate::app::{records, sounds};
use crate::games::challenge::Challenge;
use crate::games::colors::{Color, Fault, Level, Notes, Turn};
use crate::games::round::{Refusal, Round, Verdict};
use crate::pc::keyboard::Key;
use crate::store::saves::{ColorsGame, Device, SavedGame};
use crate::ui::effects::Effect;
use crate::ui::{DESKTOP, Marquee, Ui};
use crate::words::Phrase;

pub struct Play {
    game: ColorsGame,
    /// Whether the player has finished looking at the secret after a loss.
    has_compared: bool,
    coach: SharedCoach,
    hint: Option<Hint>,
    marquee: Marquee,
    last_click: Option<(Color, Duration)>,
    effect: Option<(Effect, Duration)>,
}

/// Where the player is in the original's flow.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Guessing,
    Cleared,
    Victory,
    Comparing,
    Lost,
}

impl Play {
    pub fn new(game: ColorsGame, context: &Context) -> Self {
        let marquee = Marquee::new(context.now());
        Self {
            game,
            has_compared: false,
            coach: SharedCoach::default(),
            hint: None,
            marquee,
            last_click: None,
            effect: None,
        }
    }

    fn phase(&self) -> Phase {
        match self.game.run.round.verdict() {
            Verdict::Open => Phase::Guessing,
            Verdict::Won if self.game.run.is_complete() => Phase::Victory,
            Verdict::Won => Phase::Cleared,
            Verdict::Lost if self.has_compared => Phase::Lost,
            Verdict::Lost => Phase::Comparing,
        }
    }

    fn pick(&mut self, color: Color, device: Device, context: &mut Context) {
        // A stray pick could not be taken back, so the other device only gets an explanation.
        match (self.game.device, device) {
            (Device::Mouse, Device::Keys) => return context.tell(Phrase::KeysDoNotPick),
            (Device::Keys, Device::Mouse) => return context.tell(Phrase::MouseDoesNotPick),
            (Device::Mouse, Device::Mouse) => self.last_click = Some((color, context.now())),
            (Device::Keys, Device::Keys) => {}
        }
        self.take_turn(Turn::Pick(color), context);
    }

    fn take_turn(&mut self, turn: Turn, context: &mut Context) {
        let rows_before = self.game.run.round.rows().len();
        let verdict = match self.game.run.round.play(turn) {
            Ok(verdict) => verdict,
            Err(Refusal::Illegal(fault)) => return context.tell(explain(fault)),
            Err(Refusal::RoundIsOver) => return,
        };
        let mut tune = if let Turn::Pick(color) = turn {
            vec![tunes::pick(color)]
        } else {
            sounds::BLIP.to_vec()
        };
        if self.game.run.round.rows().len() > rows_before {
            tune.extend(tunes::answer(&self.game.run));
        }
        context.play(tune);
        self.hint.take_if(|hint| !hint.holds_for(&self.game.run.round));
        self.effect = (verdict == Verdict::Won).then(|| (Effect::Confetti, context.now()));
        if verdict != Verdict::Open {
            records::record_round(&mut self.game.run, context);
        }
    }

    fn ask_for_hint(&mut self, context: &mut Context) {
        context.note_hint(&mut self.game.run);
        match &mut self.hint {
            None => self.hint = Some(Hint::new(&self.game.run.round, &self.coach, context)),
            Some(hint) => hint.wants_guess = true,
        }
    }

    fn go_on(&mut self, context: &mut Context) {
        if self.game.run.is_complete() {
            let stage = self.game.run.round.stage();
            let first = stage.level().map_or(stage, |_| Level::FIRST.into());
            self.game.run = self.game.run.followed_by(first, context.fresh_dealer());
        } else {
            self.game.run.go_on();
        }
        (self.game.notes, self.has_compared, self.effect) = (Notes::default(), false, None);
    }

    /// The buttons and keys that are there in every phase.
    fn commands(&self, ui: &mut Ui<Action>) {
        let (prompt, next) = match (self.phase(), self.game.device) {
            (Phase::Guessing, Device::Mouse) => {
                (Phrase::ClickAColor, (Key::Tab, Phrase::SwitchToKeys, Action::SwitchDevice))
            }
            (Phase::Guessing, Device::Keys) => {
                (Phrase::PressAColorKey, (Key::Tab, Phrase::SwitchToMouse, Action::SwitchDevice))
            }
            (Phase::Cleared, _) => (Phrase::WellDone, (Key::Enter, Phrase::Continue, Action::GoOn)),
            (Phase::Victory, _) => (Phrase::WellDone, (Key::Enter, Phrase::Replay, Action::GoOn)),
            (Phase::Comparing, _) => {
                (Phrase::EnterOrClick, (Key::Enter, Phrase::GoOn, Action::StopComparing))
            }
            (Phase::Lost, _) => (Phrase::TryAgain, (Key::Enter, Phrase::RetryNow, Action::GoOn)),
        };
        let round = &self.game.run.round;
        let prompt = if round.picks().len() == round.rules().pegs() {
            Phrase::EnterConfirms
        } else {
            prompt
        };
        let (coaching, action) = if self.phase() == Phase::Guessing {
            (Phrase::Hint, Action::Hint)
        } else {
            (Phrase::Review, Action::Review)
        };
        ui.button(score::FOOT, coaching.clone(), action).clicks_only();
        ui.shortcut(Key::Esc, Action::Exit);
        ui.status_bar(
            prompt,
            [
                (Key::F(1), Phrase::Help, Action::Help),
                (Key::F(2), coaching, action),
                next,
                (Key::Char(EXIT_KEY), Phrase::Exit, Action::Exit),
            ],
        );
    }
}

impl Screen for Play {
    type Action = Action;

    fn look(&self) -> Look {
        LOOK
    }

    fn subtitle(&self) -> Option<Phrase> {
        Some(Phrase::CodeIs(Challenge::Colors(self.game.run.round.clone()).to_string()))
    }

    fn view(&self, ui: &mut Ui<Action>, _: &Context) {
        let game = &self.game.run.round;
        draw_marquee(ui, self.marquee, game.rules());
        board::draw(ui, game, self.hint.as_ref().and_then(Hint::guess));
        palette::draw(ui, game, self.game.device, self.last_click);
        score::draw(ui, &self.game.run, self.hint.as_ref());
        match self.phase() {
            Phase::Guessing if game.rows().is_empty() => corner::primer(ui, game),
            Phase::Guessing => corner::notes(ui, game, &self.game.notes),
            Phase::Cleared => corner::cleared(ui, game),
            Phase::Victory => corner::victory(ui, &self.game.run),
            Phase::Comparing => corner::comparing(ui),
            Phase::Lost => corner::lost(ui, game),
        }
        if self.phase() == Phase::Guessing {
            ui.shortcut(Key::Backspace, Action::Turn(Turn::TakeBack));
            ui.shortcut(Key::Enter, Action::Turn(Turn::Confirm));
        }
        if let Some((effect, start)) = self.effect {
            effect.draw(
                ui,
                if self.game.run.is_complete() { DESKTOP } else { score::PANEL },
                start,
            );
        }
        self.commands(ui);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let before = self.game.clone();
        match action {
            Action::Pick(color, device) => self.pick(color, device, context),
            Action::Turn(turn) => self.take_turn(turn, context),
            Action::Note(place, color) => self.game.notes.cycle(place, color),
            Action::SwitchDevice => {
                self.game.device =
                    if self.game.device == Device::Mouse { Device::Keys } else { Device::Mouse }
            }
            Action::Hint => self.ask_for_hint(context),
            Action::Review => context.open(Route::ColorsReview(self.game.run.round.clone())),
            Action::StopComparing => self.has_compared = true,
            Action::GoOn => self.go_on(context),
            Action::Help => context.open(Route::ColorsHelp),
            Action::Exit => context.back(),
        }
        if self.game != before && (self.game.run.is_worth_saving() || before.run.is_worth_saving())
        {
            context.autosave(SavedGame::Colors(self.game.clone()));
        }
    }

    fn sense(&mut self, stimulus: Stimulus, context: &mut Context) {
        self.hint.iter_mut().for_each(Hint::poll);
        if let Stimulus::Input = stimulus {
            self.marquee.keep_going(context.now());
        }
    }
}

fn explain(fault: Fault) -> Phrase {
    match fault {
        Fault::NotOffered => Phrase::ColorNotOffered,
        Fault::PicksAreFinal => Phrase::PicksAreFinal,
        Fault::RowIsEmpty => Phrase::RowIsEmpty,
        Fault::RowIsFull => Phrase::RowIsFull,
        Fault::RowIsNotFull => Phrase::RowIsNotFull,
    }
}
