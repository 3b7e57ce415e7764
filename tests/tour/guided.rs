//! The guided tour. With `TOUR_DIR=DIR` it also leaves a picture of each stop there, to look at.

use std::fs;
use std::time::Duration;

use selectcolors::app::Event;
use selectcolors::games::Challenge;
use selectcolors::games::riddle::{Grade, Riddle};
use selectcolors::games::slide::coach::method;
use selectcolors::host::native::files;
use selectcolors::words::{Language, Phrase, phrase};
use tempfile::TempDir;

use crate::tourist::Tourist;
use selectcolors::games::slide::drill::Drill;

impl Tourist {
    fn tour_colors(&mut self) {
        self.click(phrase!("menu-colors")).in_colors(phrase!("play-with"));
        self.send("key F1").at(phrase!("help-secret")).send("key Esc");
        self.click(phrase!("color-blind-button", on = false)).click(phrase!("use-mouse"));
        self.keys("dq").send("key Backspace; key Enter").in_colors(phrase!("how-to-play"));
        self.send("key Tab; click 100 140").keys("ddxwg");
        self.send("key Down; key Space; key Right; key Space; key Space")
            .in_colors(phrase!("check"));
        self.keys(&"w".repeat(35)).in_colors(phrase!("out-of-guesses"));
        self.send("key Enter").in_colors(phrase!("level-lost", level = 1));
        self.send("key F2").at_calm(phrase!("skill")).send("key Esc; key Enter");
        for level in 1..4 {
            self.guess_the_secret().in_colors(phrase!("level-cleared", level)).send("key Enter");
        }
        self.keys("ddxw").guess_the_secret().send("wait 3000").in_colors(phrase!("victory"));
        self.send("key Enter").at(phrase!("place-in-best-ten", place = 1));
        self.click(phrase!("keyboard")).at(phrase!("space-bar")).keys("Nguyễn");
        self.click(phrase!("ok")).keys("wwwwd");
        self.send("key F2").in_colors(phrase!("ask-again"));
        self.send("key F2").in_colors(phrase!("best-guess"));
        self.keys(&"w".repeat(27)).send("key F2; key F2").keys("e");
    }

    fn solve(&mut self) -> &mut Self {
        let board = self.deal().puzzle().expect("a puzzle").start();
        for direction in method::solve(board) {
            self.player.skip(Duration::from_millis(700));
            self.player.send(Event::Key(format!("{direction:?}").parse().unwrap()));
        }
        self.send("wait 900")
    }

    fn tour_slide(&mut self) {
        self.click(phrase!("menu-slide")).in_slide(phrase!("move-to-start"));
        self.send("key F1").at(phrase!("how-to-play")).send("key Esc").keys("uyr");
        self.send("key F4").at_calm(phrase!("show-me")).send("key Esc");
        self.send("key Enter; wait 1000; key Enter").in_slide(phrase!("paused")).send("key Enter");
        self.solve().in_slide(phrase!("solved"));
        self.send("key F2; key Down; key Right; wait 200").at_calm(phrase!("yours"));
        self.send("key Esc; key Enter; key Enter; key F2").in_slide(phrase!("hint"));
        self.keys("m").wait_for(phrase!("solved")).send("key Enter; key F2; key m; wait 900");
        self.wait_for(phrase!("picture-complete"))
            .send("wait 1500")
            .in_slide(phrase!("picture-complete"));
        self.send("key Enter; key Enter; wait 180000; wait 700").in_slide(phrase!("time-is-up"));
        self.keys("aa4").send("key Up; key Down; key PageDown").in_slide(phrase!("save-first"));
        self.send("key Enter")
            .at(phrase!("name-this-save"))
            .send("key Enter; key Enter; wait 1000");
        self.keys("l").at_calm(phrase!("my-games"));
        self.send("key Delete").at(phrase!("delete-save")).send("key Esc; key Esc");
    }

    fn begin_puzzle(&mut self, mode: &str) -> &mut Self {
        self.click(phrase!("slide-modes-button")).at_calm(phrase!("choose-a-mode"));
        self.click(phrase!("mode-name", mode))
    }

