//! Runs the exact search on several threads.
//!
//! Every thread does the whole search, but puts off a guess that another thread is searching. What
//! one thread proves, the others then find in their memos. They all reach the same advice, so the
//! first to finish gives it.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError};

use super::exact;
use super::memo::Memo;
use super::news::News;
use super::{Advice, Position};
use crate::budget::{Budget, Threads};
use crate::colors::Rules;

/// With fewer secrets than this, the search ends before more threads could help.
const FEWEST_SECRETS: usize = 128;

/// The best guess. `None` if the search cannot handle the position, or the budget runs out.
pub fn advise(
    rules: Rules,
    position: Position,
    memo: &mut Memo,
    budget: &dyn Budget,
    threads: Option<&dyn Threads>,
) -> Option<Advice> {
    let Some(threads) = threads.filter(|_| position.secrets.len() >= FEWEST_SECRETS) else {
        return exact::advise(rules, position, memo, None, budget);
    };
    let (news, is_over) = (News::default(), AtomicBool::new(false));
    let first = Mutex::new(None);
    threads.share(&|| {
        let mut own_memo = memo.clone();
        let budget = |work| if is_over.load(Relaxed) { 1.0 } else { budget.spent(work) };
        let advice = exact::advise(rules, position, &mut own_memo, Some(&news), &budget);
        if !is_over.swap(true, Relaxed) {
            *first.lock().unwrap_or_else(PoisonError::into_inner) = Some((advice, own_memo));
        }
    });
    let (advice, fuller_memo) = first.into_inner().unwrap_or_else(PoisonError::into_inner)?;
    *memo = fuller_memo;
    advice
}
