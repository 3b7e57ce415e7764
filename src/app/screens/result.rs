//! A round that is over: what happened, its review, and its card.

use crate::app::client::Task;
use crate::app::drawing::chips;
use crate::app::pictures::{Art, Wanted};
use crate::app::runtime::{Context, Presentation, Route, Screen};
use crate::app::sharing::ShareCard;
use crate::app::wording::{clock_face, date_of, help_used, past_name, past_outcome};
use crate::games::colors::Transcript;
use crate::pc::Key;
use crate::session::history::{PastGame, PastRound};
use crate::session::start::Start;
use crate::ui::{Block, Button, Theme, Tone, Ui};
use crate::words::phrase;
use crate::work::PREVIEW_SIDE;

pub struct ResultScreen {
    past: PastGame,
    round: Option<PastRound>,
    /// It never comes if the picture has since been removed.
    art: Task<Option<Art>>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Share,
    Review,
    Back,
}

impl ResultScreen {
    pub fn new(past: PastGame, context: &mut Context) -> Self {
        let key = past.picture.clone();
        let art = context.spawn(async move |host| {
            let key = key?;
            let entry = host.read(move |store| {
                store.pictures().into_iter().find(|entry| entry.source.key() == key)
            });
            Wanted::Stored(entry.await?).open(host).await.ok()
        });
        Self { round: past.round(), past, art }
    }

    fn art(&self) -> Option<&Art> {
        self.art.get()?.as_ref()
    }

    fn figure(&self, round: &PastRound) -> Option<Block<'_, Action>> {
        match round {
            PastRound::Colors(run) => Some(rows(run.round.transcript())),
            PastRound::Riddle(run) => Some(rows(run.round.transcript())),
            PastRound::Slide(_) => {
                let art = self.art()?;
                Some(Block::figure(PREVIEW_SIDE as i32, PREVIEW_SIDE as i32, |canvas, area| {
                    _ = art.preview.show(canvas, area)
                }))
            }
        }
    }
}

fn rows(Transcript { rules, rows }: &Transcript) -> Block<'static, Action> {
    let side = (270 / rows.len() as i32 - 2).min(26);
    let line = |(number, row)| Block::row([chips::guess(number, row, *rules, side)]).centered();
    Block::column(rows.iter().enumerate().map(line)).gap(2)
}

impl Screen for ResultScreen {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        let title =
            self.round.as_ref().map_or(phrase!("past-games"), |round| past_name(&self.past, round));
        Presentation::Page(
            title,
            if self.past.picture.is_some() { Theme::PHOTO } else { Theme::EGA },
        )
    }

    fn view(&self, ui: &mut Ui<Action>, _: &Context) {
        if let Some(round) = &self.round {
            let lines = [date_of(self.past.date)].into_iter().chain(help_used(self.past.standing));
            let mut body = vec![Block::heading(past_outcome(round))];
            body.extend(self.figure(round));
            body.extend(lines.map(|line| Block::text(line).tone(Tone::Faint).centered()));
            let review = Button::new(phrase!("review"), Action::Review).key(Key::F(2)).default();
            ui.page(body, vec![Button::share(Action::Share), review]);
        }
        ui.status_bar(phrase!("choose-an-answer"), [(Key::Esc, phrase!("back"), Action::Back)]);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match (action, &self.round) {
            (Action::Back, _) | (_, None) => context.back(),
            (Action::Share, Some(PastRound::Colors(run))) => {
                ShareCard::of_colors(run).share(context)
            }
            (Action::Share, Some(PastRound::Slide(run))) => {
                ShareCard::of_slide(run, clock_face(run.round.elapsed())).share(context)
            }
            (Action::Share, Some(PastRound::Riddle(run))) => {
                ShareCard::of_riddle(run).share(context)
            }
            (Action::Review, Some(PastRound::Riddle(run))) => {
                context.open(Start::Reasoning(run.round.seed()))
            }
            (Action::Review, Some(PastRound::Colors(run))) => {
                context.open(Route::ColorsReview(run.round.clone()))
            }
            (Action::Review, Some(PastRound::Slide(run))) => {
                context.open(Route::SlideReplay(run.round.clone().into(), self.art().cloned()));
            }
        }
    }
}
