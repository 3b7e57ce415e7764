//! What the coach says during play. It holds until the next guess.

use super::advice::{GuessHint, numbers};
use crate::app::client::Task;
use crate::app::drawing::chips;
use crate::app::runtime::Context;
use crate::games::colors::clues::{Argument, Clue, Fact, Slip};
use crate::games::colors::{Color, Game, Notes, Pegs, Transcript};
use crate::ui::{Block, Tone};
use crate::words::{Phrase, phrase};
use crate::work::{Count, Job};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HintKind {
    Guess,
    Clue,
    Check,
    List,
}

pub enum Hint {
    /// With the picks that it was asked for.
    Guess(GuessHint, Pegs),
    Clue(Task<Result<Option<Clue>, Phrase>>),
    Check(Task<Result<Option<Slip>, Phrase>>),
    List(Task<Result<Count, Phrase>>),
}

impl Hint {
    pub fn new(kind: HintKind, game: &Game, notes: Notes, context: &mut Context) -> Self {
        let transcript = game.transcript().clone();
        match kind {
            HintKind::Guess => {
                // A row that is still to be confirmed can be changed, so the coach starts afresh.
                let picks =
                    if game.rules().needs_confirming() { Pegs::default() } else { game.picks() };
                Self::Guess(GuessHint::new(&transcript, picks, false, context), picks)
            }
            HintKind::Clue => Self::Clue(context.work(Job::clue(transcript, notes))),
            HintKind::Check => Self::Check(context.work(Job::check_notes(transcript, notes))),
            HintKind::List => Self::List(context.work(Job::count(transcript, Pegs::default()))),
        }
    }

    /// Why the coach has no answer, if it has none.
    pub fn error(&self) -> Option<&Phrase> {
        match self {
            Self::Guess(hint, _) => hint.error(),
            Self::Clue(task) => task.get()?.as_ref().err(),
            Self::Check(task) => task.get()?.as_ref().err(),
            Self::List(task) => task.get()?.as_ref().err(),
        }
    }

    pub fn guess(&self) -> Option<Pegs> {
        if let Self::Guess(hint, _) = self { hint.guess() } else { None }
    }

    /// What the rows have just been shown to prove.
    pub fn clue(&self) -> Option<&Clue> {
        match (self, self.slip()) {
            (Self::Clue(task), _) => task.get()?.as_ref().ok()?.as_ref(),
            (_, Some(Slip::Wrong(clue))) => Some(clue),
            _ => None,
        }
    }

    /// The cell of the notes that it is about.
    pub fn subject(&self) -> Option<Fact> {
        match self.slip() {
            Some(&Slip::Unproved(fact)) => Some(fact),
            _ => Some(self.clue()?.fact),
        }
    }

    /// A guess that is advised holds only while it can still be followed.
    pub fn holds_for(&self, game: &Game) -> bool {
        let Self::Guess(hint, picks) = self else { return true };
        match hint.guess() {
            _ if game.rules().needs_confirming() => true,
            Some(guess) => guess.starts_with(&game.picks()),
            None => game.picks() == *picks,
        }
    }

    pub fn lit_rows(&self) -> &[usize] {
        self.clue().map_or(&[], |clue| &clue.rows)
    }

    pub fn subjects(&self) -> Vec<(usize, Color)> {
        Vec::from_iter(self.subject().map(|fact| (fact.place, fact.color)))
    }

    /// Whether it has told the player anything. Until then, it is not counted as help.
    pub fn has_helped(&self) -> bool {
        match self {
            Self::Guess(hint, _) => hint.has_answered(),
            Self::Clue(task) => matches!(task.get(), Some(Ok(Some(_)))),
            Self::Check(task) => matches!(task.get(), Some(Ok(_))),
            Self::List(task) => matches!(task.get(), Some(Ok(count)) if !count.listed.is_empty()),
        }
    }

    pub fn blocks<A>(&self, transcript: &Transcript, ask_for_list: A) -> Vec<Block<'static, A>> {
        let (first, second) = match self {
            Self::Guess(hint, _) => return hint.blocks(Some(ask_for_list)),
            Self::List(task) => match task.get() {
                Some(Ok(count)) if !count.listed.is_empty() => {
                    return list(&count.listed);
                }
                Some(Ok(_)) => (phrase!("too-many-to-list", most = Count::MOST_LISTED), None),
                _ => (phrase!("thinking"), None),
            },
            Self::Clue(task) => match task.get() {
                Some(Ok(Some(clue))) => {
                    (reasoning(clue, transcript), Some(phrase!("ask-to-note-it")))
                }
                Some(Ok(None)) => (phrase!("no-more-clues"), None),
                _ => (phrase!("thinking"), None),
            },
            Self::Check(task) => match task.get() {
                Some(Ok(Some(Slip::Wrong(clue)))) => {
                    (phrase!("mark-is-wrong"), Some(reasoning(clue, transcript)))
                }
                Some(&Ok(Some(Slip::Unproved(fact)))) => {
                    (phrase!("mark-is-unproved", fact = stated(fact)), None)
                }
                Some(Ok(None)) => (phrase!("notes-are-sound"), None),
                _ => (phrase!("thinking"), None),
            },
        };
        [Block::text(first).tone(Tone::Accent)]
            .into_iter()
            .chain(second.map(|text| Block::text(text).tone(Tone::Faint)))
            .collect()
    }

    fn slip(&self) -> Option<&Slip> {
        if let Self::Check(task) = self { task.get()?.as_ref().ok()?.as_ref() } else { None }
    }
}

fn stated(Fact { place, color, is_so }: Fact) -> Phrase {
    phrase!(
        "fact",
        place = place + 1,
        so = is_so,
        color = phrase!("color-word", color = color.name())
    )
}

fn reasoning(clue: &Clue, transcript: &Transcript) -> Phrase {
    let fact = stated(clue.fact);
    let rows = numbers(&clue.rows);
    let color = phrase!("color-word", color = clue.fact.color.name());
    match clue.argument(transcript) {
        Argument::Zero => {
            phrase!("because-zero", rows, fact, keys = transcript.rules.tells_misplaced())
        }
        Argument::Absent => phrase!("because-absent", rows, color, fact),
        Argument::AllFound => phrase!("because-all-found", rows, color, fact),
        Argument::Difference { rises } => phrase!(
            "because-difference",
            first = clue.rows[0] + 1,
            second = clue.rows[1] + 1,
            rises,
            fact
        ),
        Argument::Elimination => phrase!(
            "because-elimination",
            count = clue.rows.len(),
            rows,
            opposite = stated(clue.fact.opposite()),
            fact
        ),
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
