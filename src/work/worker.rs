//! Turns jobs into answers, and reuses what earlier jobs worked out.
//!
//! A search is limited by its steps rather than by time, so its answer is the same on any machine.

use std::collections::HashMap;

use super::tables::{self, TableCache};
use super::{Answer, Artwork, Count, Job, Opened, Thumbnail};
use crate::games::budget::Threads;
use crate::games::colors::coach::{Coach, Forecast, Position};
use crate::games::colors::logic::Reasoner;
use crate::games::colors::{Level, Rules};
use crate::games::slide::Size;
use crate::games::slide::coach::Solver;
use crate::picture::StoredPicture;

pub struct Worker {
    cache: Box<dyn TableCache>,
    threads: Box<dyn Threads>,
    coach: Option<Coach>,
    solvers: HashMap<Size, Solver>,
}

impl Worker {
    pub fn new(cache: impl TableCache + 'static, threads: impl Threads + 'static) -> Self {
        Self {
            cache: Box::new(cache),
            threads: Box::new(threads),
            coach: None,
            solvers: HashMap::new(),
        }
    }

    /// Does a job. A search stops soon after `is_cancelled` returns `true`, with its best answer so
    /// far.
    pub fn answer(&mut self, job: Job, is_cancelled: &(dyn Fn() -> bool + Sync)) -> Answer {
        let allowing =
            |steps: u64| move |work| if is_cancelled() { 1.0 } else { work as f32 / steps as f32 };
        match job {
            Job::Count(transcript, picks) => {
                let secrets = transcript.possible_secrets();
                let fitting = secrets.iter().filter(|secret| secret.starts_with(&picks)).count();
                let listed =
                    if secrets.len() <= Count::MOST_LISTED { secrets.clone() } else { Vec::new() };
                Count { left: secrets.len(), fitting, listed }.into()
            }
            Job::Advise(transcript, picks) => {
                let rules = transcript.rules;
                let secrets = &transcript.possible_secrets();
                let guesses_left = Some(transcript.guesses_left());
                let budget = allowing(color_steps(rules));
                let advise = || {
                    let advice = self
                        .coach(rules)
                        .advise(Position { secrets, picks, guesses_left }, &budget);
                    (advice, Forecast::of(&advice.guess, secrets, rules))
                };
                (!secrets.is_empty() && transcript.guesses_left() > 0).then(advise).into()
            }
            Job::Clue(transcript, notes) => {
                Reasoner::new(&transcript).and_then(|reasoner| reasoner.clue(&notes)).into()
            }
            Job::CheckNotes(transcript, notes) => {
                Reasoner::new(&transcript).and_then(|reasoner| reasoner.slip(&notes)).into()
            }
            Job::Review(transcript) => {
                let budget = allowing(color_steps(transcript.rules));
                self.coach(transcript.rules).review_row(&transcript, &budget).into()
            }
            Job::Solve(board) => {
                let (solver, threads) = self.solver(board.size());
                solver.solve(board, &allowing(slide_steps(board.size())), threads).into()
            }
            Job::Import(file) => StoredPicture::of(&file).into(),
            Job::Cut(file, framing) => Artwork::read(&file, framing).into(),
            Job::Pack(puzzle, caption, file, framing) => Artwork::read(&file, framing)
                .map(|artwork| puzzle.pack(&artwork.board, &caption))
                .into(),
            Job::Open(file) => Opened::of(&file).into(),
            Job::Thumbnail(file, fit) => Thumbnail::of(&file, fit).into(),
        }
    }

    /// The solver for `size`, and the threads to run it on. The first call loads or builds its
    /// tables.
    pub fn solver(&mut self, size: Size) -> (&Solver, &dyn Threads) {
        let cache = &*self.cache;
        let threads = &*self.threads;
        (
            self.solvers.entry(size).or_insert_with(|| tables::load_or_build(size, cache, threads)),
            threads,
        )
    }

    fn coach(&mut self, rules: Rules) -> &mut Coach {
        self.coach.take_if(|coach| coach.rules() != rules);
        self.coach.get_or_insert_with(|| Coach::new(rules))
    }
}

/// The budget for a color search, which does about 70 million steps a second. The classic levels
/// never need half of their budget.
fn color_steps(rules: Rules) -> u64 {
    if Level::ALL.iter().any(|level| level.rules() == rules) { 150_000_000 } else { 15_000_000 }
}

/// The budget for a slide search. No hint may take three times as long as a hint for 5x5. Few 4x4
/// boards use their whole budget.
fn slide_steps(size: Size) -> u64 {
    if size == Size::HARD { 4_000_000 } else { 12_000_000 }
}
