//! Import data, as the player is told of it.

use crate::app::client::{HostClient, PlayerFile};
use crate::app::runtime::Context;
use crate::app::wording::{describe, describe_cause};
use crate::session::transfer::{self, Imported};
use crate::store::{Cause, Error, Write};
use crate::words::phrase;

/// It is seen through even if the player leaves the screen.
pub fn import(PlayerFile { name, location, .. }: PlayerFile, context: &mut Context) {
    import_from(name, async move |host| host.read_backup(location).await, context);
}

/// Imports an export that is in memory already. `name` stands for it in messages.
pub fn import_bytes(name: String, file: Vec<u8>, context: &mut Context) {
    import_from(name, async move |_| Ok(file), context);
}

fn import_from(
    name: String,
    read: impl AsyncFnOnce(&HostClient) -> Result<Vec<u8>, Cause> + 'static,
    context: &mut Context,
) {
    context.tell(phrase!("loading"));
    let own_name = name.clone();
    let read_and_merge = async move |host: &HostClient| {
        let file = read(host).await.map_err(Error::reading(&name))?;
        host.write(Write::once(move |store| transfer::import(store, &name, &file))).await.outcome()
    };
    context.detach(read_and_merge, move |outcome, context| {
        context.notice = None;
        match outcome {
            Ok(Imported { games, results, pictures, settings, last_used }) => {
                context.remember(|own| *own = last_used);
                context.adopt(context.settings().filled_from(&settings));
                context.inform(
                    phrase!("import-heading"),
                    vec![phrase!("imported", games, results, pictures)],
                );
            }
            Err(Error::Unreadable { name, cause }) if name == own_name => context
                .apologize(vec![phrase!("cannot-import", name, cause = describe_cause(&cause))]),
            Err(error) => {
                context.apologize(vec![describe(&error), phrase!("import-is-unfinished")])
            }
        }
        context.refresh();
    });
}
