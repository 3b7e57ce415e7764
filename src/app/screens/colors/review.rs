//! After a level: the skill and the luck of each guess, and what the coach would have played.

use super::page::PAGE;
use crate::app::client::Task;
use crate::app::drawing::pegs;
use crate::app::runtime::{Context, Presentation, Route, Screen};
use crate::games::colors::Game;
use crate::games::colors::coach::{Luck, RowReview, Skill, par};
use crate::games::{Origin, Round, Run};
use crate::pc::ega::*;
use crate::pc::{Key, Rect};
use crate::session::ColorsMode;
use crate::session::game::{ColorsGame, Identity, Provenance};
use crate::ui::{Canvas, DESKTOP, Ink, Role, Ui, icons};
use crate::words::{Phrase, phrase};
use crate::work::Job;

/// The left edge and the width of each column.
const NUMBER: (i32, i32) = (0, 18);
const GUESS: (i32, i32) = (24, 150);
const BAR: (i32, i32) = (178, 176);
const SKILL: (i32, i32) = (360, 72);
const LUCK: (i32, i32) = (436, 64);
const COACH: (i32, i32) = (502, 106);
/// The least room for the words about one row.
const COMMENT_HEIGHT: i32 = 66;
const TABLE_HEIGHT: i32 = 264;
const LEGEND_HEIGHT: i32 = 100;

pub struct Review {
    game: Game,
    /// They come one by one, in the order of the rows.
    reviews: Vec<RowReview>,
    next_review: Task<Result<Option<RowReview>, Phrase>>,
    selected: usize,
}

#[derive(Clone, Copy)]
pub enum Action {
    Select(usize),
    TryAgain,
    Back,
}

pub fn verdict(game: &Game) -> Phrase {
    let guesses = game.rows().len();
    if game.is_solved() { phrase!("found-in", guesses) } else { phrase!("not-found-in", guesses) }
}

impl Review {
    pub fn new(game: Game, context: &mut Context) -> Self {
        let next_review = context.work(Job::review(game.transcript().up_to(1)));
        Self { game, reviews: Vec::new(), next_review, selected: 0 }
    }

    fn heading(&self) -> Phrase {
        let guesses = self.game.rows().len();
        let verdict = verdict(&self.game);
        match par(self.game.stage()) {
            Some(par) if self.game.is_solved() => {
                let side = ["under", "level", "over"][(guesses.cmp(&par) as isize + 1) as usize];
                phrase!("against-par", found = verdict, side, by = guesses.abs_diff(par), par)
            }
            Some(par) => phrase!("missed-par", missed = verdict, par),
            None => verdict,
        }
    }

    fn draw_row(&self, ui: &mut Ui<Action>, band: Rect, number: usize) {
        let row = &self.game.rows()[number];
        let line = band.centered(band.width(), (band.height() - 1).min(22));
        if number == self.selected {
            ui.fill(band.padded(-3, 0), LIGHT_CYAN);
        }
        ui.label(line.column(NUMBER.0, NUMBER.1), (number + 1).to_string(), Ink::right(DARK_GRAY));
        pegs::row(ui, line.column(GUESS.0, GUESS.1 - 46), &row.guess);
        pegs::feedback(
            ui,
            line.column(GUESS.0 + GUESS.1 - 44, 42),
            row.feedback,
            self.game.rules(),
        );
        let words = pegs::row_in_words(ui, number, row, self.game.rules());
        ui.describe(line.column(GUESS.0, 20), words);
        match self.reviews.get(number) {
            Some(review) => self.draw_review(ui, line, review),
            None if !self.next_review.is_waiting() => {}
            None => {
                _ = ui.label(line.column(BAR.0, BAR.1), phrase!("thinking"), Ink::left(DARK_GRAY))
            }
        }
        let name = ui.say(phrase!("row-number", row = number + 1));
        ui.region(band, name, Action::Select(number)).with_edges();
    }

    fn draw_review(&self, canvas: &mut Canvas, line: Rect, review: &RowReview) {
        let column = |(left, width)| line.column(left, width);
        // Each guess divides the secrets, so on a logarithmic scale equal progress looks equal.
        let all = self.reviews[0].secrets_before as f32;
        let share = |secrets: usize| (secrets as f32 + 1.0).ln() / (all + 1.0).ln();
        let bar = column(BAR);
        let before = review.secrets_before;
        let after = review.secrets_after;
        canvas.meter(bar, share(before), DARK_GRAY);
        canvas.fill(bar.inset(2).column(0, (share(after) * (bar.width() - 4) as f32) as i32), BLUE);
        canvas.label(bar.padded(4, 0), phrase!("narrowed", before, after), Ink::left(WHITE));
        let (skill, color) = match review.skill {
            Skill::Best => (phrase!("skill-best"), BLUE),
            Skill::Costs(cost) => (Phrase::Verbatim(format!("+{}", decimal(cost))), BLACK),
            Skill::Risky => (phrase!("skill-risky"), RED),
            Skill::Unproved { .. } => (Phrase::Verbatim("?".to_owned()), BLACK),
        };
        canvas.label(column(SKILL), skill, Ink::left(color));
        let color = if review.luck == Luck::Good { BLUE } else { BLACK };
        canvas.label(column(LUCK), phrase!("luck", luck = name_of(review.luck)), Ink::left(color));
        pegs::row(canvas, column(COACH), &review.advice.guess);
    }
}

