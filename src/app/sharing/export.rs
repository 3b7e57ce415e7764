//! Export data, as the player is told of it.

use crate::app::runtime::Context;
use crate::session::transfer;
use crate::store::archive;
use crate::words::phrase;

pub fn export(context: &mut Context) {
    let stem = format!("exports/selectcolors-{}", context.clock.today);
    context.hand_over(stem, archive::ENDING, None, transfer::export, |outcome, context| {
        match outcome {
            Ok(path) => {
                context.present_file(phrase!("export-heading"), path, phrase!("export-explained"))
            }
            Err(failure) => context.apologize(vec![failure]),
        }
    });
}
