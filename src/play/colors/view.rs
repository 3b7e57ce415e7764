//! Declares the parts of the board's screen.

use super::action::Action;
use super::controller::{Controller, Phase};
use super::game::ColorsGame;
use super::hints::{Hint, HintKind};
use super::mode::ColorsMode;
use super::wording::variant_name;
use super::{corner, lesson, victory};
use crate::framework::wording::{daily_title, mode_name};
use crate::games::colors::{Level, Variant};
use crate::pc::Key;
use crate::play::pegboard::board::{PegBoard, Secret};
use crate::play::pegboard::editor::{self, Device};
use crate::play::pegboard::geometry::Look;
use crate::play::pegboard::palette::Palette;
use crate::play::pegboard::parts::{Input, Instructions, Keys, Parts, Summary};
use crate::play::pegboard::speech::Speech;
use crate::play::pegboard::{original, page};
use crate::session::StartedFrom;
use crate::ui::effects::Effect;
use crate::ui::{Block, Button, Canvas, Tone, Ui};
use crate::words::{Phrase, phrase};

pub fn draw(ui: &mut Ui<Action>, controller: &Controller) {
    let phase = controller.phase();
    commands(ui, controller);
    if ui.theme().is_night {
        return page::show(ui, |canvas| parts(controller, canvas));
    }
    if !has_won_every_level(controller) {
        page::draw_marquee(ui, controller.marquee, controller.game.run.round.rules());
    }
    page::show(ui, |canvas| parts(controller, canvas));
    if phase == Phase::Comparing {
        corner::go_on_anywhere(ui);
    }
    if has_won_every_level(controller) {
        victory::draw_banner(ui, controller.won_at);
    }
    if let Some(start) = controller.won_at {
        let effect =
            if has_won_every_level(controller) { Effect::Fireworks } else { Effect::Confetti };

        effect.draw(ui, original::CELEBRATION, start);
    }
}

fn parts<'a>(controller: &'a Controller, canvas: &Canvas) -> Parts<'a, Action> {
    let game = &*controller.game;
    let rows = game.run.round.rows().len();
    let board = board_of(controller, canvas);
    let input = if has_won_every_level(controller) {
        Input::Reward(victory::block(&game.run, controller.won_at))
    } else {
        Input::Colors { palette: palette_of(controller, &board), copyable_rows: rows }
    };
    let (title, remark) = compact_title(game);
    Parts {
        title,
        remark,
        board,
        input,
        editor: Some(&controller.editor),
        coach: coach_says(controller),
        summary: summary(game),
        instructions: (rows == 0)
            .then(|| Instructions::new(phrase!("how-to-play"), corner::primer_text(game))),
        notes: Some(controller.notebook.grid(&controller.game, Action::Notes)),
        tools: tools(controller, canvas).into_iter().map(Button::unfocusable).collect(),
        result: corner::result(controller, canvas.scene.is_compact),
        prompt: prompt(controller, canvas),
        price: price(controller),
        keys: Keys {
            help: Action::Help,
            new_game: Action::NewGame,
            exit: Action::Exit,
            extra: device_switch(controller).filter(|_| !canvas.theme().is_night),
        },
    }
}

fn has_won_every_level(controller: &Controller) -> bool {
    controller.phase() == Phase::Victory && controller.game.run.scores.len() + 1 == Level::ALL.len()
}

fn summary(game: &ColorsGame) -> Summary {
    let run = &game.run;
    match (game.duel.zip(game.duel_scores()), run.round.variant()) {
        (Some((duel, scores)), _) => Summary::TwoPlayers { scores, in_turn: duel.finder() },
        (None, Variant::Classic(current)) if game.mode.rules().shows_levels => {
            // A run that began at a later level has no marks for the earlier ones.
            let skipped = usize::from(current.number() - 1).saturating_sub(run.scores.len());
            let mut earned = std::iter::repeat_n(None, skipped)
                .chain(run.scores.iter().copied().map(Some))
                .chain([run.score()]);
            let marks = Level::ALL.map(|_| earned.next().flatten());
            Summary::Levels { marks, current, total: run.total() }
        }
        (None, _) => Summary::Rules(run.round.rules()),
    }
}

