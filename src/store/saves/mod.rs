//! Saved games: the one of each kind that saves itself, the one before that, and named slots.

mod colors;
mod file;
mod slide;

use std::path::PathBuf;

pub use colors::{ColorsGame, Device};
pub use file::Save;
pub use slide::SlideGame;

use super::{Durability, Store, Trouble};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SavedGame {
    Colors(ColorsGame),
    Slide(SlideGame),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    Colors,
    Slide,
}

impl SavedGame {
    pub fn kind(&self) -> GameKind {
        match self {
            Self::Colors(_) => GameKind::Colors,
            Self::Slide(_) => GameKind::Slide,
        }
    }

    /// Whether there is something here that the player would not want to lose.
    pub fn is_unfinished(&self) -> bool {
        match self {
            Self::Colors(game) => game.run.is_unfinished(),
            Self::Slide(game) => game.is_unfinished(),
        }
    }

    fn continues(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Colors(game), Self::Colors(earlier)) => game.run.continues(&earlier.run),
            (Self::Slide(game), Self::Slide(earlier)) => game.run.continues(&earlier.run),
            _ => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SlotKind {
    Named,
    /// The game being played, which saves itself.
    Current,
    /// The unfinished game that the current one took the place of.
    Previous,
}

#[derive(Clone, Debug)]
pub struct Slot {
    pub kind: SlotKind,
    pub save: Save,
    path: PathBuf,
}

impl Store {
    pub fn saves_folder(&self) -> PathBuf {
        self.root.join("saves")
    }

    /// The game that saved itself, if it is unfinished.
    pub fn game_to_continue(&self, kind: GameKind) -> Option<SavedGame> {
        let save = self.load_or_report(&self.own_path(kind, ""), Save::parse)?;
        Some(save.game).filter(|game| game.kind() == kind && game.is_unfinished())
    }

    /// Saves the game being played. An unfinished game that this is not the sequel of, be it the
    /// player's last or one in another window, stays as the previous game.
    pub fn save_current(&self, save: &Save) -> Result<(), Trouble> {
        let (current, previous) =
            (self.own_path(save.game.kind(), ""), self.own_path(save.game.kind(), PREVIOUS));
        self.exclusively(|| {
            let displaced = self.load(&current, Save::parse)?;
            if let Some(old) =
                displaced.filter(|old| old.game.is_unfinished() && !save.game.continues(&old.game))
            {
                // This sets a newer version's file aside, where it would otherwise be replaced.
                self.load(&previous, Save::parse)?;
                self.write(&previous, &old.to_bytes(), Durability::Quick)?;
            }
            self.write(&current, &save.to_bytes(), Durability::Quick)
        })
    }

    /// Writes a named slot. It replaces one of that name only if that is the same game, earlier.
    pub fn save_named(&self, save: &Save) -> Result<(), Trouble> {
        let is_outdated = |slot: &Slot| {
            slot.kind == SlotKind::Named
                && slot.save.name == save.name
                && save.game.continues(&slot.save.game)
        };
        match self.slots().into_iter().find(is_outdated) {
            Some(slot) => self.write(&slot.path, &save.to_bytes(), Durability::Synced),
            None => self
                .create_numbered(&save.to_bytes(), |number| {
                    self.saves_folder().join(format!("slot-{number:03}.toml"))
                })
                .map(drop),
        }
    }

    /// Named slots, newest first, and then the unfinished games that saved themselves.
    pub fn slots(&self) -> Vec<Slot> {
        let files = self.list_folder(&self.saves_folder()).unwrap_or_default().into_iter().rev();
        let paths = files
            .map(|file| file.path)
            .filter(|path| path.extension().is_some_and(|ending| ending == "toml"));
        let mut slots: Vec<Slot> = paths.filter_map(|path| self.slot_at(path)).collect();
        slots.sort_by(|a, b| a.kind.cmp(&b.kind).then_with(|| b.save.date.cmp(&a.save.date)));
        slots
    }

    pub fn delete_slot(&self, slot: &Slot) -> Result<(), Trouble> {
        self.disk.remove(&slot.path).map_err(Trouble::writing(&slot.path))?;
        if let SavedGame::Slide(game) = &slot.save.game {
            self.discard_copy_if_unused(&game.picture.source);
        }
        Ok(())
    }

    fn slot_at(&self, path: PathBuf) -> Option<Slot> {
        let save = self.load_or_report(&path, Save::parse)?;
        let own = [(SlotKind::Current, ""), (SlotKind::Previous, PREVIOUS)];
        let own =
            own.into_iter().find(|(_, suffix)| path == self.own_path(save.game.kind(), suffix));
        (own.is_none() || save.game.is_unfinished()).then(|| Slot {
            kind: own.map_or(SlotKind::Named, |(kind, _)| kind),
            save,
            path,
        })
    }

    fn own_path(&self, kind: GameKind, suffix: &str) -> PathBuf {
        let name = match kind {
            GameKind::Colors => "colors",
            GameKind::Slide => "slide",
        };
        self.saves_folder().join(format!("{name}{suffix}.toml"))
    }
}

const PREVIOUS: &str = "-previous";
