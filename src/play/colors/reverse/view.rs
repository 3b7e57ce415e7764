//! Puts together the screen on which the player gives the counts.

use super::controller::{Action, Phase, ReverseController};
use crate::games::colors::{Feedback, Pegs, Rules, Transcript};
use crate::pc::Key;
use crate::pc::ega::*;
use crate::play::colors::score;
use crate::play::colors::wording::verdict;
use crate::play::pegboard::board::CORNER;
use crate::play::pegboard::board::{PegBoard, PegLayout, Secret};
use crate::play::pegboard::clues::Highlight;
use crate::play::pegboard::page::EXIT_KEY;
use crate::play::pegboard::palette::{self, Palette};
use crate::play::pegboard::{deck, editor, panel};
use crate::ui::{Block, Button, Chip, Ink, Notice, Ui, icons};
use crate::words::{Phrase, phrase};

pub fn draw(ui: &mut Ui<Action>, controller: &ReverseController) {
    let game = &controller.session.game;
    let phase = controller.phase();
    let Transcript { rules, rows } = &game.transcript;
    let (current_row, places) = controller.edited();
    let current_row = controller.editor.shown(current_row, ui);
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
        caption: if game.is_advising { phrase!("you-choose") } else { phrase!("i-choose") },
        lit: Highlight::of_rows(mistakes.clone()),
        ..PegBoard::new(title.clone(), &game.transcript, secret)
    };
    board.draw(ui);

    let palette = Palette::editing(*rules, current_row, Action::Edit);
    // Backspace erases while there is a peg to erase. The first control that has a key gets it.
    if current_row.is_empty() {
        ui.shortcut(Key::Backspace, Action::TakeBack);
    }
    if is_editable {
        palette.draw(ui);
        editor::controls(ui, &PegLayout::new(*rules), &places, rows.len(), Action::Edit);
    } else {
        ui.panel(palette::PANEL);
        let blocks = match (phase, secret) {
            (Phase::Counting(exact), _) => {
                let buttons = count_buttons(*rules, phase).map(|button| Block::from(button).grow());
                [Block::text(question(*rules, exact)).centered().height(44)]
                    .into_iter()
                    .chain(buttons)
                    .collect()
            }
            (_, Secret::Shown(secret)) => verdicts(&game.transcript, &secret),
            _ => Vec::new(),
        };
        ui.lay_out(palette::PANEL.inset(12), &Block::column(blocks).gap(4), LIGHT_GRAY);
    }
    let is_coaching = matches!(phase, Phase::Thinking | Phase::Guessing | Phase::Counting(_));
    if is_coaching {
        panel::say(ui, phrase!("coach"), controller.hint.blocks(None));
    } else {
        score::recite(ui, *rules);
    }
    ui.lay_out(panel::FOOT, &Block::buttons(tools(controller)).gap(2), LIGHT_GRAY);

    let result = result(controller, &mistakes).map(|notice| ui.notice_in(CORNER, notice));
    let (heading, text, prompt) = instructions(controller);
    let advice = || {
        Button::new(phrase!("take-advice"), Action::TakeAdvice)
            .play_key('A')
            .dimmed_unless(phase == Phase::Guessing)
    };
    if result.is_none() {
        let mut room = ui.window(CORNER, heading);
        if phase == Phase::Guessing {
            ui.place(room.row(room.height() - 28, 28), &advice());
            room.bottom -= 30;
        }
        ui.paragraph_centered(room, &text, Ink::left(BLACK));
    }
    if phase == Phase::Guessing {
        editor::commands(ui, current_row, !rows.is_empty(), Action::Edit);
    }
    ui.command(Button::new(phrase!("rules"), Action::Rules));
    ui.shortcut(Key::Esc, Action::Exit);
    let keys = [
        (Key::F(1), phrase!("help"), Action::Help),
        (Key::F(8), phrase!("new-game"), Action::NewGame),
        (Key::Char(EXIT_KEY), phrase!("exit"), Action::Exit),
    ];
    ui.status_bar(prompt.clone(), keys);
    controller.editor.draw_hand(ui);

    if ui.scene.is_compact {
        ui.compact_title(title, None);
        let beside =
            [Block::column(controller.hint.blocks(None).into_iter().filter(|_| is_coaching))
                .grow()
                .class("body")];
        let side = match result {
            Some(notice) => vec![notice.block(Vec::new())],
            None if is_editable => [Block::status(vec![Block::text(text)])]
                .into_iter()
                .chain(palette.blocks(Vec::new(), false))
                .collect(),
            None => {
                let words = if rows.is_empty() { vec![text, prompt] } else { vec![prompt] };
                vec![
                    Block::status(words.into_iter().map(Block::text).collect()),
                    Block::buttons(count_buttons(*rules, phase)).class("buttons palette"),
                ]
            }
        };
        let mut buttons = tools(controller);
        buttons.extend((game.is_advising && is_coaching).then(advice));
        let beside =
            Block::column(buttons.into_iter().map(Block::from).chain(beside)).class("aside");
        deck::show(ui, &board, Some(beside), side);
    }
}

