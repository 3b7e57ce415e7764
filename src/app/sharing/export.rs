//! The Export data command, which writes the file and tells the player where it is.

use crate::framework::runtime::{Context, Platform};
use crate::session::transfer;
use crate::store::{Store, archive};
use crate::words::phrase;

pub fn export(context: &mut Context) {
    let stem = format!("exports/selectcolors-{}", context.clock.today);
    let ending = if context.state.platform == Platform::Browser { archive::ENDING } else { "zip" };
    let access = context.data_access();
    let make = move |store: &Store| transfer::export(&access.on(store));
    context.give_file(stem, ending, None, make, |outcome, context| match outcome {
        Ok(path) => {
            context.present_file(phrase!("export-heading"), path, phrase!("export-explained"))
        }
        Err(failure) => context.apologize(vec![failure]),
    });
}
