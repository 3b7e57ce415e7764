//! Screens of text. A screen declares its structure once, as [`Block`]s. The frame lays the blocks
//! out with BGI, and a small display receives them as [`Node`]s to lay out for itself.

mod block;
mod frame;
mod node;
mod table;

pub(super) use block::{AnyButton, Focus};
pub use block::{Block, Button, Chip, Form, ListItem, Tone};
pub use node::Node;
pub use table::Columns;

use super::{DESKTOP, Ui};
use crate::pc::ega::BLACK;
use crate::words::Phrase;

impl<A> Ui<'_, '_, A> {
    /// Shows `body` over a row of `actions`. At night the body has a card of its own, which is no
    /// taller than the body needs.
    pub fn page(&mut self, body: Vec<Block<A>>, actions: Vec<Button<A>>) {
        let is_growing = body.iter().any(|block| block.any.grows);
        let body = Block::column(body).class("body");
        let body = if self.theme().is_night { body.card() } else { body };
        let body = if is_growing || self.scene.is_compact { body.grow() } else { body };
        self.lay_out_page(body, actions);
    }

    /// Like [`Self::page`], for a body whose blocks are cards that stand on the backdrop.
    pub fn page_of_cards(&mut self, body: Vec<Block<A>>, actions: Vec<Button<A>>) {
        self.lay_out_page(Block::column(body).grow().class("body"), actions);
    }

    fn lay_out_page(&mut self, body: Block<A>, actions: Vec<Button<A>>) {
        let actions = (!actions.is_empty()).then(|| Block::buttons(actions).class("actions"));
        let page = Block::column([body].into_iter().chain(actions)).gap(4).class("page");
        self.lay_out(DESKTOP.padded(12, 2), &page, BLACK);
        self.compact_page(&page);
    }

    /// Gives a small display its own page for a screen whose parts have fixed places in the frame.
    pub fn compact_page(&mut self, page: &Block<A>) {
        self.description.page = self.scene.is_compact.then(|| self.node(page, BLACK)).flatten();
    }

    /// Lays out a game on a small display: `board` as large as fits, with `side` under or beside
    /// it.
    pub fn deck(&mut self, class: &'static str, board: Block<A>, side: Block<A>) {
        let deck = Block::column([
            Block::column([board]).class("main"),
            Block::column([side]).class("side"),
        ]);
        self.compact_page(&Block::column([deck.class("deck")]).class(class));
    }

    /// Sets the title on a small display, for when the frame's title does not say what is being
    /// played.
    pub fn compact_title(&mut self, title: Phrase, remark: Option<Phrase>) {
        self.description.title = Some((title, remark));
    }
}
