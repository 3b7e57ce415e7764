//! The ways from the menu to each game and page, named as a player would name them.

use crate::driver::Driver;

impl Driver {
    /// A first game of four levels, played with the keys.
    pub fn new_colors(&mut self) -> &mut Self {
        self.click("Selectcolors").click("Key")
    }

    pub fn continue_colors(&mut self) -> &mut Self {
        self.sees("Continue:").click("Selectcolors")
    }

    pub fn new_puzzle(&mut self) -> &mut Self {
        self.click("Picture Slide")
    }

    /// No time passes once the board is back, so that its clock reads as it was left.
    pub fn continue_puzzle(&mut self) -> &mut Self {
        self.sees("Continue:").send("key 2")
    }

    pub fn color_mode(&mut self, mode: &str) -> &mut Self {
        self.click("Modes").click(mode)
    }

    /// The rules' screen, from which Play starts a game of one's own rules.
    pub fn rules(&mut self) -> &mut Self {
        self.color_mode("Rules")
    }

    /// From a puzzle that is being played.
    pub fn puzzle_mode(&mut self, mode: &str) -> &mut Self {
        self.more("Modes").click(mode)
    }

    pub fn more(&mut self, command: &str) -> &mut Self {
        self.send("key F4").click(command)
    }

    /// The choice between mouse and keys follows, unless the game is under way.
    pub fn daily_colors(&mut self) -> &mut Self {
        self.click("Today's colors")
    }

    pub fn daily_puzzle(&mut self) -> &mut Self {
        self.click("Today's puzzle")
    }

    pub fn calendar(&mut self) -> &mut Self {
        self.click("Calendar")
    }

    pub fn enter_code(&mut self, code: &str) -> &mut Self {
        self.click("My games").click("Enter a code").type_keys(code).send("key Enter")
    }

    pub fn my_games(&mut self) -> &mut Self {
        self.click("My games")
    }

    pub fn statistics(&mut self) -> &mut Self {
        self.click("Records").click("Statistics")
    }

    /// Leaves screens and dialogs, until the menu has the input.
    #[track_caller]
    pub fn back_to_menu(&mut self) -> &mut Self {
        for _ in 0..6 {
            if self.buttons().iter().any(|(_, name)| name == "Picture Slide") {
                return self;
            }
            self.send("key Esc");
        }
        panic!("Esc does not lead to the menu from: {}", self.text());
    }

    /// A day of December 2026.
    pub fn on_day(&mut self, day: u8) -> &mut Self {
        self.send(&format!("date 2026-12-{day:02}"))
    }
}
