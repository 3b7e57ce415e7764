//! The color game's tables in the records.

use crate::games::colors::{Rules, Stage};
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

pub(super) fn of(stage: Stage) -> Table {
    match stage {
        Stage::Classic(_) => levels(),
        Stage::Custom(Rules::MASTERMIND) => mastermind(),
        Stage::Custom(_) => custom(),
    }
}
