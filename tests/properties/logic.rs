//! Every step is checked against all secrets, from only its own rows and the facts before it.

use std::collections::BTreeSet;

use proptest::prelude::*;
use selectcolors::games::colors::logic::{
    Argument, Fact, Knowledge, Measure, NoteMistake, Reasoner, Step, Technique,
};
use selectcolors::games::colors::{
    Game, Mark, Notes, Pegs, Row, RuleOptions, Rules, Transcript, Variant,
};
use selectcolors::games::{Dealer, Round};

fn transcript() -> impl Strategy<Value = Transcript> {
    (4..=6_u8, 3..=4_u8, any::<[bool; 2]>(), 1..=7_usize, any::<u64>()).prop_map(
        |(colors, pegs, [repeats, misplaced], count, seed)| {
            let rules = Rules::new(RuleOptions {
                colors,
                pegs,
                repeats,
                misplaced,
                ..RuleOptions::CLASSIC
            })
            .unwrap();
            let mut dice = Dealer::new(seed).next_dice();
            let secret = Game::deal(Variant::Custom(rules), &mut dice).secret();
            let row = |_| {
                let guess = (0..pegs).map(|_| rules.colors()[dice.roll(colors.into())]).collect();
                Row { guess, feedback: rules.judge(&guess, &secret) }
            };
            Transcript { rules, rows: (0..count).map(row).collect() }
        },
    )
}

fn place_facts(rules: Rules) -> Vec<Fact> {
    let cells =
        (0..rules.pegs()).flat_map(|place| rules.colors().iter().map(move |&color| (place, color)));
    cells.flat_map(|(place, color)| [Fact::Is(place, color), Fact::IsNot(place, color)]).collect()
}

fn all_facts(rules: Rules) -> Vec<Fact> {
    let mut facts = place_facts(rules);
    for &color in rules.colors().iter().filter(|_| rules.tells_misplaced()) {
        facts.extend(
            (0..rules.pegs() as u8).flat_map(|times| {
                [Fact::MoreThan(color, times), Fact::FewerThan(color, times + 1)]
            }),
        );
    }
    facts
}

fn is_true_of(fact: Fact, secrets: &[Pegs]) -> bool {
    secrets.iter().all(|secret| fact.holds_for(secret))
}

fn fitting(secrets: &[Pegs], rows: &[usize], all: &Transcript) -> Vec<Pegs> {
    let fits = |secret: &Pegs| rows.iter().all(|&row| all.rows[row].allows(all.rules, secret));
    secrets.iter().copied().filter(fits).collect()
}

/// Returns the secrets that the facts allow after the steps.
fn check(steps: &[Step], mut secrets: Vec<Pegs>, transcript: &Transcript) -> Vec<Pegs> {
    for step in steps {
        let sizes = [1..=1, 2..=2, 2..=5, 1..=15, 1..=15];
        assert!(sizes[step.technique() as usize].contains(&step.rows.len()), "{step:?}");
        assert_ne!(step.before, step.after);
        if let Argument::Suppose { chain, breach } = &step.argument {
            let supposed =
                secrets.iter().copied().filter(|secret| !step.facts[0].holds_for(secret));
            assert!(chain.iter().all(|link| link.technique() <= Technique::Pair));
            assert_eq!(
                fitting(&check(chain, supposed.collect(), transcript), breach.rows(), transcript),
                []
            );
        }
        let left = fitting(&secrets, &step.rows, transcript);
        for fact in [step.facts.clone(), step.consequences()].concat() {
            assert!(is_true_of(fact, &left), "{fact} in {step:?}");
            secrets.retain(|secret| fact.holds_for(secret));
        }
    }
    secrets
}

fn note(notes: &mut Notes, fact: Fact) {
    let mark = if matches!(fact, Fact::Is(..)) { Mark::Ringed } else { Mark::CrossedOff };
    notes.set(fact.place().unwrap(), fact.color(), mark);
}

