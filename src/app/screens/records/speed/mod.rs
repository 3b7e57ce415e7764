//! The Speed page, which lists every solve of a size, and lets the player strike one out.

mod csv;
mod figures;
mod view;

use figures::Figures;
pub use view::invitation;

use crate::framework::runtime::Context;
use crate::games::slide::Size;
use crate::play::slide::table_of;
use crate::session::GameId;
use crate::session::history::{PastSolve, Solves};
use crate::ui::{List, ListMove};

/// How many solves the frame shows at once.
const ROWS: usize = 8;

pub struct SpeedPage {
    solves: Solves,
    /// The sizes that have solves, from the smallest.
    sizes: Vec<Size>,
    size: Size,
    figures: Figures,
    /// The list has the latest solve first.
    list: List,
}

#[derive(Clone, Copy)]
pub enum Command {
    Show(Size),
    Move(ListMove),
    /// Strikes out the selected solve, or restores it.
    ToggleStruck,
    Export,
}

impl SpeedPage {
    /// Opens on the size that was played last. `None` if there are no solves.
    pub fn new(solves: Solves, last_size: Size) -> Option<Self> {
        let mut sizes: Vec<Size> =
            solves.tables().filter_map(|table| table.name().parse().ok()).collect();
        sizes.sort_by_key(|size| (size.cells(), size.width()));
        sizes.dedup();
        sizes.retain(|&size| !solves.of(&table_of(size)).is_empty());
        let size = if sizes.contains(&last_size) { last_size } else { *sizes.first()? };
        Some(Self::of_size(solves, sizes, size))
    }

    fn of_size(solves: Solves, sizes: Vec<Size>, size: Size) -> Self {
        let list = List::long(solves.of(&table_of(size)).len(), 1, ROWS);
        Self { figures: Figures::of(&solves, size), solves, sizes, size, list }
    }

    /// The solve in a row of the list, and its number, counting from the oldest.
    fn solve_in(&self, row: usize) -> (usize, &PastSolve) {
        let number = self.list.count() - row;
        (number, &self.solves.of(&table_of(self.size))[number - 1])
    }

    fn selected(&self) -> &PastSolve {
        self.solve_in(self.list.selected()).1
    }

    fn is_struck(&self, past: &PastSolve) -> bool {
        self.solves.is_struck(GameId(past.solve.id))
    }

    /// Notes which rows a small display has in view.
    pub fn follow_display(&mut self, in_view: [usize; 2]) {
        self.list.follow_display(in_view);
    }

    pub fn act(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Show(size) => {
                *self = Self::of_size(std::mem::take(&mut self.solves), self.sizes.clone(), size)
            }
            Command::Move(movement) => _ = self.list.follow(movement),
            Command::ToggleStruck => {
                let id = GameId(self.selected().solve.id);
                let is_struck = !self.solves.is_struck(id);
                context.set_struck(id, is_struck);
                self.solves.set_struck(id, is_struck);
                self.figures = Figures::of(&self.solves, self.size);
            }
            Command::Export => csv::export(&self.solves, &self.sizes, context),
        }
    }
}
