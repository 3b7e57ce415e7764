//! `deals.txt`: what had become of each deal, a line at a time.

use std::collections::{BTreeSet, HashMap};

use crate::games::{Reason, Round, Standing};
use crate::session::game::{AnyGame, Deal};

pub struct Ledger<'a> {
    ended: BTreeSet<&'a str>,
    /// For each other deal, the help that it had, and how far it was played.
    fates: HashMap<&'a str, (Standing, u64)>,
}

impl<'a> Ledger<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut ledger = Self { ended: BTreeSet::new(), fates: HashMap::new() };
        for (name, fate) in text.lines().filter_map(|line| line.trim().split_once(' ')) {
            if fate.starts_with("ended") {
                ledger.ended.insert(name);
            } else {
                let (help, furthest) = ledger.fates.entry(name).or_default();
                *help = help.and(Standing::from_iter(Reason::named(fate)));
                *furthest = fate.parse().unwrap_or(0).max(*furthest);
            }
        }
        ledger
    }

    /// The names of the deals that were counted.
    pub fn ended(&self) -> BTreeSet<String> {
        self.ended.iter().map(|&name| name.to_owned()).collect()
    }

    /// Gives a save the reasons that loading it would have.
    pub fn hold_against(&self, game: &mut AnyGame) {
        let name = game
            .deal()
            .map(|deal| deal.name)
            .filter(|name| Deal::is_fresh_name(name) && !game.is_round_over());
        let Some(&(help, furthest)) = name.and_then(|name| self.fates.get(name.as_str())) else {
            return;
        };
        game.add_reasons(help);
        if furthest > progress(game) {
            game.add_reasons(Reason::Rewound.into());
        }
    }
}

/// Format 1's measure of all that the player had learned of a deal.
fn progress(game: &AnyGame) -> u64 {
    match game {
        AnyGame::Colors(game) => game.run.round.rows().len() as u64,
        AnyGame::Slide(game)
            if game.run.reasons.has(Reason::Reset) && game.run.round.is_started() =>
        {
            u64::MAX
        }
        AnyGame::Slide(game) => {
            game.run.round.elapsed().as_millis() as u64 + u64::from(game.run.round.moves())
        }
        AnyGame::Reverse(_) | AnyGame::Riddle(_) => 0,
    }
}
