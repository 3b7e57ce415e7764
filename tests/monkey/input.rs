//! Chooses the monkey's next input, from what its device has.

use std::path::PathBuf;

use selectcolors::app::{Environment, Event, Request};
use selectcolors::games::Dice;
use selectcolors::host::native::files;
use selectcolors::host::script::Player;
use selectcolors::pc::clock::Date;
use selectcolors::pc::mouse::Button;
use selectcolors::pc::{Key, Keystroke, Point, Rect, SCREEN};
use selectcolors::ui::DESKTOP;
use selectcolors::words::{Language, Wording, phrase};

use crate::is_at_the_menu;
use crate::page::{Control, Page};

const PASTES: [&str; 7] = [
    "18575",
    "Code P59-WT7",
    "#game=slide&daily",
    "#game=colors&daily=2026-12-23",
    "#game=slide&speed&size=3",
    "1 2 3 / 4 0 5",
    "Chào bạn, khỏe không?",
];

const FIELD_TEXTS: [&str; 6] = ["", " ", "Mai", "p59-wt7", "Hu\u{300}ng\n", "7đậ"];

#[derive(Clone, Copy, Debug)]
pub enum Layout {
    Window,
    NarrowWindow,
    Phone,
}

impl Layout {
    pub fn is_compact(self) -> bool {
        matches!(self, Self::NarrowWindow | Self::Phone)
    }

    fn is_touch(self) -> bool {
        matches!(self, Self::Phone)
    }
}

pub struct Monkey {
    pub dice: Dice,
    files: Vec<PathBuf>,
    pointer: Point,
    /// What the host has been asked, and has not yet got round to.
    pub held: Vec<Request>,
    pub layout: Layout,
    /// The page that a compact layout last showed. Reading it again would be slow.
    pub page: Option<Page>,
    pub fields_filled: usize,
}

impl Monkey {
    pub fn new(dice: Dice, files: Vec<PathBuf>) -> Self {
        Self {
            dice,
            files,
            pointer: SCREEN.center(),
            held: Vec::new(),
            layout: Layout::Window,
            page: None,
            fields_filled: 0,
        }
    }

