//! Every page of every clue must fit its panel, in each language and each layout.

use selectcolors::games::riddle::book::BookRiddle;
use selectcolors::words::{Language, Phrase, Wording, phrase};

use crate::tourist::Tourist;

impl Tourist {
    fn shows(&mut self, caption: Phrase) -> bool {
        let name = caption.worded(self.language);
        self.player.app.buttons().iter().any(|button| button.1 == name)
    }

    /// Reads clues until none is left. Returns how many there were, and how many of those needed a
    /// second page.
    fn read_all_clues(&mut self) -> (usize, usize) {
        let (mut clues, mut long) = (0, 0);
        self.keys("c");
        while self.shows(phrase!("show-why")) {
            self.keys("c");
            long += usize::from(!self.shows(phrase!("note-it")));
            if self.shows(phrase!("step-by-step")) {
                self.send("key PageUp");
            }
            while !self.shows(phrase!("note-it")) {
                self.keys("c");
            }
            self.keys("c");
            clues += 1;
        }
        (clues, long)
    }
}

#[test]
fn each_clue_of_the_book_is_one_page_that_fits() {
    // Pages are split for the longer language, so each riddle is read in only one.
    for (riddle, language) in BookRiddle::all().zip(Language::all().cycle()) {
        let mut tourist = Tourist::at_the_menu(language);
        let (clues, long) =
            tourist.send(&format!("paste #game=riddle&book={riddle}")).read_all_clues();
        tourist.at(phrase!("notes-hold-secret")).send("key Enter; wait 3000; key F2");
        tourist
            .at(phrase!("solution"))
            .keys(&"c".repeat(clues + 8))
            .at(phrase!("solution-is-complete"));
        assert!(
            clues > 0 && long == 0 && tourist.faults.is_empty(),
            "riddle {riddle} has {long} long clues, {:#?}",
            tourist.faults
        );
    }
}

#[test]
fn the_clues_of_the_color_games_fit() {
    for language in Language::all() {
        let mut tourist = Tourist::at_the_menu(language);
        let mut clues = 0;
        for seed in 0..3 {
            tourist
                .send(&format!("paste #game=colors&level=4&seed={seed}"))
                .click(phrase!("use-keys"));
            for guess in ["1234", "1356", "2176", "5437", "6621", "7345"] {
                clues += tourist.keys(guess).read_all_clues().0;
            }
            tourist.send("key Esc");
        }
        tourist.click(phrase!("color-modes-button")).click(phrase!("mastermind"));
        for _ in 0..4 {
            for guess in ["1122", "3345", "2561", "4613"] {
                clues += tourist.keys(guess).send("key Enter").read_all_clues().0;
            }
            tourist.send("key F8");
        }
        assert!(clues > 30 && tourist.faults.is_empty(), "{clues}: {:#?}", tourist.faults);
    }
}
