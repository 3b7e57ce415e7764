//! The recipes for new color games.

use super::choices;
use super::game::ColorsGame;
use super::mode::{ColorsMode, RulesFrom, SecretFrom};
use super::reverse::game::Reverse;
use crate::games::colors::Color::{self, Blue, Green, Yellow};
use crate::games::colors::{Game, Level, Pegs, ReverseGame, Rules, Variant};
use crate::games::{Dealer, Origin, Run};
use crate::session::last_used::LastUsed;
use crate::session::{Dealing, NewGame};

const LESSON_SECRET: [Color; 4] = [Blue, Blue, Yellow, Green];

/// What a mode starts when nothing more is asked for.
pub fn of_mode(mode: ColorsMode, last: &LastUsed) -> NewGame {
    of_variant(mode, usual_variant(mode, last), None)
}

pub(super) fn usual_variant(mode: ColorsMode, last: &LastUsed) -> Variant {
    match mode.rules().rules {
        RulesFrom::FirstLevel => Level::FIRST.into(),
        RulesFrom::Mastermind => Variant::Custom(Rules::MASTERMIND),
        RulesFrom::Player => Variant::Custom(choices::rules(last, mode)),
    }
}

/// The original game, which begins by asking whether to play with the mouse or the keys.
pub fn original() -> NewGame {
    NewGame::new(ColorsMode::Levels, |dealing| {
        let run = Run::deal_next(Level::FIRST.into(), None, dealing.fresh);
        ColorsGame { asks_for_device: true, ..game_of(ColorsMode::Levels, run, dealing) }
    })
}

/// A new game of this mode and variant. `seeded` is the dealer of the player's seed, if they gave
/// one.
pub fn of_variant(mode: ColorsMode, variant: Variant, seeded: Option<Dealer>) -> NewGame {
    match mode.rules().secret {
        SecretFrom::Outside { player_guesses } => NewGame::new(mode, move |dealing| Reverse {
            identity: dealing.identity,
            game: ReverseGame::new(variant.rules(), player_guesses),
        }),
        SecretFrom::Lesson => NewGame::new(mode, move |dealing| {
            let round = Game::with_secret(Level::FIRST.into(), Pegs::from_iter(LESSON_SECRET));
            let round = round.expect("the lesson's colors are those of the first level");
            game_of(mode, Run::of(round, dealing.fresh, Origin::Chosen), dealing)
        }),
        SecretFrom::Dealer | SecretFrom::OtherPlayer | SecretFrom::PlayerForFriend => {
            NewGame::new(mode, move |dealing| {
                game_of(mode, Run::deal_next(variant, seeded, dealing.fresh), dealing)
            })
        }
    }
}

/// A run that a code, a day or an option has fixed. If the run has the original's look, the game
/// first asks whether to play with the mouse or the keys.
pub fn given(mode: ColorsMode, run: Run<Game>) -> NewGame {
    NewGame::new(mode, move |dealing| ColorsGame {
        asks_for_device: true,
        ..game_of(mode, run.clone(), dealing)
    })
}

/// Tries a finished round again, from the position in `round`.
pub(super) fn rehearsal(round: Game) -> NewGame {
    let mode = ColorsMode::Rehearsal;
    NewGame::new(mode, move |dealing| {
        game_of(mode, Run::of(round.clone(), dealing.fresh, Origin::Chosen), dealing)
    })
}

fn game_of(mode: ColorsMode, run: Run<Game>, dealing: Dealing) -> ColorsGame {
    ColorsGame::new(dealing.identity, mode, run, choices::device(dealing.last_used))
}
