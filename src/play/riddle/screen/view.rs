//! Puts a riddle's screen together, from the parts of the color game's.

use super::{Action, RiddleScreen};
use crate::framework::drawing::stars;
use crate::framework::wording::{daily_title, help_used};
use crate::games::Round;
use crate::games::riddle::Riddle;
use crate::pc::ega::{BLACK, LIGHT_GRAY, YELLOW};
use crate::pc::{Key, Keystroke};
use crate::play::pegboard::board::CORNER;
use crate::play::pegboard::board::{PegBoard, PegLayout, Secret};
use crate::play::pegboard::clues::{Highlight, Reasoning};
use crate::play::pegboard::notes::NotesGrid;
use crate::play::pegboard::page::{EXIT_KEY, MARQUEE};
use crate::play::pegboard::palette::Palette;
use crate::play::pegboard::{deck, editor, panel};
use crate::play::riddle::example;
use crate::play::riddle::game::RiddleGame;
use crate::play::riddle::wording::{grade_name, riddle_name, verdict_of};
use crate::ui::effects::Effect;
use crate::ui::{Block, Button, Notice, Theme, Tone, Ui};
use crate::words::{Phrase, phrase};

pub fn draw(ui: &mut Ui<Action>, screen: &RiddleScreen) {
    let game = &screen.game;
    let riddle = &game.run.round;
    let rules = riddle.rules();
    let is_open = !riddle.is_solved();
    let current_row = screen.editor.shown(riddle.current_row(), ui);
    let unfitting = || Highlight::of_rows(Vec::from_iter(riddle.unfitting_row()));
    let board = PegBoard {
        caption: phrase!("given-rows"),
        count_caption: phrase!("score"),
        secret_caption: phrase!("your-answer"),
        length: riddle.transcript().rows.len(),
        is_editable: is_open,
        lit: screen.reasoning.as_ref().map_or_else(unfitting, Reasoning::highlight),
        ..PegBoard::new(
            grade_name(riddle.grade()),
            riddle.transcript(),
            Secret::Entered { current_row, is_masked: false },
        )
    };
    let palette =
        Palette { is_live: is_open, ..Palette::editing(rules, current_row, Action::Edit) };
    let notes = NotesGrid {
        rules,
        notes: game.notes,
        reasoning: screen.reasoning.as_ref(),
        mark: Action::Note,
        check: Action::Check,
        note_clue: Action::NoteClue,
    };
    screen.marquee.draw(ui, MARQUEE, phrase!("riddle-marquee"), YELLOW);
    board.draw(ui);
    palette.draw(ui);
    let (heading, blocks) = coach_says(screen);
    panel::say(ui, heading, blocks);
    ui.lay_out(panel::FOOT, &Block::buttons(tools(is_open)).gap(2), LIGHT_GRAY);
    let result = (!is_open).then(|| ui.notice_in(CORNER, result(game)));
    if is_open {
        let layout = PegLayout::new(rules);
        editor::controls(ui, &layout, &layout.secret_places(), 0, Action::Edit);
        notes.draw(ui);
        ui.command(Button::new(phrase!("copy-code"), Action::CopyCode).key(Keystroke::ctrl('C')));
        ui.shortcut(Key::Char('M'), Action::Check);
        ui.shortcut(Key::F(2), Action::Clue);
    }
    if let Some(start) = screen.won_at {
        Effect::Confetti.draw(ui, panel::PANEL, start);
    }
    status_bar(ui, screen);
    screen.editor.draw_hand(ui);
    if ui.scene.is_compact {
        let name = riddle_name(riddle.grade());
        match game.run.daily {
            Some(daily) => ui.compact_title(daily_title(daily.date), Some(name)),
            None if game.is_review() => ui.compact_title(phrase!("review"), Some(name)),
            None => {
                ui.compact_title(name, Some(phrase!("code-is", code = game.code().to_string())))
            }
        }
        let mut words = coach_says(screen).1;
        words.extend(
            screen
                .is_first_answer
                .then(|| Block::text(phrase!("clue-costs-a-star")).tone(Tone::Faint)),
        );
        let side = match result {
            Some(notice) => vec![notice.block(tools(is_open))],
            None => [Block::status(words).class("roomy")]
                .into_iter()
                .chain(palette.blocks(tools(is_open), false))
                .collect(),
        };
        deck::show(ui, &board, Some(notes.block(is_open)), side);
    }
}

fn tools(is_open: bool) -> Vec<Button<'static, Action>> {
    if is_open {
        vec![Button::new(phrase!("clue"), Action::Clue).play_key('C')]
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
    let remark = |phrase, tone| vec![Block::text(phrase).tone(tone)];
    match (&screen.reasoning, riddle.unfitting_row()) {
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
        _ if screen.is_new_grade.get() == Some(&true) && !screen.game.is_review() => {
            // A small display has neither the panel's heading nor the status bar.
            let lead = [phrase!("riddle-prompt"), phrase!("an-example")]
                .map(|words| Block::text(words).compact_only());
            let blocks = lead.into_iter().chain(example::blocks(riddle.grade(), 14));
            (phrase!("an-example"), blocks.collect())
        }
        _ => (phrase!("how-to-play"), remark(phrase!("riddle-primer"), Tone::Plain)),
    }
}

fn result(game: &RiddleGame) -> Notice<'static, Action> {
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
        None => [another.default(), Button::new(phrase!("exit"), Action::Exit).frame_only()],
    };
    let help = help_used(game.run.blockers());
    let verdict = verdict_of(&game.run);
    let verdict = (help.is_none() || game.run.round.answers().len() > 1).then_some(verdict);
    notice
        .with(stars::row(stars, Riddle::MOST_STARS, 32, Theme::EGA).on(BLACK).height(38))
        .text(verdict.into_iter().chain(help))
        .choices(choices)
}

fn status_bar(ui: &mut Ui<Action>, screen: &RiddleScreen) {
    let riddle = &screen.game.run.round;
    let prompt = match screen.reasoning.as_ref().and_then(Reasoning::prompt) {
        _ if screen.is_first_answer => phrase!("clue-costs-a-star"),
        Some(prompt) => prompt,
        None if riddle.is_solved() => phrase!("well-done"),
        None if riddle.current_row().whole().is_some() && riddle.unfitting_row().is_none() => {
            phrase!("enter-confirms")
        }
        None => phrase!("riddle-prompt"),
    };
    ui.shortcut(Key::Esc, Action::Exit);
    let keys = [
        (Key::F(1), phrase!("help"), Action::Help),
        (Key::F(8), phrase!("new-game"), Action::Deal(riddle.grade())),
        (Key::Char(EXIT_KEY), phrase!("exit"), Action::Exit),
    ];
    ui.status_bar(prompt, keys);
}
