//! What a screen is, and all that one may see and ask for.

mod context;
mod giving;
mod question;
mod route;
mod screen;
mod signature;
mod state;
mod storing;

pub use context::{Context, Navigation};
pub use question::{Choice, TextQuestion};
pub use route::{Accept, Dialog, Field, Purpose, Route, Typing};
pub use screen::{Presentation, Screen, ScreenEvent, refuse_key};
pub use signature::Signature;
pub use state::{AppState, Platform};
