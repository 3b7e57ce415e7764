//! Boards of every size: their deals, the method that is taught, and the shortest way.

use selectcolors::games::budget::{OneThread, unlimited};
use selectcolors::games::slide::coach::Solver;
use selectcolors::games::slide::coach::method::{self, Aim};
use selectcolors::games::slide::stages;
use selectcolors::games::slide::{Board, Direction, Puzzle, Shuffling, Size};
use selectcolors::games::{Challenge, Dealer, Round};

use crate::coach::{can_solve, played};

fn sizes() -> impl Iterator<Item = Size> {
    Size::SIDES.flat_map(|width| Size::SIDES.filter_map(move |height| Size::new(width, height)))
}

fn finished_rows(board: Board) -> usize {
    let at_home =
        board.tiles().iter().zip(1..).take_while(|&(&tile, wanted)| tile == wanted).count();
    (at_home / board.size().width()).min(board.size().height() - 2)
}

#[test]
fn the_method_solves_any_size_after_any_detour_and_disturbs_no_finished_row() {
    let mut dice = Dealer::new(1).next_dice();
    let mut aims = Vec::new();
    for size in sizes() {
        let mut board = Board::shuffled(size, &mut dice);
        let mut detours = 12;
        while !board.is_solved() {
            let steps = method::next_steps(board);
            aims.extend(steps.iter().map(|step| step.aim));
            let moves: Vec<_> = steps.into_iter().flat_map(|step| step.moves).collect();
            let strays = detours > 0 && dice.roll(2) == 0;
            for &direction in &moves[..if strays { dice.roll(moves.len()) } else { moves.len() }] {
                let next = board.after(direction).unwrap();
                assert!(finished_rows(next) >= finished_rows(board), "{board}");
                board = next;
            }
            if strays {
                board = board.after(Direction::ALL[dice.roll(4)]).unwrap_or(board);
                detours -= 1;
            }
        }
    }
    let all = [
        Aim::Home,
        Aim::Park,
        Aim::Untangle,
        Aim::Shift,
        Aim::Pair,
        Aim::TurnIn,
        Aim::Follow,
        Aim::Finish,
    ];
    assert!(all.iter().all(|aim| aims.contains(aim)));
}

#[test]
fn no_aim_is_shown_once_it_is_met_and_the_steps_make_up_the_method() {
    let mut dice = Dealer::new(5).next_dice();
    for size in sizes().filter(|size| size.cells() <= 25).flat_map(|size| [size; 20]) {
        let mut board = Board::shuffled(size, &mut dice);
        let mut moves = Vec::new();
        let whole = method::solve(board);
        while !board.is_solved() {
            for step in method::next_steps(board) {
                for &direction in &step.moves {
                    assert_ne!(board.cell_of(step.tile), step.place, "{board}");
                    board = board.after(direction).unwrap();
                }
                assert_eq!(board.cell_of(step.tile), step.place, "{board}");
                moves.extend(step.moves);
            }
        }
        assert_eq!(moves, whole);
    }
}

#[test]
fn the_stages_of_the_methods_own_solution_are_all_at_par() {
    let mut dice = Dealer::new(6).next_dice();
    for size in sizes().filter(|size| size.cells() <= 36) {
        let board = Board::shuffled(size, &mut dice);
        let moves = method::solve(board);
        let stages = stages::of(board, &moves);
        assert!(stages.iter().all(|stage| stage.waste() == 0), "{board}");
        assert_eq!(stages.iter().map(|stage| stage.par).sum::<usize>(), moves.len());
    }
}

#[test]
fn the_method_takes_at_most_a_tenth_more_moves_than_tathams() {
    let mut ours = 0;
    let mut theirs = 0;
    for line in
        include_str!("../known/row-by-row.txt").lines().filter(|line| !line.starts_with('#'))
    {
        let (length, board) = line.split_once(' ').unwrap();
        let board: Board = board.parse().unwrap();
        let moves = method::solve(board);
        assert!(played(board, &moves).is_solved());
        ours += moves.len();
        theirs += length.parse::<usize>().unwrap();
    }
    assert!(theirs > 50_000 && 10 * ours <= 11 * theirs, "{ours} against {theirs}");
}

#[test]
fn at_any_size_a_near_board_is_solved_optimally_and_a_far_one_no_worse_than_by_the_method() {
    let mut dice = Dealer::new(2).next_dice();
    for size in
        sizes().filter(|size| size.difficulty().is_none() && (size.width() + size.height()) % 3 < 2)
    {
        let solver = Solver::build(size, &OneThread);
        let near = (0..40).fold(Board::solved(size), |board, _| {
            board.after(Direction::ALL[dice.roll(4)]).unwrap_or(board)
        });
        let found = solver.solve(near, &unlimited, &OneThread);
        assert!(found.is_optimal && played(near, &found.moves).is_solved(), "{near}");
        assert!(near.is_solved() || !can_solve(near, None, found.moves.len() - 1), "{near}");
        let far = Board::shuffled(size, &mut dice);
        let found = solver.solve(far, &|work| work as f32 / 200_000.0, &OneThread);
        assert!(
            played(far, &found.moves).is_solved() && found.moves.len() <= method::solve(far).len(),
            "{far}"
        );
        assert!(found.is_optimal || size.cells() > 10, "{far}");
    }
}

#[test]
fn every_deal_has_a_short_code_and_a_gentle_one_leaves_the_upper_rows_alone() {
    let mut dealer = Dealer::new(3);
    for size in sizes() {
        for shuffling in [Shuffling::Full, Shuffling::Gentle] {
            let puzzle = Puzzle::deal((size, shuffling), &mut dealer.next_dice());
            let board = puzzle.start();
            let code = Challenge::of_puzzle(&puzzle).unwrap().to_string();
            assert_eq!(code.parse::<Challenge>().unwrap().puzzle(), Some(puzzle));
            assert!(code.len() <= 15 || size == Size::HARD, "{code}");
            assert!(!board.is_solved() && board.to_string().parse() == Ok(board));
            assert!(shuffling != Shuffling::Gentle || finished_rows(board) == size.height() - 2);
        }
    }
}

#[test]
fn a_gentle_shuffle_is_any_solvable_order_of_the_last_rows() {
    let mut dice = Dealer::new(4).next_dice();
    let mut counts = std::collections::HashMap::new();
    for _ in 0..20_000 {
        *counts.entry(Board::gently_shuffled(Size::EASY, &mut dice)).or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 6 * 5 * 4 * 3 - 1);
    crate::assert_uniform(&counts.into_values().collect::<Vec<_>>());
}
