//! The menu's row of the day: the streak, which opens the calendar, and each challenge.

use super::Action;
use crate::app::game_list::{DailyGame, GameList};
use crate::framework::drawing::stars;
use crate::framework::wording::day_name;
use crate::games::streak;
use crate::pc::clock::Date;
use crate::pc::ega::*;
use crate::session::history::Dailies;
use crate::ui::Theme;
use crate::ui::{Block, Button, Tone};
use crate::words::phrase;

const HEIGHT: i32 = 46;

pub fn block(games: GameList, dailies: Option<&Dailies>, today: Date) -> Block<'static, Action> {
    let Some(dailies) = dailies else { return Block::column([]).height(HEIGHT).class("today") };
    let days = streak(&dailies.streak_days(), today);
    let lines = [phrase!("today-is", day = day_name(today)), phrase!("days-in-a-row", days)];
    let face =
        Block::column(lines.map(|line| Block::text(line).tone(Tone::Accent).one_line())).gap(2);
    let calendar = Button::new(phrase!("calendar"), Action::Calendar).face(face).painted(BLACK);
    let challenge = |game: DailyGame| {
        let line = |phrase, tone| Block::text(phrase).tone(tone).one_line().centered();
        let outcome = match dailies.of(game.name, today) {
            None => line(phrase!("play-today"), Tone::Faint),
            Some(day) if day.is_won() => {
                let stars = stars::row(day.stars, game.most_stars, 14, Theme::EGA).width(60);
                Block::row([line(phrase!("won"), Tone::Good), stars]).gap(2).class("won")
            }
            Some(day) if day.is_finished => line(phrase!("lost"), Tone::Faint),
            Some(_) => line(phrase!("not-won-yet"), Tone::Faint),
        };
        let face = Block::column([line(game.title(), Tone::Plain), outcome]).gap(2);
        Button::new(phrase!("todays-challenge", game = game.name), Action::Daily(game.name))
            .face(face)
            .painted(BLUE)
    };
    let row = [Block::from(calendar).width(176), Block::buttons(games.dailies().map(challenge))];
    Block::row(row).height(HEIGHT).class("today")
}
