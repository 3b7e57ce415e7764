//! The events and requests that pass between the app and its host, and the tasks that wait on them.

mod event;
mod files;
mod host;
mod task;

pub use event::{Environment, Event, Request, ShareOutcome, Ticket};
pub use files::{FileAnswer, FileQuery, Folder, Location, Pick, PlayerFile};
pub use host::HostClient;
pub use task::{Reply, Runner, Task};
