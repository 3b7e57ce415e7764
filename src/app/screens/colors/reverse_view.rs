//! Puts together the screen on which the player gives the counts.

use super::board::{PegBoard, PegLayout, Secret};
use super::corner::CORNER;
use super::page::EXIT_KEY;
use super::palette::{self, Palette};
use super::reverse_controller::{Action, Phase, ReverseController};
use super::{editor, score};
use crate::games::colors::{Feedback, Pegs, Rules, Transcript};
use crate::pc::ega::*;
use crate::pc::{Key, Rect};
use crate::ui::{Canvas, Ink, Notice, Role, Ui, icons};
use crate::words::{Phrase, phrase};

pub fn draw(ui: &mut Ui<Action>, controller: &ReverseController) {
    let game = &controller.game;
    let phase = controller.phase();
    let rules = game.transcript.rules;
    let rows = &game.transcript.rows;
    let (draft, places) = controller.edited();
    let draft = controller.editor.shown(draft, ui);
    let (secret, mistakes) = match phase {
        Phase::Baffled => (Secret::Entered { draft, is_masked: false }, Vec::new()),
        Phase::Mistaken(secret) => (Secret::Shown(secret), game.mistakes(&secret)),
        Phase::Found => {
            (rows.last().map_or(Secret::Covered, |row| Secret::Shown(row.guess)), Vec::new())
        }
        _ => (Secret::Covered, Vec::new()),
    };
    let secret_shown = if let Secret::Shown(secret) = secret { Some(secret) } else { None };
    let is_editable = matches!(phase, Phase::Guessing | Phase::Baffled);
    let board = PegBoard {
        draft: matches!(phase, Phase::Guessing | Phase::Counting(_)).then_some(draft),
        is_editable,
        suggestion: controller.hint.guess().filter(|_| phase == Phase::Guessing),
        caption: if game.is_advising { phrase!("you-choose") } else { phrase!("i-choose") },
        lit: &mistakes,
        ..PegBoard::new(
            phrase!("reverse-title", advising = game.is_advising),
            &game.transcript,
            secret,
        )
    };
    board.draw(ui);
    if is_editable {
        Palette {
            has_rows: phase == Phase::Guessing,
            ..Palette::editing(rules, draft, Action::Edit)
        }
        .draw(ui);
        editor::controls(ui, &PegLayout::new(rules), &places, rows.len(), Action::Edit);
    } else {
        ui.panel(palette::PANEL);
        match (phase, secret_shown) {
            (Phase::Counting(exact), _) => count_buttons(ui, rules, exact),
            (_, Some(secret)) => verdicts(ui, &game.transcript, &secret),
            _ => {}
        }
    }
    if matches!(phase, Phase::Thinking | Phase::Guessing | Phase::Counting(_)) {
        let room = score::frame(ui, phrase!("coach"));
        controller.hint.draw(ui, room);
    } else {
        score::frame(ui, phrase!("rules"));
        score::recite(ui, rules);
    }
    let prompt = corner(ui, controller, &mistakes);
    let parts = if matches!(phase, Phase::Found | Phase::OutOfGuesses) { 2 } else { 1 };
    if parts == 2 {
        ui.share_button(score::FOOT.share(1, 2, 2), Action::Share);
    }
    ui.button(score::FOOT.share(0, parts, 2), phrase!("take-back"), Action::TakeBack)
        .clicks_only()
        .key(Key::Backspace)
        .main();
    ui.shortcut(Key::Esc, Action::Exit);
    ui.status_bar(
        prompt,
        [
            (Key::F(1), phrase!("help"), Action::Help),
            (Key::Char(EXIT_KEY), phrase!("exit"), Action::Exit),
        ],
    );
    controller.editor.draw_hand(ui);
}

/// Each of the player's answers, beside the true one.
fn verdicts(canvas: &mut Canvas, Transcript { rules, rows }: &Transcript, secret: &Pegs) {
    let room = palette::PANEL.inset(10);
    canvas.label(room.row(0, 16), phrase!("your-answers"), Ink::centered(BLACK));
    let pitch = (300 / rows.len().max(1) as i32).min(30);
    for (number, row) in (0..).zip(rows) {
        let line = room.row(28 + number * pitch, 18);
        let truth = rules.judge(&row.guess, secret);
        let (icon, color) =
            if truth == row.feedback { (icons::TICK, GREEN) } else { (icons::SMALL_CROSS, RED) };
        canvas.fill(line.column(0, 18), color);
        canvas.stamp(line.column(0, 18), icon, WHITE);
        let text = phrase!("row-scores", row = number + 1, right = told(*rules, truth));
        canvas.label(line.column(24, line.width() - 24), text, Ink::left(BLACK));
    }
}

