//! Puts the board's screen together.

use super::action::Action;
use super::controller::{Controller, Phase};
use super::corner;
use super::game::ColorsGame;
use super::hints::{Hint, HintKind};
use super::mode::ColorsMode;
use super::wording::variant_name;
use super::{lesson, score, victory};
use crate::framework::wording::{daily_title, mode_name};
use crate::games::colors::{Level, Variant};
use crate::pc::ega::*;
use crate::pc::{Key, Keystroke};
use crate::play::pegboard::board::CORNER;
use crate::play::pegboard::board::{PegBoard, PegLayout, Secret};
use crate::play::pegboard::clues::Reasoning;
use crate::play::pegboard::editor::Device;
use crate::play::pegboard::notes::NotesGrid;
use crate::play::pegboard::page::{EXIT_KEY, draw_marquee};
use crate::play::pegboard::palette::Palette;
use crate::play::pegboard::{deck, editor, panel};
use crate::session::StartedFrom;
use crate::ui::effects::Effect;
use crate::ui::{Block, Button, DESKTOP, Tone, Ui};
use crate::words::{Phrase, phrase};

pub fn draw(ui: &mut Ui<Action>, controller: &Controller) {
    let game = &controller.game;
    let round = &game.run.round;
    let phase = controller.phase();
    let board = board_of(controller, ui);
    let palette = palette_of(controller, &board);
    board.draw(ui);
    palette.draw(ui);
    if palette.current_row.is_some() && palette.is_live {
        let layout = PegLayout::new(round.rules());
        editor::controls(
            ui,
            &layout,
            &layout.places(round.rows().len()),
            round.rows().len(),
            Action::Edit,
        );
    }
    let is_crowned = phase == Phase::Victory && game.run.scores.len() + 1 == Level::ALL.len();
    if is_crowned {
        victory::draw(ui, &game.run, controller.won_at);
    } else {
        draw_marquee(ui, controller.marquee, round.rules());
    }
    score::draw(ui, game, coach_says(controller));
    ui.lay_out(
        panel::FOOT,
        &Block::buttons(tools(controller).map(Button::unfocusable)).gap(2),
        LIGHT_GRAY,
    );

    let result = corner::result(controller).map(|notice| ui.notice_in(CORNER, notice));
    match phase {
        Phase::Guessing if round.rows().is_empty() => corner::primer(ui, game),
        Phase::Guessing => notes_of(controller).draw(ui),
        Phase::Comparing => corner::go_on_anywhere(ui),
        Phase::Cleared | Phase::Victory | Phase::Lost => {}
    }
    if let Some(start) = controller.won_at {
        let effect = if is_crowned { Effect::Fireworks } else { Effect::Confetti };
        effect.draw(ui, if phase == Phase::Victory { DESKTOP } else { panel::PANEL }, start);
    }
    commands(ui, controller);
    status_bar(ui, controller);
    controller.editor.draw_hand(ui);

    if ui.scene.is_compact {
        let (title, remark) = compact_title(game);
        ui.compact_title(title, remark);
        let beside = if is_crowned {
            victory::block(&game.run)
        } else {
            notes_of(controller).block(result.is_none())
        };
        let side = match result {
            Some(notice) => vec![notice.block(tools(controller).into())],
            None => [vec![message(controller)], palette.blocks(tools(controller).into(), false)]
                .into_iter()
                .flatten()
                .collect(),
        };
        deck::show(ui, &board, Some(beside), side);
    }
}

fn board_of<'a>(controller: &'a Controller, ui: &Ui<Action>) -> PegBoard<'a> {
    let round = &controller.game.run.round;
    let hint = controller.hint.as_ref();
    let is_open = controller.phase() == Phase::Guessing;
    let title = match controller.game.duel {
        Some(duel) => phrase!("player-number", player = duel.finder() + 1),
        None => variant_name(round.variant()),
    };
    let secret = if is_open { Secret::Covered } else { Secret::Shown(round.secret()) };
    let taught = controller.lesson().and_then(|step| step.shown_guess());
    PegBoard {
        current_row: is_open.then(|| controller.editor.shown(round.current_row(), ui)),
        is_editable: round.rules().needs_confirming(),
        suggestion: hint.and_then(Hint::guess).or(taught),
        lit: controller.reasoning().map(Reasoning::highlight).unwrap_or_default(),
        ..PegBoard::new(title, round.transcript(), secret)
    }
}

fn palette_of(controller: &Controller, board: &PegBoard) -> Palette<Action> {
    let round = &controller.game.run.round;
    Palette {
        rules: round.rules(),
        offered: round.offered_colors(),
        device: (!board.is_editable).then_some(controller.game.device),
        last_click: controller.last_click,
        current_row: board.is_editable.then(|| board.current_row.unwrap_or(round.current_row())),
        is_live: controller.phase() == Phase::Guessing,
        act: Action::Edit,
    }
}

fn notes_of(controller: &Controller) -> NotesGrid<'_, Action> {
    NotesGrid {
        rules: controller.game.run.round.rules(),
        notes: controller.game.notes,
        reasoning: controller.reasoning(),
        note_clue: Action::NoteClue,
        mark: Action::Note,
        check: Action::Ask(HintKind::Check),
    }
}

