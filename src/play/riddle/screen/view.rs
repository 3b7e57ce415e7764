//! Declares the parts of a riddle's screen.

use super::{Action, RiddleScreen};
use crate::framework::drawing::stars;
use crate::framework::wording::{daily_title, help_used};
use crate::games::Round;
use crate::games::riddle::Riddle;
use crate::pc::Key;
use crate::play::pegboard::board::{PegBoard, Secret};
use crate::play::pegboard::clues::{Highlight, Reasoning};
use crate::play::pegboard::notes::NoteAction;
use crate::play::pegboard::page::{self};
use crate::play::pegboard::palette::Palette;
use crate::play::pegboard::parts::{Input, Keys, Parts, Speech, Summary};
use crate::play::riddle::example;
use crate::play::riddle::game::RiddleGame;
use crate::play::riddle::wording::{grade_name, riddle_name, verdict_of};
use crate::session::StartedFrom;
use crate::ui::{Block, Button, Canvas, Notice, Tone, Ui};
use crate::words::{Phrase, phrase};

pub fn draw(ui: &mut Ui<Action>, screen: &RiddleScreen) {
    if !screen.game.run.round.is_solved() {
        page::offer_code(ui, Action::CopyCode, false);
        ui.shortcut(Key::Char('M'), Action::Notes(NoteAction::Check));
        ui.shortcut(Key::F(2), Action::Notes(NoteAction::Clue));
    }
    let landed = stars::landed(ui, screen.game.run.stars(), screen.won_at);
    page::show(ui, |canvas| parts(screen, landed, canvas));
}

/// `landed` is how many of a solved riddle's stars are lit so far.
fn parts<'a>(screen: &'a RiddleScreen, landed: u8, canvas: &Canvas) -> Parts<'a, Action> {
    let game = &screen.game;
    let riddle = &game.run.round;
    let rules = riddle.rules();
    let is_open = !riddle.is_solved();
    let current_row = screen.editor.shown(riddle.current_row(), canvas);
    let unfitting = || Highlight::of_rows(Vec::from_iter(riddle.unfitting_row()));
    let board = PegBoard {
        won_at: screen.won_at,
        secret_caption: phrase!("your-answer"),
        length: riddle.transcript().rows.len(),
        is_editable: is_open,
        lit: screen.notebook.reasoning.as_ref().map_or_else(unfitting, Reasoning::highlight),
        ..PegBoard::new(
            grade_name(riddle.grade()),
            riddle.transcript(),
            Secret::Entered { current_row, is_masked: false },
        )
    };
    let palette =
        Palette { is_live: is_open, ..Palette::editing(rules, current_row, Action::Edit) };
    let (title, remark) = title(game);
    let (heading, blocks) = coach_says(screen);
    Parts {
        title,
        remark,
        board,
        input: Input::Colors { palette, copyable_rows: 0 },
        editor: Some(&screen.editor),
        coach: Some(Speech { heading, blocks }),
        summary: Summary::Rules(rules),
        instructions: None,
        notes: Some(screen.notebook.grid(&**game, Action::Notes)),
        tools: tools(is_open),
        result: (!is_open).then(|| result(game, landed)),
        prompt: prompt(screen),
        price: (is_open && !game.is_review() && !game.run.blockers().is_assisted())
            .then(|| phrase!("clue-costs-a-star")),
        keys: Keys {
            help: Action::Help,
            new_game: Action::Deal(riddle.grade()),
            exit: Action::Exit,
            extra: None,
        },
    }
}

/// A title and a remark.
fn title(game: &RiddleGame) -> (Phrase, Option<Phrase>) {
    let name = riddle_name(game.run.round.grade());
    match game.run.daily {
        Some(daily) => (daily_title(daily.date), Some(name)),
        None if game.is_review() => (phrase!("review"), Some(name)),
        None => (name, None),
    }
}

fn tools(is_open: bool) -> Vec<Button<'static, Action>> {
    if is_open {
        vec![Button::new(phrase!("clue"), Action::Notes(NoteAction::Clue)).play_key('C')]
    } else {
        [
            Button::new(phrase!("review"), Action::Review).key(Key::F(2)),
            Button::share(Action::Share),
        ]
        .map(Button::unfocusable)
        .into()
    }
}

/// A heading, and what is said under it.
fn coach_says(screen: &RiddleScreen) -> (Phrase, Vec<Block<'static, Action>>) {
    let riddle = &screen.game.run.round;
    // A friend's code may be the player's first sight of a riddle, so the rule comes first.
    let is_from_friend = matches!(screen.game.identity.started_from, StartedFrom::Code(_));
    let remark = |phrase, tone| vec![Block::text(phrase).tone(tone)];
    match (&screen.notebook.reasoning, riddle.unfitting_row()) {
        (Some(reasoning), _) => (reasoning.heading(), reasoning.blocks()),
        (None, Some(number)) => {
            let row = riddle.transcript().rows[number];
            let would = row.guess.exact_matches(&riddle.current_row().start());
            let words =
                phrase!("answer-does-not-fit", row = number + 1, would, count = row.feedback.exact);
            (phrase!("coach"), remark(words, Tone::Accent))
        }
        _ if riddle.is_solved() => {
            (phrase!("coach"), vec![Block::heading(phrase!("bravo")).tone(Tone::Accent)])
        }
        _ if screen.is_new_grade.get() == Some(&true)
            && !screen.game.is_review()
            && !is_from_friend =>
        {
            // A small display has neither the panel's heading nor the status bar.
            let lead = [phrase!("riddle-prompt"), phrase!("an-example")]
                .map(|words| Block::text(words).compact_only());
            let blocks = lead.into_iter().chain(example::blocks(riddle.grade(), 14));
            (phrase!("an-example"), blocks.collect())
        }
        _ => (phrase!("how-to-play"), remark(phrase!("riddle-primer"), Tone::Plain)),
    }
}

fn result(game: &RiddleGame, landed: u8) -> Notice<'static, Action> {
    let notice = Notice::new("solved", phrase!("riddle-solved"));
    if game.is_review() {
        return notice.choices([Button::new(phrase!("back"), Action::Exit).default()]);
    }
    let grade = game.run.round.grade();
    let stars = game.run.stars();
    let another = Button::new(phrase!("next-riddle"), Action::Deal(grade));
    let choices = match grade.next().filter(|_| stars == Riddle::MOST_STARS) {
        Some(next) => [
            another.default(),
            Button::new(phrase!("try-grade", grade = grade_name(next)), Action::Deal(next)),
        ],
        None => [another.default(), Button::new(phrase!("back"), Action::Exit).frame_only()],
    };
    let help = help_used(game.run.blockers());
    let verdict = verdict_of(&game.run);
    let verdict = (help.is_none() || game.run.round.answers().len() > 1).then_some(verdict);
    notice
        .with(stars::landing(landed, stars, Riddle::MOST_STARS))
        .text(verdict.into_iter().chain(help))
        .choices(choices)
}

fn prompt(screen: &RiddleScreen) -> Phrase {
    let riddle = &screen.game.run.round;
    match screen.notebook.reasoning.as_ref().and_then(Reasoning::prompt) {
        Some(prompt) => prompt,
        None if riddle.is_solved() => phrase!("well-done"),
        None if riddle.current_row().whole().is_some() && riddle.unfitting_row().is_none() => {
            phrase!("enter-confirms")
        }
        None => phrase!("riddle-prompt"),
    }
}
