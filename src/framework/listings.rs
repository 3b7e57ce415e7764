//! A game's entries on the menu, in the lists of modes and in Records.

use std::rc::Rc;

use super::runtime::Context;
use crate::pc::Rect;
use crate::session::last_used::LastUsed;
use crate::session::{GameName, Mode, Table};
use crate::ui::Canvas;
use crate::words::Phrase;

/// What a button does: it opens a screen, or starts a game.
pub type Opener = Rc<dyn Fn(&mut Context)>;

/// A game's card on the menu.
pub struct MenuCard {
    pub title: Phrase,
    /// The digit that presses the card.
    pub digit: char,
    pub blurb: Phrase,
    pub picture: fn(&mut Canvas, Rect),
    /// The button under the card, which leads to the game's modes.
    pub button: SideButton,
    /// Keys that work on the menu without a button. Each is given as a message of one letter.
    pub keys: Vec<(Phrase, Opener)>,
}

/// One card in a game's grid of modes.
pub struct ModeEntry {
    /// The game whose grid has this card.
    pub list: GameName,
    /// The cards of a grid are sorted by this.
    pub rank: u8,
    /// The mode that the card is named for, and then any others whose games the card continues.
    pub modes: Vec<Mode>,
    pub picture: fn(&mut Canvas, Rect),
    /// Says what a new game will be, such as its size.
    pub setup: Rc<dyn Fn(&LastUsed) -> Phrase>,
    /// What the card does when there is no game to continue.
    pub start: Opener,
    pub button: Option<SideButton>,
}

/// The small button under a card, such as the one for its size.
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
    /// What the score is called.
    pub score: Phrase,
    /// Whether the table has a button of its own. The other tables share one button.
    pub has_button: bool,
}

/// A chart of how many guesses the player's wins took.
pub struct ChartEntry {
    pub name: Phrase,
    pub par: usize,
}

/// The size in which the picture of a menu card or of a mode is drawn.
pub const CARD_PICTURE: Rect = Rect::sized(0, 0, 168, 96);
