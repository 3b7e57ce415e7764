//! Carries the window's events to the app, and the app's requests back.

use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::event::{ElementState, Ime, MouseButton, MouseScrollDelta, StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, DeviceEvents, EventLoopProxy};
use winit::keyboard::ModifiersState;
use winit::window::WindowId;

use super::audio::Audio;
use super::background::Background;
use super::clipboard::Clipboard;
use super::error::WindowError;
use super::fingers::Fingers;
use super::guard::unless_panicking;
use super::keys;
use super::monitor::Monitor;
use super::renderer::Renderer;
use crate::app::{App, Event, Request, Typing};
use crate::host::native::console::complain;
use crate::host::native::disk::Disk;
use crate::host::native::{files, today, wall_clock};
use crate::host::real_time::RealTime;
use crate::pc::Key;
use crate::pc::mouse::Button;
use crate::store::WriteQueue;

/// A mouse may report a thousand times a second; no display shows that many frames.
const SHORTEST_FRAME: Duration = Duration::from_millis(7);
const CLOSING_TIMEOUT: Duration = Duration::from_secs(1);
/// The travel on a touchpad that counts as one notch of a wheel.
const PIXELS_PER_NOTCH: f64 = 40.0;

pub struct Host {
    app: App,
    renderer: Renderer,
    monitor: Option<Monitor>,
    audio: Audio,
    background: Background,
    clipboard: Clipboard,
    /// When the date next changes, once it has been looked up.
    midnight: Option<Instant>,
    start: Instant,
    time: RealTime,
    modifiers: ModifiersState,
    fingers: Fingers,
    /// The fraction of a notch that the wheel has turned since the app was last told.
    wheel: f64,
    is_stale: bool,
    next_frame: Instant,
    failure: Option<WindowError>,
    /// While the window is closing, this is the time by which the loop must end.
    closing_deadline: Option<Instant>,
}

impl Host {
    pub fn new(
        app: App,
        queue: WriteQueue<Disk>,
        disk: Disk,
        renderer: Renderer,
        proxy: EventLoopProxy<Event>,
    ) -> Self {
        Self {
            app,
            renderer,
            monitor: None,
            clipboard: Clipboard::new(proxy.clone()),
            midnight: None,
            background: Background::start(queue, disk, proxy.clone()),
            audio: Audio::new(move || {
                complain("no sound device; playing silently");
                // This fails only when the game has already ended.
                let _ = proxy.send_event(Event::NoSoundDevice);
            }),
            start: Instant::now(),
            time: RealTime::default(),
            modifiers: ModifiersState::empty(),
            fingers: Fingers::default(),
            wheel: 0.0,
            is_stale: true,
            next_frame: Instant::now(),
            failure: None,
            closing_deadline: None,
        }
    }

    /// Lets the app close properly, however the loop ended.
    pub fn finish(mut self) -> Result<(), WindowError> {
        self.save_and_stop();
        self.failure.map_or(Ok(()), Err)
    }

    fn save_and_stop(&mut self) {
        self.deliver(Event::Close);
        self.background.finish();
    }

    /// Closes the window, and ends the loop once that is safe. Under X11, winit aborts if its loop
    /// ends while an input method is composing a word. It releases the input method only when it
    /// hears that the window is gone.
    fn wind_down(&mut self, event_loop: &ActiveEventLoop) {
        let was_typing = self.monitor.as_ref().is_some_and(Monitor::has_had_input_method);
        let end = *self
            .closing_deadline
            .get_or_insert(Instant::now() + CLOSING_TIMEOUT * was_typing.into());
        self.close_window();
        event_loop.set_control_flow(ControlFlow::WaitUntil(end));
        if Instant::now() >= end {
            event_loop.exit();
        }
    }

    /// Drops the window and its graphics surface, which must happen while the display is connected.
    fn close_window(&mut self) {
        if let Some(resized) = self.monitor.take().as_ref().and_then(Monitor::changed_shape) {
            self.deliver(Event::Window(resized));
        }
    }

    fn tick(&mut self) {
        for event in self.time.catch_up(self.start.elapsed(), wall_clock()) {
            self.deliver(event);
        }
    }

    fn look_up_date(&mut self) {
        let (today, left) = today();
        self.midnight = Some(Instant::now() + left);
        self.deliver(Event::WallClock(wall_clock()));
        self.deliver(Event::Midnight(wall_clock() + left.as_millis() as u64));
        self.deliver(Event::Date(today));
    }

    fn send(&mut self, event: Event) {
        self.tick();
        // The clock or the time zone may have been changed meanwhile.
        if self.midnight.is_some() {
            self.look_up_date();
        }
        self.deliver(event);
    }

    fn deliver(&mut self, event: Event) {
        self.is_stale = true;
        // If the app panics, it starts again from the menu and says where the game is saved.
        let requests = unless_panicking(|| self.app.handle(event))
            .unwrap_or_else(|| self.app.handle(Event::Panicked));
        for request in requests {
            match request {
                Request::Play(tune) => self.audio.play(tune),
                Request::Work(ticket, job) => self.background.work(ticket, job),
                Request::Store(ticket, request) => self.background.store(ticket, request),
                Request::Files(ticket, query) => match self.clipboard.answer(&query) {
                    Some(file) => self.deliver(Event::Fetched(ticket, Ok(file).into())),
                    None => self.background.fetch(ticket, query),
                },
                Request::Cancel(ticket) => self.background.cancel(ticket),
                Request::Share(text) | Request::Copy(text) => self.clipboard.copy(text),
                Request::Paste => self.clipboard.paste(),
                Request::ShowFolder(folder) => {
                    if open::that_detached(folder).is_err() {
                        self.deliver(Event::NoFileManager);
                    }
                }
                Request::Pick(_) | Request::GiveFile { .. } => {}
                Request::ExpectSound => self.audio.warm_up(),
                Request::Window(settings) => {
                    if let Some(monitor) = &mut self.monitor {
                        monitor.apply(settings);
                    }
                }
            }
        }
    }

