//! The secret, and the rows of guesses.

use super::geometry::PegLayout;
use super::highlight::{Drawing, Highlight, written_part};
use super::marking::ShownNotes;
use crate::framework::drawing::{chips, pegs};
use crate::games::colors::{PartialRow, Pegs, Row, RowStanding, Transcript};
use crate::pc::ega::*;
use crate::pc::font::CELL;
use crate::pc::{PaletteIndex, Rect};
use crate::ui::{Canvas, Ink, icons};
use crate::words::{Phrase, phrase};
use std::time::Duration;

/// The colors with which a board marks its rows and pegs.
struct Marks {
    /// The background of a row that the coach speaks of. No peg has this color.
    lit_row: PaletteIndex,
    /// The frame of a row that cannot have its count.
    broken_row: PaletteIndex,
    /// What is drawn on the lit rows to show a reason.
    reason: PaletteIndex,
    current_row: PaletteIndex,
    cursor: PaletteIndex,
    number: PaletteIndex,
}

const BY_DAY: Marks = Marks {
    lit_row: LIGHT_CYAN,
    broken_row: RED,
    reason: BLACK,
    current_row: RED,
    cursor: BLUE,
    number: DARK_GRAY,
};
const AT_NIGHT: Marks = Marks {
    lit_row: LIT_ROW,
    broken_row: LIGHT_RED,
    reason: WHITE,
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
    /// The notes, which show on the pegs of the rows.
    pub notes: ShownNotes,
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
            notes: ShownNotes::default(),
        }
    }

    /// How a row stands with the notes, or with what the coach says of it.
    pub fn row_standing(&self, number: usize) -> RowStanding {
        match self.notes.row_standing(&self.transcript.rows[number], self.transcript.rules) {
            _ if self.lit.broken.contains(&number) => RowStanding::Broken,
            // A reason names the one row that breaks it. A second red frame would only distract.
            RowStanding::Broken if !self.lit.broken.is_empty() => RowStanding::Open,
            RowStanding::Spent if self.lit.rows.contains(&number) => RowStanding::Open,
            standing => standing,
        }
    }

    /// A row in words, with a warning if the notes have broken it.
    pub fn row_in_words(&self, number: usize) -> Phrase {
        let words =
            pegs::row_in_words(number, &self.transcript.rows[number], self.transcript.rules);
        match self.row_standing(number) {
            RowStanding::Broken => phrase!("spoken-broken-row", row = words),
            RowStanding::Open | RowStanding::Spent => words,
        }
    }

    /// The first line that is free under the rows, where a sum shows what each place can give.
    pub fn line_of_shares(&self) -> usize {
        self.transcript.rows.len() + usize::from(self.current_row.is_some())
    }

    pub fn draw(&self, canvas: &mut Canvas, layout: &PegLayout) {
        self.draw_rows(canvas, layout);
        self.draw_secret(canvas, &layout.secret_places());
    }

    pub fn draw_rows(&self, canvas: &mut Canvas, layout: &PegLayout) {
        let rows = &self.transcript.rows;
        let marks = marks(canvas);
        for number in 0..self.length {
            let places = layout.places(number);
            let current_row = self.current_row.filter(|_| number == rows.len());
            match (rows.get(number), current_row) {
                (Some(row), _) => self.draw_row(canvas, layout, number, row),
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
            canvas.silently(|canvas| {
                _ = canvas.label(layout.number(number), (number + 1).to_string(), Ink::right(ink))
            });
        }
        canvas.silently(|canvas| self.draw_shares(canvas, layout));
    }

    fn draw_row(&self, canvas: &mut Canvas, layout: &PegLayout, number: usize, row: &Row) {
        let (rules, marks) = (self.transcript.rules, marks(canvas));
        let standing = self.row_standing(number);
        if standing == RowStanding::Broken || self.lit.rows.contains(&number) {
            canvas.fill(layout.line(number), marks.lit_row);
        }
        let is_on_dark = canvas.theme().is_night;
        for (place, &color) in row.guess.iter().enumerate() {
            let area = layout.peg(number, place);
            self.notes.marking(place, color, rules).draw(
                canvas,
                area,
                &pegs::chip(color),
                is_on_dark,
            );
            match self.lit.differs(number, place) {
                Some(true) => canvas.outline(area.inset(-2), marks.reason),
                Some(false) => {
                    canvas.veil(area, marks.lit_row);
                    // The same peg in the other row has the same sign, which joins the two.
                    canvas.fill(area.centered(11, 9), marks.lit_row);
                    canvas.write(area.center().shifted(-3, -3), "=", marks.reason, 1);
                }
                None => {}
            }
        }
        canvas.silently(|canvas| pegs::feedback(canvas, layout.count(number), row.feedback, rules));
        if standing == RowStanding::Spent && canvas.theme().is_night {
            canvas
                .veil(Rect { left: layout.peg(number, 0).left - 2, ..layout.line(number) }, BLACK);
        }
        for ring in (0..3).filter(|_| standing == RowStanding::Broken) {
            canvas.outline(layout.line(number).inset(ring - 1), marks.broken_row);
        }
        let words = self.row_in_words(number);
        canvas.description.news = canvas.say(&words);
        canvas.describe(layout.pegs_of(number), words);
    }

    fn draw_shares(&self, canvas: &mut Canvas, layout: &PegLayout) {
        let line = self.line_of_shares();
        let Drawing::Shares { parts, total, is_most } = &self.lit.drawing else { return };
        if line >= layout.length {
            return;
        }
        let marks = marks(canvas);
        canvas.fill(layout.line(line), marks.lit_row);
        for (area, part) in layout.places(line).into_iter().zip(parts) {
            canvas.label(area.inset(-2), written_part(*part), Ink::centered(marks.reason).size(2));
        }
        let caption = Rect { right: layout.peg(line, 0).left - 3, ..layout.line(line) };
        canvas.label(caption, phrase!("share-bound", most = *is_most), Ink::centered(marks.reason));
        canvas.label(
            layout.count(line),
            phrase!("share-total", total = *total, roomy = layout.count(line).width() >= 6 * CELL),
            Ink::centered(marks.current_row),
        );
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
