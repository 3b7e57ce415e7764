//! The rules of Picture Slide.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::select;
use selectcolors::games::slide::{Board, Direction, Puzzle, Shove, Shuffling, Size, Timing, Turn};
use selectcolors::games::{Dealer, Round, Verdict};

/// Every 3x3 board that moves can reach, by its distance from the solved one.
pub fn boards_by_distance() -> Vec<Vec<Board>> {
    let mut layers = vec![vec![Board::solved(Size::EASY)]];
    let mut seen = HashSet::from([layers[0][0]]);
    loop {
        let neighbors = layers
            .last()
            .unwrap()
            .iter()
            .flat_map(|board| Direction::ALL.map(|direction| board.after(direction)));
        let next: Vec<Board> = neighbors.flatten().filter(|&board| seen.insert(board)).collect();
        if next.is_empty() {
            return layers;
        }
        layers.push(next);
    }
}

#[test]
fn parity_agrees_with_search_on_every_3x3_arrangement() {
    let reachable: HashSet<Vec<u8>> =
        boards_by_distance().concat().iter().map(|board| board.tiles().to_vec()).collect();
    assert_eq!(reachable.len(), 362_880 / 2);
    for mut rank in 0..362_880 {
        let mut unused: Vec<u8> = (0..9).collect();
        let mut next_tile = |left: usize| {
            let tile = unused.remove(rank % left);
            rank /= left;
            tile
        };
        let tiles: Vec<u8> = (1..=9).rev().map(&mut next_tile).collect();
        assert_eq!(Board::new(&tiles).is_ok(), reachable.contains(&tiles), "{tiles:?}");
    }
}

#[test]
fn every_unsolved_3x3_board_is_equally_likely() {
    let mut counts: HashMap<Board, u32> =
        boards_by_distance()[1..].concat().into_iter().map(|board| (board, 0)).collect();
    let mut dice = Dealer::new(3).next_dice();
    for _ in 0..5 * counts.len() {
        *counts
            .get_mut(&Board::shuffled(Size::EASY, &mut dice))
            .expect("a solvable, unsolved board") += 1;
    }
    crate::assert_uniform(&counts.into_values().collect::<Vec<_>>());
}

/// Another proof than the game's: every move is one swap and takes the gap one step, so a board
/// can be solved when its swaps and the gap's steps from home are both even or both odd.
fn is_solvable_by_swaps(board: &Board) -> bool {
    let mut tiles = board.tiles().to_vec();
    let side = board.size().width();
    let gap = board.gap();
    let mut swaps = 0;
    for cell in 0..tiles.len() - 1 {
        let from =
            tiles.iter().position(|&tile| usize::from(tile) == cell + 1).expect("every tile, once");
        swaps += usize::from(from != cell);
        tiles.swap(from, cell);
    }
    (swaps + gap / side + gap % side).is_multiple_of(2)
}

#[test]
fn ten_thousand_deals_of_each_size_are_solvable_with_any_tile_anywhere() {
    let mut dealer = Dealer::new(4);
    for size in Size::ORIGINAL {
        let mut counts = vec![0; size.cells() * size.cells()];
        for _ in 0..10_000 {
            let board = Board::shuffled(size, &mut dealer.next_dice());
            assert!(is_solvable_by_swaps(&board), "{board}");
            for (cell, &tile) in board.tiles().iter().enumerate() {
                counts[cell * size.cells() + usize::from(tile)] += 1;
            }
        }
        counts.chunks(size.cells()).for_each(crate::assert_uniform);
    }
}

pub fn turn() -> impl Strategy<Value = Turn> {
    let shove = (select(&Direction::ALL[..]), 0..4_u8)
        .prop_map(|(direction, tiles)| Turn::Shove(Shove { direction, tiles }));
    prop_oneof![4 => shove, 1 => Just(Turn::Undo), 1 => Just(Turn::Redo)]
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn undoing_everything_returns_to_the_shuffle_and_all_of_it_counts(size in select(&Size::ORIGINAL[1..]), seed: u64, turns in prop::collection::vec(turn(), 0..80)) {
        let mut puzzle = Puzzle::deal((size, Shuffling::Full), &mut Dealer::new(seed).next_dice());
        let mut moves = 0;
        for turn in turns.into_iter().chain([Turn::Undo; 80]) {
            let before = puzzle.clone();
            match puzzle.play(turn) {
                Ok(_) => moves += before.board().tiles().iter().zip(puzzle.board().tiles()).filter(|(old, new)| old != new).count() - 1,
                Err(_) => prop_assert_eq!(&puzzle, &before),
            }
        }
        prop_assert_eq!((puzzle.board(), puzzle.moves() as usize), (puzzle.start(), moves));
    }

    #[test]
    fn points_follow_the_formula(size in select(&Size::ORIGINAL[..]), seconds in 0..180_u32, detours in 0..900_u32) {
        let mut puzzle = Puzzle::new(Board::solved(size).after(Direction::Right).unwrap(), Timing::Countdown);
        puzzle.spend(Duration::from_secs(seconds.into()));
        for direction in [Direction::Right, Direction::Left].repeat(detours as usize).into_iter().chain([Direction::Left]) {
            puzzle.play(Turn::Shove(direction.into())).unwrap();
        }
        let (base, limit) = [(1000, 180), (2000, 480), (3000, 900)][size.width() - 3];
        let points = base + 5 * i64::from(limit - seconds) - 2 * i64::from(2 * detours + 1);
        prop_assert_eq!((puzzle.verdict(), i64::from(puzzle.worth())), (Verdict::Won, points.max(100)));
    }
}
