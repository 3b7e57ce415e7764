//! What the lists of saved games and of past games share.

mod saved_games;
pub mod suggestions;
mod thumbnails;

pub use saved_games::SavedGames;
pub use thumbnails::{Subject, Thumbnails, peg, plain_tiles};

use crate::ui::{Block, List, ListItem, ListMove};

/// How many games the frame shows at once.
pub const ROWS: usize = 7;
/// A list of at most this many games leaves room for suggestions under it.
pub const FEW: usize = 4;
pub const ROW_HEIGHT: i32 = 47;

/// A list of games. A short list takes only the height that its rows need.
pub fn block<'a, A: 'static>(
    list: List,
    action: fn(ListMove) -> A,
    item: impl Fn(usize) -> ListItem<'a, A> + 'a,
) -> Block<'a, A> {
    let rows = |list| Block::list(list, action, item);
    match list.count() {
        count @ ..=FEW => {
            Block::column([rows(list.with_rows(count))]).height(count as i32 * ROW_HEIGHT)
        }
        _ => rows(list),
    }
}
