//! Files that are made for the player to take away: exports, screenshots and sent puzzles.

use super::Context;
use super::route::{Dialog, Route};
use super::state::Platform;
use crate::framework::client::Request;
use crate::framework::wording::describe;
use crate::store::names::file_name;
use crate::store::{Error, Store, Write};
use crate::words::{Phrase, phrase};

impl Context {
    /// Has a file made for the player. `then` is told where it is, or why there is none. A browser
    /// reports for itself what becomes of the file, and may send `message` along with it.
    pub fn give_file(
        &mut self,
        stem: String,
        ending: &'static str,
        message: Option<String>,
        make: impl Fn(&Store) -> Result<Vec<u8>, Error> + Send + 'static,
        then: impl FnOnce(Result<String, Phrase>, &mut Self) + 'static,
    ) {
        if self.state.platform == Platform::Browser {
            let name = format!("{}-001.{ending}", file_name(&stem));
            return self.detach(
                async move |host| host.read(make).await,
                move |made, context| match made {
                    Ok(bytes) => context.host.request(Request::GiveFile { name, bytes, message }),
                    Err(error) => then(Err(describe(&error)), context),
                },
            );
        }
        let write =
            Write::once(move |store| store.write_numbered_file(&stem, ending, &make(store)?));
        self.detach(
            async |host| host.write(write).await.outcome(),
            |outcome, context| {
                let path = |key| format!("{}{key}", context.state.folder);
                then(outcome.map(path).map_err(|error| describe(&error)), context);
            },
        );
    }

    /// Says where a file is, and offers to show it.
    pub fn present_file(&mut self, heading: Phrase, path: String, explanation: Phrase) {
        let folder = path[..path.len() - file_name(&path).len()].to_owned();
        let host = self.host.clone();
        self.open(Route::Dialog(Dialog {
            heading,
            text: vec![
                phrase!("file-saved", path = file_name(&path)),
                phrase!("in-folder", folder = folder.as_str()),
                explanation,
            ],
            buttons: vec![phrase!("show-the-file"), phrase!("close")],
            area: None,
            answer: Box::new(move |button| {
                if button == 0 {
                    host.request(Request::ShowFolder(folder.clone()));
                }
            }),
        }));
    }
}
