//! The parts that a page is made of.

mod button;

pub use button::Button;
pub(in crate::ui) use button::Focus;

use crate::pc::bgi::Justify;
use crate::pc::ega::*;
use crate::pc::{PaletteIndex, Rect};
use crate::ui::icons::Icon;
use crate::ui::{Canvas, List, ListMove, Theme};
use crate::words::Phrase;

const GAP: i32 = 6;

/// A part of a page. Sizes are in the frame's pixels. A small display ignores them, and styles a
/// block by its class in a style sheet.
pub struct Block<'a, A> {
    pub(super) kind: Kind<'a, A>,
    pub(super) width: Option<i32>,
    pub(super) height: Option<i32>,
    /// The block's share of the width that the fixed blocks of its row leave.
    pub(super) weight: i32,
    /// Whether the block takes the spare height of its column.
    pub(super) grows: bool,
    pub(super) gap: i32,
    pub(super) justify: Justify,
    pub(super) background: Option<PaletteIndex>,
    pub(super) has_border: bool,
    /// Whether the border is the gold frame of a card.
    pub(super) is_card: bool,
    pub(super) class: &'static str,
    pub(super) spoken: Option<Phrase>,
    pub(super) audience: Audience,
}

/// The closure receives the rectangle that layout assigned to this block.
type Drawing<'a> = Box<dyn Fn(&mut Canvas, Rect) + 'a>;

