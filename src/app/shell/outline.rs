//! The screen in words, for a page that reads it aloud or lays it out anew.
//! `web/site/types.d.ts` is the other side.

use serde::Serialize;

use super::App;
use crate::ui::{ControlGuide, FieldGuide, Node};

#[derive(Serialize)]
pub struct Outline {
    language: &'static str,
    title: String,
    /// How many screens and dialogs lie over the first.
    depth: usize,
    /// Changes whenever another screen or dialog has the input.
    place: String,
    /// Given back after a reload, it reopens the game that is being played. It may be empty.
    bookmark: String,
    status: String,
    is_notice: bool,
    is_still: bool,
    news: String,
    field: Option<FieldGuide>,
    selectable: Option<String>,
    /// The frame's text, in reading order, and its controls. A small display gets only those of
    /// the part that it shows, and the three nodes below.
    passages: Vec<String>,
    controls: Vec<ControlGuide>,
    bar: Option<Node>,
    page: Option<Node>,
    dialog: Option<Node>,
}

impl App {
    pub fn outline(&mut self) -> Outline {
        let (generation, layer) = self.place();
        let is_compact = self.context.state.environment.is_compact;
        let guide = &self.display.guide;

        let mut controls = self.stack.last().map(|top| top.guides(is_compact)).unwrap_or_default();
        controls.extend(self.display.system_controls.guides(is_compact));
        let game = self.stack.iter_mut().rev().find_map(|screen| screen.bookmark());
        Outline {
            language: self.context.state.language().code(),
            title: self.display.title.clone(),
            depth: self.stack.len().saturating_sub(1),
            place: format!("{generation} {}", layer.unwrap_or_default()),
            bookmark: game.unwrap_or_default(),
            status: guide.status.clone(),
            is_notice: guide.is_notice,
            is_still: self.context.is_still(),
            news: guide.news.clone(),
            field: guide.field.clone(),
            selectable: guide.selectable.clone(),
            passages: if is_compact { Vec::new() } else { guide.in_reading_order() },
            controls,
            bar: guide.bar.clone(),
            page: guide.page.clone(),
            dialog: guide.dialog.clone(),
        }
    }

    /// The pixels of one of the outline's figures.
    pub fn figure(&mut self, number: usize) -> Vec<u8> {
        self.drawn().guide.figures.get(number).cloned().unwrap_or_default()
    }
}