fn tools(controller: &ReverseController) -> Vec<Button<'static, Action>> {
    let take_back = Button::new(phrase!("take-back"), Action::TakeBack).key(Key::Backspace);
    let is_over = matches!(controller.phase(), Phase::Found | Phase::OutOfGuesses);
    [take_back]
        .into_iter()
        .chain(is_over.then(|| Button::share(Action::Share)))
        .map(Button::unfocusable)
        .collect()
}

/// Each of the player's answers, beside the true one.
fn verdicts(Transcript { rules, rows }: &Transcript, secret: &Pegs) -> Vec<Block<'static, Action>> {
    let mut lines = vec![Block::text(phrase!("your-answers")).centered()];
    for (number, row) in rows.iter().enumerate() {
        let truth = rules.judge(&row.guess, secret);
        let (icon, color) =
            if truth == row.feedback { (icons::TICK, GREEN) } else { (icons::SMALL_CROSS, RED) };
        let badge =
            Chip { face: Some((color, color)), ink: WHITE, icon: Some(icon), ..Chip::default() };
        let text = phrase!("row-scores", row = number + 1, right = told(*rules, truth));
        lines.push(Block::row([Block::chip(badge, 16), Block::text(text)]));
    }
    lines.push(Block::space());
    lines
}

fn told(rules: Rules, Feedback { exact, misplaced }: Feedback) -> Phrase {
    phrase!("counts", exact, misplaced, both = rules.tells_misplaced())
}

/// Every count has its button, so that none moves. One that cannot be the answer is gray.
fn count_buttons(rules: Rules, phase: Phase) -> impl Iterator<Item = Button<'static, Action>> {
    (0..=rules.pegs() as u8).map(move |count| {
        let button =
            Button::new(count.to_string(), Action::Count(count)).play_key(char::from(b'0' + count));
        match phase {
            Phase::Counting(exact) if usize::from(exact.unwrap_or(0) + count) <= rules.pegs() => {
                button.face(Block::heading(count.to_string())).painted(if exact.is_some() {
                    WHITE
                } else {
                    BLACK
                })
            }
            _ => button.dimmed_unless(false),
        }
    })
}

fn question(rules: Rules, exact: Option<u8>) -> Phrase {
    exact.map_or(phrase!("how-many-exact", keys = rules.tells_misplaced()), |_| {
        phrase!("how-many-misplaced")
    })
}

/// A heading, what is wanted now, and the same in short.
fn instructions(controller: &ReverseController) -> (Phrase, Phrase, Phrase) {
    let advising = controller.session.game.is_advising;
    let how = phrase!("how-to-play");
    match controller.phase() {
        Phase::Thinking => (how, phrase!("reverse-primer", advising), phrase!("thinking")),
        Phase::Guessing => (how, phrase!("reverse-primer", advising), phrase!("enter-your-guess")),
        Phase::Counting(exact) => (
            how,
            phrase!("counting-primer", advising),
            question(controller.session.game.transcript.rules, exact),
        ),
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
        let exit = Button::new(phrase!("exit"), Action::Exit).frame_only();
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
