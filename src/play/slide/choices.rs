//! What the player chose last in the puzzle.

use super::mode::SlideMode;
use crate::games::slide::Size;
use crate::games::slide::ladder::Rung;
use crate::session::last_used::LastUsed;
use crate::session::{ContinuedBy, Mode};

/// The key under which the mode of the puzzle's menu card is remembered.
const CARD: &str = "slide-card";

/// The mode that the puzzle's card on the menu starts.
pub fn card_mode(last: &LastUsed) -> SlideMode {
    let named = last.choice::<String>(CARD).and_then(|name| SlideMode::named(&name));
    named.unwrap_or(if older_size(last, SlideMode::OneBoard.into()).is_some() {
        SlideMode::OneBoard
    } else {
        SlideMode::Auto
    })
}

/// The size that a mode begins with.
pub fn size(last: &LastUsed, mode: SlideMode) -> Size {
    if mode.has_own_size() { own_size(last, mode.into()) } else { Size::EASY }
}

/// The size last played in a mode that lets the player choose it.
pub fn own_size(last: &LastUsed, mode: Mode) -> Size {
    last.choice(&size_name(mode)).or(older_size(last, mode)).unwrap_or(Size::EASY)
}

pub fn choose_size(last: &mut LastUsed, mode: Mode, size: Size) {
    last.choose(&size_name(mode), size);
}

/// Notes what the player has chosen to play.
pub(super) fn choose(last: &mut LastUsed, mode: SlideMode, size: Size) {
    let Mode { name, continued_by, .. } = mode.into();
    if continued_by == ContinuedBy::Card {
        last.choose(CARD, name);
    }
    if mode.has_own_size() {
        choose_size(last, mode.into(), size);
    }
}

fn size_name(mode: Mode) -> String {
    format!("{}-size", mode.name)
}

/// The size that format 2 or earlier stored, if it is this mode's. Those formats had one size, and
/// a switch that said whether it was Gentle's.
fn older_size(last: &LastUsed, mode: Mode) -> Option<Size> {
    let owner =
        if last.choice("gentle") == Some(true) { SlideMode::Gentle } else { SlideMode::OneBoard };
    last.choice("size").filter(|_| mode == owner.into())
}

const RUNG: &str = "gentle-moves";

pub fn rung(last: &LastUsed) -> Rung {
    last.choice(RUNG).unwrap_or_default()
}

pub fn choose_rung(last: &mut LastUsed, rung: Rung) {
    last.choose(RUNG, rung);
}
