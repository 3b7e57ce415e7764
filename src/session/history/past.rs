//! A round that is over, kept whole so that its result and its review can be opened again.

use std::time::Duration;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::games::colors::Game;
use crate::games::riddle::Riddle;
use crate::games::slide::{Board, Puzzle, Timing, Turn};
use crate::games::{Challenge, Daily, Dealer, Origin, Round, Run, Standing};
use crate::session::game::RoundResult;
use crate::session::mode::{GameKind, Mode};
use crate::session::progress::GameId;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastGame {
    pub date: Date,
    /// Format 1 did not keep it.
    pub mode: Option<Mode>,
    pub daily: Option<Daily>,
    pub standing: Standing,
    /// The key of a puzzle's picture.
    pub picture: Option<String>,
    id: (GameId, u32),
    moves: String,
    milliseconds: u32,
}

#[derive(Clone)]
pub enum PastRound {
    Colors(Box<Run<Game>>),
    Riddle(Box<Run<Riddle>>),
    Slide(Box<Run<Puzzle>>),
}

impl PastGame {
    pub fn new(id: (GameId, u32), date: Date, result: RoundResult) -> Self {
        Self {
            mode: Some(result.mode),
            daily: result.deal.daily,
            standing: result.standing,
            picture: result.picture,
            milliseconds: result.milliseconds.unwrap_or(0),
            ..Self::of_format_1(id, date, result.moves)
        }
    }

    pub(super) fn of_format_1(id: (GameId, u32), date: Date, moves: String) -> Self {
        Self {
            date,
            mode: None,
            daily: None,
            standing: Standing::FAIR,
            picture: None,
            id,
            moves,
            milliseconds: 0,
        }
    }

    pub fn kind(&self) -> GameKind {
        self.mode.map_or(GameKind::Colors, Mode::kind)
    }

    /// Plays it again. `None` if its moves are not those of any game.
    pub fn round(&self) -> Option<PastRound> {
        let mut words = self.moves.split(' ');
        let deal = words.next()?;
        let mut puzzle = match deal.parse() {
            Ok(Challenge::Colors(_)) => {
                let game = colors_game(&self.moves).filter(|game| !game.rows().is_empty())?;
                return Some(PastRound::Colors(self.run_of(game)));
            }
            Ok(Challenge::Riddle(seed)) => {
                let answers: Vec<_> = words.map(str::parse).collect::<Result<_, _>>().ok()?;
                return Some(PastRound::Riddle(
                    self.run_of(Riddle::from(seed).with_answers(answers, true)?),
                ));
            }
            Ok(code) => code.puzzle()?,
            Err(_) => deal.parse::<Board>().ok()?.into(),
        };
        puzzle.timing = Timing::Untimed;
        for word in words {
            puzzle.play(Turn::from_word(word)?).ok()?;
        }
        puzzle.spend(Duration::from_millis(self.milliseconds.into()));
        Some(PastRound::Slide(self.run_of(puzzle)))
    }

    fn run_of<R: Round>(&self, round: R) -> Box<Run<R>> {
        let run = Run::of(round, Dealer::new(0), Origin::Fresh);
        Box::new(Run { daily: self.daily, reasons: self.standing, ..run })
    }
}

/// The round of the color game that a code and its guesses make.
pub(super) fn colors_game(moves: &str) -> Option<Game> {
    let mut words = moves.split(' ');
    let Ok(Challenge::Colors(game)) = words.next()?.parse() else { return None };
    game.after(words.map(str::parse).collect::<Result<Vec<_>, _>>().ok()?)
}
