//! The one dialog for everything that is announced or asked.

use std::time::Duration;

use super::effects::Effect;
use super::{Canvas, DESKTOP, Guide, Ink, Ui};
use crate::pc::ega::*;
use crate::pc::{PaletteIndex, Rect};
use crate::words::Phrase;

/// A heading, a text, and buttons to answer with.
pub struct Notice<A> {
    layer: &'static str,
    heading: Phrase,
    headline: Option<Phrase>,
    text: Vec<Phrase>,
    choices: Vec<(Phrase, A)>,
    animation: Option<(Effect, Duration)>,
}

impl<A> Notice<A> {
    /// `layer` tells this dialog from the others of its screen. The first choice is the
    /// default, and the last backs out.
    pub fn new(
        layer: &'static str,
        heading: Phrase,
        text: Vec<Phrase>,
        choices: Vec<(Phrase, A)>,
    ) -> Self {
        Self { layer, heading, headline: None, text, choices, animation: None }
    }

    /// Adds a line in large letters above the text.
    pub fn headline(self, headline: Phrase) -> Self {
        Self { headline: Some(headline), ..self }
    }

    /// Plays an effect over the desktop, from `start`.
    pub fn animated(self, effect: Effect, start: Duration) -> Self {
        Self { animation: Some((effect, start)), ..self }
    }
}

const HEADLINE_HEIGHT: i32 = 30;
const WIDTH: i32 = 432;
/// The height of a dialog's heading, buttons and margins.
const FRAME_HEIGHT: i32 = 96;

impl<A: Clone> Ui<'_, '_, A> {
    /// Shows a notice in the middle of the desktop, as tall as its text needs.
    pub fn notice(&mut self, notice: Notice<A>) {
        let text_height = self.paragraph_height(self.passages(&notice.text), WIDTH - 16);
        let area = DESKTOP.centered(
            WIDTH,
            text_height + FRAME_HEIGHT + notice.headline.as_ref().map_or(0, |_| HEADLINE_HEIGHT),
        );
        self.drop_shadow(area);
        self.notice_in(area, notice);
    }

    pub fn notice_in(&mut self, area: Rect, notice: Notice<A>) {
        if let Some((effect, start)) = notice.animation {
            effect.draw(self, DESKTOP, start);
        }
        self.begin_layer(notice.layer);
        let room = self.window(area, notice.heading);
        let mut room = self.choices(room, notice.choices);
        let text = self.passages(&notice.text);
        let ink = Ink::centered(self.theme().text);
        if let Some(headline) = notice.headline {
            self.label(room.row(2, HEADLINE_HEIGHT - 2), headline, ink.size(2));
            room.top += HEADLINE_HEIGHT;
        }
        self.paragraph_centered(room, text, ink);
        let words = Rect { bottom: room.bottom, ..area };
        self.announce(words);
        self.guide.insets = self.guide.spotlight.map(|_| words).into_iter().collect();
    }
}

impl Canvas<'_> {
    /// Sets a dialog off from what lies behind it.
    pub fn drop_shadow(&mut self, area: Rect) {
        // A small display shows nothing else.
        self.guide = Guide::default();
        self.fill(area.shifted(6, 6), BLACK);
        self.fill(area.inset(-1), BLACK);
    }

    /// A bar that is `fraction` full.
    pub fn meter(&mut self, area: Rect, fraction: f32, color: PaletteIndex) {
        self.well(area);
        let inside = area.inset(2);
        self.fill(
            inside.column(0, (inside.width() as f32 * fraction.clamp(0.0, 1.0)).ceil() as i32),
            color,
        );
    }

    fn passages(&self, text: &[Phrase]) -> String {
        text.iter().map(|phrase| self.say(phrase)).collect::<Vec<_>>().join("\n")
    }
}
