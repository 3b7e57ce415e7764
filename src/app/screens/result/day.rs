//! What a daily adds to the result screen: stars, the levels so far, and a button to play on.

use super::{Action, comparison};
use crate::app::game_list::DailyGame;
use crate::app::sharing::day_card;
use crate::framework::client::Task;
use crate::framework::drawing::{chips, stars};
use crate::framework::runtime::{Context, Route};
use crate::framework::wording::date_of;
use crate::framework::{PastRound, ShareCard, WayOn};
use crate::games::Reason;
use crate::pc::clock::Date;
use crate::session::AnyGame;
use crate::session::history::{Dailies, Day, PastGame, Punctuality};
use crate::session::start::Start;
use crate::ui::{Block, Button, Theme, Tone};
use crate::words::{Phrase, phrase};
use crate::work::PREVIEW_SIDE;

pub struct DayPage {
    pub daily: DailyGame,
    pub date: Date,
    /// The game whose round has just ended, and how to play on in it. `None` if play cannot go on.
    way_on: Option<(AnyGame, WayOn)>,
    dailies: Task<Dailies>,
    pub last_round: Task<Option<PastGame>>,
}

impl DayPage {
    pub fn new(daily: DailyGame, date: Date, game: Option<AnyGame>, context: &mut Context) -> Self {
        let name = daily.name;
        let counted = move |past: &&PastGame| {
            past.mode.game == name
                && past.daily.is_some_and(|daily| daily.date == date)
                && !past.blockers.has(Reason::Replayed)
        };
        Self {
            daily,
            date,
            way_on: game.and_then(|game| Some((game.clone(), daily.screens.way_on(&game)?))),
            dailies: context.read_history(|summary| summary.dailies.clone()),
            last_round: context
                .read_history(move |summary| summary.past_games.iter().rfind(counted).cloned()),
        }
    }

    pub fn is_loading(&self) -> bool {
        self.dailies.is_waiting() || self.last_round.is_waiting()
    }

    fn day(&self) -> Option<&Day> {
        self.dailies.get()?.of(self.daily.name, self.date)
    }

    pub fn title(&self) -> Phrase {
        phrase!("day-title", game = self.daily.title(), date = date_of(self.date))
    }

    pub fn card(&self) -> Option<ShareCard> {
        day_card(self.date, &[(self.daily, self.day()?)])
    }

    /// Whether the player is expected to go on with the game, rather than to share the day.
    pub fn expects_more_play(&self) -> bool {
        self.way_on.as_ref().is_some_and(|(_, way)| way.prompt.is_some())
    }

    pub fn next_button(&self) -> Button<'static, Action> {
        let caption =
            self.way_on.as_ref().map_or(phrase!("play-again"), |(_, way)| way.caption.clone());
        let button = Button::new(caption, Action::GoOn);
        if self.expects_more_play() { button.default() } else { button }
    }

    /// Goes back into the game if it can go on, and otherwise plays the daily again.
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

    /// The body of the day's page, or `None` if the history has no result for the day. `figure`
    /// shows the day's last round.
    pub fn blocks<'a>(
        &self,
        round: Option<&dyn PastRound>,
        figure: Option<Block<'a, Action>>,
        theme: Theme,
        context: &Context,
    ) -> Option<Vec<Block<'a, Action>>> {
        let Some(dailies) = self.dailies.get() else { return Some(Vec::new()) };
        let day = dailies.of(self.daily.name, self.date)?;
        let most = self.daily.most_stars;
        let mut body = vec![
            stars::row(day.stars, most, 48, theme),
            Block::heading(self.daily.screens.headline(day)),
            Block::text(self.score(day)).centered(),
        ];
        if let Some(friend) = context.state.last_used.friend(self.daily.name, self.date) {
            let words = self.daily.friends_score(friend.result);
            let width = 8 * context.say(words.clone()).chars().count() as i32 + 8;
            let line = [
                Block::text(words).tone(Tone::Accent).width(width),
                stars::row(friend.stars, most, 14, theme).width(60),
            ];
            body.push(Block::row(line).centered().class("friend"));
        }
        let own =
            if day.levels.is_empty() { figure } else { Some(levels(day, most, round, theme)) };
        let panels =
            own.into_iter().chain([comparison::among_others(dailies, self.daily, day, theme)]);
        body.push(
            Block::row(panels)
                .gap(16)
                .height(PREVIEW_SIDE as i32)
                .centered()
                .class("stacks day-panels"),
        );
        body.extend(comparison::streak_and_week(dailies, self.date, theme, &context.clock));
        Some(vec![Block::column(body).gap(4).class("day")])
    }

    fn score(&self, day: &Day) -> Phrase {
        Phrase::list(
            [self.daily.score(day.result)].into_iter().chain(self.daily.screens.details(day)),
        )
    }
}

/// Lists each level's counts and star, with the last round's secret below them.
fn levels(
    day: &Day,
    count: u8,
    round: Option<&dyn PastRound>,
    theme: Theme,
) -> Block<'static, Action> {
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
            stars::row(result.is_some_and(|result| result.has_star).into(), 1, 16, theme).width(16);
        let name = Block::text(phrase!("level", level = index + 1)).one_line().width(64);
        Block::row([name, counts.one_line(), star]).height(24).class("level")
    };
    let secret = round
        .and_then(PastRound::secret)
        .map(|secret| Block::row([chips::row(&secret, 26)]).centered().height(40));
    Block::column((0..count.into()).map(line).chain(secret)).gap(2).bordered()
}
