//! Chooses the rules of a custom game.

use std::ops::RangeInclusive;

use super::{LOOK, pegs};
use crate::app::context::Context;
use crate::app::route::Route;
use crate::app::screen::{Look, Screen};
use crate::games::colors::{Recipe, Rules, Stage};
use crate::games::round::Run;
use crate::pc::keyboard::Key;
use crate::ui::{DESKTOP, Ink, Stance, Ui};
use crate::words::Phrase;

pub struct Custom;

#[derive(Clone, Copy)]
pub enum Action {
    Try(Recipe),
    Play,
    Back,
}

type Row = (Phrase, Vec<(Phrase, Recipe)>);

fn rows(now: Recipe) -> [Row; 7] {
    let numbers = |range: RangeInclusive<u8>, with: &dyn Fn(u8) -> Recipe| {
        range.map(|number| (Phrase::Verbatim(number.to_string()), with(number))).collect()
    };
    let either =
        |no, yes, with: &dyn Fn(bool) -> Recipe| vec![(no, with(false)), (yes, with(true))];
    [
        (
            Phrase::Preset,
            vec![(Phrase::Classic, Recipe::CLASSIC), (Phrase::Mastermind, Recipe::MASTERMIND)],
        ),
        (Phrase::ColorCount, numbers(Recipe::COLORS, &|colors| Recipe { colors, ..now })),
        (Phrase::PegCount, numbers(Recipe::PEGS, &|pegs| Recipe { pegs, ..now })),
        (Phrase::GuessCount, numbers(Recipe::GUESSES, &|guesses| Recipe { guesses, ..now })),
        (
            Phrase::Repeats,
            either(Phrase::NotAllowed, Phrase::Allowed, &|repeats| Recipe { repeats, ..now }),
        ),
        (
            Phrase::FeedbackRule,
            either(Phrase::ExactOnly, Phrase::AlsoMisplaced, &|misplaced| Recipe {
                misplaced,
                ..now
            }),
        ),
        (
            Phrase::RowRule,
            either(Phrase::LastPickSubmits, Phrase::EditAndConfirm, &|confirm| Recipe {
                confirm,
                ..now
            }),
        ),
    ]
}

impl Screen for Custom {
    type Action = Action;

    fn look(&self) -> Look {
        LOOK
    }

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        let rules = context.custom_rules;
        let room = ui.window(DESKTOP.padded(8, 5), Phrase::CustomGame).padded(8, 4);
        for (number, (name, options)) in (0..).zip(rows(rules.recipe())) {
            let button = |(caption, recipe): (Phrase, Recipe)| {
                let stance = if Rules::new(recipe).is_some() {
                    Stance::latched_if(recipe == rules.recipe())
                } else {
                    Stance::Dimmed
                };
                (caption, stance, Action::Try(recipe))
            };
            ui.options(room.row(number * 37, 31), name, options.into_iter().map(button).collect());
        }
        let strip = room.row(272, 28).centered(rules.colors().len() as i32 * 34 - 6, 28);
        for (place, &color) in (0..).zip(rules.colors()) {
            pegs::peg(ui, strip.column(place * 34, 28), color);
        }
        let ink = Ink::centered(ui.theme().text);
        ui.label(room.row(310, 16), Phrase::SecretCount(rules.secret_count()), ink);
        ui.choices(room, vec![(Phrase::Play, Action::Play), (Phrase::BackButton, Action::Back)]);
        ui.status_bar(Phrase::ChooseAnAnswer, [(Key::Esc, Phrase::Back, Action::Back)]);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Try(recipe) => match Rules::new(recipe) {
                Some(rules) => context.custom_rules = rules,
                None => context.tell(Phrase::TooFewColors),
            },
            Action::Play => {
                let run = Run::deal(Stage::Custom(context.custom_rules), context.fresh_dealer());
                context.replace(Route::ColorsStart(run));
            }
            Action::Back => context.back(),
        }
    }
}
