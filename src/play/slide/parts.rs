//! The parts of the puzzle's screen, apart from its tiles. They are declared once here. `panels`
//! places them in the window, and `deck` places them on a small display.

use super::action::Action;
use super::coaching::HelpKind;
use super::controller::{Controller, HURRY_SECONDS, Phase};
use super::game::SlideGame;
use super::gentle::{Sign, pictured};
use super::mode::AfterWin;
use super::teaching::Words;
use super::wording::{drill_name, puzzle_clock, senders_result};
use super::{commands, results};
use crate::framework::pictures::{Art, title_of};
use crate::framework::wording::{daily_title, game_name, mode_name};
use crate::games::slide::Size;
use crate::pc::ega::{LIGHT_GRAY, PINK};
use crate::session::{Game, StartedFrom};
use crate::ui::{Block, Button, Notice, Tone};
use crate::words::{Phrase, phrase};

pub struct Parts<'a> {
    pub layout: Layout,
    /// The mode's name, if the mode shows it.
    pub mode: Option<Phrase>,
    pub size: Size,
    pub art: Option<&'a Art>,
    /// Whether the whole picture is hidden until the puzzle is solved.
    pub is_covered: bool,
    pub senders_result: Option<Phrase>,
    pub lesson: Option<Lesson>,
    pub readout: Readout,
    pub play: Button<'static, Action>,
    pub undo: Button<'static, Action>,
    pub hint: Button<'static, Action>,
    /// Teach me, while it is offered to a player who is stuck, or on the lesson's last board.
    pub teach_me: Option<Button<'static, Action>>,
    /// The easiest ways in, while a newcomer is offered them.
    pub welcome: Option<[Button<'static, Action>; 2]>,
    /// Whether the coach is playing, so that the player can only stop it.
    pub is_demonstration: bool,
    /// The notice that takes the buttons' place once the time is up.
    pub loss: Option<Notice<'static, Action>>,
}

/// How many lamps show the height of Gentle's ladder.
pub const LADDER_LAMPS: u8 = 5;

/// Which controls stand beside the board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// The original's three panels, with every control.
    Original,
    /// `height` is how many of the ladder's lamps are lit.
    Gentle {
        height: u8,
    },
    /// Learn, and a stage that is tried again.
    Practice,
    Daily,
}

pub struct Lesson {
    /// Which drill this is, in Learn.
    pub drill: Option<Phrase>,
    pub words: Words,
}

impl Lesson {
    pub fn card(self) -> Block<'static, Action> {
        let Self { drill, words } = self;
        let heading = Block::text(words.heading).centered().on(PINK).height(20);
        let drill = drill.map(|drill| Block::text(drill).tone(Tone::Faint).centered());
        let lines = [heading, Block::text(words.aim), Block::text(words.reason).tone(Tone::Faint)];
        Block::column(drill.into_iter().chain(lines).chain([Block::space()])).grow()
    }
}

impl Layout {
    pub fn of(controller: &Controller) -> Self {
        let rules = controller.game.mode.rules();
        match rules.after_win {
            _ if controller.game.run.daily.is_some() => Self::Daily,
            _ if rules.is_timed => Self::Original,
            AfterWin::NextPicture => {
                Self::Gentle { height: controller.rung.height(LADDER_LAMPS.into()) as u8 }
            }
            _ => Self::Practice,
        }
    }
}

pub struct Readout {
    pub moves: u32,
    /// `None` in a mode that has no clock.
    pub clock: Option<String>,
    pub is_time_short: bool,
    /// `None` if solving would earn no points.
    pub points: Option<u32>,
    pub par: Option<u32>,
}

impl<'a> Parts<'a> {
    /// `is_new` says that the player has yet to finish a puzzle.
    pub fn of(controller: &'a Controller, is_new: bool, has_numbers: bool) -> Self {
        let game = &*controller.game;

        let is_welcoming = is_new
            && controller.phase() == Phase::Ready
            && !controller.can_undo()
            && controller.is_usual();

        let words = controller.teaching.as_ref().and_then(|teaching| teaching.words(has_numbers));
        let layout = Layout::of(controller);
        let (undo, hint) = (commands::undo(controller), commands::hint(controller));
        let (undo, hint) = match layout {
            Layout::Gentle { .. } => {
                (pictured(undo, Sign::Back, LIGHT_GRAY), pictured(hint, Sign::Hint, PINK))
            }
            _ => (undo, hint),
        };
        Self {
            layout,
            mode: game.mode.rules().shows_name.then(|| mode_name(game.mode)),
            size: game.run.round.size(),
            art: controller.art.as_ref(),
            is_covered: game.is_covered,
            senders_result: game.sender.map(senders_result),
            lesson: words.map(|words| Lesson { drill: game.drill().map(drill_name), words }),
            readout: readout(controller),
            play: commands::play(controller),
            undo,
            hint,
            teach_me: controller.offers_teaching().then(|| commands::teach_me(controller)),
            welcome: is_welcoming.then(commands::welcome),
            is_demonstration: matches!(controller.coaching.wanted, HelpKind::Demonstration(_)),
            loss: results::loss(controller),
        }
    }
}

fn readout(controller: &Controller) -> Readout {
    let run = &controller.game.run;
    Readout {
        moves: run.round.moves(),
        clock: controller.game.mode.rules().is_timed.then(|| puzzle_clock(&run.round)),
        is_time_short: run.round.seconds_left().is_some_and(|left| left <= HURRY_SECONDS),
        points: run.blockers().is_scored().then(|| run.worth()),
        par: run.blockers().is_counted().then_some(controller.par.0),
    }
}

/// A title and a remark. The bar has room for only one remark, and the board shows its own size.
pub fn title(game: &SlideGame) -> (Phrase, Phrase) {
    let size = || Phrase::from(game.run.round.size().to_string());
    let picture = if game.is_covered { phrase!("slide-title") } else { title_of(&game.picture) };
    let rules = game.mode.rules();
    match game.identity().started_from {
        StartedFrom::Own | StartedFrom::Link(_) | StartedFrom::Code(_)
            if !rules.shows_name && rules.is_timed =>
        {
            (picture, size())
        }
        StartedFrom::Own | StartedFrom::Code(_) => match game.drill() {
            Some(drill) => (mode_name(game.mode()), drill_name(drill)),
            None => (picture, Phrase::list([mode_name(game.mode()), size()])),
        },
        // The board shows that this is a puzzle, and the daily's full name would need two lines.
        StartedFrom::Daily(date) => (daily_title(date), size()),
        _ => (game_name(game), size()),
    }
}
