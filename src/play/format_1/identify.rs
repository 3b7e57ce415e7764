//! Gives a game of format 1 the identity that it lacked. Every save of one game gets the same id,
//! on any device.

use crate::games::{Challenge, Origin, RecordBlockers, Round};
use crate::play::colors::{ColorsGame, ColorsMode};
use crate::play::slide::{SlideGame, start};
use crate::session::{AnyGame, GameId, Identity, Mode, StartedFrom};
use crate::store::PictureSource;

/// Gives a game its identity, and marks it with the `help` that it has had.
pub fn with_identity(game: &AnyGame, help: RecordBlockers) -> AnyGame {
    let identity = |(name, from): (String, _)| Identity::new(GameId::derived(&name), from);
    if let Some(mut game) = game.as_a::<ColorsGame>().cloned() {
        game.identity = identity(colors(&mut game));
        game.run.add_reason(help);
        game.into()
    } else if let Some(mut game) = game.as_a::<SlideGame>().cloned() {
        game.identity = identity(slide(&mut game));
        game.run.add_reason(help);
        game.into()
    } else {
        // Saves of the other games have always had an id.
        game.clone()
    }
}

fn colors(game: &mut ColorsGame) -> (String, StartedFrom) {
    let run = &game.run;
    let code = game.code();
    let is_by_code = run.origin == Origin::Chosen && run.dealer == code.dealer();
    let started_from = match run.daily {
        Some(daily) => StartedFrom::Daily(daily.date),
        None if is_by_code => StartedFrom::Code(code.to_string()),
        None => StartedFrom::Own,
    };
    let first_level = run
        .round
        .variant()
        .level()
        .map(|level| i64::from(level.number()) - run.scores.len() as i64);
    let first_deal = run.dealer.dealt.wrapping_sub(run.round_number());
    let name =
        format!("{} {} {first_deal} {first_level:?}", Mode::from(game.mode).name, run.dealer.seed);
    if is_by_code && game.mode == ColorsMode::Levels && run.is_under_way() {
        game.mode = ColorsMode::OneLevel;
    }
    (name, started_from)
}

fn slide(game: &mut SlideGame) -> (String, StartedFrom) {
    let run = &game.run;
    let started_from = match (run.daily, Challenge::of_puzzle(&run.round)) {
        _ if !run.scores.is_empty() => StartedFrom::Own,
        (Some(daily), _) => StartedFrom::Daily(daily.date),
        _ if game.picture.source == PictureSource::Kept(run.dealer.seed) => {
            start::from_friend(&game.picture, run.round.start())
        }
        (None, Some(code)) if run.origin == Origin::Chosen && run.dealer == code.dealer() => {
            StartedFrom::Code(code.to_string())
        }
        (None, _) => StartedFrom::Own,
    };
    let boards = run.scores.len() as i64;
    let first_size =
        (run.round.size().width() as i64 - boards, run.round.size().height() as i64 - boards);
    let name = format!(
        "slide {} {} {first_size:?}",
        run.dealer.seed,
        i64::from(run.dealer.dealt) - boards
    );
    game.has_unsaved_moves = run.round.is_started() || boards > 0;
    game.run.daily.take_if(|_| boards > 0);
    (name, started_from)
}
