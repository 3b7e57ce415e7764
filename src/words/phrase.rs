//! The list of things to say.

/// Something to tell the player. In the wording of a button, `&` comes before its underlined key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phrase {
    // On every screen.
    Back,
    Close,
    Exit,
    Help,
    Sound,
    FullScreen,
    Screenshot,
    SoundIsOn,
    SoundIsOff,
    NoSoundDevice,
    ScreenshotSaved {
        path: String,
    },
    CannotWrite {
        path: String,
        cause: String,
    },
    KeyHasNoUse(String),

    // The color game: starting.
    ColorsTitle,
    ColorsMarquee,
    ColorsCredit,
    PlayWith,
    UseMouse,
    UseKeys,
    ChooseHowToPlay,
    Mouse,
    Keyboard,

    // The color game: playing.
    /// By the color's place in the game's order.
    ColorName(usize),
    Level(u8),
    ContainColors,
    ChooseColorFrom,
    Outcome,
    YouChoose,
    Becoming,
    Click,
    Score,
    Marks(u32),
    Total,
    HowToPlay,
    Primer,
    Notes,
    NotesLegend,
    NoteCell {
        place: usize,
        color: usize,
    },
    ClickAColor,
    PressAColorKey,
    SwitchToKeys,
    SwitchToMouse,
    MouseDoesNotPick,
    KeysDoNotPick,
    PicksAreFinal,
    RowIsNotFull,
    ColorNotOffered,

    // The color game: results.
    LevelCleared(u8),
    WellDone,
    Continue,
    Victory,
    AllLevelsCleared,
    Replay,
    OutOfGuesses,
    CompareWithSecret,
    EnterOrClick,
    GoOn,
    LevelLost(u8),
    RetryExplained,
    RetryNow,

    // The color game: help.
    ColorsHelpGoal,
    HelpSecret,
    ColorsHelpTwoRight,
    ColorsHelpNoneRight,
    ColorsHelpAllRight,
    ColorsHelpRules,
    ColorsHelpKeys,
    ColorsHelpNotes,
    HelpSystemKeys,
    HelpPrompt,
}
