//! What a daily adds to the result screen: stars, the levels so far, and a button to play on.

use super::{Action, week};
use crate::app::dailies::DailyStates;
use crate::app::game_list::{DailyGame, GameList};
use crate::app::sharing::day_card;
use crate::framework::client::Task;
use crate::framework::drawing::{chips, stars};
use crate::framework::runtime::{Context, Route};
use crate::framework::wording::date_of;
use crate::framework::{PastRound, ShareCard, WayOn};
use crate::games::Reason;
use crate::pc::clock::Date;
use crate::session::history::{Day, PastGame, Punctuality};
use crate::session::start::Start;
use crate::session::{AnyGame, GameName};
use crate::ui::effects::Effect;
use crate::ui::{Block, Button, Canvas, Postcard, Theme, Tone};
use crate::words::{Phrase, phrase};
use std::time::Duration;

pub struct DayPage {
    pub daily: DailyGame,
    pub date: Date,
    /// The game whose round has just ended, and how to play on in it. `None` if play cannot go on.
    way_on: Option<(AnyGame, WayOn)>,
    games: GameList,
    dailies: Task<DailyStates>,
    pub last_round: Task<Option<PastGame>>,
}

impl DayPage {
    pub fn new(
        name: GameName,
        date: Date,
        game: Option<AnyGame>,
        games: GameList,
        context: &mut Context,
    ) -> Self {
        let daily = games.daily(name);
        let counted = move |past: &&PastGame| {
            past.mode.game == name
                && past.daily.is_some_and(|daily| daily.date == date)
                && !past.blockers.has(Reason::Replayed)
        };
        Self {
            daily,
            date,
            way_on: game.and_then(|game| Some((game.clone(), daily.screens.way_on(&game)?))),
            games,
            dailies: DailyStates::read(context),
            last_round: context
                .read_history(move |summary| summary.past_games.iter().rfind(counted).cloned()),
        }
    }

    pub fn is_loading(&self) -> bool {
        self.dailies.is_waiting() || self.last_round.is_waiting()
    }

    fn day(&self) -> Option<&Day> {
        self.dailies.get()?.results.of(self.daily.name, self.date)
    }

    pub fn title(&self) -> Phrase {
        phrase!("day-title", game = self.daily.title(), date = date_of(self.date))
    }

    /// The card of this daily. Once no daily of the date is left to play, it has them all.
    pub fn card(&self) -> Option<ShareCard> {
        let results = &self.dailies.get()?.results;
        let shared =
            self.games.dailies().filter(|game| game.name == self.daily.name || self.is_last());
        let days = shared.filter_map(|game| Some((game, results.of(game.name, self.date)?)));
        self.day().and(day_card(self.date, &days.collect::<Vec<_>>()))
    }

    /// Another daily of the same date that can still be won.
    fn next_daily(&self) -> Option<DailyGame> {
        let states = self.dailies.get()?;
        self.games.dailies().find(|other| {
            other.name != self.daily.name && states.of(other.name, self.date).is_open()
        })
    }

    fn is_last(&self) -> bool {
        self.dailies.get().is_some() && self.next_daily().is_none()
    }

