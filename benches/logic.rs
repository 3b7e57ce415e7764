//! How often a position has no short reason, and how long clues and riddles take.

use std::time::{Duration, Instant};

use selectcolors::games::colors::logic::{Reasoner, Technique};
use selectcolors::games::colors::{Level, Notes, Pegs, Row, RuleOptions, Rules, Transcript};
use selectcolors::games::riddle::{Grade, Riddle};
use selectcolors::games::{Dealer, Round};

/// The positions of games in which half the players guess at random, and half what still fits.
fn positions(rules: Rules, games: usize) -> Vec<Transcript> {
    let dice = &mut Dealer::new(1).next_dice();
    let all: Vec<Pegs> = rules.secrets().collect();
    let mut positions = Vec::new();
    for game in 0..games {
        let secret = all[dice.roll(all.len())];
        let mut transcript = Transcript::new(rules);
        let mut left = all.clone();
        while transcript.guesses_left() > 1 && left.len() > 1 {
            let choices = if game % 2 == 0 { &left } else { &all };
            let guess = choices[dice.roll(choices.len())];
            let row = Row { guess, feedback: rules.judge(&guess, &secret) };
            left.retain(|secret| row.allows(rules, secret));
            transcript.rows.push(row);
            positions.push(transcript.clone());
        }
    }
    positions
}

fn median_and_slowest(mut times: Vec<Duration>) -> String {
    times.sort_unstable();
    format!("median {:.2?}, slowest {:.2?}", times[times.len() / 2], times[times.len() - 1])
}

fn measure(name: &str, rules: Rules, games: usize) {
    let positions = positions(rules, games);
    let mut searched = 0;
    let mut clues = Vec::new();
    let mut scans = Vec::new();
    for transcript in &positions {
        let mut notes = Notes::default();
        let mut needs_search = false;
        loop {
            let start = Instant::now();
            let clue = Reasoner::new(transcript).unwrap().clue(&notes);
            clues.push(start.elapsed());
            let Some(clue) = clue else { break };
            clue.known.write_in(&mut notes);
        }
        for step in Reasoner::new(transcript).unwrap().steps() {
            needs_search |= step.technique() == Technique::Search;
        }
        searched += usize::from(needs_search);
        let start = Instant::now();
        std::hint::black_box(transcript.possible_secrets());
        scans.push(start.elapsed());
    }
    let share = 100.0 * searched as f32 / positions.len() as f32;
    println!("{name}: {searched} of {} positions need search ({share:.2}%)", positions.len());
    println!("  a clue: {}", median_and_slowest(clues));
    println!("  one pass over the secrets: {}", median_and_slowest(scans));
}

fn main() {
    for level in Level::ALL {
        measure(&format!("level {}", level.number()), level.rules(), 400);
    }
    measure("Mastermind", Rules::MASTERMIND, 400);
    for misplaced in [false, true] {
        let recipe =
            RuleOptions { colors: 10, pegs: 6, guesses: 15, misplaced, ..RuleOptions::CLASSIC };
        measure(
            &format!("10 colors, 6 pegs, second count: {misplaced}"),
            Rules::new(recipe).unwrap(),
            10,
        );
    }
    for grade in Grade::ALL {
        let mut dealer = Dealer::new(1);
        let make = |_| {
            let start = Instant::now();
            std::hint::black_box(Riddle::deal(grade, &mut dealer.next_dice()).transcript());
            start.elapsed()
        };
        println!(
            "making a riddle, {}: {}",
            grade.name(),
            median_and_slowest((0..200).map(make).collect())
        );
    }
}
