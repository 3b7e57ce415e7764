//! The color game's help page, which explains the count with a drawn example.

use crate::framework::drawing::{HelpPage, chips, pegs};
use crate::framework::runtime::Route;
use crate::games::colors::Color::{Blue, Green, Red, Yellow};
use crate::games::colors::{Color, Level, Pegs, Row, Rules};
use crate::ui::{Block, Theme, Tone};
use crate::words::{Phrase, phrase};

const SECRET: [Color; 4] = [Red, Blue, Green, Red];

const GUESSES: [([Color; 4], Phrase); 3] = [
    ([Red, Yellow, Green, Blue], phrase!("colors-help-two-right")),
    ([Blue, Red, Red, Green], phrase!("colors-help-none-right")),
    (SECRET, phrase!("colors-help-all-right")),
];

const MASTERMIND_GUESSES: [([Color; 4], Phrase); 3] = [
    ([Red, Green, Yellow, Yellow], phrase!("mastermind-help-one-each")),
    ([Blue, Blue, Blue, Yellow], phrase!("mastermind-help-once")),
    (SECRET, phrase!("mastermind-help-all")),
];

pub fn route(rules: Rules) -> Route {
    Route::to(move |_| HelpPage::new(Theme::NIGHT, move || contents(rules)))
}

fn contents(rules: Rules) -> Vec<Block<'static, ()>> {
    let is_classic = Level::ALL.iter().any(|level| level.rules() == rules);
    let goal = if is_classic {
        phrase!("colors-help-goal")
    } else {
        phrase!(
            "custom-help-goal",
            pegs = rules.pegs(),
            guesses = rules.guesses(),
            repeats = rules.options().repeats,
            keys = rules.tells_misplaced()
        )
    };
    let making = match rules.needs_confirming() {
        true => phrase!("editing-help"),
        false if is_classic => phrase!("colors-help-rules"),
        false => phrase!("picks-are-final"),
    };
    let mut blocks = vec![Block::text(goal), example(rules.tells_misplaced()), Block::text(making)];
    blocks.extend((!rules.needs_confirming()).then(keys));
    blocks.extend([phrase!("colors-help-notes"), phrase!("colors-help-coach")].map(Block::text));
    blocks
}

fn keys() -> Block<'static, ()> {
    let key = |&color: &Color| {
        Block::row([
            Block::chip(pegs::chip(color), 20),
            Block::text(format!("{} {}", color.letter(), color.digit())),
        ])
    };
    let keys = Block::row(Level::ALL[3].rules().colors().iter().map(key));
    Block::column([Block::text(phrase!("colors-help-keys")), keys]).gap(4).frame_only()
}

/// A secret, and three guesses at it.
fn example(has_marks: bool) -> Block<'static, ()> {
    let (rules, guesses) = if has_marks {
        (Rules::MASTERMIND, MASTERMIND_GUESSES)
    } else {
        (Level::FIRST.rules(), GUESSES)
    };
    let line = |pegs: Block<'static, ()>, words| {
        Block::row([pegs.width(150), Block::text(words).tone(Tone::Accent)]).class("example")
    };
    let guess = |(number, (guess, words))| {
        let guess = Pegs::from_iter(guess);
        let row = Row { guess, feedback: rules.judge(&guess, &Pegs::from_iter(SECRET)) };
        line(chips::guess(number, &row, rules, 20), words)
    };
    let secret = line(chips::row(&SECRET, 20), phrase!("help-secret"));
    Block::column([secret].into_iter().chain(guesses.into_iter().enumerate().map(guess))).gap(4)
}
