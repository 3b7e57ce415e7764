//! Which games are counted together.

use serde::{Deserialize, Serialize};

use crate::games::colors::{Rules, Stage};
use crate::games::riddle::Grade;
use crate::games::slide::{Size, SizeError};
use crate::session::GameKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum Table {
    Colors,
    Mastermind,
    /// It has statistics, and no best ten.
    Custom,
    /// It too has no best ten.
    Riddle(Grade),
    Slide(Size),
}

impl Table {
    pub fn kind(self) -> GameKind {
        match self {
            Self::Colors | Self::Mastermind | Self::Custom => GameKind::Colors,
            Self::Riddle(_) => GameKind::Riddle,
            Self::Slide(_) => GameKind::Slide,
        }
    }
}

impl From<Stage> for Table {
    fn from(stage: Stage) -> Self {
        match stage {
            Stage::Classic(_) => Self::Colors,
            Stage::Custom(Rules::MASTERMIND) => Self::Mastermind,
            Stage::Custom(_) => Self::Custom,
        }
    }
}

impl From<Table> for String {
    fn from(table: Table) -> Self {
        match table {
            Table::Colors => "colors".to_owned(),
            Table::Mastermind => "mastermind".to_owned(),
            Table::Custom => "custom".to_owned(),
            Table::Riddle(grade) => grade.name().to_owned(),
            Table::Slide(size) => size.to_string(),
        }
    }
}

impl TryFrom<String> for Table {
    type Error = SizeError;

    fn try_from(name: String) -> Result<Self, SizeError> {
        match name.as_str() {
            "colors" => Ok(Self::Colors),
            "mastermind" => Ok(Self::Mastermind),
            "custom" => Ok(Self::Custom),
            other => other.parse().map(Self::Riddle).or_else(|_| other.parse().map(Self::Slide)),
        }
    }
}
