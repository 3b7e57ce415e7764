//! What the player can ask of the board's screen.

use crate::games::slide::{Direction, Size, Turn};

#[derive(Clone, Copy)]
pub enum Action {
    /// A press on a cell of the board.
    Grab(usize),
    Steer(Direction),
    Turn(Turn),
    PlayOrPause,
    Reset,
    Resize(Size),
    ToggleAuto,
    ToggleNumbers,
    Hint,
    ShowMe,
    StopShowing,
    ToggleTeaching,
    Lesson,
    Modes,
    Gentle,
    ChooseSize,
    Review,
    Share,
    CopyCode,
    /// Makes a file of the puzzle.
    Send,
    Peek,
    Save,
    Load,
    Pictures,
    Crop,
    /// To the next picture, or with -1 the one before.
    StepPicture(isize),
    Help,
    Exit,

    /// Another shuffle of this size.
    Deal,
    /// To whatever follows a solved board.
    Advance,
    FinishUnscored,
}