pub(super) enum Kind<'a, A> {
    Text(Text),
    Chip(Chip),
    Figure(Drawing<'a>),
    Meter {
        fraction: f32,
        color: PaletteIndex,
        label: Option<Phrase>,
    },
    Button(Box<Button<'a, A>>),
    Row(Vec<Block<'a, A>>),
    Column(Vec<Block<'a, A>>),
    List {
        list: List,
        action: fn(ListMove) -> A,
        items: Items<'a, A>,
    },
    /// Only on a small display: this part of the frame itself, which the player can touch.
    FramePart(Rect),
    /// Only on a small display: the status line. A notice is shown in place of these blocks.
    Status(Vec<Block<'a, A>>),
    /// Only on a small display: the host's own text field.
    Field,
}

/// Builds the list item at an index on demand, and passes that item to the callback.
type Items<'a, A> = Box<dyn Fn(usize, &mut dyn FnMut(ListItem<A>)) + 'a>;

/// Which displays show a block: all, only the 640x480 frame, or only a small display.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Audience {
    All,
    Frame,
    Compact,
}

pub(super) struct Text {
    pub phrase: Phrase,
    pub tone: Tone,
    pub size: i32,
    /// Whether a long text is shortened in the middle instead of being wrapped.
    pub is_one_line: bool,
    /// Whether a `&` in the text marks the letter to underline.
    pub is_caption: bool,
}

/// How much a text stands out. Its color depends on what it is written on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Faint,
    Accent,
    Good,
    /// For the headline of a result.
    Festive,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Form {
    #[default]
    Square,
    /// A shaded ball, or a round hole if the chip is sunken. The original's theme draws a square.
    Ball,
    /// A small, flat dot, which cannot be mistaken for a peg.
    Dot,
    /// A star in the chip's ink.
    Star,
}

/// A small part of a page: a peg, a count, a note, a badge or a star.
#[derive(Clone, Default)]
pub struct Chip {
    pub form: Form,
    /// The color of the chip's body, and the color of its lit edge.
    pub face: Option<(PaletteIndex, PaletteIndex)>,
    pub is_sunken: bool,
    pub ink: PaletteIndex,
    pub icon: Option<Icon>,
    /// A shape that is shown only in color-blind mode.
    pub shape: Option<Icon>,
    pub text: String,
}

pub struct ListItem<'a, A> {
    /// The item's name as a control. An item with no name cannot be chosen.
    pub name: Option<Phrase>,
    pub face: Block<'a, A>,
}

impl Tone {
    pub(super) fn ink(self, background: PaletteIndex, theme: Theme) -> PaletteIndex {
        let is_dark = [BLACK, BLUE, RED, MAGENTA, BROWN, DARK_GRAY].contains(&background);
        match (self, is_dark) {
            (Self::Plain, true) => WHITE,
            (Self::Faint, true) => LIGHT_GRAY,
            (Self::Accent, true) => theme.alert,
            (Self::Festive, true) => theme.alert,
            (Self::Festive, false) => RED,
            (Self::Good, true) => LIGHT_GREEN,
            (Self::Faint, false) if background == WHITE => DARK_GRAY,
            (Self::Plain | Self::Faint, false) => BLACK,
            (Self::Accent | Self::Good, false) => theme.title,
        }
    }
}

impl<'a, A> From<Button<'a, A>> for Block<'a, A> {
    fn from(button: Button<'a, A>) -> Self {
        let audience = if button.is_frame_only { Audience::Frame } else { Audience::All };
        Self { audience, ..Self::of(Kind::Button(button.into())) }
    }
}

impl<'a, A> Block<'a, A> {
    fn of(kind: Kind<'a, A>) -> Self {
        Self {
            kind,
            width: None,
            height: None,
            weight: 1,
            grows: false,
            gap: GAP,
            justify: Justify::Start,
            background: None,
            has_border: false,
            is_card: false,
            class: "",
            spoken: None,
            audience: Audience::All,
        }
    }

    pub fn text(phrase: impl Into<Phrase>) -> Self {
        let phrase = phrase.into();
        Self::of(Kind::Text(Text {
            phrase,
            tone: Tone::Plain,
            size: 1,
            is_one_line: false,
            is_caption: false,
        }))
    }

    pub fn heading(phrase: impl Into<Phrase>) -> Self {
        Self::text(phrase).size(2).centered().class("heading")
    }

    /// A caption with an underlined letter, for use inside a button's face.
    pub fn caption(phrase: Phrase) -> Self {
        Self::text(phrase).with_text(|text| text.is_caption = true).class("caption")
    }

    pub fn chip(chip: Chip, side: i32) -> Self {
        Self::of(Kind::Chip(chip)).width(side).height(side)
    }

    /// A drawing. `draw` receives the rectangle that layout assigned to this block.
    pub fn figure(width: i32, height: i32, draw: impl Fn(&mut Canvas, Rect) + 'a) -> Self {
        Self::of(Kind::Figure(Box::new(draw))).width(width).height(height)
    }

    /// A bar that is filled to `fraction`, which runs from 0 to 1.
    pub fn meter(fraction: f32, color: PaletteIndex, label: Option<Phrase>) -> Self {
        Self::of(Kind::Meter { fraction, color, label })
    }

    pub fn row(blocks: impl IntoIterator<Item = Self>) -> Self {
        Self::of(Kind::Row(blocks.into_iter().collect()))
    }

    /// Blocks from top to bottom. They are centered vertically unless one of them grows.
    pub fn column(blocks: impl IntoIterator<Item = Self>) -> Self {
        Self::of(Kind::Column(blocks.into_iter().collect()))
    }

    /// Empty space that takes the spare room of its row or column.
    pub fn space() -> Self {
        Self::column([]).grow().class("space")
    }

    pub fn buttons(buttons: impl IntoIterator<Item = Button<'a, A>>) -> Self {
        Self::row(buttons.into_iter().map(Self::from)).class("buttons")
    }

    /// A row for one setting: its name, and a button for each option.
    pub fn choice(name: &Phrase, options: impl IntoIterator<Item = Button<'a, A>>) -> Self {
        // Many rows have an "On" button, so each button's name includes the name of its row.
        let options = options.into_iter().map(|option| option.within(name));
        Self::row([Self::text(name.clone()).width(170), Self::buttons(options).gap(4)])
            .class("choice")
    }

    /// A list. The frame shows the items that `list` has in view, and a small display shows all
    /// items.
    pub fn list(
        list: List,
        action: fn(ListMove) -> A,
        item: impl Fn(usize) -> ListItem<'a, A> + 'a,
    ) -> Self {
        Self::of(Kind::List {
            list,
            action,
            items: Box::new(move |number, take| take(item(number))),
        })
        .grow()
    }

    /// Shows this part of the frame on a small display, where the player can touch it.
    pub fn frame_part(area: Rect) -> Self {
        Self::of(Kind::FramePart(area)).compact_only()
    }

    /// A small display's status line. If `blocks` is empty, the line shows the status bar's prompt.
    pub fn status(blocks: Vec<Self>) -> Self {
        Self::of(Kind::Status(blocks)).compact_only()
    }

    /// The place of the host's own text field on a small display.
    pub fn field() -> Self {
        Self::of(Kind::Field).compact_only()
    }

    fn with_text(mut self, change: impl FnOnce(&mut Text)) -> Self {
        if let Kind::Text(text) = &mut self.kind {
            change(text);
        }
        self
    }

    pub fn tone(self, tone: Tone) -> Self {
        self.with_text(|text| text.tone = tone)
    }

    pub fn size(self, size: i32) -> Self {
        self.with_text(|text| text.size = size)
    }

    pub fn one_line(self) -> Self {
        self.with_text(|text| text.is_one_line = true)
    }

    pub fn centered(self) -> Self {
        Self { justify: Justify::Center, ..self }
    }

    pub fn right(self) -> Self {
        Self { justify: Justify::End, ..self }
    }

    pub fn width(self, width: i32) -> Self {
        Self { width: Some(width), ..self }
    }

    pub fn height(self, height: i32) -> Self {
        Self { height: Some(height), ..self }
    }

    pub fn weight(self, weight: i32) -> Self {
        Self { weight, width: None, ..self }
    }

    pub fn grow(self) -> Self {
        Self { grows: true, ..self }
    }

    pub fn gap(self, gap: i32) -> Self {
        Self { gap, ..self }
    }

    /// Sets the background color.
    pub fn on(self, background: PaletteIndex) -> Self {
        Self { background: Some(background), ..self }
    }

    pub fn bordered(self) -> Self {
        Self { has_border: true, ..self }
    }

    /// Puts the block on a dark panel in a gold frame. Call [`Self::on`] afterwards for another ground.
    pub fn card(self) -> Self {
        Self { has_border: true, is_card: true, ..self.on(BLACK) }
    }

    /// Sets the CSS classes by which a small display styles this block.
    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    /// Sets the words that a screen reader says in place of this block.
    pub fn spoken(self, words: Phrase) -> Self {
        Self { spoken: Some(words), ..self }
    }

    pub fn unspoken(self) -> Self {
        Self { spoken: None, ..self }
    }

    pub fn frame_only(self) -> Self {
        Self { audience: Audience::Frame, ..self }
    }

    pub fn compact_only(self) -> Self {
        Self { audience: Audience::Compact, ..self }
    }
}
