//! The result screen of a round or a daily, from which the player can review or share it.

mod comparison;
mod day;

use crate::app::game_list::GameList;
use crate::app::sharing::moving;
use crate::framework::client::Task;
use crate::framework::drawing::{chips, stars};
use crate::framework::pictures::{Art, Wanted};
use crate::framework::runtime::{Context, Presentation, Screen};
use crate::framework::wording::{date_of, help_used, past_name};
use crate::framework::{PastRound, ShareCard};
use crate::games::colors::Transcript;
use crate::pc::Key;
use crate::pc::clock::Date;
use crate::session::history::PastGame;
use crate::session::{AnyGame, GameName};
use crate::ui::effects::Effect;
use crate::ui::{Block, Button, DESKTOP, Theme, Tone, Ui};
use crate::words::phrase;
use crate::work::PREVIEW_SIDE;
use day::DayPage;
use std::time::Duration;

#[derive(Default)]
pub struct ResultScreen {
    games: GameList,
    /// The round on show. This is `None` for a daily whose rounds are too old to be in Past games.
    past: Option<(PastGame, Box<dyn PastRound>)>,
    /// The round's picture, unless that has since been removed.
    art: Task<Option<Art>>,
    /// The stars earned, and the most that could be earned.
    stars: Option<(u8, u8)>,
    day: Option<DayPage>,
    won_at: Option<Duration>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Share,
    Send,
    Review,
    KeepGames,
    GoOn,
    Back,
}

impl ResultScreen {
    pub fn new(past: PastGame, games: GameList, context: &mut Context) -> Self {
        let mut screen = Self { games, ..Self::default() };
        screen.show(past, context);
        screen
    }

    pub fn of_day(
        name: GameName,
        date: Date,
        game: Option<AnyGame>,
        games: GameList,
        context: &mut Context,
    ) -> Self {
        let mut screen = Self { games, ..Self::default() };
        if let Some((game, result)) = game.as_ref().and_then(|game| Some((game, game.result()?))) {
            screen.won_at = result.is_solved.then(|| context.now());
            screen.show(
                PastGame::new((game.identity().id, game.round()), date, game.mode(), result),
                context,
            );
        }
        Self { day: Some(DayPage::new(games.daily(name), date, game, context)), ..screen }
    }

    fn show(&mut self, past: PastGame, context: &mut Context) {
        let key = past.picture.clone();
        self.art = context.spawn(async move |host| {
            let key = key?;
            let entry = host.read(move |store| {
                store.pictures().into_iter().find(|entry| entry.source.key() == key)
            });
            Wanted::Stored(entry.await?).open(host).await.ok()
        });
        self.past = self.games.past_round(&past).map(|round| (past, round));
        self.stars = self.round().and_then(PastRound::stars);
    }

    fn round(&self) -> Option<&dyn PastRound> {
        self.past.as_ref().map(|(_, round)| &**round)
    }

    fn art(&self) -> Option<&Art> {
        self.art.get()?.as_ref()
    }

    /// The round and its picture, if a file can be made of them for a friend.
    fn sendable(&self) -> Option<(&dyn PastRound, &Art)> {
        self.round().filter(|round| round.can_be_sent()).zip(self.art())
    }

    /// The round's rows, at most `height` tall, or else its picture.
    fn figure(&self, height: i32) -> Option<Block<'_, Action>> {
        const SIDE: i32 = PREVIEW_SIDE as i32;
        if let Some(transcript) = self.round()?.rows() {
            return Some(rows(&transcript, height));
        }
        let art = self.art()?;
        Some(Block::figure(SIDE, SIDE, |canvas, area| _ = art.preview.show(canvas, area)))
    }

    fn round_page(&self, theme: Theme) -> Vec<Block<'_, Action>> {
        let Some((past, round)) = &self.past else { return Vec::new() };
        let mut body =
            Vec::from_iter(self.stars.map(|(stars, most)| stars::row(stars, most, 32, theme)));
        body.push(Block::heading(round.outcome()));
        body.extend(self.figure(270));
        let lines = [date_of(past.date)].into_iter().chain(help_used(past.blockers));
        body.extend(lines.map(|line| Block::text(line).tone(Tone::Faint).centered()));
        body
    }

    fn card(&self) -> Option<ShareCard> {
        self.day.as_ref().and_then(DayPage::card).or_else(|| self.round().map(PastRound::card))
    }
}

fn rows(Transcript { rules, rows }: &Transcript, height: i32) -> Block<'static, Action> {
    let side = (height / rows.len() as i32 - 2).min(26);
    let line = |(number, row)| Block::row([chips::guess(number, row, *rules, side)]).centered();
    Block::column(rows.iter().enumerate().map(line)).gap(2)
}

impl Screen for ResultScreen {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        let (title, game) = match (&self.day, &self.past) {
            (Some(day), _) => (day.title(), day.daily.name),
            (None, Some((past, round))) => (past_name(past, round.name()), past.mode.game),
            (None, None) => return Presentation::Page(phrase!("past-games"), Theme::EGA),
        };
        Presentation::Page(title, self.games.named(game).theme())
    }

    fn is_loading(&self, _: &Context) -> bool {
        self.day.as_ref().is_some_and(DayPage::is_loading)
    }

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        let theme = ui.theme();
        if let Some(start) = self.won_at {
            Effect::Confetti.draw(ui, DESKTOP, start);
        }
        let share = Button::share(Action::Share);
        let review = self
            .past
            .is_some()
            .then(|| Button::new(phrase!("review"), Action::Review).key(Key::F(2)));
        if self.sendable().is_some() {
            ui.command(ShareCard::send_button(Action::Send));
        }
        let keep =
            context.state.is_storage_temporary.then(|| moving::keep_button(Action::KeepGames));
        let back = (Key::Esc, phrase!("back"), Action::Back);
        let Some(day) = &self.day else {
            ui.page(
                self.round_page(theme),
                [share].into_iter().chain(review.map(Button::default)).chain(keep).collect(),
            );
            return ui.status_bar(phrase!("choose-an-answer"), [back]);
        };
        ui.compact_title(day.daily.title(), Some(date_of(day.date)));
        let share = if day.expects_more_play() { share } else { share.default() };
        let actions =
            [share].into_iter().chain(review).chain([day.next_button()]).chain(keep).collect();
        // If the history cannot be written, the round is all that there is to show.
        let body = day.blocks(self.round(), self.figure(PREVIEW_SIDE as i32), theme, context);
        ui.page(body.unwrap_or_else(|| self.round_page(theme)), actions);
        // E leaves the color game, so E leaves this screen too.
        ui.shortcut(Key::Char('E'), Action::Back);
        ui.status_bar(day.prompt(), [back]);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match (action, &self.day) {
            (Action::Share, _) => {
                if let Some(card) = self.card() {
                    card.share(context);
                }
            }
            (Action::Send, _) => {
                if let Some((round, art)) = self.sendable() {
                    round.send(art, context);
                }
            }
            (Action::Review, _) => {
                if let Some(round) = self.round() {
                    context.open(round.review(self.art()));
                }
            }
            (Action::KeepGames, _) => moving::offer_keeping(context),
            (Action::GoOn, Some(day)) => day.go_on(context),
            (Action::GoOn | Action::Back, _) => context.back(),
        }
    }

    fn update(&mut self, context: &mut Context) {
        if let Some(past) = self.day.as_mut().and_then(|day| day.last_round.take()?)
            && self.past.is_none()
        {
            self.show(past, context);
        }
    }
}
