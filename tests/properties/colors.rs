//! The rules of the color game.

use proptest::prelude::*;
use proptest::sample::select;
use selectcolors::games::colors::{Color, Game, Level, Pegs, Turn};
use selectcolors::games::{Dealer, Origin, Refusal, Round, Run, Verdict};

fn run() -> impl Strategy<Value = Run<Game>> {
    (select(&Level::ALL[..]), any::<u64>())
        .prop_map(|(level, seed)| Run::deal(level.into(), Dealer::new(seed), Origin::Fresh))
}

fn picks(count: std::ops::Range<usize>) -> impl Strategy<Value = Vec<Color>> {
    prop::collection::vec(select(&Color::ALL[..7]), count)
}

pub fn enter(game: &mut Game, guess: &[Color]) {
    for &color in guess {
        game.play(Turn::Pick(color)).unwrap();
    }
}

proptest! {
    #![proptest_config(crate::seeded(500))]

    #[test]
    fn every_fourth_pick_is_answered_with_its_exact_matches(run in run(), picks in picks(0..50)) {
        let mut game = run.round;
        let taken = picks.iter().take_while(|&&color| game.play(Turn::Pick(color)).is_ok()).count();
        prop_assert_eq!((game.rows().len(), game.picks().len()), (taken / 4, taken % 4));
        prop_assert!(taken <= 40 && (taken == picks.len() || game.verdict() != Verdict::Open));
        for (row, guess) in game.rows().iter().zip(picks.chunks(4)) {
            let exact = (0..4).filter(|&place| guess[place] == game.secret()[place]).count();
            prop_assert_eq!((&*row.guess, usize::from(row.feedback.exact), row.feedback.misplaced), (guess, exact, 0));
        }
    }

    #[test]
    fn the_secret_wins_eleven_marks_less_the_guesses(mut run in run(), misses in 0..10_u32) {
        let secret = run.round.secret();
        let miss: Pegs = secret.iter().map(|color| Color::ALL[(color.index() + 1) % 7]).collect();
        for _ in 0..misses { enter(&mut run.round, &miss); }
        enter(&mut run.round, &secret);
        prop_assert_eq!(run.total(), 10 - misses);
        prop_assert_eq!(run.round.play(Turn::Pick(Color::Red)), Err(Refusal::RoundIsOver));
    }

    #[test]
    fn a_retry_is_the_same_level_with_another_secret(mut run in run()) {
        let before = run.round.clone();
        run.advance();
        prop_assert_eq!((run.round.variant(), run.retries, run.total()), (before.variant(), 1, 0));
        prop_assert!(run.round.secret() != before.secret() && before.rules().allows_secret(&run.round.secret()));
    }
}

#[test]
fn every_secret_of_a_level_is_equally_likely() {
    const EXPECTED: usize = 30;
    let mut dealer = Dealer::new(5);
    for (level, secrets) in Level::ALL.into_iter().zip([256, 625, 1296, 2401]) {
        let mut counts = std::collections::BTreeMap::new();
        for _ in 0..secrets * EXPECTED {
            *counts
                .entry(Game::deal(level.into(), &mut dealer.next_dice()).secret())
                .or_insert(0) += 1;
        }
        assert_eq!(counts.len(), secrets);
        crate::assert_uniform(&counts.into_values().collect::<Vec<_>>());
    }
}
