//! The nodes that a small display receives: text and colors, with no layout.

mod conversion;

use serde::Serialize;

use crate::pc::Rect;
use crate::ui::ControlDescription;
use crate::ui::icons::Icon;

/// A part of a small display's page. `Node` in `web/site/types.d.ts` must match.
#[derive(Clone, Default, Serialize)]
pub struct Node {
    pub kind: &'static str,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    classes: Vec<&'static str>,
    #[serde(skip_serializing_if = "String::is_empty")]
    text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    spoken: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ink: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    paint: Option<String>,
    /// The node's share of a row's width, or how full a meter is.
    #[serde(skip_serializing_if = "Option::is_none")]
    share: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    icon: Option<Icon>,
    #[serde(skip_serializing_if = "Option::is_none")]
    figure: Option<Figure>,
    #[serde(skip_serializing_if = "Option::is_none")]
    viewport: Option<Rect>,
    #[serde(skip_serializing_if = "Option::is_none")]
    part: Option<ListPart>,
    /// The control that a button presses. `None` for a button that a dialog covers.
    #[serde(skip_serializing_if = "Option::is_none")]
    control: Option<ControlDescription>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    children: Vec<Node>,
}

#[derive(Clone, Serialize)]
struct Figure {
    /// The index of the figure's pixels in `FrameDescription::figures`.
    number: usize,
    /// A hash of the pixels, which tells the page when to draw the figure again.
    hash: u32,
    width: i32,
    height: i32,
}

/// Which items of a long list are a node's children.
#[derive(Clone, Serialize)]
struct ListPart {
    first: usize,
    /// How many items the whole list has.
    count: usize,
    selected: usize,
}

impl Node {
    fn new(kind: &'static str) -> Self {
        Self { kind, ..Self::default() }
    }

    /// Disables every button in this node. The buttons stay visible.
    pub(in crate::ui) fn disable(&mut self) {
        self.control = None;
        self.children.iter_mut().for_each(Self::disable);
    }
}
