//! All that the app is told when it is switched on.

use crate::app::runtime::{AppState, Route};
use crate::pc::clock::{Clock, Date};
use crate::session::transfer;
use crate::store::{Error, Storage, Subject, Write, WriteQueue};

pub struct Launch {
    pub start: Route,
    /// A screen to open over that one.
    pub on_top: Option<Route>,
    pub state: AppState,
    /// The damaged files that came to light in reading that.
    pub discoveries: Vec<Error>,
    /// It may be a day off, unless the start is a daily. The host sends the exact date later.
    pub today: Date,
    /// The source of every deal that the player has not chosen.
    pub entropy: u64,
    /// The source of the games' ids. No two runs of the program may have the same.
    pub run: u64,
}

impl Launch {
    /// Brings old files up to date, and reads the little that the first frame needs.
    pub fn new(queue: &mut WriteQueue<impl AsRef<dyn Storage>>, entropy: u64) -> Self {
        if transfer::is_migration_due(&queue.store()) {
            queue.submit(None, Write::retried(Subject::Migration, transfer::migrate).into());
        }
        if transfer::has_strays(&queue.store()) {
            queue.submit(None, Write::retried(Subject::Migration, transfer::gather_strays).into());
        }
        let state = queue.read_now(AppState::load);
        let discoveries = queue.store().take_discoveries();
        Self {
            start: Route::Menu,
            on_top: None,
            state,
            discoveries,
            today: Clock::default().today,
            entropy,
            run: !entropy,
        }
    }
}
