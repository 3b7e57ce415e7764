//! Turns events into steps of the screen on top, and keeps the stack of screens.

mod alerts;
mod click_guard;
mod description;
mod display;
mod input;
mod launch;
mod router;
mod telex;
mod title_bar;

use std::time::Duration;

use crate::framework::runtime::AnyScreen;
use alerts::Alerts;
use click_guard::ClickGuard;
pub use description::ScreenDescription;
use display::Display;
pub use launch::Launch;

use crate::app::game_list::GameList;
use crate::app::sharing;
use crate::framework::client::{Event, FileAnswer, Request};
use crate::framework::pictures::Flaw;
use crate::framework::runtime::{Context, Navigation, Platform, Route, ScreenEvent, Typing};
use crate::games::Dealer;
use crate::pc::mouse::Mouse;
use crate::pc::{Frame, Key, Keyboard, Point, Rect, SCREEN};
use crate::session::last_used::LastUsed;
use crate::store::{Report, Settings, WindowSettings};
use crate::ui::Label;
use crate::words::{Phrase, phrase};

pub struct App {
    games: GameList,
    context: Context,
    /// The open screens. The last one has the input, and the program ends when there is none.
    stack: Vec<Box<dyn AnyScreen>>,
    /// This count goes up whenever the stack changes.
    generation: u64,
    display: Display,
    mouse: Mouse,
    keyboard: Keyboard,
    /// Where the pointer is, while it is over the screen.
    pointer: Option<Point>,
    click_guard: ClickGuard,
    alerts: Alerts,
    /// Whether the first screen is the menu.
    has_menu: bool,
}

impl App {
    pub fn new(launch: Launch) -> Self {
        let mut app = Self {
            games: launch.games,
            context: Context::new(
                launch.state,
                Dealer::new(launch.entropy),
                Dealer::new(launch.run),
            ),
            stack: Vec::new(),
            generation: 0,
            display: Display::default(),
            mouse: Mouse::default(),
            keyboard: Keyboard::default(),
            pointer: None,
            click_guard: ClickGuard::default(),
            alerts: Alerts::default(),
            has_menu: matches!(launch.start, Route::Menu),
        };
        app.move_pointer(SCREEN.center());
        app.alerts.take(launch.warnings, Vec::new(), &mut app.context);
        app.context.clock.today = launch.today;
        app.context.notice =
            app.context.state.art.as_ref().and_then(|art| art.flaw).map(Flaw::explanation);
        app.push(launch.start);
        app.context.navigation.extend(launch.on_top.map(Navigation::Open));
        app.settle();
        app
    }

    /// Handles one event, and returns what the host is to do.
    pub fn handle(&mut self, event: Event) -> Vec<Request> {
        let changes_picture = match event {
            Event::Time(now) => self.next_wake().is_some_and(|wake| now >= wake),
            Event::Date(today) => today != self.context.clock.today,
            Event::WallClock(_) | Event::Midnight(_) => false,
            _ => true,
        };
        let was_loading = self.is_loading();
        // These events may change the screen, so keys that were meant for the old one are dropped.
        if matches!(
            event,
            Event::Button { is_down: true, .. }
                | Event::Activate(..)
                | Event::Pasted(_)
                | Event::Dropped(_)
                | Event::Panicked
        ) {
            self.keyboard.clear();
        }
        let is_press = matches!(
            event,
            Event::Key(_)
                | Event::Button { is_down: true, .. }
                | Event::Activate(..)
                | Event::Touched
        );
        if is_press {
            self.notify(ScreenEvent::Touched);
        }
        match event {
            _ if is_press && self.context.is_press_late() => {}
            Event::Touched => {}
            Event::Time(now) => self.context.clock.advance_to(now),
            Event::Suspended(time) => self.context.clock.add_suspension(time),
            Event::Date(today) => self.context.clock.today = today,
            Event::WallClock(time) => self.context.clock.wall = time,
            Event::Midnight(time) => self.context.clock.midnight = Some(time),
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
            Event::Key(stroke) => self.strike(stroke),
            Event::Activate(number, name) => self.activate(number, &name),
            Event::FieldText(text) => {
                let text = telex::text_behind(&text, self.typing());
                self.context.notice = None;
                if let Some(top) = self.stack.last_mut() {
                    top.set_text(&text, &mut self.context);
                }
            }
            Event::Composing(word) => {
                if let Some(top) = self.stack.last_mut() {
                    top.compose(&word);
                }
            }
            Event::Back => self.strike(Key::Esc.into()),
            Event::Environment(environment) => self.context.state.environment = environment,
            Event::Scrolled(in_view) => self.notify(ScreenEvent::Scrolled(in_view)),
            Event::Shared(outcome) => sharing::report(outcome, &mut self.context),
            Event::StorageIsTemporary(is_temporary) => {
                self.context.state.is_storage_temporary = is_temporary
            }
            Event::StorageRecovered => self.reread_store(),
            Event::NoFileManager => self.context.tell(phrase!("no-file-manager")),
            Event::Focus(has_focus) => self.set_focus(has_focus),
            Event::Pasted(text) => self.paste(&text),
            Event::NoClipboard => self.context.tell(phrase!("no-clipboard")),
            Event::Dropped(file) => self.drop_file(file),
            Event::Worked(ticket, answer) => self.context.host.deliver(ticket, answer),
            Event::Fetched(ticket, FileAnswer::Folder(folder)) => {
                self.context.host.deliver(ticket, folder)
            }
            Event::Fetched(ticket, FileAnswer::Bytes(bytes)) => {
                self.context.host.deliver(ticket, bytes)
            }
            Event::Stored(Report { receipts, warnings, failures }) => {
                for (ticket, receipt) in receipts {
                    self.context.host.deliver(ticket, receipt);
                }
                self.alerts.take(warnings, failures, &mut self.context);
            }
            Event::Window(window) => {
                self.context.adopt(Settings { window, ..self.context.settings() })
            }
            Event::NoSoundDevice => self.context.tell(phrase!("no-sound-device")),
            Event::Panicked if self.is_running() => self.recover(),
            Event::Panicked => {}
            Event::Close => {
                self.notify(ScreenEvent::Interrupted);
                self.stack.clear();
            }
        }
        self.context.has_focus = self.click_guard.has_focus();
        self.settle();
        self.read_keyboard(was_loading);
        if changes_picture {
            self.display.invalidate();
        }
        self.context.host.take_requests()
    }

