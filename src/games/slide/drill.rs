//! The lesson: three drills, each a few moves long, and then a whole board.

use super::Board;

/// The lesson's last board. Solving it uses all three drills: one tile, a row's end, and a column.
const WHOLE_BOARD: [u8; 9] = [5, 2, 6, 1, 0, 3, 8, 4, 7];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drill {
    OneTile,
    EndOfRow,
    LastRows,
}

impl Drill {
    pub const ALL: [Self; 3] = [Self::OneTile, Self::EndOfRow, Self::LastRows];

    pub fn starting_at(board: Board) -> Option<Self> {
        Self::ALL.into_iter().find(|drill| drill.board() == board)
    }

    /// The drill's number, counting from 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn board(self) -> Board {
        lesson_board(match self {
            Self::OneTile => [4, 0, 2, 5, 1, 3, 7, 8, 6],
            Self::EndOfRow => [1, 5, 0, 4, 6, 2, 8, 7, 3],
            Self::LastRows => [1, 2, 3, 8, 5, 6, 0, 4, 7],
        })
    }

    /// How many tiles must be in order for the drill to be done.
    pub fn target(self) -> usize {
        match self {
            Self::OneTile => 1,
            Self::EndOfRow => 3,
            Self::LastRows => 8,
        }
    }

    /// The lesson's board after this drill: the next drill, or the whole board at the end.
    pub fn next_board(self) -> Board {
        Self::ALL.get(self.number()).map_or_else(|| lesson_board(WHOLE_BOARD), |next| next.board())
    }
}

fn lesson_board(tiles: [u8; 9]) -> Board {
    Board::new(&tiles).expect("a test plays the lesson")
}
