//! Reasoning as a person does it: small steps, each with a reason that can be said.
//! The secret is never consulted. `docs/reasoning.md` describes the techniques.

mod clue;
mod color_counts;
mod fact;
mod knowledge;
mod matches;
mod method;
mod outcomes;
mod reasoner;
mod search;
mod step;

pub use clue::{Clue, NoteMistake, Oversight};
pub use fact::Fact;
pub use knowledge::Knowledge;
pub use outcomes::Measure;
pub use reasoner::Reasoner;
pub use step::{Argument, Contradiction, Step, Technique};
