//! Declares the parts of the screen on which the player gives the counts.

use super::controller::{Action, Phase, ReverseController};
use crate::games::colors::{Feedback, Rules, Transcript};
use crate::pc::Key;
use crate::play::colors::wording::verdict;
use crate::play::pegboard::board::{PegBoard, Secret};
use crate::play::pegboard::highlight::Highlight;
use crate::play::pegboard::palette::Palette;
use crate::play::pegboard::parts::{Input, Instructions, Keys, Parts, Summary};
use crate::play::pegboard::speech::Speech;
use crate::play::pegboard::{editor, page};
use crate::ui::{Block, Button, Canvas, Notice, Ui};
use crate::words::{Phrase, phrase};

pub fn draw(ui: &mut Ui<Action>, controller: &ReverseController) {
    let (current_row, _) = controller.edited();
    // Backspace erases while there is a peg to erase. The first control that has a key gets it.
    if current_row.is_empty() {
        ui.shortcut(Key::Backspace, Action::TakeBack);
    }
    if controller.phase() == Phase::Guessing {
        let has_rows = !controller.session.game.transcript.rows.is_empty();
        editor::commands(ui, current_row, has_rows, Action::Edit);
    }

    page::show(ui, |canvas| parts(controller, canvas));
}

fn parts<'a>(controller: &'a ReverseController, canvas: &Canvas) -> Parts<'a, Action> {
    let game = &controller.session.game;
    let phase = controller.phase();
    let Transcript { rules, rows } = &game.transcript;
    let current_row = controller.editor.shown(controller.edited().0, canvas);
    let (secret, mistakes) = match phase {
        Phase::Baffled => (Secret::Entered { current_row, is_masked: false }, Vec::new()),
        Phase::Mistaken(secret) => (Secret::Shown(secret), game.mistakes(&secret)),
        Phase::Found => {
            (rows.last().map_or(Secret::Covered, |row| Secret::Shown(row.guess)), Vec::new())
        }
        _ => (Secret::Covered, Vec::new()),
    };
    let is_editable = matches!(phase, Phase::Guessing | Phase::Baffled);
    let title = phrase!("reverse-title", advising = game.is_advising);
    let board = PegBoard {
        current_row: matches!(phase, Phase::Guessing | Phase::Counting(_)).then_some(current_row),
        is_editable,
        suggestion: controller.hint.guess().filter(|_| phase == Phase::Guessing),
        lit: Highlight::of_rows(mistakes.clone()),
        ..PegBoard::new(title.clone(), &game.transcript, secret)
    };
    let (heading, text, prompt) = instructions(controller);
    let input = if is_editable {
        Input::Colors {
            palette: Palette::editing(*rules, current_row, Action::Edit),
            copyable_rows: rows.len(),
        }
    } else {
        Input::Numbers { question: prompt.clone(), buttons: count_buttons(*rules, phase).collect() }
    };
    let is_coaching = matches!(phase, Phase::Thinking | Phase::Guessing | Phase::Counting(_));
    let advice = Button::new(phrase!("take-advice"), Action::TakeAdvice)
        .play_key('A')
        .dimmed_unless(phase == Phase::Guessing);
    Parts {
        title,
        remark: None,
        board,
        input,
        editor: Some(&controller.editor),
        coach: is_coaching.then(|| Speech::new(phrase!("coach"), controller.hint.blocks(None))),
        summary: Summary::Rules(*rules),
        instructions: Some(Instructions {
            heading,
            text,
            button: (game.is_advising && is_coaching).then_some(advice),
        }),
        notes: None,
        tools: tools(controller),
        result: result(controller, &mistakes),
        prompt,
        price: None,
        keys: Keys {
            help: Action::Help,
            new_game: Action::NewGame,
            exit: Action::Exit,
            extra: None,
        },
    }
}

fn tools(controller: &ReverseController) -> Vec<Button<'static, Action>> {
    let take_back = Button::new(phrase!("take-back"), Action::TakeBack).key(Key::Backspace);
    let is_over = matches!(controller.phase(), Phase::Found | Phase::OutOfGuesses);
    [take_back]
        .into_iter()
        .chain([if is_over {
            Button::share(Action::Share)
        } else {
            Button::new(phrase!("rules"), Action::Rules)
        }])
        .map(Button::unfocusable)
        .collect()
}

fn told(rules: Rules, Feedback { exact, misplaced }: Feedback) -> Phrase {
    phrase!("counts", exact, misplaced, both = rules.tells_misplaced())
}

/// Every count always has a button, so that no button moves. An impossible count is gray.
fn count_buttons(rules: Rules, phase: Phase) -> impl Iterator<Item = Button<'static, Action>> {
    (0..=rules.pegs() as u8).map(move |count| {
        let button =
            Button::new(count.to_string(), Action::Count(count)).play_key(char::from(b'0' + count));
        match phase {
            Phase::Counting(exact) if usize::from(exact.unwrap_or(0) + count) <= rules.pegs() => {
                button.face(Block::heading(count.to_string()))
            }
            _ => button.dimmed_unless(false),
        }
    })
}

fn question(exact: Option<u8>) -> Phrase {
    exact.map_or(phrase!("how-many-exact"), |exact| phrase!("how-many-misplaced", exact))
}

/// A heading, a text that says what the player should do, and a short prompt for the same.
fn instructions(controller: &ReverseController) -> (Phrase, Phrase, Phrase) {
    let advising = controller.session.game.is_advising;
    let how = phrase!("how-to-play");
    match controller.phase() {
        Phase::Thinking => (how, phrase!("reverse-primer", advising), phrase!("thinking")),
        Phase::Guessing => (how, phrase!("reverse-primer", advising), phrase!("enter-your-guess")),
        Phase::Counting(exact) => (how, phrase!("counting-primer", advising), question(exact)),
        Phase::Baffled => {
            (phrase!("no-secret-fits"), phrase!("tell-the-secret"), phrase!("enter-the-secret"))
        }
        Phase::Mistaken(_) | Phase::Found | Phase::OutOfGuesses => {
            (how, Phrase::default(), phrase!("choose-an-answer"))
        }
    }
}

fn result(controller: &ReverseController, mistakes: &[usize]) -> Option<Notice<'static, Action>> {
    let transcript = &controller.session.game.transcript;
    let over = |heading| {
        let exit = Button::new(phrase!("back"), Action::Exit).frame_only();
        Notice::new("over", heading)
            .text([verdict(transcript)])
            .choices([Button::new(phrase!("new-game"), Action::NewGame).default(), exit])
    };
    match controller.phase() {
        Phase::Mistaken(secret) => {
            let first = mistakes.first().copied().unwrap_or(0);
            let row = transcript.rows[first];
            let given = told(transcript.rules, row.feedback);
            let right = told(transcript.rules, transcript.rules.judge(&row.guess, &secret));
            let choices = [
                Button::new(phrase!("put-right"), Action::Correct(secret)).default(),
                Button::new(phrase!("other-secret"), Action::EnterSecretAgain),
            ];
            let notice = Notice::new("mistaken", phrase!("wrong-rows", count = mistakes.len()));
            Some(
                notice
                    .text([phrase!("row-was-wrong", row = first + 1, given, right)])
                    .choices(choices),
            )
        }
        Phase::Found => Some(over(phrase!("found"))),
        Phase::OutOfGuesses => Some(over(phrase!("out-of-guesses"))),
        Phase::Thinking | Phase::Guessing | Phase::Counting(_) | Phase::Baffled => None,
    }
}
