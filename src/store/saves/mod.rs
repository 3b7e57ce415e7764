//! Saved games: the one of each kind that saves itself, those that it displaced, and named slots.

mod colors;
mod file;
mod run;
mod slide;

use std::path::{Path, PathBuf};

pub use colors::{ColorsGame, Device};
pub use file::Save;
pub use slide::SlideGame;

use super::folders::file_name;
use super::ledger::Fate;
use super::{Durability, Store, Trouble};
use crate::games::dealer::Dealer;
use crate::games::round::{Origin, Round};

/// How many displaced games of each kind are kept.
const MOST_PREVIOUS: usize = 10;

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

impl GameKind {
    fn name(self) -> &'static str {
        match self {
            Self::Colors => "colors",
            Self::Slide => "slide",
        }
    }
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

    /// The dealer, if its deal could still set a record.
    pub(super) fn fresh_dealer(&self) -> Option<Dealer> {
        let (origin, dealer) = match self {
            Self::Colors(game) => (game.run.origin, game.run.dealer),
            Self::Slide(game) => (game.run.origin, game.run.dealer),
        };
        (origin == Origin::Fresh).then_some(dealer)
    }

    /// A number that grows with all that the player learns of the deal.
    fn progress(&self) -> u64 {
        match self {
            Self::Colors(game) => game.run.round.rows().len() as u64,
            // Playing on after a Reset is a rehearsal for any save from before it.
            Self::Slide(game) if game.run.retries > 0 && game.run.round.is_started() => u64::MAX,
            Self::Slide(game) => {
                game.run.round.elapsed().as_millis() as u64 + u64::from(game.run.round.moves())
            }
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
    /// An unfinished game that another took the place of.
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
        let save = self.load_or_report(&self.current_path(kind), Save::parse)?;
        Some(save.game).filter(|game| game.kind() == kind && game.is_unfinished())
    }

    /// Saves the game being played. An unfinished game that this is not the sequel of, be it the
    /// player's last or one in another window, stays as a previous game.
    pub fn save_current(&self, save: &Save) -> Result<(), Trouble> {
        let path = self.current_path(save.game.kind());
        self.exclusively(|| {
            let displaced =
                self.load(&path, Save::parse)?.filter(|old| !save.game.continues(&old.game));
            if let Some(old) = displaced.as_ref().filter(|old| old.game.is_unfinished()) {
                self.keep_as_previous(old)?;
            }
            self.write(&path, &save.to_bytes(), Durability::Quick)?;
            displaced.map_or(Ok(()), |old| self.prune_previous(&[&old.game, &save.game]))
        })
    }

    /// The game in a slot. If its deal has since been played further, it can no longer set a record.
    pub fn resume(&self, slot: &Slot) -> SavedGame {
        let mut game = slot.save.game.clone();
        let Some(dealer) = game.fresh_dealer() else { return game };
        let current = self
            .game_to_continue(game.kind())
            .filter(|current| current.fresh_dealer() == Some(dealer));
        let mut fates = self
            .fates(dealer)
            .unwrap_or_default()
            .into_iter()
            .chain(current.map(|current| Fate::Reached(current.progress())));
        if fates.any(|fate| matches!(fate, Fate::Reached(progress) if progress > game.progress())) {
            match &mut game {
                SavedGame::Colors(game) => game.run.origin = Origin::Repeated,
                SavedGame::Slide(game) => game.run.origin = Origin::Repeated,
            }
        }
        game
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
        let kind = match save.game.kind() {
            game if path == self.current_path(game) => SlotKind::Current,
            game if previous_number(&path, game).is_some() => SlotKind::Previous,
            _ => SlotKind::Named,
        };
        (kind == SlotKind::Named || save.game.is_unfinished()).then_some(Slot { kind, save, path })
    }

    fn keep_as_previous(&self, save: &Save) -> Result<(), Trouble> {
        let (game, kind) = (&save.game, save.game.kind());
        let number =
            self.previous_files(kind).first().map_or(1, |(newest, _)| newest.saturating_add(1));
        self.write(
            &self.saves_folder().join(format!("{}-previous-{number}.toml", kind.name())),
            &save.to_bytes(),
            Durability::Quick,
        )?;
        game.fresh_dealer()
            .map_or(Ok(()), |dealer| self.note_fate(dealer, Fate::Reached(game.progress())))
    }

    /// Drops the previous games that `later` ones have carried on from, and the oldest beyond the limit.
    fn prune_previous(&self, later: &[&SavedGame]) -> Result<(), Trouble> {
        let slots = self
            .previous_files(later[0].kind())
            .into_iter()
            .filter_map(|(_, path)| self.slot_at(path));
        let mut kept = 0;
        for slot in slots {
            let game = &slot.save.game;
            if kept == MOST_PREVIOUS
                || later
                    .iter()
                    .any(|later| later.continues(game) && later.progress() > game.progress())
            {
                self.delete_slot(&slot)?;
            } else {
                kept += 1;
            }
        }
        Ok(())
    }

    /// With their numbers, newest first.
    fn previous_files(&self, kind: GameKind) -> Vec<(u64, PathBuf)> {
        let files = self.disk.list(&self.saves_folder()).unwrap_or_default().into_iter();
        let mut numbered: Vec<_> = files
            .filter_map(|file| Some((previous_number(&file.path, kind)?, file.path)))
            .collect();
        numbered.sort_by(|a, b| b.cmp(a));
        numbered
    }

    fn current_path(&self, kind: GameKind) -> PathBuf {
        self.saves_folder().join(format!("{}.toml", kind.name()))
    }
}

fn previous_number(path: &Path, kind: GameKind) -> Option<u64> {
    file_name(path)
        .strip_prefix(kind.name())?
        .strip_prefix("-previous-")?
        .strip_suffix(".toml")?
        .parse()
        .ok()
}
