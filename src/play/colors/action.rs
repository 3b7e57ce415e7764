//! What the player can ask of the board's screen.

use super::hints::HintKind;
use crate::play::pegboard::editor::Edit;
use crate::play::pegboard::notes::NoteAction;

#[derive(Clone, Copy)]
pub enum Action {
    Edit(Edit),
    Notes(NoteAction),
    SwitchDevice,
    Ask(HintKind),
    CloseList,

    GiveUp,
    Review,
    Share,
    CopyCode,
    NewGame,
    Rules,
    StopComparing,
    /// Continue, retry or play again, as the result calls for.
    Advance,
    Help,
    Exit,
}
