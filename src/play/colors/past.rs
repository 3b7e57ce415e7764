//! A finished round of the color game, for its result screen.

use super::mode::ColorsMode;
use super::review::Review;
use super::wording::{variant_name, verdict};
use super::{card, game};
use crate::framework::pictures::Art;
use crate::framework::runtime::Route;
use crate::framework::wording::mode_name;
use crate::framework::{PastRound, ShareCard};
use crate::games::colors::{Game, Pegs, Transcript};
use crate::games::{Round, Run};
use crate::session::history::PastGame;
use crate::words::Phrase;

pub struct PastColors {
    mode: ColorsMode,
    run: Run<Game>,
}

impl PastColors {
    /// `None` if the round was given up before any guess.
    pub fn of(past: &PastGame) -> Option<Self> {
        let round = game::round_of(&past.moves).filter(|round| !round.rows().is_empty())?;
        Some(Self { mode: ColorsMode::named(past.mode.name)?, run: past.run_of(round) })
    }
}

impl PastRound for PastColors {
    fn name(&self) -> Phrase {
        if self.mode.rules().names_its_rounds {
            mode_name(self.mode)
        } else {
            variant_name(self.run.round.variant())
        }
    }

    fn outcome(&self) -> Phrase {
        verdict(self.run.round.transcript())
    }

    fn card(&self) -> ShareCard {
        card::of_run(&self.run)
    }

    fn review(&self, _: Option<&Art>) -> Route {
        Review::of(self.run.round.clone())
    }

    fn merit(&self) -> f32 {
        self.run.round.worth() as f32 / self.run.round.rules().guesses() as f32
            * f32::from(u8::from(self.is_won()))
    }

    fn is_won(&self) -> bool {
        self.run.round.is_solved()
    }

    fn rows(&self) -> Option<Transcript> {
        Some(self.run.round.transcript().clone())
    }

    fn secret(&self) -> Option<Pegs> {
        Some(self.run.round.secret())
    }
}
