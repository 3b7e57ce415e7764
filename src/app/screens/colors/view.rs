//! Puts the board's screen together.

use super::action::Action;
use super::board::{PegBoard, PegLayout, Secret};
use super::controller::{Controller, Phase};
use super::hints::{Hint, HintKind};
use super::page::{EXIT_KEY, draw_marquee};
use super::palette::Palette;
use super::{corner, editor, lesson, notes, score, victory};
use crate::app::wording::{stage_name, why_no_record};
use crate::games::colors::Level;
use crate::pc::{Key, Rect};
use crate::session::ColorsMode;
use crate::session::game::Device;
use crate::ui::effects::Effect;
use crate::ui::{DESKTOP, Role, Ui};
use crate::words::phrase;

pub fn draw(ui: &mut Ui<Action>, controller: &Controller) {
    let run = &controller.game.run;
    let game = &controller.game.run.round;
    let phase = controller.phase();
    let hint = controller.hint.as_ref();
    board_and_palette(ui, controller);
    let is_crowned = phase == Phase::Victory && run.scores.len() + 1 == Level::ALL.len();
    if is_crowned {
        victory::draw(ui, run, controller.won_at);
    } else {
        draw_marquee(ui, controller.marquee, game.rules());
    }
    score::draw(ui, &controller.game, hint);
    match phase {
        Phase::Guessing if game.rows().is_empty() => corner::primer(ui, game),
        Phase::Guessing => {
            notes::draw(ui, game.rules(), &controller.game.notes, hint.and_then(Hint::subject))
        }

        Phase::Cleared => corner::cleared(
            ui,
            &controller.game,
            why_no_record(run.overall(), run, None).filter(|_| {
                matches!(controller.game.mode, ColorsMode::Levels | ColorsMode::OneLevel)
            }),
        ),
        Phase::Victory => {
            corner::victory(ui, run, why_no_record(run.overall(), run, controller.is_placed))
        }
        Phase::Comparing => corner::comparing(ui, game),
        Phase::Lost => corner::lost(ui, &controller.game),
    }
    if phase != Phase::Guessing {
        ui.announce(Rect { bottom: corner::CORNER.bottom - 40, ..corner::CORNER });
    }
    if let Some(start) = controller.won_at {
        let effect = if is_crowned { Effect::Fireworks } else { Effect::Confetti };
        effect.draw(ui, if phase == Phase::Victory { DESKTOP } else { score::PANEL }, start);
    }
    coach_buttons(ui, phase);
    status_bar(ui, controller);
    controller.editor.draw_hand(ui);
}

fn board_and_palette(ui: &mut Ui<Action>, controller: &Controller) {
    let game = &controller.game.run.round;
    let hint = controller.hint.as_ref();
    let rules = game.rules();
    let is_open = controller.phase() == Phase::Guessing;
    let is_editable = rules.needs_confirming();
    let draft = controller.editor.shown(game.draft(), ui);
    let title = match controller.game.duel {
        Some(duel) => phrase!("player-number", player = duel.finder() + 1),
        None => stage_name(game.stage()),
    };
    let taught =
        (controller.game.mode == ColorsMode::Lesson).then(|| lesson::step(game).1).flatten();
    let board = PegBoard {
        draft: is_open.then_some(draft),
        is_editable,
        suggestion: hint.and_then(Hint::guess).or(taught),
        lit: hint.and_then(Hint::clue).map_or(&[], |clue| &clue.rows),
        ..PegBoard::new(
            title,
            game.transcript(),
            if is_open { Secret::Covered } else { Secret::Shown(game.secret()) },
        )
    };
    board.draw(ui);
    let palette = Palette {
        rules,
        offered: game.offered_colors(),
        device: (!is_editable).then_some(controller.game.device),
        last_click: controller.last_click,
        draft: is_editable.then_some(draft),
        has_rows: true,
        act: Action::Edit,
    };
    palette.draw(ui);
    if is_editable && is_open {
        let layout = PegLayout::new(rules);
        let row = game.rows().len();
        editor::controls(ui, &layout, &layout.places(row), row, Action::Edit);
    }
}

fn coach_buttons(ui: &mut Ui<Action>, phase: Phase) {
    if phase != Phase::Guessing {
        ui.button(score::FOOT.share(0, 2, 2), phrase!("review"), Action::Review)
            .clicks_only()
            .main();
        ui.share_button(score::FOOT.share(1, 2, 2), Action::Share);
        return;
    }
    ui.button(score::FOOT.column(0, 52), phrase!("clue"), Action::Ask(HintKind::Clue))
        .play_key('C')
        .main();
    ui.button(score::FOOT.column(54, 54), phrase!("hint"), Action::Ask(HintKind::Guess))
        .clicks_only()
        .main();
    ui.button(score::FOOT.column(110, 66), phrase!("list"), Action::Ask(HintKind::List))
        .play_key('S')
        .role(Role::Plain);
}

fn status_bar(ui: &mut Ui<Action>, controller: &Controller) {
    let round = &controller.game.run.round;
    let phase = controller.phase();
    let advance = (Key::Enter, corner::next_caption(&controller.game), Action::Advance);
    let switch = |caption| (Key::Tab, caption, Action::SwitchDevice);
    let (prompt, next) = match phase {
        Phase::Guessing if round.rules().needs_confirming() => {
            let prompt = round
                .draft()
                .whole()
                .map_or(phrase!("fill-the-row"), |_| phrase!("enter-confirms"));
            (prompt, (Key::Char('U'), phrase!("give-up"), Action::GiveUp))
        }
        Phase::Guessing => match controller.game.device {
            Device::Mouse => (phrase!("click-a-color"), switch(phrase!("switch-to-keys"))),
            Device::Keys => (phrase!("press-a-color-key"), switch(phrase!("switch-to-mouse"))),
        },
        Phase::Cleared | Phase::Victory => (phrase!("well-done"), advance),
        Phase::Comparing => {
            (phrase!("enter-or-click"), (Key::Enter, phrase!("go-on"), Action::StopComparing))
        }
        Phase::Lost => (phrase!("try-again"), advance),
    };
    let coach = if phase == Phase::Guessing {
        (Key::F(2), phrase!("hint"), Action::Ask(HintKind::Guess))
    } else {
        (Key::F(2), phrase!("review"), Action::Review)
    };
    ui.shortcut(Key::Esc, Action::Exit);
    if phase == Phase::Guessing && controller.game.run.overall().is_fair() {
        ui.warn_of(Key::F(2), phrase!("costs-record"));
    }
    // A touch screen has no other device to switch to.
    let next = Some(next).filter(|(key, ..)| *key != Key::Tab || !ui.is_touch());
    let keys = [
        Some((Key::F(1), phrase!("help"), Action::Help)),
        Some(coach),
        next,
        Some((Key::Char(EXIT_KEY), phrase!("exit"), Action::Exit)),
    ];
    ui.status_bar(prompt, keys.into_iter().flatten());
}
