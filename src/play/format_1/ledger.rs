//! Reads `deals.txt`, in which each line says that a deal was helped or has ended.

use crate::games::{Reason, RecordBlockers};
use crate::session::{AnyGame, Deal};
use std::collections::{BTreeSet, HashMap};

pub struct Ledger<'a> {
    ended: BTreeSet<&'a str>,
    /// The help that was given with each deal, by the deal's name.
    helps: HashMap<&'a str, RecordBlockers>,
}

impl<'a> Ledger<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut ledger = Self { ended: BTreeSet::new(), helps: HashMap::new() };
        for (name, fate) in text.lines().filter_map(|line| line.trim().split_once(' ')) {
            if fate.starts_with("ended") {
                ledger.ended.insert(name);
            } else {
                let help = ledger.helps.entry(name).or_default();
                *help = help.and(RecordBlockers::from_iter(fate.parse::<Reason>().ok()));
            }
        }
        ledger
    }

    /// The names of the deals that were counted.
    pub fn ended(&self) -> BTreeSet<String> {
        self.ended.iter().map(|&name| name.to_owned()).collect()
    }

    /// The help that a save's open round has had, which the save itself may not show.
    pub fn help_in(&self, game: &AnyGame) -> RecordBlockers {
        let name = game
            .deal()
            .map(|deal| deal.name)
            .filter(|name| Deal::is_fresh_name(name) && !game.is_round_over());
        name.and_then(|name| self.helps.get(name.as_str()).copied()).unwrap_or_default()
    }
}
