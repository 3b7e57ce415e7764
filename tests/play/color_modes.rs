//! The color game's clues, notes and review, and its modes.

use selectcolors::games::Challenge;
use selectcolors::games::colors::{Color, Game, Pegs, Rules, Variant};
use selectcolors::pc::{Point, Rect};
use tempfile::TempDir;

use crate::colors::{Device, counts, row};
use crate::driver::Driver;
use crate::records::code;

const RIGHT: Rect = Rect::new(412, 34, 631, 263);

#[track_caller]
fn says<'a>(game: &'a mut Driver, area: Rect, words: &str) -> &'a mut Driver {
    let text = game.text_in(area).join(" ");
    assert!(text.contains(words), "{words:?} is not in: {text}");
    game
}

fn mastermind(home: &TempDir, secret: &str) -> Driver {
    let deal =
        Game::with_secret(Variant::Custom(Rules::MASTERMIND), secret.parse().unwrap()).unwrap();
    Driver::start_in(home.path(), &["colors", "--code", &Challenge::Colors(deal).to_string()])
}

fn drag<'a>(game: &'a mut Driver, from: &str, to: &str) -> &'a mut Driver {
    let [from, to] = [from, to].map(|name| game.button(name).center());
    game.send(&format!(
        "move {} {}; press left; move {} {}; release left; leave",
        from.x, from.y, to.x, to.y
    ))
}

fn is_crossed(game: &mut Driver, note: &str) -> bool {
    game.speech().contains(&format!("{note}: crossed off"))
}

#[test]
fn a_clue_gives_a_reason_lights_its_rows_and_is_noted_on_request() {
    let mut game = Device::Keys.start(&["--secret", "DDXV"]);
    game.press("Clue").sees("Make a guess first.").type_keys("ddddgggg");
    says(game.press("Clue"), RIGHT, "Look at row 2.");
    says(game.press("Clue"), RIGHT, "Row 2 has 0 right, so all of its pegs are wrong.");
    let shot = game.shot();
    assert_eq!([175, 205].map(|y| shot.at(Point::new(260, y))), [7, 11]);
    game.press("Note it");
    assert!((1..=4).all(|place| is_crossed(&mut game, &format!("Note {place} Green"))));
    says(game.press("Check"), RIGHT, "Every one of your notes is correct");
    says(
        game.press("Note 3 Red").press("Check"),
        RIGHT,
        "place 3 is not red. The rows have not proved that yet.",
    );
    says(game.press("Note 1 Green").press("Check"), RIGHT, "place 1 is green. That is wrong.");
    says(game.press("Clue"), RIGHT, "Row 2 has 0 right");
    says(game.send("key s"), RIGHT, "secrets").type_keys("ddxv").sees("With hints");
}

#[test]
fn the_best_guess_says_what_it_will_settle() {
    let mut game = Device::Keys.start(&["--secret", "DDXV"]);
    says(game.press("Hint").press("Hint"), RIGHT, "After it, at most 108 will fit.");
    says(
        game.type_keys("ddxd").type_keys("ddxx").press("Hint").press("Hint"),
        RIGHT,
        "After it, you will know the secret.",
    );
}

#[test]
fn notes_lie_like_the_board_and_fill_by_a_drag_or_by_a_setting() {
    let mut game = Device::Keys.start(&["--secret", "DDXV"]);
    game.type_keys("gggggggg").press("Notes");
    let [first, last] = ["Note 1 Red", "Note 4 Red"].map(|name| game.button(name));
    assert!(
        first.top == last.top && first.left < last.left && !is_crossed(&mut game, "Note 1 Green")
    );
    drag(&mut game, "Note 1 Blue", "Note 3 Blue");
    assert_eq!(
        [1, 2, 3, 4].map(|place| is_crossed(&mut game, &format!("Note {place} Blue"))),
        [true, true, true, false]
    );
    assert!(!is_crossed(&mut game, "Note 2 Red"));
    game.press("Settings").press("Cross off zero rows: On").press("Back").type_keys("vvdd");
    assert!(is_crossed(&mut game, "Note 2 Yellow") && !is_crossed(&mut game, "Note 2 Red"));
}

