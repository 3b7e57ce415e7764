//! What a daily adds to its result: stars, the levels so far, and a way on.

use super::{Action, standing};
use crate::app::client::Task;
use crate::app::drawing::{chips, stars};
use crate::app::runtime::{Context, Route};
use crate::app::sharing::ShareCard;
use crate::app::wording::{date_of, day_score};
use crate::games::Reason;
use crate::games::Round;
use crate::games::colors::Level;
use crate::pc::clock::Date;
use crate::session::GameKind;
use crate::session::game::AnyGame;
use crate::session::history::{Dailies, Day, PastGame, PastRound, Punctuality};
use crate::ui::{Block, Button, Theme, Tone};
use crate::words::{Phrase, phrase};
use crate::work::PREVIEW_SIDE;

pub struct DayPage {
    pub kind: GameKind,
    pub date: Date,
    /// The game whose round has just ended.
    game: Option<AnyGame>,
    dailies: Task<Dailies>,
    pub last_round: Task<Option<PastGame>>,
}

impl DayPage {
    pub fn new(kind: GameKind, date: Date, game: Option<AnyGame>, context: &mut Context) -> Self {
        let counted = move |past: &&PastGame| {
            past.kind() == kind
                && past.daily.is_some_and(|daily| daily.date == date)
                && !past.standing.has(Reason::Replayed)
        };
        Self {
            kind,
            date,
            game,
            dailies: context.read_history(|summary| summary.dailies.clone()),
            last_round: context
                .read_history(move |summary| summary.past_games.iter().rfind(counted).cloned()),
        }
    }

    pub fn is_loading(&self) -> bool {
        self.dailies.is_waiting() || self.last_round.is_waiting()
    }

    fn day(&self) -> Option<&Day> {
        self.dailies.get()?.of(self.kind, self.date)
    }

    pub fn game_name(&self) -> Phrase {
        phrase!("daily-kind", game = self.kind.name())
    }

    pub fn title(&self) -> Phrase {
        phrase!("day-title", game = self.game_name(), date = date_of(self.date))
    }

    pub fn card(&self) -> Option<ShareCard> {
        ShareCard::of_day(self.date, &[(self.kind, self.day()?)])
    }

    /// After a loss, it is the same one again.
    fn next_level(&self) -> Option<Level> {
        let AnyGame::Colors(game) = self.game.as_ref()? else { return None };
        let level = game.run.round.stage().level()?;
        if game.run.round.is_solved() { level.next() } else { Some(level) }
    }

    fn has_just_lost_a_level(&self) -> bool {
        matches!(&self.game, Some(AnyGame::Colors(game)) if !game.run.round.is_solved())
    }

    pub fn has_level_left(&self) -> bool {
        self.next_level().is_some()
    }

