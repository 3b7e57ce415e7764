//! The parts of a screen with a pegboard. A screen declares them once, and each layout places them.

use super::board::PegBoard;
use super::editor::Editor;
use super::notes::NotesGrid;
use super::palette::Palette;
use super::speech::Speech;
use crate::games::colors::{Level, Rules};
use crate::pc::Key;
use crate::ui::{Block, Button, Notice};
use crate::words::Phrase;

pub struct Parts<'a, A> {
    /// What is being played, for a small display's bar.
    pub title: Phrase,
    pub remark: Option<Phrase>,
    pub board: PegBoard<'a>,
    pub input: Input<'a, A>,
    /// The editor whose dragged peg follows the pointer. `None` if that peg must stay hidden.
    pub editor: Option<&'a Editor>,
    pub coach: Option<Speech<A>>,
    /// What the coach's panel shows while the coach is silent.
    pub summary: Summary,
    pub instructions: Option<Instructions<A>>,
    pub notes: Option<NotesGrid<A>>,
    pub tools: Vec<Button<'static, A>>,
    /// `None` while the round is open.
    pub result: Option<Notice<'static, A>>,
    /// The status line, which says what to do next.
    pub prompt: Phrase,
    /// What the coach's help would cost. `None` if help is free.
    pub price: Option<Phrase>,
    pub keys: Keys<A>,
}

/// What the player answers with.
pub enum Input<'a, A> {
    /// The colors to pick. A peg can also be copied from the first `copyable_rows` of the board.
    Colors { palette: Palette<A>, copyable_rows: usize },
    /// A button for each number that could answer a question.
    Numbers { question: Phrase, buttons: Vec<Button<'static, A>> },
    /// Nothing more is asked, and a prize takes the place of the buttons.
    Reward(Block<'a, A>),
}

#[derive(Clone, Copy)]
pub enum Summary {
    Rules(Rules),
    /// The marks of each of the four levels, where it has any.
    Levels {
        marks: [Option<u32>; Level::ALL.len()],
        current: Level,
        total: u32,
    },
    TwoPlayers {
        scores: [u32; 2],
        in_turn: usize,
    },
}

/// What to do now, perhaps with a button that does it.
pub struct Instructions<A> {
    pub heading: Phrase,
    pub text: Phrase,
    pub button: Option<Button<'static, A>>,
}

/// The actions of the status bar's keys.
#[derive(Clone)]
pub struct Keys<A> {
    pub help: A,
    pub new_game: A,
    pub exit: A,
    pub extra: Option<(Key, Phrase, A)>,
}

impl<A> Parts<'_, A> {
    /// Whether the notes are open, and the coach has left them room.
    pub fn shows_notes(&self) -> bool {
        self.notes.as_ref().is_some_and(|notes| notes.is_open)
            && !self.coach.as_ref().is_some_and(|coach| coach.is_long)
    }
}

impl<A> Instructions<A> {
    pub fn new(heading: Phrase, text: Phrase) -> Self {
        Self { heading, text, button: None }
    }
}
