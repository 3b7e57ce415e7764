//! A game's entries on the menu, in the lists of modes and in Records.

use std::rc::Rc;

use super::runtime::Context;
use crate::pc::Rect;
use crate::session::{GameName, Mode, Table};
use crate::ui::Canvas;
use crate::words::Phrase;

/// What a button does: it opens a screen, or starts a game.
pub type Opener = Rc<dyn Fn(&mut Context)>;

/// Draws a small picture in the given box.
pub type Emblem = Rc<dyn Fn(&mut Canvas, Rect)>;

/// A game's card on the menu.
pub struct MenuCard {
    pub title: Phrase,
    pub blurb: Phrase,
    /// The caption of the button that opens the game's list of modes.
    pub modes: Phrase,

    pub emblem: fn(&mut Canvas, Rect),
    /// Keys that work on the menu without a button. Each is given as a message of one letter.
    pub keys: Vec<(Phrase, Opener)>,
}

/// One line of a list of modes.
pub struct ModeEntry {
    /// The game whose list has this line.
    pub list: GameName,
    /// The lines of a list are sorted by rank, the lowest first.
    pub rank: u8,
    /// The mode that the line is named for, and then any others whose games it continues.
    pub modes: Vec<Mode>,
    /// Draws the line's small picture.
    pub emblem: Emblem,
    /// What the line does when there is no game to continue.
    pub start: Opener,
    pub variant: Option<SideButton>,
}

/// The small button beside a mode, such as the one for its size.
pub struct SideButton {
    pub caption: Phrase,
    /// A fuller name for a screen reader, if the caption is not enough.
    pub name: Option<Phrase>,
    pub open: Opener,
}

/// One row of the statistics.
#[derive(Clone)]
pub struct TableEntry {
    pub table: Table,
    pub name: Phrase,
    /// The rows are sorted by rank, the lowest first.
    pub rank: u8,
    pub best_ten: Option<BestTen>,
}

#[derive(Clone)]
pub struct BestTen {
    /// A sentence that tells the player how the places are ranked.
    pub rule: Phrase,
    /// Whether the table shows points, moves and times. Otherwise it shows marks and retries.
    pub is_timed: bool,
    /// Whether the table has a button of its own. The other tables share one button.
    pub has_button: bool,
}

/// A chart of how many guesses the player's wins took.
pub struct ChartEntry {
    pub name: Phrase,
    pub par: usize,
}
