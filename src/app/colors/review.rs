//! After a level: what each guess achieved, and what the coach would have played.

use super::hints::SharedCoach;
use super::{LOOK, pegs};
use crate::app::context::Context;
use crate::app::jobs::Task;
use crate::app::screen::{Look, Screen, Stimulus};
use crate::games::colors::coach::{Lesson, Outlook, par};
use crate::games::colors::{Code, Game, Row};
use crate::games::round::Round;
use crate::pc::keyboard::Key;
use crate::pc::{PaletteIndex, Rect};
use crate::ui::{Canvas, DESKTOP, Ink, Ui, icons};
use crate::words::Phrase;

/// The left edge and the width of each column.
const NUMBER: (i32, i32) = (0, 18);
const GUESS: (i32, i32) = (26, 150);
const BAR: (i32, i32) = (184, 184);
const CONTRADICTS: (i32, i32) = (376, 100);
const COACH: (i32, i32) = (484, 124);

pub struct Review {
    game: Game,
    coach: SharedCoach,
    /// They come one by one, in the order of the rows.
    lessons: Vec<Lesson>,
    next_lesson: Option<Task<Lesson>>,
}

impl Review {
    pub fn new(game: Game, context: &mut Context) -> Self {
        let mut review =
            Self { game, coach: SharedCoach::default(), lessons: Vec::new(), next_lesson: None };
        review.study_next_row(context);
        review
    }

    fn study_next_row(&mut self, context: &mut Context) {
        self.next_lesson =
            self.game.rows().get(..=self.lessons.len()).map(<[Row]>::to_vec).map(|rows| {
                let (rules, coach) = (self.game.rules(), self.coach.clone());
                context.spawn(move |signals| {
                    coach.consult(rules, signals, |coach, watch| coach.lesson(&rows, watch))
                })
            });
    }

    fn verdict(&self) -> Phrase {
        let guesses = self.game.rows().len();
        match (self.game.is_solved(), self.game.stage().level().map(par)) {
            (true, Some(par)) => Phrase::AgainstPar { guesses, par },
            (true, None) => Phrase::FoundIn(guesses),
            (false, par) => Phrase::NotFoundIn { guesses, par },
        }
    }

    fn draw_lesson(&self, canvas: &mut Canvas, line: Rect, lesson: &Lesson) {
        let column = |(left, width)| line.column(left, width);
        // Each guess divides the secrets, so on a logarithmic scale equal progress looks equal.
        let all = self.lessons[0].secrets_before as f32;
        let share = |secrets: usize| (secrets as f32 + 1.0).ln() / (all + 1.0).ln();
        let bar = column(BAR);
        canvas.meter(bar, share(lesson.secrets_before), PaletteIndex::DARK_GRAY);
        canvas.fill(
            bar.inset(2).column(0, (share(lesson.secrets_after) * (bar.width() - 4) as f32) as i32),
            PaletteIndex::BLUE,
        );
        let (before, after) = (lesson.secrets_before, lesson.secrets_after);
        canvas.label(
            bar.padded(6, 0),
            Phrase::Narrowed { before, after },
            Ink::left(PaletteIndex::WHITE),
        );
        match lesson.contradicts {
            Some(row) => canvas.label(
                column(CONTRADICTS),
                Phrase::RowNumber(row + 1),
                Ink::centered(PaletteIndex::RED),
            ),
            None => canvas.label(column(CONTRADICTS), "-", Ink::centered(PaletteIndex::DARK_GRAY)),
        };
        let rest = draw_code(canvas, column(COACH), &lesson.advice.guess);
        if lesson.advice.outlook == Outlook::Unproved {
            canvas.label(rest, "?", Ink::left(PaletteIndex::BLACK));
        } else if lesson.advice.guess == lesson.row.guess {
            canvas.stamp(rest.column(0, 14), icons::TICK, PaletteIndex::BLACK);
        }
    }
}

/// Draws pegs from the left of `area`, and returns the room after them.
fn draw_code(canvas: &mut Canvas, area: Rect, code: &Code) -> Rect {
    let pitch = (108 / code.len() as i32).min(area.height() + 4);
    let side = (pitch - 2).min(area.height());
    for (place, &color) in (0..).zip(code.iter()) {
        pegs::peg(canvas, area.column(place * pitch, side).centered(side, side), color);
    }
    Rect { left: area.left + pitch * code.len() as i32, ..area }
}

impl Screen for Review {
    type Action = ();

    fn look(&self) -> Look {
        LOOK
    }

    fn view(&self, ui: &mut Ui<()>, _: &Context) {
        let ink = Ink::left(ui.theme().text);
        let room = ui.window(DESKTOP.padded(8, 5), self.verdict());
        let headings = [
            (GUESS, Phrase::YourGuess),
            (BAR, Phrase::SecretsLeftHeading),
            (CONTRADICTS, Phrase::Contradicts),
            (COACH, Phrase::CoachsGuess),
        ];
        for ((left, width), heading) in headings {
            ui.label(room.row(0, 16).column(left, width), heading, ink);
        }
        let table = Rect { top: room.top + 20, bottom: room.bottom - 50, ..room };
        let pitch = (table.height() / self.game.rows().len().max(1) as i32).min(30);
        for (number, row) in self.game.rows().iter().enumerate() {
            let line = table.row(number as i32 * pitch, (pitch - 3).min(22));
            ui.label(
                line.column(NUMBER.0, NUMBER.1),
                (number + 1).to_string(),
                Ink::right(PaletteIndex::DARK_GRAY),
            );
            let rest = draw_code(ui, line.column(GUESS.0, GUESS.1), &row.guess);
            pegs::feedback(ui, rest.column(2, 42), row.feedback, self.game.rules());
            match self.lessons.get(number) {
                Some(lesson) => self.draw_lesson(ui, line, lesson),
                None => {
                    _ = ui.label(
                        line.column(BAR.0, BAR.1),
                        Phrase::Thinking,
                        Ink::left(PaletteIndex::DARK_GRAY),
                    )
                }
            }
        }
        ui.groove(room.left, room.right, table.bottom + 2);
        ui.paragraph(Rect { top: table.bottom + 8, ..room }, Phrase::ReviewLegend, ink);
        ui.shortcut(Key::Enter, ());
        ui.shortcut(Key::F(2), ());
        ui.status_bar(Phrase::ReviewPrompt, [(Key::Esc, Phrase::Back, ())]);
    }

    fn act(&mut self, (): (), context: &mut Context) {
        context.back();
    }

    fn sense(&mut self, _: Stimulus, context: &mut Context) {
        if let Some(lesson) = self.next_lesson.as_ref().and_then(Task::take) {
            self.lessons.push(lesson);
            self.study_next_row(context);
        }
    }
}
