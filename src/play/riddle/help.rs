//! The riddles' help page.

use super::art;
use crate::framework::CARD_PICTURE;
use crate::framework::drawing::HelpPage;
use crate::framework::runtime::Route;
use crate::ui::{Block, Theme};
use crate::words::phrase;

pub fn route() -> Route {
    let contents = || {
        let picture = Block::figure(CARD_PICTURE.width(), CARD_PICTURE.height(), art::riddle);
        let passages =
            [phrase!("riddle-help"), phrase!("riddle-help-notes"), phrase!("riddle-help-stars")];
        let keys = Block::text(phrase!("riddle-help-keys")).frame_only();
        [picture].into_iter().chain(passages.map(Block::text)).chain([keys]).collect()
    };
    Route::to(move |_| HelpPage::new(Theme::NIGHT, contents))
}