#[test]
fn a_past_game_is_reviewed_for_skill_and_luck_and_tried_again_unscored() {
    let home = TempDir::new().unwrap();
    Driver::start_in(home.path(), &["colors", "--secret", "DXGV"])
        .press("Key")
        .type_keys("dddddddddxgvx")
        .sees("cleared");
    let mut game = Driver::start_in(home.path(), &[]);
    game.press("Records")
        .press("Past games")
        .press("Level 1")
        .press("Review")
        .sees("No other guess would have been better.");
    game.sees("usually leaves");
    game.press("Row 2").sees("could not tell you anything new.").does_not_see("usually leaves");
    game.sees("Lucky").press("Try again from guess 2");
    assert_eq!(counts(&mut game), "1");
    game.type_keys("dxgv").sees("No points").press("Continue").sees("Found in 3 guesses");
    game.back_to_menu().sees("Continue: Level 1 cleared");
}

#[test]
fn the_lesson_is_offered_once_and_practice_stays_at_its_level() {
    let home = TempDir::new().unwrap();
    let mut game = Driver::start_in(home.path(), &["colors"]);
    says(game.press("A 2-minute lesson first"), RIGHT, "Pick red four times");
    assert_eq!(row(game.type_keys("x").sees("For this step of the lesson, pick red."), 0), "");
    for (keys, words) in [
        ("dddd", "has no red"),
        ("xxxx", "two blues"),
        ("xxdd", "Still 2"),
        ("xxgv", "Can you pick the secret now?"),
    ] {
        says(game.type_keys(keys), RIGHT, words);
    }
    game.type_keys("g").sees("The notes show that place 1 is not green.");
    says(&mut game, RIGHT, "Can you pick the secret now?");
    says(game.type_keys("xxg").sees("Almost!"), RIGHT, "That gives row 4 its 2 right");
    game.type_keys("vg").sees("You worked out the secret!").does_not_see("With hints");
    game.press("Continue").sees("Level 1 Contain").press("Exit").has_exited();
    let mut game = Driver::start_in(home.path(), &[]);
    // The dialog starts on the device that was last used.
    game.press("Colors")
        .does_not_see("2-minute lesson")
        .send("key Enter")
        .sees("Click a color")
        .back_to_menu();
    game.rules().press("Level 3");
    let Challenge::Colors(deal) = code(&mut game).parse().unwrap() else {
        panic!("not the color game")
    };
    game.type_keys(&deal.secret().to_string()).press("New game").sees("Level 3");
    game.back_to_menu().statistics().sees("Colors 0 0 0 3x3");
}

#[test]
fn enter_confirms_a_row_wherever_the_arrows_have_been() {
    for arrows in ["key Right", "key Down; key Right", "key Tab"] {
        let mut game = Driver::start(&[]);
        game.color_mode("Mastermind")
            .type_keys("1122")
            .send("key Enter")
            .type_keys("3344")
            .send(arrows)
            .send("key Enter");
        assert_eq!(counts(&mut game).len(), 4, "{arrows}");
    }
}

#[test]
fn a_row_is_edited_by_mouse_and_keys_together_and_is_saved_as_it_stands() {
    let home = TempDir::new().unwrap();
    let mut game = mastermind(&home, "TTTL");
    game.press("Place 3").press("Green").type_keys("vdx");
    assert_eq!(row(&mut game, 0), "DXGV");
    assert_eq!(row(drag(drag(&mut game, "Place 1", "Place 4"), "Cyan", "Place 2"), 0), "VLGD");
    game.send("key Right; key Right").more("Keep peg").press("Confirm");
    assert_eq!(row(drag(&mut game, "Row 1, place 1", "Place 4"), 1), "LV");
    game.kill();
    let mut game = Driver::start_in(home.path(), &["colors"]);
    assert_eq!(row(game.press("Continue").type_keys("dd").press("Confirm"), 1), "DLDV");
    assert_eq!(
        [row(&mut game, 2), row(game.more("Copy row"), 2), row(game.more("Copy row"), 2)],
        ["L", "DLDV", "VLGD"]
    );
    game.press("Help").sees("The number on black").press("Back").more("Give up").press("Give up");
    game.sees("You gave up").press("Back").has_exited();
    Driver::start_in(home.path(), &[]).statistics().sees("Mastermind 1 0 0 Custom");
}

