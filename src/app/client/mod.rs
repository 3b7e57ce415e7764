//! The app's side of the talk with its host.

mod event;
mod files;
mod host;
mod task;

pub use event::{Event, Request, Ticket};
pub use files::{FileAnswer, FileQuery, Folder, Location, Pick, PlayerFile};
pub use host::HostClient;
pub use task::{Reply, Runner, Task};
