//! The postcard of a round that has ended.

use std::time::Duration;

use super::action::Action;
use super::controller::{Controller, Phase};
use super::gentle::{Sign, pictured};
use super::mode::{AfterWin, Goal};
use super::motion::Motion;
use super::night_board::{Coloring, NightBoard};
use super::wording::{drill_name, moves_in_time, senders_result};
use super::{board, commands};
use crate::framework::drawing::{Preview, stars};
use crate::framework::pictures::title_of;
use crate::framework::wording::{help_used, mode_name};
use crate::games::Reason;
use crate::games::slide::drill::Skill;
use crate::games::slide::stars::MOST;
use crate::games::slide::{Size, stages};
use crate::pc::ega::{BLACK, LIGHT_GRAY, YELLOW};
use crate::pc::{Key, Rect};
use crate::session::Game;
use crate::ui::effects::Effect;
use crate::ui::{Block, Button, Canvas, Notice, Postcard, Tone};
use crate::words::{Phrase, phrase};

const SIDE: i32 = Postcard::<Action>::PICTURE_WIDTH;
pub const PICTURE: Rect = Rect::sized(0, 0, SIDE, SIDE);
const FADE_TIME: Duration = Duration::from_millis(700);

type Lines = Vec<Block<'static, Action>>;

/// Whether the screen is a postcard now. In the window, a loss stays on the original screen.
pub fn is_postcard(controller: &Controller, is_compact: bool) -> bool {
    match controller.phase() {
        Phase::Ready | Phase::Running | Phase::Paused => false,
        Phase::TimeIsUp(_) => is_compact,
        Phase::Solved(_) | Phase::Complete(_) => true,
    }
}

/// The notice of a loss. `None` unless the time is up.
pub fn loss(controller: &Controller) -> Option<Notice<'static, Action>> {
    let Phase::TimeIsUp(since) = controller.phase() else { return None };
    let choices = [
        Button::new(phrase!("retry"), Action::Reset).key(Key::Char('R')).default(),
        Button::new(phrase!("new-game"), Action::Deal),
        Button::new(phrase!("finish"), Action::FinishUnscored),
    ];
    let notice = Notice::new("lost", phrase!("time-is-up")).text([phrase!("retry-or-finish")]);
    let board = board::board_area(controller.puzzle().size());
    Some(notice.choices(choices).animated(Effect::Shutter, board, since))
}

/// `None` while the round is open. `picture` has the game's picture in the night's colors.
pub fn postcard<'a>(
    controller: &Controller,
    picture: &'a Preview,
    canvas: &mut Canvas,
) -> Option<Postcard<'a, Action>> {
    let game = &controller.game;
    let (card, effect, since) = match controller.phase() {
        Phase::Ready | Phase::Running | Phase::Paused => return None,
        Phase::TimeIsUp(_) => {
            let board = figure(controller, picture, 1.0);
            return Some(loss(controller)?.postcard(board, Vec::new()));
        }
        Phase::Solved(since) if game.has_met_target() => {
            (target_met(controller), Effect::Confetti, since)
        }
        Phase::Solved(since) if controller.is_for_child() => {
            (gentle_win(since, canvas), Effect::Fireworks, since)
        }
        Phase::Solved(since) => (solved(controller, since, canvas), Effect::Confetti, since),
        Phase::Complete(since) => (complete(controller), Effect::Fireworks, since),
    };
    let faded = if effect == Effect::Confetti { canvas.progress(since, FADE_TIME) } else { 1.0 };
    Some(Postcard {
        picture: Some(figure(controller, picture, faded)),
        celebration: Some((effect, since)),
        footer: game.mode.is_auto().then(|| controller.auto_count.strip(canvas)),
        ..card
    })
}

/// The whole picture, whose last tile has faded in by this fraction. An unfinished board is shown
/// as it stands.
fn figure<'a>(controller: &Controller, picture: &'a Preview, faded: f32) -> Block<'a, Action> {
    let board = controller.puzzle().board();
    let size = board.size();
    let figure = Block::figure(SIDE, SIDE, move |canvas, square| {
        let tiles = NightBoard { square, picture: picture.sprite(), coloring: Coloring::ByRows };
        match tiles.picture.filter(|_| board.is_solved()) {
            Some(sprite) => {
                sprite.show(canvas, square);
                darken(canvas, tiles.cell(size, size.cells() - 1), 1.0 - faded);
            }
            None => tiles.draw(canvas, &board, Motion::Still),
        }
    });
    let title = picture.sprite().map(|_| title_of(&controller.game.picture));
    let title = title.map(|title| Block::text(title).tone(Tone::Accent).one_line().centered());
    Block::column([figure].into_iter().chain(title.map(Block::frame_only))).gap(12)
}

/// Blackens a fraction of the pixels, evenly spread.
fn darken(canvas: &mut Canvas, area: Rect, fraction: f32) {
    const ORDER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
    for point in area.points() {
        if f32::from(ORDER[point.y as usize % 4][point.x as usize % 4]) < fraction * 16.0 {
            canvas.bgi.put_pixel(point, BLACK);
        }
    }
}

fn large(figure: Phrase) -> Block<'static, Action> {
    Block::text(figure).size(2).centered()
}

fn line(words: Phrase, tone: Tone) -> Block<'static, Action> {
    Block::text(words).tone(tone).centered()
}