fn tools(controller: &Controller) -> [Button<'static, Action>; 2] {
    if controller.phase() == Phase::Guessing {
        [
            Button::new(phrase!("clue"), Action::Ask(HintKind::Clue)).play_key('C'),
            Button::new(phrase!("hint"), Action::Ask(HintKind::Guess)).key(Key::F(2)),
        ]
    } else {
        [
            Button::new(phrase!("review"), Action::Review).key(Key::F(2)),
            // A day's card is on its result, which comes next.
            Button::share(Action::Share).dimmed_unless(!controller.is_in_a_won_day()),
        ]
    }
}

/// A heading, and what the coach or the lesson says under it.
fn coach_says(controller: &Controller) -> Option<(Phrase, Vec<Block<'static, Action>>)> {
    match &controller.hint {
        Some(hint) => Some((
            hint.reasoning().map_or(phrase!("coach"), Reasoning::heading),
            hint.blocks(Action::Ask(HintKind::List)),
        )),
        None => Some((
            mode_name(ColorsMode::Lesson),
            vec![Block::text(lesson::words(controller.lesson()?)).tone(Tone::Accent)],
        )),
    }
}

fn message(controller: &Controller) -> Block<'static, Action> {
    let game = &controller.game;
    let mut blocks = match coach_says(controller) {
        Some((_, blocks)) => blocks,
        None if game.run.round.rows().is_empty() => vec![Block::text(corner::primer_text(game))],
        None if game.run.round.rules().tells_misplaced() => {
            vec![Block::text(phrase!("marks-explained"))]
        }
        None => Vec::new(),
    };
    blocks.extend(
        controller
            .is_first_answer
            .then(|| Block::text(phrase!("help-is-marked")).tone(Tone::Faint)),
    );
    Block::status(blocks)
}

fn compact_title(game: &ColorsGame) -> (Phrase, Option<Phrase>) {
    let variant = variant_name(game.run.round.variant());
    let code = phrase!("code-is", code = game.code().to_string());
    match (&game.identity.started_from, game.duel.zip(game.duel_scores())) {
        (_, Some((duel, [first, second]))) => (
            phrase!("player-number", player = duel.finder() + 1),
            Some(phrase!("duel-summary", first, second)),
        ),
        (&StartedFrom::Daily(date), _) => (daily_title(date), Some(variant)),
        (StartedFrom::Code(_), _) => (code, Some(variant)),
        _ if game.is_lesson() => (mode_name(game.mode), None),
        _ => (variant, Some(code)),
    }
}

fn commands(ui: &mut Ui<Action>, controller: &Controller) {
    let game = &controller.game;
    let rules = game.run.round.rules();
    if controller.phase() == Phase::Guessing {
        if rules.needs_confirming() {
            editor::commands(
                ui,
                game.run.round.current_row(),
                !game.run.round.rows().is_empty(),
                Action::Edit,
            );
            ui.command(Button::new(phrase!("give-up"), Action::GiveUp).play_key('U'));
        }
        // Two players' code would tell the secret.
        if game.duel.is_none() {
            ui.command(
                Button::new(phrase!("copy-code"), Action::CopyCode).key(Keystroke::ctrl('C')),
            );
        }
        ui.shortcut(Key::Char('S'), Action::Ask(HintKind::List));
        ui.shortcut(Key::Char('M'), Action::Ask(HintKind::Check));
    }
    if !game.mode.rules().leads_to_levels || matches!(game.run.round.variant(), Variant::Custom(_))
    {
        ui.command(Button::new(phrase!("rules"), Action::Rules));
    }
}

fn status_bar(ui: &mut Ui<Action>, controller: &Controller) {
    let round = &controller.game.run.round;
    let switch = |caption| Some((Key::Tab, caption, Action::SwitchDevice));
    let (prompt, next) = match (controller.phase(), controller.game.device) {
        (Phase::Guessing, _) if round.rules().needs_confirming() => (
            round
                .current_row()
                .whole()
                .map_or(phrase!("fill-the-row"), |_| phrase!("enter-confirms")),
            None,
        ),
        (Phase::Guessing, Device::Mouse) => {
            (phrase!("click-a-color"), switch(phrase!("switch-to-keys")))
        }
        (Phase::Guessing, Device::Keys) => {
            (phrase!("press-a-color-key"), switch(phrase!("switch-to-mouse")))
        }
        (Phase::Cleared | Phase::Victory, _) => (phrase!("well-done"), None),
        (Phase::Comparing, _) => (phrase!("enter-or-click"), None),
        (Phase::Lost, _) => (phrase!("try-again"), None),
    };
    let prompt = controller.reasoning().and_then(Reasoning::prompt).unwrap_or(prompt);
    let prompt = if controller.is_first_answer { phrase!("help-is-marked") } else { prompt };
    ui.shortcut(Key::Esc, Action::Exit);
    let keys = [
        Some((Key::F(1), phrase!("help"), Action::Help)),
        Some((Key::F(8), phrase!("new-game"), Action::NewGame)),
        next,
        Some((Key::Char(EXIT_KEY), phrase!("exit"), Action::Exit)),
    ];
    ui.status_bar(prompt, keys.into_iter().flatten());
}
