//! What a new game of each mode is made from, and how it is dealt.

use crate::games::colors::Color::{Blue, Green, Yellow};
use crate::games::colors::{Color, Game, Level, Pegs, ReverseGame, Rules, Stage};
use crate::games::riddle::Grade;
use crate::games::slide::drill::Drill;
use crate::games::slide::{Puzzle, Shuffling, Size, Timing};
use crate::games::{Dealer, Origin, Reason, Run};
use crate::session::game::RiddleGame;
use crate::session::game::{AnyGame, ColorsGame, Device, Identity, ReverseSession, SlideGame};
use crate::session::last_used::LastUsed;
use crate::session::mode::{ColorsMode, GameKind, Mode, SlideMode};
use crate::store::PictureEntry;

const LESSON_SECRET: [Color; 4] = [Blue, Blue, Yellow, Green];

#[derive(Clone)]
pub enum Setup {
    Colors {
        mode: ColorsMode,
        stage: Stage,
        /// With `None`, the player is asked, as the original does.
        device: Option<Device>,
    },
    Riddle(Grade),
    Slide {
        mode: SlideMode,
        size: Size,
        picture: PictureEntry,
        numbers: Option<bool>,
    },
}

/// What a deal leads to.
pub enum Dealt {
    Game(AnyGame),
    /// The player is still to choose between mouse and keys.
    ChooseDevice(Box<ColorsGame>),
    HideSecret(Rules),
    Speed(Box<Run<Puzzle>>),
}

impl Setup {
    /// What a game's card on the menu starts.
    pub fn usual(kind: GameKind, last: &LastUsed) -> Self {
        match kind {
            GameKind::Colors => {
                Self::Colors { mode: ColorsMode::Levels, stage: Level::FIRST.into(), device: None }
            }
            GameKind::Riddle => Self::Riddle(last.grade),
            GameKind::Slide => Self::slide(last.slide_mode, last.size, last.picture.clone()),
        }
    }

    /// What a mode starts from, when nothing more is asked for.
    pub fn of_mode(mode: Mode, last: &LastUsed) -> Self {
        match mode {
            Mode::Colors(ColorsMode::Levels) => Self::usual(GameKind::Colors, last),
            Mode::Colors(
                mode @ (ColorsMode::OneLevel
                | ColorsMode::Practice
                | ColorsMode::Lesson
                | ColorsMode::Rehearsal),
            ) => Self::colors(mode, Level::FIRST.into(), last.device),
            Mode::Colors(mode @ ColorsMode::Mastermind) => {
                Self::colors(mode, Stage::Custom(Rules::MASTERMIND), last.device)
            }
            Mode::Colors(
                mode @ (ColorsMode::Custom
                | ColorsMode::TwoPlayers
                | ColorsMode::SendSecret
                | ColorsMode::ComputerGuesses
                | ColorsMode::RealBoard),
            ) => Self::colors(mode, Stage::Custom(last.rules), last.device),
            Mode::Riddle => Self::Riddle(last.grade),
            Mode::Slide(mode @ (SlideMode::Auto | SlideMode::Learn | SlideMode::Rehearsal)) => {
                Self::slide(mode, Size::EASY, last.picture.clone())
            }
            Mode::Slide(mode @ (SlideMode::OneBoard | SlideMode::Gentle | SlideMode::Speed)) => {
                Self::slide(mode, last.size, last.picture.clone())
            }
        }
    }

    pub fn colors(mode: ColorsMode, stage: Stage, device: Device) -> Self {
        Self::Colors { mode, stage, device: Some(device) }
    }

    pub fn slide(mode: SlideMode, size: Size, picture: PictureEntry) -> Self {
        Self::Slide { mode, size, picture, numbers: None }
    }

    pub fn mode(&self) -> Mode {
        match *self {
            Self::Colors { mode, .. } => mode.into(),
            Self::Riddle(_) => Mode::Riddle,
            Self::Slide { mode, .. } => mode.into(),
        }
    }

    /// `seeded` is the player's own dealer, if they gave a seed.
    pub(super) fn deal(
        self,
        identity: Identity,
        seeded: Option<Dealer>,
        fresh: Dealer,
        last: &LastUsed,
    ) -> Dealt {
        match self {
            Self::Colors { mode, stage, device } => {
                let run = match mode {
                    ColorsMode::SendSecret => return Dealt::HideSecret(stage.rules()),
                    ColorsMode::ComputerGuesses | ColorsMode::RealBoard => {
                        let game = ReverseGame::new(stage.rules(), mode == ColorsMode::RealBoard);
                        return Dealt::Game(ReverseSession { identity, game }.into());
                    }
                    ColorsMode::Lesson => {
                        let game =
                            Game::with_secret(Level::FIRST.into(), Pegs::from_iter(LESSON_SECRET));
                        Run::of(
                            game.expect("its colors are the first level's"),
                            fresh,
                            Origin::Chosen,
                        )
                    }
                    ColorsMode::Levels
                    | ColorsMode::OneLevel
                    | ColorsMode::Mastermind
                    | ColorsMode::Custom
                    | ColorsMode::Practice
                    | ColorsMode::Rehearsal
                    | ColorsMode::TwoPlayers => Run::deal_next(stage, seeded, fresh),
                };
                let game = ColorsGame::new(identity, mode, run, device.unwrap_or(last.device));
                if device.is_some() {
                    Dealt::Game(game.into())
                } else {
                    Dealt::ChooseDevice(game.into())
                }
            }
            Self::Riddle(grade) => {
                Dealt::Game(RiddleGame::new(identity, Run::deal_next(grade, seeded, fresh)).into())
            }
            Self::Slide { mode, size, picture, numbers } => {
                let deal = |size, shuffling| Run::deal_next((size, shuffling), seeded, fresh);
                let run = match mode {
                    SlideMode::Speed => return Dealt::Speed(deal(size, Shuffling::Full).into()),
                    SlideMode::Auto | SlideMode::OneBoard | SlideMode::Rehearsal => {
                        deal(size, Shuffling::Full)
                    }
                    SlideMode::Gentle => deal(size, Shuffling::Gentle),
                    SlideMode::Learn => {
                        let board = Drill::OneTile.board();
                        let run =
                            Run::of(Puzzle::new(board, Timing::Untimed), fresh, Origin::Chosen);
                        Run { reasons: Reason::Practice.into(), ..run }
                    }
                };
                let game = SlideGame::new(identity, mode, run, picture);
                Dealt::Game(
                    SlideGame { numbers, is_teaching: mode == SlideMode::Learn, ..game }.into(),
                )
            }
        }
    }
}
