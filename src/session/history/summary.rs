//! All that the history comes to, when its entries are added up in the order of their times.

use std::collections::{HashSet, VecDeque};

use jiff::civil::Date;
use twox_hash::XxHash3_64;

use super::balance::Balance;
use super::dailies::{self, Dailies};
use super::day::{DailyResult, Day};
use super::entry::{Entry, EntryKind, TimedSolve};
use super::past::PastGame;
use super::records::{JudgedRound, Records};
use super::solves::Solves;
use crate::games::solves::Time;
use crate::games::{Reason, RecordBlockers};
use crate::session::chronology::Moment;
use crate::session::kind::{DailyRound, GameKind, Games};
use crate::session::mode::Mode;
use crate::session::progress::GameId;
use crate::session::result::{Deal, RoundResult};

/// How many rounds of each game can be opened again.
const MOST_PAST_GAMES: usize = 100;

#[derive(Default)]
pub struct Summary {
    pub records: Records,
    pub dailies: Dailies,
    pub solves: Solves,
    /// The last rounds of each game, oldest first. Solves that are struck out are among them.
    pub past_games: VecDeque<PastGame>,
    /// When the last entry so far was made.
    pub(super) latest: Moment,
    facts: Facts,
}

/// Remembers which deals and solves have been counted, and similar facts. Each fact is kept as a
/// hash, so that a hundred thousand take little room.
#[derive(Default)]
struct Facts(HashSet<u64>);

impl Facts {
    fn has(&self, fact: &str) -> bool {
        self.0.contains(&XxHash3_64::oneshot(fact.as_bytes()))
    }

    /// Returns whether the fact is new.
    fn add(&mut self, fact: &str) -> bool {
        self.0.insert(XxHash3_64::oneshot(fact.as_bytes()))
    }
}

/// The fact that a deal had help. For a daily the fact names no game, so it holds for every game of
/// that daily.
fn was_helped(game: GameId, deal: &Deal, reason: Reason) -> String {
    let game = if deal.daily.is_some() { GameId::default() } else { game };
    format!("{} {game} {}", reason.name(), deal.name)
}

/// The fact that `game`, or with `None` any game, has seen a daily that was then deleted or reset.
/// Other games of that daily are no first try, but the named game still is, in case its deletion is
/// undone.
fn was_seen_by(game: Option<GameId>, deal: &Deal) -> String {
    format!("seen {game:?} {}", deal.name)
}

fn was_opened_by_code(deal: &Deal, date: Date) -> String {
    format!("met {} {date}", deal.code)
}

impl Summary {
    /// A summary that knows the balances among these entries, and nothing else yet.
    pub(super) fn starting_from(entries: impl Iterator<Item = Entry>) -> Self {
        let mut summary = Self::default();
        let mut balances = Vec::new();
        for entry in entries {
            if let EntryKind::Balance(balance) = entry.kind {
                balances.push((entry.date, *balance));
            }
        }
        for name in balances.iter().flat_map(|(_, balance)| &balance.deals) {
            summary.facts.add(name);
        }
        Self { records: Balance::total(balances), ..summary }
    }

    /// The past games, newest first, without the solves that are struck out.
    pub fn counted_past_games(&self) -> impl Iterator<Item = &PastGame> {
        self.past_games.iter().rev().filter(|past| !self.solves.is_struck(past.id.0))
    }

    /// What keeps a deal out of the records, beyond what its own save shows.
    pub fn reasons_against(&self, name: &str, game: GameId, deal: &Deal) -> RecordBlockers {
        let is_day_finished =
            deal.daily.is_some_and(|daily| self.dailies.is_finished(name, daily.date));
        if self.facts.has(&deal.name) || is_day_finished {
            return Reason::Replayed.into();
        } else if deal
            .daily
            .is_some_and(|daily| self.facts.has(&was_opened_by_code(deal, daily.date)))
        {
            return Reason::Reset.into();
        }
        let is_seen_by = |game| self.facts.has(&was_seen_by(game, deal));
        let is_repeat = is_seen_by(None) && !is_seen_by(Some(game));
        let helps = [Reason::Hinted, Reason::Shown].into_iter();
        let helps = helps.filter(|&reason| self.facts.has(&was_helped(game, deal, reason)));
        helps.chain(is_repeat.then_some(Reason::Reset)).collect()
    }

