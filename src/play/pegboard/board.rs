//! The secret, and the rows of guesses.

use super::clues::Highlight;
use super::geometry::PegLayout;
use crate::framework::drawing::{chips, pegs};
use crate::games::colors::{PartialRow, Pegs, Transcript};
use crate::pc::ega::*;
use crate::pc::{PaletteIndex, Rect};
use crate::ui::{Canvas, Ink, icons};
use crate::words::{Phrase, phrase};
use std::time::Duration;

/// The colors with which a board marks its rows and pegs.
struct Marks {
    /// The background of a row that the coach speaks of. No peg has this color.
    lit_row: PaletteIndex,
    lit_peg: PaletteIndex,
    current_row: PaletteIndex,
    cursor: PaletteIndex,
    number: PaletteIndex,
}

const BY_DAY: Marks = Marks {
    lit_row: LIGHT_CYAN,
    lit_peg: BLACK,
    current_row: RED,
    cursor: BLUE,
    number: DARK_GRAY,
};
const AT_NIGHT: Marks = Marks {
    lit_row: LIT_ROW,
    lit_peg: WHITE,
    current_row: YELLOW,
    cursor: WHITE,
    number: LIGHT_GRAY,
};
/// The background of a row that the coach speaks of, at night.
pub const LIT_ROW: PaletteIndex = DARK_GRAY;
/// How long the lids of a secret that has been found take to come off.
const REVEAL: Duration = Duration::from_millis(800);

fn marks(canvas: &Canvas) -> Marks {
    if canvas.theme().is_night { AT_NIGHT } else { BY_DAY }
}

#[derive(Clone, Copy)]
pub enum Secret {
    Covered,
    Shown(Pegs),
    /// The player is entering the secret. If it is masked, each peg is drawn under a lid.
    Entered {
        current_row: PartialRow,
        is_masked: bool,
    },
}

/// Everything that the board shows.
pub struct PegBoard<'a> {
    pub title: Phrase,
    pub secret_caption: Phrase,
    pub transcript: &'a Transcript,
    /// How many rows the board has room for.
    pub length: usize,
    pub secret: Secret,
    /// The row being filled, if there is one.
    pub current_row: Option<PartialRow>,
    /// Whether any place of the current row can be chosen. The chosen place is then marked.
    pub is_editable: bool,
    /// A guess that the coach suggests. Its pegs are drawn small, in the current row's holes.
    pub suggestion: Option<Pegs>,
    pub lit: Highlight,
    /// When the secret was found, while that win is being celebrated.
    pub won_at: Option<Duration>,
}

