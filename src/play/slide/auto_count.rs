//! The count after which Auto leaves a result by itself.

use std::time::Duration;

use crate::framework::runtime::{Context, ScreenEvent};
use crate::pc::ega::BLUE;
use crate::ui::{Block, Canvas, Tone};
use crate::words::phrase;

const LENGTH: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AutoCount {
    /// Auto goes on at this time.
    Until(Duration),
    /// Only the player can go on from here.
    Stopped,
    /// The count has run out, and what follows the result is on its way.
    RunOut,
}

impl AutoCount {
    pub fn starting_at(start: Duration) -> Self {
        Self::Until(start + LENGTH)
    }

    /// Stops the count at any sign that the player is using the result, or has gone elsewhere.
    pub fn on_event(&mut self, event: ScreenEvent, context: &mut Context) {
        match (*self, event) {
            // The next picture may be slow to open, so the board can appear well after the count.
            (Self::RunOut, ScreenEvent::Interrupted) => context.ignore_late_presses(),
            (_, ScreenEvent::Input)
            | (
                Self::Until(_),
                ScreenEvent::Touched | ScreenEvent::Wheel(_) | ScreenEvent::Interrupted,
            ) => *self = Self::Stopped,
            _ => {}
        }
    }

    /// Returns `true` once, when the time has come to go on.
    pub fn run_out(&mut self, context: &mut Context) -> bool {
        let Self::Until(end) = *self else { return false };
        if !context.has_focus {
            *self = Self::Stopped;
        } else if end <= context.now() {
            *self = Self::RunOut;
            context.ignore_late_presses();
        }
        *self == Self::RunOut
    }

    /// The strip along the postcard's foot. It stays when the count stops, so that nothing moves.
    pub fn strip<A>(self, canvas: &mut Canvas) -> Block<'static, A> {
        let (seconds, words) = match self {
            Self::Until(end) => {
                let seconds = end.saturating_sub(canvas.scene.now).as_secs_f32().ceil().max(1.0);
                canvas.redraw_at(end - Duration::from_secs(seconds as u64 - 1));
                (seconds, phrase!("auto-goes-on", seconds = seconds as u32))
            }
            Self::Stopped | Self::RunOut => (0.0, phrase!("auto-waits")),
        };
        let bar = Block::meter(seconds / LENGTH.as_secs_f32(), canvas.theme().alert, None);
        let words = Block::text(words).tone(Tone::Accent).centered();
        // A small display shows no status bar under a postcard, so the strip says how to stay.
        let advice = matches!(self, Self::Until(_)).then(|| phrase!("auto-can-be-stopped"));
        let advice = Block::text(advice.unwrap_or_default()).centered().compact_only();
        Block::column([words.height(22), advice, bar.height(4)]).gap(0).on(BLUE).class("auto-count")
    }

    /// Has a screen reader say the count once. At every second, it would talk over the result.
    pub fn announce(self, canvas: &mut Canvas) {
        if matches!(self, Self::Until(_)) {
            let count = canvas.say(phrase!("auto-goes-on", seconds = LENGTH.as_secs() as u32));
            let news = &mut canvas.description.news;
            *news = if news.is_empty() { count } else { format!("{news}. {count}") };
        }
    }
}
