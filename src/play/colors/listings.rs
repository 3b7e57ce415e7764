//! The color game on the menu, in its list of modes and in Records.

use std::rc::Rc;

use super::mode::{ColorsMode, NAME};
use super::rules_screen::RulesScreen;
use super::wording::variant_name;
use super::{choices, start, tables};
use crate::framework::drawing::pegs;
use crate::framework::runtime::Route;
use crate::framework::wording::mode_name;
use crate::framework::{BestTen, ChartEntry, MenuCard, ModeEntry, Opener, SideButton, TableEntry};
use crate::games::colors::Color::{Blue, Green, Red, Yellow};
use crate::games::colors::coach::par;
use crate::games::colors::{Level, Pegs, Rules, Variant};
use crate::pc::Rect;
use crate::play::pegboard::emblem;
use crate::session::start::Start;
use crate::ui::{Canvas, Relief};
use crate::words::phrase;

pub fn menu_card() -> MenuCard {
    let modes: Opener = Rc::new(|context| context.open(Route::Modes(NAME)));
    MenuCard {
        title: phrase!("menu-colors"),
        blurb: phrase!("colors-blurb"),
        modes: phrase!("color-modes-button"),

        emblem: draw_emblem,
        keys: vec![
            (phrase!("color-modes-key"), modes),
            (phrase!("custom-rules-key"), choose_rules()),
        ],
    }
}

pub fn mode_entries() -> Vec<ModeEntry> {
    let entry = |rank, mode: ColorsMode| ModeEntry {
        list: NAME,
        rank,
        modes: vec![mode.into()],
        emblem: Rc::new(move |canvas, area| emblem::draw(canvas, area, rank.into())),
        start: play(mode),
        variant: None,
    };
    let variant =
        |mode| Some(SideButton { caption: mode_name(mode), name: None, open: play(mode) });
    let own_rules = ModeEntry {
        // Practice of a single level is chosen on the same screen, so this entry continues it too.
        modes: vec![ColorsMode::Custom.into(), ColorsMode::Practice.into()],
        start: Rc::new(|context| {
            let has_own =
                choices::rules(&context.state.last_used, ColorsMode::Custom) != Rules::default();
            if has_own { play(ColorsMode::Custom)(context) } else { choose_rules()(context) }
        }),
        variant: Some(SideButton { caption: phrase!("rules"), name: None, open: choose_rules() }),
        ..entry(5, ColorsMode::Custom)
    };
    vec![
        ModeEntry {
            start: Rc::new(|context| context.play_instead(Start::Continue(start::original()))),
            ..entry(0, ColorsMode::Levels)
        },
        entry(2, ColorsMode::Mastermind),
        ModeEntry { variant: variant(ColorsMode::SendSecret), ..entry(3, ColorsMode::TwoPlayers) },
        ModeEntry {
            variant: variant(ColorsMode::RealBoard),
            ..entry(4, ColorsMode::ComputerGuesses)
        },
        own_rules,
        entry(6, ColorsMode::Lesson),
    ]
}

pub fn table_entries() -> Vec<TableEntry> {
    let best_ten = |rule| Some(BestTen { rule, is_timed: false, has_button: true });
    vec![
        TableEntry {
            table: tables::levels(),
            name: phrase!("colors-tab"),
            rank: 0,
            best_ten: best_ten(phrase!("colors-table-rule")),
        },
        TableEntry {
            table: tables::mastermind(),
            name: phrase!("mastermind"),
            rank: 2,
            best_ten: best_ten(phrase!("mastermind-table-rule")),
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

/// Draws the card's picture, which is a game won in three guesses.
fn draw_emblem(canvas: &mut Canvas, area: Rect) {
    let rows = [[Red, Red, Blue, Blue], [Red, Green, Yellow, Red], [Red, Yellow, Green, Blue]]
        .map(Pegs::from_iter);
    let board = area.centered(208, 128);
    canvas.bevel(board, Relief::Sunken, 2);
    for (number, guess) in (0..).zip(rows) {
        let row = board.inset(10).row(number * 38, 32);
        for (place, &color) in (0..).zip(guess.iter()) {
            pegs::peg(canvas, row.column(place * 38, 32), color);
        }
        pegs::count(canvas, row.column(158, 30), guess.exact_matches(&rows[2]), guess.len());
    }
}
