//! Runs the app in a real window, in real time, with real sound.

mod audio;
mod background;
mod clipboard;
mod cpu;
mod error;
mod event_loop;
mod fallback;
mod fingers;
mod gpu;
mod guard;
mod identity;
mod keys;
mod monitor;
mod presenter;
mod renderer;
mod window_state;

pub use error::WindowError;
pub use renderer::Renderer;
use winit::event_loop::EventLoop;

use super::native::disk::Disk;
use super::native::process;
use crate::app::{App, Event};
use crate::store::WriteQueue;

/// Returns when the game has ended.
pub fn run(
    app: App,
    queue: WriteQueue<Disk>,
    disk: Disk,
    renderer: Renderer,
) -> Result<(), WindowError> {
    process::skip_xlib_compose_table();
    let mut builder = EventLoop::<Event>::with_user_event();
    #[cfg(all(unix, not(target_vendor = "apple")))]
    if is_wayland_gone() {
        winit::platform::x11::EventLoopBuilderExtX11::with_x11(&mut builder);
    }
    let event_loop = builder.build().map_err(|_| WindowError::NoDisplay)?;
    // Ctrl+C, closing the terminal and logging out all act like the close button. No move is lost
    // even without this handler, so a failure to set the handler is ignored.
    let proxy = event_loop.create_proxy();
    process::respecting_nohup(|| {
        _ = ctrlc::set_handler(move || _ = proxy.send_event(Event::Close))
    });
    let mut host = event_loop::Host::new(app, queue, disk, renderer, event_loop.create_proxy());
    let outcome = event_loop.run_app(&mut host).map_err(WindowError::Lost);
    host.finish().and(outcome)
}

/// Whether `WAYLAND_DISPLAY` names a display that is gone, as in a terminal that outlived its
/// desktop. winit would fail on that display and never try X11.
#[cfg(all(unix, not(target_vendor = "apple")))]
fn is_wayland_gone() -> bool {
    use std::env::var_os;
    let folder = std::path::PathBuf::from(var_os("XDG_RUNTIME_DIR").unwrap_or_default());
    let is_dead = |name| std::os::unix::net::UnixStream::connect(folder.join(name)).is_err();
    var_os("WAYLAND_SOCKET").is_none() && var_os("WAYLAND_DISPLAY").is_some_and(is_dead)
}
