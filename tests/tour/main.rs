//! Drives the app itself: through every screen in every language, inspecting each frame on the
//! way, and through all that a slow or failing host can do to it.

mod clues;
mod delays;
mod detours;
mod guided;
mod inspect;
#[path = "../support/storage.rs"]
mod storage;
mod timing;
mod tourist;
