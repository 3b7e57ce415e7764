//! Each clue is true of every secret left, and its rows are enough and as few as can be.

use proptest::prelude::*;
use selectcolors::games::colors::clues::{Argument, Fact, Proofs, Slip};
use selectcolors::games::colors::{Game, Notes, Recipe, Row, Rules, Stage, Transcript};
use selectcolors::games::{Dealer, Round};

fn transcript() -> impl Strategy<Value = Transcript> {
    (4..=6_u8, 3..=4_u8, any::<[bool; 2]>(), 1..=5_usize, any::<u64>()).prop_map(
        |(colors, pegs, [repeats, misplaced], count, seed)| {
            let rules =
                Rules::new(Recipe { colors, pegs, repeats, misplaced, ..Recipe::CLASSIC }).unwrap();
            let mut dice = Dealer::new(seed).next_dice();
            let secret = Game::deal(Stage::Custom(rules), &mut dice).secret();
            let row = |_| {
                let guess = (0..pegs).map(|_| rules.colors()[dice.roll(colors.into())]).collect();
                Row { guess, feedback: rules.judge(&guess, &secret) }
            };
            Transcript { rules, rows: (0..count).map(row).collect() }
        },
    )
}

fn is_proved(fact: Fact, rows: impl IntoIterator<Item = usize>, all: &Transcript) -> bool {
    let some = Transcript {
        rules: all.rules,
        rows: rows.into_iter().map(|number| all.rows[number]).collect(),
    };
    some.possible_secrets().iter().all(|secret| fact.holds_for(secret))
}

fn facts(rules: Rules) -> Vec<Fact> {
    let cells =
        (0..rules.pegs()).flat_map(|place| rules.colors().iter().map(move |&color| (place, color)));
    cells
        .flat_map(|(place, color)| [true, false].map(|is_so| Fact { place, color, is_so }))
        .collect()
}

proptest! {
    #![proptest_config(crate::seeded(60))]

    #[test]
    fn clues_are_true_proved_by_their_rows_and_come_simplest_first(transcript in transcript()) {
        let proofs = Proofs::new(&transcript);
        let count = transcript.rows.len();
        let mut notes = Notes::default();
        let mut needed = 1;
        while let Some(clue) = proofs.clue(&notes) {
            let fact = clue.fact;
            prop_assert!(is_proved(fact, 0..count, &transcript) && is_proved(fact, clue.rows.clone(), &transcript));
            for rows in (0..1_u32 << count).filter(|rows| rows.count_ones() as usize == clue.rows.len() - 1) {
                prop_assert!(!is_proved(fact, (0..count).filter(|number| rows >> number & 1 == 1), &transcript));
            }
            prop_assert!(clue.rows.len() >= needed && notes.mark(fact.place, fact.color) != fact.mark());
            let first = transcript.rows[clue.rows[0]];
            prop_assert!(clue.argument(&transcript) != Argument::Zero || (first.feedback.exact, first.guess[fact.place]) == (0, fact.color));
            needed = clue.rows.len();
            notes.set(fact.place, fact.color, fact.mark());
            prop_assert_eq!(proofs.slip(&notes), None);
        }
        let is_noted = |fact: &Fact| notes.mark(fact.place, fact.color) == fact.mark();
        let is_settled = |place| facts(transcript.rules).iter().any(|fact| fact.place == place && fact.is_so && is_noted(fact));
        for fact in facts(transcript.rules).into_iter().filter(|&fact| is_proved(fact, 0..count, &transcript)) {
            prop_assert!(is_noted(&fact) || is_settled(fact.place));
        }
    }

    #[test]
    fn a_check_tells_a_wrong_mark_from_an_unproved_one(transcript in transcript()) {
        let proofs = Proofs::new(&transcript);
        let all = 0..transcript.rows.len();
        for fact in facts(transcript.rules) {
            let mut notes = Notes::default();
            notes.set(fact.place, fact.color, fact.mark());
            let [is_right, is_wrong] = [fact, fact.opposite()].map(|fact| is_proved(fact, all.clone(), &transcript));
            match proofs.slip(&notes) {
                None => prop_assert!(is_right),
                Some(Slip::Wrong(clue)) => prop_assert!(clue.fact == fact.opposite() && is_proved(clue.fact, clue.rows, &transcript)),
                Some(Slip::Unproved(marked)) => prop_assert!(marked == fact && !is_right && !is_wrong),
            }
        }
    }
}
