//! The puzzle on the menu, in its list of modes and in Records.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::game::table_of;
use super::mode::{NAME, SlideMode};
use super::size_screen::{SizeScreen, draw_shape, size_button};
use super::start::Setup;
use crate::framework::{BestTen, MenuCard, ModeEntry, TableEntry};
use crate::games::slide::{Shuffling, Size};
use crate::pc::bgi::{FillPattern, PutMode};
use crate::pc::ega::*;
use crate::pc::{Point, Rect};
use crate::session::history::Records;
use crate::session::start::Start;
use crate::ui::Canvas;
use crate::words::phrase;

const TILE: i32 = 40;
/// The corners of a star, from its center.
const STAR: [(i32, i32); 10] = [
    (0, -39),
    (9, -12),
    (37, -12),
    (14, 5),
    (23, 32),
    (0, 15),
    (-23, 32),
    (-14, 5),
    (-37, -12),
    (-9, -12),
];

pub fn menu_card() -> MenuCard {
    MenuCard {
        title: phrase!("menu-slide"),
        blurb: phrase!("slide-blurb"),
        modes: phrase!("slide-modes-button"),
        emblem: draw_emblem,
        keys: Vec::new(),
    }
}

pub fn mode_entries() -> Vec<ModeEntry> {
    let entry = |rank, mode: SlideMode, drawn_size| ModeEntry {
        list: NAME,
        rank,
        modes: vec![mode.into()],
        emblem: Rc::new(move |canvas, area| {
            draw_shape(canvas, area, drawn_size, mode.rules().shuffling == Shuffling::Gentle)
        }),
        start: Rc::new(move |context| {
            context.play_instead(Start::Continue(
                Setup::of_mode(mode, &context.state.last_used).game(),
            ))
        }),
        variant: mode
            .has_own_size()
            .then(|| size_button(mode.into(), move || SizeScreen::of_mode(mode))),
    };
    vec![
        entry(0, SlideMode::Auto, Size::EASY),
        entry(1, SlideMode::OneBoard, Size::MEDIUM),
        entry(2, SlideMode::Gentle, Size::EASY),
        entry(4, SlideMode::Learn, Size::EASY),
    ]
}

/// The original's three sizes, and any others that have been played.
pub fn table_entries(records: &Records) -> Vec<TableEntry> {
    let mut sizes: BTreeSet<Size> =
        records.tables.keys().filter_map(|table| table.name().parse().ok()).collect();
    sizes.extend(Size::ORIGINAL);
    let entry = |size: Size| {
        let is_original = size.difficulty().is_some();
        TableEntry {
            table: table_of(size),
            name: size.to_string().into(),
            rank: if is_original { 1 } else { 5 },
            best_ten: Some(BestTen {
                rule: phrase!("slide-table-rule"),
                is_timed: true,
                has_button: is_original,
            }),
        }
    };
    sizes.into_iter().map(entry).collect()
}

/// Draws the card's picture, which is a flag cut into tiles, with one tile sliding.
fn draw_emblem(canvas: &mut Canvas, area: Rect) {
    let flag = area.centered(4 * TILE, 3 * TILE);
    canvas.well(flag.inset(-4));
    canvas.fill(flag, RED);
    canvas.bgi.set_color(YELLOW);
    canvas.bgi.set_fill_style(FillPattern::SOLID, YELLOW);
    canvas.bgi.fill_poly(&STAR.map(|(dx, dy)| flag.center().shifted(dx, dy + 3)));
    let tile = |at: Point| Rect::sized(flag.left + at.x * TILE, flag.top + at.y * TILE, TILE, TILE);
    for at in Rect::sized(0, 0, 4, 3).points() {
        canvas.edges(tile(at), LIGHT_RED, BLACK);
    }
    let sliding = tile(Point::new(3, 1));
    let picture = canvas.bgi.get_image(sliding);
    canvas.fill(Rect { bottom: flag.bottom, ..sliding }, BLACK);
    canvas.bgi.put_image(sliding.top_left().shifted(0, 18), &picture, PutMode::Copy);
}
