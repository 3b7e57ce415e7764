//! What a screen is, and all that one may see and ask for.

mod context;
mod question;
mod route;
mod screen;
mod state;
mod storing;

pub use context::{Context, Navigation};
pub use question::{Choice, TextQuestion};
pub use route::{Accept, Dialog, Field, Purpose, Route, SlideCommand, Typing};
pub use screen::{Presentation, Screen, ScreenEvent, refuse_key};
pub use state::{AppState, Platform};
