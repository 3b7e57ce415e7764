//! A line of text that scrolls sideways while the player is busy, and then comes to rest.

use std::time::Duration;

use super::Canvas;
use super::text::width_of;
use crate::pc::font::CELL;
use crate::pc::{PaletteIndex, Rect, WIDTH};
use crate::words::Phrase;

/// One frame at 60 Hz. The text moves a whole number of pixels in each frame, so it scrolls evenly.
const FRAME: Duration = Duration::from_nanos(16_666_667);
const PIXELS_A_FRAME: u32 = 2;
/// The time in which the text goes once round the screen.
const PASS: Duration = FRAME.saturating_mul(WIDTH as u32 / PIXELS_A_FRAME);

#[derive(Clone, Copy)]
pub struct Marquee {
    start: Duration,
    passes: u32,
}

impl Marquee {
    pub fn new(now: Duration) -> Self {
        Self { start: now, passes: 1 }
    }

    /// After an input, the line finishes its pass and makes one more.
    pub fn keep_going(&mut self, now: Duration) {
        let begun = now.saturating_sub(self.start).div_duration_f64(PASS).ceil() as u32;
        *self =
            if begun > self.passes { Self::new(now) } else { Self { passes: begun + 1, ..*self } };
    }

    pub fn draw(self, canvas: &mut Canvas, strip: Rect, text: Phrase, color: PaletteIndex) {
        let text = canvas.say(text);
        let gone = canvas.scene.now.saturating_sub(self.start);
        let is_moving = gone < PASS * self.passes && !canvas.scene.is_still;
        let frames = if is_moving { (gone.as_nanos() / FRAME.as_nanos()) as u32 } else { 0 };
        if is_moving {
            canvas.redraw_at(self.start + FRAME * (frames + 1));
        }
        let resting = strip.centered(width_of(&text), CELL);
        let leaving = resting.shifted(-((frames * PIXELS_A_FRAME) as i32 % strip.width()), 0);
        let entering = leaving.shifted(strip.width(), 0);
        canvas.write(leaving.top_left(), &text, color, 1);
        canvas.write(entering.top_left(), &text, color, 1);
        let listed = if leaving.left >= strip.left { leaving } else { entering };
        // This label is meant to run off the screen, so its bounds are its own box and it never
        // counts as overflowing.
        canvas.describe(strip, text.as_str());
        canvas.note_label(text, listed, listed);
    }
}
