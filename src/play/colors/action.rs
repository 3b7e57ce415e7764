//! What the player can ask of the board's screen.

use super::hints::HintKind;
use crate::games::colors::Color;
use crate::play::pegboard::editor::Edit;

#[derive(Clone, Copy)]
pub enum Action {
    Edit(Edit),
    Note(usize, Color),
    NoteClue,
    SwitchDevice,
    Ask(HintKind),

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