    /// Adds the next entry. One from a game or a mode that this version lacks is passed over.
    pub(super) fn add(&mut self, moment: Moment, entry: Entry, games: &Games) {
        let Entry { date, game, round, kind: entry_kind, .. } = entry;
        self.latest = moment;
        match entry_kind {
            EntryKind::Round { result, player } => {
                let Some(mode) = games.mode(&result.mode) else { return };
                let Some(kind) = games.kind(mode.game) else { return };
                self.add_round(
                    (game, round),
                    date,
                    (kind, mode),
                    &result,
                    player.unwrap_or_default(),
                );
                self.add_past_game(PastGame::new((game, round), date, mode, result));
            }
            EntryKind::Help { deal, help } => self.add_help(game, deal, help),
            EntryKind::Name { table, deal, name } => self.records.sign(table, &deal, name),
            EntryKind::Solve(solve) => self.add_solve(game, date, solve),
            EntryKind::Struck => self.solves.set_struck(game, true),
            EntryKind::Restored => self.solves.set_struck(game, false),
            // A deletion matters only to an import, and `starting_from` has read the balances.
            EntryKind::Deleted { .. } | EntryKind::Balance(_) => {}
            EntryKind::OldDaily { kind, result } => {
                if let Some(kind) = games.kind(&kind) {
                    self.add_old_daily(kind, date, result);
                }
            }
            EntryKind::OldRound { moves } => {
                if self.facts.add(&format!("past {game}")) {
                    self.add_past_game(PastGame::of_moves(
                        (game, round),
                        date,
                        games.older_format.mode_of_rounds,
                        moves,
                    ));
                }
            }
        }
    }

    fn add_round(
        &mut self,
        (game, earlier_rounds): (GameId, u32),
        date: Date,
        (kind, mode): (&dyn GameKind, Mode),
        result: &RoundResult,
        player: String,
    ) {
        let deal = &result.deal;
        let reasons = self.reasons_against(mode.game, game, deal);
        // Whether the round was a replay is judged here, where all devices' entries are known.
        let blockers = result.blockers.without(Reason::Replayed).and(reasons);
        let stars = kind.stars(result, blockers);
        if let Some(picture) = &result.picture {
            self.records.add_stars(picture, &deal.table, stars);
        }
        for name in kind.achievements(result, blockers) {
            let best = self.records.achievements.entry(name).or_default();
            *best = stars.max(*best);
        }
        if blockers.is_counted() && !blockers.has(Reason::Replayed) {
            self.facts.add(&deal.name);
            self.facts.add(&Deal::name_by_code(&deal.code));
            self.records.count(
                &JudgedRound { mode, result, blockers, chart: kind.chart(result) },
                date,
                player,
            );
        }
        // A daily shows its code, and whoever has finished that code has seen the day's deal.
        if deal.name == Deal::name_by_code(&deal.code) {
            self.facts.add(&was_opened_by_code(deal, date));
        }
        if let (Some(daily), Some(rules)) = (deal.daily, kind.daily()) {
            let timing = dailies::timing_of(result, daily, date);
            let round = DailyRound { result, earlier_rounds, blockers, stars, timing };
            self.dailies
                .add(mode.game, daily.date, timing, |so_far| rules.add_round(so_far, &round));
        }
    }

    fn add_help(&mut self, game: GameId, deal: Deal, help: RecordBlockers) {
        if help.has(Reason::Reset) && self.facts.add(&was_seen_by(None, &deal)) {
            self.facts.add(&was_seen_by(Some(game), &deal));
        }
        for reason in help.help().reasons() {
            self.facts.add(&was_helped(game, &deal, reason));
        }
        if help.has(Reason::Shown) && !self.facts.has(&deal.name) {
            self.records.table_mut(deal.table).wins_in_a_row = 0;
        }
    }

    fn add_solve(&mut self, game: GameId, date: Date, timed: TimedSolve) {
        // Two devices may each have brought the same solve over from format 1.
        let (begun, finished) = (format!("begun {game}"), format!("solve {game}"));
        let was_begun = self.facts.has(&begun);
        let is_new = match timed.solve().time {
            Time::Abandoned => !self.facts.has(&finished) && self.facts.add(&begun),
            Time::Hundredths(_) => self.facts.add(&finished),
        };
        if is_new {
            self.solves.add(timed, date, was_begun);
        }
    }

    fn add_old_daily(&mut self, kind: &dyn GameKind, date: Date, result: DailyResult) {
        let Some(rules) = kind.daily() else { return };
        if self.dailies.of(kind.name(), date).is_none() {
            rules.count_old_day(result, &mut self.records);
        }
        self.dailies.add(kind.name(), date, result.timing, |_| {
            Day::of_outcome(result, rules.old_stars(result))
        });
    }

    fn add_past_game(&mut self, past: PastGame) {
        let game = past.mode.game;
        if !self.past_games.iter().rev().any(|known| *known == past) {
            self.past_games.push_back(past);
        }
        let is_of_game = |past: &PastGame| past.mode.game == game;
        if self.past_games.iter().filter(|past| is_of_game(past)).count() > MOST_PAST_GAMES
            && let Some(oldest) = self.past_games.iter().position(is_of_game)
        {
            self.past_games.remove(oldest);
        }
    }
}
