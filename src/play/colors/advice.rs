//! The hint that first says how many secrets are left, and then what to guess.

use crate::framework::client::Task;
use crate::framework::drawing::chips;
use crate::framework::runtime::Context;
use crate::games::colors::coach::{Advice, Forecast, Outlook};
use crate::games::colors::{Pegs, Transcript};
use crate::play::pegboard::facts::numbers;
use crate::ui::{Block, Button, Tone};
use crate::words::{Phrase, phrase};
use crate::work::{Count, Job};

/// The coach's hint for one row of the board.
pub struct GuessHint {
    count: Task<Result<Count, Phrase>>,
    /// The search starts at the first request, so that the guess is ready for the second.
    advice: Task<Result<Option<(Advice, Forecast)>, Phrase>>,
    pub wants_guess: bool,
}

impl GuessHint {
    /// Starts the coach's search. The advised guess will begin with `picks`.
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

    /// Whether the hint has told the player anything yet.
    pub fn has_answered(&self) -> bool {
        self.secrets_left().is_some()
    }

    /// The hint's text. `list` is the action of a List button, which appears once few secrets are
    /// left.
    pub fn blocks<A: 'static>(&self, list: Option<A>) -> Vec<Block<'static, A>> {
        let line = |phrase, tone| Block::text(phrase).tone(tone).centered();
        let thinking = || line(phrase!("thinking"), Tone::Faint);
        let Some(&Ok(Count { left, fitting, .. })) = self.count.get() else {
            return vec![thinking()];
        };
        if !self.wants_guess {
            let mut blocks = vec![line(phrase!("secrets-left", count = left), Tone::Accent)];
            blocks.extend(
                (fitting != left)
                    .then(|| line(phrase!("secrets-fitting-picks", count = fitting), Tone::Plain)),
            );
            blocks.push(line(phrase!("ask-again"), Tone::Faint));
            let list = list.filter(|_| left <= Count::MOST_LISTED);
            blocks.extend(list.map(|list| {
                Block::from(Button::new(phrase!("list"), list).unfocusable()).height(26)
            }));
            return blocks;
        }
        let count = line(phrase!("secrets-left-short", count = left), Tone::Accent);
        let Some((advice, forecast)) = self.advice() else { return vec![count, thinking()] };
        let (heading, outlook) = match advice.outlook {
            Outlook::Sure { worst, .. } => {
                (phrase!("best-guess"), phrase!("sure-win", guesses = worst))
            }
            Outlook::Chance { wins } => {
                (phrase!("best-guess"), phrase!("best-chance", wins, of = left))
            }
            Outlook::Unproved => (phrase!("good-guess"), phrase!("not-proved-best")),
        };
        let guess = Block::column([
            line(heading, Tone::Plain),
            Block::row([chips::row(&advice.guess, 22)]).centered(),
        ]);
        vec![
            count,
            guess.gap(1).class("inline"),
            line(promise(forecast), Tone::Plain),
            line(outlook, Tone::Faint),
        ]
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
