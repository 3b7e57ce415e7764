//! A round that is over, or a daily: what happened, its review, and its card.

mod day;
mod standing;

use std::time::Duration;

use crate::app::client::Task;
use crate::app::drawing::{chips, stars};
use crate::app::pictures::{Art, Wanted};
use crate::app::runtime::{Context, Presentation, Route, Screen};
use crate::app::sharing::{self, ShareCard, moving};
use crate::app::wording::{clock_face, date_of, help_used, past_name, past_outcome};
use crate::games::colors::{Row, Transcript};
use crate::games::riddle::Riddle;
use crate::games::slide::Puzzle;
use crate::games::slide::stars::{MOST, Par};
use crate::games::{Round, Run};
use crate::pc::Key;
use crate::pc::clock::Date;
use crate::session::GameKind;
use crate::session::game::AnyGame;
use crate::session::history::{PastGame, PastRound};
use crate::session::start::Start;
use crate::ui::effects::Effect;
use crate::ui::{Block, Button, DESKTOP, Theme, Tone, Ui};
use crate::words::phrase;
use crate::work::PREVIEW_SIDE;
use day::DayPage;

#[derive(Default)]
pub struct ResultScreen {
    /// A daily of long ago has none.
    past: Option<(PastGame, PastRound)>,
    /// It never comes if the picture has since been removed.
    art: Task<Option<Art>>,
    /// So many, of so many.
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
    PlayAgain,
    Back,
}

impl ResultScreen {
    pub fn new(past: PastGame, context: &mut Context) -> Self {
        let mut screen = Self::default();
        screen.show(past, context);
        screen
    }

    pub fn of_day(
        kind: GameKind,
        date: Date,
        game: Option<AnyGame>,
        context: &mut Context,
    ) -> Self {
        let mut screen = Self::default();
        if let Some((game, result)) = game.as_ref().and_then(|game| Some((game, game.result()?))) {
            screen.won_at = result.is_solved.then(|| context.now());
            screen.show(PastGame::new((game.identity().id, game.round()), date, result), context);
        }
        Self { day: Some(DayPage::new(kind, date, game, context)), ..screen }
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
        self.past = past.round().map(|round| (past, round));
        self.stars = match &self.past {
            Some((_, PastRound::Riddle(run))) => Some((run.stars(), Riddle::MOST_STARS)),
            Some((past, PastRound::Slide(run)))
                if run.round.is_solved() && past.standing.is_counted() =>
            {
                Some((Par::of(run.round.start()).stars(run.round.moves(), past.standing), MOST))
            }
            _ => None,
        };
    }

    fn round(&self) -> Option<&PastRound> {
        self.past.as_ref().map(|(_, round)| round)
    }

    fn art(&self) -> Option<&Art> {
        self.art.get()?.as_ref()
    }

    fn solved_puzzle(&self) -> Option<(&Run<Puzzle>, &Art)> {
        match self.round()? {
            PastRound::Slide(run) if run.round.is_solved() => Some((run, self.art()?)),
            _ => None,
        }
    }

    /// The rows, in at most `height`, or the picture.
    fn figure(&self, height: i32) -> Option<Block<'_, Action>> {
        const SIDE: i32 = PREVIEW_SIDE as i32;
        match self.round()? {
            PastRound::Colors(run) => Some(rows(run.round.transcript(), height)),
            PastRound::Riddle(run) => {
                let mut transcript = run.round.transcript().clone();
                if let Some(&guess) = run.round.answers().last().filter(|_| run.round.is_solved()) {
                    let feedback = transcript.rules.judge(&guess, &guess);
                    transcript.rows.push(Row { guess, feedback });
                }
                Some(rows(&transcript, height))
            }
            PastRound::Slide(_) => {
                let art = self.art()?;
                Some(Block::figure(SIDE, SIDE, |canvas, area| _ = art.preview.show(canvas, area)))
            }
        }
    }

    fn round_page(&self, theme: Theme) -> Vec<Block<'_, Action>> {
        let Some((past, round)) = &self.past else { return Vec::new() };
        let mut body =
            Vec::from_iter(self.stars.map(|(stars, most)| stars::row(stars, most, 32, theme)));
        body.push(Block::heading(past_outcome(round)));
        body.extend(self.figure(270));
        let lines = [date_of(past.date)].into_iter().chain(help_used(past.standing));
        body.extend(lines.map(|line| Block::text(line).tone(Tone::Faint).centered()));
        body
    }

    fn card(&self) -> Option<ShareCard> {
        let of_round = |round: &PastRound| match round {
            PastRound::Colors(run) => ShareCard::of_colors(run),
            PastRound::Riddle(run) => ShareCard::of_riddle(run),
            PastRound::Slide(run) => ShareCard::of_slide(run, clock_face(run.round.elapsed())),
        };
        self.day.as_ref().and_then(DayPage::card).or_else(|| self.round().map(of_round))
    }

    fn review(&self) -> Option<Route> {
        Some(match self.round()? {
            PastRound::Colors(run) => Route::ColorsReview(run.round.clone()),
            PastRound::Riddle(run) => Start::Reasoning(run.round.seed()).into(),
            PastRound::Slide(run) => {
                Route::SlideReplay(run.round.clone().into(), self.art().cloned(), Vec::new())
            }
        })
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
        let (title, has_picture) = match (&self.day, &self.past) {
            (Some(day), _) => (day.title(), day.kind == GameKind::Slide),
            (None, Some((past, round))) => (past_name(past, round), past.picture.is_some()),
            (None, None) => (phrase!("past-games"), false),
        };
        Presentation::Page(title, if has_picture { Theme::PHOTO } else { Theme::EGA })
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
        if self.solved_puzzle().is_some() {
            ui.command(sharing::puzzle::button(Action::Send));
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
        ui.compact_title(day.game_name(), Some(date_of(day.date)));
        let share = if day.has_level_left() { share } else { share.default() };
        let actions =
            [share].into_iter().chain(review).chain([day.next_button()]).chain(keep).collect();
        // If the history cannot be written, the round is all that there is to show.
        let body = day.blocks(self.round(), self.figure(PREVIEW_SIDE as i32), theme, context);
        ui.page(body.unwrap_or_else(|| self.round_page(theme)), actions);
        // The color game's own key for leaving.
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
                if let Some((run, art)) = self.solved_puzzle() {
                    sharing::puzzle::send(run, art, context);
                }
            }
            (Action::Review, _) => {
                if let Some(review) = self.review() {
                    context.open(review);
                }
            }
            (Action::KeepGames, _) => moving::offer_keeping(context),
            (Action::GoOn, Some(day)) => day.go_on(context),
            (Action::PlayAgain, Some(day)) => {
                context.replace(Start::DailyAgain(day.kind, day.date))
            }
            (Action::GoOn | Action::PlayAgain | Action::Back, _) => context.back(),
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
