//! A riddle's screen: what its controls do, and which riddle follows this one.

mod example;
mod view;

use std::time::Duration;

pub use example::help;

use super::board::PegLayout;
use super::clues::Reasoning;
use super::editor::{Edit, Editor, explain};
use super::notes::Pencil;
use super::tunes;
use crate::app::client::Task;
use crate::app::runtime::{Context, Presentation, Route, Screen, ScreenEvent};
use crate::app::sharing::ShareCard;
use crate::app::sounds;
use crate::app::wording::daily_title;
use crate::games::colors::{Color, Draft, Notes};
use crate::games::riddle::{Grade, Turn};
use crate::games::{Origin, Reason, Refusal, Round, Verdict};
use crate::session::Table;
use crate::session::game::{AnyGame, RiddleGame};
use crate::session::history::Judgement;
use crate::session::start::{Setup, Start};
use crate::ui::{Marquee, Theme, Ui};
use crate::words::{Phrase, phrase};

pub struct RiddleScreen {
    game: RiddleGame,
    editor: Editor,
    pencil: Pencil,
    reasoning: Option<Reasoning>,
    /// The clue on show is the first help of the riddle.
    is_first_answer: bool,
    /// The player has yet to solve one of this grade.
    is_new_grade: Task<bool>,
    marquee: Marquee,
    won_at: Option<Duration>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Edit(Edit),
    Note(usize, Color),
    Clue,
    NoteClue,
    Check,
    Review,
    Share,
    CopyCode,
    Deal(Grade),
    Help,
    Exit,
}

impl RiddleScreen {
    pub fn new(game: RiddleGame, context: &mut Context) -> Self {
        let grade = game.run.round.grade();
        if game.run.origin != Origin::Chosen {
            context.remember(|last| last.grade = grade);
        }
        let transcript = game.run.round.transcript();
        Self {
            editor: Editor::default(),
            pencil: Pencil::default(),
            reasoning: game.is_review().then(|| Reasoning::clue(transcript, game.notes, context)),
            is_first_answer: false,
            is_new_grade: context
                .read_history(move |summary| summary.records.table(Table::Riddle(grade)).wins == 0),
            marquee: Marquee::new(context.now()),
            won_at: None,
            game,
        }
    }

    fn edit(&mut self, edit: Edit, context: &mut Context) {
        let riddle = &self.game.run.round;
        let mut draft = riddle.draft();
        // A wrong answer can be mended a place at a time, or simply typed over.
        if matches!(edit, Edit::Pick(..))
            && draft.cursor().is_none()
            && riddle.unfitting_row().is_some()
        {
            draft = Draft::empty(riddle.rules().pegs());
        }
        match (edit, self.editor.apply(edit, draft, &[], context.pointer)) {
            (_, Err(error)) => context.tell(explain(error)),
            (Edit::Confirm, Ok(_)) => self.take_turn(Turn::Confirm, context),
            (_, Ok(draft)) => {
                context.play(tunes::edit(edit));
                self.take_turn(Turn::Redraft(draft), context);
            }
        }
    }

    fn take_turn(&mut self, turn: Turn, context: &mut Context) {
        match self.game.run.round.play(turn) {
            Err(Refusal::Illegal(error)) => context.tell(explain(error)),
            Ok(verdict) if turn == Turn::Confirm => {
                self.reasoning = None;
                self.won_at = (verdict == Verdict::Won).then(|| context.now());
                context.play(if verdict == Verdict::Won { sounds::WIN } else { tunes::MISS });
            }
            Ok(_) | Err(Refusal::RoundIsOver) => {}
        }
    }

    fn ask_for_clue(&mut self, context: &mut Context) {
        self.is_first_answer = false;
        if let Some(reasoning) = &mut self.reasoning {
            if reasoning.turn_page() {
                return;
            }
            reasoning.write_in(&mut self.game.notes);
        }
        self.reasoning =
            Some(Reasoning::clue(self.game.run.round.transcript(), self.game.notes, context));
    }
}

impl Screen for RiddleScreen {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        let title = match self.game.run.daily {
            Some(daily) => daily_title(daily.date),
            None if self.game.is_review() => phrase!("review"),
            None => phrase!("riddle-title"),
        };
        Presentation::Page(title, Theme::EGA)
    }

    fn subtitle(&self) -> Option<Phrase> {
        Some(phrase!("code-is", code = self.game.code().to_string()))
    }

    fn game(&self) -> Option<AnyGame> {
        Some(self.game.clone().into())
    }

    fn view(&self, ui: &mut Ui<Action>, _: &Context) {
        view::draw(ui, self);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let riddle = &self.game.run.round;
        match action {
            Action::Edit(edit) => self.edit(edit, context),
            Action::Note(place, color) => {
                self.pencil.mark(&mut self.game.notes, place, color, context);
                self.reasoning.take_if(|reasoning| !reasoning.outlasts_marking());
            }
            Action::Clue => self.ask_for_clue(context),
            Action::NoteClue => {
                match self.reasoning.take_if(|reasoning| reasoning.can_be_noted()) {
                    Some(reasoning) => reasoning.write_in(&mut self.game.notes),
                    None => context.tell(phrase!("nothing-to-note")),
                }
            }
            Action::Check if self.game.notes == Notes::default() => {
                context.tell(phrase!("mark-first"))
            }
            Action::Check => {
                self.reasoning =
                    Some(Reasoning::check(riddle.transcript(), self.game.notes, context))
            }
            Action::Review => context.open(Start::Reasoning(riddle.seed())),
            Action::Share => ShareCard::of_riddle(&self.game.run).share(context),
            Action::CopyCode => ShareCard::of_code(&self.game.code()).share(context),
            Action::Deal(grade) => {
                context.replace(Start::New(Setup::Riddle(grade), self.game.run.seeded_dealer()))
            }
            Action::Help => context.open(Route::RiddleHelp(riddle.grade())),
            Action::Exit => context.back(),
        }
    }

    fn update(&mut self, context: &mut Context) {
        if self.game.run.round.is_solved()
            && let Some(result) = Route::day_of(self.game.clone().into())
        {
            return context.replace(result);
        }
        let Some(reasoning) = &mut self.reasoning else {
            self.is_first_answer = false;
            return;
        };
        reasoning.update(context);
        if let Some(cause) = reasoning.error().cloned() {
            self.reasoning = None;
            context.tell(phrase!("no-answer", cause));
        } else if reasoning.has_helped() && !self.game.is_review() {
            self.is_first_answer |= !self.game.run.standing().is_assisted();
            self.game.run.add_reason(Reason::Hinted);
        }
    }

    fn judged(&mut self, judgement: Judgement) {
        self.game.run.add_reason(judgement.reasons);
    }

    fn on_event(&mut self, event: ScreenEvent, context: &mut Context) {
        match event {
            ScreenEvent::Recalled(reasons) => return self.game.run.add_reason(reasons),
            ScreenEvent::Input => self.marquee.keep_going(context.now()),
            _ => {}
        }
        let rules = self.game.run.round.rules();
        self.pencil.on_event(event, &mut self.game.notes, rules, context);
        if let Some(draft) =
            self.editor.on_event(event, &PegLayout::new(rules).secret_places(), context)
        {
            self.take_turn(Turn::Redraft(draft), context);
        }
    }
}