proptest! {
    #![proptest_config(crate::seeded(150))]

    #[test]
    fn steps_are_sound_and_reach_every_provable_fact(transcript in transcript()) {
        let rules = transcript.rules;
        let steps: Vec<Step> = Reasoner::new(&transcript).unwrap().steps().collect();
        check(&steps, rules.secrets().collect(), &transcript);
        let known = steps.last().map_or(Knowledge::new(rules), |step| step.after);
        let left = transcript.possible_secrets();
        for fact in all_facts(rules) {
            prop_assert_eq!(known.has(fact), is_true_of(fact, &left), "{}", fact);
        }
    }

    #[test]
    fn nothing_harder_is_used_while_one_row_has_more_to_give(transcript in transcript()) {
        let facts = all_facts(transcript.rules);
        for step in Reasoner::new(&transcript).unwrap().steps().filter(|step| step.technique() > Technique::Row) {
            let allows = |secret: &Pegs| facts.iter().all(|&fact| !step.before.has(fact) || fact.holds_for(secret));
            let secrets: Vec<Pegs> = transcript.rules.secrets().filter(allows).collect();
            for row in 0..transcript.rows.len() {
                let left = fitting(&secrets, &[row], &transcript);
                prop_assert!(facts.iter().all(|&fact| step.before.has(fact) || !is_true_of(fact, &left)));
            }
        }
    }

    #[test]
    fn noting_each_clue_fills_the_notes_with_all_that_is_provable(transcript in transcript()) {
        let reasoner = Reasoner::new(&transcript).unwrap();
        let mut notes = Notes::default();
        while let Some(clue) = reasoner.clue(&notes) {
            let before = notes;
            clue.known.write_in(&mut notes);
            prop_assert!(notes != before && clue.wrong_mark.is_none());
            prop_assert_eq!(reasoner.slip(&notes), None);
        }
        let left = transcript.possible_secrets();
        for fact in place_facts(transcript.rules) {
            let mark = notes.mark(fact.place().unwrap(), fact.color());
            prop_assert_eq!(Fact::of_mark(fact.place().unwrap(), fact.color(), mark) == Some(fact), is_true_of(fact, &left));
        }
    }

    #[test]
    fn a_check_tells_a_wrong_mark_from_an_unproved_one_and_proves_it(transcript in transcript()) {
        let reasoner = Reasoner::new(&transcript).unwrap();
        let left = transcript.possible_secrets();
        for fact in place_facts(transcript.rules).into_iter().step_by(5) {
            let mut notes = Notes::default();
            note(&mut notes, fact);
            match reasoner.slip(&notes) {
                None => prop_assert!(is_true_of(fact, &left)),
                Some(NoteMistake::Wrong(clue)) => {
                    let allowed = check(&clue.steps, transcript.rules.secrets().collect(), &transcript);
                    prop_assert!(clue.wrong_mark == Some(fact) && is_true_of(fact.opposite(), &allowed));
                    prop_assert_eq!(reasoner.clue(&notes), Some(clue));
                }
                Some(NoteMistake::Unproved(marked)) => {
                    prop_assert!(marked == fact && !is_true_of(fact, &left) && !is_true_of(fact.opposite(), &left));
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(crate::seeded(48))]

    /// The reasons for Mastermind quote these values, so none that a secret gives may be missing.
    #[test]
    fn a_measure_has_the_outcomes_that_the_secrets_give(transcript in transcript()) {
        let Transcript { rules, ref rows } = transcript;
        let known = Reasoner::new(&transcript.up_to(rows.len() / 3)).unwrap().provable();
        let facts = known.beyond(&Knowledge::new(rules));
        let secrets: Vec<Pegs> = rules.secrets().filter(|secret| facts.iter().all(|fact| fact.holds_for(secret))).collect();
        let (first, last) = (rows[0], rows[rows.len() - 1]);
        let told = |row: Row, secret: &Pegs| rules.judge(&row.guess, secret);
        let values = |value: &dyn Fn(&Pegs) -> Option<i8>| Vec::from_iter(secrets.iter().filter_map(value).collect::<BTreeSet<_>>());
        let shared = |row, secret: &Pegs| (told(row, secret).exact + told(row, secret).misplaced) as i8;

        let leads = values(&|secret| Some(told(last, secret).exact as i8 - told(first, secret).exact as i8));
        let outcomes = Measure::Lead(first, last).outcomes(&known);
        prop_assert!(leads.iter().all(|lead| outcomes.contains(lead)));
        if rules.tells_misplaced() {
            let misplaced = |secret: &Pegs| (told(last, secret).exact == last.feedback.exact).then(|| told(last, secret).misplaced as i8);
            prop_assert_eq!(Measure::Misplaced(last).outcomes(&known), values(&misplaced));
            let outcomes = Measure::Shared(vec![first, last]).outcomes(&known);
            let totals = values(&|secret| Some(shared(first, secret) + shared(last, secret)));
            prop_assert!(totals.iter().all(|total| outcomes.contains(total)));
        } else {
            prop_assert_eq!(Measure::Right(last).outcomes(&known), values(&|secret| Some(told(last, secret).exact as i8)));
        }
    }
}