impl<'a> PegBoard<'a> {
    pub fn new(title: Phrase, transcript: &'a Transcript, secret: Secret) -> Self {
        Self {
            title,
            secret_caption: phrase!("the-secret"),
            won_at: None,
            transcript,
            length: transcript.rules.guesses(),
            secret,
            current_row: None,
            is_editable: false,
            suggestion: None,
            lit: Highlight::default(),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, layout: &PegLayout) {
        let Transcript { rules, rows } = self.transcript;
        let marks = marks(canvas);
        for number in 0..self.length {
            let places = layout.places(number);
            if self.lit.rows.contains(&number) {
                canvas.fill(layout.line(number), marks.lit_row);
            }
            let current_row = self.current_row.filter(|_| number == rows.len());
            match (rows.get(number), current_row) {
                (Some(row), _) => {
                    for (place, (&area, &color)) in places.iter().zip(row.guess.iter()).enumerate()
                    {
                        pegs::peg(canvas, area, color);
                        if self.lit.has_peg(number, place, color) {
                            canvas.outline(area.inset(-1), marks.lit_peg);
                            canvas.outline(area.inset(-2), marks.lit_peg);
                        }
                    }
                    pegs::feedback(canvas, layout.count(number), row.feedback, *rules);
                    let words = pegs::row_in_words(number, row, *rules);
                    canvas.description.news = canvas.say(&words);
                    canvas.describe(layout.pegs_of(number), words);
                }
                (None, Some(current_row)) => {
                    canvas.outline(layout.pegs_of(number).inset(-3), marks.current_row);
                    self.draw_current_row(canvas, &places, current_row, false);
                    if !current_row.is_empty() {
                        let words = phrase!(
                            "spoken-picks",
                            row = number + 1,
                            colors = in_words(current_row)
                        );
                        canvas.description.news = canvas.say(&words);
                        canvas.describe(layout.pegs_of(number), words);
                    }
                }
                (None, None) => {
                    for area in places {
                        // At night, the rows that are still to come stay in the background.
                        pegs::hole(
                            canvas,
                            if canvas.theme().is_night { area.centered(7, 7) } else { area },
                        );
                    }
                }
            }
            let ink = if current_row.is_some() { marks.current_row } else { marks.number };
            canvas.label(layout.number(number), (number + 1).to_string(), Ink::right(ink));
        }
        self.draw_secret(canvas, &layout.secret_places());
    }

    fn draw_secret(&self, canvas: &mut Canvas, places: &[Rect]) {
        match self.secret {
            Secret::Covered => {
                for &area in places {
                    canvas.chip(area, &chips::covered());
                }
            }
            Secret::Shown(secret) => {
                let progress = self.won_at.map_or(1.0, |start| canvas.progress(start, REVEAL));
                for (place, (&area, &color)) in places.iter().zip(secret.iter()).enumerate() {
                    if (place as f32) < progress * places.len() as f32 {
                        pegs::peg(canvas, area, color);
                    } else {
                        canvas.chip(area, &chips::covered());
                    }
                }
                canvas.describe(
                    places[0],
                    phrase!("spoken-secret", colors = pegs::names_of(&secret)),
                );
            }
            Secret::Entered { current_row, is_masked } => {
                self.draw_current_row(canvas, places, current_row, is_masked);
                let count = current_row.pegs().iter().flatten().count();
                let words = if is_masked {
                    phrase!("spoken-hidden", count)
                } else {
                    phrase!("spoken-secret", colors = in_words(current_row))
                };
                canvas.description.news = canvas.say(&words);
                if count > 0 {
                    canvas.describe(places[0], words);
                }
            }
        }
    }

    fn draw_current_row(
        &self,
        canvas: &mut Canvas,
        places: &[Rect],
        current_row: PartialRow,
        is_masked: bool,
    ) {
        let side = (places[0].width() / 2).max(if canvas.scene.shows_shapes { 14 } else { 10 });
        for (place, (&area, peg)) in places.iter().zip(current_row.pegs()).enumerate() {
            match peg {
                Some(_) if is_masked => canvas.chip(area, &chips::covered()),
                Some(color) => pegs::peg(canvas, area, *color),
                None => pegs::hole(canvas, area),
            }
            if let Some(guess) = self.suggestion.filter(|guess| *peg != Some(guess[place])) {
                let small = if peg.is_some() {
                    area.row(area.height() - 9, 9).column(area.width() - 9, 9)
                } else {
                    area.centered(side, side)
                };
                pegs::peg(canvas, small, guess[place]);
            }
            if current_row.is_held(place) {
                let badge = Rect::sized(area.right - 8, area.top, 9, 10);
                canvas.fill(badge, WHITE);
                canvas.stamp(badge, icons::LOCK, BLACK);
            }
            if self.is_editable && current_row.cursor() == Some(place) {
                for ring in 1..=2 {
                    canvas.outline(area.inset(-ring), marks(canvas).cursor);
                }
            }
        }
    }
}

pub fn in_words(current_row: PartialRow) -> Phrase {
    let length = current_row.pegs().iter().rposition(Option::is_some).map_or(0, |last| last + 1);
    Phrase::list(
        current_row.pegs()[..length]
            .iter()
            .map(|peg| peg.map_or(phrase!("empty-place"), pegs::name_of)),
    )
}
