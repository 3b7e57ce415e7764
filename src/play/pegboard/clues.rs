//! A clue, or a check of the notes, told a page at a time with its rows, pegs and notes lit.

use super::facts::stated;
use super::reasoning::{Passage, passages};
use crate::framework::client::Task;
use crate::framework::runtime::Context;
use crate::games::colors::logic::{Clue, Fact, NoteMistake, Step};
use crate::games::colors::{Color, Notes, Transcript};
use crate::ui::{Block, Tone};
use crate::words::{Phrase, phrase};
use crate::work::Job;

/// How many characters the coach's panel is sure to hold.
const PAGE_LENGTH: usize = 170;

pub struct Reasoning {
    transcript: Transcript,
    task: Task<Result<Finding, Phrase>>,
    /// Empty until the task is answered.
    pages: Vec<Passage>,
    page: usize,
}

enum Finding {
    Clue(Clue),
    NothingNew,
    Unproved(Fact),
    Sound,
}

/// What the coach is speaking of.
#[derive(Clone, Default)]
pub struct Highlight {
    pub rows: Vec<usize>,
    /// Each is a place and a color: a cell of the notes, and that peg in any of the rows.
    pub cells: Vec<(usize, Color)>,
}

impl Highlight {
    pub fn of_rows(rows: Vec<usize>) -> Self {
        Self { rows, cells: Vec::new() }
    }

    pub fn has_peg(&self, row: usize, place: usize, color: Color) -> bool {
        self.rows.contains(&row) && self.cells.contains(&(place, color))
    }
}

impl Reasoning {
    pub fn clue(transcript: &Transcript, notes: Notes, context: &mut Context) -> Self {
        let job = Job::clue(transcript.clone(), notes);
        let task = context.spawn(async move |host| {
            Ok(host.work(job).await?.map_or(Finding::NothingNew, Finding::Clue))
        });
        Self::waiting_for(task, transcript)
    }

    pub fn check(transcript: &Transcript, notes: Notes, context: &mut Context) -> Self {
        let job = Job::check_notes(transcript.clone(), notes);
        let task = context.spawn(async move |host| {
            Ok(match host.work(job).await? {
                Some(NoteMistake::Wrong(clue)) => Finding::Clue(clue),
                Some(NoteMistake::Unproved(fact)) => Finding::Unproved(fact),
                None => Finding::Sound,
            })
        });
        Self::waiting_for(task, transcript)
    }

    pub fn of(clue: Clue, transcript: &Transcript) -> Self {
        Self::waiting_for(Task::ready(Ok(Finding::Clue(clue))), transcript)
    }

    fn waiting_for(task: Task<Result<Finding, Phrase>>, transcript: &Transcript) -> Self {
        Self { transcript: transcript.clone(), task, pages: Vec::new(), page: 0 }
    }

    /// Splits the answer into pages, once it has come. This is done at every update, because the
    /// page breaks depend on the language, which may change.
    pub fn update(&mut self, context: &Context) {
        let Some(finding) = self.finding() else { return };
        let remark = |sentence, facts| Passage {
            sentences: vec![sentence],
            rows: Vec::new(),
            facts,
            supposing: None,
        };
        let passages = match finding {
            Finding::NothingNew => vec![remark(phrase!("no-more-clues"), Vec::new())],
            Finding::Sound => vec![remark(phrase!("notes-are-sound"), Vec::new())],
            &Finding::Unproved(fact) => {
                vec![remark(phrase!("mark-is-unproved", fact = stated(fact)), vec![fact])]
            }
            Finding::Clue(clue) => {
                let mistake = clue
                    .wrong_mark
                    .map(|fact| remark(phrase!("mark-is-wrong", fact = stated(fact)), vec![fact]));
                let steps = to_tell(clue);
                let steps = steps.iter().flat_map(|step| passages(step, &self.transcript));
                mistake.into_iter().chain(steps).collect()
            }
        };
        self.pages = passages.iter().flat_map(|passage| paged(passage, context)).collect();
        self.page = self.page.min(self.pages.len().saturating_sub(1));
    }

    /// Shows the next page, and returns whether there was one.
    pub fn turn_page(&mut self) -> bool {
        let has_more = self.has_more();
        self.page += usize::from(has_more);
        has_more
    }

    pub fn can_be_noted(&self) -> bool {
        matches!(self.finding(), Some(Finding::Clue(_)))
    }

    pub fn write_in(&self, notes: &mut Notes) {
        if let Some(Finding::Clue(clue)) = self.finding() {
            clue.known.write_in(notes);
        }
    }

