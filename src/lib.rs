//! Selectcolors: a color-guessing game and a sliding picture puzzle on an emulated DOS PC.
//!
//! [`run`] is the whole public interface. The modules are visible only so that this crate's
//! tests and benchmarks can reach them, and may change in any release; `docs/architecture.md`
//! describes them.

#[doc(hidden)]
pub mod app;
#[cfg(not(target_family = "wasm"))]
mod cli;

#[doc(hidden)]
pub mod framework;
#[doc(hidden)]
pub mod host;
#[doc(hidden)]
pub mod play;

#[doc(hidden)]
pub mod session;
#[doc(hidden)]
pub mod store;
#[doc(hidden)]
pub mod ui;
#[doc(hidden)]
pub mod words;
#[doc(hidden)]
pub mod work;

#[cfg(not(target_family = "wasm"))]
pub use cli::run;
#[doc(hidden)]
pub use {
    selectcolors_coaches as coaches, selectcolors_games as games, selectcolors_pc as pc,
    selectcolors_picture as picture, selectcolors_unicode as unicode,
};
