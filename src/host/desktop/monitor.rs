//! The window, as the PC's monitor: its size, the picture's place in it, and the pointer over it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event::InnerSizeWriter;
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Window};

use super::error::WindowError;
use super::identity;
use super::presenter::Presenter;
use super::renderer::{self, Renderer};
use super::window_state::{Consequence, WindowReport, WindowState};
use crate::pc::scaler::Placement;
use crate::pc::{Frame, HEIGHT, Point, SCREEN, WIDTH};
use crate::store::WindowSettings;

const SETTLING_TIME: Duration = Duration::from_secs(2);

pub struct Monitor {
    presenter: Box<dyn Presenter>,
    window: Arc<Window>,
    state: WindowState,
    opened: Instant,
    desktop: Option<PhysicalSize<u32>>,
    /// `None` while the window has no area, as when it is minimized.
    placement: Option<Placement>,
    is_pointer_inside: bool,
    /// Whether the system's pointer is hidden. `None` until the window has first been shown.
    hides_system_pointer: Option<bool>,
    /// Whether an input method is allowed now. `None` if no input method has ever been allowed.
    allows_input_method: Option<bool>,
}

impl Monitor {
    pub fn open(
        event_loop: &ActiveEventLoop,
        renderer: Renderer,
        settings: WindowSettings,
    ) -> Result<Self, WindowError> {
        let primary =
            event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let desktop = primary.map(|display| display.size());
        let attributes = identity::attributes()
            .with_visible(false)
            .with_inner_size(size_for(settings, desktop))
            .with_fullscreen(settings.full_screen.then_some(Fullscreen::Borderless(None)));
        let window = Arc::new(event_loop.create_window(attributes)?);
        let presenter = renderer::choose(renderer, &window)?;
        // The window appears after the GPU has started, because starting is slow. It appears before
        // the first frame, so that the desktop can place it while that frame is drawn.
        window.set_visible(true);
        // An X11 window manager ignores this request from a window that is still hidden.
        if settings.maximized && !settings.full_screen {
            window.set_maximized(true);
        }
        let mut monitor = Self {
            presenter,
            state: WindowState::new(settings, window.fullscreen().is_some()),
            opened: Instant::now(),
            window,
            desktop,
            placement: None,
            is_pointer_inside: false,
            hides_system_pointer: None,
            allows_input_method: None,
        };
        monitor.resize(monitor.window.inner_size());
        Ok(monitor)
    }

    pub fn apply(&mut self, settings: WindowSettings) {
        if settings.full_screen != self.state.settings.full_screen {
            self.window
                .set_fullscreen(settings.full_screen.then_some(Fullscreen::Borderless(None)));
        }
        if self.state.apply(settings) {
            self.request_size();
        }
        self.resize(self.window.inner_size());
    }

    /// Handles a resize. Returns new settings if the desktop has switched full screen on or off.
    pub fn follow_size(&mut self, size: PhysicalSize<u32>) -> Option<WindowSettings> {
        self.resize(size);
        let fills_display =
            self.window.current_monitor().is_some_and(|display| display.size() == size);
        let report = WindowReport {
            size: size.into(),
            is_full: self.window.fullscreen().is_some(),
            is_maximized: self.window.is_maximized(),
            fills_display,
        };
        let mut changed = None;
        for consequence in self.state.observe(report) {
            match consequence {
                Consequence::Adopt(settings) => changed = Some(settings),
                Consequence::Resize => self.request_size(),
            }
        }
        changed
    }

    /// Keeps a new window at its size in pixels. Wayland tells a window its scale only once the
    /// window is shown, and winit would then enlarge the window by that scale.
    pub fn follow_scale(&self, mut writer: InnerSizeWriter) {
        let WindowSettings { full_screen, maximized, .. } = self.state.settings;
        if self.opened.elapsed() < SETTLING_TIME && !full_screen && !maximized {
            let _ = writer.request_inner_size(size_for(self.state.settings, self.desktop));
        }
    }

