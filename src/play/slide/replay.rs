//! The review of a solved puzzle, which steps through the player's moves or the best ones found.

use std::time::Duration;

use super::board::Faces;
use super::coaching::beat;
use super::motion::Motion;
use super::stage_table::{StageTable, name_of};
use super::start;
use super::{board, deck, tunes};
use crate::framework::client::Task;
use crate::framework::pictures::Art;
use crate::framework::runtime::Route;
use crate::framework::runtime::{Context, Presentation, Screen, ScreenEvent};
use crate::games::slide::coach::Solution;
use crate::games::slide::{Board, Direction, Puzzle};
use crate::pc::ega::*;
use crate::pc::{Key, Rect};
use crate::session::start::Start;
use crate::ui::Notice;
use crate::ui::{Block, Button, Theme, Tone, Ui, icons};
use crate::words::{Phrase, phrase};
use crate::work::Job;

const TABLE: Rect = Rect::new(444, 32, 635, 217);
const PANEL: Rect = Rect::new(440, 222, 639, 461);

pub struct Replay {
    start: Board,
    art: Option<Art>,
    own: Vec<Direction>,
    best: Task<Result<Solution, Phrase>>,
    stages: StageTable,
    /// Whether the table of stages is open. Only a small display ever hides it.
    shows_stages: bool,
    shows_best: bool,
    /// How many of the moves have been made.
    step: usize,
    motion: Motion,
    /// When the next move is due, while the replay is playing by itself.
    next_beat: Option<Duration>,
}

#[derive(Clone, Copy)]
pub enum Action {
    ShowBest(bool),
    Step(isize),
    PlayOrPause,
    SelectStage(usize),
    ShowStages(bool),
    TryStage,
    Back,
}

impl Replay {
    /// The route to a puzzle's review. `times` has the time of each move, if a stopwatch took them.
    pub fn of(puzzle: &Puzzle, art: Option<Art>, times: Vec<Duration>) -> Route {
        let puzzle = puzzle.clone();
        Route::to(move |context| Self::new(&puzzle, art, times, context))
    }

    fn new(puzzle: &Puzzle, art: Option<Art>, times: Vec<Duration>, context: &mut Context) -> Self {
        let start = puzzle.start();
        let own = puzzle.path().to_vec();
        let best = context.work(Job::solve(start));
        Self {
            start,
            art,
            own,
            best,
            stages: StageTable::new(puzzle, times),
            shows_stages: false,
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

    fn try_stage(&self, context: &mut Context) {
        let Some(stage) = self.stages.stage() else { return };
        let picture = self.art.as_ref().map_or(&context.state.last_used.picture, |art| &art.entry);
        context.open(Start::New(start::rehearsal(stage.start, picture.clone())));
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
        Presentation::Page(phrase!("review"), Theme::PHOTO)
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
        ui.lay_out(TABLE, &self.stages.block(Action::SelectStage), BLACK);
        ui.shortcut(Key::Tab, Action::SelectStage(self.stages.next()));
        if let Some(beat) = self.next_beat {
            ui.redraw_at(beat);
        }

        let best = match (self.best.get(), self.best_moves()) {
            (Some(Ok(Solution { is_optimal: true, .. })), Some(best)) => {
                phrase!("fewest-possible", moves = best.len())
            }
            (_, Some(best)) => phrase!("best-found", moves = best.len()),
            (_, None) => phrase!("thinking"),
        };
        let lines = [phrase!("your-moves", moves = self.own.len()), best]
            .map(|line| Block::text(line).centered());
        let count = Block::heading(format!("{}/{}", self.step, moves.len())).tone(Tone::Accent);
        let whose = [
            Button::new(phrase!("yours"), Action::ShowBest(false))
                .key(Key::Up)
                .latched_if(!self.shows_best),
            Button::new(phrase!("best"), Action::ShowBest(true))
                .key(Key::Down)
                .latched_if(self.shows_best),
            Button::new(
                if self.next_beat.is_some() { phrase!("pause") } else { phrase!("play") },
                Action::PlayOrPause,
            )
            .key(Key::Enter)
            .key(Key::Char(' ')),
        ];
        let steps = [
            (icons::FIRST, phrase!("to-start"), Key::Home, isize::MIN),
            (icons::LEFT, phrase!("step-back"), Key::Left, -1),
            (icons::RIGHT, phrase!("step-on"), Key::Right, 1),
            (icons::LAST, phrase!("to-end"), Key::End, isize::MAX),
        ];
        let steps = steps.map(|(icon, name, key, steps)| {
            Button::new(name, Action::Step(steps)).icon(icon).key(key).unfocusable()
        });
        let [yours, theirs, play] = whose;
        let again = || {
            let caption = phrase!("try-stage", stage = name_of(self.stages.stage()?));
            Some(Button::new(caption, Action::TryStage).play_key('R'))
        };
        let table = Button::new(phrase!("stages"), Action::ShowStages(true));
        let side = Block::column([
            Block::column(lines.into_iter().chain([count])).on(BLACK).grow().class("figures"),
            Block::buttons(again()).frame_only(),
            Block::row([yours.into(), theirs.into(), Block::from(table).compact_only()])
                .class("buttons"),
            Block::column([Block::buttons(steps).weight(2), play.into()]).class("inline-buttons"),
        ])
        .on(PINK);
        ui.fill(PANEL, PINK);
        ui.lay_out(PANEL.inset(5), &side, PINK);
        deck::around_board(ui, size, side);
        ui.shortcut(Key::F(2), Action::Back);
        ui.status_bar(phrase!("replay-prompt"), [(Key::Esc, phrase!("back"), Action::Back)]);
        if self.shows_stages && ui.scene.is_compact {
            let close = Button::new(phrase!("close"), Action::ShowStages(false)).key(Key::Esc);
            let notice = Notice::new("stages", phrase!("stages"))
                .with(self.stages.block(Action::SelectStage));
            ui.notice(notice.choices(again().into_iter().chain([close])));
        }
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
            Action::SelectStage(number) => {
                self.stages.selected = number;
                self.shows_best = false;
                self.step = self.stages.stage().map_or(0, |stage| stage.moves.start);
                self.motion = Motion::Still;
            }
            Action::ShowStages(is_shown) => self.shows_stages = is_shown,
            Action::TryStage => self.try_stage(context),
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