    /// Has Show me play, and inspects the screen after each of so many moves.
    fn watch_the_coach(&mut self, moves: usize) -> &mut Self {
        (0..moves).fold(self.keys("m"), |tourist, _| tourist.send("wait 240"))
    }

    fn tour_puzzle_modes(&mut self) {
        self.click(phrase!("slide-modes-button"));
        self.option(phrase!("mode-name", mode = "gentle"), phrase!("size"));
        for side in [phrase!("width"), phrase!("height")] {
            self.option(side, Phrase::Verbatim("10".into()));
        }
        self.at(phrase!("or-another-size")).click(phrase!("play"));
        self.at(phrase!("mode-name", mode = "gentle")).keys("tnm").wait_for(phrase!("bravo"));
        self.send("wait 900").in_slide(phrase!("same-picture")).send("key Esc");
        for numbers in ["", "n"] {
            self.begin_puzzle("learn").keys(numbers).in_slide(phrase!("row-of", row = 1, rows = 3));
            for _ in Drill::all() {
                self.watch_the_coach(24).in_slide(phrase!("bravo")).send("key Enter");
            }
            self.in_slide(phrase!("solve-alone"))
                .keys("t")
                .watch_the_coach(70)
                .in_slide(phrase!("solved"));
            self.send("key Enter; key Esc");
        }
        // The largest board has the most stages to review.
        self.send("paste #game=slide&speed&size=10&seed=1").solve().send("key F2");
        for _ in 0..9 {
            self.send("key Tab; wait 100");
        }
        self.at(phrase!("last-rows")).send("key Esc; key Esc");
        self.begin_puzzle("speed");
        for _ in 0..14 {
            self.send("key 3; key Space").solve();
        }
        self.at_calm(phrase!("next-shuffle")).send("key F2").at_calm(phrase!("seconds-short"));
        self.keys("rm").wait_for(phrase!("bravo")).at(phrase!("bravo")).send("key Esc; key Esc");
        self.keys("r")
            .at(phrase!("not-recorded"))
            .send("key F4")
            .at_calm(phrase!("colors-by-rows"));
        self.send("key Esc; key Delete").at(phrase!("strike-explained")).send("key Enter");
        self.send("key F1").at(phrase!("how-to-play")).send("key Esc; key Esc");
    }

    fn begin(&mut self, mode: &str) -> &mut Self {
        self.click(phrase!("color-modes-button")).at_calm(phrase!("choose-a-mode"));
        self.click(phrase!("mode-name", mode))
    }

    fn tour_color_modes(&mut self) {
        self.begin("lesson").in_colors(phrase!("mode-name", mode = "lesson"));
        self.keys("xddddxxxxxxddxxgv").keys("s").in_colors(phrase!("coach")).keys("ccccccc");
        self.keys("dxxgvg").send("key F2; key Down; key Down").at(phrase!("skill"));
        self.keys("rxxvg").send("key Enter; key Esc; key Esc");

        self.begin("mastermind").send("key F1").at(phrase!("mastermind-help-all")).send("key Esc");
        for guess in ["1122", "3344", "5566", "1352"] {
            self.keys(guess).send("key Enter; key Down; key Space; key Space").keys("mcccccs");
        }
        self.keys("12k").send("key Right; key F2; key F2").in_colors(phrase!("best-guess"));
        self.keys("u").in_colors(phrase!("dismiss"));
        self.send("key Enter; key Enter; key F2").at(phrase!("skill")).send("key Esc; key Esc");

        self.begin("computer-guesses").keys("000").in_colors(phrase!("take-back"));
        self.keys("000").in_colors(phrase!("no-secret-fits"));
        self.keys("1236")
            .send("key Enter")
            .in_colors(phrase!("put-right"))
            .send("key Enter; key Esc");
        self.begin("real-board").in_colors(phrase!("take-advice"));
        self.keys("a4").in_colors(phrase!("found")).send("key Esc");

        self.begin("two-players").keys("123").in_colors(phrase!("hide-a-secret"));
        self.keys("4").send("key Enter; key F2").keys("1234").send("key Enter; wait 3000");
        self.in_colors(phrase!("round-won-by", player = 2)).send("key Esc");
        self.begin("send-secret").keys("1234").send("key Enter");
        self.at(phrase!("secret-is-hidden")).send("key Esc");

        self.click(phrase!("records-button")).click(phrase!("past-games"));
        self.at(phrase!("mastermind")).send("key Enter").at_calm(phrase!("review")).send("key Esc");
        self.click(phrase!("statistics")).at(phrase!("chart-heading")).send("key Esc");
    }

