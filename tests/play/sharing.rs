//! Cards, pasting, and puzzles sent as pictures.

use std::fs;
use std::io::Cursor;
use std::path::{Path, PathBuf};

use selectcolors::games::slide::Board;
use tempfile::TempDir;

use crate::command_line::fails;
use crate::driver::{Driver, project_file};
use crate::modes::{PREVIEW, solve};
use crate::records::code;
use crate::slide::{BOARD, EASY, board, make_a_move, start};

fn pasted(text: &str) -> Driver {
    let mut game = Driver::start(&[]);
    game.on_day(26).paste(text);
    game
}

#[test]
fn a_card_has_the_counts_and_no_color_and_opens_its_deal_when_pasted() {
    let mut game = Driver::start(&["colors", "--secret", "DXGV"]);
    assert_eq!(game.type_keys("kdddd").send("key Ctrl+c").clipboard(), "Code 18575");
    let card = game.send("key F2").type_keys("dxgv").send("key Ctrl+c").sees("Copied").clipboard();
    assert_eq!(card, "Selectcolors: Level 1\nCode 18575\nFound in 2 guesses: 1 4\nWith hints");
    pasted(&format!("Beat this, Mai! {card}")).type_keys("kdxgv").sees("cleared");
}

#[test]
fn a_puzzles_card_names_its_day_its_code_or_its_board() {
    let mut game = Driver::start(&[]);
    let dealt = board(game.send("date 2026-12-25").daily_puzzle());
    let card = solve(game.send("key Enter; wait 61000")).click("Share").clipboard();
    assert!(
        card.starts_with("Selectcolors puzzle 2026-12-25\n") && card.contains("moves in 1:01"),
        "{card}"
    );
    assert_eq!(board(pasted(&card).sees("2026-12-25 Code")), dealt);
    for given in [EASY, "1 2 3 / 0 4 5"] {
        let card = solve(&mut start(given)).send("key Ctrl+c").clipboard();
        assert_eq!(board(&mut pasted(&card)), given.parse().unwrap(), "{card}");
    }
}

#[test]
fn a_card_does_not_pass_off_show_me_as_the_players_own() {
    let card = start(EASY).type_keys("m").send("wait 5000; wait 5000; key Ctrl+c").clipboard();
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
                Driver::start(&[]).my_games().click("Enter a code").send(&format!("paste {text}"))
            ),
            wanted,
            "{text}"
        );
    }
    pasted("Dear Mai, how are you today?").sees("holds no code");
    pasted("P59-WT8").sees("mistyped");
    pasted("#game=slide&daily=2027-01-01").sees("has not come");
    pasted("#game=slide&size=11").sees("size=11");
    assert_eq!(
        code(pasted("18575").type_keys("k").send("paste P59-WT7").sees("on the menu")),
        "18575"
    );
}

/// Solves a photograph, and returns the file of the puzzle, its board and the finished picture.
fn send(home: &Path, size: &str) -> (PathBuf, Board, Vec<[u8; 3]>) {
    let photograph = project_file("tests/known/everyday/display-p3.jpg");
    let mut game = Driver::start_in(
        home,
        &["slide", photograph.to_str().unwrap(), "--size", size, "--seed", "3"],
    );
    let dealt = board(&mut game);
    let picture = finished(solve(game.send("key Enter; wait 42000")));
    game.click("Send puzzle").sees("Attach it as a file");
    (home.join("data/exports/puzzle-2000-01-01-001.png"), dealt, picture)
}

fn finished(game: &mut Driver) -> Vec<[u8; 3]> {
    let shot = game.send("leave; wait 3000").shot();
    BOARD.points().map(|point| shot.color_at(point)).collect()
}

#[test]
fn a_sent_puzzle_stays_covered_until_it_is_solved_and_then_is_the_senders_picture() {
    for size in ["3", "2", "8x3"] {
        let [sender, friend] = [(); 2].map(|()| TempDir::new().unwrap());
        let (file, dealt, picture) = send(sender.path(), size);
        let bytes = fs::read(&file).unwrap();
        let info = png::Decoder::new(Cursor::new(&bytes)).read_info().unwrap();
        assert!(
            bytes.len() < 150_000
                && info.info().exif_metadata.is_none()
                && info.info().icc_profile.is_none()
        );
        let mut game = Driver::start_in(friend.path(), &[]);
        assert_eq!(board(game.drop_file(&file).sees("Solve it to see").sees("0:42")), dealt);
        make_a_move(&mut game);
        let left = board(&mut game);
        drop(game);
        assert_eq!(board(Driver::start_in(friend.path(), &[]).drop_file(&file)), left);
        let mut game = Driver::start_in(friend.path(), &["slide"]);
        assert!(
            game.type_keys("cc")
                .send("leave")
                .shot()
                .part(PREVIEW)
                .iter()
                .all(|index| [0, 7, 8, 13, 15].contains(index))
        );
        game.type_keys("i").does_not_see(".png").send("key Esc");
        assert!(finished(solve(&mut game).sees("Sender:")) == picture, "{size}");
        game.type_keys("i").sees(".png");
    }
}

