//! What the coach says, and how that is set out.

use super::facts::Conclusion;
use super::reasons::Page;
use crate::framework::drawing::chips;
use crate::games::colors::Color;
use crate::ui::{Block, Button, Tone, greatest_height};
use crate::words::Phrase;

/// The side of a peg beside a conclusion, and the most pegs that stand there.
const PEG: i32 = 13;
const MOST_PEGS: usize = 3;

const GAP: i32 = 4;

/// The room that a whole reason has in a layout, over its buttons.
#[derive(Clone, Copy)]
pub struct Room {
    pub width: i32,
    pub height: i32,
}

pub struct Speech<A> {
    pub heading: Phrase,
    pub blocks: Vec<Block<'static, A>>,
    /// The button that leads back through a reason.
    pub back: Option<Button<'static, A>>,
    /// The button that leads on. On a small display, Clue does its work.
    pub forward: Option<Button<'static, A>>,
    /// Whether the words need the room of the notes as well as their own.
    pub is_long: bool,
}

impl<A> Speech<A> {
    pub fn new(heading: Phrase, blocks: Vec<Block<'static, A>>) -> Self {
        Self { heading, blocks, back: None, forward: None, is_long: false }
    }

    pub fn of_page(page: &Page) -> Self {
        let reason = page.reason.iter().cloned().map(Block::text);
        Self::new(
            page.heading.clone(),
            reason.chain(page.conclusions.iter().map(conclusion)).collect(),
        )
    }

    /// The words, over a row of the buttons if there are any.
    pub fn body(self) -> Block<'static, A> {
        let buttons: Vec<_> = self.back.into_iter().chain(self.forward).collect();
        let buttons = (!buttons.is_empty()).then(|| Block::buttons(buttons).gap(2).height(26));
        let words = Block::column(self.blocks).gap(GAP).grow();
        Block::column([words].into_iter().chain(buttons)).gap(2).grow()
    }

    /// The words for a small display's status line, which has no heading of its own.
    pub fn lines(self) -> Vec<Block<'static, A>> {
        self.blocks.into_iter().chain(self.back.map(Block::from)).collect()
    }
}

impl Room {
    /// The page, or if it is too long, as many pages as its sentences need.
    pub fn split(self, page: Page) -> Vec<Page> {
        let blank = Page { reason: Vec::new(), conclusions: Vec::new(), ..page.clone() };
        let mut pages = vec![blank.clone()];
        let mut used = 0;
        let mut make_room = |pages: &mut Vec<Page>, sentence: &Phrase, width| {
            let height = greatest_height(sentence, width) + GAP;
            if used + height > self.height + GAP {
                pages.push(blank.clone());
                used = 0;
            }
            used += height;
            pages.len() - 1
        };
        for sentence in page.reason {
            let last = make_room(&mut pages, &sentence, self.width);
            pages[last].reason.push(sentence);
        }
        for conclusion in page.conclusions {
            let pegs =
                shown_pegs(&conclusion).map_or(0, |colors| colors.len() as i32 * (PEG + 2) + GAP);
            let last = make_room(&mut pages, &conclusion.sentence, self.width - pegs);
            pages[last].conclusions.push(conclusion);
        }
        pages
    }
}

fn shown_pegs(conclusion: &Conclusion) -> Option<&[Color]> {
    Some(&conclusion.colors[..]).filter(|colors| colors.len() <= MOST_PEGS)
}

/// A conclusion, after the pegs that it names.
fn conclusion<A>(conclusion: &Conclusion) -> Block<'static, A> {
    let pegs = shown_pegs(conclusion).map(|colors| chips::row(colors, PEG).unspoken());
    let words = Block::text(conclusion.sentence.clone()).tone(Tone::Accent);
    Block::row(pegs.into_iter().chain([words])).gap(GAP).class("conclusion")
}
