//! A clue, or a check of the notes. It first says where to look, and then gives the whole reason.

use super::facts::stated;
use super::highlight::Highlight;
use super::marking::ShownNotes;
use super::reasons::{self, Page};
use super::speech::{Room, Speech};
use crate::framework::client::Task;
use crate::framework::runtime::Context;
use crate::games::colors::logic::{Clue, Fact, Knowledge, NoteMistake, Step};
use crate::games::colors::{Notes, Transcript};
use crate::pc::Key;
use crate::ui::{Block, Button, Tone};
use crate::words::{Phrase, phrase};
use crate::work::Job;

pub struct Reasoning {
    transcript: Transcript,
    task: Task<Result<Finding, Phrase>>,
    /// Empty until the task is answered.
    pages: Vec<Page>,
    page: usize,
}

enum Finding {
    Clue(Clue),
    /// The notes hold all that the rows prove, which may be the whole secret.
    NothingNew {
        has_secret: bool,
    },
    Unproved(Fact),
    Sound,
}

/// A press of one of a clue's own buttons.
#[derive(Clone, Copy)]
pub enum Turn {
    Back,
    /// Turns the page. On the last page, writes the clue into the notes.
    Forward,
}

impl Reasoning {
    pub fn clue(transcript: &Transcript, notes: Notes, context: &mut Context) -> Self {
        let job = Job::clue(transcript.clone(), notes);
        let nothing_new =
            Finding::NothingNew { has_secret: notes.answer(transcript.rules).is_some() };
        let task = context
            .spawn(async move |host| Ok(host.work(job).await?.map_or(nothing_new, Finding::Clue)));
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

    /// A clue that is open at its reason.
    pub fn of(clue: Clue, transcript: &Transcript, room: Room) -> Self {
        let mut reasoning = Self::waiting_for(Task::ready(Ok(Finding::Clue(clue))), transcript);
        reasoning.update(room);
        reasoning.turn_page();
        reasoning
    }

    fn waiting_for(task: Task<Result<Finding, Phrase>>, transcript: &Transcript) -> Self {
        Self { transcript: transcript.clone(), task, pages: Vec::new(), page: 0 }
    }

    /// Puts the answer into pages, once it has come.
    pub fn update(&mut self, room: Room) {
        let Some(finding) = self.finding().filter(|_| self.pages.is_empty()) else { return };
        let remark = |sentence, facts: &[Fact]| Page {
            heading: phrase!("coach"),
            reason: vec![sentence],
            highlight: Highlight { facts: facts.to_vec(), ..Highlight::default() },
            ..Page::default()
        };
        self.pages = match *finding {
            Finding::NothingNew { has_secret: true } => {
                vec![remark(phrase!("notes-hold-secret"), &[])]
            }
            Finding::NothingNew { has_secret: false } => {
                vec![remark(phrase!("no-more-clues"), &[])]
            }
            Finding::Sound => vec![remark(phrase!("notes-are-sound"), &[])],
            Finding::Unproved(fact) => {
                vec![remark(phrase!("mark-is-unproved", fact = stated(fact)), &[fact])]
            }
            Finding::Clue(ref clue) => {
                let steps = to_tell(clue);
                let mistake = clue
                    .wrong_mark
                    .map(|fact| remark(phrase!("mark-is-wrong", fact = stated(fact)), &[fact]));
                let opening = mistake.or_else(|| steps.first().map(reasons::nudge));
                let reasons = steps.iter().flat_map(|step| reasons::pages(step, &self.transcript));
                opening.into_iter().chain(reasons.flat_map(|page| room.split(page))).collect()
            }
        };
    }

    /// Shows the next page, and returns whether there was one. The steps of a supposition are passed
    /// over, unless the player is reading them.
    pub fn turn_page(&mut self) -> bool {
        let is_in_detail = self.shown().is_some_and(|page| page.is_detail);
        let next = (self.page + 1..self.pages.len())
            .find(|&page| is_in_detail || !self.pages[page].is_detail);
        self.page = next.unwrap_or(self.page);
        next.is_some()
    }

    /// Shows the page before. From a whole supposition, that is the first of its steps.
    pub fn turn_back(&mut self) {
        self.page -= self.steps_before().max(1).min(self.page);
    }

    /// How many pages of single steps the page on show sums up.
    fn steps_before(&self) -> usize {
        let is_whole = self.shown().is_some_and(|page| !page.is_detail);
        self.pages[..self.page].iter().rev().take_while(|page| is_whole && page.is_detail).count()
    }

    pub fn is_waiting(&self) -> bool {
        self.pages.is_empty()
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
    /// out of date, and a page with notes of its own would hide the change.
    pub fn stays_after_marking(&self) -> bool {
        self.known().is_none()
            && matches!(self.finding(), Some(Finding::Clue(Clue { wrong_mark: None, .. })))
    }

    /// Whether this is the page that only says where to look.
    pub fn is_nudge(&self) -> bool {
        self.page == 0 && self.stays_after_marking()
    }

    /// A check that finds nothing wrong is free, and so is a clue that has nothing to add.
    pub fn has_helped(&self) -> bool {
        self.finding()
            .is_some_and(|finding| !matches!(finding, Finding::NothingNew { .. } | Finding::Sound))
    }

    pub fn error(&self) -> Option<&Phrase> {
        self.task.get()?.as_ref().err()
    }

    pub fn speech<A: 'static>(&self, act: impl Fn(Turn) -> A) -> Speech<A> {
        let Some(page) = self.shown() else {
            let thinking = Block::text(phrase!("thinking")).tone(Tone::Faint).centered();
            return Speech::new(phrase!("coach"), vec![thinking]);
        };
        let back = match self.steps_before() {
            0 => (self.page > 1 || page.is_detail).then(|| phrase!("clue-back")),
            _ => Some(phrase!("step-by-step")),
        };
        let button = |caption, turn| Button::new(caption, act(turn)).unfocusable();
        Speech {
            back: back.map(|caption| button(caption, Turn::Back).key(Key::PageUp)),
            forward: self.way_on().map(|caption| {
                button(caption, Turn::Forward).key(Key::PageDown).likeliest_if(true)
            }),
            is_long: page.known.is_some(),
            ..Speech::of_page(page)
        }
    }

    /// The caption of the button that leads on, if the clue leads anywhere.
    pub fn way_on(&self) -> Option<Phrase> {
        let page = self.shown().filter(|_| self.can_be_noted())?;
        Some(match self.pages.len() - self.page {
            1 => phrase!("note-it"),
            _ if page.known.is_none() => phrase!("show-why"),
            _ => phrase!("clue-next"),
        })
    }

    pub fn highlight(&self) -> Highlight {
        self.shown().map(|page| page.highlight.clone()).unwrap_or_default()
    }

    /// The notes to show in place of the player's own, if the page takes other things as known.
    pub fn notes(&self) -> Option<ShownNotes> {
        self.known().and(self.shown()).and_then(Page::notes)
    }

    /// What the page takes as known, unless the player's notes show that. They do for the first step
    /// of a clue.
    fn known(&self) -> Option<Knowledge> {
        let is_correction =
            matches!(self.finding(), Some(Finding::Clue(Clue { wrong_mark: Some(_), .. })));
        let page = self.shown()?;
        page.known.filter(|_| self.page > 1 || page.supposed_from.is_some() || is_correction)
    }

    fn shown(&self) -> Option<&Page> {
        self.pages.get(self.page)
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
