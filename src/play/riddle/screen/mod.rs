//! A riddle's screen: what its controls do, and which riddle follows this one.

mod view;

use std::time::Duration;

use super::game::{Move, RiddleGame, table_of};
use super::{choices, example, start, wording};
use crate::framework::ShareCard;
use crate::framework::client::Task;
use crate::framework::runtime::{Context, Presentation, Route, Screen, ScreenEvent};
use crate::framework::sounds;
use crate::framework::wording::daily_title;
use crate::games::colors::{Color, Notes, PartialRow};
use crate::games::riddle::{Grade, Turn};
use crate::games::{Origin, Refusal, Round, Verdict};
use crate::play::pegboard::board::PegLayout;
use crate::play::pegboard::clues::Reasoning;
use crate::play::pegboard::editor::{Edit, Editor, explain};
use crate::play::pegboard::notes::Pencil;
use crate::play::pegboard::tunes;
use crate::session::start::Start;
use crate::session::{LiveGame, Session};
use crate::ui::{Marquee, Theme, Ui};
use crate::words::{Phrase, phrase};

pub struct RiddleScreen {
    game: Session<RiddleGame>,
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
    pub fn new(game: Session<RiddleGame>, context: &mut Context) -> Self {
        let grade = game.run.round.grade();
        if game.run.origin != Origin::Chosen {
            context.remember(|last| choices::choose_grade(last, grade));
        }
        let transcript = game.run.round.transcript();
        Self {
            editor: Editor::default(),
            pencil: Pencil::default(),
            reasoning: game.is_review().then(|| Reasoning::clue(transcript, game.notes, context)),
            is_first_answer: false,
            is_new_grade: context
                .read_history(move |summary| summary.records.table(&table_of(grade)).wins == 0),
            marquee: Marquee::new(context.now()),
            won_at: None,
            game,
        }
    }

    fn edit(&mut self, edit: Edit, context: &mut Context) {
        let riddle = &self.game.run.round;
        let mut current_row = riddle.current_row();
        // A wrong answer can be mended a place at a time, or simply typed over.
        if matches!(edit, Edit::Pick(..))
            && current_row.cursor().is_none()
            && riddle.unfitting_row().is_some()
        {
            current_row = PartialRow::empty(riddle.rules().pegs());
        }
        match (edit, self.editor.apply(edit, current_row, &[], context.pointer)) {
            (_, Err(error)) => context.tell(explain(error)),
            (Edit::Confirm, Ok(_)) => self.take_turn(Turn::Confirm, context),
            (_, Ok(current_row)) => {
                context.play(tunes::edit(edit));
                self.take_turn(Turn::EditRow(current_row), context);
            }
        }
    }

    fn take_turn(&mut self, turn: Turn, context: &mut Context) {
        match self.game.apply(Move::Turn(turn)).map(|()| self.game.run.round.verdict()) {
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
            write_notes(&mut self.game, |notes| reasoning.write_in(notes));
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

    fn session(&mut self) -> Option<&mut dyn LiveGame> {
        Some(&mut self.game)
    }

    fn view(&self, ui: &mut Ui<Action>, _: &Context) {
        view::draw(ui, self);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let riddle = &self.game.run.round;
        match action {
            Action::Edit(edit) => self.edit(edit, context),
            Action::Note(place, color) => {
                write_notes(&mut self.game, |notes| self.pencil.mark(notes, place, color, context));
                self.reasoning.take_if(|reasoning| !reasoning.stays_after_marking());
            }
            Action::Clue => self.ask_for_clue(context),
            Action::NoteClue => {
                match self.reasoning.take_if(|reasoning| reasoning.can_be_noted()) {
                    Some(reasoning) => {
                        write_notes(&mut self.game, |notes| reasoning.write_in(notes))
                    }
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
            Action::Review => context.open(Start::New(start::review(riddle))),
            Action::Share => wording::card(&self.game.run).share(context),
            Action::CopyCode => ShareCard::of_code(&self.game.code()).share(context),
            Action::Deal(grade) => {
                context.replace(Start::New(start::of_grade(grade, self.game.run.seeded_dealer())))
            }
            Action::Help => {
                let page = example::help(riddle.grade());
                context.open(Route::to(|_| page));
            }
            Action::Exit => context.back(),
        }
    }

    fn update(&mut self, context: &mut Context) {
        if self.game.run.round.is_solved()
            && let Some(result) = Route::day_of(self.game.snapshot())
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
            self.is_first_answer |= !self.game.run.blockers().is_assisted();
            self.game.send(Move::TakeHelp);
        }
    }

    fn on_event(&mut self, event: ScreenEvent, context: &mut Context) {
        if event == ScreenEvent::Input {
            self.marquee.keep_going(context.now());
        }
        let rules = self.game.run.round.rules();
        write_notes(&mut self.game, |notes| self.pencil.on_event(event, notes, rules, context));
        if let Some(current_row) =
            self.editor.on_event(event, &PegLayout::new(rules).secret_places(), context)
        {
            self.take_turn(Turn::EditRow(current_row), context);
        }
    }
}

fn write_notes(game: &mut Session<RiddleGame>, change: impl FnOnce(&mut Notes)) {
    let mut notes = game.notes;
    change(&mut notes);
    game.send(Move::WriteNotes(notes));
}
