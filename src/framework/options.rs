//! The game that a command line, a link or a pasted code asks for.

use std::collections::BTreeMap;
use std::str::FromStr;

use crate::games::{Challenge, Dealer, Origin, Reason, Round, Run};
use crate::pc::clock::Date;
use crate::session::start::Start;
use crate::session::{GameId, NewGame, StartedFrom};
use crate::store::PictureEntry;
use crate::words::Phrase;

#[derive(Clone, Default)]
pub struct Options {
    pub game: Option<String>,
    pub seed: Option<u64>,
    pub code: Option<Challenge>,
    /// The date of the daily that is asked for. `Some(None)` means today's.
    pub daily: Option<Option<Date>>,
    pub picture: Option<PictureEntry>,
    /// The options that only some games have, such as `level`, by name and as they were written.
    pub own: BTreeMap<String, String>,
    pub via: Via,
    /// The seed for whatever the options leave open.
    pub fresh: u64,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Via {
    /// A command line always starts a new game.
    Flags,
    /// A link that is opened again continues the game that it began.
    #[default]
    Link,
}

/// Why options give no game.
#[derive(Debug)]
pub enum OptionsError {
    NoGame,
    /// The options do not go together.
    Clash,
    /// The code is for the game with this name.
    CodeOfOtherGame(&'static str),
    /// The game cannot deal what its own options ask for.
    Unfit {
        for_link: Phrase,
        for_command_line: String,
    },
}

impl Options {
    /// One of the game's own options, if it is given.
    pub fn get<T: FromStr>(&self, name: &str) -> Option<T> {
        self.own.get(name)?.parse().ok()
    }

    /// Whether anything is given that fixes a deal.
    pub fn fix_a_deal(&self) -> bool {
        self.seed.is_some() || self.code.is_some() || self.picture.is_some() || !self.own.is_empty()
    }

    /// The run that the options give. `first` is a round that a code or an option has fixed. It
    /// takes the place of the first deal, and of no other.
    pub fn deal<R: Round>(&self, setup: R::Setup, first: Option<R>) -> Run<R> {
        let fresh = Dealer::new(self.fresh);
        let deal = || Run::deal_next(setup, self.seed.map(Dealer::new), fresh);
        match (first, &self.code) {
            (Some(round), Some(code)) => Run::of(round, code.dealer(), Origin::Chosen),
            (Some(round), None) => {
                let run = deal();
                // The seed's first deal is used up, so its later deals are the same as ever.
                let dealer = run.seeded_dealer().unwrap_or(fresh);
                Run { round, dealer, reasons: Reason::Chosen.into(), ..run }
            }
            (None, _) => deal(),
        }
    }

    /// Makes the `Start` for a game that flags or a link have chosen.
    ///
    /// `own_text` has the game's own options in one fixed form. A link's saves are found by a hash
    /// of that text, so the form must never change.
    pub fn start(&self, game: NewGame, own_text: &str) -> Start {
        let from = match (&self.code, self.via) {
            (Some(code), _) => StartedFrom::Code(code.to_string()),
            (None, Via::Flags) => StartedFrom::Own,
            (None, Via::Link) => {
                let seed = self.seed.map(|seed| seed.to_string()).unwrap_or_default();
                StartedFrom::Link(GameId::derived(&format!("{seed}&{own_text}")))
            }
        };
        Start::Given { game, from, resumes: self.via == Via::Link }
    }
}
