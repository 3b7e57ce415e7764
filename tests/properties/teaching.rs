//! A learner who does only what Teach me shows must always get on, and so must a child in Gentle.

use std::collections::{HashSet, VecDeque};

use selectcolors::games::budget::{OneThread, unlimited};
use selectcolors::games::slide::coach::Solver;
use selectcolors::games::slide::coach::method::{self, Aim, Part, Step};
use selectcolors::games::slide::coach::teacher::Teacher;
use selectcolors::games::slide::drill::{Drill, Skill};
use selectcolors::games::slide::ladder::Rung;
use selectcolors::games::slide::{Board, Direction, Size};
use selectcolors::games::{Challenge, Dealer, Dice};

/// The boards that a learner passes through who has the words and the marks, but no arrow. Nothing
/// here looks at the step's moves.
fn obey(board: Board, step: &Step, dice: &mut Dice) -> Vec<Board> {
    if step.round.is_empty() { bring(board, step, dice) } else { turn(board, step) }
}

/// Turns the marked cells in the marked direction, until the ringed tile is in the dashed place.
fn turn(mut board: Board, step: &Step) -> Vec<Board> {
    let mut boards = Vec::new();
    while board.cell_of(step.tile) != step.place {
        let gap = step
            .round
            .iter()
            .position(|&cell| cell == board.gap())
            .expect("the gap is on the loop");
        let behind = step.round[(gap + step.round.len() - 1) % step.round.len()];
        board = board.after(board.shove_from(behind).unwrap()).unwrap();
        boards.push(board);
        assert!(boards.len() < 30, "the loop never ends: {board}");
    }
    boards
}

/// Brings the ringed tile to the dashed place in a way of the learner's own, which leaves alone what is
/// finished, and the tiles that the words say to leave.
fn bring(start: Board, step: &Step, dice: &mut Dice) -> Vec<Board> {
    let width = start.size().width();
    let last_rows = start.size().cells() - 2 * width;
    let is_finished = |cell: usize| match step.part {
        Part::Row(row) => cell < start.tiles_in_order().min((row + 1) * width - 2),
        Part::Column(column) => cell < last_rows || cell % width < column,
        Part::LastThree => cell < last_rows || cell % width < width - 2,
    };
    let is_left = |cell: usize| {
        matches!(step.aim, Aim::Pair | Aim::TurnIn) && cell == start.cell_of(step.partner)
    };
    let mut ways = Direction::ALL;
    ways.rotate_left(dice.roll(4));
    let mut met = HashSet::new();
    let mut paths = VecDeque::from([vec![start]]);
    while let Some(path) = paths.pop_front() {
        let board = path[path.len() - 1];
        if board.cell_of(step.tile) == step.place {
            return path[1..].to_vec();
        }
        for next in ways.into_iter().filter_map(|way| board.after(way)) {
            if !is_finished(next.gap())
                && !is_left(next.gap())
                && met.insert((next.gap(), next.cell_of(step.tile)))
            {
                paths.push_back([&path[..], &[next]].concat());
            }
        }
    }
    panic!("{step:?} cannot be obeyed on {start}");
}

#[test]
fn obeying_the_words_alone_always_solves_the_board() {
    let mut dice = Dealer::new(7).next_dice();
    let reported = ["BN8B-WZK9-THK", "69QT-930X-723", "8X59-1SJX-1FS"];
    let reported =
        reported.map(|code| code.parse::<Challenge>().unwrap().puzzle().unwrap().start());
    let sizes = [(2, 2), (2, 4), (4, 2), (3, 3), (4, 4), (5, 5), (6, 3)]
        .map(|(width, height)| Size::new(width, height).unwrap());
    let shuffled: Vec<Board> = sizes
        .into_iter()
        .flat_map(|size| [size; 40])
        .map(|size| Board::shuffled(size, &mut dice))
        .collect();
    for start in reported.into_iter().chain(shuffled).chain(Drill::all().map(Drill::board)) {
        let mut teacher = Teacher::new(start);
        let mut moves = 0;
        while let Some(step) = teacher.step().cloned() {
            let boards = obey(teacher.board(), &step, &mut dice);
            moves += boards.len();
            assert!(
                !boards.is_empty() && moves <= 4 * method::solve(start).len() + 40,
                "{start}: {step:?}"
            );
            for board in boards {
                teacher.follow(board);
            }
        }
        assert!(teacher.board().is_solved());
    }
}

#[test]
fn each_drill_needs_its_skill_and_only_the_trapped_tiles_drill_has_a_trapped_tile() {
    for drill in Drill::all() {
        let (mut board, mut aims) = (drill.board(), Vec::new());
        while board.tiles_in_order() < drill.target() {
            for step in method::next_steps(board) {
                board = board.after_all(&step.moves);
                aims.push(step.aim);
            }
        }
        let wanted = match drill.skill {
            Skill::OneTile => Aim::Home,
            Skill::EndOfRow | Skill::LastRows => Aim::TurnIn,
            Skill::TrappedTile => Aim::Untangle,
        };
        assert!(aims.contains(&wanted), "{drill:?}: {aims:?}");
        assert_eq!(
            aims.contains(&Aim::Untangle),
            drill.skill == Skill::TrappedTile,
            "{drill:?}: {aims:?}"
        );
        assert_eq!(Drill::starting_at(drill.board()), Some(drill));
    }
}

#[test]
fn a_childs_boards_begin_two_moves_from_solved_and_follow_the_childs_play() {
    let mut dice = Dealer::new(8).next_dice();
    let solver = Solver::build(Size::EASY, &OneThread);
    let mut distance = |rung: Rung| {
        solver.solve(rung.deal(Size::EASY, &mut dice), &unlimited, &OneThread).moves.len() as u32
    };
    let mut rung = Rung::default();
    let mut distances = Vec::new();
    while !rung.is_top() {
        let moves = *distances.push_mut(distance(rung));
        assert!(
            rung.after_win(4 * moves + 7, false) <= rung && rung.after_giving_up(3 * moves) <= rung
        );
        assert_eq!(rung.after_giving_up(0), rung);
        rung = rung.after_win(moves, distances.len() % 2 == 0);
    }
    assert_eq!(distances, [2, 4, 5, 7, 8, 10, 11, 13]);
    assert_eq!(distance(rung.after_win(200, true)), 12);
}
