//! Declares the parts of a riddle's screen.

use super::{Action, RiddleScreen};
use crate::framework::drawing::stars;
use crate::framework::runtime::Context;
use crate::framework::wording::{clock_face, daily_title};
use crate::games::Round;
use crate::games::colors::Notes;
use crate::games::riddle::Riddle;
use crate::games::riddle::book::BookRiddle;
use crate::pc::Key;
use crate::play::pegboard::highlight::Highlight;
use crate::play::pegboard::notes::NoteAction;
use crate::play::pegboard::page;
use crate::play::pegboard::reasons::technique_name;
use crate::play::pegboard::speech::Speech;
use crate::play::pegboard::worksheet::{self, Worksheet};
use crate::play::riddle::choices;
use crate::play::riddle::game::RiddleGame;
use crate::play::riddle::wording::{book_name, grade_name, name_of, verdict_of};
use crate::ui::{Block, Button, Notice, Tone, Ui};
use crate::words::{Phrase, phrase};

pub fn draw(ui: &mut Ui<Action>, screen: &RiddleScreen, context: &Context) {
    let game = &screen.game;
    let riddle = &game.run.round;
    match game.run.daily {
        Some(daily) => ui.compact_title(daily_title(daily.date), Some(name_of(riddle))),
        None => ui.compact_title(name_of(riddle), None),
    }
    let prompt = match riddle.answers().last().filter(|_| riddle.is_solved()) {
        Some(&secret) => {
            let landed = stars::landed(ui, game.run.stars(), screen.won_at);
            let review = Button::new(phrase!("review"), Action::Review).key(Key::F(2));
            let tools = [review, Button::share(Action::Share)].map(Button::unfocusable).into();
            let rows = (riddle.transcript(), secret);
            ui.postcard(worksheet::postcard(
                name_of(riddle),
                rows,
                screen.won_at,
                result(game, landed),
                tools,
            ));
            phrase!("well-done")
        }
        None => {
            ui.shortcut(Key::F(2), Action::Notes(NoteAction::Clue));
            let is_compact = ui.scene.is_compact;
            let offers_lesson = screen.is_new_grade.get() == Some(&true)
                && !choices::has_seen_lesson(&context.state.last_used, riddle.grade());
            worksheet::show(ui, || sheet(screen, is_compact, offers_lesson));
            page::offer_code(ui, Action::CopyCode, false);
            prompt(screen)
        }
    };
    ui.shortcut(Key::Char(page::EXIT_KEY), Action::Exit);
    let keys = [
        (Key::F(1), phrase!("help"), Action::Help),
        (Key::F(8), phrase!("new-game"), Action::Deal(riddle.grade())),
        (Key::Esc, phrase!("back"), Action::Exit),
    ];
    ui.status_bar(prompt, keys);
}

fn has_answer(screen: &RiddleScreen) -> bool {
    let riddle = &screen.game.run.round;
    screen.notebook.working_notes(&screen.game).answer(riddle.rules()).is_some_and(|answer| {
        let breaks_trial = screen.notebook.is_in_trial() && riddle.row_against(&answer).is_some();
        riddle.answers().last() != Some(&answer) && !breaks_trial
    })
}

fn sheet(screen: &RiddleScreen, is_compact: bool, offers_lesson: bool) -> Worksheet<'_, Action> {
    let RiddleScreen { game, notebook, .. } = screen;
    let notes = notebook.grid(game, Action::Notes);
    let wrong = game.wrong_answer().filter(|_| !notes.is_in_trial);
    let unfitting =
        Highlight { broken: Vec::from_iter(wrong.map(|(_, row)| row)), ..Highlight::default() };
    let clue = notebook.clue_button(is_compact, Action::Notes);
    let answer = Button::new(phrase!("answer"), Action::Answer).key(Key::Enter).unfocusable();
    let answer = answer.dimmed_unless(has_answer(screen)).likeliest_if(has_answer(screen));
    let (lesser_tools, tools) = match is_compact {
        true => (vec![notes.redo(), notes.check()], vec![notes.undo(), notes.what_if()]),
        false => (vec![notes.undo(), notes.redo(), notes.check()], vec![notes.what_if()]),
    };
    Worksheet {
        transcript: game.run.round.transcript(),
        lit: notebook.highlight().unwrap_or(unfitting),

        speech: notebook
            .speech(Action::Notes)
            .unwrap_or_else(|| remark(screen, notes.is_in_trial, offers_lesson)),
        price: (!game.run.blockers().is_assisted()).then(|| phrase!("clue-costs-a-star")),
        lesser_tools: lesser_tools.into_iter().flatten().collect(),
        tools: tools.into_iter().flatten().chain([clue, answer]).collect(),
        notes,
    }
}

/// What stands beside the rows while no clue does.
fn remark(screen: &RiddleScreen, is_in_trial: bool, offers_lesson: bool) -> Speech<Action> {
    let riddle = &screen.game.run.round;
    if is_in_trial {
        return Speech::new(
            phrase!("what-if-heading"),
            vec![Block::text(phrase!("what-if-explained"))],
        );
    }
    if let Some((answer, number)) = screen.game.wrong_answer() {
        let row = riddle.transcript().rows[number];
        let would = row.guess.exact_matches(&answer);
        let words =
            phrase!("answer-does-not-fit", row = number + 1, would, count = row.feedback.exact);
        return Speech::new(phrase!("not-yet"), vec![Block::text(words).tone(Tone::Accent)]);
    }
    if screen.game.notes != Notes::default() {
        let rule = [phrase!("riddle-rule"), phrase!("riddle-goal")].map(Block::text);
        return Speech::new(phrase!("how-to-play"), rule.into());
    }
    let mut blocks = Vec::from([phrase!("riddle-rule"), phrase!("riddle-primer")].map(Block::text));
    if offers_lesson {
        let lesson = phrase!("lesson-on", technique = technique_name(riddle.grade().technique()));
        blocks.push(Button::new(lesson, Action::Lesson).unfocusable().key(Key::F(5)).into());
    }
    Speech::new(phrase!("how-to-play"), blocks)
}

fn result(game: &RiddleGame, landed: u8) -> Notice<'static, Action> {
    let grade = game.run.round.grade();
    let stars = game.run.stars();
    let back = Button::new(phrase!("back"), Action::Exit);
    let another = Button::new(phrase!("next-riddle"), Action::Deal(grade)).default();
    let harder = grade.next().filter(|_| stars == Riddle::MOST_STARS);
    let choices = match (BookRiddle::with_seed(game.run.round.seed()).map(BookRiddle::next), harder)
    {
        (Some(Some(next)), _) => {
            vec![Button::new(book_name(next), Action::Open(next)).default(), back.frame_only()]
        }
        (Some(None), _) => vec![back.default()],
        (None, Some(harder)) => vec![
            another,
            Button::new(phrase!("try-grade", grade = grade_name(harder)), Action::Deal(harder)),
        ],
        (None, None) => vec![another, back.frame_only()],
    };
    Notice::new("solved", phrase!("riddle-solved"))
        .with(stars::landing(landed, stars, Riddle::MOST_STARS))
        .headline(clock_face(game.elapsed).into())
        .text([verdict_of(&game.run)])
        .choices(choices)
}

fn prompt(screen: &RiddleScreen) -> Phrase {
    if has_answer(screen) { phrase!("enter-answers") } else { phrase!("riddle-prompt") }
}