    /// The settings as they now are, if the player has resized, maximized or restored the window.
    pub fn changed_shape(&self) -> Option<WindowSettings> {
        let settings = self.state.settings;
        let size = self
            .state
            .ordinary_size()
            .filter(|&size| size_for(settings, self.desktop) != size.into());
        let (size, maximized) = (size.or(settings.size), self.state.is_maximized());
        Some(WindowSettings { size, maximized, ..settings }).filter(|&now| now != settings)
    }

    fn request_size(&mut self) {
        self.window.set_maximized(false);
        // Wayland grants the new size at once, and sends no event.
        if let Some(size) =
            self.window.request_inner_size(size_for(self.state.settings, self.desktop))
        {
            self.resize(size);
        }
    }

    fn resize(&mut self, size: PhysicalSize<u32>) {
        self.placement = Placement::new(size.width, size.height, self.state.settings.whole_scale);
        if let Some(placement) = &mut self.placement {
            placement.has_scan_lines = self.state.settings.scan_lines;
        }
    }

    /// The window system has lost the picture, and all of it must be sent again.
    pub fn expose(&mut self) {
        self.presenter.expose();
        self.hides_system_pointer.get_or_insert(false);
    }

    /// Returns `false` if the frame did not get through, and should be offered again.
    pub fn present(&mut self, frame: &Frame) -> Result<bool, WindowError> {
        let outcome =
            self.placement.map_or(Ok(true), |placement| self.presenter.present(frame, placement));
        // Hiding the pointer for the first time searches the cursor themes. That is slow, so it is
        // done after the frame is shown.
        if self.hides_system_pointer == Some(!self.is_pointer_inside) {
            self.hides_system_pointer = Some(self.is_pointer_inside);
            self.window.set_cursor_visible(!self.is_pointer_inside);
        }
        outcome
    }

    /// An input method is allowed only while a name is typed, because it would swallow the game's
    /// keys. For example, Vietnamese Telex turns D typed twice into one letter.
    pub fn allow_input_method(&mut self, is_allowed: bool) {
        if self.allows_input_method.unwrap_or(false) != is_allowed {
            self.allows_input_method = Some(is_allowed);
            self.window.set_ime_allowed(is_allowed);
        }
    }

    pub fn has_had_input_method(&self) -> bool {
        self.allows_input_method.is_some()
    }

    /// The PC's pixel under the pointer. Over the picture the PC draws the pointer; over the
    /// black border the system does.
    pub fn follow_pointer(&mut self, position: PhysicalPosition<f64>) -> Point {
        let point = self.point_at(position);
        self.is_pointer_inside = SCREEN.contains(point);
        point
    }

    /// The PC's pixel at a position in the window. A position on the black border gives a point
    /// outside the PC's screen.
    pub fn point_at(&self, position: PhysicalPosition<f64>) -> Point {
        self.placement
            .map_or(Point::new(-1, -1), |placement| placement.point_at(position.x, position.y))
    }
}

/// The size that the settings name, unless the desktop is too small for it.
fn size_for(settings: WindowSettings, desktop: Option<PhysicalSize<u32>>) -> PhysicalSize<u32> {
    let fits = |&(width, height): &(u32, u32)| {
        desktop.is_none_or(|desktop| width <= desktop.width && height <= desktop.height)
    };
    let multiple = desktop.map_or(1, comfortable_multiple);
    settings.size.filter(fits).unwrap_or((WIDTH as u32 * multiple, HEIGHT as u32 * multiple)).into()
}

/// The largest whole multiple of 640x480 that leaves room for a title bar and a task bar.
fn comfortable_multiple(desktop: PhysicalSize<u32>) -> u32 {
    (desktop.width * 95 / 100 / WIDTH as u32).min(desktop.height * 92 / 100 / HEIGHT as u32).max(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_window_opens_as_large_as_fits_comfortably() {
        let desktops =
            [(640, 480), (1366, 768), (1280, 1024), (1920, 1080), (2560, 1440), (3840, 2160)];
        assert_eq!(desktops.map(|size| comfortable_multiple(size.into())), [1, 1, 1, 2, 2, 4]);
    }
}
