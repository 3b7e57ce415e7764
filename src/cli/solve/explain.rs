//! The `solve colors --explain` command, which prints the reasoning step by step.

use std::io::{self, Write};

use crate::cli::error::Error;
use crate::games::colors::Transcript;
use crate::games::colors::logic::Reasoner;
use crate::play::pegboard::reasons::pages;
use crate::words::{Language, Wording};

/// Prints a line for each step: its technique, its rows, its facts and its reason.
pub fn explain(transcript: &Transcript, language: Language) -> Result<(), Error> {
    let reasoner =
        Reasoner::new(transcript).ok_or_else(|| Error::other("no secret fits these guesses"))?;
    for step in reasoner.steps() {
        let rows: Vec<_> = step.rows.iter().map(|row| (row + 1).to_string()).collect();
        let facts = [step.facts.clone(), step.consequences()].concat();
        let facts: Vec<_> = facts.iter().map(ToString::to_string).collect();
        // The last page of a supposition has the whole of it.
        let page = pages(&step, transcript).pop().unwrap_or_default();
        let sentences: Vec<_> =
            page.sentences().map(|sentence| sentence.worded(language)).collect();
        let fields =
            [step.technique().name(), &rows.join(","), &facts.join(" "), &sentences.join(" ")];
        writeln!(io::stdout(), "{}", fields.join("\t")).map_err(Error::printing)?;
    }
    Ok(())
}
