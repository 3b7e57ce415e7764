//! The buttons that both the frame and a small display have, and what is under More.

use super::action::Action;
use super::controller::{Controller, Phase};
use crate::framework::ShareCard;
use crate::games::slide::{Direction, Size, Turn};
use crate::games::{Challenge, Reason, Round};
use crate::pc::{Key, Keystroke};
use crate::session::Game;
use crate::ui::{Button, Ui};
use crate::words::{Phrase, phrase};

type SlideButton = Button<'static, Action>;

pub fn play(controller: &Controller) -> SlideButton {
    let caption =
        if controller.phase() == Phase::Running { phrase!("pause") } else { phrase!("play") };
    Button::new(caption, Action::PlayOrPause).play_key('P').key(Key::Enter).key(Key::Char(' '))
}

pub fn undo(controller: &Controller) -> SlideButton {
    Button::new(phrase!("undo"), Action::Turn(Turn::Undo))
        .play_key('U')
        .dimmed_unless(controller.can_undo())
}

pub fn hint(controller: &Controller) -> SlideButton {
    let hint = Button::new(phrase!("hint"), Action::Hint).key(Key::F(2)).unfocusable();
    hint.priced(price(controller, Reason::Hinted))
}

pub fn teach_me(controller: &Controller) -> SlideButton {
    let button = Button::new(phrase!("teach-me"), Action::ToggleTeaching).play_key('T');
    button.latched_if(controller.teaching.is_some()).priced(price(controller, Reason::Hinted))
}

/// What the game would lose by taking this kind of help. `None` if it would lose nothing more.
pub fn price(controller: &Controller, help: Reason) -> Option<Phrase> {
    let before = controller.game.blockers();
    let after = before.and(help);
    let most_stars = |blockers| controller.par.stars(0, blockers);
    let stars = most_stars(before) - most_stars(after);
    if !controller.game.mode.rules().is_timed {
        None
    } else if before.is_scored() && !after.is_scored() {
        Some(phrase!("price-of-everything"))
    } else {
        (stars > 0).then(|| phrase!("price-in-stars", stars))
    }
}

pub fn reset() -> SlideButton {
    Button::new(phrase!("reset"), Action::Reset).play_key('R')
}

pub fn save() -> SlideButton {
    Button::new(phrase!("save"), Action::Save).play_key('S')
}

pub fn pictures() -> SlideButton {
    Button::new(phrase!("pictures-button"), Action::Pictures).play_key('I')
}

pub fn peek() -> SlideButton {
    Button::new(phrase!("peek"), Action::Peek).play_key('K')
}

pub fn send() -> SlideButton {
    ShareCard::send_button(Action::Send)
}

/// What can be done with a solved board.
pub fn after_win() -> [SlideButton; 3] {
    [
        Button::new(phrase!("review"), Action::Review).key(Key::F(2)),
        Button::share(Action::Share),
        send(),
    ]
}

/// The two easiest ways in, for a player who has yet to finish a puzzle.
pub fn welcome() -> [SlideButton; 2] {
    [
        Button::new(phrase!("learn"), Action::Lesson).play_key('E'),
        Button::new(phrase!("gentle"), Action::Gentle).play_key('G'),
    ]
}

/// Keeps the keys of the panels, which a postcard does not show.
pub fn offer_beside_postcard(ui: &mut Ui<Action>) {
    ui.command(pictures());
    ui.command(save());
    ui.shortcut(Key::PageUp, Action::StepPicture(-1));
    ui.shortcut(Key::PageDown, Action::StepPicture(1));
}

/// Keeps the keys of the original's panels, in the modes that show fewer controls.
pub fn offer_beside_side_panel(ui: &mut Ui<Action>) {
    offer_beside_postcard(ui);
    ui.command(reset());
    for key in [Key::Char('P'), Key::Enter, Key::Char(' ')] {
        ui.shortcut(key, Action::PlayOrPause);
    }
    for (key, direction) in
        [Key::Up, Key::Down, Key::Left, Key::Right].into_iter().zip(Direction::ALL)
    {
        ui.shortcut(key, Action::Steer(direction));
    }
}

pub fn offer(ui: &mut Ui<Action>, controller: &Controller, has_numbers: bool) {
    let command = |caption, key, action| Button::new(caption, action).play_key(key);
    let puzzle = controller.puzzle();
    if controller.is_open() {
        let can_redo = puzzle.shove_for(Turn::Redo).is_ok();
        ui.command(teach_me(controller));
        ui.command(
            command(phrase!("show-me"), 'M', Action::ShowMe)
                .priced(price(controller, Reason::Shown)),
        );
        ui.command(
            command(phrase!("redo"), 'Y', Action::Turn(Turn::Redo))
                .key(Keystroke::ctrl('Y'))
                .dimmed_unless(can_redo),
        );
        ui.command(command(phrase!("numbers"), 'N', Action::ToggleNumbers).latched_if(has_numbers));
        if Challenge::of_puzzle(puzzle).is_some() {
            ui.command(
                Button::new(phrase!("copy-code"), Action::CopyCode).key(Keystroke::ctrl('C')),
            );
        }
        ui.shortcut(Keystroke::ctrl('Z'), Action::Turn(Turn::Undo));
        ui.shortcut(Key::Char('U'), Action::Turn(Turn::Undo));
        ui.shortcut(Key::Char('H'), Action::Hint);
    } else if puzzle.is_solved() {
        ui.command(reset());
        ui.shortcut(Key::Char('P'), Action::PlayOrPause);
    }
    if controller.can_crop() {
        ui.command(command(phrase!("crop"), 'C', Action::Crop));
    }
    ui.command(Button::new(phrase!("size"), Action::ChooseSize));
    ui.command(command(phrase!("modes"), 'O', Action::Modes));
    if controller.game.mode_after_switching_auto().is_some() {
        ui.command(
            command(phrase!("auto"), 'A', Action::ToggleAuto)
                .latched_if(controller.game.mode.is_auto())
                .frame_only(),
        );
    }
    ui.command(command(phrase!("learn"), 'E', Action::Lesson).frame_only());
    ui.command(command(phrase!("my-games"), 'L', Action::Load).frame_only());
    for (size, key) in Size::ORIGINAL.into_iter().zip('3'..) {
        ui.shortcut(Key::Char(key), Action::Resize(size));
    }
}
