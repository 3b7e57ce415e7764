//! All that the app is told when it is switched on.

use crate::app::game_list::GameList;
use crate::framework::runtime::{AppState, Route};
use crate::pc::clock::{Clock, Date};
use crate::play::format_1::migration;
use crate::session::{DataAccess, transfer};
use crate::store::{Error, Storage, Subject, Write, WriteQueue};

pub struct Launch {
    pub games: GameList,
    pub start: Route,
    /// A screen to open over the `start` screen.
    pub on_top: Option<Route>,
    pub state: AppState,
    /// The damaged files that were found while `state` was read.
    pub warnings: Vec<Error>,
    /// This date may be a day off, unless the start is a daily. The host sends the exact date
    /// later.
    pub today: Date,
    /// The source of every deal that the player has not chosen.
    pub entropy: u64,
    /// The seed of the games' ids. Each run of the program must have a different seed.
    pub run: u64,
}

impl Launch {
    /// Brings old files up to date, and reads the little that the first frame needs.
    pub fn new(
        queue: &mut WriteQueue<impl AsRef<dyn Storage>>,
        games: GameList,
        entropy: u64,
    ) -> Self {
        // Neither migrating nor gathering stray files depends on the date.
        let access = DataAccess { games: games.kinds(), today: Date::MAX };
        let is_due = migration::is_migration_due(&queue.store());
        if is_due || transfer::has_strays(&access.on(&queue.store())) {
            let update = Write::retried(Subject::Migration, move |store| {
                let data = access.on(store);
                if is_due {
                    migration::migrate(&data)?;
                }
                transfer::gather_strays(&data)
            });
            queue.submit(None, update.into());
        }
        let state = queue.read_now(|store| AppState::load(store, games.kinds()));
        let warnings = queue.store().take_warnings();
        Self {
            games,
            start: Route::Menu,
            on_top: None,
            state,
            warnings,
            today: Clock::default().today,
            entropy,
            run: !entropy,
        }
    }
}