#[test]
fn a_sent_puzzle_can_be_peeked_at_opens_plain_if_stripped_and_is_refused_if_damaged() {
    let home = TempDir::new().unwrap();
    let (file, dealt, _) = send(home.path(), "3");
    let name = file.to_str().unwrap();
    let bytes = fs::read(&file).unwrap();
    assert_eq!(
        board(Driver::start(&["slide", name]).click("Peek").does_not_see("Solve it")),
        dealt
    );
    let decoded = image::open(&file).unwrap();
    decoded.save(&file).unwrap();
    Driver::start(&[]).drop_file(&file).does_not_see("Solve it").send("key F4").sees("Crop");

    let with_label = |edit: &dyn Fn(String) -> String| {
        let mut reader = png::Decoder::new(Cursor::new(&bytes)).read_info().unwrap();
        let mut info = reader.info().clone();
        let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut pixels).unwrap();
        let chunk = info.compressed_latin1_text.remove(0);
        let mut edited = Vec::new();
        let mut encoder = png::Encoder::with_info(&mut edited, info).unwrap();
        encoder.add_ztxt_chunk(chunk.keyword.clone(), edit(chunk.get_text().unwrap())).unwrap();
        encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
        edited
    };
    let mut flipped = bytes.clone();
    flipped[150] ^= 1;
    let cases = [
        (flipped, "damaged"),
        (bytes[..bytes.len() / 2].to_vec(), "damaged"),
        (with_label(&|text| text.replace("board =", "bored =")), "damaged"),
        (with_label(&|text| text.replace("format = 1", "format = 2")), "newer"),
        (with_label(&|text| text + &" ".repeat(50_000_000)), "too large"),
    ];
    for (bytes, cause) in cases {
        fs::write(&file, bytes).unwrap();
        fails(&["slide", name, "--script", "-"], "", 1, &[cause]);
        Driver::start(&[]).drop_file(&file).sees("Cannot open");
    }
}

#[test]
fn the_title_tune_plays_once_unless_muted() {
    let is_heard = |options: &[&str]| {
        Driver::start(options).send("wait 3000").sound().0.iter().any(|&sample| sample != 0)
    };
    assert_eq!([&[][..], &["--mute"], &["colors"]].map(is_heard), [true, false, false]);
}

#[test]
fn a_sent_puzzle_that_was_saved_again_opens_and_one_that_was_painted_on_is_a_plain_picture() {
    let pictures = ["sent.png", "sent-resaved.png"].map(|name| {
        let mut game = Driver::start(&[]);
        game.drop_file(&project_file("tests/known/exports").join(name)).sees("Sender: 6 moves");
        assert_eq!(board(&mut game), "4 1 3 / 7 2 5 / 0 8 6".parse().unwrap());
        finished(solve(&mut game))
    });
    assert!(pictures[0] == pictures[1]);

    let sent = fs::read(project_file("tests/known/exports/sent.png")).unwrap();
    let mut reader = png::Decoder::new(Cursor::new(sent)).read_info().unwrap();
    let info = reader.info().clone();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut pixels).unwrap();
    pixels[5000..9000].fill(4);
    let folder = TempDir::new().unwrap();
    let painted = folder.path().join("painted.png");
    let encoder = png::Encoder::with_info(fs::File::create(&painted).unwrap(), info).unwrap();
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    Driver::start(&[]).drop_file(&painted).sees("opens as a plain picture").does_not_see("Sender");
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
    pasted("(#game=slide&daily=2026-12-25)").sees("2026-12-25");
    pasted("#game=colors&level=2.5").sees("level=2.5");
}

#[test]
fn one_wrong_character_in_a_long_code_is_called_mistyped() {
    let mut game = Driver::start(&["slide", "--size", "5"]);
    let code = game.send("key Ctrl+c").clipboard().replace("Code ", "");
    for (place, right) in code.char_indices().filter(|&(_, mark)| mark != '-') {
        let mut wrong = code.clone();
        wrong.replace_range(place..=place, if right == 'A' { "B" } else { "A" });
        pasted(&wrong).sees("mistyped");
        pasted(&format!("#code={wrong}")).sees("mistyped");
    }
}
