//! Carries the window's events to the app, and the app's requests back.

use std::time::{Duration, Instant};

use winit::application::ApplicationHandler;
use winit::event::{ElementState, Ime, MouseButton, MouseScrollDelta, StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, DeviceEvents, EventLoopProxy};
use winit::keyboard::ModifiersState;
use winit::window::WindowId;

use super::audio::Audio;
use super::guard::survives;
use super::real_time::RealTime;
use super::screen::Screen;
use super::workers::Workers;
use super::{Renderer, WindowError, keys};
use crate::app::{App, Event, Request};
use crate::host::console::complain;
use crate::host::today;
use crate::pc::keyboard::Key;
use crate::pc::mouse::Button;

/// A mouse may report a thousand times a second; no display shows that many frames.
const SHORTEST_FRAME: Duration = Duration::from_millis(7);
/// The travel on a touchpad that counts as one notch of a wheel.
const PIXELS_PER_NOTCH: f64 = 40.0;

pub struct Host {
    app: App,
    renderer: Renderer,
    screen: Option<Screen>,
    audio: Audio,
    workers: Workers,
    time: RealTime,
    modifiers: ModifiersState,
    /// The part of a notch that the wheel has turned and the app has not been told of.
    wheel: f64,
    is_stale: bool,
    next_frame: Instant,
    failure: Option<WindowError>,
}

impl Host {
    pub fn new(app: App, renderer: Renderer, proxy: EventLoopProxy<Event>) -> Self {
        Self {
            app,
            renderer,
            screen: None,
            workers: Workers::new(proxy.clone()),
            audio: Audio::new(move || {
                complain("no sound device; playing silently");
                // This fails only when the game has already ended.
                let _ = proxy.send_event(Event::NoSoundDevice);
            }),
            time: RealTime::start(),
            modifiers: ModifiersState::empty(),
            wheel: 0.0,
            is_stale: true,
            next_frame: Instant::now(),
            failure: None,
        }
    }

    /// Lets the app close properly, however the loop ended.
    pub fn finish(mut self) -> Result<(), WindowError> {
        self.app.handle(Event::Close);
        self.failure.map_or(Ok(()), Err)
    }

    fn tick(&mut self) {
        let now = self.time.now();
        self.deliver(Event::Time(now));
    }

    fn send(&mut self, event: Event) {
        self.tick();
        // Finding the time zone takes milliseconds, so the date waits until it can matter.
        if matches!(event, Event::Key(_) | Event::Button { .. } | Event::Dropped(_)) {
            self.deliver(Event::Date(today()));
        }
        self.deliver(event);
    }

    fn deliver(&mut self, event: Event) {
        self.is_stale = true;
        let mut requests = Vec::new();
        self.guarded(|app| requests = app.handle(event));
        for request in requests {
            match request {
                Request::Play(tune) => self.audio.play(tune),
                Request::Run(job) => self.workers.run(job),
                Request::ExpectSound => self.audio.warm_up(),
                Request::Window(settings) => {
                    self.screen.iter_mut().for_each(|screen| screen.apply(settings))
                }
            }
        }
    }

    /// If the app panics, it starts again from the menu and says where the game is saved.
    fn guarded(&mut self, work: impl FnOnce(&mut App)) {
        if !survives(|| work(&mut self.app)) {
            self.app.handle(Event::Fault);
        }
    }

    fn present(&mut self) {
        self.guarded(|app| _ = app.frame());
        let Some(screen) = &mut self.screen else { return };
        self.next_frame = Instant::now() + SHORTEST_FRAME;
        screen.allow_input_method(self.app.takes_text());
        match screen.present(self.app.frame()) {
            Ok(is_shown) => self.is_stale = !is_shown,
            Err(error) => self.failure = Some(error),
        }
    }

    fn translate(&mut self, event: WindowEvent) -> Option<Event> {
        let screen = self.screen.as_mut()?;
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => Some(Event::Close),
            WindowEvent::Focused(has_focus) => Some(Event::Focus(has_focus)),
            WindowEvent::DroppedFile(path) => Some(Event::Dropped(path)),
            WindowEvent::CursorMoved { position, .. } => {
                Some(Event::PointerMoved(screen.follow_pointer(position)))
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
                keys::keystroke(&event, self.modifiers, self.app.takes_text()).map(Event::Key)
            }
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                None
            }
            WindowEvent::Resized(size) => {
                screen.resize(size);
                self.is_stale = true;
                screen.changed_full_screen().map(Event::Window)
            }
            WindowEvent::RedrawRequested => {
                screen.expose();
                self.present();
                None
            }
            _ => None,
        }
    }
}

impl ApplicationHandler<Event> for Host {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.screen.is_some() {
            return;
        }
        // Otherwise every move of the mouse, anywhere on the desktop, would wake the process.
        event_loop.listen_device_events(DeviceEvents::Never);
        match Screen::open(event_loop, self.renderer, self.app.window_settings()) {
            Ok(screen) => self.screen = Some(screen),
            Err(error) => self.failure = Some(error),
        }
        self.send(Event::PointerLeft);
        self.present();
    }

    fn new_events(&mut self, _: &ActiveEventLoop, cause: StartCause) {
        if let StartCause::ResumeTimeReached { .. } = cause {
            self.tick();
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if let WindowEvent::Ime(Ime::Commit(text)) = &event {
            text.chars().for_each(|character| self.send(Event::Key(Key::Char(character).into())));
        } else if let Some(event) = self.translate(event) {
            self.send(event);
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, event: Event) {
        self.send(event);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if !self.app.is_running() || self.failure.is_some() {
            return event_loop.exit();
        }
        if self.is_stale && Instant::now() >= self.next_frame {
            self.present();
        }
        let wake = if self.is_stale {
            Some(self.next_frame)
        } else {
            self.app.next_wake().map(|wake| self.time.instant_of(wake))
        };
        self.time.expect_wake(wake);
        event_loop.set_control_flow(wake.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        if let Some(resized) = self.screen.as_ref().and_then(Screen::changed_size) {
            self.app.handle(Event::Window(resized));
        }
        // The graphics surface must go before the connection to the display does.
        self.screen = None;
    }
}