    /// Lets the app draw whatever has changed, and returns when the app next wants to be woken.
    fn draw(&mut self) -> Option<Duration> {
        unless_panicking(|| self.app.next_wake()).unwrap_or_else(|| {
            self.deliver(Event::Panicked);
            None
        })
    }

    fn present(&mut self) {
        self.draw();
        let Some(monitor) = &mut self.monitor else { return };
        self.next_frame = Instant::now() + SHORTEST_FRAME;
        monitor.allow_input_method(self.app.typing() == Some(Typing::Name));
        match monitor.present(self.app.frame()) {
            Ok(is_shown) => self.is_stale = !is_shown,
            Err(error) => self.failure = Some(error),
        }
    }

    fn translate(&mut self, event: WindowEvent) -> Option<Event> {
        let monitor = self.monitor.as_mut()?;
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => Some(Event::Close),
            WindowEvent::Focused(has_focus) => Some(Event::Focus(has_focus)),
            WindowEvent::DroppedFile(path) => Some(Event::Dropped(files::offer(path))),
            WindowEvent::CursorMoved { position, .. } => {
                Some(Event::PointerMoved(monitor.follow_pointer(position)))
            }
            WindowEvent::CursorLeft { .. } => Some(Event::PointerLeft),
            WindowEvent::MouseInput { state, button, .. } => {
                let button = match button {
                    MouseButton::Left => Button::Left,
                    MouseButton::Right => Button::Right,
                    MouseButton::Middle => Button::Middle,
                    _ => return None,
                };
                Some(Event::Button { button, is_down: state == ElementState::Pressed })
            }
            WindowEvent::MouseWheel { delta, .. } => {
                self.wheel -= match delta {
                    MouseScrollDelta::LineDelta(_, lines) => f64::from(lines),
                    MouseScrollDelta::PixelDelta(travel) => travel.y / PIXELS_PER_NOTCH,
                };
                let notches = self.wheel as i16;
                self.wheel = self.wheel.fract();
                (notches != 0).then_some(Event::Wheel(notches))
            }
            // A synthetic key is one that was already down when the window got the focus.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                keys::press(&event, self.modifiers)?.keystroke(self.app.typing()).map(Event::Key)
            }
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                None
            }
            WindowEvent::Resized(size) => {
                self.is_stale = true;
                monitor.follow_size(size).map(Event::Window)
            }
            WindowEvent::ScaleFactorChanged { inner_size_writer, .. } => {
                monitor.follow_scale(inner_size_writer);
                None
            }
            WindowEvent::Ime(Ime::Preedit(word, _)) => Some(Event::Composing(word)),
            WindowEvent::RedrawRequested => {
                monitor.expose();
                self.present();
                None
            }
            _ => None,
        }
    }
}

impl ApplicationHandler<Event> for Host {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.monitor.is_some() {
            return;
        }
        // Otherwise every move of the mouse, anywhere on the desktop, would wake the process.
        event_loop.listen_device_events(DeviceEvents::Never);
        match Monitor::open(event_loop, self.renderer, self.app.window_settings()) {
            Ok(monitor) => self.monitor = Some(monitor),
            Err(error) => self.failure = Some(error),
        }
        self.send(Event::PointerLeft);
        self.present();
        // Finding the time zone takes milliseconds, so that is done after the first frame is shown.
        self.look_up_date();
    }

    fn new_events(&mut self, _: &ActiveEventLoop, cause: StartCause) {
        if let StartCause::ResumeTimeReached { .. } = cause {
            self.tick();
            if self.midnight.is_some_and(|midnight| midnight <= Instant::now()) {
                self.look_up_date();
            }
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if event == WindowEvent::Destroyed && self.closing_deadline.is_some() {
            self.closing_deadline = Some(Instant::now());
        } else if let WindowEvent::Ime(Ime::Commit(text)) = &event {
            // An input method may deliver its word after the name field has closed. Those letters
            // must not act as commands.
            if self.app.typing() == Some(Typing::Name) {
                for character in text.chars() {
                    self.send(Event::Key(Key::Char(character).into()));
                }
            }
        } else if let (WindowEvent::Touch(touch), Some(monitor)) = (&event, &self.monitor) {
            let point = monitor.point_at(touch.location);
            for event in self.fingers.follow(touch.id, touch.phase, point) {
                self.send(event);
            }
        } else if let Some(event) = self.translate(event) {
            self.send(event);
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, event: Event) {
        self.send(event);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if !self.app.is_running() || self.failure.is_some() {
            return self.wind_down(event_loop);
        }
        if self.is_stale && Instant::now() >= self.next_frame {
            self.present();
        }
        let wake = self.draw();
        let wake = self.time.expect_wake(wake).map(|wake| self.start + wake);
        let wake = if self.is_stale {
            Some(self.next_frame)
        } else {
            wake.into_iter().chain(self.midnight).min()
        };
        event_loop.set_control_flow(wake.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    /// After Cmd+Q on macOS, the process ends as soon as this returns.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.close_window();
        self.save_and_stop();
    }
}