fn told(rules: Rules, Feedback { exact, misplaced }: Feedback) -> Phrase {
    phrase!("counts", exact, misplaced, both = rules.tells_misplaced())
}

fn count_buttons(ui: &mut Ui<Action>, rules: Rules, exact: Option<u8>) {
    let heading =
        Rect { top: palette::PANEL.top + 4, bottom: palette::BUTTONS.top + 16, ..palette::BUTTONS };
    ui.paragraph_centered(heading, question(rules, exact), Ink::centered(BLACK));
    let room = Rect { top: heading.bottom + 2, ..palette::BUTTONS };
    let pitch = room.height() / (rules.pegs() as i32 + 1);
    for count in 0..=rules.pegs() as u8 - exact.unwrap_or(0) {
        let area = room.row(i32::from(count) * pitch, pitch - 5);
        let caption = Phrase::Verbatim(count.to_string());
        let (face, ink) = if exact.is_some() { (WHITE, BLACK) } else { (BLACK, WHITE) };
        ui.button(area, caption.clone(), Action::Count(count))
            .play_key(char::from(b'0' + count))
            .main()
            .painted(face, ink);
        ui.fill(area.centered(44, 28), face);
        ui.label(area.shifted(1, 1), caption, Ink::centered(ink).size(2));
    }
}

fn question(rules: Rules, exact: Option<u8>) -> Phrase {
    exact.map_or(phrase!("how-many-exact", keys = rules.tells_misplaced()), |_| {
        phrase!("how-many-misplaced")
    })
}

/// Says what is wanted now, and returns it in short.
fn corner(ui: &mut Ui<Action>, controller: &ReverseController, mistakes: &[usize]) -> Phrase {
    let transcript = &controller.game.transcript;
    let is_advising = controller.game.is_advising;
    let again = vec![(phrase!("new-game"), Action::NewGame), (phrase!("exit"), Action::Exit)];
    let guesses = transcript.rows.len();
    let (heading, text, prompt) = match controller.phase() {
        Phase::Thinking => (
            phrase!("how-to-play"),
            phrase!("reverse-primer", advising = is_advising),
            phrase!("thinking"),
        ),
        Phase::Guessing => (
            phrase!("how-to-play"),
            phrase!("reverse-primer", advising = true),
            phrase!("enter-your-guess"),
        ),
        Phase::Counting(exact) => (
            phrase!("how-to-play"),
            phrase!("counting-primer", advising = is_advising),
            question(transcript.rules, exact),
        ),
        Phase::Baffled => {
            (phrase!("no-secret-fits"), phrase!("tell-the-secret"), phrase!("enter-the-secret"))
        }
        Phase::Mistaken(secret) => {
            let choices = vec![(phrase!("put-right"), Action::Correct(secret)), again[0].clone()];
            let text = vec![mistake(controller, &secret, mistakes)];
            return result(
                ui,
                Notice::new(
                    "mistaken",
                    phrase!("wrong-rows", count = mistakes.len()),
                    text,
                    choices,
                ),
            );
        }
        Phase::Found => {
            return result(
                ui,
                Notice::new("found", phrase!("found"), vec![phrase!("found-in", guesses)], again),
            );
        }
        Phase::OutOfGuesses => {
            return result(
                ui,
                Notice::new(
                    "lost",
                    phrase!("out-of-guesses"),
                    vec![phrase!("not-found-in", guesses)],
                    again,
                ),
            );
        }
    };
    let mut room = ui.window(CORNER, heading);
    if controller.phase() == Phase::Guessing {
        ui.button(room.row(room.height() - 28, 28), phrase!("take-advice"), Action::TakeAdvice)
            .play_key('A')
            .role(Role::Answer);
        room.bottom -= 30;
    }
    ui.paragraph_centered(room, text, Ink::left(BLACK));
    prompt
}

fn result(ui: &mut Ui<Action>, notice: Notice<Action>) -> Phrase {
    ui.notice_in(CORNER, notice);
    phrase!("choose-an-answer")
}

fn mistake(controller: &ReverseController, secret: &Pegs, mistakes: &[usize]) -> Phrase {
    let transcript = &controller.game.transcript;
    let first = mistakes.first().copied().unwrap_or(0);
    let rules = transcript.rules;
    let row = transcript.rows[first];

    phrase!(
        "row-was-wrong",
        row = first + 1,
        given = told(rules, row.feedback),
        right = told(rules, rules.judge(&row.guess, secret))
    )
}
