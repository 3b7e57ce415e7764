//! Answers questions, and reuses what earlier questions worked out.
//!
//! A search is limited by its steps rather than by time, so its answer is the same on any machine.

use std::collections::HashMap;
use std::rc::Rc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use selectcolors_games::budget::{Budget, Threads};
use selectcolors_games::colors::coach::{Coach, Forecast, Position};
use selectcolors_games::colors::logic::Reasoner;
use selectcolors_games::colors::{Level, Rules};
use selectcolors_games::slide::Size;
use selectcolors_games::slide::coach::Solver;

use crate::question::{Considered, Count, Effort, Finding, Question};
use crate::tables::{self, TableCache};

type IsCancelled<'a> = &'a (dyn Fn() -> bool + Sync);

pub struct Coaches {
    cache: Box<dyn TableCache>,
    threads: Rc<dyn Threads>,
    coach: Option<Coach>,
    solvers: HashMap<Size, Solver>,
}

impl Coaches {
    pub fn new(cache: impl TableCache + 'static, threads: impl Threads + 'static) -> Self {
        Self {
            cache: Box::new(cache),
            threads: Rc::new(threads),
            coach: None,
            solvers: HashMap::new(),
        }
    }

    /// Answers a question. A search stops soon after `is_cancelled` returns `true`, with its best
    /// answer so far.
    pub fn answer(&mut self, question: Question, is_cancelled: IsCancelled) -> Finding {
        match question {
            Question::Count(transcript, picks) => {
                let secrets = transcript.possible_secrets();
                let fitting = secrets.iter().filter(|secret| secret.starts_with(&picks)).count();
                let listed =
                    if secrets.len() <= Count::MOST_LISTED { secrets.clone() } else { Vec::new() };
                Count { left: secrets.len(), fitting, listed }.into()
            }
            Question::Advise(transcript, picks, effort) => {
                let (rules, secrets) = (transcript.rules, &transcript.possible_secrets());
                let position =
                    Position { secrets, picks, guesses_left: Some(transcript.guesses_left()) };
                let is_open = !secrets.is_empty() && transcript.guesses_left() > 0;
                let advise = |coach: &mut Coach, budget: &dyn Budget| {
                    let advice = is_open.then(|| coach.advise(position, budget))?;
                    Some((advice, Forecast::of(&advice.guess, secrets, rules)))
                };
                self.consider(rules, effort, is_cancelled, advise).into()
            }
            Question::Clue(transcript, notes) => {
                Reasoner::new(&transcript).and_then(|reasoner| reasoner.clue(&notes)).into()
            }
            Question::CheckNotes(transcript, notes) => {
                Reasoner::new(&transcript).and_then(|reasoner| reasoner.slip(&notes)).into()
            }
            Question::Review(transcript, effort) => {
                let review =
                    |coach: &mut Coach, budget: &dyn Budget| coach.review_row(&transcript, budget);
                self.consider(transcript.rules, effort, is_cancelled, review).into()
            }
            Question::Solve(board) => {
                let (solver, threads) = self.solver(board.size());
                let budget = allowing(slide_steps(board.size()), is_cancelled);
                solver.solve(board, &budget, threads).into()
            }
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

    /// Lets the color coach search, and notes whether it was cut short for the sake of speed.
    fn consider<T>(
        &mut self,
        rules: Rules,
        effort: Effort,
        is_cancelled: IsCancelled,
        search: impl FnOnce(&mut Coach, &dyn Budget) -> Option<T>,
    ) -> Considered<T> {
        self.coach.take_if(|coach| coach.rules() != rules);
        let coach = self.coach.get_or_insert_with(|| {
            let coach = Coach::new(rules);
            if is_classic(rules) { coach.with_threads(Rc::clone(&self.threads)) } else { coach }
        });
        let steps = color_steps(rules, effort);
        let (budget, has_run_out) = (allowing(steps, is_cancelled), AtomicBool::new(false));
        let answer = search(coach, &|work| {
            let spent = budget(work);
            if spent >= 1.0 {
                has_run_out.store(true, Relaxed);
            }
            spent
        });
        let may_improve = has_run_out.into_inner() && steps < color_steps(rules, Effort::Thorough);
        Considered { answer, may_improve }
    }
}

fn allowing(steps: u64, is_cancelled: IsCancelled) -> impl Fn(u64) -> f32 + Sync {
    move |work| if is_cancelled() { 1.0 } else { work as f32 / steps as f32 }
}

/// The budget for a color search, which does about 70 million steps a second. The classic levels
/// never need half of their budget, so their first answer is always the best.
fn color_steps(rules: Rules, effort: Effort) -> u64 {
    match effort {
        _ if is_classic(rules) => 150_000_000,
        Effort::Quick => 1_500_000,
        Effort::Thorough => 15_000_000,
    }
}

fn is_classic(rules: Rules) -> bool {
    Level::ALL.iter().any(|level| level.rules() == rules)
}

/// The budget for a slide search. No hint may take three times as long as a hint for 5x5. Few 4x4
/// boards use their whole budget.
fn slide_steps(size: Size) -> u64 {
    if size == Size::HARD { 4_000_000 } else { 12_000_000 }
}
