//! The Import data command, which merges an export and tells the player what was added.

use crate::framework::client::{HostClient, PlayerFile};
use crate::framework::runtime::{Choice, Context};
use crate::framework::wording::{describe, describe_cause};
use crate::session::transfer::{self, Imported, LeftOut};
use crate::store::{Cause, Error, Write};
use crate::words::phrase;

/// Imports a file. The import is finished even if the player leaves the screen.
pub fn import(PlayerFile { name, location, .. }: PlayerFile, context: &mut Context) {
    import_from(name, async move |host| host.read_backup(location).await, context);
}

/// Imports an export that is in memory already. Messages call the export `name`.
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
    let access = context.data_access();
    let read_and_merge = async move |host: &HostClient| {
        let file = read(host).await.map_err(Error::reading(&name))?;
        host.write(Write::once(move |store| transfer::import(&access.on(store), &name, &file)))
            .await
            .outcome()
    };
    context.detach(read_and_merge, move |outcome, context| {
        context.notice = None;
        match outcome {
            Ok(imported) => announce(imported, context),
            Err(Error::Unreadable { name, cause: Cause::Corrupt }) if name == own_name => {
                context.apologize(vec![phrase!("import-is-damaged", name)])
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

/// Puts an import's settings into force, and says what it added.
fn announce(imported: Imported, context: &mut Context) {
    let Imported { games, results, pictures, settings, last_used, left_out } = imported;
    context.remember(|own| *own = last_used);
    context.adopt(context.settings().filled_from(&settings));
    let added = phrase!("imported", games, results, pictures);
    if left_out.is_empty() {
        return context.inform(phrase!("import-heading"), vec![added]);
    }
    let question = phrase!(
        "restore-question",
        games = left_out.games.len(),
        pictures = left_out.pictures.len()
    );
    let choice = Choice::new(
        phrase!("import-heading"),
        (games + results + pictures > 0).then_some(added).into_iter().chain([question]).collect(),
        vec![(phrase!("restore"), ())],
    );
    let answer = context.ask(choice.declined_by(phrase!("leave-deleted")));
    context.follow_answer(answer, move |(), context| restore(left_out, context));
}

fn restore(left_out: LeftOut, context: &mut Context) {
    let write = Write::once(move |store| left_out.restore(store));
    context.detach(
        async |host| host.write(write).await.outcome(),
        |outcome, context| {
            match outcome {
                Ok(()) => context.tell(phrase!("restored")),
                Err(error) => {
                    context.apologize(vec![describe(&error), phrase!("import-is-unfinished")])
                }
            }
            context.refresh();
        },
    );
}