    fn answer_the_riddle(&mut self) -> &mut Self {
        let Challenge::Riddle(seed) = self.deal() else { panic!("not a riddle") };
        self.keys(&Riddle::from(seed).transcript().possible_secrets()[0].to_string())
            .send("key Enter")
    }

    fn tour_riddles(&mut self) {
        for grade in Grade::ALL.map(Grade::name) {
            self.send(&format!("paste #game=riddle&grade={grade}&seed=0"));
            self.in_colors(phrase!("how-to-play"))
                .send("key F1")
                .at(phrase!("riddle-help"))
                .send("key Esc");
            self.keys("dddd").send("key Enter").in_colors(phrase!("not-yet"));
            self.keys("cccif").at_calm(phrase!("what-if-heading")).answer_the_riddle();
            self.send("wait 3000").in_colors(phrase!("riddle-solved")).send("key Esc");
        }
        self.click(phrase!("riddle-book")).at_calm(phrase!("book-prompt"));
        self.click(phrase!("endless-riddles")).at(phrase!("grades-explained")).send("key Esc");
        for grade in Grade::ALL {
            let technique = phrase!("technique-name", technique = grade.technique().name());
            self.click(phrase!("lesson-on", technique))
                .at_calm(phrase!("technique-lesson"))
                .send("key Esc");
        }
        self.send("key Esc");
    }

    fn tour_dailies(&mut self) {
        for day in [21, 23, 24, 25] {
            self.send(&format!("date 2026-12-{day}"));
            self.click(phrase!("todays-challenge", game = "slide"))
                .solve()
                .send("wait 3000; key Esc");
        }
        self.click(phrase!("todays-challenge", game = "colors"));
        self.keys(&"w".repeat(36))
            .guess_the_secret()
            .send("wait 3000")
            .at_calm(phrase!("go-on-to-level", level = 2));
        self.send("key Enter")
            .keys(&"w".repeat(40))
            .send("key Enter")
            .at_calm(phrase!("retry-without-stars"));
        for _ in 0..3 {
            self.send("key Enter").keys("wwww").guess_the_secret();
        }
        self.send("wait 3000").at_calm(phrase!("all-four-levels")).send("key Ctrl+c; key Esc");
        for game in ["colors", "slide"] {
            self.send(&format!("paste #game={game}&daily=2026-12-25&result=3-99999-99999-99999-3"));
            self.at_calm(phrase!("your-friend")).send("key Esc");
        }
        self.click(phrase!("todays-challenge", game = "riddle")).answer_the_riddle();
        self.send("wait 3000").at_calm(phrase!("share-the-day")).send("key Esc");
        self.at_calm(phrase!("choose-a-game")).click(phrase!("menu-slide")).keys("i");
        self.at(phrase!("pictures")).send("key Esc; key Esc");
        self.click(phrase!("records-button")).click(phrase!("mode-name", mode = "speed"));
        self.at_calm(phrase!("best-of", count = 100)).send("key Down; key Delete");
        self.at_calm(phrase!("restore-solve"))
            .keys("s")
            .at_calm(phrase!("stage-heading"))
            .send("key Esc");
        self.click(phrase!("calendar")).at(phrase!("days-in-a-row", days = 3));
        self.send("key PageUp; key Ctrl+c; key Esc");
        self.click(phrase!("my-games-button")).at(phrase!("my-games")).send("key Esc");
    }

    fn option(&mut self, row: Phrase, caption: Phrase) -> &mut Self {
        self.click(phrase!("named-value", name = row, value = caption))
    }

