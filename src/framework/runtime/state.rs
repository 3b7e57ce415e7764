//! What the app holds for all screens, so that none has to wait for it.

use crate::framework::client::{Environment, Location};
use crate::framework::pictures::Art;
use crate::session::Games;
use crate::session::last_used::LastUsed;
use crate::session::saves::Latest;
use crate::store::{PictureEntry, Settings, Store};
use crate::words::{Language, Phrase};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Platform {
    Desktop,
    /// A browser has a file picker of its own, and nowhere to exit to.
    Browser,
}

pub struct AppState {
    pub games: Games,
    pub platform: Platform,
    pub environment: Environment,
    /// Whether the browser may erase what is stored.
    pub is_storage_temporary: bool,
    /// The instructions to show once the player's data has reached the clipboard.
    pub after_copying: Option<Vec<Phrase>>,
    /// The data folder's path, as it is shown to the player. It is empty in a browser.
    pub folder: String,
    /// The page's address, for links to it; empty where there is no page.
    pub site: String,
    /// The language to use when the settings name none.
    pub system_language: Language,
    /// Screens change `settings` and `last_used` only through the context, which stores the
    /// changes.
    pub settings: Settings,
    pub last_used: LastUsed,
    /// The games that there are to continue.
    pub latest: Latest,
    /// The picture last opened, so that another game on it need not wait.
    pub art: Option<Art>,
    /// Where the file browser was last.
    pub last_folder: Option<Location>,
}

/// What the store says in answer to a refresh.
pub(super) struct Refreshed {
    pub latest: Latest,
    /// The picture for the next new game, unless it has been removed from the grid.
    pub picture: Option<PictureEntry>,
    pub has_strays: bool,
}

impl AppState {
    /// Reads only what the first frame needs, so that the game starts quickly.
    pub fn load(store: &Store, games: Games) -> Self {
        Self {
            games,
            platform: Platform::Desktop,
            environment: Environment::default(),
            is_storage_temporary: false,
            after_copying: None,
            folder: store.storage.place(),
            site: String::new(),
            system_language: Language::ENGLISH,
            settings: store.settings(),
            last_used: LastUsed::load(store),
            latest: Latest::default(),
            art: None,
            last_folder: None,
        }
    }

    pub fn language(&self) -> Language {
        let mut language =
            self.settings.language.map_or(self.system_language, Language::for_locale);
        language.is_touch = self.environment.is_touch;
        language
    }

    /// The art of a picture, if it can be had at once.
    pub fn art_of(&self, picture: &PictureEntry) -> Option<Art> {
        let is_same =
            |art: &&Art| art.entry.source == picture.source && art.entry.framing == picture.framing;
        self.art
            .as_ref()
            .filter(is_same)
            .map(|art| Art { entry: picture.clone(), flaw: None, puzzle: None, ..art.clone() })
            .or_else(|| Art::if_built_in(picture))
    }
}
