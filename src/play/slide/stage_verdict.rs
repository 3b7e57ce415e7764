//! The review's verdict on one stage: how it went, why, and a picture of what it gained or cost.

use std::collections::HashMap;

use crate::games::slide::coach::method;
use crate::games::slide::stages::{self, Stage};
use crate::games::slide::stars::Par;
use crate::games::slide::{Board, Direction};
use crate::pc::Rect;
use crate::pc::ega::*;
use crate::ui::{Block, Canvas, Tone};
use crate::words::{Phrase, phrase};

const PICTURE: Rect = Rect::sized(0, 0, 300, 24);

/// A stage is graded by the same limits as a whole puzzle's stars.
pub fn badge<A>(stage: &Stage) -> Block<'static, A> {
    let (grade, color) = match stage.moves.len() {
        moves if moves <= stage.par => ("great", LIGHT_GREEN),
        moves if moves <= Par(stage.par as u32).and_a_half() as usize => ("good", LIGHT_CYAN),
        _ => ("long", RED),
    };
    Block::text(phrase!("stage-grade", grade)).one_line().centered().on(color).class("grade")
}

/// The stage's name and grade, a square for each of its moves, and `reason`.
pub fn block<A>(stage: &Stage, reason: Option<Phrase>) -> Block<'static, A> {
    let (moves, par) = (stage.moves.len(), stage.par);
    let name = phrase!("stage-in-full", row = stage.row().map_or(0, |row| row + 1));
    let side = ["under", "level", "over"][(stage.waste().signum() + 1) as usize];
    let picture = Block::figure(PICTURE.width(), PICTURE.height(), move |canvas, area| {
        squares(canvas, area, moves, par)
    });
    let heading = Block::text(name).size(2).tone(Tone::Accent).height(22);
    let blocks = [
        Block::row([heading, badge(stage).compact_only()]),
        picture,
        Block::text(phrase!("stage-against-coach", moves, side, by = moves.abs_diff(par))),
    ];
    let reason = reason.map(|reason| Block::text(reason).tone(Tone::Good));
    Block::column(blocks.into_iter().chain(reason)).gap(4)
}

/// Draws a square for each move: gold as far as the coach's number, red for each extra move, and
/// hollow green for each move saved. When there are too many, each square stands for several.
fn squares(canvas: &mut Canvas, area: Rect, moves: usize, par: usize) {
    let most = moves.max(par);
    let grid = |pitch| Rect::sized(0, 0, area.width() / pitch, area.height() / pitch);
    let room = |pitch| (grid(pitch).width() * grid(pitch).height()) as usize;
    let pitch = [24, 12, 8].into_iter().find(|&pitch| room(pitch) >= most).unwrap_or(6);
    let each = most.div_ceil(room(pitch));
    for (first, cell) in (0..most).step_by(each).zip(grid(pitch).points()) {
        let square = area.row(cell.y * pitch, pitch - 2).column(cell.x * pitch, pitch - 2);
        let color = if first < par { YELLOW } else { LIGHT_RED };
        if first < moves { canvas.fill(square, color) } else { canvas.outline(square, LIGHT_GREEN) }
    }
}

/// Why the stage took as many moves as it did. `moves` are the stage's own.
pub fn reason(stage: &Stage, moves: &[Direction]) -> Option<Phrase> {
    let own = boards(stage.start, moves);
    let circled = moves_in_circles(&own);
    let Some(extra) = moves.len().checked_sub(stage.par).filter(|&extra| extra > 0) else {
        return (circled == 0).then_some(phrase!("stage-direct"));
    };
    let width = stage.start.size().width();
    let finished_rows = |board: &Board| board.tiles_in_order() / width;
    let settled = finished_rows(&stage.start).min(stage.start.size().height() - 2);
    Some(if 2 * circled >= extra {
        phrase!("stage-circled", moves = circled)
    } else if own.iter().any(|board| finished_rows(board) < settled) {
        phrase!("stage-broke-a-row")
    } else if stage.row().is_none() {
        phrase!("stage-by-columns")
    } else {
        let first_tiles = stages::target(stage.start) - 2;
        let moves_for_first = |boards: &[Board]| {
            boards.iter().take_while(|board| board.tiles_in_order() < first_tiles).count()
        };
        let coachs = boards(stage.start, &method::solve(stage.start));
        let extra_at_first = moves_for_first(&own).saturating_sub(moves_for_first(&coachs));
        if 2 * extra_at_first > extra {
            phrase!("stage-slow-start")
        } else {
            phrase!("stage-slow-end")
        }
    })
}

/// The start, and the board after each move.
fn boards(start: Board, moves: &[Direction]) -> Vec<Board> {
    let later = moves.iter().scan(start, |board, &direction| {
        *board = board.after(direction)?;
        Some(*board)
    });
    [start].into_iter().chain(later).collect()
}

/// How many moves could be left out, because they came back to an earlier board.
fn moves_in_circles(boards: &[Board]) -> usize {
    let last_visits: HashMap<&[u8], usize> = boards.iter().map(Board::tiles).zip(0..).collect();
    let mut circled = 0;
    let mut place = 0;
    while let Some(board) = boards.get(place) {
        let last_visit = last_visits[board.tiles()];
        circled += last_visit - place;
        place = last_visit + 1;
    }
    circled
}

#[cfg(test)]
mod tests {
    use super::*;
    use Direction::*;

    /// The reason for the first stage, if the player makes `detour` and then follows the method.
    fn reason_after(start: &str, detour: &[Direction]) -> Option<Phrase> {
        let start: Board = start.parse().unwrap();
        let moves = [detour, &method::solve(start.after_all(detour))].concat();
        let stage = &stages::of(start, &moves)[0];
        reason(stage, &moves[stage.moves.clone()])
    }

    #[test]
    fn the_reason_names_what_the_moves_show() {
        const LAST_ROWS: &str = "1 2 3 / 4 5 6 / 0 7 8";
        assert_eq!(reason_after(LAST_ROWS, &[]), Some(phrase!("stage-direct")));
        let circled = phrase!("stage-circled", moves = 2_usize);
        assert_eq!(reason_after(LAST_ROWS, &[Down, Up]), Some(circled));
    }

    #[test]
    fn a_circle_within_a_circle_is_counted_once() {
        let start: Board = "1 2 3 / 4 5 6 / 0 7 8".parse().unwrap();
        assert_eq!(moves_in_circles(&boards(start, &[Down, Left, Right, Up, Left, Left])), 4);
    }
}
