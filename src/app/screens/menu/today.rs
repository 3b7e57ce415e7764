//! The menu's row of the day: the streak, which opens the calendar, and each challenge.

use super::Action;
use crate::app::drawing::stars;
use crate::app::wording::{day_name, todays_name};
use crate::games::streak;
use crate::pc::clock::Date;
use crate::pc::ega::*;
use crate::session::GameKind;
use crate::session::history::Dailies;
use crate::ui::Theme;
use crate::ui::{Block, Button, Tone};
use crate::words::phrase;

const HEIGHT: i32 = 46;

pub fn block(dailies: Option<&Dailies>, today: Date) -> Block<'static, Action> {
    let Some(dailies) = dailies else { return Block::column([]).height(HEIGHT).class("today") };
    let days = streak(&dailies.streak_days(), today);
    let lines = [phrase!("today-is", day = day_name(today)), phrase!("days-in-a-row", days)];
    let face =
        Block::column(lines.map(|line| Block::text(line).tone(Tone::Accent).one_line())).gap(2);
    let calendar = Button::new(phrase!("calendar"), Action::Calendar).face(face).painted(BLACK);
    let challenge = |kind: GameKind| {
        let line = |phrase, tone| Block::text(phrase).tone(tone).one_line().centered();
        let outcome = match dailies.of(kind, today) {
            None => line(phrase!("play-today"), Tone::Faint),
            Some(day) if day.is_won() => {
                let stars = stars::row(day.stars, kind.most_stars(), 14, Theme::EGA).width(60);
                Block::row([line(phrase!("won"), Tone::Good), stars]).gap(2).class("won")
            }
            Some(day) if day.is_finished => line(phrase!("lost"), Tone::Faint),
            Some(_) => line(phrase!("not-won-yet"), Tone::Faint),
        };
        let face =
            Block::column([line(phrase!("daily-kind", game = kind.name()), Tone::Plain), outcome])
                .gap(2);
        Button::new(todays_name(kind), Action::Daily(kind)).face(face).painted(BLUE)
    };
    let row = [Block::from(calendar).width(176), Block::buttons(GameKind::ALL.map(challenge))];
    Block::row(row).height(HEIGHT).class("today")
}
