//! Separates the player's changes to the window from the changes that the game asked for. That is
//! hard because a desktop answers late, and does not always report full screen.

use crate::store::WindowSettings;

/// The window, as the desktop reports it after a change of size.
#[derive(Clone, Copy, Default)]
pub struct WindowReport {
    pub size: (u32, u32),
    pub is_full: bool,
    pub is_maximized: bool,
    pub fills_display: bool,
}

pub struct WindowState {
    pub settings: WindowSettings,
    was_full: bool,
    /// Whether a size was chosen during full screen, and must be requested when full screen ends.
    is_size_due: bool,
    ordinary_size: Option<(u32, u32)>,
    is_maximized: bool,
}

/// What the host must do after the desktop has changed the window.
#[derive(Debug, PartialEq, Eq)]
pub enum Consequence {
    /// The desktop has taken the window in or out of full screen.
    Adopt(WindowSettings),
    /// Ask for the size in the settings.
    Resize,
}

impl WindowState {
    pub fn new(settings: WindowSettings, is_full: bool) -> Self {
        Self {
            settings,
            was_full: is_full,
            is_size_due: false,
            ordinary_size: None,
            is_maximized: settings.maximized,
        }
    }

    /// Takes new settings. Returns whether the window should be resized to their size now.
    pub fn apply(&mut self, settings: WindowSettings) -> bool {
        let is_new_size = std::mem::replace(&mut self.settings, settings).size != settings.size;
        if is_new_size {
            self.is_size_due = settings.full_screen;
            self.ordinary_size = None;
            self.is_maximized = false;
        }
        is_new_size && !settings.full_screen
    }

    pub fn observe(
        &mut self,
        WindowReport { size, is_full, is_maximized, fills_display }: WindowReport,
    ) -> Vec<Consequence> {
        let mut consequences = Vec::new();
        if std::mem::replace(&mut self.was_full, is_full) != is_full
            && self.settings.full_screen != is_full
        {
            self.settings.full_screen = is_full;
            consequences.push(Consequence::Adopt(self.settings));
        }
        let is_windowed = !is_full && !self.settings.full_screen;
        // Windows reports a minimized window as having no size, and as not being maximized.
        if is_windowed && WindowSettings::is_sensible(size) {
            self.is_maximized = is_maximized;
        }
        if is_windowed && !is_maximized && !fills_display {
            if std::mem::take(&mut self.is_size_due) {
                consequences.push(Consequence::Resize);
            } else if WindowSettings::is_sensible(size) {
                self.ordinary_size = Some(size);
            }
        }
        consequences
    }

    /// Whether the window was maximized when it was last neither minimized nor in full screen.
    pub fn is_maximized(&self) -> bool {
        self.is_maximized
    }

    /// The window's latest size while it was neither maximized nor in full screen.
    pub fn ordinary_size(&self) -> Option<(u32, u32)> {
        self.ordinary_size
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WINDOWED: WindowReport = WindowReport {
        size: (800, 600),
        is_full: false,
        is_maximized: false,
        fills_display: false,
    };
    const FULL: WindowReport = WindowReport {
        size: (1920, 1080),
        is_full: true,
        is_maximized: false,
        fills_display: true,
    };

    #[test]
    fn full_screen_that_is_granted_late_is_not_taken_for_the_players_choice() {
        let settings = WindowSettings { full_screen: true, ..WindowSettings::default() };
        let mut state = WindowState::new(settings, false);
        assert!(state.observe(WINDOWED).is_empty() && state.observe(FULL).is_empty());
        assert_eq!(state.observe(WINDOWED), [Consequence::Adopt(WindowSettings::default())]);
    }

    #[test]
    fn a_maximized_window_stays_so_while_it_is_minimized_or_fills_the_screen() {
        let mut state = WindowState::new(WindowSettings::default(), false);
        state.observe(WINDOWED);
        let maximized = WindowReport { size: (1920, 1050), is_maximized: true, ..WINDOWED };
        for report in [maximized, WindowReport::default(), FULL] {
            state.observe(report);
            assert_eq!((state.is_maximized(), state.ordinary_size()), (true, Some(WINDOWED.size)));
        }
        state.observe(WINDOWED);
        assert!(!state.is_maximized());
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
