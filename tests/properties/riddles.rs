//! What every riddle promises, and that a seed's riddles never change.

use proptest::prelude::*;
use selectcolors::games::colors::Transcript;
use selectcolors::games::colors::logic::Reasoner;
use selectcolors::games::riddle::{Grade, Riddle, RiddleSeed};
use selectcolors::games::{Challenge, Dealer, Round};

proptest! {
    #![proptest_config(crate::seeded(80))]

    #[test]
    fn one_secret_fits_every_row_is_needed_and_the_grade_is_true(grade in 0..4_usize, number in 0..RiddleSeed::NUMBERS as u32) {
        let seed = RiddleSeed { grade: Grade::ALL[grade], number };
        let riddle = Riddle::from(seed);
        let Transcript { rules, rows } = riddle.transcript().clone();
        prop_assert_eq!(riddle.transcript().possible_secrets().len(), 1);
        prop_assert!((4..=7).contains(&rows.len()) && rows.iter().all(|row| row.feedback.exact < 4));
        for left_out in 0..rows.len() {
            let rows = [&rows[..left_out], &rows[left_out + 1..]].concat();
            let fewer = Transcript { rules, rows };
            prop_assert!(fewer.possible_secrets().len() > 1);
        }
        let hardest = Reasoner::new(riddle.transcript()).unwrap().steps().map(|step| step.technique()).max();
        prop_assert_eq!(hardest, Some(seed.grade.technique()));
        let code = Challenge::Riddle(seed);
        prop_assert_eq!(code.to_string().parse(), Ok(code));
    }
}

/// Codes, links and dailies rest on this. If it fails, the change must be undone, not the file.
#[test]
fn a_seed_gives_the_riddles_that_it_always_has() {
    let mut known =
        include_str!("../known/riddles.txt").lines().filter(|line| !line.starts_with('#'));
    for grade in Grade::ALL {
        let mut dealer = Dealer::new(1);
        for _ in 0..25 {
            let riddle = Riddle::deal(grade, &mut dealer.next_dice());
            let rows = riddle
                .transcript()
                .rows
                .iter()
                .map(|row| format!(" {}={}", row.guess.digits(), row.feedback.exact));
            let line =
                format!("--colors {}{}", grade.rules().colors().len(), rows.collect::<String>());
            assert_eq!(known.next(), Some(line.as_str()));
        }
    }
}
