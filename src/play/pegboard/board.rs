//! The middle of the screen: the level and its colors, the secret, and the rows of guesses.

use super::clues::Highlight;
use crate::framework::drawing::{chips, pegs};
use crate::games::colors::{PartialRow, Pegs, Rules, Transcript};
use crate::pc::ega::*;
use crate::pc::{PaletteIndex, Rect};
use crate::ui::{Canvas, Ink, icons};
use crate::words::{Phrase, phrase};

const PANEL: Rect = Rect::new(224, 92, 431, 460);
/// The lower right corner. A dialog here covers no guess.
pub const CORNER: Rect = Rect::new(440, 306, 631, 460);

/// The background of a row that the coach speaks of. No peg has this color.
pub const LIT_ROW: PaletteIndex = LIGHT_CYAN;

/// Where the pegs go. For the classic rules, these are the original's coordinates.
pub struct PegLayout {
    first: Rect,
    across: i32,
    down: i32,
    pegs: usize,
}

impl PegLayout {
    pub fn new(rules: Rules) -> Self {
        let pegs = rules.pegs() as i32;
        let across = (132 / pegs).min(30);
        let down = (272 / (rules.guesses() as i32 - 1)).min(54);
        let side = (across - 3).min(down - 3).min(20);
        // A row is centered where the classic one is, and moves left only to clear the counts.
        let width = across * (pegs - 1) + side;
        let left = (320 - width / 2).min(380 - width);
        Self { first: Rect::sized(left, 165, side, side), across, down, pegs: rules.pegs() }
    }

    pub fn peg(&self, row: usize, place: usize) -> Rect {
        self.first.shifted(self.across * place as i32, self.down * row as i32)
    }

    pub fn places(&self, row: usize) -> Vec<Rect> {
        (0..self.pegs).map(|place| self.peg(row, place)).collect()
    }

    pub fn secret_places(&self) -> Vec<Rect> {
        self.places(0).into_iter().map(|area| area.shifted(0, 112 - self.first.top)).collect()
    }

    fn pegs_of(&self, row: usize) -> Rect {
        Rect { right: self.peg(row, self.pegs - 1).right, ..self.peg(row, 0) }
    }

    fn count(&self, row: usize) -> Rect {
        let row = self.peg(row, 0);
        Rect { left: 385, right: 426, ..row.centered(1, row.height().max(18)) }
    }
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
    /// The heading over the guesses.
    pub caption: Phrase,
    pub count_caption: Phrase,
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
}

impl<'a> PegBoard<'a> {
    pub fn new(title: Phrase, transcript: &'a Transcript, secret: Secret) -> Self {
        Self {
            title,
            caption: phrase!("you-choose"),
            count_caption: phrase!("becoming"),
            secret_caption: phrase!("outcome"),
            transcript,
            length: transcript.rules.guesses(),
            secret,
            current_row: None,
            is_editable: false,
            suggestion: None,
            lit: Highlight::default(),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let Transcript { rules, rows } = self.transcript;
        let theme = canvas.theme();
        let layout = PegLayout::new(*rules);
        self.heading(canvas);
        canvas.panel(PANEL);

        canvas.label(
            Rect { top: 96, bottom: 109, ..layout.pegs_of(0).inset(-20) },
            &self.secret_caption,
            Ink::centered(theme.text),
        );
        canvas.groove(PANEL.left + 6, PANEL.right - 6, 139);
        canvas.label(
            Rect::new(layout.first.left.min(265), 146, 350, 159),
            &self.caption,
            Ink::left(theme.text),
        );
        canvas.label(Rect::new(351, 146, 423, 159), &self.count_caption, Ink::right(theme.text));
        for number in 0..self.length {
            let line =
                Rect { left: PANEL.left + 2, right: PANEL.right - 2, ..layout.peg(number, 0) };
            let places = layout.places(number);
            if self.lit.rows.contains(&number) {
                canvas.fill(line.padded(0, -((layout.down - line.height()) / 2).min(4)), LIT_ROW);
            }
            let current_row = self.current_row.filter(|_| number == rows.len());
            match (rows.get(number), current_row) {
                (Some(row), _) => {
                    for (place, (&area, &color)) in places.iter().zip(row.guess.iter()).enumerate()
                    {
                        pegs::peg(canvas, area, color);
                        if self.lit.has_peg(number, place, color) {
                            canvas.outline(area.inset(-1), BLACK);
                            canvas.outline(area.inset(-2), BLACK);
                        }
                    }
                    pegs::feedback(canvas, layout.count(number), row.feedback, *rules);
                    let words = pegs::row_in_words(number, row, *rules);
                    canvas.description.news = canvas.say(&words);
                    canvas.describe(layout.pegs_of(number), words);
                }
                (None, Some(current_row)) => {
                    canvas.outline(layout.pegs_of(number).inset(-3), RED);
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
                        pegs::hole(canvas, area);
                    }
                }
            }
            let margin = Rect { right: (layout.first.left - 10).max(PANEL.left + 21), ..line };
            canvas.label(
                margin,
                (number + 1).to_string(),
                Ink::right(if current_row.is_some() { RED } else { theme.shade }),
            );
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
                for (&area, &color) in places.iter().zip(secret.iter()) {
                    pegs::peg(canvas, area, color);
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
                canvas.description.news = canvas.say(words);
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
        let side = if canvas.scene.shows_shapes { 14 } else { 10 };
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
                let badge = Rect::sized(area.right - 6, area.top - 3, 9, 10);
                canvas.fill(badge, WHITE);
                canvas.stamp(badge, icons::LOCK, BLACK);
            }
            if self.is_editable && current_row.cursor() == Some(place) {
                for ring in 1..=2 {
                    canvas.outline(area.inset(-ring), BLUE);
                }
            }
        }
    }

    fn heading(&self, canvas: &mut Canvas) {
        let colors = self.transcript.rules.colors();
        canvas.label(Rect::new(10, 54, 220, 87), &self.title, Ink::left(GREEN).size(3));
        let strip = Rect::new(224, 58, 631, 81);
        canvas.label(strip.column(0, 134), phrase!("contain-colors"), Ink::right(WHITE));
        for (place, &color) in (0..).zip(colors) {
            pegs::swatch(canvas, strip.column(140 + place * 27, 24), color);
        }
        canvas.describe(strip.column(140, 24), pegs::names_of(colors));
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
