//! Runs the app in a real window, in real time, with real sound.

mod audio;
mod cpu;
mod event_loop;
mod gpu;
mod guard;
mod identity;
mod keys;
mod presenter;
mod real_time;
pub mod scaler;
mod screen;
mod workers;

pub use presenter::Renderer;
use winit::event_loop::EventLoop;

use super::process;
use crate::app::{App, Event};

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error("cannot open a window: no display was found (--script plays without one)")]
    NoDisplay,
    #[error("cannot open a window: {0}")]
    Window(#[from] winit::error::OsError),
    #[error("the connection to the display was lost: {0}")]
    Lost(winit::error::EventLoopError),
    #[error("cannot draw with the GPU (try --renderer cpu): {0}")]
    Gpu(#[from] pixels::Error),
    #[error("cannot draw in the window: {0}")]
    Cpu(#[from] softbuffer::SoftBufferError),
}

/// Returns when the game has ended.
pub fn run(app: App, renderer: Renderer) -> Result<(), WindowError> {
    process::skip_xlib_compose_table();
    let event_loop =
        EventLoop::<Event>::with_user_event().build().map_err(|_| WindowError::NoDisplay)?;
    // Ctrl+C, a closed terminal and logging out all close the game as its own button would.
    // Without the handler they still lose no move, so a failure to set it is let pass.
    let proxy = event_loop.create_proxy();
    let _ = ctrlc::set_handler(move || _ = proxy.send_event(Event::Close));
    let mut host = event_loop::Host::new(app, renderer, event_loop.create_proxy());
    let outcome = event_loop.run_app(&mut host).map_err(WindowError::Lost);
    host.finish().and(outcome)
}