fn name_of(luck: Luck) -> &'static str {
    ["good", "even", "bad"][luck as usize]
}

fn decimal(hundredths: u32) -> String {
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}

fn comment(canvas: &Canvas, review: &RowReview) -> String {
    let skill = match review.skill {
        Skill::Best => phrase!("comment-best"),
        Skill::Costs(cost) => phrase!("comment-costs", cost = decimal(cost)),
        Skill::Risky => phrase!("comment-risky"),
        Skill::Unproved { likely_left } => phrase!("comment-unproved", likely = likely_left),
    };
    let probe = review
        .ruled_out_by
        .map(|row| " ".to_owned() + &canvas.say(phrase!("comment-probe", row = row + 1)));
    let luck = phrase!("comment-luck", left = review.secrets_after, likely = review.likely_left);
    format!("{}{}\n{}", canvas.say(skill), probe.unwrap_or_default(), canvas.say(luck))
}

impl Screen for Review {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        PAGE
    }

    fn view(&self, ui: &mut Ui<Action>, _: &Context) {
        let ink = Ink::left(ui.theme().text);
        let count = self.game.rows().len();
        let pitch = (TABLE_HEIGHT / count.max(1) as i32).min(40);
        let room = ui.window(DESKTOP.padded(8, 5), self.heading());
        let headings = [
            (GUESS, phrase!("your-guess")),
            (BAR, phrase!("secrets-left-heading")),
            (SKILL, phrase!("skill")),
            (LUCK, phrase!("luck-heading")),
            (COACH, phrase!("coachs-guess")),
        ];
        for ((left, width), heading) in headings {
            ui.label(room.row(0, 16).column(left, width), heading, ink);
        }
        for number in 0..count {
            self.draw_row(ui, room.row(17 + number as i32 * pitch, pitch), number)
        }
        let table = room.row(0, 17 + pitch * count as i32);
        ui.guide.figures.extend([
            table.column(0, SKILL.0 - 2),
            table.column(SKILL.0 - 2, table.width() - SKILL.0 + 2),
        ]);
        ui.groove(room.left, room.right, table.bottom + 2);
        if let Some(review) = self.reviews.get(self.selected) {
            let text = comment(ui, review);
            ui.paragraph(room.row(table.height() + 6, COMMENT_HEIGHT), text, ink);
        }
        let foot = room.row(room.height() - 30, 30);
        // A short game leaves room to say what the columns mean.
        let spare = Rect { top: table.bottom + COMMENT_HEIGHT + 2, bottom: foot.top - 6, ..room };
        if spare.height() >= LEGEND_HEIGHT / 2 {
            ui.paper(spare);
            let legend = phrase!("review-legend", whole = spare.height() >= LEGEND_HEIGHT);
            ui.paragraph_centered(spare.padded(10, 2), legend, Ink::left(BLUE));
        }
        let steps = [
            (Key::Up, icons::UP, phrase!("row-before"), count.saturating_sub(1)),
            (Key::Down, icons::DOWN, phrase!("row-after"), 1),
        ];
        for (place, (key, icon, name, step)) in (0..).zip(steps) {
            ui.icon_button(
                foot.column(place * 48, 44),
                icon,
                name,
                Action::Select((self.selected + step) % count.max(1)),
            )
            .key(key)
            .main();
        }
        let again = phrase!("try-from-row", row = self.selected + 1);
        ui.button(foot.column(170, 268), again, Action::TryAgain).play_key('R').role(Role::Answer);
        ui.button(foot.column(488, 120), phrase!("back"), Action::Back)
            .clicks_only()
            .key(Key::Enter)
            .key(Key::F(2))
            .main();
        ui.status_bar(phrase!("review-prompt"), [(Key::Esc, phrase!("back"), Action::Back)]);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Select(row) => self.selected = row,
            Action::TryAgain => {
                let earlier = self.game.rows().iter().take(self.selected).map(|row| row.guess);
                let Some(round) = self.game.after(earlier) else { return };
                let run = Run::of(round, context.fresh_dealer(), Origin::Chosen);
                let identity = Identity::new(context.new_id(), Provenance::Own);
                let game = ColorsGame::new(
                    identity,
                    ColorsMode::Rehearsal,
                    run,
                    context.state.last_used.device,
                );
                context.open(Route::Game(game.into()));
            }
            Action::Back => context.back(),
        }
    }

    fn update(&mut self, context: &mut Context) {
        match self.next_review.take() {
            Some(Ok(review)) => self.reviews.extend(review),
            Some(Err(cause)) => return context.tell(phrase!("no-answer", cause)),
            None => return,
        }
        if self.reviews.len() < self.game.rows().len() {
            let transcript = self.game.transcript().up_to(self.reviews.len() + 1);
            self.next_review = context.work(Job::review(transcript));
        }
    }
}
