//! The color game on the menu, in its list of modes and in Records.

use std::rc::Rc;

use super::mode::{ColorsMode, NAME};
use super::rules_screen::RulesScreen;
use super::wording::variant_name;
use super::{art, choices, start, tables};
use crate::framework::runtime::Route;
use crate::framework::wording::mode_name;
use crate::framework::{BestTen, ChartEntry, MenuCard, ModeEntry, Opener, SideButton, TableEntry};
use crate::games::colors::coach::par;
use crate::games::colors::{Level, Rules, Variant};
use crate::session::start::Start;
use crate::words::phrase;

pub fn menu_card() -> MenuCard {
    let modes: Opener = Rc::new(|context| context.open(Route::Modes(NAME)));
    MenuCard {
        title: phrase!("menu-colors"),
        digit: '1',
        blurb: phrase!("colors-blurb"),
        picture: art::four_levels,
        button: SideButton {
            caption: phrase!("color-modes-button"),
            name: None,
            open: modes.clone(),
        },
        keys: vec![
            (phrase!("color-modes-key"), modes),
            (phrase!("custom-rules-key"), choose_rules()),
        ],
    }
}

pub fn mode_entries() -> Vec<ModeEntry> {
    let entry = |rank, mode: ColorsMode, picture| ModeEntry {
        list: NAME,
        rank,
        modes: vec![mode.into()],
        picture,
        setup: Rc::new(move |last| {
            let rules = start::usual_variant(mode, last).rules();
            phrase!("colors-and-pegs", colors = rules.colors().len(), pegs = rules.pegs())
        }),
        start: play(mode),
        button: None,
    };
    let own_rules = ModeEntry {
        // A level on its own is chosen under Your own rules too.
        modes: vec![ColorsMode::Custom.into(), ColorsMode::Practice.into()],
        start: Rc::new(|context| {
            let has_own =
                choices::rules(&context.state.last_used, ColorsMode::Custom) != Rules::default();
            if has_own { play(ColorsMode::Custom)(context) } else { choose_rules()(context) }
        }),
        button: Some(SideButton { caption: phrase!("rules"), name: None, open: choose_rules() }),
        ..entry(5, ColorsMode::Custom, art::own_rules)
    };
    let real_board = SideButton {
        caption: mode_name(ColorsMode::RealBoard),
        name: None,
        open: play(ColorsMode::RealBoard),
    };
    vec![
        entry(0, ColorsMode::Lesson, art::lesson),
        entry(1, ColorsMode::Mastermind, art::mastermind),
        entry(2, ColorsMode::TwoPlayers, art::two_players),
        entry(3, ColorsMode::SendSecret, art::send_secret),
        ModeEntry {
            button: Some(real_board),
            ..entry(4, ColorsMode::ComputerGuesses, art::computer)
        },
        own_rules,
    ]
}

pub fn table_entries() -> Vec<TableEntry> {
    let best_ten = |rule, score| Some(BestTen { rule, score, is_timed: false, has_button: true });
    vec![
        TableEntry {
            table: tables::levels(),
            name: phrase!("colors-tab"),
            rank: 0,
            best_ten: best_ten(phrase!("colors-table-rule"), phrase!("marks-heading")),
        },
        TableEntry {
            table: tables::mastermind(),
            name: phrase!("mastermind"),
            rank: 2,
            best_ten: best_ten(phrase!("mastermind-table-rule"), phrase!("points-heading")),
        },
        TableEntry { table: tables::custom(), name: phrase!("custom"), rank: 3, best_ten: None },
    ]
}

pub fn charts() -> Vec<ChartEntry> {
    let variants =
        Level::ALL.map(Variant::Classic).into_iter().chain([Variant::Custom(Rules::MASTERMIND)]);
    variants
        .map(|variant| ChartEntry { name: variant_name(variant), par: par(variant).unwrap_or(0) })
        .collect()
}

/// Continues the mode's latest game, or else starts one.
fn play(mode: ColorsMode) -> Opener {
    Rc::new(move |context| {
        context.play_instead(Start::Continue(start::of_mode(mode, &context.state.last_used)))
    })
}

fn choose_rules() -> Opener {
    Rc::new(|context| context.open(RulesScreen::of(ColorsMode::Custom)))
}
