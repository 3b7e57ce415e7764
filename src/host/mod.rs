//! The real world that the PC is plugged into: a window, a browser's page, or an input script.
//! Only this layer names the window, graphics, sound and browser libraries, reads the clock,
//! starts a thread or touches the file system.

#[cfg(not(target_family = "wasm"))]
pub mod desktop;
mod keys;
#[cfg(not(target_family = "wasm"))]
pub mod native;
mod pasting;
pub mod real_time;
#[cfg(not(target_family = "wasm"))]
pub mod script;
#[cfg(target_family = "wasm")]
mod web;
