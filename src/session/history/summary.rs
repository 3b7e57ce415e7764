//! All that the history comes to: a fold over its entries, in the order of their times.

use std::collections::BTreeSet;
use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Day;
use super::balance::Balance;
use super::dailies::Dailies;
use super::entry::{Entry, EntryKind};
use super::key_set::KeySet;
use super::past::PastGame;
use super::records::Records;
use crate::games::slide::Size;
use crate::games::slide::speed::{SolveLog, Time};
use crate::games::{Reason, Standing};
use crate::session::Table;
use crate::session::chronology::Moment;
use crate::session::game::{Deal, RoundResult};
use crate::session::progress::{GameId, Progress, SAME_MOMENT};

const MOST_PAST_GAMES: usize = 100;

#[derive(Default, Serialize, Deserialize)]
pub struct Summary {
    pub records: Records,
    pub dailies: Dailies,
    pub solves: BTreeMap<Size, SolveLog>,
    /// The last rounds of each game, oldest first.
    pub past_games: VecDeque<PastGame>,
    /// When the last entry so far was made.
    pub(super) latest: Moment,
    /// The speed solves that do not count.
    pub(super) struck: BTreeSet<GameId>,
    /// The deals that have been counted, helped with or deleted.
    #[serde(skip)]
    pub(super) keys: KeySet,
}

/// Help with a day's challenge holds however it is begun again. Other help holds for one game.
fn help_key(game: GameId, deal: &Deal, reason: Reason) -> String {
    let game = if deal.daily.is_some() { GameId::default() } else { game };
    format!("{} {game} {}", reason.name(), deal.name)
}

/// A daily that was deleted has been seen, so no other game of it is a first try. The
/// game that saw it still is, if its deletion is undone.
fn seen_key(game: Option<GameId>, deal: &Deal) -> String {
    format!("seen {game:?} {}", deal.name)
}

fn code_key(deal: &Deal, date: Date) -> String {
    format!("met {} {date}", deal.code)
}

fn deletion_key(game: GameId, progress: Option<&Progress>) -> String {
    match progress {
        Some(Progress { round, moves }) => format!("deleted {game} {round} {moves}"),
        None => format!("deleted {game}"),
    }
}

impl Summary {
    pub(super) fn starting_from(balances: Vec<(Date, Balance)>) -> Self {
        let mut summary = Self::default();
        for name in balances.iter().flat_map(|(_, balance)| &balance.deals) {
            summary.keys.insert(name);
        }
        Self { records: Balance::total(balances), ..summary }
    }

    /// What bars a deal from the records, beyond what its own save shows.
    pub fn reasons_against(&self, game: GameId, deal: &Deal) -> Standing {
        if self.keys.contains(&deal.name) || self.dailies.is_settled(deal) {
            return Reason::Replayed.into();
        } else if deal.daily.is_some_and(|daily| self.keys.contains(&code_key(deal, daily.date))) {
            return Reason::Reset.into();
        }
        let is_seen_by = |game| self.keys.contains(&seen_key(game, deal));
        let is_repeat = is_seen_by(None) && !is_seen_by(Some(game));
        let helps = [Reason::Hinted, Reason::Shown].into_iter();
        let helps = helps.filter(|&reason| self.keys.contains(&help_key(game, deal, reason)));
        helps.chain(is_repeat.then_some(Reason::Reset)).collect()
    }

    /// Whether the player deleted this game after moving on from this progress.
    pub fn was_deleted_beyond(&self, game: GameId, progress: &Progress, clock: Duration) -> bool {
        let deleted_at = |seconds: u64| format!("{} {seconds}", deletion_key(game, Some(progress)));
        let mut moments =
            (0..=SAME_MOMENT.as_secs()).map(|later| deleted_at(clock.as_secs() + later));
        self.keys.contains(&deletion_key(game, None))
            && !moments.any(|key| self.keys.contains(&key))
    }

