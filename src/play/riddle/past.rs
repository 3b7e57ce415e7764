//! A solved riddle, for its result screen.

use std::time::Duration;

use super::game::save;
use super::review::Review;
use super::wording;
use crate::framework::pictures::Art;
use crate::framework::runtime::Route;
use crate::framework::{PastRound, ShareCard};
use crate::games::Run;
use crate::games::colors::{Row, Transcript};
use crate::games::riddle::Riddle;
use crate::session::history::PastGame;
use crate::words::Phrase;

pub struct PastRiddle {
    run: Run<Riddle>,
    time: Duration,
}

impl PastRiddle {
    pub fn of(past: &PastGame) -> Option<Self> {
        let mut words = past.moves.split(' ');
        let riddle = save::riddle_of(words.next()?, past.rows.as_deref(), words, true).ok()?;
        Some(Self {
            run: past.run_of(riddle),
            time: Duration::from_millis(past.milliseconds.into()),
        })
    }
}

impl PastRound for PastRiddle {
    fn name(&self) -> Phrase {
        wording::name_of(&self.run.round)
    }

    fn outcome(&self) -> Phrase {
        wording::verdict_of(&self.run)
    }

    fn card(&self) -> ShareCard {
        wording::card(&self.run, self.time)
    }

    fn review(&self, _: Option<&Art>) -> Route {
        Review::of(&self.run.round)
    }

    fn stars(&self) -> Option<(u8, u8)> {
        Some((self.run.stars(), Riddle::MOST_STARS))
    }

    /// The given rows, with the answer as one row more.
    fn rows(&self) -> Option<Transcript> {
        let mut transcript = self.run.round.transcript().clone();
        let &guess = self.run.round.answers().last()?;
        transcript.rows.push(Row { guess, feedback: transcript.rules.judge(&guess, &guess) });
        Some(transcript)
    }
}
