//! The list of saved games, to load or delete.

use crate::app::client::{Reply, Task};
use crate::app::drawing::{Preview, pegs};
use crate::app::pictures::title_of;
use crate::app::runtime::{Choice, Context, Presentation, Screen, ScreenEvent};
use crate::app::wording::{clock_face, date_of, game_name, summary};
use crate::games::colors::Transcript;
use crate::pc::ega::*;
use crate::pc::{Key, Rect};
use crate::session::game::AnyGame;
use crate::session::saves;
use crate::session::saves::SavedGame;
use crate::ui::{ButtonState, Canvas, Ink, List, ListMove, Relief, Theme, Ui};
use crate::words::{Phrase, phrase};

const PANEL: Rect = Rect::new(8, 32, 631, 455);
const LIST: Rect = Rect::new(18, 42, 421, 405);
const PREVIEW: Rect = Rect::new(432, 42, 621, 231);
const BUTTONS: Rect = Rect::new(18, 414, 621, 445);
const ROWS: usize = 9;

pub struct Saves {
    reply: Reply<SavedGame>,
    /// `None` until the store has listed them.
    games: Option<Vec<SavedGame>>,
    listing: Task<Vec<SavedGame>>,
    list: List,
    preview: Preview,
    deletion: Task<()>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Move(ListMove),
    Load,

    Delete,
    Back,
}

impl Saves {
    pub fn new(reply: Reply<SavedGame>, context: &mut Context) -> Self {
        Self {
            reply,
            games: None,
            listing: context.read(saves::all),
            list: List::new(0, 1, ROWS),
            preview: Preview::default(),
            deletion: Task::default(),
        }
    }

    fn selected(&self) -> Option<&SavedGame> {
        self.games.as_ref()?.get(self.list.selected())
    }

    fn delete(&mut self, context: &mut Context) {
        let Some(games) = &mut self.games else { return };
        context.delete(games.remove(self.list.selected()));
        self.list.set_count(games.len());
    }
}

fn name_of(saved: &SavedGame) -> Phrase {
    match saved.name.as_deref() {
        Some("") => phrase!("imported-game"),
        Some(name) => Phrase::Verbatim(name.to_owned()),
        None => game_name(&saved.game),
    }
}

fn draw_item(canvas: &mut Canvas, saved: &SavedGame, area: Rect, is_selected: bool) {
    let theme = canvas.theme();
    canvas.fill(area, if is_selected { PINK } else { theme.light });
    canvas.fill(area.row(area.height() - 1, 1), theme.face);
    let upper = area.row(4, 16).padded(8, 0);
    let lower = area.row(20, 16).padded(8, 0);
    let subject = match &saved.game {
        AnyGame::Colors(_) | AnyGame::Reverse(_) => phrase!("colors-name"),
        AnyGame::Slide(game) => title_of(&game.picture),
    };
    canvas.label_shortened(upper.column(0, 272), name_of(saved), Ink::left(theme.text));
    canvas.label_shortened(upper.column(280, 84), date_of(saved.date), Ink::right(theme.shade));
    canvas.label_shortened(lower.column(0, 184), subject, Ink::left(theme.shade));
    canvas.label(lower.column(188, 176), summary(&saved.game), Ink::right(theme.text));
}

/// The last few guesses of a color game.
fn draw_rows(canvas: &mut Canvas, Transcript { rules, rows }: &Transcript) {
    const SHOWN: usize = 8;
    canvas.bevel(PREVIEW, Relief::Sunken, 2);
    canvas.guide.figures.push(PREVIEW);
    let mut rows = rows.iter().skip(rows.len().saturating_sub(SHOWN));
    for number in 0..SHOWN as i32 {
        let line = PREVIEW.padded(14, 8).row(number * 22, 18);
        let places = line.column(0, 114);
        if let Some(row) = rows.next() {
            pegs::row(canvas, places, &row.guess);
            pegs::feedback(canvas, line.column(120, 42), row.feedback, *rules);
        } else {
            let pitch = (places.width() / rules.pegs() as i32).min(22);
            for place in 0..rules.pegs() as i32 {
                pegs::hole(canvas, places.column(place * pitch, 18));
            }
        }
    }
}

