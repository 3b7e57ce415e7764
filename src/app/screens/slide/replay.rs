//! After a win: the player's moves against the best found, to step through.

use std::time::Duration;

use super::board::Faces;
use super::coaching::beat;
use super::motion::Motion;
use super::page::PAGE;
use super::{board, panels, tunes};
use crate::app::client::Task;
use crate::app::pictures::Art;
use crate::app::runtime::{Context, Presentation, Screen, ScreenEvent};
use crate::games::slide::coach::Solution;
use crate::games::slide::{Board, Direction, Puzzle};
use crate::pc::ega::*;
use crate::pc::{Key, Rect};
use crate::ui::{ButtonState, Ink, Role, Ui, icons};
use crate::words::{Phrase, phrase};
use crate::work::Job;

const PANEL: Rect = Rect::new(440, 222, 639, 461);

pub struct Replay {
    start: Board,
    art: Option<Art>,
    own: Vec<Direction>,
    best: Task<Result<Solution, Phrase>>,
    shows_best: bool,
    /// How many of the moves have been made.
    step: usize,
    motion: Motion,
    /// When the next move is due, while it plays by itself.
    next_beat: Option<Duration>,
}

#[derive(Clone, Copy)]
pub enum Action {
    ShowBest(bool),
    Step(isize),
    PlayOrPause,
    Back,
}

impl Replay {
    pub fn new(puzzle: &Puzzle, art: Option<Art>, context: &mut Context) -> Self {
        let start = puzzle.start();
        let own = puzzle.path().to_vec();
        let best = context.work(Job::solve(start));
        Self {
            start,
            art,
            own,
            best,
            shows_best: false,
            step: 0,
            motion: Motion::Still,
            next_beat: None,
        }
    }

    /// The coach's solution, unless the player has beaten it.
    fn best_moves(&self) -> Option<&[Direction]> {
        let best = self.best.get()?.as_ref().map_or(&self.own, |best| &best.moves);
        Some(if best.len() <= self.own.len() { best } else { &self.own })
    }

    fn moves(&self) -> &[Direction] {
        self.best_moves().filter(|_| self.shows_best).unwrap_or(&self.own)
    }

    fn step_by(&mut self, steps: isize, context: &mut Context) {
        let target = self.step.saturating_add_signed(steps).min(self.moves().len());
        let single = match target as isize - self.step as isize {
            1 => Some(self.moves()[self.step]),
            -1 => Some(self.moves()[target].opposite()),
            _ => None,
        };
        self.step = target;
        self.motion = single
            .map_or(Motion::Still, |direction| Motion::after(direction.into(), 0.0, context.now()));
        if let Some(direction) = single {
            context.play(tunes::slide(direction.into()));
        }
    }
}

impl Screen for Replay {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        PAGE
    }

    fn view(&self, ui: &mut Ui<Action>, _: &Context) {
        let moves = self.moves();
        let shown = self.start.after_all(&moves[..self.step]);
        let size = self.start.size();
        board::tray(ui, size);
        board::tiles(
            ui,
            &shown,
            Faces { art: self.art.as_ref(), has_numbers: true, has_ghost: false, focus: None },
            self.motion,
        );
        panels::preview(ui, self.art.as_ref(), size);
        if let Some(beat) = self.next_beat {
            ui.redraw_at(beat);
        }

        ui.fill(PANEL, PINK);
        let room = PANEL.inset(5);
        ui.well(room.row(0, 96));
        ui.guide.insets = vec![room.row(0, 96)];
        let best = match (self.best.get(), self.best_moves()) {
            (Some(Ok(Solution { is_optimal: true, .. })), Some(best)) => {
                phrase!("fewest-possible", moves = best.len())
            }
            (_, Some(best)) => phrase!("best-found", moves = best.len()),
            (_, None) => phrase!("thinking"),
        };
        let white = Ink::centered(WHITE);
        ui.label(room.row(10, 16), phrase!("your-moves", moves = self.own.len()), white);
        ui.label(room.row(28, 16), best, white);
        ui.label(
            room.row(56, 28).padded(4, 0),
            format!("{}/{}", self.step, moves.len()),
            Ink::centered(PINK).size(2),
        );

        let row = room.row(101, 28);
        ui.button_as(
            ButtonState::latched_if(!self.shows_best),
            row.share(0, 2, 4),
            phrase!("yours"),
            Action::ShowBest(false),
        )
        .key(Key::Up)
        .main();
        ui.button_as(
            ButtonState::latched_if(self.shows_best),
            row.share(1, 2, 4),
            phrase!("best"),
            Action::ShowBest(true),
        )
        .key(Key::Down)
        .main();
        let steps = [
            (icons::FIRST, phrase!("to-start"), Key::Home, isize::MIN),
            (icons::LEFT, phrase!("step-back"), Key::Left, -1),
            (icons::RIGHT, phrase!("step-on"), Key::Right, 1),
            (icons::LAST, phrase!("to-end"), Key::End, isize::MAX),
        ];
        for (place, (icon, name, key, steps)) in steps.into_iter().enumerate() {
            ui.icon_button(room.row(133, 32).share(place, 4, 4), icon, name, Action::Step(steps))
                .key(key)
                .role(if steps.unsigned_abs() == 1 { Role::Answer } else { Role::Plain });
        }
        let play = if self.next_beat.is_some() { phrase!("pause") } else { phrase!("play") };
        ui.button(room.row(169, 28), play, Action::PlayOrPause)
            .key(Key::Enter)
            .key(Key::Char(' '))
            .role(Role::Answer);
        ui.button(room.row(201, 28), phrase!("back"), Action::Back).key(Key::F(2)).main();
        ui.status_bar(phrase!("replay-prompt"), [(Key::Esc, phrase!("back"), Action::Back)]);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let was_playing = self.next_beat.take().is_some();
        match action {
            Action::ShowBest(true) if self.best.get().is_none() => {
                context.tell(phrase!("thinking"))
            }
            Action::ShowBest(shows_best) => {
                (self.shows_best, self.step, self.motion) = (shows_best, 0, Motion::Still)
            }
            Action::Step(steps) => self.step_by(steps, context),
            Action::PlayOrPause if was_playing => {}
            Action::PlayOrPause => {
                if self.step == self.moves().len() {
                    self.step_by(isize::MIN, context);
                }
                self.next_beat = Some(context.now() + beat(self.start.size()));
            }
            Action::Back => context.back(),
        }
    }

    fn on_event(&mut self, event: ScreenEvent, context: &mut Context) {
        if let ScreenEvent::Wheel(notches) = event {
            self.act(Action::Step(notches.into()), context);
        }
    }

    fn update(&mut self, context: &mut Context) {
        if self.next_beat.is_some_and(|beat| beat <= context.now()) {
            self.step_by(1, context);
            self.next_beat =
                (self.step < self.moves().len()).then(|| context.now() + beat(self.start.size()));
        }
    }
}
