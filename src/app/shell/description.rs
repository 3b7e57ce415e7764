//! The screen in words, for a page that reads it aloud or lays it out anew. `web/site/types.d.ts`
//! declares the same types for the page.

use serde::Serialize;

use super::App;
use crate::ui::{ControlDescription, FieldDescription, Node};

#[derive(Serialize)]
pub struct ScreenDescription {
    language: &'static str,
    title: String,
    /// How many screens and dialogs lie over the first.
    depth: usize,
    /// This text changes whenever another screen or dialog gets the input.
    place: String,
    /// The page gives this back after a reload, to reopen the game. It is empty if no game is open.
    bookmark: String,
    status: String,
    is_notice: bool,
    is_still: bool,
    news: String,
    field: Option<FieldDescription>,
    selectable: Option<String>,
    /// The frame's text in reading order. A small display gets none, since it shows `bar`, `page`
    /// and `dialog` instead, and only the controls of the part of the frame that it shows.
    passages: Vec<String>,
    controls: Vec<ControlDescription>,
    bar: Option<Node>,
    page: Option<Node>,
    dialog: Option<Node>,
}

impl App {
    pub fn describe_screen(&mut self) -> ScreenDescription {
        let (generation, layer) = self.place();
        let is_compact = self.context.state.environment.is_compact;
        let description = &self.display.description;

        let mut controls = self
            .stack
            .last()
            .map(|top| top.controls().describe_controls(is_compact))
            .unwrap_or_default();
        controls.extend(self.display.system_controls.describe_controls(is_compact));
        let game = self.stack.iter_mut().rev().find_map(|screen| screen.bookmark());
        ScreenDescription {
            language: self.context.state.language().code(),
            title: self.display.title.clone(),
            depth: self.stack.len().saturating_sub(1),
            place: format!("{generation} {}", layer.unwrap_or_default()),
            bookmark: game.unwrap_or_default(),
            status: description.status.clone(),
            is_notice: description.is_notice,
            is_still: self.context.is_still(),
            news: description.news.clone(),
            field: description.field.clone(),
            selectable: description.selectable.clone(),
            passages: if is_compact { Vec::new() } else { description.in_reading_order() },
            controls,
            bar: description.bar.clone(),
            page: description.page.clone(),
            dialog: description.dialog.clone(),
        }
    }

    /// The pixels of one of the figures in the screen's description.
    pub fn figure(&mut self, number: usize) -> Vec<u8> {
        self.drawn().description.figures.get(number).cloned().unwrap_or_default()
    }
}
