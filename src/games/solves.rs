//! Solves against the stopwatch, and their averages as speed solvers take them.

use serde::{Deserialize, Serialize};

/// How long a solve took. The order of the variants sorts times from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Time {
    Hundredths(u32),
    Abandoned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solve {
    /// The id stays the same from the first move to the last, so a finish can replace the first
    /// entry.
    pub id: u64,

    pub time: Time,
    pub moves: u32,
    /// Whether nobody could have known the shuffle. Only such a solve may set a personal best.
    pub is_fresh: bool,
}

impl Time {
    pub fn hundredths(self) -> Option<u32> {
        match self {
            Self::Hundredths(hundredths) => Some(hundredths),
            Self::Abandoned => None,
        }
    }
}

impl Solve {
    pub fn moves_a_second(&self) -> Option<f32> {
        let hundredths = self.time.hundredths().filter(|&hundredths| hundredths > 0)?;
        Some(self.moves as f32 * 100.0 / hundredths as f32)
    }
}

/// The average of the last `count` solves, or `None` if there are fewer. Of three or more, the best
/// and the worst twentieth are dropped, rounded up, so one abandoned solve does not spoil the
/// average.
pub fn average(solves: &[Solve], count: usize) -> Option<Time> {
    let mut times: Vec<Time> =
        solves[solves.len().checked_sub(count)?..].iter().map(|solve| solve.time).collect();
    times.sort_unstable();
    let dropped = if count > 2 { count.div_ceil(20) } else { 0 };
    let counted = &times[dropped..count - dropped];
    let sum: Option<u64> = counted.iter().map(|time| time.hundredths().map(u64::from)).sum();
    let length = counted.len() as u64;
    Some(sum.map_or(Time::Abandoned, |sum| Time::Hundredths(((sum + length / 2) / length) as u32)))
}

/// The latest solves of one size, and the personal bests of all.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SolveLog {
    /// The latest solves, with the oldest first.
    pub recent: Vec<Solve>,
    /// The best value of each of [`Self::AVERAGES`], counting only fresh solves in a row.
    pub bests: [Option<Time>; SolveLog::AVERAGES.len()],
}

impl SolveLog {
    /// How many solves each average covers. An average of 1 is a single time.
    pub const AVERAGES: [usize; 5] = [1, 5, 12, 50, 100];
    const MOST_RECENT: usize = 100;

    /// Adds a solve, or finishes one that was entered as abandoned. Returns those of
    /// [`Self::AVERAGES`] for which it has set a new best.
    pub fn add(&mut self, solve: Solve) -> Vec<usize> {
        self.recent.retain(|earlier| earlier.id != solve.id);
        self.recent.push(solve);
        self.recent.drain(..self.recent.len().saturating_sub(Self::MOST_RECENT));
        let fresh = self.recent.iter().rev().take_while(|solve| solve.is_fresh).count();
        let mut bettered = Vec::new();
        for (count, best) in Self::AVERAGES.into_iter().zip(&mut self.bests) {
            let latest = average(&self.recent, count)
                .filter(|&time| count <= fresh && time != Time::Abandoned);
            if latest.is_some_and(|latest| best.is_none_or(|best| latest < best)) {
                *best = latest;
                bettered.push(count);
            }
        }
        bettered
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Makes solves with these times, where 0 stands for an abandoned solve.
    fn solves(times: &[u32]) -> Vec<Solve> {
        let time = |time| if time == 0 { Time::Abandoned } else { Time::Hundredths(time) };
        let solve = |(id, &given)| Solve { id, time: time(given), moves: 9, is_fresh: true };
        (0..).zip(times).map(solve).collect()
    }

    #[test]
    fn an_average_drops_the_best_and_the_worst_and_survives_one_abandoned_solve() {
        let of_five = |times: &[u32]| average(&solves(times), 5);
        assert_eq!(of_five(&[100, 200, 300, 400]), None);
        assert_eq!(of_five(&[7, 900, 200, 100, 301, 401]), Some(Time::Hundredths(301)));
        assert_eq!(of_five(&[100, 0, 200, 300, 700]), Some(Time::Hundredths(400)));
        assert_eq!(of_five(&[100, 0, 200, 0, 700]), Some(Time::Abandoned));
    }

    #[test]
    fn a_known_shuffle_sets_no_best() {
        let mut solves = solves(&[500, 100, 0, 300]);
        solves[1].is_fresh = false;
        let mut log = SolveLog::default();
        let new_bests: Vec<_> = solves.into_iter().map(|solve| log.add(solve)).collect();
        assert_eq!(new_bests, [vec![1], vec![], vec![], vec![1]]);
        assert_eq!(log.bests[0], Some(Time::Hundredths(300)));
    }
}
