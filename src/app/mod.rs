//! The DOS program itself: its screens, and the way between them.
//!
//! An [`App`] takes one [`Event`] at a time and answers with [`Request`]s. It reads no clock
//! and opens no window, so the same events always give the same frames and tunes.

mod art;
mod challenges;
mod click_guard;
mod colors;
mod context;
mod display;
mod event;
mod help_page;
mod input;
mod jobs;
mod menu;
mod message;
mod pictures;
mod prompt;
mod records;
mod route;
mod router;
mod saves;
mod screen;
mod settings;
mod slide;
mod sounds;
mod summary;
mod system;
mod troubles;

use std::time::Duration;

pub use art::Art;
use click_guard::ClickGuard;
use context::{Context, Navigation};
use display::Display;
pub use event::{Event, Request};
pub use jobs::Job;
pub use route::Route;
use screen::{AnyScreen, Stimulus};

use crate::pc::keyboard::{Key, Keyboard};
use crate::pc::mouse::Mouse;
use crate::pc::{Frame, Point, Rect, SCREEN};
use crate::store::Store;
use crate::store::settings::Settings;
pub use crate::store::settings::WindowSettings;
use crate::ui::Label;
use crate::words::{Language, Phrase};

/// All that the app is told when it is switched on.
pub struct Launch {
    pub start: Route,
    pub store: Store,
    /// The source of every deal that the player has not chosen.
    pub entropy: u64,
    /// The stored settings, with anything that holds for this run only.
    pub settings: Settings,
    /// For when the settings name no language.
    pub system_language: Language,
}

impl Launch {
    /// With default settings, in English, and storing nothing.
    pub fn plain(start: Route, entropy: u64) -> Self {
        Self {
            start,
            store: Store::in_memory(),
            entropy,
            settings: Settings::default(),
            system_language: Language::English,
        }
    }
}

pub struct App {
    context: Context,
    /// The open screens. The last has the input, and the game is over when there is none.
    stack: Vec<Box<dyn AnyScreen>>,
    /// Goes up whenever the stack changes.
    generation: u64,
    display: Display,
    mouse: Mouse,
    keyboard: Keyboard,
    /// Where the pointer is, while it is over the screen.
    pointer: Option<Point>,
    click_guard: ClickGuard,
}

impl App {
    pub fn new(launch: Launch) -> Self {
        let mut app = Self {
            context: Context::new(&launch),
            stack: Vec::new(),
            generation: 0,
            display: Display::default(),
            mouse: Mouse::default(),
            keyboard: Keyboard::default(),
            pointer: None,
            click_guard: ClickGuard::default(),
        };
        app.move_pointer(SCREEN.center());
        app.push(launch.start);
        app.navigate();
        app
    }

    /// Steps once for one event.
    pub fn handle(&mut self, event: Event) -> Vec<Request> {
        let changes_picture =
            !matches!(event, Event::Time(now) if self.next_wake().is_none_or(|wake| now < wake));
        match event {
            Event::Time(now) => {
                self.context.clock.advance_to(now);
                self.stimulate(Stimulus::Tick);
            }
            Event::Date(today) => self.context.clock.today = today,
            Event::PointerMoved(point) => self.move_pointer(point),
            Event::PointerLeft => self.lose_pointer(),
            Event::Button { button, is_down } => {
                self.mouse.set_button(button, is_down);
                self.read_mouse();
            }
            Event::Wheel(notches) => {
                self.mouse.turn_wheel(notches);
                self.read_mouse();
            }
            Event::Key(stroke) => {
                self.keyboard.strike(stroke);
                self.read_keyboard();
            }
            Event::Focus(has_focus) => self.set_focus(has_focus),
            Event::Dropped(path) => self.drop_file(path),
            Event::JobFinished => self.stimulate(Stimulus::Tick),
            Event::Window(window) => {
                self.context.adopt(Settings { window, ..self.context.settings() })
            }
            Event::NoSoundDevice => self.context.tell(Phrase::NoSoundDevice),
            Event::Fault if self.is_running() => self.recover(),
            Event::Fault => {}
            Event::Close => {
                self.stimulate(Stimulus::Interrupted);
                self.stack.clear();
            }
        }
        self.context.has_focus = self.click_guard.has_focus();
        self.navigate();
        if changes_picture {
            self.display.invalidate();
        }
        self.context.take_requests()
    }

    pub fn is_running(&self) -> bool {
        !self.stack.is_empty()
    }

    /// Whether a text field has the keyboard.
    pub fn takes_text(&self) -> bool {
        self.stack.last().is_some_and(|top| top.takes_text())
    }

    pub fn window_settings(&self) -> WindowSettings {
        self.context.settings().window
    }

    /// The screen as it is now, with the mouse cursor on it.
    pub fn frame(&mut self) -> &Frame {
        self.drawn().frame()
    }

    /// When the picture next changes by itself. With `None`, the host may sleep until an input.
    pub fn next_wake(&mut self) -> Option<Duration> {
        self.drawn().next_change
    }

    /// The visible text, in reading order.
    pub fn labels(&mut self) -> &[Label] {
        &self.drawn().labels
    }

    /// The box and name of every control that can be clicked.
    pub fn buttons(&mut self) -> Vec<(Rect, String)> {
        let title_bar: Vec<_> = self.drawn().system_controls.placed().collect();
        self.stack.last().into_iter().flat_map(|top| top.buttons()).chain(title_bar).collect()
    }

    /// The underlined letter of each button that has one, with the button's box.
    pub fn mnemonics(&mut self) -> Vec<(Key, Rect)> {
        self.drawn();
        self.stack.last().map(|top| top.mnemonics()).unwrap_or_default()
    }

    fn drawn(&mut self) -> &mut Display {
        self.display.refresh(&mut self.stack, &self.context, &self.mouse, self.pointer);
        &mut self.display
    }

    fn stimulate(&mut self, stimulus: Stimulus) {
        if let Some(top) = self.stack.last_mut() {
            top.sense(stimulus, &mut self.context);
        }
    }

    /// Opens and closes the screens that have been asked for.
    fn navigate(&mut self) {
        loop {
            // News of damaged files comes last, so that it opens on top of wherever this leads.
            let step = self.context.next_navigation().or_else(|| {
                self.context.report_discoveries();
                self.context.next_navigation()
            });
            let Some(step) = step.filter(|_| self.is_running()) else { return };
            self.generation += 1;
            self.display.invalidate();
            self.stimulate(Stimulus::Interrupted);
            match step {
                Navigation::Open(route) => {
                    self.stimulate(Stimulus::Covered);
                    self.push(route);
                }
                Navigation::Replace(route) => {
                    self.stack.pop();
                    self.push(route);
                }
                Navigation::Back(reply) => {
                    self.stack.pop();
                    self.stimulate(Stimulus::Uncovered(reply));
                }
            }
        }
    }

    /// Drops the screens unsaved, since the last good save is better than what they now hold.
    fn recover(&mut self) {
        self.stack.clear();
        while self.context.next_navigation().is_some() {}
        self.push(Route::Menu);
        let folder = self.context.store.saves_folder().display().to_string();
        self.context.open(Route::Message {
            heading: Phrase::Sorry,
            text: vec![Phrase::Fault, Phrase::Verbatim(folder)],
        });
    }

    fn push(&mut self, route: Route) {
        self.stack.push(router::screen_for(route, &mut self.context));
    }
}
