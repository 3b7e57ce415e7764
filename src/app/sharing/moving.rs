//! Takes a player's games, as text, to another device or to a copy of the page on the Home Screen.

use super::export::export;
use super::import::import_bytes;
use crate::framework::client::Request;
use crate::framework::runtime::{Choice, Context};
use crate::framework::wording::describe;
use crate::session::transfer::{self, TextExport};
use crate::store::archive_text;
use crate::ui::Button;
use crate::words::{Phrase, phrase};

/// The most bytes of photographs in a text that is to be sent in a message.
const ROOM_IN_A_MESSAGE: usize = 30_000;
/// The most bytes of photographs in a text that stays on one phone's clipboard.
const ROOM_ON_THE_CLIPBOARD: usize = 300_000;

/// Puts the player's data on the clipboard, for another device.
pub fn copy(context: &mut Context) {
    copy_and_explain(ROOM_IN_A_MESSAGE, vec![phrase!("paste-on-other-device")], context);
}

/// Imports the text that [`copy`] made on another device.
pub fn paste(text: &str, context: &mut Context) {
    match archive_text::decode(text) {
        Some(file) => import_bytes(context.say(phrase!("pasted-text")), file, context),
        None if archive_text::is_in(text) => context.apologize(vec![phrase!("data-is-cut-short")]),
        None => context.apologize(vec![phrase!("no-data-in-text")]),
    }
}

/// The button that leads to [`offer_keeping`].
pub fn keep_button<A: 'static>(action: A) -> Button<'static, A> {
    Button::new(phrase!("keep-my-games"), action)
}

/// Offers to protect the games from a browser that may erase them. A phone copies them for the Home
/// Screen, and a computer exports them.
pub fn offer_keeping(context: &mut Context) {
    let (caption, keep): (_, fn(&mut Context)) = if context.state.environment.is_touch {
        (phrase!("copy-my-games"), copy_for_home_screen)
    } else {
        (phrase!("export-data"), export)
    };
    let text = vec![phrase!("storage-is-temporary")];
    let answer = context.ask(Choice::new(phrase!("keep-my-games"), text, vec![(caption, keep)]));
    context.detach(
        async |_| answer.outcome().await,
        |keep, context| keep.into_iter().for_each(|keep| keep(context)),
    );
}

fn copy_for_home_screen(context: &mut Context) {
    let next_steps = vec![phrase!("add-to-home-screen"), phrase!("paste-on-home-screen")];
    copy_and_explain(ROOM_ON_THE_CLIPBOARD, next_steps, context);
}

fn copy_and_explain(room: usize, mut next_steps: Vec<Phrase>, context: &mut Context) {
    let access = context.data_access();
    context.detach(
        async move |host| {
            host.read(move |store| transfer::export_as_text(&access.on(store), room)).await
        },
        |exported, context| match exported {
            Ok(TextExport { text, lacks_photographs }) => {
                next_steps.extend(lacks_photographs.then_some(phrase!("photographs-left-out")));
                context.state.after_copying = Some(next_steps);
                context.host.request(Request::Copy(text));
            }
            Err(error) => context.apologize(vec![describe(&error)]),
        },
    );
}
