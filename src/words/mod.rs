//! Every sentence that a player reads. A screen names a [`Phrase`], and each language words it
//! in its Fluent files, `assets/text/CODE/*.ftl`.

mod language;
mod phrase;

pub use language::Language;
pub use phrase::{Argument, Phrase, Wording};

pub use crate::phrase;
