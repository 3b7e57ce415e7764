//! What the guided tour does not pass: the fullest screens, the aids to sight, and a fault.

use std::time::Duration;

use selectcolors::app::{Event, Route};
use selectcolors::games::colors::{Color, Game, RuleOptions, Rules, Variant};
use selectcolors::games::{Challenge, Dealer, Round};
use selectcolors::host::script::Player;
use selectcolors::pc::Rect;
use selectcolors::store::{Memory, Settings};
use selectcolors::words::{Language, Phrase, Wording, phrase};
use tempfile::TempDir;

use crate::tourist::Tourist;
use selectcolors::play::colors::{ColorsMode, start};
use selectcolors::play::pegboard::geometry::{Look, PegLayout};
use selectcolors::session::start::Start;

#[test]
fn a_long_hint_fits_beside_the_keys_of_the_players_own_picture() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("own.png");
    image::RgbImage::new(60, 60).save(&path).unwrap();
    for language in Language::all() {
        let mut tourist = Tourist::at_the_menu(language);
        tourist.click(phrase!("menu-slide")).send(&format!("drop {}", path.display()));
        // Only a hint says a full stop and goes on.
        tourist.send("key Enter; key 5; key F2").at(Phrase::Verbatim(". ".to_owned()));
        tourist.keys("c").at(phrase!("whole-picture"));
        assert!(tourist.faults.is_empty(), "{language:?}: {:#?}", tourist.faults);
    }
}

fn playing(rules: Rules, settings: Settings) -> Tourist {
    let start = Start::New(start::of_variant(ColorsMode::Custom, Variant::Custom(rules), None));
    let player =
        Player::start(Memory::default(), start, 1, |launch| launch.state.settings = settings);
    Tourist::new(player, Language::for_locale(settings.language.unwrap_or_default()))
}

#[test]
fn the_board_and_its_review_fit_at_every_extreme_of_the_rules() {
    for number in 0..32 {
        let [many_colors, many_pegs, many_guesses, is_mastermind, is_vietnamese] =
            [1, 2, 4, 8, 16].map(|bit| number & bit != 0);
        let colors = if many_colors { 10 } else { 2 };
        let pegs = if many_pegs { 6 } else { 3 };
        let guesses = if many_guesses { 15 } else { 6 };
        let rules = Rules::new(RuleOptions {
            colors,
            pegs,
            guesses,
            repeats: true,
            misplaced: is_mastermind,
            confirm: is_mastermind,
        })
        .unwrap();
        let language = Some(if is_vietnamese { "vi" } else { "en" });
        let mut tourist =
            playing(rules, Settings { language, color_blind: true, ..Settings::default() });
        let Challenge::Colors(game) = tourist.deal() else { panic!("not the color game") };
        let mut dice = Dealer::new(2).next_dice();
        let others = std::iter::repeat_with(|| Game::deal(game.variant(), &mut dice).secret())
            .filter(|&guess| guess != game.secret());
        for (row, guess) in others.take(guesses.into()).enumerate() {
            tourist.keys(&guess.digits()).send(if is_mastermind { "key Enter" } else { "wait 0" });
            if row == 4 {
                tourist.send("key F2; key F2");
            }
        }
        // The review of a million secrets is slow, and its table does not depend on the language.
        if !(many_colors && many_pegs) || number == 31 {
            tourist.send("key F2");
        }
        assert!(tourist.faults.is_empty(), "{rules:?}: {:#?}", tourist.faults);
    }
}

#[test]
fn in_color_blind_mode_every_pair_of_colors_differs_in_shape() {
    let rules = Rules::new(RuleOptions { colors: 10, ..RuleOptions::CLASSIC }).unwrap();
    let mut tourist = playing(rules, Settings { color_blind: true, ..Settings::default() });
    tourist.keys("1234567890o").send("leave");
    let buttons = tourist.player.app.buttons();
    let named = |name: Phrase| {
        buttons.iter().find(|button| button.1 == (&name).worded(Language::ENGLISH)).unwrap().0
    };
    let name_of = |color: usize| phrase!("color-name", color = Color::ALL[color].name());
    let places: [&dyn Fn(usize) -> Rect; 3] = [
        &|color| PegLayout::new(Look::Night, rules, rules.guesses()).peg(color / 4, color % 4),
        &|color| named(phrase!("note-cell", place = 1, color = name_of(color))),
        &|color| named(name_of(color)).column(9, 23),
    ];
    let frame = tourist.player.app.frame();
    for place in places {
        // Only whether a pixel differs from the one beside it is kept, so hue plays no part.
        let outline = |color: usize| {
            let side = place(color).width().min(place(color).height()).max(20);
            let area = place(color).centered(side * 3 / 5, side / 2);
            area.points()
                .map(|point| frame.pixel(point) != frame.pixel(area.top_left()))
                .collect::<Vec<_>>()
        };
        for (a, b) in (0..Color::ALL.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let differences =
                outline(a).into_iter().zip(outline(b)).filter(|(a, b)| a != b).count();
            assert!(
                differences >= 20,
                "{:?} and {:?} differ in {differences} pixels at {:?}",
                Color::ALL[a],
                Color::ALL[b],
                place(a)
            );
        }
    }
}

#[test]
fn with_reduced_motion_nothing_moves_by_itself() {
    let settings = Settings { reduced_motion: Some(true), ..Settings::default() };
    let player =
        Player::start(Memory::default(), Route::Menu, 1, |launch| launch.state.settings = settings);
    let mut tourist = Tourist::new(player, Language::ENGLISH);
    assert_eq!(tourist.keys("1k").player.app.next_wake(), None);
    assert_eq!(tourist.guess_the_secret().player.app.next_wake(), None);
    tourist.keys("e2am").player.wait(Duration::from_secs(10));
    assert_eq!(tourist.player.app.next_wake(), None);
    assert!(tourist.player.app.labels().iter().any(|label| label.text == "Solved!"));
}

#[test]
fn after_a_fault_the_player_is_told_where_the_save_is_and_can_continue() {
    let mut tourist = Tourist::at_the_menu(Language::ENGLISH);
    tourist.keys("1kwwwww").player.send(Event::Panicked);
    let text = |tourist: &mut Tourist| tourist.player.app.passages().concat();
    assert!(text(&mut tourist).contains("games"));
    assert!(text(tourist.send("key Enter")).contains("Continue: Level 1, guess 2"));
}
