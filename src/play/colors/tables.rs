//! The color game's tables in the records.

use crate::games::colors::{Rules, Variant};
use crate::session::Table;

pub fn levels() -> Table {
    Table::new("colors")
}

pub fn mastermind() -> Table {
    Table::new("mastermind")
}

/// All other rules are counted together.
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
