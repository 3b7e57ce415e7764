//! The hints that the coach gives during play. A hint lasts until the next guess at most.

use std::time::Duration;

use super::advice::GuessHint;
use crate::coaches::Count;
use crate::framework::client::Task;
use crate::framework::drawing::chips;
use crate::framework::runtime::Context;
use crate::games::colors::{Game, Pegs};
use crate::ui::{Block, Tone};
use crate::words::{Phrase, phrase};
use crate::work::Job;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HintKind {
    Guess,
    List,
}

pub enum Hint {
    /// Advice on what to guess, with the picks that the row had when the player asked.
    Guess(GuessHint, Pegs),

    List(Task<Result<Count, Phrase>>),
}

impl Hint {
    pub fn new(kind: HintKind, game: &Game, context: &mut Context) -> Self {
        let transcript = game.transcript();
        match kind {
            HintKind::Guess => {
                // A row that is still to be confirmed can be changed, so the coach starts afresh.
                let picks =
                    if game.rules().needs_confirming() { Pegs::default() } else { game.picks() };
                Self::Guess(GuessHint::new(transcript, picks, false, context), picks)
            }
            HintKind::List => {
                Self::List(context.work(Job::count(transcript.clone(), Pegs::default())))
            }
        }
    }

    /// Why the coach has no answer, if it has none.
    pub fn error(&self) -> Option<&Phrase> {
        match self {
            Self::Guess(hint, _) => hint.error(),
            Self::List(task) => task.get()?.as_ref().err(),
        }
    }

    pub fn guess(&self) -> Option<Pegs> {
        if let Self::Guess(hint, _) = self { hint.guess() } else { None }
    }

    pub fn wakes_at(&self) -> Option<Duration> {
        if let Self::Guess(hint, _) = self { hint.wakes_at() } else { None }
    }

    /// Whether the hint still applies. An advised guess applies only while the player's picks match
    /// it.
    pub fn holds_for(&self, game: &Game) -> bool {
        let Self::Guess(hint, picks) = self else { return true };
        match hint.guess() {
            _ if game.rules().needs_confirming() => true,
            Some(guess) => guess.starts_with(&game.picks()),
            None => game.picks() == *picks,
        }
    }

    /// Whether the hint has told the player anything. Until then, the hint does not count as help.
    pub fn has_helped(&self) -> bool {
        match self {
            Self::Guess(hint, _) => hint.has_answered(),
            Self::List(task) => matches!(task.get(), Some(Ok(count)) if !count.listed.is_empty()),
        }
    }

    pub fn blocks<A: 'static>(&self, ask_for_list: A) -> Vec<Block<'static, A>> {
        let remark = |phrase| vec![Block::text(phrase).tone(Tone::Accent)];
        match self {
            Self::Guess(hint, _) => hint.blocks(Some(ask_for_list)),
            Self::List(task) => match task.get() {
                Some(Ok(count)) if !count.listed.is_empty() => list(&count.listed),
                Some(Ok(_)) => remark(phrase!("too-many-to-list", most = Count::MOST_LISTED)),
                _ => remark(phrase!("thinking")),
            },
        }
    }
}

fn list<A>(secrets: &[Pegs]) -> Vec<Block<'static, A>> {
    let columns = if secrets[0].len() > 4 || secrets.len() <= 12 { 2 } else { 3 };
    let widest = 156 / (columns * secrets[0].len()) as i32 - 2;
    let side = (126 / secrets.len().div_ceil(columns) as i32 - 1).min(widest);
    let line = |secrets: &[Pegs]| {
        Block::row(secrets.iter().map(|secret| chips::row(secret, side))).gap(8).centered()
    };
    vec![
        Block::text(phrase!("secrets-left-short", count = secrets.len()))
            .tone(Tone::Accent)
            .centered(),
        Block::column(secrets.chunks(columns).map(line)).gap(1).class("secrets"),
    ]
}