    pub(super) fn add(&mut self, moment: Moment, entry: Entry) {
        let Entry { date, game, round, kind: entry_kind, .. } = entry;
        self.latest = moment;
        match entry_kind {
            EntryKind::Round { .. } | EntryKind::Solve(_) if self.struck.contains(&game) => {}
            EntryKind::Round { result, player } => {
                self.add_round((game, round), date, &result, player.unwrap_or_default());
                self.add_past_game(PastGame::new((game, round), date, result));
            }
            EntryKind::Help { deal, help } if help == Reason::Reset.into() => {
                if self.keys.insert(&seen_key(None, &deal)) {
                    self.keys.insert(&seen_key(Some(game), &deal));
                }
            }
            EntryKind::Help { deal, help } => {
                if help.has(Reason::Shown)
                    && !self.reasons_against(game, &deal).has(Reason::Replayed)
                {
                    self.records.table_mut(deal.table).wins_in_a_row = 0;
                }
                for reason in help.reasons() {
                    self.keys.insert(&help_key(game, &deal, reason));
                }
            }
            EntryKind::Name { table, deal, name } => self.records.sign(table, &deal, name),
            EntryKind::Solve(solve) => {
                // Two devices may each have brought the same solve over from format 1.
                let finished = format!("solve {game}");
                let is_new = match solve.time {
                    Time::Abandoned => {
                        !self.keys.contains(&finished) && self.keys.insert(&format!("begun {game}"))
                    }
                    Time::Hundredths(_) => self.keys.insert(&finished),
                };
                if is_new {
                    self.solves.entry(solve.size).or_default().add(solve);
                }
            }
            EntryKind::Deleted { moves, milliseconds } => {
                let here = deletion_key(game, Some(&Progress { round, moves }));
                self.keys.insert(&deletion_key(game, None));
                self.keys.insert(&format!("{here} {}", milliseconds / 1000));
            }
            // These are known before the fold begins.
            EntryKind::Balance(_) | EntryKind::Struck => {}
            EntryKind::OldDaily { kind, result } => {
                if self.dailies.of(kind, date).is_none() {
                    self.records.add_old_daily(kind, result);
                }
                self.dailies.add(kind, date, Day::of_format_1(kind, result));
            }
            EntryKind::OldRound { moves } => {
                if self.keys.insert(&format!("past {game}")) {
                    self.add_past_game(PastGame::of_format_1((game, round), date, moves));
                }
            }
        }
    }

    fn add_round(
        &mut self,
        (game, round): (GameId, u32),
        date: Date,
        result: &RoundResult,
        player: String,
    ) {
        let reasons = self.reasons_against(game, &result.deal);
        // Whether it was a replay is judged here, where all devices' entries are known.
        let standing = result.standing.without(Reason::Replayed).and(reasons);
        if let (Some(picture), Table::Slide(size)) = (&result.picture, result.deal.table) {
            self.records.add_stars(picture, size, result.stars(standing));
        }
        if standing.is_counted() && !standing.has(Reason::Replayed) {
            self.keys.insert(&result.deal.name);
            self.keys.insert(&Deal::name_by_code(&result.deal.code));
            self.records.count(result, standing, date, player);
        }
        // A daily's code is in its title bar, and whoever has finished that has seen the day's deal.
        if result.deal.name == Deal::name_by_code(&result.deal.code) {
            self.keys.insert(&code_key(&result.deal, date));
        }
        self.dailies.add_round(result, round, standing, date);
    }

    fn add_past_game(&mut self, past: PastGame) {
        let kind = past.kind();
        if !self.past_games.iter().rev().any(|known| *known == past) {
            self.past_games.push_back(past);
        }
        let of_kind =
            || (0..self.past_games.len()).filter(|&place| self.past_games[place].kind() == kind);
        if let Some(oldest) = of_kind().next().filter(|_| of_kind().count() > MOST_PAST_GAMES) {
            self.past_games.remove(oldest);
        }
    }
}