    pub fn next_button(&self) -> Button<'static, Action> {
        match (self.next_level(), &self.game) {
            _ if self.has_just_lost_a_level() => {
                Button::new(phrase!("retry-now"), Action::GoOn).default()
            }
            (Some(level), _) => {
                Button::new(phrase!("go-on-to-level", level = level.number()), Action::GoOn)
                    .default()
            }
            (None, Some(AnyGame::Slide(game))) if !game.run.round.is_solved() => {
                Button::new(phrase!("finish-anyway"), Action::GoOn)
            }
            (None, _) => Button::new(phrase!("play-again"), Action::PlayAgain),
        }
    }

    /// To the next level, or back to a puzzle whose time is up.
    pub fn go_on(&self, context: &mut Context) {
        let Some(mut game) = self.game.clone() else { return };
        match &mut game {
            AnyGame::Colors(game) => game.advance(),
            AnyGame::Slide(game) => {
                game.run.finish_unscored();
                game.run.add_reason(Reason::Replayed);
            }
            AnyGame::Reverse(_) | AnyGame::Riddle(_) => {}
        }
        context.replace(Route::Game(game));
    }

    pub fn prompt(&self) -> Phrase {
        match (self.next_level(), self.day()) {
            _ if self.has_just_lost_a_level() => phrase!("retry-without-stars"),
            (Some(level), _) => phrase!("day-is-won-so-far", level = level.number()),
            (None, Some(day)) if day.is_won() && day.result.timing == Punctuality::Late => {
                phrase!("day-is-won-late")
            }
            (None, Some(day)) if day.is_won() => phrase!("day-is-won"),
            (None, _) => phrase!("choose-an-answer"),
        }
    }

    /// `None` if the history has no result for the day. `figure` shows its last round.
    pub fn blocks<'a>(
        &self,
        round: Option<&PastRound>,
        figure: Option<Block<'a, Action>>,
        theme: Theme,
        context: &Context,
    ) -> Option<Vec<Block<'a, Action>>> {
        let Some(dailies) = self.dailies.get() else { return Some(Vec::new()) };
        let day = dailies.of(self.kind, self.date)?;
        let most = self.kind.most_stars();
        let mut body = vec![
            stars::row(day.stars, most, 48, theme),
            Block::heading(self.headline(day)),
            Block::text(self.score(day)).centered(),
        ];
        if let Some(friend) = context.state.last_used.friend(self.kind, self.date) {
            let words = phrase!(
                "named-value",
                name = phrase!("your-friend"),
                value = day_score(self.kind, friend.result)
            );
            let width = 8 * context.say(words.clone()).chars().count() as i32 + 8;
            let line = [
                Block::text(words).tone(Tone::Accent).width(width),
                stars::row(friend.stars, most, 14, theme).width(60),
            ];
            body.push(Block::row(line).centered().class("friend"));
        }
        let own = if day.levels.is_empty() { figure } else { Some(levels(day, round, theme)) };
        let panels =
            own.into_iter().chain([standing::among_others(dailies, self.kind, day, theme)]);
        body.push(
            Block::row(panels)
                .gap(16)
                .height(PREVIEW_SIDE as i32)
                .centered()
                .class("stacks day-panels"),
        );
        body.extend(standing::streak_and_week(dailies, self.date, theme, &context.clock));
        Some(vec![Block::column(body).gap(4).class("day")])
    }

    fn headline(&self, day: &Day) -> Phrase {
        match (self.kind, day.levels.last()) {
            _ if !day.is_won() => phrase!("time-is-up"),
            (GameKind::Colors, Some(last)) if !day.is_finished => {
                phrase!("level-cleared", level = day.levels.len() - usize::from(!last.is_cleared))
            }
            (GameKind::Colors, _) => phrase!("all-four-levels"),
            (GameKind::Riddle, _) => phrase!("riddle-solved"),
            (GameKind::Slide, _) => phrase!("solved"),
        }
    }

    fn score(&self, day: &Day) -> Phrase {
        let is_puzzle = self.kind == GameKind::Slide && day.is_won();
        let points = is_puzzle.then(|| phrase!("points", points = day.result.score));
        let par = day.par.filter(|_| is_puzzle).map(|par| phrase!("par-is", par = par.0));
        Phrase::list([day_score(self.kind, day.result)].into_iter().chain(par).chain(points))
    }
}

/// Each level's counts and star, over the last secret.
fn levels(day: &Day, round: Option<&PastRound>, theme: Theme) -> Block<'static, Action> {
    let line = |(index, level): (usize, Level)| {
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
        let name = Block::text(phrase!("level", level = level.number())).one_line().width(64);
        Block::row([name, counts.one_line(), star]).height(24).class("level")
    };
    let secret = match round {
        Some(PastRound::Colors(run)) => {
            Some(Block::row([chips::row(&run.round.secret(), 26)]).centered().height(40))
        }
        _ => None,
    };
    Block::column(Level::ALL.into_iter().enumerate().map(line).chain(secret)).gap(2).bordered()
}