impl Screen for Saves {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        Presentation::Page(phrase!("saved-games"), Theme::PHOTO)
    }

    fn view(&self, ui: &mut Ui<Action>, _: &Context) {
        let theme = ui.theme();
        ui.panel(PANEL);
        ui.paper(LIST);
        let games = self.games.as_ref().map_or(&[][..], Vec::as_slice);
        ui.list(LIST.inset(2), &self.list, Action::Move, |ui, item, area| {
            draw_item(ui, &games[item], area, item == self.list.selected());
            ui.say(name_of(&games[item]))
        });
        if games.is_empty() {
            let text = if self.games.is_some() { phrase!("no-saves") } else { phrase!("loading") };
            ui.paragraph_centered(LIST.inset(40), text, Ink::centered(theme.shade));
        }

        let detail = PREVIEW.row(PREVIEW.height() + 4, 16);
        match self.selected().map(|saved| &saved.game) {
            Some(AnyGame::Colors(game)) => {
                draw_rows(ui, game.run.round.transcript());
                ui.label(
                    detail,
                    phrase!("marks", marks = game.run.total()),
                    Ink::centered(theme.text),
                );
            }
            Some(AnyGame::Slide(game)) => {
                self.preview.draw_board(ui, PREVIEW, &game.run.round.board());
                let moves = game.run.round.moves();
                let time = clock_face(game.run.round.elapsed());
                ui.label(detail, phrase!("moves-in-time", moves, time), Ink::centered(theme.text));
            }
            Some(AnyGame::Reverse(session)) => draw_rows(ui, &session.game.transcript),
            None => ui.well(PREVIEW),
        }
        ui.paragraph(
            Rect::new(434, 270, 621, 405),
            phrase!("saves-explained"),
            Ink::left(theme.text),
        );

        let state = ButtonState::dimmed_unless(self.selected().is_some());
        ui.button_as(state, BUTTONS.share(0, 3, 8), phrase!("load"), Action::Load)
            .key(Key::Enter)
            .main();
        ui.button_as(state, BUTTONS.share(1, 3, 8), phrase!("delete"), Action::Delete)
            .key(Key::Delete)
            .main();
        ui.button(BUTTONS.share(2, 3, 8), phrase!("back-button"), Action::Back).main();
        ui.guide.asides.push(Rect { bottom: LIST.bottom, ..PREVIEW });
        ui.status_bar(phrase!("choose-a-save"), [(Key::Esc, phrase!("back"), Action::Back)]);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match (action, self.selected()) {
            (Action::Back, _) => context.back(),
            (Action::Move(movement), _) => {
                if self.list.follow(movement) {
                    self.act(Action::Load, context);
                }
            }
            (_, None) => context.tell(phrase!("no-saves")),
            (Action::Load, Some(saved)) => context.answer(&self.reply, saved.clone()),
            (Action::Delete, Some(saved)) => {
                let text = vec![name_of(saved), phrase!("delete-for-good")];
                self.deletion = context.ask(Choice::new(
                    phrase!("delete-save"),
                    text,
                    vec![(phrase!("delete"), ())],
                ));
            }
        }
    }

    fn update(&mut self, context: &mut Context) {
        if let Some(games) = self.listing.take() {
            self.list.set_count(games.len());
            self.games = Some(games);
        }
        if self.deletion.take().is_some() {
            self.delete(context);
        }
        let picture = self.selected().and_then(|saved| Some(saved.game.picture()?.clone().into()));
        self.preview.show(picture, PREVIEW.inset(5), context);
    }

    fn on_event(&mut self, event: ScreenEvent, _: &mut Context) {
        if let ScreenEvent::Wheel(notches) = event {
            self.list.scroll(notches.into());
        }
    }
}
