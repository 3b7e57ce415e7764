//! The middle layer. It starts, owns, saves, records and merges games, without knowing which games
//! they are: each one is a [`GameKind`] and a [`Game`]. Nothing here draws or speaks.

pub mod chronology;
mod data;
pub mod friend;
mod game;
pub mod history;
mod identity;
mod kind;
pub mod last_used;
mod live;
mod mode;
mod new_game;
mod progress;
mod result;
pub mod saves;
pub mod start;
mod table;
pub mod transfer;

pub use data::{DataAccess, PlayerData};
pub use game::{AnyGame, Game, GameFields, Source};
pub use identity::{Identity, StartedFrom};
pub use kind::{DailyRound, DailyRules, GameKind, Games, OlderFiles, OlderFormat, StoredGame};
pub use live::{Happening, LiveGame, Playable, Session, ToStore};
pub use mode::{ContinuedBy, GameName, Mode, StoredMode};
pub use new_game::{Dealing, NewGame};
pub use progress::{GameId, Progress};
pub use result::{Deal, RoundResult, RunResult};
pub use table::Table;
