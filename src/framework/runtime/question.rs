//! The questions that a screen can ask the player. Each question has its own type of answer.

use super::route::{Dialog, Field, Route};
use crate::framework::client::Reply;
use crate::pc::Rect;
use crate::words::{Phrase, phrase};

pub trait Question<T> {
    /// The route to the screen that asks the question.
    fn route(self, reply: Reply<T>) -> Route;
}

/// A function that makes a route is a question too, for screens such as the grid of pictures.
impl<T, F: FnOnce(Reply<T>) -> Route> Question<T> for F {
    fn route(self, reply: Reply<T>) -> Route {
        self(reply)
    }
}

/// A question that is answered with a button. The first answer is the default, and Cancel follows
/// the last.
pub struct Choice<T> {
    heading: Phrase,
    text: Vec<Phrase>,
    answers: Vec<(Phrase, T)>,
    cancel: Phrase,
    area: Option<Rect>,
}

impl<T> Choice<T> {
    pub fn new(heading: Phrase, text: Vec<Phrase>, answers: Vec<(Phrase, T)>) -> Self {
        Self { heading, text, answers, cancel: phrase!("cancel"), area: None }
    }

    /// Gives the last button another caption than Cancel.
    pub fn declined_by(self, cancel: Phrase) -> Self {
        Self { cancel, ..self }
    }

    /// Puts the dialog in `area`, so that the board stays visible. The last button gets a caption
    /// whose key is not one of the board's letters.
    pub fn beside_the_board(self, area: Rect) -> Self {
        Self { area: Some(area), cancel: phrase!("dismiss"), ..self }
    }
}

impl<T: 'static> Question<T> for Choice<T> {
    fn route(self, reply: Reply<T>) -> Route {
        let (mut buttons, mut answers): (Vec<_>, Vec<_>) = self.answers.into_iter().unzip();
        buttons.push(self.cancel);
        let answer = move |place: usize| {
            if place < answers.len() {
                reply.send(answers.swap_remove(place));
            }
        };
        Route::Dialog(Dialog {
            heading: self.heading,
            text: self.text,
            buttons,
            area: self.area,
            answer: Box::new(answer),
        })
    }
}

/// A question that asks for a line of text, until the player gives one that `parse` accepts.
pub struct TextQuestion<T> {
    pub field: Field,
    pub parse: Parse<T>,
}

type Parse<T> = Box<dyn Fn(&str) -> Result<T, Phrase>>;

impl TextQuestion<String> {
    pub fn any(field: Field) -> Self {
        Self { field, parse: Box::new(|text| Ok(text.to_owned())) }
    }
}

impl<T: 'static> Question<T> for TextQuestion<T> {
    fn route(self, reply: Reply<T>) -> Route {
        Route::Prompt(
            self.field,
            Box::new(move |text| (self.parse)(text).map(|value| reply.send(value))),
        )
    }
}