    fn tour_pictures(&mut self, folder: &TempDir) {
        let drop = |name: &str| format!("drop {}", folder.path().join(name).display());
        self.keys("i").click(phrase!("crop")).at(phrase!("only-your-own"));
        // The browser opens on this machine's own files, whose names are not the game's to answer for.
        let faults_before = self.faults.clone();
        self.click(phrase!("open-your-own")).faults = faults_before;
        self.send(&drop("")).at(phrase!("open-a-picture"));
        self.send("key Down; key Down; key Enter").at(phrase!("sorry"));
        self.send(&drop("empty.png")).send(&drop("notes.txt")).send(&drop("gone"));
        self.send(&drop("Ảnh gia đình.png")).at_calm(phrase!("for-a-child"));
        self.send("key Enter").keys("c++").click(phrase!("turn"));
        self.at_calm(phrase!("whole-picture")).click(phrase!("whole-picture"));
        self.send("key Enter; key i; key F2").at(phrase!("name-this-picture"));
        self.keys("Nhà").send("key Enter").at(Phrase::Verbatim("Nhà".into()));
        self.send("key Delete").at(phrase!("remove-picture")).send("key Esc; key Esc");
        // With its job held back, the dialog that waits for a picture stays open.
        let file = files::offer(folder.path().join("Ảnh gia đình.png"));
        let _job = self.player.app.handle(Event::Dropped(file));
        self.send("wait 300").at(phrase!("opening-picture")).send("key Esc; key Esc");
    }

    fn tour_the_rest(&mut self) {
        self.at_calm(phrase!("choose-a-game")).send("key F1").at(phrase!("help-prompt"));
        self.send("key Enter; key F3; key F3; key F12");
        self.send("move 520 12; move 545 12; move 570 12; move 595 12");
        self.player.send(Event::Panicked);
        self.send("wait 0").at(phrase!("panicked")).send("key Enter");
        self.click(phrase!("settings-button")).at(phrase!("reduced-motion"));
        self.click(phrase!("copy-data")).at(phrase!("data-is-copied")).send("key Enter");
        self.send("paste hello").at(phrase!("no-data-in-text")).send("key Enter; key Esc");
        self.click(phrase!("records-button"))
            .at_calm(phrase!("you-tab"))
            .click(phrase!("best-ten"))
            .at_calm(phrase!("retries"));
        self.send("key Right").at(phrase!("time")).send("key Esc");
        self.click(phrase!("my-games-button")).click(phrase!("enter-code"));
        self.send("key Enter").keys("abc").send("key Enter");
        self.keys("de").send("key Enter").at(phrase!("code-is-mistyped"));
        self.keys(&"u".repeat(26)).send("key Enter; key Esc; key Esc");
        self.begin("custom")
            .at(phrase!("preset"))
            .click(phrase!("play"))
            .in_colors(phrase!("confirm"));
        self.keys("ddxxd").send("key Enter").keys("gvlt");
        self.send("key Enter; key F2; key F2").in_colors(phrase!("coach"));
    }
}

#[test]
fn on_every_screen_in_both_languages_all_text_fits_and_has_glyphs() {
    let folder = TempDir::new().unwrap();
    let gradient =
        image::RgbImage::from_fn(900, 500, |x, y| image::Rgb([(x / 4) as u8, (y / 2) as u8, 140]));
    gradient.save(folder.path().join("Ảnh gia đình.png")).unwrap();
    fs::create_dir(folder.path().join("Te\u{302}\u{301}t 2026")).unwrap();
    for (name, contents) in
        [("empty.png", ""), ("notes.txt", "text"), ("IMG_0001.avif", "\0\0\0\x18ftypavif")]
    {
        fs::write(folder.path().join(name), contents).unwrap();
    }
    for language in Language::all() {
        let mut tourist = Tourist::at_the_menu(language);
        tourist.tour_colors();
        tourist.tour_slide();
        tourist.tour_pictures(&folder);
        tourist.tour_the_rest();
        let mut other =
            Tourist { stops: 100, faults: tourist.faults, ..Tourist::at_the_menu(language) };
        other.tour_puzzle_modes();
        other.tour_color_modes();
        other.tour_riddles();
        other.tour_dailies();
        assert!(other.faults.is_empty(), "{language:?}: {:#?}", other.faults);
    }
}
