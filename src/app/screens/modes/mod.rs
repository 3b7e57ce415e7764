//! The ways to play each game, and the rules and sizes that a player can ask for.

mod list;
mod rules;
mod size;

pub use list::Modes;
pub use rules::RulesScreen;
pub use size::SizeScreen;
