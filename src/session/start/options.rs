//! The game that a command line, a link or a pasted code asks for.

use jiff::civil::Date;

use super::setup::Dealt;
use crate::games::colors::{Game, Level, Pegs, Rules, Stage};
use crate::games::riddle::{Grade, Riddle};
use crate::games::slide::{Board, BoardError, Puzzle, Shuffling, Size};
use crate::games::{Challenge, Daily, Dealer, Origin, Reason, Round, Run, Standing};
use crate::picture::BuiltIn;
use crate::session::game::RiddleGame;
use crate::session::game::{ColorsGame, Identity, Provenance, SlideGame};
use crate::session::last_used::LastUsed;
use crate::session::mode::{ColorsMode, GameKind, SlideMode};
use crate::session::progress::GameId;
use crate::store::PictureEntry;

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Options {
    pub kind: Option<GameKind>,
    pub seed: Option<u64>,
    pub code: Option<Challenge>,
    pub level: Option<Level>,
    pub secret: Option<Pegs>,
    pub grade: Option<Grade>,
    pub size: Option<Size>,
    /// As it was written, since `size` may have to give it its shape.
    pub board: Option<String>,
    pub is_speed: bool,
    /// With no date, it is today's.
    pub daily: Option<Option<Date>>,
    pub picture: Option<PictureEntry>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Via {
    /// They always start a new game.
    Flags,
    /// It continues the game that it began.
    Link,
}

/// Options that do not go together.
#[derive(Debug, PartialEq, Eq)]
pub enum OptionsError {
    NoGame,
    Clash,
    CodeOfOtherGame,
    UnfitSecret(Pegs, Level),
    BoardOfOtherSize { given: Size, wanted: Size },
    BoardIsSolved,
    Board(BoardError),
}

/// A first round that options have fixed, with all that is needed to make a game of it.
#[derive(Clone)]
pub enum Given {
    Colors(ColorsMode, Box<Run<Game>>),
    Riddle(Box<Run<Riddle>>),
    Slide(SlideMode, Box<Run<Puzzle>>, Option<PictureEntry>),
}

impl Options {
    /// The game that they are for.
    pub(super) fn checked_kind(&self) -> Result<GameKind, OptionsError> {
        let of_code = self.code.as_ref().map(GameKind::of_code);
        let kind = self.kind.or(of_code).ok_or(OptionsError::NoGame)?;
        let for_colors = self.level.is_some() || self.secret.is_some();
        let for_slide = self.size.is_some() || self.board.is_some();
        let for_riddle = self.grade.is_some();
        let is_for_other = match kind {
            GameKind::Colors => for_riddle || for_slide || self.is_speed,
            GameKind::Riddle => for_colors || for_slide || self.is_speed,
            GameKind::Slide => for_colors || for_riddle,
        };
        let clashes_with_code =
            of_code.is_some() && (for_colors || for_riddle || for_slide || self.seed.is_some());
        let clashes_with_day =
            self.daily.is_some() && !Self { daily: None, ..self.clone() }.name_only_a_game();
        if is_for_other || clashes_with_code || clashes_with_day {
            Err(OptionsError::Clash)
        } else {
            Ok(kind)
        }
    }

    pub(super) fn name_only_a_game(&self) -> bool {
        *self == Self { kind: self.kind, ..Self::default() }
    }

    pub(super) fn provenance(&self, via: Via) -> Provenance {
        let Self { seed, level, secret, grade, size, board, .. } = self;
        match (&self.code, via) {
            (Some(code), _) => Provenance::Code(code.to_string()),
            (None, Via::Flags) => Provenance::Own,
            (None, Via::Link) => {
                let board = board.as_ref().and_then(|text| Board::read(text, *size).ok());
                let parts = [
                    seed.map(|seed| seed.to_string()),
                    level.map(|level| level.number().to_string()),
                    secret.map(|secret| secret.to_string()),
                    grade.map(|grade| grade.name().to_owned()),
                    size.map(|size| size.to_string()),
                    board.map(|board| board.to_string()),
                ];
                Provenance::Link(GameId::derived(&parts.map(Option::unwrap_or_default).join("&")))
            }
        }
    }

    /// `fresh` is the seed for whatever has not been chosen.
    pub(super) fn colors(&self, fresh: u64) -> Result<Given, OptionsError> {
        let level = self.level.unwrap_or(Level::FIRST);
        let with_secret = |secret| {
            Game::with_secret(level.into(), secret).ok_or(OptionsError::UnfitSecret(secret, level))
        };
        let mut run = match &self.code {
            Some(code @ Challenge::Colors(game)) => {
                Run::of(game.clone(), code.dealer(), Origin::Chosen)
            }
            Some(_) => return Err(OptionsError::CodeOfOtherGame),
            None => self.deal(level.into(), self.secret.map(with_secret).transpose()?, fresh),
        };
        if self.level.is_some() {
            run.add_reason(Reason::Chosen);
        }
        let mode = match run.round.stage() {
            Stage::Classic(_) if self.code.is_some() => ColorsMode::OneLevel,
            Stage::Classic(_) => ColorsMode::Levels,
            Stage::Custom(Rules::MASTERMIND) => ColorsMode::Mastermind,
            Stage::Custom(_) => ColorsMode::Custom,
        };
        Ok(Given::Colors(mode, run.into()))
    }

    pub(super) fn riddle(&self, fresh: u64) -> Result<Given, OptionsError> {
        let run = match &self.code {
            Some(code @ Challenge::Riddle(seed)) => {
                Run::of((*seed).into(), code.dealer(), Origin::Chosen)
            }
            Some(_) => return Err(OptionsError::CodeOfOtherGame),
            None => self.deal(self.grade.unwrap_or_default(), None, fresh),
        };
        Ok(Given::Riddle(run.into()))
    }

    pub(super) fn slide(&self, fresh: u64) -> Result<Given, OptionsError> {
        let first: Option<Puzzle> = match (&self.code, &self.board) {
            (Some(code), _) => Some(code.puzzle().ok_or(OptionsError::CodeOfOtherGame)?),
            (None, Some(text)) => {
                Some(Board::read(text, self.size).map_err(OptionsError::Board)?.into())
            }
            (None, None) => None,
        };
        let mode = match &first {
            _ if self.is_speed => SlideMode::Speed,
            Some(puzzle) if puzzle.is_gentle() => SlideMode::Gentle,
            None if self.size.is_none() => SlideMode::Auto,
            _ => SlideMode::OneBoard,
        };
        let usual = if self.is_speed { Size::MEDIUM } else { Size::EASY };
        let size = self.size.or(first.as_ref().map(Puzzle::size)).unwrap_or(usual);
        let run = match (first, &self.code) {
            (Some(given), _) if given.size() != size => {
                return Err(OptionsError::BoardOfOtherSize { given: given.size(), wanted: size });
            }
            (Some(given), _) if given.is_solved() => return Err(OptionsError::BoardIsSolved),
            (Some(given), Some(code)) => Run::of(given, code.dealer(), Origin::Chosen),
            (first, _) => self.deal((size, Shuffling::Full), first, fresh),
        };
        Ok(Given::Slide(mode, run.into(), self.picture.clone()))
    }

    /// `first` takes the place of the first deal, and of no other.
    fn deal<R: Round>(&self, stage: R::Stage, first: Option<R>, fresh: u64) -> Run<R> {
        let fresh = Dealer::new(fresh);
        let run = Run::deal_next(stage, self.seed.map(Dealer::new), fresh);
        let Some(round) = first else { return run };
        // A seed's later deals stay in their places.
        let dealer = run.seeded_dealer().unwrap_or(fresh);
        Run { round, dealer, reasons: Reason::Chosen.into(), ..run }
    }
}

impl Given {
    pub(super) fn kind(&self) -> GameKind {
        match self {
            Self::Colors(..) => GameKind::Colors,
            Self::Riddle(_) => GameKind::Riddle,
            Self::Slide(..) => GameKind::Slide,
        }
    }

    pub(super) fn of_day(kind: GameKind, daily: Daily, reasons: Standing) -> Self {
        match kind {
            GameKind::Colors => Self::Colors(
                ColorsMode::Levels,
                Run { reasons, ..Run::of_day(Level::FIRST.into(), daily) }.into(),
            ),
            GameKind::Riddle => Self::Riddle(
                Run { reasons, ..Run::of_day(Grade::of_day(daily.date), daily) }.into(),
            ),
            GameKind::Slide => {
                let run = Run { reasons, ..Run::of_day((Size::MEDIUM, Shuffling::Full), daily) };
                let picture = BuiltIn::all().cycle().nth(daily.date.day_of_year() as usize);
                Self::Slide(SlideMode::OneBoard, run.into(), picture.map(PictureEntry::from))
            }
        }
    }

    pub(super) fn deal(self, identity: Identity, last: &LastUsed) -> Dealt {
        match self {
            Self::Colors(mode, run) => {
                Dealt::ChooseDevice(ColorsGame::new(identity, mode, *run, last.device).into())
            }
            Self::Riddle(run) => Dealt::Game(RiddleGame::new(identity, *run).into()),
            Self::Slide(SlideMode::Speed, run, _) => Dealt::Speed(run),
            Self::Slide(mode, run, picture) => {
                let picture = picture.unwrap_or_else(|| last.picture.clone());
                Dealt::Game(SlideGame::new(identity, mode, *run, picture).into())
            }
        }
    }
}
