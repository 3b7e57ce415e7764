use std::collections::HashMap;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::Solver;
use crate::Dealer;
use crate::budget::unlimited;
use crate::colors::coach::{Coach, Outlook, Position, greedy};
use crate::colors::{Color, Pegs, RuleOptions, Rules, Transcript};

fn rules(pegs: u8, colors: u8, repeats: bool) -> Rules {
    Rules::new(RuleOptions { pegs, colors, repeats, ..RuleOptions::MASTERMIND }).unwrap()
}

fn position(secrets: &[Pegs], guesses_left: u8) -> Position<'_> {
    Position { secrets, picks: Pegs::default(), guesses_left: Some(guesses_left) }
}

/// A slow reference solver, which tries every guess with no bounds and no symmetry.
struct ReferenceSolver {
    rules: Rules,
    totals: HashMap<(Vec<Pegs>, u8), Option<u32>>,
}

impl ReferenceSolver {
    fn total(&mut self, secrets: &[Pegs], picks: Pegs, guesses: u8) -> Option<u32> {
        let rules = self.rules;
        (0..rules.completion_count(picks))
            .filter_map(|number| self.after(secrets, rules.completion(picks, number), guesses))
            .min()
    }

    fn after(&mut self, secrets: &[Pegs], guess: Pegs, guesses: u8) -> Option<u32> {
        let later = guesses.checked_sub(1)?;
        let mut total = secrets.len() as u32;
        let others = secrets.iter().filter(|&&secret| secret != guess);
        let mut judged: Vec<_> =
            others.map(|&secret| (self.rules.judge(&guess, &secret), secret)).collect();
        judged.sort_by_key(|&(feedback, _)| feedback);
        for alike in judged.chunk_by(|a, b| a.0 == b.0) {
            total += self.least(alike.iter().map(|&(_, secret)| secret).collect(), later)?;
        }
        Some(total)
    }

    fn least(&mut self, secrets: Vec<Pegs>, guesses: u8) -> Option<u32> {
        if secrets.len() == 1 || guesses <= 1 {
            return (secrets.len() <= guesses.into()).then_some(1);
        }
        let key = (secrets, guesses);
        self.totals.get(&key).copied().unwrap_or_else(|| {
            let least = self.total(&key.0, Pegs::default(), guesses);
            self.totals.insert(key, least);
            least
        })
    }
}

#[test]
fn whole_games_take_the_known_least_totals() {
    let known = [
        (3, 4, 206),
        (3, 6, 854),
        (3, 8, 2359),
        (4, 4, 905),
        (4, 6, 5625),
        (5, 3, 816),
        (6, 2, 224),
    ];
    for (pegs, colors, total) in known {
        let lengths = Coach::new(rules(pegs, colors, true)).play_all(&unlimited, || {});
        assert_eq!(lengths.iter().sum::<usize>(), total, "{pegs} pegs, {colors} colors");
    }
}

/// Koyama and Lai published both totals.
#[test]
fn never_needing_a_sixth_guess_costs_one_more_in_all() {
    let secrets = Transcript::new(Rules::MASTERMIND).possible_secrets();
    let mut coach = Coach::new(Rules::MASTERMIND);
    let mut outlook = |guesses| coach.advise(position(&secrets, guesses), &unlimited).outlook;
    assert_eq!(outlook(10), Outlook::Sure { total: 5625, worst: 6 });
    assert_eq!(outlook(5), Outlook::Sure { total: 5626, worst: 5 });
}

#[test]
fn random_positions_agree_with_a_plain_search() {
    let mut dice = Dealer::new(1).next_dice();
    let kinds =
        [(3, 3, true), (3, 4, true), (3, 5, false), (4, 3, true), (4, 4, false), (5, 2, true)];
    for (pegs, colors, repeats) in kinds {
        let rules = rules(pegs, colors, repeats);
        let mut solver = Solver::new(rules).unwrap();
        let mut plain = ReferenceSolver { rules, totals: HashMap::new() };
        for round in 0..30 {
            // Filtering by an answer leaves a symmetric set, and filtering at random does not.
            let mut secrets = Transcript::new(rules).possible_secrets();
            let guess = rules.draw_secret(&mut dice);
            let secret = rules.draw_secret(&mut dice);
            if round % 2 == 0 {
                secrets.retain(|other| rules.judge(&guess, other) == rules.judge(&guess, &secret));
            } else {
                secrets.retain(|&other| other == secret || dice.roll(rules.secret_count()) < 10);
            }
            // The picks may include one color that the rules lack, as a player's picks may.
            let picks: Pegs = (0..dice.roll(2) * dice.roll(rules.pegs() + 1))
                .map(|_| Color::ALL[dice.roll(usize::from(colors) + 1)])
                .collect();
            let guesses = 1 + dice.roll(5) as u8;

            let advice =
                solver.advise(Position { picks, ..position(&secrets, guesses) }, &unlimited);
            let expected = plain.total(&secrets, picks, guesses).map(|total| {
                let suffices = |&worst: &u8| plain.total(&secrets, picks, worst) == Some(total);
                Outlook::Sure { total, worst: (1..=guesses).find(suffices).unwrap() }
            });
            assert_eq!(advice.map(|advice| advice.outlook), expected, "{rules:?}, round {round}");
            if let (Some(advice), Some(Outlook::Sure { total, worst })) = (advice, expected) {
                assert!(advice.guess.starts_with(&picks));
                assert_eq!(plain.after(&secrets, advice.guess, worst), Some(total));
            }
        }
    }
}

#[test]
fn a_spent_watch_gets_the_greedy_guess_and_spoils_no_later_advice() {
    let secrets = Transcript::new(Rules::MASTERMIND).possible_secrets();
    let mut coach = Coach::new(Rules::MASTERMIND);
    let start = position(&secrets, 10);
    for allowance in [0, 10_000, 300_000] {
        let done = AtomicU64::new(0);
        let budget = |work| {
            done.store(work, Relaxed);
            f32::from(work >= allowance)
        };
        assert_eq!(coach.advise(start, &budget), greedy::advise(Rules::MASTERMIND, start));
        assert!(done.into_inner() < allowance + 20_000);
    }
    assert_eq!(coach.advise(start, &unlimited).outlook, Outlook::Sure { total: 5625, worst: 6 });
}

#[test]
fn what_is_too_large_for_the_table_is_refused_before_any_work() {
    assert!(Solver::new(rules(6, 7, true)).is_none());
    let rules = rules(5, 8, true);
    let mut solver = Solver::new(rules).unwrap();
    let secrets = Transcript::new(rules).possible_secrets();
    let budget = |work| {
        assert_eq!(work, 0);
        0.0
    };
    assert_eq!(solver.advise(position(&secrets[..513], 10), &budget), None);
    assert!(solver.advise(position(&secrets[..8], 10), &unlimited).is_some());
}
