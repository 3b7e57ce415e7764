//! The lesson: four skills, each drilled with the arrow and then without, and at last a 4x4 that the
//! player solves alone.

use strum::IntoStaticStr;

use super::Board;

/// The lesson's last board.
const WHOLE_BOARD: [u8; 16] = [1, 5, 0, 7, 10, 4, 2, 15, 9, 12, 6, 14, 13, 3, 11, 8];

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Skill {
    OneTile,
    EndOfRow,
    TrappedTile,
    LastRows,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drill {
    pub skill: Skill,
    /// Whether an arrow shows each move.
    pub has_arrow: bool,
}

impl Skill {
    pub const ALL: [Self; 4] = [Self::OneTile, Self::EndOfRow, Self::TrappedTile, Self::LastRows];

    /// The name that the message files use for this skill.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl Drill {
    pub fn all() -> impl Iterator<Item = Self> {
        Skill::ALL
            .into_iter()
            .flat_map(|skill| [true, false].map(|has_arrow| Self { skill, has_arrow }))
    }

    /// A save holds only its board, so no two drills share one, and their boards never change.
    pub fn starting_at(board: Board) -> Option<Self> {
        Self::all().find(|drill| drill.board() == board)
    }

    /// The drill's number, counting from 1.
    pub fn number(self) -> usize {
        2 * self.skill as usize + if self.has_arrow { 1 } else { 2 }
    }

    pub fn board(self) -> Board {
        lesson_board(&match (self.skill, self.has_arrow) {
            (Skill::OneTile, true) => [4, 0, 2, 5, 1, 3, 7, 8, 6],
            (Skill::OneTile, false) => [3, 2, 1, 4, 0, 5, 7, 6, 8],
            (Skill::EndOfRow, true) => [1, 5, 0, 4, 6, 2, 8, 7, 3],
            (Skill::EndOfRow, false) => [1, 4, 5, 0, 2, 6, 7, 3, 8],
            (Skill::TrappedTile, true) => [1, 3, 2, 4, 0, 5, 7, 6, 8],
            (Skill::TrappedTile, false) => [1, 3, 2, 5, 6, 7, 4, 8, 0],
            (Skill::LastRows, true) => [1, 2, 3, 8, 5, 6, 0, 4, 7],
            (Skill::LastRows, false) => [1, 2, 3, 6, 0, 4, 5, 7, 8],
        })
    }

    /// How many tiles must be in order for the drill to be done.
    pub fn target(self) -> usize {
        match self.skill {
            Skill::OneTile => 1,
            Skill::EndOfRow | Skill::TrappedTile => 3,
            Skill::LastRows => 8,
        }
    }

    pub fn first_board() -> Board {
        Self { skill: Skill::OneTile, has_arrow: true }.board()
    }

    /// The lesson's board after this drill: the next drill, or the whole board at the end.
    pub fn next_board(self) -> Board {
        Self::all().nth(self.number()).map_or_else(|| lesson_board(&WHOLE_BOARD), Self::board)
    }
}

fn lesson_board(tiles: &[u8]) -> Board {
    Board::new(tiles).expect("a test plays the lesson")
}
