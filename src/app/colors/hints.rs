//! The coach during play: first how many secrets are left, and then what to guess.

use std::sync::{Arc, Mutex, PoisonError};

use super::pegs;
use crate::app::context::Context;
use crate::app::jobs::{Pending, Signals};
use crate::games::colors::coach::{Advice, Coach, Outlook, Question, possible_secrets};
use crate::games::colors::{Code, Game, Level, Rules};
use crate::games::watch::Watch;
use crate::pc::{PaletteIndex, Rect};
use crate::ui::{Canvas, Ink};
use crate::words::Phrase;

/// Steps of search, at about 35 million a second. The classic levels never need half of theirs.
const CLASSIC_ALLOWANCE: u64 = 150_000_000;
const CUSTOM_ALLOWANCE: u64 = 10_000_000;

/// A coach that jobs can take turns with, so that each builds on what the others worked out.
#[derive(Clone, Default)]
pub struct SharedCoach(Arc<Mutex<Option<Coach>>>);

impl SharedCoach {
    pub fn consult<T>(
        &self,
        rules: Rules,
        signals: &Signals,
        ask: impl FnOnce(&mut Coach, &dyn Watch) -> T,
    ) -> T {
        let mut coach = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        coach.take_if(|coach| coach.rules() != rules);
        let is_classic = Level::ALL.iter().any(|level| level.rules() == rules);
        let watch = signals.allowing(if is_classic { CLASSIC_ALLOWANCE } else { CUSTOM_ALLOWANCE });
        ask(coach.get_or_insert_with(|| Coach::new(rules)), &watch)
    }
}

/// A hint for one row.
pub struct Hint {
    row: usize,
    picks: Code,
    /// The secrets still possible, and how many of them begin with the picks.
    counts: Pending<(usize, usize)>,
    /// Searched for from the first request, so that it is ready for the second.
    advice: Pending<Advice>,
    pub wants_guess: bool,
}

impl Hint {
    pub fn new(game: &Game, coach: &SharedCoach, context: &mut Context) -> Self {
        let (rules, rows, coach) = (game.rules(), game.rows().to_vec(), coach.clone());
        // A full row that is still to be confirmed can be changed, so the coach starts afresh.
        let picks = if game.picks().len() == rules.pegs() { Code::default() } else { game.picks() };
        let known = rows.clone();
        let counts = context.work_out(move |_| {
            let secrets = possible_secrets(rules, &known);
            (secrets.len(), secrets.iter().filter(|secret| secret.starts_with(&picks)).count())
        });
        let advice = Pending::Working(context.spawn(move |signals| {
            let guesses_left = Some((rules.guesses() - rows.len()) as u8);
            let question =
                Question { secrets: &possible_secrets(rules, &rows), picks, guesses_left };
            Some(coach.consult(rules, signals, |coach, watch| coach.advise(question, watch)))
        }));
        Self { row: game.rows().len(), picks: game.picks(), counts, advice, wants_guess: false }
    }

    pub fn poll(&mut self) {
        self.counts.poll();
        self.advice.poll();
    }

    /// The guess on show, if there is one.
    pub fn guess(&self) -> Option<Code> {
        self.advice.get().filter(|_| self.wants_guess).map(|advice| advice.guess)
    }

    /// A hint holds while the player enters its guess, and no longer.
    pub fn holds_for(&self, game: &Game) -> bool {
        let is_followed = game.picks() == self.picks
            || self.guess().is_some_and(|guess| guess.starts_with(&game.picks()));
        game.rows().len() == self.row && is_followed
    }

    /// Writes the hint in a black well.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (white, gray) =
            (Ink::centered(PaletteIndex::WHITE), Ink::centered(PaletteIndex::LIGHT_GRAY));
        let (Some(&(left, fitting)), advice) = (self.counts.get(), self.advice.get()) else {
            return canvas.paragraph_centered(area, Phrase::Thinking, gray);
        };
        let count = if self.wants_guess {
            Phrase::SecretsLeftShort(left)
        } else {
            Phrase::SecretsLeft(left)
        };
        let room = canvas.paragraph(area, count, Ink::centered(PaletteIndex::YELLOW));
        let advice = match advice {
            _ if !self.wants_guess => {
                let room = if fitting == left {
                    room
                } else {
                    canvas.paragraph(room, Phrase::SecretsFittingPicks(fitting), white)
                };
                return canvas.paragraph_centered(room, Phrase::AskAgain, gray);
            }
            None => return canvas.paragraph_centered(room, Phrase::Thinking, gray),
            Some(advice) => advice,
        };
        let (heading, outlook) = match advice.outlook {
            Outlook::Sure { worst, .. } => (Phrase::BestGuess, Phrase::SureWin(worst.into())),
            Outlook::Chance { wins } => (Phrase::BestGuess, Phrase::BestChance { wins, of: left }),
            Outlook::Unproved => (Phrase::GoodGuess, Phrase::NotProvedBest),
        };
        canvas.label(room.row(-4, 14), heading, white);
        let strip = room.row(12, 24).centered(advice.guess.len() as i32 * 24, 24);
        for (place, &color) in (0..).zip(advice.guess.iter()) {
            pegs::swatch(canvas, strip.column(place * 24, 24), color);
        }
        let keys: Vec<String> =
            advice.guess.iter().map(|color| color.letter().to_string()).collect();
        canvas.label(room.row(38, 14), keys.join("  "), white);
        canvas.paragraph(Rect { top: room.top + 58, ..room }, outlook, gray);
    }
}
