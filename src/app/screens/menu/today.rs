//! The menu's strip for the dailies: the week and the streak, the calendar, and today's games.

use super::Action;
use crate::app::dailies::{DailyState, DailyStates};
use crate::app::game_list::{DailyGame, GameList};
use crate::framework::drawing::stars;
use crate::framework::wording::day_name;
use crate::games::streak;
use crate::pc::clock::Date;
use crate::pc::ega::{BLACK, RED};
use crate::ui::{Block, Button, Theme, Tone};
use crate::words::phrase;

const HEIGHT: i32 = 66;

pub fn block(games: GameList, states: Option<&DailyStates>, today: Date) -> Block<'static, Action> {
    let strip = |blocks: Vec<_>| Block::row(blocks).card().on(RED).height(HEIGHT).class("today");
    let Some(states) = states else { return strip(Vec::new()) };
    let days = streak(&states.streak_days, today);
    let week = Block::row([
        states.week(today, 18, false).width(112),
        Block::text(phrase!("days-in-a-row", days)).tone(Tone::Accent).one_line().right(),
    ]);
    let heading = Block::row([
        Block::text(phrase!("today-is", day = day_name(today))).one_line(),
        Block::text(phrase!("calendar-link")).tone(Tone::Good).one_line().right().width(80),
    ]);
    let calendar = Button::new(phrase!("calendar"), Action::Calendar)
        .face(Block::column([heading, week]).gap(3))
        .painted(BLACK);

    let next =
        games.dailies().find(|game| states.of(game.name, today).is_open()).map(|game| game.name);
    let daily = |game: DailyGame| {
        let line = |phrase| Block::text(phrase).one_line().centered();
        let state = states.of(game.name, today);
        let button =
            Button::new(phrase!("todays-challenge", game = game.name), Action::Daily(game.name));
        let (button, outcome) = match state {
            DailyState::Won { stars } => {
                let stars = stars::row(stars, game.most_stars, 12, Theme::NIGHT).gap(0).width(48);
                (
                    button.painted(BLACK),
                    Block::row([line(state.name()).tone(Tone::Good), stars]).gap(2).class("won"),
                )
            }
            _ => (button.likeliest_if(next == Some(game.name)), line(state.name())),
        };
        button.face(Block::column([line(game.title()), outcome]).gap(2))
    };
    strip(vec![Block::from(calendar).width(246), Block::buttons(games.dailies().map(daily)).gap(4)])
}
