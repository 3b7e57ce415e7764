//! Codes name deals, and catch mistakes.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use selectcolors::games::colors::{Game, Level, RuleOptions, Rules, Variant};
use selectcolors::games::slide::{Board, Puzzle, Shuffling, Size};
use selectcolors::games::{Challenge, Daily, Dealer, Round, Run};

pub fn variant() -> impl Strategy<Value = Variant> {
    let recipe = (RuleOptions::COLORS, RuleOptions::PEGS, RuleOptions::GUESSES, any::<[bool; 3]>());
    let custom = recipe.prop_filter_map(
        "no such game",
        |(colors, pegs, guesses, [repeats, misplaced, confirm])| {
            Rules::new(RuleOptions { colors, pegs, guesses, repeats, misplaced, confirm })
        },
    );
    prop_oneof![
        select(&Level::ALL[..]).prop_map(Variant::Classic),
        custom.prop_map(Variant::Custom)
    ]
}

fn challenge() -> impl Strategy<Value = Challenge> {
    let dice = |seed| Dealer::new(seed).next_dice();
    prop_oneof![
        (variant(), any::<u64>()).prop_map(move |(variant, seed)| Challenge::Colors(Game::deal(
            variant,
            &mut dice(seed)
        ))),
        (select(&Size::ORIGINAL[..]), any::<u64>())
            .prop_map(move |(size, seed)| Challenge::Slide(Board::shuffled(size, &mut dice(seed)))),
    ]
}

proptest! {
    #![proptest_config(crate::seeded(2000))]

    #[test]
    fn a_code_gives_its_deal_back_however_it_is_typed(challenge in challenge()) {
        let code = challenge.to_string();
        let sloppy = format!(" {} ", code.to_lowercase().replace('-', "  ").replace('0', "O").replace('1', "l"));
        prop_assert_eq!([code.parse(), sloppy.parse()], [Ok(challenge.clone()), Ok(challenge)]);
    }

    #[test]
    fn any_wrong_character_or_swapped_pair_is_caught(challenge in challenge(), place: Index) {
        let code = challenge.to_string().replace('-', "").into_bytes();
        let place = place.index(code.len());
        let mut mistakes: Vec<Vec<u8>> = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ".map(|wrong| [&code[..place], &[wrong], &code[place + 1..]].concat()).into();
        mistakes.push(code.clone());
        mistakes.last_mut().unwrap().swap(place, place.saturating_sub(1));
        for mistake in mistakes.into_iter().filter(|mistake| *mistake != code) {
            prop_assert!(String::from_utf8(mistake).unwrap().parse::<Challenge>().is_err());
        }
    }
}

#[test]
fn codes_and_daily_deals_are_the_same_in_every_release() {
    let colors = |variant, secret: &str| {
        Challenge::Colors(Game::with_secret(variant, secret.parse().unwrap()).unwrap())
    };
    let mut dealer = Dealer::new(1);
    let deals =
        [colors(Level::FIRST.into(), "DXGV"), colors(Variant::Custom(Rules::MASTERMIND), "TLDD")];
    let deals = deals.into_iter().chain(
        Size::ORIGINAL.map(|size| Challenge::Slide(Board::shuffled(size, &mut dealer.next_dice()))),
    );
    let day = Daily { date: "2026-12-25".parse().unwrap(), is_on_time: true };
    let pinned: Vec<String> = deals
        .map(|deal| deal.to_string())
        .chain([
            Run::<Game>::of_day(Level::FIRST.into(), day).round.secret().to_string(),
            Run::<Puzzle>::of_day((Size::MEDIUM, Shuffling::Full), day).round.start().to_string(),
        ])
        .collect();
    assert_eq!(
        pinned,
        [
            "18575",
            "8KX3S-DE62",
            "P59-WT7",
            "WTCA-CBCV-BT4",
            "K9Z4Z-21XW4-GCEVJ-FP2P",
            "DGVD",
            "11 10 2 15 / 1 0 7 9 / 14 8 5 4 / 3 6 12 13"
        ]
    );
}
