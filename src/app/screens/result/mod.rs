//! The result screen of a round or a daily, from which the player can review or share it.

mod day;
mod week;

use crate::app::game_list::GameList;
use crate::app::sharing::moving;
use crate::framework::client::Task;
use crate::framework::drawing::{Preview, chips, stars};
use crate::framework::pictures::{Art, art_of};
use crate::framework::runtime::{Context, Presentation, Screen, ScreenEvent};
use crate::framework::sounds;
use crate::framework::wording::{date_of, help_used, past_name};
use crate::framework::{PastRound, ShareCard};
use crate::games::colors::Transcript;
use crate::pc::Key;
use crate::pc::Rect;
use crate::pc::clock::Date;
use crate::session::history::PastGame;
use crate::session::start::Start;
use crate::session::{AnyGame, GameName};
use crate::ui::effects::Effect;
use crate::ui::{Block, Button, Canvas, Postcard, Theme, Tone, Ui};
use crate::words::phrase;
use day::DayPage;
use std::time::Duration;

const PICTURE_SIDE: i32 = 252;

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
    preview: Preview,
    /// When the win began to be celebrated. Any input ends the celebration.
    won_at: Option<Duration>,
    /// Whether the tune for a whole week is still to be played, should this day complete one.
    awaits_week: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Share,
    Send,
    Review,
    KeepGames,
    GoOn,
    NextDaily(GameName),
    Back,
}

impl ResultScreen {
    pub fn new(past: PastGame, games: GameList, context: &mut Context) -> Self {
        let mut screen = Self { games, preview: Preview::at_night(), ..Self::default() };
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
        let mut screen = Self { games, preview: Preview::at_night(), ..Self::default() };
        if let Some((game, result)) = game.as_ref().and_then(|game| Some((game, game.result()?))) {
            screen.won_at = result.is_solved.then(|| context.now());
            screen.awaits_week = result.is_solved;
            screen.show(
                PastGame::new((game.identity().id, game.round()), date, game.mode(), result),
                context,
            );
        }
        Self { day: Some(DayPage::new(name, date, game, games, context)), ..screen }
    }

    fn show(&mut self, past: PastGame, context: &mut Context) {
        let key = past.picture.clone();
        self.art = context.spawn(async move |host| {
            let key = key?;
            let entry = host.read(move |store| {
                store.pictures().into_iter().find(|entry| entry.source.key() == key)
            });
            art_of(entry.await?, host).await.ok()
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
        if let Some(transcript) = self.round()?.rows() {
            return Some(rows(&transcript, height));
        }
        self.art()?;
        Some(Block::figure(PICTURE_SIDE, PICTURE_SIDE, |canvas, area| {
            self.preview.draw(canvas, area)
        }))
    }

    fn round_postcard(&self, canvas: &mut Canvas) -> Option<Postcard<'_, Action>> {
        let (past, round) = self.past.as_ref()?;
        let mut message = Vec::from_iter(self.stars.map(|(stars, most)| {
            stars::landing(stars::landed(canvas, stars, self.won_at), stars, most)
        }));
        message.push(Block::text(round.outcome()).tone(Tone::Accent).centered());
        let lines = [date_of(past.date)].into_iter().chain(help_used(past.blockers));
        message.extend(lines.map(|line| Block::text(line).tone(Tone::Faint).centered()));
        let headline = if round.is_won() { phrase!("solved") } else { phrase!("not-solved") };
        Some(Postcard {
            subject: Some(round.name()),
            picture: self.figure(340),
            message,
            celebration: self.won_at.map(|start| (Effect::Confetti, start)),
            ..Postcard::new(headline)
        })
    }

    fn card(&self) -> Option<ShareCard> {
        self.day.as_ref().and_then(DayPage::card).or_else(|| self.round().map(PastRound::card))
    }
}

fn rows(Transcript { rules, rows }: &Transcript, height: i32) -> Block<'static, Action> {
    let side = (height / rows.len() as i32 - 2).min(PICTURE_SIDE / (rules.pegs() as i32 + 3) - 2);
    let line = |(number, row)| Block::row([chips::guess(number, row, *rules, side)]).centered();
    Block::column(rows.iter().enumerate().map(line)).gap(2)
}

impl Screen for ResultScreen {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        let title = match (&self.day, &self.past) {
            (Some(day), _) => day.title(),
            (None, Some((past, round))) => past_name(past, round.name()),
            (None, None) => phrase!("past-games"),
        };
        Presentation::Page(title, Theme::NIGHT)
    }

    fn is_loading(&self, _: &Context) -> bool {
        self.day.as_ref().is_some_and(DayPage::is_loading)
    }

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        let review = self
            .past
            .is_some()
            .then(|| Button::new(phrase!("review"), Action::Review).key(Key::F(2)));
        let (postcard, mut buttons, prompt) = match &self.day {
            Some(day) => {
                ui.compact_title(day.daily.title(), Some(date_of(day.date)));
                // E leaves the color game, so it leaves that game's result too.
                ui.shortcut(Key::Char('E'), Action::Back);
                let postcard =
                    day.postcard(self.round(), self.figure(280), self.won_at, ui, context);
                (postcard, review.into_iter().chain(day.buttons()).collect(), day.prompt())
            }
            None => {
                let buttons =
                    [Button::share(Action::Share)].into_iter().chain(review.map(Button::default));
                (None, Vec::from_iter(buttons), phrase!("choose-an-answer"))
            }
        };
        if self.sendable().is_some() {
            ui.command(ShareCard::send_button(Action::Send));
        }
        if context.state.is_storage_temporary {
            buttons.insert(0, moving::keep_button(Action::KeepGames));
        }
        // If the history cannot be written, a daily has only its round to show.
        match postcard.or_else(|| self.round_postcard(ui)) {
            Some(postcard) => ui.postcard(Postcard { buttons, ..postcard }),
            None => ui.page_of_cards(Vec::new(), buttons),
        }
        ui.status_bar(prompt, [(Key::Esc, phrase!("back"), Action::Back)]);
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
            (Action::NextDaily(game), Some(day)) => {
                context.replace(Start::Daily(game, Some(day.date)))
            }
            (Action::GoOn | Action::NextDaily(_) | Action::Back, _) => context.back(),
        }
    }

    fn update(&mut self, context: &mut Context) {
        if let Some(past) = self.day.as_mut().and_then(|day| day.last_round.take()?)
            && self.past.is_none()
        {
            self.show(past, context);
        }
        let picture = self.art().map(|art| art.entry.clone().into());
        self.preview.show(picture, Rect::sized(0, 0, PICTURE_SIDE, PICTURE_SIDE), context);
        if self.awaits_week && self.day.as_ref().is_some_and(DayPage::completes_week) {
            self.awaits_week = false;
            context.play(sounds::VICTORY);
        }
    }

    fn on_event(&mut self, event: ScreenEvent, context: &mut Context) {
        event.skip_celebration(&mut self.won_at, context.now());
    }
}
