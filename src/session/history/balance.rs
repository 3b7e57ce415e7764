//! The running totals of format 1, from which a history starts.

use std::collections::BTreeSet;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::records::Records;
use crate::session::result::Deal;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Balance {
    /// The totals, less the dailies, because those became entries of their own.
    pub records: Records,
    /// The names of the deals that were counted.
    pub deals: BTreeSet<String>,
}

impl Balance {
    /// Adds up balances, each with the last date that it covers. Where two balances describe the
    /// same play, as two exports from one device do, only the larger figures count.
    pub(super) fn total(mut balances: Vec<(Date, Self)>) -> Records {
        // The latest balance must be merged last, since it has the true wins in a row and name.
        let games = |balance: &Self| {
            balance.records.tables.values().map(|table| u64::from(table.games)).sum::<u64>()
        };
        balances.sort_by_key(|(date, balance)| (*date, games(balance)));
        let mut groups: Vec<Vec<usize>> = Vec::new();
        for (place, (_, balance)) in balances.iter().enumerate() {
            let is_related = |group: &mut Vec<usize>| {
                group.iter().any(|&other| balance.is_same_play(&balances[other].1))
            };
            let mut group: Vec<usize> =
                groups.extract_if(.., is_related).flatten().chain([place]).collect();
            group.sort_unstable();
            groups.push(group);
        }
        let mut total = Records::default();
        for group in groups {
            let mut largest = Records::default();
            for place in group {
                merge(&mut largest, &balances[place].1.records, u32::max);
            }
            merge(&mut total, &largest, u32::saturating_add);
        }
        total
    }

    /// Whether two balances count the same play. Sharing a fresh deal proves that, but sharing one
    /// code or seed does not, since two devices can both meet those.
    fn is_same_play(&self, other: &Self) -> bool {
        let is_within = |part: &Self, whole: &Self| {
            !part.deals.is_empty() && part.deals.is_subset(&whole.deals)
        };
        self == other
            || self.deals.intersection(&other.deals).any(|name| Deal::is_fresh_name(name))
            || is_within(self, other)
            || is_within(other, self)
    }
}

fn merge(own: &mut Records, later: &Records, together: fn(u32, u32) -> u32) {
    for (table, later) in &later.tables {
        let own = own.table_mut(table.clone());
        own.games = together(own.games, later.games);
        own.wins = together(own.wins, later.wins);
        own.wins_in_a_row = later.wins_in_a_row;
        own.most_wins_in_a_row = own.most_wins_in_a_row.max(later.most_wins_in_a_row);
        own.improve(later.best_milliseconds, later.fewest_moves);
        for game in &later.best {
            match own.best.iter_mut().find(|known| known.deal == game.deal) {
                Some(known) => known.name.clone_from(&game.name),
                None => own.admit(game.clone()),
            }
        }
    }
    for (number, chart) in later.charts.iter().enumerate() {
        for (own, &later) in own.chart_mut(number).iter_mut().zip(chart) {
            *own = together(*own, later);
        }
    }
    for (picture, sizes) in &later.done {
        own.done.entry(picture.clone()).or_default().extend(sizes.iter().cloned());
    }
    if !later.last_name.is_empty() {
        own.last_name.clone_from(&later.last_name);
    }
}
