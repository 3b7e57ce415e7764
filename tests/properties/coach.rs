//! Both coaches against answers that were found in other ways.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::sample::select;
use selectcolors::games::Dealer;
use selectcolors::games::budget::Threads;
use selectcolors::games::budget::{OneThread, unlimited};
use selectcolors::games::colors::Level;
use selectcolors::games::colors::coach::{Coach, Outlook, Position};
use selectcolors::games::colors::{Feedback, Pegs, Row, RuleOptions, Rules, Transcript};
use selectcolors::games::slide::coach::{Plan, Solver, method};
use selectcolors::games::slide::{Board, Direction, Size};
use std::rc::Rc;

fn data_lines(text: &str) -> impl Iterator<Item = Vec<&str>> {
    text.lines().filter(|line| !line.starts_with('#')).map(|line| line.split_whitespace().collect())
}

#[test]
fn every_known_color_position_gets_its_total() {
    let mut coaches = BTreeMap::new();
    for fields in data_lines(include_str!("../known/color-positions.txt")) {
        let rules =
            Rules::new(RuleOptions { colors: fields[0].parse().unwrap(), ..RuleOptions::CLASSIC })
                .unwrap();
        let row = |text: &&str| Row {
            guess: text[..4].parse().unwrap(),
            feedback: Feedback { exact: text[5..].parse().unwrap(), misplaced: 0 },
        };
        let secrets =
            Transcript { rules, rows: fields[4..].iter().map(row).collect() }.possible_secrets();
        let coach = coaches.entry(fields[0]).or_insert_with(|| Coach::new(rules));
        let advice = coach.advise(
            Position { secrets: &secrets, picks: Pegs::default(), guesses_left: None },
            &unlimited,
        );
        let Outlook::Sure { total, .. } = advice.outlook else { panic!("{fields:?}") };
        assert_eq!([secrets.len().to_string(), total.to_string()], fields[1..3]);
    }
    assert_eq!(coaches.len(), 4);
}

/// Losses, total guesses and worst case of the best strategy, by trying every one.
fn brute_force(
    rules: Rules,
    secrets: &[Pegs],
    firsts: &[Pegs],
    all: &[Pegs],
    guesses: u8,
) -> (u32, u32, u8) {
    if guesses == 0 {
        return (secrets.len() as u32, 0, 0);
    }
    let outcome_of = |guess: &Pegs| {
        let mut groups: BTreeMap<Feedback, Vec<Pegs>> = BTreeMap::new();
        for secret in secrets.iter().filter(|secret| *secret != guess) {
            groups.entry(rules.judge(guess, secret)).or_default().push(*secret);
        }
        let outcomes = groups.values().map(|group| {
            brute_force(rules, group, if group.len() == 1 { group } else { all }, all, guesses - 1)
        });
        outcomes.fold((0, secrets.len() as u32, 1), |sum, next| {
            (sum.0 + next.0, sum.1 + next.1, sum.2.max(next.2 + 1))
        })
    };
    firsts.iter().map(outcome_of).min().unwrap()
}

proptest! {
    #![proptest_config(crate::seeded(60))]

    #[test]
    fn advice_is_as_good_as_trying_every_strategy(chosen in prop::collection::btree_set(0..27_usize, 1..15), guesses in 1..=4_u8, picks in select(&["", "1", "23", "7"][..])) {
        let rules = Rules::new(RuleOptions { colors: 3, pegs: 3, ..RuleOptions::CLASSIC }).unwrap();
        let all = Transcript::new(rules).possible_secrets();
        let picks = picks.parse::<Pegs>().unwrap();
        let secrets: Vec<Pegs> = chosen.into_iter().map(|number| all[number]).collect();
        let firsts: Vec<Pegs> = all.iter().map(|code| picks.iter().chain(&code[picks.len()..]).copied().collect()).collect();
        let advice = Coach::new(rules).advise(Position { secrets: &secrets, picks, guesses_left: Some(guesses) }, &unlimited);
        let best = brute_force(rules, &secrets, &firsts, &all, guesses);
        let expected = match best {
            (0, total, worst) => Outlook::Sure { total, worst },
            (losses, ..) => Outlook::Chance { wins: secrets.len() as u32 - losses },
        };
        prop_assert_eq!(advice.outlook, expected);
        prop_assert!(advice.guess.starts_with(&picks));
        let achieved = brute_force(rules, &secrets, &[advice.guess], &all, guesses);
        prop_assert_eq!((achieved.0, achieved.1), (best.0, best.1));
    }
}

