//! What a list shows while it has nothing in it.

use crate::ui::Block;
use crate::words::Phrase;

/// A row of lanterns that wait to be lit, over words that say how to fill the list.
pub fn block<A>(advice: Phrase) -> Block<'static, A> {
    let lanterns = Block::figure(400, 110, |canvas, area| {
        for number in 0..5 {
            canvas.lantern(area.share(number, 5, 0), number, number == 0);
        }
    });
    Block::column([lanterns, Block::text(advice).centered()]).gap(16).grow().class("empty")
}
