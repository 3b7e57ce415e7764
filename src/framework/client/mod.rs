//! The app's side of the talk with its host.

mod event;
mod files;
mod host;
mod task;

pub use event::{Environment, Event, Request, ShareOutcome, Ticket};
pub use files::{FileAnswer, FileQuery, Folder, Location, Pick, PlayerFile};
pub use host::HostClient;
pub use task::{Reply, Runner, Task};
