//! The riddle book: a string of lanterns for each technique, lit as its riddles are solved.

use super::lesson::Lesson;
use super::progress::BookProgress;
use super::start;
use super::wording::{book_name, grade_name};
use crate::framework::client::Task;
use crate::framework::drawing::stars;
use crate::framework::runtime::{Choice, Context, Presentation, Route, Screen, ScreenEvent};
use crate::games::riddle::book::BookRiddle;
use crate::games::riddle::{Grade, Riddle};
use crate::pc::ega::*;
use crate::pc::{Key, Rect};
use crate::play::pegboard::reasons::technique_name;
use crate::session::start::Start;
use crate::ui::{Block, Button, Canvas, Ink, Theme, Tone, Ui};
use crate::words::phrase;

pub struct Book {
    progress: Task<BookProgress>,
    endless: Task<Grade>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Play(BookRiddle),
    Learn(Grade),
    Endless,
    Back,
}

impl Book {
    pub fn route() -> Route {
        Route::to(|context| Self {
            progress: context.read_data(BookProgress::read),
            endless: Task::default(),
        })
    }

    fn stars_of(&self, riddle: BookRiddle) -> u8 {
        self.progress.get().map_or(0, |progress| progress.stars(riddle))
    }

    fn is_begun(&self, riddle: BookRiddle) -> bool {
        self.progress.get().is_some_and(|progress| progress.is_begun(riddle))
    }

    fn next_riddle(&self) -> Option<BookRiddle> {
        self.progress.get().map_or(BookRiddle::all().next(), BookProgress::next_riddle)
    }

    fn chapter(&self, grade: Grade) -> Block<'static, Action> {
        let technique = technique_name(grade.technique());
        let title = phrase!(
            "chapter",
            number = grade as u32 + 1,
            technique = technique.clone(),
            grade = grade_name(grade)
        );
        let lesson = Button::new(phrase!("technique-lesson"), Action::Learn(grade))
            .named(phrase!("lesson-on", technique));
        let heading =
            Block::row([Block::text(title).tone(Tone::Accent), Block::from(lesson).width(84)])
                .height(22);
        let lanterns =
            Block::row(BookRiddle::chapter(grade).map(|riddle| self.lantern(riddle))).gap(0);
        Block::column([heading, lanterns.class("lantern-row")])
            .gap(0)
            .card()
            .on(BLUE)
            .grow()
            .class("chapter")
    }

    fn lantern(&self, riddle: BookRiddle) -> Block<'static, Action> {
        let earned = self.stars_of(riddle);
        let is_next = self.next_riddle() == Some(riddle);
        let picture = Block::figure(40, 45, move |canvas, area| {
            draw_lantern(canvas, area, riddle, earned > 0, is_next)
        });
        let stars = match earned {
            0 if self.is_begun(riddle) => Block::figure(40, 11, draw_dots).class("no-stars"),
            0 => Block::column([]).height(11).class("no-stars"),
            _ => stars::row(earned, Riddle::MOST_STARS, 11, Theme::NIGHT),
        };
        let name = match self.is_begun(riddle) {
            true => phrase!("riddle-begun", number = riddle.number()),
            false => book_name(riddle),
        };
        let face = Block::column([picture, stars]).gap(0);
        let button = Block::from(Button::new(name, Action::Play(riddle)).face(face).flat());
        // A small display scrolls to the current block.
        if is_next { button.class("current") } else { button }
    }
}

fn draw_lantern(canvas: &mut Canvas, area: Rect, riddle: BookRiddle, is_lit: bool, is_next: bool) {
    canvas.fill(area.row(0, 1), LIGHT_GRAY);
    canvas.lantern(area, riddle.number() - 1, is_lit);
    let plate = area.row(11, 13).centered(19, 13);
    canvas.fill(plate, BLACK);
    canvas.label(
        plate.shifted(1, 0),
        riddle.to_string(),
        Ink::centered(if is_lit || is_next { YELLOW } else { WHITE }),
    );
    if is_next {
        canvas.outline(area, YELLOW);
    }
}

/// Three dots mark a riddle that is begun.
fn draw_dots(canvas: &mut Canvas, area: Rect) {
    for step in -1..=1 {
        canvas.fill(area.centered(4, 4).shifted(8 * step, 0), WHITE);
    }
}

impl Screen for Book {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        Presentation::Page(phrase!("riddle-book"), Theme::NIGHT)
    }

    fn is_loading(&self, _: &Context) -> bool {
        self.progress.is_waiting()
    }

    fn view(&self, ui: &mut Ui<Action>, _: &Context) {
        let chapters = Block::column(Grade::ALL.map(|grade| self.chapter(grade))).gap(2).grow();
        let next = self.next_riddle().map(|riddle| {
            let caption =
                phrase!("play-riddle", number = riddle.number(), begun = self.is_begun(riddle));
            Button::new(caption, Action::Play(riddle))
        });
        let buttons =
            next.into_iter().chain([Button::new(phrase!("endless-riddles"), Action::Endless)]);
        let buttons = buttons
            .enumerate()
            .map(|(number, button)| if number == 0 { button.default() } else { button });
        ui.page_of_cards(vec![chapters], buttons.collect());
        ui.status_bar(phrase!("book-prompt"), [(Key::Esc, phrase!("back"), Action::Back)]);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Play(riddle) if self.stars_of(riddle) > 0 => {
                context.open(start::of_book(riddle))
            }
            Action::Play(riddle) => context.open(Lesson::before(riddle, context)),
            Action::Learn(grade) => context.open(Lesson::of(grade, None)),
            Action::Endless => {
                let grades = Grade::ALL.map(|grade| (grade_name(grade), grade));
                self.endless = context.ask(Choice::new(
                    phrase!("grade"),
                    vec![phrase!("grades-explained")],
                    grades.into(),
                ));
            }
            Action::Back => context.back(),
        }
    }

    fn update(&mut self, context: &mut Context) {
        if let Some(grade) = self.endless.take() {
            context.play_instead(Start::New(start::of_grade(grade, None)));
        }
    }

    fn on_event(&mut self, event: ScreenEvent, context: &mut Context) {
        if event == ScreenEvent::Uncovered {
            self.progress = context.read_data(BookProgress::read);
        }
    }
}
