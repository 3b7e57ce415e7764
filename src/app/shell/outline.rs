//! The screen in words and boxes, for a page that lays it out anew. `web/site/types.d.ts` is the other side.

use serde::Serialize;

use super::App;
use crate::ui::{ControlGuide, Guide};

#[derive(Serialize)]
pub struct Outline {
    pub language: &'static str,
    pub title: String,
    pub is_photo: bool,
    /// How many screens lie under the one on top.
    pub depth: usize,
    /// Changes whenever another screen or dialog has the input.
    pub place: String,
    /// Given back after a reload, it reopens the game that is being played. It may be empty.
    pub bookmark: String,
    /// In the order by which [`crate::app::Event::Activate`] knows them.
    pub controls: Vec<ControlGuide>,
    #[serde(flatten)]
    pub guide: Guide,
}

impl App {
    pub fn outline(&mut self) -> Outline {
        let (generation, layer) = self.place();
        let mut guide = self.display.guide.clone();
        guide.passages.sort_by_key(|passage| (passage.area.top, passage.area.left));
        let own = self.stack.last().map(|top| top.guides()).unwrap_or_default();
        Outline {
            language: self.context.state.language().code(),
            title: self.display.title.clone(),
            is_photo: self.display.is_photo,
            depth: self.stack.len().saturating_sub(1),
            place: format!("{generation} {}", layer.unwrap_or_default()),
            bookmark: self
                .stack
                .iter()
                .rev()
                .find_map(|screen| screen.game_id())
                .map(String::from)
                .unwrap_or_default(),
            controls: own.into_iter().chain(self.display.system_controls.guides()).collect(),
            guide,
        }
    }
}
