//! The review of a solved puzzle, which steps through the player's moves or the best ones found.

use super::coaching::beat;
use super::motion::Motion;
use super::night_board::{Coloring, NightBoard};
use super::stage_table::{StageTable, name_of};
use super::timeline::Timeline;
use super::{start, tunes};
use crate::framework::client::Task;
use crate::framework::drawing::Preview;
use crate::framework::runtime::{Context, Presentation, Route, Screen, ScreenEvent};
use crate::framework::wording::reading;
use crate::games::slide::coach::Solution;
use crate::games::slide::{Board, Direction, Puzzle};
use crate::games::solves::Time;
use crate::pc::ega::*;
use crate::pc::{Key, Rect};
use crate::session::start::Start;
use crate::store::PictureEntry;
use crate::ui::{Block, Button, Notice, Theme, Tone, Ui, icons};
use crate::words::{Phrase, phrase};
use crate::work::Job;
use std::time::Duration;

/// The card with the board and its timeline.
const BOARD_CARD: Rect = Rect::new(6, 31, 305, 387);
const BOARD: Rect = Rect::sized(16, 41, 280, 280);
const PROGRESS: Rect = Rect::new(14, 328, 297, 381);
const PLAYER: Rect = Rect::new(6, 392, 305, 457);
const STAGES: Rect = Rect::new(311, 31, 633, 457);

pub struct Replay {
    start: Board,
    /// The puzzle's picture. Without one, the tiles are colored.
    picture: Option<PictureEntry>,
    preview: Preview,
    coloring: Coloring,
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
    pub fn of(puzzle: &Puzzle, picture: Option<PictureEntry>, times: Vec<Duration>) -> Route {
        let puzzle = puzzle.clone();
        Route::to(move |context| Self::new(&puzzle, picture, times, context))
    }

    fn new(
        puzzle: &Puzzle,
        picture: Option<PictureEntry>,
        times: Vec<Duration>,
        context: &mut Context,
    ) -> Self {
        let mut preview = Preview::at_night();
        preview.show(picture.clone().map(Into::into), BOARD, context);
        let coloring = Coloring::by_rows_if(picture.is_some() || context.settings().colors_by_rows);
        let start = puzzle.start();
        let own = puzzle.path().to_vec();
        let best = context.work(Job::solve(start));
        Self {
            start,
            picture,
            preview,
            coloring,
            own,
            best,
            stages: StageTable::new(puzzle, times, coloring),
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
        let picture = self.picture.as_ref().unwrap_or(&context.state.last_used.picture);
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

/// The parts of the screen.
impl Replay {
    /// The timeline, over the number and the time of the move on show.
    fn progress(&self) -> Block<'static, Action> {
        let moves = self.moves().len();
        let timeline = if self.shows_best {
            Timeline { stages: vec![(YELLOW, 1.0)], mark: self.step as f32 / moves.max(1) as f32 }
        } else {
            self.stages.timeline(self.step)
        };
        let time = |moves| {
            let time = self.stages.time_after(moves).filter(|_| !self.shows_best)?;
            Some(reading(Some(Time::Hundredths((time.as_millis() / 10) as u32))))
        };
        let clock = time(self.step)
            .zip(time(moves))
            .map(|(time, total)| Block::text(format!("{time}/{total}")).one_line().right());
        let count = phrase!("move-of", step = self.step, moves);
        let count = Block::text(count).tone(Tone::Accent).one_line();
        let words = match clock {
            Some(clock) => Block::row([count, clock]).gap(0),
            None => count.centered(),
        };
        Block::column([timeline.block(PROGRESS.width()), words]).gap(4).class("progress")
    }

    /// The player's number of moves, and the lowest number known.
    fn totals(&self) -> Block<'static, Action> {
        let best = match (self.best.get(), self.best_moves()) {
            (Some(Ok(Solution { is_optimal: true, .. })), Some(best)) => {
                phrase!("fewest-possible", moves = best.len())
            }
            (_, Some(best)) => phrase!("best-found", moves = best.len()),
            (_, None) => phrase!("thinking"),
        };
        let lines = [phrase!("your-moves", moves = self.own.len()), best];
        Block::column(lines.map(|line| Block::text(line).centered())).gap(0).class("totals")
    }

    /// The buttons that choose whose moves are shown, and step through those moves.
    fn player(&self) -> Block<'static, Action> {
        let whose = |caption, key, is_best| {
            let button = Button::new(caption, Action::ShowBest(is_best)).key(key);
            Block::from(button.latched_if(self.shows_best == is_best))
        };
        let table = Button::new(phrase!("stages"), Action::ShowStages(true));
        let choices = [
            whose(phrase!("yours"), Key::Up, false),
            whose(phrase!("best"), Key::Down, true),
            Block::from(table).compact_only(),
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
        let caption = if self.next_beat.is_some() { phrase!("pause") } else { phrase!("play") };
        let play = Button::new(caption, Action::PlayOrPause).key(Key::Enter).key(Key::Char(' '));
        Block::column([
            Block::row([Block::buttons(steps).gap(4).weight(2), play.into()])
                .gap(4)
                .class("inline-buttons"),
            Block::row(choices).gap(4).class("buttons"),
        ])
    }

    fn try_button(&self) -> Option<Button<'static, Action>> {
        let caption = phrase!("try-stage", stage = name_of(self.stages.stage()?));
        Some(Button::new(caption, Action::TryStage).play_key('R').likeliest_if(true))
    }

    fn table(&self) -> Block<'static, Action> {
        Block::column([self.totals(), self.stages.block(Action::SelectStage)]).gap(4).card()
    }

    /// A small display has no room for the table beside the board, so it opens the table on request.
    fn show_compact(&self, ui: &mut Ui<Action>, board: Rect) {
        let verdict = Block::column([self.progress(), self.stages.verdict()]);
        let side = Block::column([verdict.card().grow().class("stage-verdict"), self.player()]);
        ui.deck("puzzle replay", Block::frame_part(board.inset(-4)), side);
    }
}

impl Screen for Replay {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        Presentation::Page(phrase!("review"), Theme::NIGHT)
    }

    fn view(&self, ui: &mut Ui<Action>, _: &Context) {
        let board =
            NightBoard { square: BOARD, picture: self.preview.sprite(), coloring: self.coloring };
        ui.card(BOARD_CARD, BLACK);
        board.draw(ui, &self.start.after_all(&self.moves()[..self.step]), self.motion);
        ui.lay_out(PROGRESS, &self.progress(), BLACK);
        ui.lay_out(PLAYER, &self.player(), BLACK);
        let verdict = Block::column([self.stages.verdict()]).card();
        let stages = [self.table().grow(), verdict.grow(), Block::buttons(self.try_button())];
        ui.lay_out(STAGES, &Block::column(stages).gap(5), BLACK);
        if ui.scene.is_compact {
            self.show_compact(ui, board.area(self.start.size()));
        }
        if let Some(beat) = self.next_beat {
            ui.redraw_at(beat);
        }
        ui.shortcut(Key::Tab, Action::SelectStage(self.stages.next()));
        ui.shortcut(Key::F(2), Action::Back);
        ui.status_bar(phrase!("replay-prompt"), [(Key::Esc, phrase!("back"), Action::Back)]);
        if self.shows_stages && ui.scene.is_compact {
            let close = Button::new(phrase!("close"), Action::ShowStages(false)).key(Key::Esc);
            let notice = Notice::new("stages", phrase!("stages")).with(self.table());
            ui.notice(notice.choices(self.try_button().into_iter().chain([close])));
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
