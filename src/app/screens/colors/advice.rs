//! How many secrets are left, and then what to guess.

use crate::app::client::Task;
use crate::app::drawing::pegs;
use crate::app::runtime::Context;
use crate::games::colors::coach::{Advice, Forecast, Outlook};
use crate::games::colors::{Pegs, Transcript};
use crate::pc::Rect;
use crate::pc::ega::*;
use crate::ui::{Canvas, Ink};
use crate::words::{Phrase, phrase};
use crate::work::{Count, Job};

/// For one row.
pub struct GuessHint {
    count: Task<Result<Count, Phrase>>,
    /// Searched for from the first request, so that it is ready for the second.
    advice: Task<Result<Option<(Advice, Forecast)>, Phrase>>,
    pub wants_guess: bool,
}

impl GuessHint {
    /// The guess will begin with `picks`.
    pub fn new(
        transcript: &Transcript,
        picks: Pegs,
        wants_guess: bool,
        context: &mut Context,
    ) -> Self {
        let count = context.work(Job::count(transcript.clone(), picks));
        Self { count, advice: context.work(Job::advise(transcript.clone(), picks)), wants_guess }
    }

    /// Why the coach has no answer, if it has none.
    pub fn error(&self) -> Option<&Phrase> {
        let counting = self.count.get().and_then(|count| count.as_ref().err());
        counting.or_else(|| self.advice.get()?.as_ref().err())
    }

    pub fn secrets_left(&self) -> Option<usize> {
        Some(self.count.get()?.as_ref().ok()?.left)
    }

    /// The guess on show, if there is one.
    pub fn guess(&self) -> Option<Pegs> {
        Some(self.advice()?.0.guess)
    }

    /// Writes it in a black well.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let white = Ink::centered(WHITE);
        let gray = Ink::centered(LIGHT_GRAY);
        let Some(&Ok(Count { left, fitting, .. })) = self.count.get() else {
            return canvas.paragraph_centered(area, phrase!("thinking"), gray);
        };
        if !self.wants_guess {
            let mut room = canvas.paragraph(
                area,
                phrase!("secrets-left", count = left),
                Ink::centered(YELLOW),
            );
            if fitting != left {
                room = canvas.paragraph(
                    room,
                    phrase!("secrets-fitting-picks", count = fitting),
                    white,
                );
            }
            return canvas.paragraph_centered(room, phrase!("ask-again"), gray);
        }
        canvas.label(
            area.row(-3, 14),
            phrase!("secrets-left-short", count = left),
            Ink::centered(YELLOW),
        );
        let Some((advice, forecast)) = self.advice() else {
            return canvas.paragraph_centered(area, phrase!("thinking"), gray);
        };
        let (heading, outlook) = match advice.outlook {
            Outlook::Sure { worst, .. } => {
                (phrase!("best-guess"), phrase!("sure-win", guesses = worst))
            }
            Outlook::Chance { wins } => {
                (phrase!("best-guess"), phrase!("best-chance", wins, of = left))
            }
            Outlook::Unproved => (phrase!("good-guess"), phrase!("not-proved-best")),
        };
        canvas.label(area.row(12, 14), heading, white);
        let strip = area.row(27, 24).centered(advice.guess.len() as i32 * 24, 24);
        for (place, &color) in (0..).zip(advice.guess.iter()) {
            pegs::swatch(canvas, strip.column(place * 24, 24), color);
        }
        let keys: Vec<String> =
            advice.guess.iter().map(|color| color.letter().to_string()).collect();
        if !canvas.is_touch() {
            canvas.label(area.row(52, 12), keys.join("  "), white);
        }
        canvas.describe(strip, pegs::names_of(canvas, &advice.guess));
        let room = Rect { top: area.top + 66, bottom: area.bottom + 4, ..area };
        let room = canvas.paragraph(room, promise(forecast), Ink::centered(LIGHT_CYAN));
        canvas.paragraph(Rect { top: room.top - 4, ..room }, outlook, gray);
    }

    fn advice(&self) -> Option<&(Advice, Forecast)> {
        self.advice.get().filter(|_| self.wants_guess)?.as_ref().ok()?.as_ref()
    }
}

fn promise(forecast: &Forecast) -> Phrase {
    match (forecast.most_left(), forecast.settles.len()) {
        (1, 0) => phrase!("it-wins"),
        (1, _) => phrase!("settles-all"),
        (most, 0) => phrase!("leaves-at-most", most),
        (_, count) => phrase!("settles-places", count, places = numbers(&forecast.settles)),
    }
}

/// Rows or places, as the player counts them.
pub fn numbers(from_zero: &[usize]) -> String {
    from_zero.iter().map(|number| (number + 1).to_string()).collect::<Vec<_>>().join(", ")
}
