//! What every screen is built with, whether it belongs to a game or to the app.

mod card;
pub mod client;
pub mod drawing;
mod game_screens;
mod listings;
mod options;
pub mod pictures;
pub mod runtime;
pub mod sounds;
pub mod wording;

pub use card::ShareCard;
pub use game_screens::{DailyScreens, Description, GameScreens, PastRound, Position, WayOn};
pub use listings::{
    BestTen, CARD_PICTURE, ChartEntry, MenuCard, ModeEntry, Opener, SideButton, TableEntry,
};
pub use options::{Options, OptionsError, Via};
