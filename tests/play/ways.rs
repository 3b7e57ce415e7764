//! The ways from the menu to each game and page, named as a player would name them.

use crate::driver::Driver;

/// Something that a player does, for a test that tries several.
pub type Way = fn(&mut Driver) -> &mut Driver;

impl Driver {
    /// A first game of four levels, played with the keys.
    pub fn new_colors(&mut self) -> &mut Self {
        self.press("Colors").press("Key")
    }

    pub fn continue_colors(&mut self) -> &mut Self {
        self.sees("Continue:").press("Colors")
    }

    pub fn new_puzzle(&mut self) -> &mut Self {
        self.press("Puzzle")
    }

    pub fn continue_puzzle(&mut self) -> &mut Self {
        self.sees("Continue:").press("Puzzle")
    }

    pub fn color_mode(&mut self, mode: &str) -> &mut Self {
        self.press("Color modes").press(mode)
    }

    /// The rules' screen, from which Play starts a game of one's own rules.
    pub fn rules(&mut self) -> &mut Self {
        self.color_mode("Rules")
    }

    /// From a puzzle that is being played.
    pub fn puzzle_mode(&mut self, mode: &str) -> &mut Self {
        self.more("Modes").press(mode)
    }

    #[track_caller]
    pub fn more(&mut self, command: &str) -> &mut Self {
        self.press("More").press(command)
    }

    #[track_caller]
    pub fn is_in_gentle(&mut self, size: &str) -> &mut Self {
        assert_eq!(
            crate::slide::board(self.sees("Gentle").does_not_see("Score")).size().to_string(),
            size
        );
        self
    }

    pub fn daily_colors(&mut self) -> &mut Self {
        self.press("Today's colors")
    }

    pub fn daily_puzzle(&mut self) -> &mut Self {
        self.press("Today's puzzle")
    }

    pub fn calendar(&mut self) -> &mut Self {
        self.press("Calendar")
    }

    pub fn enter_code(&mut self, code: &str) -> &mut Self {
        self.press("My games").press("Enter a code").type_keys(code).press("OK")
    }

    pub fn my_games(&mut self) -> &mut Self {
        self.press("My games")
    }

    /// From a color game's result, by the button that leads to the next level.
    #[track_caller]
    pub fn go_on(&mut self) -> &mut Self {
        let buttons = self.buttons();
        let is_onward = |name: &str| {
            ["Continue", "Re_Play", "Play again"].contains(&name) || name.starts_with("Go on to")
        };
        let button = buttons.iter().find(|(_, name)| is_onward(name));
        self.press(&button.unwrap_or_else(|| panic!("no way on in {buttons:?}")).1)
    }

    /// From a puzzle that is being played.
    #[track_caller]
    pub fn save_as(&mut self, name: &str) -> &mut Self {
        let asked = if self.has_button("Save") { self.press("Save") } else { self.more("Save") };
        asked.type_keys(name).press("OK")
    }

    /// From a puzzle that is being played.
    #[track_caller]
    pub fn load_save(&mut self, name: &str) -> &mut Self {
        self.more("My games").load(name)
    }

    /// In My games. Pressing a row chooses it, or loads it if it was chosen already.
    #[track_caller]
    pub fn load(&mut self, name: &str) -> &mut Self {
        if self.press(name).has_button("Load") { self.press("Load") } else { self }
    }

    /// In My games, where several rows may have one name.
    pub fn load_oldest(&mut self) -> &mut Self {
        self.send("key End").press("Load")
    }

    /// Deletes the chosen row of My games, and confirms that.
    #[track_caller]
    pub fn delete_game(&mut self) -> &mut Self {
        self.press("Delete").sees("Delete this save?").press("Delete")
    }

    pub fn best_ten(&mut self) -> &mut Self {
        self.press("Records").press("Best ten")
    }

    pub fn statistics(&mut self) -> &mut Self {
        self.press("Records").press("Statistics")
    }

    /// Leaves screens and dialogs, until the menu has the input.
    #[track_caller]
    pub fn back_to_menu(&mut self) -> &mut Self {
        for _ in 0..6 {
            if self.has_button("Puzzle") {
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
