//! The parts that a page is made of.

mod button;

pub use button::Button;
pub(in crate::ui) use button::{AnyButton, Focus};

use std::marker::PhantomData;

use crate::pc::bgi::Justify;
use crate::pc::ega::*;
use crate::pc::{PaletteIndex, Rect};
use crate::ui::action::AnyAction;
use crate::ui::icons::Icon;
use crate::ui::{Canvas, List, ListMove, Theme};
use crate::words::Phrase;

const GAP: i32 = 6;

/// A part of a page. Sizes are in the frame's pixels. A small display ignores them, and styles a
/// block by its class in a style sheet.
pub struct Block<'a, A> {
    /// Boxed, so that each step in making a block moves only a pointer.
    pub(in crate::ui) any: Box<AnyBlock<'a>>,
    action: PhantomData<A>,
}

/// A [`Block`] whose buttons have actions of any type.
pub(in crate::ui) struct AnyBlock<'a> {
    pub(super) kind: Kind<'a>,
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

pub(super) enum Kind<'a> {
    Text(Text),
    Chip(Chip),
    Figure(Drawing<'a>),
    Meter {
        fraction: f32,
        color: PaletteIndex,
        label: Option<Phrase>,
    },
    Button(Box<AnyButton<'a>>),
    Row(Vec<AnyBlock<'a>>),
    Column(Vec<AnyBlock<'a>>),
    List {
        list: List,
        action: Box<dyn Fn(ListMove) -> AnyAction>,
        items: Items<'a>,
    },
    /// Only on a small display: this part of the frame itself, which the player can touch.
    FramePart(Rect),
    /// Only on a small display: the status line. A notice is shown in place of these blocks.
    Status(Vec<AnyBlock<'a>>),
    /// Only on a small display: the host's own text field.
    Field,
}

/// Builds the list item at an index on demand, and passes its name and its face to the callback.
type Items<'a> = Box<dyn Fn(usize, &mut dyn FnMut(Option<Phrase>, Box<AnyBlock>)) + 'a>;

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
        let is_frame_only = button.any.is_frame_only;
        let block = Self::of(Kind::Button(button.any));
        if is_frame_only { block.frame_only() } else { block }
    }
}

impl<'a> AnyBlock<'a> {
    fn new(kind: Kind<'a>) -> Box<Self> {
        Box::new(Self {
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
        })
    }
}

impl<'a, A> Block<'a, A> {
    fn of(kind: Kind<'a>) -> Self {
        Self { any: AnyBlock::new(kind), action: PhantomData }
    }

    /// A block of a kind that holds other blocks.
    fn around(
        kind: fn(Vec<AnyBlock<'a>>) -> Kind<'a>,
        blocks: impl IntoIterator<Item = Self>,
    ) -> Self {
        let mut inner = Vec::new();
        for block in blocks {
            inner.push(*block.any);
        }
        Self::of(kind(inner))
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
        Self::around(Kind::Row, blocks)
    }

    /// Blocks from top to bottom. They are centered vertically unless one of them grows.
    pub fn column(blocks: impl IntoIterator<Item = Self>) -> Self {
        Self::around(Kind::Column, blocks)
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

    /// A list. The frame shows the items that `list` has in view, and a small display scrolls
    /// through all items.
    pub fn list(
        list: List,
        action: fn(ListMove) -> A,
        item: impl Fn(usize) -> ListItem<'a, A> + 'a,
    ) -> Self
    where
        A: 'static,
    {
        Self::of(Kind::List {
            list,
            action: Box::new(move |movement| AnyAction::new(action(movement))),
            items: Box::new(move |number, take| {
                let ListItem { name, face } = item(number);
                take(name, face.any)
            }),
        })
        .grow()
    }

    /// Shows this part of the frame on a small display, where the player can touch it.
    pub fn frame_part(area: Rect) -> Self {
        Self::of(Kind::FramePart(area)).compact_only()
    }

    /// A small display's status line. If `blocks` is empty, the line shows the status bar's prompt.
    pub fn status(blocks: Vec<Self>) -> Self {
        Self::around(Kind::Status, blocks).compact_only()
    }

    /// The place of the host's own text field on a small display.
    pub fn field() -> Self {
        Self::of(Kind::Field).compact_only()
    }

    fn with_text(mut self, change: impl FnOnce(&mut Text)) -> Self {
        if let Kind::Text(text) = &mut self.any.kind {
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

    pub fn centered(mut self) -> Self {
        self.any.justify = Justify::Center;
        self
    }

    pub fn right(mut self) -> Self {
        self.any.justify = Justify::End;
        self
    }

    pub fn width(mut self, width: i32) -> Self {
        self.any.width = Some(width);
        self
    }

    pub fn height(mut self, height: i32) -> Self {
        self.any.height = Some(height);
        self
    }

    pub fn weight(mut self, weight: i32) -> Self {
        self.any.weight = weight;
        self.any.width = None;
        self
    }

    pub fn grow(mut self) -> Self {
        self.any.grows = true;
        self
    }

    pub fn gap(mut self, gap: i32) -> Self {
        self.any.gap = gap;
        self
    }

    /// Sets the background color.
    pub fn on(mut self, background: PaletteIndex) -> Self {
        self.any.background = Some(background);
        self
    }

    pub fn bordered(mut self) -> Self {
        self.any.has_border = true;
        self
    }

    /// Puts the block on a dark panel in a gold frame. Call [`Self::on`] afterwards for another ground.
    pub fn card(mut self) -> Self {
        self.any.is_card = true;
        self.bordered().on(BLACK)
    }

    /// Sets the CSS classes by which a small display styles this block.
    pub fn class(mut self, class: &'static str) -> Self {
        self.any.class = class;
        self
    }

    /// Sets the words that a screen reader says in place of this block.
    pub fn spoken(mut self, words: Phrase) -> Self {
        self.any.spoken = Some(words);
        self
    }

    pub fn unspoken(mut self) -> Self {
        self.any.spoken = None;
        self
    }

    pub fn frame_only(mut self) -> Self {
        self.any.audience = Audience::Frame;
        self
    }

    pub fn compact_only(mut self) -> Self {
        self.any.audience = Audience::Compact;
        self
    }
}
