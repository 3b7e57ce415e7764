//! What the player can ask of the board's screen, and the dialogs that it may show.

use std::time::Duration;

use crate::app::art::Art;
use crate::games::slide::{Direction, Size, Turn};
use crate::store::saves::SavedGame;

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
    Review,
    Save,
    Load,
    Pictures,
    Crop,
    /// To the next picture, or with -1 the one before.
    StepPicture(isize),
    Help,
    Exit,
    // Answers to dialogs.
    CloseDialog,
    NewGame,
    /// To whatever follows a solved board.
    GoOn,
    FinishUnscored,
    SaveAndChange,
    ChangeUnsaved,
}

/// Something that would end the game in progress.
pub enum Change {
    Size(Size),
    Picture(Art),
    Load(Box<SavedGame>),
}

pub enum Dialog {
    OfferToContinue,
    AskToSave(Change),
    /// The player has said to save, and is being asked for a name.
    Naming(Option<Change>),
    Solved,
    /// With when it opened.
    PictureComplete(Duration),
    TimeIsUp,
}
