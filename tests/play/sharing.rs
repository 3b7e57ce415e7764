//! Cards and pasting.

use crate::driver::Driver;
use crate::modes::solve;
use crate::records::code;
use crate::slide::{EASY, board, start};

fn pasted(text: &str) -> Driver {
    let mut game = Driver::start(&[]);
    game.on_day(26).paste(text);
    game
}

#[test]
fn a_card_has_the_counts_and_no_color_and_opens_its_deal_when_pasted() {
    let mut game = Driver::start(&["colors", "--secret", "DXGV"]);
    assert_eq!(game.press("Key").type_keys("dddd").more("Copy code").clipboard(), "Code 18575");
    let card = game.press("Hint").type_keys("dxgv").press("Share").sees("Copied").clipboard();
    let (result, advice) = card.rsplit_once('\n').unwrap();
    assert_eq!(result, "Selectcolors: Level 1\nCode 18575\nFound in 2 guesses: 1 4\nWith hints");
    assert!(advice.starts_with("To play") && advice.contains("My games"), "{advice}");
    pasted(&format!("Beat this, Mai! {card}")).press("Key").type_keys("dxgv").sees("cleared");
}

#[test]
fn a_puzzles_card_names_its_day_its_code_or_its_board() {
    let mut game = Driver::start(&[]);
    let dealt = board(game.send("date 2026-12-25").daily_puzzle());
    let card = solve(game.press("Play").send("wait 61000")).press("Share").clipboard();
    assert!(
        card.starts_with("Selectcolors puzzle 2026-12-25\n") && card.contains("moves in 1:01"),
        "{card}"
    );
    assert_eq!(board(pasted(&card).press("My turn").sees("Daily 2026-12-25")), dealt);
    for given in [EASY, "1 2 3 / 0 4 5"] {
        let card = solve(&mut start(given)).press("Share").clipboard();
        assert_eq!(board(&mut pasted(&card)), given.parse().unwrap(), "{card}");
    }
}

#[test]
fn a_card_does_not_pass_off_show_me_as_the_players_own() {
    let card = start(EASY).more("Show me").send("wait 5000; wait 5000").press("Share").clipboard();
    assert!(card.contains("Solved by the computer") && !card.contains("moves"), "{card}");
}

#[test]
fn a_code_a_link_or_a_board_opens_from_the_menu_or_the_code_box() {
    let wanted = board(&mut Driver::start(&["slide", "--code", "P59-WT7"]));
    let texts = [
        "p59 wt7",
        "Mã “P59-WT7”, chơi đi!",
        "see (https://example.org/game/#code=P59-WT7).",
        "#game=slide&board=4%208%202+1,3,7,0,5,6",
        "[4,8,2,1,3,7,0,5,6]",
        "Chơi thử mã p59 wt7 nhé",
        "Try this board: 4 8 2 / 1 3 7 / 0 5 6, Mai!",
        "[https://example.org/#code=P59-WT7](https://example.org/#code=P59-WT7)",
    ];
    for text in texts {
        assert_eq!(board(&mut pasted(text)), wanted, "{text}");
        assert_eq!(
            board(
                Driver::start(&[]).my_games().press("Enter a code").send(&format!("paste {text}"))
            ),
            wanted,
            "{text}"
        );
    }
    pasted("Dear Mai, how are you today?").sees("No code, link or puzzle");
    pasted("P59-WT8").sees("typing mistake");
    pasted("#game=slide&daily=2027-01-01").sees("has not come");
    pasted("#game=slide&size=11").sees("size=11");
    assert_eq!(
        code(pasted("18575").press("Key").send("paste P59-WT7").sees("on the menu")),
        "18575"
    );
}

#[test]
fn the_title_tune_plays_once_unless_muted() {
    let is_heard = |options: &[&str]| {
        Driver::start(options).send("wait 3000").sound().0.iter().any(|&sample| sample != 0)
    };
    assert_eq!([&[][..], &["--mute"], &["colors"]].map(is_heard), [true, false, false]);
}

#[test]
fn a_link_or_a_code_opens_however_it_was_mangled_on_its_way() {
    let texts = [
        "#code=18575.",
        "https://example.org/#code=18575&fbclid=x",
        "#code=18575?fbclid=x",
        "#code%3D18575",
        "#game=colors&amp;code=18575",
        "HTTPS://EXAMPLE.ORG/#GAME=COLORS&CODE=18575",
        "#code=18575,good luck",
        "１８５７５",
        "Mã １８５７５ nhé",
    ];
    for text in texts {
        pasted(text).sees("Code 18575");
    }
    pasted("P59\u{2011}WT7").sees("Code P59-WT7");
    pasted("Try P59\u{2011}WT7, Mai").sees("Code P59-WT7");
    pasted("(#game=slide&daily=2026-12-25)").sees("Daily 2026-12-25");
    pasted("#game=colors&level=2.5").sees("level=2.5");
}

#[test]
fn one_wrong_character_in_a_long_code_is_called_mistyped() {
    let mut game = Driver::start(&["slide", "--size", "5"]);
    let code = game.more("Copy code").clipboard().replace("Code ", "");
    for (place, right) in code.char_indices().filter(|&(_, mark)| mark != '-') {
        let mut wrong = code.clone();
        wrong.replace_range(place..=place, if right == 'A' { "B" } else { "A" });
        pasted(&wrong).sees("typing mistake");
        pasted(&format!("#code={wrong}")).sees("typing mistake");
    }
}