fn solved(
    controller: &Controller,
    since: Duration,
    canvas: &mut Canvas,
) -> Postcard<'static, Action> {
    let (game, puzzle) = (&controller.game, controller.puzzle());
    let rules = game.mode.rules();
    let mut message = vec![earned_stars(controller, since, canvas)];
    if rules.is_timed {
        message.extend(score(controller));
    } else {
        message.push(large(phrase!("moves-made", moves = puzzle.moves())));
        let is_shown = game.blockers().has(Reason::Shown);
        let remark = if is_shown { phrase!("stars-after-show-me") } else { phrase!("bravo") };
        message.push(line(remark, Tone::Accent));
        message.extend(
            (rules.goal == Goal::Drills).then(|| line(phrase!("method-learned"), Tone::Plain)),
        );
    }
    Postcard {
        layer: "solved",
        subject: Some(Phrase::list([mode_name(game.mode), puzzle.size().to_string().into()])),
        message,
        buttons: buttons(controller, Action::Advance),
        ..Postcard::new(phrase!("solved"))
    }
}

/// Every win of a child is celebrated in full, and what follows is chosen by two pictures.
fn gentle_win(since: Duration, canvas: &mut Canvas) -> Postcard<'static, Action> {
    let again =
        pictured(Button::new(phrase!("same-picture"), Action::Deal), Sign::Again, LIGHT_GRAY);
    let next = pictured(
        Button::new(phrase!("next-picture"), Action::Advance).default(),
        Sign::Onward,
        YELLOW,
    );
    let lit = stars::landed(canvas, MOST, Some(since));
    Postcard {
        layer: "solved",
        message: vec![stars::landing(lit, MOST, MOST), Block::buttons([again, next]).height(110)],
        ..Postcard::new(phrase!("bravo"))
    }
}

/// The stars land one by one from `since`. A mode with no clock has only one star to earn.
fn earned_stars(
    controller: &Controller,
    since: Duration,
    canvas: &mut Canvas,
) -> Block<'static, Action> {
    let earned = controller.par.stars(controller.puzzle().moves(), controller.game.blockers());
    let most = if controller.game.mode.rules().is_timed { MOST } else { 1 };
    stars::landing(stars::landed(canvas, earned, Some(since)), earned, most)
}

/// The points of a timed board, and the lines that explain them and the stars.
fn score(controller: &Controller) -> Lines {
    let (game, puzzle, par) = (&controller.game, controller.puzzle(), controller.par);
    let blockers = game.blockers();
    let points = if blockers.is_scored() {
        phrase!("points", points = game.run.worth())
    } else {
        phrase!("unscored")
    };
    let rule = if blockers.has(Reason::Shown) {
        phrase!("stars-after-show-me")
    } else if blockers.is_assisted() || blockers.has(Reason::Overtime) {
        phrase!("stars-limited", helped = blockers.is_assisted())
    } else if blockers.has(Reason::SecondTry) {
        phrase!("second-try-stars")
    } else {
        phrase!("stars-explained", par = par.0, more = par.and_a_half())
    };
    let place = controller.place.map(|place| phrase!("sign-place", place));
    let mut lines =
        vec![large(points), line(moves_in_time(puzzle.moves(), puzzle.elapsed()), Tone::Plain)];
    lines.extend(game.sender.map(senders_result).or(place).map(|news| line(news, Tone::Accent)));
    lines.extend(help_used(blockers).into_iter().chain([rule]).map(|note| line(note, Tone::Faint)));
    lines
}

/// The end of Auto's last size.
fn complete(controller: &Controller) -> Postcard<'static, Action> {
    let run = &controller.game.run;
    let is_all = run.scores.len() + 1 == Size::ORIGINAL.len();
    Postcard {
        layer: "complete",
        subject: Some(mode_name(controller.game.mode)),
        message: vec![
            lanterns(Size::ORIGINAL.len(), Size::ORIGINAL.len()),
            large(phrase!("points", points = run.total())),
            line(phrase!("next-picture-follows", all = is_all), Tone::Plain),
        ],
        buttons: buttons(controller, Action::StepPicture(1)),
        ..Postcard::new(phrase!("picture-complete"))
    }
}

fn buttons(controller: &Controller, next: Action) -> Vec<Button<'static, Action>> {
    let caption = match controller.game.mode.rules().after_win {
        AfterWin::NextSize => phrase!("continue"),
        AfterWin::NextPicture | AfterWin::NewShuffle | AfterWin::Back => phrase!("new-game"),
    };
    commands::after_win().into_iter().chain([Button::new(caption, next).default()]).collect()
}

/// A lantern for each step of a series, lit if the step is done. Such steps earn no stars.
fn lanterns(lit: usize, count: usize) -> Block<'static, Action> {
    Block::figure(52 * count as i32, 64, move |canvas, area| {
        for number in 0..count {
            canvas.lantern(area.share(number, count, 0), number, number < lit);
        }
    })
}

/// The end of a drill, or of a stage that was tried again.
fn target_met(controller: &Controller) -> Postcard<'static, Action> {
    let (game, puzzle) = (&controller.game, controller.puzzle());
    let moves = large(phrase!("moves-made", moves = puzzle.moves()));
    let (subject, message) = match game.drill() {
        Some(drill) => {
            let next = line(
                if drill.has_arrow {
                    phrase!("now-without-arrow")
                } else {
                    phrase!("drill-done", skill = drill.skill.name())
                },
                Tone::Plain,
            );
            (
                drill_name(drill),
                vec![lanterns(drill.number().div_ceil(2), Skill::ALL.len()), moves, next],
            )
        }
        None => {
            let par = stages::par(puzzle.start());
            let against = phrase!("stage-done", moves = puzzle.moves(), par);
            (mode_name(game.mode), vec![moves, line(against, Tone::Plain)])
        }
    };
    let buttons = vec![
        Button::new(phrase!("retry"), Action::Reset).key(Key::Char('R')),
        Button::new(phrase!("go-on"), Action::Advance).default(),
    ];
    Postcard {
        layer: "target",
        subject: Some(subject),
        message,
        buttons,
        ..Postcard::new(phrase!("bravo"))
    }
}