#[test]
fn mastermind_has_a_table_and_custom_rules_are_remembered() {
    let home = TempDir::new().unwrap();
    let mut game = Driver::start_in(home.path(), &[]);
    let Challenge::Colors(deal) = code(game.color_mode("Mastermind")).parse().unwrap() else {
        panic!("not the color game")
    };
    game.type_keys(&deal.secret().to_string()).press("Confirm").sees("No. 1 in the best ten");
    game.press("Back").press("OK").rules().press("Colors: 9").send("close").has_exited();
    let mut game = Driver::start_in(home.path(), &[]);
    game.rules()
        .sees("6561 possible")
        .back_to_menu()
        .best_ten()
        .press("Mastermind")
        .sees("Player 10");
}

#[test]
fn masterminds_best_guess_is_not_bound_by_pegs_that_can_still_be_changed() {
    let advice = |picks: &str| {
        let mut game = Driver::start(&[]);
        game.color_mode("Mastermind").type_keys(picks).press("Hint").press("Hint").text_in(RIGHT)
    };
    let for_an_empty_row = advice("");
    assert!(for_an_empty_row.concat().contains("Best guess"), "{for_an_empty_row:?}");
    assert_eq!(advice("111"), for_an_empty_row);
}

#[test]
fn a_clue_before_any_guess_and_a_check_of_empty_notes_are_not_help() {
    let start = || Device::Keys.start(&["--secret", "DDXV"]);
    start().type_keys("gggg").press("Clue").type_keys("ddxv").sees("cleared").sees("With hints");
    let mut game = start();
    game.press("Clue")
        .sees("Make a guess first.")
        .type_keys("gggg")
        .press("Notes")
        .press("Check")
        .sees("a color in your notes first");
    game.type_keys("ddxv").sees("cleared").does_not_see("With hints");
}

/// Answers the computer's guess truly, but for so many black pegs too few.
fn answer(game: &mut Driver, number: i32, secret: &Pegs, lie: u8) -> bool {
    let feedback =
        Rules::MASTERMIND.judge(&row(game.send("leave"), number).parse().unwrap(), secret);
    game.type_keys(&(feedback.exact - lie).to_string());
    if feedback.exact - lie < 4 {
        game.press(&feedback.misplaced.to_string());
    }
    feedback.exact == 4
}

#[test]
fn the_computer_finds_a_secret_across_a_restart_and_an_answer_taken_back() {
    let home = TempDir::new().unwrap();
    let secret = "TLVV".parse().unwrap();
    let mut game = Driver::start_in(home.path(), &[]);
    game.color_mode("Computer guesses").type_keys("11").press("Take back");
    answer(&mut game, 0, &secret, 0);
    drop(game);
    let mut game = Driver::start_in(home.path(), &[]);
    game.my_games().sees("Computer, guess 2").back_to_menu().color_mode("Computer guesses");
    assert!((1..6).any(|number| answer(&mut game, number, &secret, 0)));
    game.sees("Found!")
        .back_to_menu()
        .does_not_see("Continue:")
        .my_games()
        .does_not_see("Computer, guess");
}

#[test]
fn answers_that_cannot_all_be_true_are_traced_to_the_wrong_one() {
    let mut game = Driver::start(&[]);
    game.color_mode("Real board").press("Rules").press("Preset: Classic").press("Play");
    game.type_keys("dddd").press("Confirm").type_keys("3xxxx").press("Confirm").type_keys("2");
    game.sees("must be wrong").type_keys("dddx").press("Confirm");
    game.sees("Row 2 should say 1, not 2.").press("Fix it");
    assert_eq!(counts(&mut game), "31");
    says(&mut game, RIGHT, "4 secrets fit").press("Take the coach's guess").sees("How many");
}

#[test]
fn two_players_take_turns_with_masked_secrets_and_a_running_score() {
    let home = TempDir::new().unwrap();
    let mut game = Driver::start_in(home.path(), &[]);
    assert_eq!(row(game.color_mode("Two players").type_keys("ddxx"), 0), "");
    assert!(!game.speech().contains("Red, Red"));
    game.press("Peek").hears("The secret: Red, Red, Blue, Blue.");
    game.press("Confirm")
        .does_not_see("Code")
        .type_keys("gggg")
        .press("Confirm")
        .type_keys("ddxx")
        .press("Confirm")
        .press("Continue");
    game.sees("Player 1, look away.").kill();
    let mut game = Driver::start_in(home.path(), &[]);
    game.my_games()
        .sees("Score 0-9")
        .back_to_menu()
        .color_mode("Two players")
        .type_keys("llll")
        .press("Confirm")
        .type_keys("llll")
        .press("Confirm")
        .press("Continue");
    game.back_to_menu().my_games().sees("Score 10-9");
    assert_eq!(crate::data::saved_games(home.path()).len(), 1);
}

