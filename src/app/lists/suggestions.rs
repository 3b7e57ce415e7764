//! A pictured button for each game, which fills the room that a short list leaves.

use crate::app::game_list::GameList;
use crate::framework::CARD_PICTURE;
use crate::session::GameName;
use crate::ui::{Block, Button, Tone};
use crate::words::{Phrase, phrase};

/// The buttons, under `advice` on how to fill the list.
pub fn block<A: 'static>(
    games: GameList,
    advice: Phrase,
    play: fn(GameName) -> A,
) -> Block<'static, A> {
    let buttons = games.all().filter_map(|game| {
        let picture = game.menu_card()?.picture;
        let caption = phrase!("play-first", game = game.name());
        let face = Block::column([
            Block::figure(CARD_PICTURE.width(), CARD_PICTURE.height(), picture),
            Block::text(caption.clone()).tone(Tone::Accent).centered(),
        ]);
        Some(Button::new(caption, play(game.name())).face(face).card().unfocusable().into())
    });
    let buttons = Block::row(buttons).gap(10).height(140).class("suggestions");
    Block::column([Block::text(advice).centered(), buttons]).gap(10).grow().class("empty")
}

/// The same under a string of lanterns, for a page that has the room.
pub fn festive<A: 'static>(
    games: GameList,
    advice: Phrase,
    play: fn(GameName) -> A,
) -> Block<'static, A> {
    let lanterns = Block::figure(560, 64, |canvas, area| canvas.lantern_string(area));
    let heading = Block::heading(phrase!("what-to-play")).tone(Tone::Accent);
    let suggestions = block(games, advice, play);
    Block::column([Block::column([
        lanterns.class("lanterns"),
        heading,
        Block::column([suggestions]),
    ])
    .gap(12)])
    .grow()
    .class("empty")
}
