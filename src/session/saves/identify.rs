//! Gives a game of format 1 the identity that it lacked. Every save of one game gets the same id,
//! on any device.

use crate::games::{Challenge, Origin, Round};
use crate::session::game::{AnyGame, ColorsGame, Provenance, SlideGame};
use crate::session::mode::{ColorsMode, Mode};
use crate::session::progress::GameId;
use crate::store::PictureSource;

pub fn identify(game: &mut AnyGame) {
    let (name, provenance) = match &mut *game {
        AnyGame::Colors(game) => colors(game),
        AnyGame::Slide(game) => slide(game),
        AnyGame::Reverse(_) | AnyGame::Riddle(_) => return,
    };
    let identity = game.identity_mut();
    identity.id = GameId::derived(&name);
    identity.provenance = provenance;
}

fn colors(game: &mut ColorsGame) -> (String, Provenance) {
    let run = &game.run;
    let code = game.code();
    let is_by_code = run.origin == Origin::Chosen && run.dealer == code.dealer();
    let provenance = match run.daily {
        Some(daily) => Provenance::Daily(daily.date),
        None if is_by_code => Provenance::Code(code.to_string()),
        None => Provenance::Own,
    };
    let first_level =
        run.round.stage().level().map(|level| i64::from(level.number()) - run.scores.len() as i64);
    let first_deal = run.dealer.dealt.wrapping_sub(run.round_number());
    let name = format!(
        "{} {} {first_deal} {first_level:?}",
        Mode::from(game.mode).name(),
        run.dealer.seed
    );
    if is_by_code && game.mode == ColorsMode::Levels && run.is_under_way() {
        game.mode = ColorsMode::OneLevel;
    }
    (name, provenance)
}

fn slide(game: &mut SlideGame) -> (String, Provenance) {
    let run = &game.run;
    let provenance = match (run.daily, Challenge::of_puzzle(&run.round)) {
        _ if !run.scores.is_empty() => Provenance::Own,
        (Some(daily), _) => Provenance::Daily(daily.date),
        _ if game.picture.source == PictureSource::Kept(run.dealer.seed) => {
            Provenance::friend(&game.picture, run.round.start())
        }
        (None, Some(code)) if run.origin == Origin::Chosen && run.dealer == code.dealer() => {
            Provenance::Code(code.to_string())
        }
        (None, _) => Provenance::Own,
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
    (name, provenance)
}
