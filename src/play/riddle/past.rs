//! A solved riddle, for its result screen.

use super::game::save;
use super::{start, wording};
use crate::framework::pictures::Art;
use crate::framework::runtime::Route;
use crate::framework::{PastRound, ShareCard};
use crate::games::Run;
use crate::games::colors::{Row, Transcript};
use crate::games::riddle::Riddle;
use crate::session::history::PastGame;
use crate::session::start::Start;
use crate::words::Phrase;

pub struct PastRiddle(Run<Riddle>);

impl PastRiddle {
    pub fn of(past: &PastGame) -> Option<Self> {
        let mut words = past.moves.split(' ');
        let riddle = save::riddle_of(words.next()?, past.rows.as_deref(), words, true).ok()?;
        Some(Self(past.run_of(riddle)))
    }
}

impl PastRound for PastRiddle {
    fn name(&self) -> Phrase {
        wording::riddle_name(self.0.round.grade())
    }

    fn outcome(&self) -> Phrase {
        wording::verdict_of(&self.0)
    }

    fn card(&self) -> ShareCard {
        wording::card(&self.0)
    }

    fn review(&self, _: Option<&Art>) -> Route {
        Start::New(start::review(&self.0.round)).into()
    }

    fn stars(&self) -> Option<(u8, u8)> {
        Some((self.0.stars(), Riddle::MOST_STARS))
    }

    /// The given rows, with the answer as one row more.
    fn rows(&self) -> Option<Transcript> {
        let mut transcript = self.0.round.transcript().clone();
        let &guess = self.0.round.answers().last()?;
        transcript.rows.push(Row { guess, feedback: transcript.rules.judge(&guess, &guess) });
        Some(transcript)
    }
}