    /// Share, a way to play on or again, and a way to the next daily. One of them is the default.
    pub fn buttons(&self) -> Vec<Button<'static, Action>> {
        let share = Button::share(Action::Share);
        let share = if self.is_last() { share.captioned(phrase!("share-the-day")) } else { share };
        let caption =
            self.way_on.as_ref().map_or(phrase!("play-again"), |(_, way)| way.caption.clone());
        let go_on = Button::new(caption, Action::GoOn);
        let next = self.next_daily().map(|next| {
            Button::new(phrase!("next-daily", game = next.name), Action::NextDaily(next.name))
        });
        let expects_more_play = self.way_on.as_ref().is_some_and(|(_, way)| way.prompt.is_some());
        match next {
            next if expects_more_play => {
                [share].into_iter().chain(next).chain([go_on.default()]).collect()
            }
            Some(next) => vec![share, go_on, next.default()],
            None => vec![go_on, share.default()],
        }
    }

    /// Goes back into the game if the game can go on, and otherwise plays the daily again.
    pub fn go_on(&self, context: &mut Context) {
        match &self.way_on {
            Some((game, way)) => {
                let (game, screen) = (game.clone(), way.screen);
                context.replace(Route::Screen(Box::new(move |context| screen(game, context))));
            }
            None => context.replace(Start::DailyAgain(self.daily.name, self.date)),
        }
    }

    pub fn prompt(&self) -> Phrase {
        let way_on = self.way_on.as_ref().and_then(|(_, way)| way.prompt.clone());
        way_on.unwrap_or(match self.day().filter(|day| day.is_won()) {
            Some(day) if day.result.timing == Punctuality::Late => phrase!("day-is-won-late"),
            Some(_) => phrase!("day-is-won"),
            None => phrase!("choose-an-answer"),
        })
    }

    /// Whether the day completes a week of the streak.
    pub fn completes_week(&self) -> bool {
        self.whole_weeks().is_some()
    }

    fn whole_weeks(&self) -> Option<usize> {
        week::whole_weeks(self.dailies.get()?, self.day()?, self.date)
    }

    /// `None` if the history has no result for the day. `figure` shows the day's last round.
    pub fn postcard<'a>(
        &self,
        round: Option<&dyn PastRound>,
        figure: Option<Block<'a, Action>>,
        won_at: Option<Duration>,
        canvas: &mut Canvas,
        context: &Context,
    ) -> Option<Postcard<'a, Action>> {
        let (states, day) = (self.dailies.get()?, self.day()?);
        let most = self.daily.most_stars;
        let mut message = vec![
            stars::landing(stars::landed(canvas, day.stars, won_at), day.stars, most),
            Block::text(self.score(day)).centered(),
        ];
        let praise = self
            .whole_weeks()
            .map(|weeks| phrase!("whole-weeks", weeks))
            .or_else(|| week::praise(&states.results, self.daily, day));
        message
            .extend(praise.map(|praise| Block::text(praise).size(2).tone(Tone::Accent).centered()));
        if let Some(friend) = context.state.last_used.friend(self.daily.name, self.date) {
            let lines = [
                Block::text(self.daily.friends_score(friend.result)).tone(Tone::Accent).centered(),
                stars::row(friend.stars, most, 16, Theme::NIGHT),
            ];
            message.push(Block::column(lines).gap(2).class("friend"));
        }
        let has_open_daily =
            self.next_daily().is_some() || states.of(self.daily.name, self.date).is_open();
        let effect = if self.completes_week() { Effect::Fireworks } else { Effect::Confetti };
        Some(Postcard {
            subject: Some(phrase!("daily-of-game", game = self.daily.name)),
            picture: if day.levels.is_empty() { figure } else { Some(levels(day, most, round)) },
            message,
            footer: Some(week::footer(states, self.date, has_open_daily, &context.clock)),
            celebration: won_at.map(|start| (effect, start)),
            ..Postcard::new(self.daily.screens.headline(day))
        })
    }

    fn score(&self, day: &Day) -> Phrase {
        Phrase::list(
            [self.daily.score(day.result)].into_iter().chain(self.daily.screens.details(day)),
        )
    }
}

/// Lists each level's counts and star, with the last round's secret below them.
fn levels(day: &Day, count: u8, round: Option<&dyn PastRound>) -> Block<'static, Action> {
    let line = |index: usize| {
        let result = day.levels.get(index);
        let counts = match result {
            Some(result) => {
                let counts: Vec<String> = result.counts.iter().map(u8::to_string).collect();
                Block::text(counts.join(" ")).tone(Tone::Accent)
            }
            None => Block::text(phrase!("still-open")).tone(Tone::Faint),
        };
        let star =
            stars::row(result.is_some_and(|result| result.has_star).into(), 1, 16, Theme::NIGHT)
                .width(16);
        let name = Block::text(phrase!("level", level = index + 1)).one_line().width(60);
        Block::row([name, counts.one_line(), star]).gap(2).height(24).class("level")
    };
    let secret = round.and_then(PastRound::secret).map(|secret| {
        let label =
            Block::text(phrase!("secret-of-level", level = day.levels.len())).tone(Tone::Faint);
        Block::column([label.centered(), Block::row([chips::row(&secret, 45)]).centered()])
            .height(100)
    });
    Block::column(
        [Block::text(phrase!("right-in-each-guess")).tone(Tone::Faint).right()]
            .into_iter()
            .chain((0..count.into()).map(line))
            .chain(secret),
    )
    .gap(8)
    .bordered()
}