    pub fn choose<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.dice.roll(choices.len())].clone()
    }

    pub fn change_layout(&mut self, layout: Layout) -> Event {
        self.layout = layout;
        self.page = None;
        Event::Environment(Environment {
            is_touch: layout.is_touch(),
            is_compact: layout.is_compact(),
            prefers_stillness: self.dice.roll(4) == 0,
            ..Environment::default()
        })
    }

    pub fn next_events(&mut self, player: &mut Player) -> Vec<Event> {
        // A page takes about four times as long to draw as a frame, so the monkey leaves it sooner.
        if self.layout.is_compact() && self.dice.roll(50) == 0 {
            return vec![self.change_layout(Layout::Window)];
        }
        // Text fields are seldom open, so the monkey often takes one over to the phone.
        let is_typing_in_window = !self.layout.is_compact() && player.app.typing().is_some();
        if self.dice.roll(if is_typing_in_window { 6 } else { 250 }) == 0 {
            let layout = self.choose(&[Layout::NarrowWindow, Layout::Phone, Layout::Phone]);
            return vec![self.change_layout(layout)];
        }
        if self.layout.is_compact() {
            let page = self.page.take().unwrap_or_else(|| Page::of(&mut player.app));
            self.on_a_page(&page)
        } else {
            self.on_the_frame(player)
        }
    }

    fn on_a_page(&mut self, page: &Page) -> Vec<Event> {
        let controls = page.controls();
        match (self.dice.roll(100), &page.field, page.viewport()) {
            (0..30, Some(field), _) => {
                self.fields_filled += 1;
                let text = match self.dice.roll(4) {
                    0 => format!("{}a", field.text),
                    1 => "long ".repeat(100),
                    _ => self.choose(&FIELD_TEXTS).to_owned(),
                };
                vec![Event::FieldText(text)]
            }
            (0..30, None, Some(viewport)) => self.swipe(viewport),
            (30..34, ..) => vec![Event::Back],
            (34..38, ..) => vec![Event::Scrolled(self.choose(&[
                [0, 0],
                [1, 9],
                [5, 2],
                [12, 20],
                [1000, 1010],
            ]))],
            // A page may report its field after the game has closed it.
            (38, ..) => vec![Event::FieldText(self.choose(&FIELD_TEXTS).to_owned())],
            (39, ..) => vec![Event::Focus(self.choose(&[false, true]))],
            (40, ..) => vec![Event::Key(self.choose(&[Key::Enter, Key::Tab, Key::Down]).into())],
            (41..44, ..) => vec![self.outside_event()],
            // While a picture is being opened, the page may have nothing to tap.
            _ if controls.is_empty() => vec![Event::Back],
            (roll, ..) => {
                let Control { number, name } = self.choose(&controls);
                // A second tap can come before the page has been redrawn.
                let taps = if roll >= 95 { 2 } else { 1 };
                (0..taps).map(|_| Event::Activate(number, name.clone())).collect()
            }
        }
    }

    /// A finger lands on the viewport, perhaps slides, and lifts.
    fn swipe(&mut self, viewport: Rect) -> Vec<Event> {
        let from = viewport.top_left().shifted(
            self.dice.roll(viewport.width() as usize) as i32,
            self.dice.roll(viewport.height() as usize) as i32,
        );
        let (dx, dy) = self.choose(&[(0, 0), (0, 0), (90, 0), (-90, 0), (0, 90), (0, -90)]);
        vec![
            Event::PointerMoved(from),
            Event::Button { button: Button::Left, is_down: true },
            Event::PointerMoved(from.shifted(dx, dy)),
            Event::Button { button: Button::Left, is_down: false },
            Event::PointerLeft,
        ]
    }

    fn on_the_frame(&mut self, player: &mut Player) -> Vec<Event> {
        let press = |button, is_down| Event::Button { button, is_down };
        let key = |key: Key| vec![Event::Key(key.into())];
        match self.dice.roll(102) {
            // Aimed clicks reach the far corners of the game; blind ones seldom would.
            0..35 => {
                let target = self.choose(&player.app.buttons()).0.center();
                vec![
                    Event::PointerMoved(target),
                    press(Button::Left, true),
                    press(Button::Left, false),
                ]
            }
            35..55 => key(Key::Char(
                self.choose(&"dxgvltw1234567890kmcraiuynshp &/é".chars().collect::<Vec<_>>()),
            )),
            55..72 => {
                key(self.choose(&[Key::Up, Key::Down, Key::Left, Key::Right, Key::Enter, Key::Tab]))
            }
            72..76 => key(self.choose(&[
                Key::Esc,
                Key::Backspace,
                Key::Delete,
                Key::Home,
                Key::End,
                Key::PageUp,
                Key::PageDown,
            ])),
            76..78 => key(Key::F(self.choose(&[1, 2, 2, 3, 9, 10, 11]))),
            78..80 => vec![Event::Key(Keystroke {
                key: self.choose(&[Key::Enter, Key::Tab, Key::Char('z')]),
                ctrl: self.choose(&[false, true]),
                alt: self.choose(&[false, true]),
                shift: true,
            })],
            80..88 => vec![Event::PointerMoved(Point::new(
                self.dice.roll(700) as i32 - 30,
                self.dice.roll(540) as i32 - 30,
            ))],
            88..96 => vec![press(
                self.choose(&[Button::Left, Button::Right, Button::Middle]),
                self.choose(&[false, true]),
            )],
            96..99 => vec![match self.dice.roll(5) {
                0 => Event::Focus(false),
                1 => Event::Focus(true),
                2 => Event::PointerLeft,
                3 => Event::Wheel(1),
                _ => Event::Wheel(i16::MIN),
            }],
            _ => vec![self.outside_event()],
        }
    }

    /// A paste, another date or a file, which come alike in every layout.
    fn outside_event(&mut self) -> Event {
        match self.dice.roll(3) {
            0 => Event::Pasted(self.choose(&PASTES).to_owned()),
            1 => Event::Date(Date::constant(2026, 12, 20 + self.dice.roll(8) as i8)),
            _ => Event::Dropped(files::offer(self.files[self.dice.roll(self.files.len())].clone())),
        }
    }

    /// Sends an event unless it might end the game: a leak shows only in one long life.
    pub fn send(&mut self, event: Event, player: &mut Player) -> bool {
        if let Event::PointerMoved(point) = event {
            self.pointer = point;
        }
        let is_way_out = match &event {
            Event::Key(stroke) => stroke.key == Key::Esc,
            Event::Button { is_down, .. } => *is_down && !DESKTOP.contains(self.pointer),
            Event::Back => true,
            Event::Activate(_, name) => means_leaving(name),
            _ => false,
        };
        let is_sent = !(is_way_out && is_at_the_menu(player));
        if is_sent {
            self.held.extend(player.app.handle(event));
        }
        is_sent
    }

    /// Mostly at once. Otherwise the answers come after the player has gone on.
    pub fn answer(&mut self, player: &mut Player) {
        if self.dice.roll(4) > 0 {
            player.serve(std::mem::take(&mut self.held));
        }
    }
}

fn means_leaving(control: &str) -> bool {
    [phrase!("back"), phrase!("close"), phrase!("exit")].iter().any(|phrase| {
        Language::all().any(|language| control.ends_with(&phrase.worded(language).replace('&', "")))
    })
}
