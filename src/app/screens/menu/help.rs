//! The menu's help, which shows each game with its rule.

use crate::app::game_list::GameList;
use crate::framework::CARD_PICTURE;
use crate::framework::drawing::HelpPage;
use crate::pc::ega::RED;
use crate::ui::{Block, Theme, Tone};
use crate::words::phrase;

pub fn page(games: GameList) -> HelpPage {
    HelpPage::new(Theme::NIGHT, move || {
        let columns = games.all().filter_map(|game| {
            Some(
                Block::column([
                    Block::figure(
                        CARD_PICTURE.width(),
                        CARD_PICTURE.height(),
                        game.menu_card()?.picture,
                    ),
                    Block::heading(phrase!("daily-kind", game = game.name())).tone(Tone::Accent),
                    Block::text(phrase!("game-rule", game = game.name())).centered(),
                    Block::space().frame_only(),
                ])
                .gap(4),
            )
        });
        vec![
            Block::row(columns).gap(16).class("stacks rules"),
            Block::text(phrase!("dailies-help")).centered().card().on(RED),
            Block::text(phrase!("menu-help")),
        ]
    })
}
