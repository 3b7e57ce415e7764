//! The recipes for new puzzles.

use super::choices;
use super::game::{Sender, SlideGame};
use super::mode::{Goal, SlideMode};
use crate::framework::pictures::{Art, Occasion};
use crate::games::slide::drill::Drill;
use crate::games::slide::{Board, Puzzle, Shuffle, Shuffling, Size, Timing};
use crate::games::{Dealer, Origin, Reason, Round, Run};
use crate::session::last_used::LastUsed;
use crate::session::start::Start;
use crate::session::{GameId, NewGame, StartedFrom};
use crate::store::PictureEntry;
use crate::work::PuzzleFile;

/// What a new shuffle is made from.
#[derive(Clone)]
pub struct Setup {
    pub mode: SlideMode,
    pub size: Size,
    pub picture: PictureEntry,
    /// The player's choice of numbers on the tiles. `None` leaves that to the setting.
    pub numbers: Option<bool>,
    /// The player's own dealer, if they gave a seed.
    pub seeded: Option<Dealer>,
}

impl Setup {
    /// What a mode starts from, when nothing more is asked for.
    pub fn of_mode(mode: SlideMode, last: &LastUsed) -> Self {
        Self {
            mode,
            size: choices::size(last, mode),
            picture: last.picture.clone(),
            numbers: None,
            seeded: None,
        }
    }

    /// What the puzzle's card on the menu starts.
    pub fn usual(last: &LastUsed) -> Self {
        Self::of_mode(choices::card_mode(last), last)
    }

    pub fn game(self) -> NewGame {
        let Self { mode, size, picture, numbers, seeded } = self;
        NewGame::new(mode, move |dealing| {
            let is_teaching = mode.rules().goal == Goal::Drills;
            // A seed deals from the top of Gentle's ladder, as it always has.
            let is_on_ladder = mode.rules().shuffling == Shuffling::Gentle && seeded.is_none();
            let lower_rung = Some(choices::rung(dealing.last_used))
                .filter(|rung| is_on_ladder && !rung.is_top());
            let run = if is_teaching {
                Run::of(
                    Puzzle::new(Drill::first_board(), Timing::Untimed),
                    dealing.fresh,
                    Origin::Chosen,
                )
            } else if let Some(rung) = lower_rung {
                let mut dealer = dealing.fresh;
                let board = rung.deal(size, &mut dealer.next_dice());
                Run::of(Puzzle::new(board, Timing::Untimed), dealer, Origin::Fresh)
            } else {
                Run::deal_next((size, mode.rules().shuffling), seeded, dealing.fresh)
            };
            SlideGame {
                numbers,
                is_teaching,
                ..SlideGame::new(dealing.identity, mode, run, picture.clone())
            }
        })
    }
}

/// A run that a code, a day or an option has fixed. With no picture, it gets the one used last.
pub fn given(mode: SlideMode, run: Run<Puzzle>, picture: Option<PictureEntry>) -> NewGame {
    NewGame::new(mode, move |dealing| {
        let picture = picture.as_ref().unwrap_or(&dealing.last_used.picture).clone();
        SlideGame::new(dealing.identity, mode, run.clone(), picture)
    })
}

/// Tries one stage of a finished puzzle again, from this board.
pub(super) fn rehearsal(board: Board, picture: PictureEntry) -> NewGame {
    let mode = SlideMode::Rehearsal;
    NewGame::new(mode, move |dealing| {
        let run = Run::of(Puzzle::new(board, Timing::Untimed), dealing.fresh, Origin::Chosen);
        SlideGame {
            numbers: Some(true),
            ..SlideGame::new(dealing.identity, mode, run, picture.clone())
        }
    })
}

/// The puzzle that came with a picture's file, or else a new game on that picture.
pub fn with_art(art: &Art, last: &LastUsed) -> Start {
    if let Some(file) = art.puzzle {
        return received(file, art.entry.clone());
    }
    asked_for(art, choices::card_mode(last), last).unwrap_or_else(|| {
        Start::New(Setup { picture: art.entry.clone(), ..Setup::usual(last) }.game())
    })
}

/// The game that the player chose for a new photograph, in place of one in the `usual` mode.
pub(super) fn asked_for(art: &Art, usual: SlideMode, last: &LastUsed) -> Option<Start> {
    let (mode, size) = match art.occasion {
        Occasion::Usual | Occasion::Added => return None,
        Occasion::Sized(size) => (usual.rules().when_sized, Some(size)),
        Occasion::ForChild(size) => (SlideMode::Gentle, size),
    };
    let setup = Setup { picture: art.entry.clone(), ..Setup::of_mode(mode, last) };
    Some(Start::New(Setup { size: size.unwrap_or(setup.size), ..setup }.game()))
}

/// The game that follows `game` when another picture is chosen.
pub(super) fn with_other_picture(
    game: &SlideGame,
    picture: PictureEntry,
    last: &LastUsed,
) -> Start {
    let run = &game.run;
    let goal = game.mode.rules().goal;
    let from = game.identity.started_from.clone();
    let is_open = !run.round.is_solved();
    // The deal that a code names can be played on any picture.
    let keeps_its_deal = is_open
        && run.blockers().has(Reason::Chosen)
        && run.scores.is_empty()
        && goal != Goal::Drills
        && !matches!(from, StartedFrom::Friend(_));
    if keeps_its_deal {
        let mut again = Run { round: run.round.unplayed(), retries: 0, ..run.clone() };
        if run.is_begun() {
            again.add_reason(Reason::Reset);
        }
        return Start::Given { game: given(game.mode, again, Some(picture)), from, resumes: false };
    }
    let setup = match goal {
        Goal::Drills | Goal::OneStage if !is_open => Setup::usual(last),
        _ if game.mode.has_own_size() => {
            Setup { size: run.round.size(), ..Setup::of_mode(game.mode, last) }
        }
        _ => Setup::of_mode(game.mode, last),
    };
    Start::New(Setup { picture, seeded: run.seeded_dealer(), ..setup }.game())
}

/// What tells one puzzle that a friend sent from another.
pub fn from_friend(picture: &PictureEntry, board: Board) -> StartedFrom {
    StartedFrom::Friend(GameId::derived(&format!("{} {board}", picture.source.key())))
}

fn received(file: PuzzleFile, picture: PictureEntry) -> Start {
    let PuzzleFile { board, moves, seconds, assisted, gentle_seed } = file;
    let (mode, puzzle) = match gentle_seed {
        Some(seed) => {
            let shuffled =
                Puzzle::from(Shuffle { size: board.size(), shuffling: Shuffling::Gentle, seed });
            // A board from lower on Gentle's ladder has no seed.
            let is_shuffled = shuffled.start() == board;
            (
                SlideMode::Gentle,
                if is_shuffled { shuffled } else { Puzzle::new(board, Timing::Untimed) },
            )
        }
        None => (SlideMode::OneBoard, board.into()),
    };
    let from = from_friend(&picture, board);
    let sender = (moves > 0).then_some(Sender { moves, seconds, assisted });
    let game = NewGame::new(mode, move |dealing| {
        let run = Run::of(puzzle.clone(), dealing.fresh, Origin::Chosen);
        SlideGame {
            is_covered: true,
            sender,
            ..SlideGame::new(dealing.identity, mode, run, picture.clone())
        }
    });
    Start::Given { game, from, resumes: true }
}
