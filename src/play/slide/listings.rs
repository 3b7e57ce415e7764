//! The puzzle on the menu, in its list of modes and in Records.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::game::table_of;
use super::mode::{NAME, SlideMode};
use super::size_screen::{SizeScreen, size_button};
use super::start::Setup;
use super::{art, choices};
use crate::framework::SideButton;
use crate::framework::runtime::Route;
use crate::framework::{BestTen, MenuCard, ModeEntry, TableEntry};
use crate::games::slide::Size;
use crate::session::history::Records;
use crate::session::start::Start;
use crate::words::phrase;

pub fn menu_card() -> MenuCard {
    MenuCard {
        title: phrase!("menu-slide"),
        blurb: phrase!("slide-blurb"),
        digit: '2',
        picture: art::puzzle,
        button: SideButton {
            caption: phrase!("slide-modes-button"),
            name: None,
            open: Rc::new(|context| context.open(Route::Modes(NAME))),
        },
        keys: Vec::new(),
    }
}

pub fn mode_entries() -> Vec<ModeEntry> {
    let entry = |rank, mode: SlideMode, picture| ModeEntry {
        list: NAME,
        rank,
        modes: vec![mode.into()],
        picture,
        setup: Rc::new(move |last| {
            phrase!("tiles-of-size", size = choices::size(last, mode).to_string())
        }),
        start: Rc::new(move |context| {
            context.play_instead(Start::Continue(
                Setup::of_mode(mode, &context.state.last_used).game(),
            ))
        }),
        button: mode
            .has_own_size()
            .then(|| size_button(mode.into(), move || SizeScreen::of_mode(mode))),
    };
    vec![
        entry(0, SlideMode::Auto, art::auto),
        entry(1, SlideMode::OneBoard, art::puzzle),
        entry(2, SlideMode::Gentle, art::gentle),
        entry(4, SlideMode::Learn, art::learn),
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
                score: phrase!("points-heading"),
                rule: phrase!("slide-table-rule"),
                is_timed: true,
                has_button: is_original,
            }),
        }
    };
    sizes.into_iter().map(entry).collect()
}