#[test]
fn a_hidden_secret_goes_to_a_friend_as_a_code() {
    let mut game = Driver::start(&[]);
    let text = game.color_mode("Send a secret").type_keys("tldd").press("Confirm").text();
    let code = text.split("Code ").nth(1).unwrap().split(' ').next().unwrap();
    let Ok(Challenge::Colors(deal)) = code.parse() else { panic!("{text}") };
    assert_eq!(*deal.secret(), [Color::Magenta, Color::Cyan, Color::Red, Color::Red]);
}

#[test]
fn vietnamese_has_the_authors_word_for_a_level_and_its_own_dates() {
    Driver::start(&["--lang", "vi"])
        .send("date 2026-12-25")
        .press("Lịch")
        .sees("25/12/2026")
        .press("Đoán màu")
        .sees("Vòng 1");
}

#[test]
fn a_gray_erase_leaves_the_answers_alone_and_a_mistyped_secret_can_be_entered_again() {
    let mut game = Driver::start(&[]);
    game.color_mode("Real board").press("Rules").press("Preset: Classic").press("Play");
    game.type_keys("dddd").press("Confirm").type_keys("3");
    assert_eq!(counts(game.press("Erase")), "3");
    game.type_keys("xxxx").press("Confirm").type_keys("2gggg").press("Confirm");
    game.sees("2 rows have mistakes").press("Other secret");
    game.press("Erase").press("Erase").press("Erase").press("Erase").type_keys("dddx");
    game.press("Confirm").sees("One row has a mistake");
}

#[test]
fn two_players_are_told_when_to_pass_who_won_and_whether_with_help() {
    let mut game = Driver::start(&[]);
    game.color_mode("Two players").type_keys("ddxx").press("Confirm").sees("Pass the game to");
    game.press("Hint").type_keys("ddxx").press("Confirm");
    game.sees("Player 2 wins the round").sees("With hints");
    game.back_to_menu().press("Records").press("Past games").sees("Two players");
}

#[test]
fn erase_takes_back_a_row_that_was_copied_by_a_slip() {
    let home = TempDir::new().unwrap();
    let mut game = mastermind(&home, "TTTL");
    game.type_keys("dddd").press("Confirm").type_keys("xg").press("Row 1, place 1");
    assert_eq!([row(&mut game, 1), row(game.press("Erase"), 1)], ["DDDD", "XG"]);
}

#[test]
fn a_game_that_is_given_up_with_no_guess_offers_no_review() {
    let offers_review = |guess: &str| {
        let mut game = Driver::start(&[]);
        game.color_mode("Mastermind").type_keys(guess).press("Confirm").more("Give up");
        game.press("Give up").press("Go on").sees("You gave up").has_button("Review")
    };
    assert_eq!(["1111", ""].map(offers_review), [true, false]);
}

#[test]
fn a_check_that_finds_nothing_wrong_is_free() {
    let mut game = Device::Keys.start(&["--secret", "DDXV"]);
    game.type_keys("gggg").press("Notes").press("Note 1 Green").press("Check");
    game.sees("Every one of your notes is correct")
        .type_keys("ddxv")
        .sees("cleared")
        .does_not_see("With hints");
}

#[test]
fn esc_closes_the_coachs_list_before_it_leaves_the_game() {
    let mut game = Device::Keys.start(&["--secret", "DDXV"]);
    game.type_keys("ddxg").send("key s").sees("secrets fit");
    game.send("key Esc").does_not_see("secrets fit").send("key Esc").has_exited();
}

#[test]
fn the_computer_shows_the_first_count_while_it_asks_for_the_second() {
    Driver::start(&[]).color_mode("Computer guesses").press("2").sees("2 right. How many");
}

#[test]
fn the_review_says_why_a_guess_was_weak() {
    let home = TempDir::new().unwrap();
    let mut game = mastermind(&home, "DXGV");
    game.type_keys("dddd").press("Confirm").type_keys("dxgv").press("Confirm").press("Review");
    game.sees("Guess 1 was weak").sees("This guess tried only 1 color");
}
