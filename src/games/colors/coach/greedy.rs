//! A good guess, found by looking one move ahead, for positions beyond the exact search.

use super::{Advice, Outlook, Position};
use crate::colors::{Feedback, Pegs, Rules};

/// At most this many guesses are tried, each against at most this many secrets.
const SAMPLE: usize = 1500;

pub fn advise(rules: Rules, Position { secrets, picks, guesses_left }: Position) -> Advice {
    let sampled_secrets: Vec<Pegs> = sample(secrets.len()).map(|number| secrets[number]).collect();
    let could_win: Vec<Pegs> =
        secrets.iter().copied().filter(|secret| secret.starts_with(&picks)).collect();
    let is_last_chance = guesses_left == Some(1) && !could_win.is_empty();
    let others = sample(rules.completion_count(picks))
        .map(|number| (rules.completion(picks, number), false));
    let guesses = sample(could_win.len())
        .map(|number| (could_win[number], true))
        .chain(others.filter(|_| !is_last_chance));

    let merit = |(guess, could_win): (Pegs, bool)| {
        let mut sizes = [0_u32; Feedback::NUMBERS];
        for secret in &sampled_secrets {
            sizes[rules.judge(&guess, secret).number()] += 1;
        }
        let answers = sizes.iter().filter(|&&size| size > 0).count();
        // Under Mastermind's rules, the best guess is usually the guess with most possible answers.
        // The classic rules have few answers, so there an even split matters more.
        let variety = if rules.tells_misplaced() { (answers, could_win) } else { (0, false) };
        let sum_of_squares =
            sizes.iter().map(|&size| size * size).sum::<u32>() - u32::from(could_win);
        ((variety, std::cmp::Reverse(sum_of_squares)), could_win && answers == secrets.len(), guess)
    };
    let best = guesses.map(merit).reduce(|best, next| if next.0 > best.0 { next } else { best });
    let (_, tells_all, guess) = best.expect("every start of a row can be completed");

    // No guess beats a guess that may win now and otherwise reveals the secret.
    let outlook = match secrets.len() as u32 {
        1 if tells_all => Outlook::Sure { total: 1, worst: 1 },
        _ if is_last_chance => Outlook::Chance { wins: 1 },
        count if tells_all => Outlook::Sure { total: 2 * count - 1, worst: 2 },
        _ => Outlook::Unproved,
    };
    Advice { guess, outlook }
}

/// All the numbers below `count`, or an evenly scattered sample if there are more than [`SAMPLE`].
fn sample(count: usize) -> impl Iterator<Item = usize> {
    // The stride is a prime larger than any `count`, so no number comes twice.
    (0..count.min(SAMPLE)).map(move |step| {
        if count <= SAMPLE { step } else { (step as u64 * 2_654_435_761 % count as u64) as usize }
    })
}
