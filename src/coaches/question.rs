//! What a coach can be asked, and what it finds.

use selectcolors_games::colors::coach::{Advice, Forecast, RowReview};
use selectcolors_games::colors::logic::{Clue, NoteMistake};
use selectcolors_games::colors::{Notes, Pegs, Transcript};
use selectcolors_games::slide::Board;
use selectcolors_games::slide::coach::Solution;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub enum Question {
    Count(Transcript, Pegs),
    Advise(Transcript, Pegs, Effort),
    Clue(Transcript, Notes),
    CheckNotes(Transcript, Notes),
    Review(Transcript, Effort),
    Solve(Board),
}

#[derive(Serialize, Deserialize, derive_more::From, derive_more::TryInto)]
pub enum Finding {
    Count(Count),
    Advice(Considered<(Advice, Forecast)>),
    Clue(Option<Clue>),
    NoteMistake(Option<NoteMistake>),
    RowReview(Considered<RowReview>),
    Solution(Solution),
}

/// How long the color coach may search.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Effort {
    /// The answer comes at once, even on a phone.
    Quick,
    Thorough,
}

/// What the color coach has found with some effort.
#[derive(Clone, Serialize, Deserialize)]
pub struct Considered<T> {
    /// `None` if the position has no answer.
    pub answer: Option<T>,
    /// Whether a thorough search might find a better answer.
    pub may_improve: bool,
}

/// How many secrets are `left`, and how many of them are `fitting` the pegs picked so far.
#[derive(Clone, Serialize, Deserialize)]
pub struct Count {
    pub left: usize,
    pub fitting: usize,
    /// The secrets that are left. Empty if there are more than [`Self::MOST_LISTED`].
    pub listed: Vec<Pegs>,
}

impl Count {
    pub const MOST_LISTED: usize = 24;
}
