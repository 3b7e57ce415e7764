//! The color game's tables in the records.

use crate::games::colors::{Rules, Variant};
use crate::session::Table;

pub fn levels() -> Table {
    Table::new("colors")
}

pub fn mastermind() -> Table {
    Table::new("mastermind")
}

/// The one table for all rules that are neither a classic level nor Mastermind.
pub fn custom() -> Table {
    Table::new("custom")
}

pub(super) fn of(variant: Variant) -> Table {
    match variant {
        Variant::Classic(_) => levels(),
        Variant::Custom(Rules::MASTERMIND) => mastermind(),
        Variant::Custom(_) => custom(),
    }
}