fn board_of<'a>(controller: &'a Controller, canvas: &Canvas) -> PegBoard<'a> {
    let round = &controller.game.run.round;
    let hint = controller.hint.as_ref();
    let is_open = controller.phase() == Phase::Guessing;
    let title = match controller.game.duel {
        Some(duel) => phrase!("player-number", player = duel.finder() + 1),
        None if matches!(round.variant(), Variant::Custom(_)) => mode_name(controller.game.mode),
        None => variant_name(round.variant()),
    };
    let secret = if is_open { Secret::Covered } else { Secret::Shown(round.secret()) };
    let taught = controller.lesson().and_then(|step| step.shown_guess());
    PegBoard {
        current_row: is_open.then(|| controller.editor.shown(round.current_row(), canvas)),
        is_editable: round.rules().needs_confirming(),
        won_at: controller.won_at.filter(|_| canvas.theme().is_night),
        suggestion: hint.and_then(Hint::guess).or(taught),
        lit: controller.notebook.highlight().unwrap_or_default(),
        notes: if is_open {
            controller.notebook.shown_notes(&controller.game)
        } else {
            Default::default()
        },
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

fn tools(controller: &Controller, canvas: &Canvas) -> Vec<Button<'static, Action>> {
    if controller.phase() == Phase::Guessing {
        return vec![
            controller.notebook.clue_button(canvas.scene.is_compact, Action::Notes),
            Button::new(phrase!("hint"), Action::Ask(HintKind::Guess)).key(Key::F(2)),
        ];
    }
    let has_guesses = !controller.game.run.round.rows().is_empty();
    let review = has_guesses.then(|| Button::new(phrase!("review"), Action::Review).key(Key::F(2)));
    // A day's card is on its result, which comes next.
    let share = Button::share(Action::Share).dimmed_unless(!controller.is_in_a_won_day());
    review.into_iter().chain([share]).collect()
}

/// What the first clue, hint or useful check would cost.
fn price(controller: &Controller) -> Option<Phrase> {
    let run = &controller.game.run;
    match run.blockers() {
        blockers if blockers.is_assisted() || controller.game.is_lesson() => None,
        _ if controller.phase() != Phase::Guessing => None,
        _ if run.daily.is_some() && run.retries == 0 => Some(phrase!("help-costs-a-star")),
        _ if run.overall().is_empty() => Some(phrase!("help-costs-the-record")),
        _ => Some(phrase!("help-is-marked")),
    }
}

fn coach_says(controller: &Controller) -> Option<Speech<Action>> {
    Some(match (&controller.hint, controller.notebook.speech(Action::Notes)) {
        (Some(hint), _) => Speech::new(phrase!("coach"), hint.blocks(Action::Ask(HintKind::List))),
        (None, Some(speech)) if controller.game.is_lesson() => {
            Speech { heading: phrase!("lesson-almost"), ..speech }
        }
        (None, Some(speech)) => speech,
        (None, None) => {
            let words = Block::text(lesson::words(controller.lesson()?)).tone(Tone::Accent);
            Speech::new(mode_name(ColorsMode::Lesson), vec![words])
        }
    })
}

fn compact_title(game: &ColorsGame) -> (Phrase, Option<Phrase>) {
    let variant = variant_name(game.run.round.variant());

    match (&game.identity.started_from, game.duel.zip(game.duel_scores())) {
        (_, Some((duel, [first, second]))) => (
            phrase!("player-number", player = duel.finder() + 1),
            Some(phrase!("duel-summary", first, second)),
        ),
        (&StartedFrom::Daily(date), _) => (daily_title(date), Some(variant)),

        _ if game.is_lesson() => (mode_name(game.mode), None),
        _ if game.mode.rules().shows_levels => (variant, None),
        _ => (mode_name(game.mode), None),
    }
}

fn commands(ui: &mut Ui<Action>, controller: &Controller) {
    let game = &controller.game;
    let rules = game.run.round.rules();
    let offers_rules = !game.mode.rules().leads_to_levels
        || matches!(game.run.round.variant(), Variant::Custom(_));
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
            page::offer_code(ui, Action::CopyCode, offers_rules || game.look() == Look::Original);
        }
        if matches!(controller.hint, Some(Hint::List(_))) {
            ui.shortcut(Key::Esc, Action::CloseList);
        }
        ui.shortcut(Key::Char('S'), Action::Ask(HintKind::List));
    }
    if offers_rules && controller.phase() == Phase::Guessing {
        ui.command(Button::new(phrase!("rules"), Action::Rules));
    }
}

fn prompt(controller: &Controller, canvas: &Canvas) -> Phrase {
    let round = &controller.game.run.round;
    match (controller.phase(), controller.game.device) {
        (Phase::Guessing, _) if round.rules().needs_confirming() => round
            .current_row()
            .whole()
            .map_or(phrase!("fill-the-row"), |_| phrase!("enter-confirms")),
        (Phase::Guessing, _) if canvas.theme().is_night => phrase!("pick-a-color"),
        (Phase::Guessing, Device::Mouse) => phrase!("click-a-color"),
        (Phase::Guessing, Device::Keys) => phrase!("press-a-color-key"),
        (Phase::Cleared | Phase::Victory, _) => phrase!("well-done"),
        (Phase::Comparing, _) => phrase!("enter-or-click"),
        (Phase::Lost, _) => phrase!("try-again"),
    }
}

/// The key that changes between mouse and keys. Only rules with final picks have one.
fn device_switch(controller: &Controller) -> Option<(Key, Phrase, Action)> {
    let caption = match controller.game.device {
        Device::Mouse => phrase!("switch-to-keys"),
        Device::Keys => phrase!("switch-to-mouse"),
    };
    let picks_are_final = !controller.game.run.round.rules().needs_confirming();
    (controller.phase() == Phase::Guessing && picks_are_final).then_some((
        Key::Tab,
        caption,
        Action::SwitchDevice,
    ))
}
