//! The hint that first says how many secrets are left, and then what to guess.

use std::time::Duration;

use crate::coaches::{Count, Effort};
use crate::framework::client::Task;
use crate::framework::drawing::chips;
use crate::framework::runtime::Context;
use crate::games::colors::coach::{Advice, Forecast, Outlook};
use crate::games::colors::{Pegs, Transcript};
use crate::play::pegboard::facts::numbers;
use crate::ui::{Block, Button, Tone};
use crate::words::{Phrase, phrase};
use crate::work::Job;

/// If a thorough search takes longer than this, a quick guess is shown instead. No time passes in a
/// script while a search runs, so a script never sees a quick guess.
const PATIENCE: Duration = Duration::from_millis(250);

type Advised = Option<(Advice, Forecast)>;

/// The coach's hint for one row of the board.
pub struct GuessHint {
    count: Task<Result<Count, Phrase>>,
    /// The search starts at the first request, so that the guess is ready for the second.
    advice: Task<Result<Advised, Phrase>>,
    /// What stands in for `advice` if that is late.
    quick_advice: Task<Advised>,
    patient_until: Duration,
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
        let [quick, thorough] = [Effort::Quick, Effort::Thorough]
            .map(|effort| Job::advise(transcript.clone(), picks, effort));
        let (quick_advice, reply) = Task::with_reply();
        let advice = context.spawn(async move |host| {
            let first = host.work(quick).await?;
            if !first.may_improve {
                return Ok(first.answer);
            }
            reply.send(first.answer.clone());
            Ok(host.work(thorough).await.unwrap_or(first).answer)
        });
        Self { count, advice, quick_advice, patient_until: context.now() + PATIENCE, wants_guess }
    }

    /// Settles for the quick guess once the player has waited long enough. That ends the search,
    /// because a guess must not change while the player is copying it.
    pub fn update(&mut self, now: Duration) {
        if self.wakes_at().is_some_and(|due| due <= now)
            && let Some(quick) = self.quick_advice.take()
        {
            self.advice = Task::ready(Ok(quick));
        }
    }

    /// When [`Self::update`] must next be called, even if nothing happens.
    pub fn wakes_at(&self) -> Option<Duration> {
        (self.wants_guess && self.advice.is_waiting()).then_some(self.patient_until)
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
