//! The English wording.

use super::Phrase;

const COLORS: [&str; 10] =
    ["Red", "Blue", "Green", "Yellow", "Cyan", "Magenta", "White", "Brown", "Pink", "Black"];

/// A number with its noun, such as "1 mark" or "7 marks".
fn counted(count: u32, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

#[rustfmt::skip] // One phrase to a line reads as the table that it is.
pub fn word(phrase: &Phrase) -> String {
    use Phrase::*;
    match phrase {
        Back => "Back".into(),
        Close => "Close".into(),
        Exit => "&Exit".into(),
        Help => "Help".into(),
        Sound => "Sound".into(),
        FullScreen => "Full screen".into(),
        Screenshot => "Screenshot".into(),
        SoundIsOn => "Sound is on.".into(),
        SoundIsOff => "Sound is off.".into(),
        NoSoundDevice => "No sound device: playing silently.".into(),
        ScreenshotSaved { path } => format!("Saved {path}"),
        CannotWrite { path, cause } => format!("Cannot write {path}: {cause}"),
        KeyHasNoUse(key) => format!("The {key} key does nothing here."),

        ColorsTitle => "Selectcolors".into(),
        ColorsMarquee => "*** Find the four hidden colors in ten guesses ***".into(),
        ColorsCredit => "After the DOS game by Ha Van Cuong".into(),
        PlayWith => "Play with".into(),
        UseMouse => "Use &Mouse".into(),
        UseKeys => "&Key".into(),
        ChooseHowToPlay => "Choose how to play.".into(),
        Mouse => "Mouse".into(),
        Keyboard => "Keyboard".into(),

        ColorName(color) => COLORS[*color].into(),
        Level(number) => format!("Level {number}"),
        ContainColors => "Contain colors:".into(),
        ChooseColorFrom => "You choose color from...".into(),
        Outcome => "Outcome".into(),
        YouChoose => "You choose".into(),
        Becoming => "Becoming".into(),
        Click => "Click".into(),
        Score => "Score".into(),
        Marks(marks) => counted(*marks, "mark", "marks"),
        Total => "Total".into(),
        HowToPlay => "How to play".into(),
        Primer => "Pick four colors. The fourth pick submits your guess.\nIts count tells how many are the right color in the right place, but not which.".into(),
        Notes => "Your notes".into(),
        NotesLegend => "Cross off or ring".into(),
        NoteCell { place, color } => format!("Note {place} {}", COLORS[*color]),
        ClickAColor => "Click a color.".into(),
        PressAColorKey => "Press a color's letter.".into(),
        SwitchToKeys => "Use keys".into(),
        SwitchToMouse => "Use mouse".into(),
        MouseDoesNotPick => "Keys pick now. Tab switches to the mouse.".into(),
        KeysDoNotPick => "The mouse picks now. Tab switches to keys.".into(),
        PicksAreFinal => "A pick cannot be taken back.".into(),
        RowIsNotFull => "Fill the row first.".into(),
        ColorNotOffered => "That color is not in this game.".into(),

        LevelCleared(number) => format!("Level {number} cleared"),
        WellDone => "You found the secret!".into(),
        Continue => "&Continue".into(),
        Victory => "Victory!".into(),
        AllLevelsCleared => "You won the game".into(),
        Replay => "&Re_Play".into(),
        OutOfGuesses => "Out of guesses".into(),
        CompareWithSecret => "The secret is now uncovered. Compare it with your guesses.".into(),
        EnterOrClick => "Press Enter or click.".into(),
        GoOn => "Go on".into(),
        LevelLost(number) => format!("Level {number} lost"),
        RetryExplained => "Try this level again with a new secret?".into(),
        RetryNow => "&Retry now".into(),

        ColorsHelpGoal => "Four colors are hidden, and a color may repeat. Pick four, left to right: the fourth pick submits the guess. Its count tells how many pegs have the right color in the right place, but not which.".into(),
        HelpSecret => "Say that this is the secret.".into(),
        ColorsHelpTwoRight => "The first and third pegs match.".into(),
        ColorsHelpNoneRight => "Right colors in wrong places count for nothing.".into(),
        ColorsHelpAllRight => "All four match: the level is won.".into(),
        ColorsHelpRules => "You have ten guesses, and a pick cannot be taken back. A win earns 11 marks less the guesses used. Each of the four levels adds a color; hatched colors are not in the secret.".into(),
        ColorsHelpKeys => "Tab switches between the mouse and these keys:".into(),
        ColorsHelpNotes => "Notes: click a cell, or use the arrows and Space, to cross off or ring.".into(),
        HelpSystemKeys => "Anywhere: F3 sound, F11 full screen, F12 screenshot.".into(),
        HelpPrompt => "Press any key or click to go back.".into(),
    }
}
