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
    /// Makes a picture file of the puzzle, to send to a friend.
    Send,
    Peek,
    Save,
    Load,
    Pictures,
    Crop,
    /// Steps to the next picture, or with -1 to the previous one.
    StepPicture(isize),
    Help,
    Exit,

    /// Deals another shuffle.
    Deal,
    /// Goes on to whatever follows a solved board.
    Advance,
    FinishUnscored,
}
