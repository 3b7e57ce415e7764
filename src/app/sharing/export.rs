//! Export data, as the player is told of it.

use crate::app::runtime::{Context, Platform};
use crate::session::transfer;
use crate::store::archive;
use crate::words::phrase;

pub fn export(context: &mut Context) {
    let stem = format!("exports/selectcolors-{}", context.clock.today);
    let ending = if context.state.platform == Platform::Browser { archive::ENDING } else { "zip" };
    context.hand_over(stem, ending, None, transfer::export, |outcome, context| match outcome {
        Ok(path) => {
            context.present_file(phrase!("export-heading"), path, phrase!("export-explained"))
        }
        Err(failure) => context.apologize(vec![failure]),
    });
}
