//! Greets a player who begins a daily that a friend has sent, with that result and the game's rule.

use crate::app::game_list::DailyGame;
use crate::framework::drawing::stars;
use crate::framework::runtime::{Context, Presentation, Screen};
use crate::pc::ega::BLACK;
use crate::session::friend::Scorecard;
use crate::ui::{Block, Notice, Tone, Ui};
use crate::words::phrase;

pub struct Invitation {
    pub game: DailyGame,
    pub score: Scorecard,
}

impl Screen for Invitation {
    type Action = ();

    fn presentation(&self) -> Presentation {
        Presentation::Floating
    }

    fn view(&self, ui: &mut Ui<()>, _: &Context) {
        let Self { game, score } = *self;
        let result = Block::column([
            stars::row(score.stars, game.most_stars, 32, ui.theme()),
            Block::text(game.friends_score(score.result)).tone(Tone::Accent).centered(),
        ]);
        let rule = phrase!("game-rule", game = game.name);
        let notice = Notice::new("invitation", phrase!("daily-of-game", game = game.name))
            .with(result.on(BLACK).bordered().class("friend"))
            .text([rule])
            .answers([(phrase!("my-turn"), ())]);
        ui.notice(notice);
        ui.status_bar(phrase!("invitation-prompt"), []);
    }

    fn act(&mut self, (): (), context: &mut Context) {
        context.back();
    }
}
