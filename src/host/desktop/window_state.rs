//! Tells what the player has done to the window from what the game asked for. A desktop answers
//! late, and does not always say that a window fills the screen.

use crate::store::WindowSettings;

/// The window, as the desktop reports it after a change of size.
#[derive(Clone, Copy, Default)]
pub struct Sighting {
    pub size: (u32, u32),
    pub is_full: bool,
    /// It is maximized, or as large as its display.
    pub is_stretched: bool,
}

pub struct WindowState {
    pub settings: WindowSettings,
    was_full: bool,
    /// A size was chosen while the window filled the screen.
    is_size_due: bool,
    ordinary_size: Option<(u32, u32)>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Consequence {
    /// The desktop has taken the window in or out of full screen.
    Adopt(WindowSettings),
    /// Ask for the size in the settings.
    Resize,
}

impl WindowState {
    pub fn new(settings: WindowSettings, is_full: bool) -> Self {
        Self { settings, was_full: is_full, is_size_due: false, ordinary_size: None }
    }

    /// Returns whether to ask for the size in the settings now.
    pub fn apply(&mut self, settings: WindowSettings) -> bool {
        let is_new_size = std::mem::replace(&mut self.settings, settings).size != settings.size;
        if is_new_size {
            self.is_size_due = settings.full_screen;
            self.ordinary_size = None;
        }
        is_new_size && !settings.full_screen
    }

    pub fn observe(
        &mut self,
        Sighting { size, is_full, is_stretched }: Sighting,
    ) -> Vec<Consequence> {
        let mut consequences = Vec::new();
        if std::mem::replace(&mut self.was_full, is_full) != is_full
            && self.settings.full_screen != is_full
        {
            self.settings.full_screen = is_full;
            consequences.push(Consequence::Adopt(self.settings));
        }
        if !is_full && !is_stretched && !self.settings.full_screen {
            if std::mem::take(&mut self.is_size_due) {
                consequences.push(Consequence::Resize);
            } else if WindowSettings::is_sensible(size) {
                self.ordinary_size = Some(size);
            }
        }
        consequences
    }

    /// Its latest size as an ordinary window.
    pub fn ordinary_size(&self) -> Option<(u32, u32)> {
        self.ordinary_size
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WINDOWED: Sighting = Sighting { size: (800, 600), is_full: false, is_stretched: false };
    const FULL: Sighting = Sighting { size: (1920, 1080), is_full: true, is_stretched: true };

    #[test]
    fn full_screen_that_is_granted_late_is_not_taken_for_the_players_choice() {
        let settings = WindowSettings { full_screen: true, ..WindowSettings::default() };
        let mut state = WindowState::new(settings, false);
        assert!(state.observe(WINDOWED).is_empty() && state.observe(FULL).is_empty());
        assert_eq!(state.observe(WINDOWED), [Consequence::Adopt(WindowSettings::default())]);
    }

    #[test]
    fn a_size_chosen_in_full_screen_is_asked_for_afterward() {
        let mut settings = WindowSettings { full_screen: true, ..WindowSettings::default() };
        let mut state = WindowState::new(settings, true);
        settings.size = Some((640, 480));
        assert!(
            !state.apply(settings)
                && !state.apply(WindowSettings { full_screen: false, ..settings })
        );
        assert_eq!(
            (state.observe(WINDOWED), state.ordinary_size()),
            (vec![Consequence::Resize], None)
        );
    }
}
