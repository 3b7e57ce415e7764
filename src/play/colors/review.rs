//! After a level: the skill and the luck of each guess, and what the coach would have played.

use std::collections::VecDeque;

use super::start;
use super::verdict::{self, grade};
use super::wording::verdict;
use crate::coaches::{Considered, Effort};
use crate::framework::client::Task;
use crate::framework::drawing::chips;
use crate::framework::runtime::{Context, Presentation, Route, Screen};
use crate::games::Round;
use crate::games::colors::Game;
use crate::games::colors::coach::{Luck, RowReview, par};
use crate::pc::Key;
use crate::pc::ega::*;
use crate::session::start::Start;
use crate::ui::{Block, Button, Theme, Tone, Ui};
use crate::words::{Phrase, phrase};
use crate::work::Job;

const TABLE_HEIGHT: i32 = 225;
const GUESS_WIDTH: i32 = 220;
const GUESS_PEG: i32 = 22;

pub struct Review {
    game: Game,
    /// The reviews come one by one, in the order of the rows.
    reviews: Vec<RowReview>,
    /// The rows that still need the coach, and with how much effort. The coach is at the first.
    to_review: VecDeque<(usize, Effort)>,
    next_review: Task<Result<Considered<RowReview>, Phrase>>,
    selected: usize,
}

#[derive(Clone, Copy)]
pub enum Action {
    Select(usize),
    TryAgain,
    Back,
}

impl Review {
    pub fn of(game: Game) -> Route {
        Route::to(|context| Self::new(game, context))
    }

    fn new(game: Game, context: &mut Context) -> Self {
        let to_review = (0..game.rows().len()).map(|row| (row, Effort::Quick)).collect();
        let mut review = Self {
            game,
            reviews: Vec::new(),
            to_review,
            next_review: Task::default(),
            selected: 0,
        };
        review.ask_coach(context);
        review
    }

    fn ask_coach(&mut self, context: &mut Context) {
        if let Some(&(row, effort)) = self.to_review.front() {
            let transcript = self.game.transcript().up_to(row + 1);
            self.next_review = context.work(Job::review(transcript, effort));
        }
    }

    /// Every row gets a quick verdict before any row gets a thorough search.
    fn take_review(&mut self, Considered { answer, may_improve }: Considered<RowReview>) {
        let (Some((row, _)), Some(review)) = (self.to_review.pop_front(), answer) else { return };
        match self.reviews.get_mut(row) {
            Some(quick) => *quick = review,
            None => self.reviews.push(review),
        }
        self.to_review.extend(may_improve.then_some((row, Effort::Thorough)));
    }

    fn heading(&self) -> Phrase {
        let guesses = self.game.rows().len();
        let verdict = verdict(self.game.transcript());
        match par(self.game.variant()) {
            Some(par) if self.game.is_solved() => {
                let side = ["under", "level", "over"][(guesses.cmp(&par) as isize + 1) as usize];
                phrase!("against-par", found = verdict, side, par)
            }
            Some(par) => phrase!("missed-par", missed = verdict, par),
            None => verdict,
        }
    }

    fn row(&self, number: usize, height: i32) -> Block<'static, Action> {
        let guess = chips::guess(
            number,
            &self.game.rows()[number],
            self.game.rules(),
            (height - 3).min(GUESS_PEG),
        );
        let guess = Block::row([Block::text((number + 1).to_string()).right().width(18), guess])
            .width(GUESS_WIDTH);
        let verdicts = match self.reviews.get(number) {
            Some(review) => {
                // Each guess divides the secrets, so on a logarithmic scale equal progress looks
                // equal.
                let share = (review.secrets_after as f32 + 1.0).ln()
                    / (self.reviews[0].secrets_before as f32 + 1.0).ln();
                let narrowed = phrase!(
                    "narrowed",
                    before = review.secrets_before,
                    after = review.secrets_after
                );
                let (skill, color) = grade(review.skill);
                let luck = match review.luck {
                    Luck::Good => "good",
                    Luck::Even => "even",
                    Luck::Bad => "bad",
                };
                columns([
                    Block::meter(share, MAGENTA, Some(narrowed)).on(BLACK),
                    Block::text(phrase!("skill-grade", skill)).one_line().centered().on(color),
                    Block::text(phrase!("luck", luck)).one_line(),
                ])
            }
            None => Block::text(if self.next_review.is_waiting() {
                phrase!("thinking")
            } else {
                Phrase::default()
            })
            .tone(Tone::Faint),
        };
        let row = Button::new(phrase!("row-number", row = number + 1), Action::Select(number));
        let face = Block::row([guess, verdicts]).class("reviewed");
        let is_selected = number == self.selected;
        // The usual blue of a selection would hide the blue pegs.
        let row = row.painted(if is_selected { DARK_GRAY } else { BLACK });
        Block::from(row.face(face).flat().unfocusable().latched_if(is_selected)).height(height)
    }
}

fn columns([secrets, skill, luck]: [Block<'static, Action>; 3]) -> Block<'static, Action> {
    Block::row([secrets.weight(5), skill.weight(2), luck.weight(2)]).gap(8).class("verdicts")
}

impl Screen for Review {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        Presentation::Page(phrase!("review"), Theme::NIGHT)
    }

    fn view(&self, ui: &mut Ui<Action>, _: &Context) {
        let count = self.game.rows().len().max(1);
        let height = (TABLE_HEIGHT / count as i32).min(34);
        let heading = |name| Block::text(name).tone(Tone::Accent).one_line();
        let headings = columns(
            [phrase!("secrets-left-heading"), phrase!("skill"), phrase!("luck-heading")]
                .map(heading),
        );
        let headings = Block::row([
            heading(phrase!("your-guess")).width(GUESS_WIDTH + 3).frame_only(),
            headings,
        ]);
        let rows = (0..self.game.rows().len()).map(|number| self.row(number, height));
        let table = [
            Block::text(self.heading()).centered(),
            headings,
            Block::column(rows).gap(0).class("scrolls"),
        ];
        let verdict = self
            .reviews
            .get(self.selected)
            .map(|review| verdict::card(review, self.game.transcript(), self.selected));
        let body = [Block::column(table).gap(0).card().class("review-table")]
            .into_iter()
            .chain(verdict.map(Block::grow))
            .collect();
        let again = Button::new(phrase!("try-from-row", row = self.selected + 1), Action::TryAgain)
            .play_key('R');
        ui.page_of_cards(body, vec![again.likeliest_if(true)]);
        for (key, step) in [(Key::Up, count - 1), (Key::Down, 1)] {
            ui.shortcut(key, Action::Select((self.selected + step) % count));
        }
        for key in [Key::Enter, Key::F(2)] {
            ui.shortcut(key, Action::Back);
        }
        ui.status_bar(phrase!("review-prompt"), [(Key::Esc, phrase!("back"), Action::Back)]);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Select(row) => self.selected = row,
            Action::TryAgain => {
                let earlier = self.game.rows().iter().take(self.selected).map(|row| row.guess);
                let Some(round) = self.game.after(earlier) else { return };
                context.open(Start::New(start::rehearsal(round)));
            }
            Action::Back => context.back(),
        }
    }

    fn update(&mut self, context: &mut Context) {
        match self.next_review.take() {
            Some(Ok(review)) => self.take_review(review),
            Some(Err(cause)) => return context.tell(phrase!("no-answer", cause)),
            None => return,
        }
        self.ask_coach(context);
    }
}