struct ThreeThreads;

impl Threads for ThreeThreads {
    fn share(&self, work: &(dyn Fn() + Sync)) {
        std::thread::scope(|scope| (0..3).for_each(|_| drop(scope.spawn(work))));
    }
}

#[test]
fn several_threads_give_the_advice_that_one_thread_gives() {
    let rules = Level::ALL[2].rules();
    let guess: Pegs = "1123".parse().unwrap();
    for (exact, guesses) in [(0, 9), (0, 6), (1, 7), (1, 6), (2, 5)] {
        let secrets: Vec<Pegs> =
            rules.secrets().filter(|secret| guess.exact_matches(secret) == exact).collect();
        let position =
            Position { secrets: &secrets, picks: Pegs::default(), guesses_left: Some(guesses) };
        let mut team = Coach::new(rules).with_threads(Rc::new(ThreeThreads));
        let alone = Coach::new(rules).advise(position, &unlimited);
        assert_eq!(team.advise(position, &unlimited), alone, "{exact} right, {guesses} left");
    }
}

#[test]
fn on_the_mastermind_preset_the_coach_takes_5625_guesses_and_needs_at_most_6() {
    let lengths = Coach::new(Rules::MASTERMIND).play_all(&unlimited, || {});
    assert_eq!(lengths.len(), 1296);
    assert!(lengths.iter().sum::<usize>() == 5625 && lengths.iter().all(|&length| length <= 6));
}

pub fn played(board: Board, moves: &[Direction]) -> Board {
    moves.iter().fold(board, |board, &direction| board.after(direction).unwrap())
}

#[test]
fn the_3x3_solver_reproduces_the_known_histogram() {
    let solver = Solver::build(Size::EASY, &OneThread);
    let mut histogram = BTreeMap::new();
    for board in crate::slide::boards_by_distance().concat() {
        let solution = solver.solve(board, &unlimited, &OneThread);
        assert!(solution.is_optimal && played(board, &solution.moves).is_solved());
        *histogram.entry(solution.moves.len()).or_insert(0_usize) += 1;
    }
    let known = data_lines(include_str!("../known/eight-histogram.txt"))
        .map(|fields| (fields[0].parse().unwrap(), fields[1].parse().unwrap()));
    assert_eq!(histogram, known.collect());
}

/// Whether a plain search, with no tables, can solve the board within so many moves.
pub fn can_solve(board: Board, last: Option<Direction>, moves: usize) -> bool {
    let side = board.size().width();
    let away = |(cell, &tile): (usize, &u8)| {
        usize::from(tile).checked_sub(1).map_or(0, |home| {
            (home / side).abs_diff(cell / side) + (home % side).abs_diff(cell % side)
        })
    };
    let distance: usize = board.tiles().iter().enumerate().map(away).sum();
    let goes_on = |direction: Direction| {
        Some(direction.opposite()) != last
            && board
                .after(direction)
                .is_some_and(|next| can_solve(next, Some(direction), moves - 1))
    };
    distance == 0 || (distance <= moves && Direction::ALL.into_iter().any(goes_on))
}

#[test]
fn what_the_larger_solvers_call_optimal_a_plain_search_cannot_shorten() {
    let mut dice = Dealer::new(8).next_dice();
    for size in [Size::MEDIUM, Size::HARD] {
        let solver = Solver::build(size, &OneThread);
        for _ in 0..40 {
            let board = (0..110).fold(Board::solved(size), |board, _| {
                board.after(Direction::ALL[dice.roll(4)]).unwrap_or(board)
            });
            let solution = solver.solve(board, &unlimited, &OneThread);
            assert!(played(board, &solution.moves).is_solved());
            assert!(
                solution.is_optimal
                    && (board.is_solved() || !can_solve(board, None, solution.moves.len() - 1)),
                "{board}"
            );
        }
    }
}

#[test]
fn a_quick_plan_solves_its_board_in_far_fewer_moves_than_the_method() {
    let mut dice = Dealer::new(1).next_dice();
    for size in [Size::MEDIUM, Size::HARD] {
        let (mut quick, mut taught) = (0, 0);
        for _ in 0..30 {
            let mut board = Board::shuffled(size, &mut dice);
            taught += method::solve(board).len();
            let plan = Plan::quick(board);
            while let Some(tip) = plan.tip(board) {
                board = board.after_all(&[tip.direction]);
                quick += 1;
            }
            assert!(board.is_solved());
        }
        assert!(4 * quick < 3 * taught, "{size}: {quick} moves against {taught}");
    }
}
