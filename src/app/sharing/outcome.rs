//! Tells the player what became of a text or a file that left the game.

use crate::framework::client::ShareOutcome;
use crate::framework::runtime::{Context, Route};
use crate::store::archive;
use crate::words::phrase;

pub fn report(outcome: ShareOutcome, context: &mut Context) {
    match (outcome, context.state.after_copying.take()) {
        (ShareOutcome::Copied, Some(steps)) => context.inform(phrase!("data-is-copied"), steps),
        (ShareOutcome::Copied, None) => context.tell(phrase!("copied")),
        // A player's data is too long to be selected by hand.
        (ShareOutcome::Refused(_), Some(_)) => context.apologize(vec![phrase!("data-not-copied")]),
        (ShareOutcome::Refused(text), None) => context.open(Route::Uncopied(text)),
        (ShareOutcome::Sent, _) => context.tell(phrase!("sent")),
        (ShareOutcome::Saved(path), _) => context.tell(phrase!("file-saved", path)),
        (ShareOutcome::Downloading(name, is_for_friend), _) => {
            let is_export = archive::looks_like_export(&name);
            let asked = phrase!("downloading", name);
            if is_for_friend {
                context.inform(phrase!("send-puzzle"), vec![asked, phrase!("send-explained")]);
            } else if is_export {
                context.inform(phrase!("export-heading"), vec![asked, phrase!("if-no-download")]);
            } else {
                context.tell(asked);
            }
        }
    }
}
