//! Which results are counted together.

use std::fmt::Display;

use serde::{Deserialize, Serialize};

/// The name of one row of the statistics and its best ten, such as `4x4`. Each game names its own
/// tables, and no two games may use the same name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Table(String);

impl Table {
    pub fn new(name: impl Display) -> Self {
        Self(name.to_string())
    }

    pub fn name(&self) -> &str {
        &self.0
    }
}
