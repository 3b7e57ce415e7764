//! The screens of Picture Slide.

mod action;
mod board;
mod changes;
mod coaching;
mod dialogs;
mod emblem;
mod help;
mod motion;
mod panels;
mod play;
mod replay;
mod tunes;
mod view;

pub use emblem::emblem;
pub use help::HELP;
pub use play::Play;
pub use replay::Replay;

use super::context::Context;
use super::screen::Look;
use crate::games::round::{Round, Run};
use crate::games::slide::{Size, Timing};
use crate::store::pictures::PictureEntry;
use crate::store::saves::SlideGame;
use crate::ui::Theme;
use crate::words::Phrase;

const LOOK: Look = Look::Page(Phrase::SlideTitle, Theme::PHOTO);

/// A game as the menu starts it: a fresh 3x3, which leads on to the larger sizes.
pub fn new_game(picture: PictureEntry, context: &mut Context) -> SlideGame {
    let run = Run::deal((Size::Easy, Timing::Countdown), context.fresh_dealer());
    SlideGame { run, picture, is_auto: true, numbers: None }
}

/// The setting applies to a board until play on it begins.
fn follow_countdown_setting(game: &mut SlideGame, context: &Context) {
    if !game.run.round.is_started() {
        game.run.round.timing =
            if context.settings().countdown { Timing::Countdown } else { Timing::Untimed };
    }
}