    pub fn is_running(&self) -> bool {
        !self.stack.is_empty()
    }

    /// What is being typed, if a text field has the keyboard.
    pub fn typing(&self) -> Option<Typing> {
        self.stack.last()?.typing()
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

    /// What a screen reader is told, from top to bottom.
    pub fn passages(&mut self) -> Vec<String> {
        self.drawn().description.in_reading_order()
    }

    /// The box and name of every control that can be clicked.
    pub fn buttons(&mut self) -> Vec<(Rect, String)> {
        let title_bar: Vec<_> = self.drawn().system_controls.placed().collect();
        self.stack
            .last()
            .into_iter()
            .flat_map(|top| top.controls().placed())
            .chain(title_bar)
            .collect()
    }

    /// The underlined letter of each button that has one, with the button's box.
    pub fn mnemonics(&mut self) -> Vec<(Key, Rect)> {
        self.drawn();
        self.stack.last().map(|top| top.controls().mnemonics().collect()).unwrap_or_default()
    }

    /// How many commands the top screen lists under More.
    pub fn command_count(&mut self) -> usize {
        self.drawn();
        self.stack.last().map_or(0, |top| top.controls().command_count())
    }

    fn drawn(&mut self) -> &mut Display {
        let is_failing = self.alerts.is_failing();
        self.display.refresh(&mut self.stack, &self.context, &self.mouse, self.pointer, is_failing);
        &mut self.display
    }

    fn notify(&mut self, event: ScreenEvent) {
        if let Some(top) = self.stack.last_mut() {
            top.on_event(event, &mut self.context);
        }
    }

    /// Lets the screen on top catch up, and opens and closes the screens that are asked for.
    fn settle(&mut self) {
        self.context.run_tasks();
        while let Some(top) = self.stack.last_mut() {
            if self.context.navigation.is_empty() {
                top.update(&mut self.context);
            }
            // The dialog about damaged files waits until no screen is about to open over it.
            if self.context.navigation.is_empty() {
                self.alerts.announce(&mut self.context);
            }
            let Some(step) = self.context.navigation.pop_front() else { break };
            self.navigate(step);
        }
        // Running the tasks again cancels whatever the closed screens were waiting for.
        self.context.run_tasks();
    }

    fn navigate(&mut self, step: Navigation) {
        self.generation += 1;
        self.display.invalidate();
        self.notify(ScreenEvent::Interrupted);
        match step {
            Navigation::Open(route) => self.push(route),
            Navigation::Replace(route) => {
                self.stack.pop();
                self.push(route);
            }
            Navigation::Play(route) => {
                self.stack.truncate(self.has_menu.into());
                self.push(route);
            }
            Navigation::Back
                if self.stack.len() == 1 && self.context.state.platform == Platform::Browser =>
            {
                self.context.tell(phrase!("close-the-tab"));
            }
            Navigation::Back => {
                self.stack.pop();
                self.notify(ScreenEvent::Uncovered);
            }
        }
    }

    /// Takes in the files that could not be read at the start.
    fn reread_store(&mut self) {
        self.context.detach(
            async |host| host.read(|store| (store.settings(), LastUsed::load(store))).await,
            |(settings, last_used), context| {
                context.state.last_used = last_used;
                context.adopt(context.settings().filled_from(&settings));
                context.refresh();
            },
        );
        if self.stack.len() == 1 {
            self.notify(ScreenEvent::Uncovered);
        }
    }

    /// Returns to the menu after a panic. The screens are dropped unsaved, since their state may be
    /// broken and the last save is not.
    fn recover(&mut self) {
        self.stack.clear();
        self.context.navigation.clear();
        self.push(Route::Menu);
        self.has_menu = true;
        self.context.apologize(vec![
            phrase!("panicked"),
            Phrase::Verbatim(format!("{}games", self.context.state.folder)),
        ]);
    }

    fn push(&mut self, route: Route) {
        self.stack.push(router::screen_for(route, self.games, &mut self.context));
    }
}