    /// Whether this may stay on show when the player changes a note. A remark on the notes would be
    /// out of date, and a supposition would hide the change.
    pub fn stays_after_marking(&self) -> bool {
        !self.is_supposing()
            && matches!(self.finding(), Some(Finding::Clue(Clue { wrong_mark: None, .. })))
    }

    pub fn is_supposing(&self) -> bool {
        self.pages.get(self.page).is_some_and(|page| page.supposing.is_some())
    }

    /// A check that finds nothing wrong is free, and so is a clue that has nothing to add.
    pub fn has_helped(&self) -> bool {
        self.finding()
            .is_some_and(|finding| !matches!(finding, Finding::NothingNew | Finding::Sound))
    }

    pub fn error(&self) -> Option<&Phrase> {
        self.task.get()?.as_ref().err()
    }

    pub fn heading(&self) -> Phrase {
        match self.pages.len() {
            0 | 1 => phrase!("coach"),
            parts => phrase!("clue-part", part = self.page + 1, parts),
        }
    }

    /// What asking for a clue again will do.
    pub fn prompt(&self) -> Option<Phrase> {
        self.can_be_noted().then(|| {
            if self.has_more() { phrase!("ask-to-go-on") } else { phrase!("ask-to-note-it") }
        })
    }

    pub fn blocks<A>(&self) -> Vec<Block<'static, A>> {
        let Some(page) = self.pages.get(self.page) else {
            return vec![Block::text(phrase!("thinking")).tone(Tone::Faint).centered()];
        };
        let sentences = page.sentences.iter().enumerate().map(|(number, sentence)| {
            let is_last = number + 1 == page.sentences.len();
            Block::text(sentence.clone()).tone(if is_last { Tone::Accent } else { Tone::Plain })
        });
        let more = self
            .has_more()
            .then(|| Block::text(phrase!("ask-to-go-on")).tone(Tone::Faint).compact_only());
        premise(page)
            .map(|premise| Block::text(premise).tone(Tone::Good))
            .into_iter()
            .chain(sentences)
            .chain(more)
            .collect()
    }

    pub fn highlight(&self) -> Highlight {
        let Some(page) = self.pages.get(self.page) else { return Highlight::default() };
        let cells = |fact: &Fact| {
            let color = fact.color();
            let places =
                fact.place().map_or(0..self.transcript.rules.pegs(), |place| place..place + 1);
            places.map(move |place| (place, color))
        };
        Highlight { rows: page.rows.clone(), cells: page.facts.iter().flat_map(cells).collect() }
    }

    /// Within a supposition, the notes are shown as they would then be.
    pub fn shown_notes(&self, mut notes: Notes) -> Notes {
        if let Some((_, known)) = self.pages.get(self.page).and_then(|page| page.supposing) {
            notes = Notes::default();
            known.write_in(&mut notes);
        }
        notes
    }

    fn has_more(&self) -> bool {
        self.page + 1 < self.pages.len()
    }

    fn finding(&self) -> Option<&Finding> {
        self.task.get()?.as_ref().ok()
    }
}

/// How often a color is used cannot be noted, so it is told only where a later step may need it.
fn to_tell(clue: &Clue) -> Vec<Step> {
    let mut steps = clue.steps.clone();
    let can_be_noted = |fact: &Fact| fact.place().is_some();
    if let Some(last) = steps.last_mut().filter(|last| last.facts.iter().any(can_be_noted)) {
        last.facts.retain(can_be_noted);
    }
    steps
}

/// A reminder of what is supposed, on the pages after the one that says so.
fn premise(page: &Passage) -> Option<Phrase> {
    let (supposed, _) = page.supposing.filter(|_| !page.rows.is_empty())?;
    Some(phrase!("if-so", fact = stated(supposed)))
}

/// Splits a long passage into pages, between its sentences.
fn paged(passage: &Passage, context: &Context) -> Vec<Passage> {
    // Each sentence begins a line, which wastes about half of one.
    let length = |phrase: &Phrase| context.say(phrase.clone()).chars().count() + 10;
    let room = PAGE_LENGTH - premise(passage).as_ref().map_or(0, length);
    let mut pages: Vec<Passage> = Vec::new();
    for sentence in &passage.sentences {
        match pages.last_mut() {
            Some(page)
                if page.sentences.iter().chain([sentence]).map(length).sum::<usize>() <= room =>
            {
                page.sentences.push(sentence.clone());
            }
            _ => pages.push(Passage { sentences: vec![sentence.clone()], ..passage.clone() }),
        }
    }
    pages
}
