//! The last rounds that were won or lost, each of which can be reviewed.

use super::page::PAGE;
use super::review::verdict;
use crate::app::client::Task;
use crate::app::drawing::pegs;
use crate::app::runtime::{Context, Presentation, Route, Screen, ScreenEvent};
use crate::app::wording::{date_of, stage_name};
use crate::games::colors::Game;
use crate::pc::ega::*;
use crate::pc::{Key, Rect};
use crate::session::history::PastGame;
use crate::ui::{DESKTOP, Ink, List, ListMove, Ui};
use crate::words::phrase;

const ROWS: usize = 10;

pub struct PastGames {
    games: Task<Vec<(PastGame, Game)>>,
    list: List,
}

#[derive(Clone, Copy)]
pub enum Action {
    Move(ListMove),
    Review,
    Back,
}

impl PastGames {
    pub fn new(context: &mut Context) -> Self {
        let games = context.read_history(|summary| {
            summary
                .past_games
                .iter()
                .rev()
                .filter_map(|past| Some((past.clone(), past.game()?)))
                .collect()
        });
        Self { games, list: List::new(0, 1, ROWS) }
    }

    fn games(&self) -> &[(PastGame, Game)] {
        self.games.get().map_or(&[], Vec::as_slice)
    }
}

impl Screen for PastGames {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        PAGE
    }

    fn view(&self, ui: &mut Ui<Action>, _: &Context) {
        let room = ui.window(DESKTOP.padded(8, 5), phrase!("past-games"));
        let paper = ui.choices(
            room,
            vec![(phrase!("review"), Action::Review), (phrase!("back-button"), Action::Back)],
        );
        ui.paper(paper);
        ui.list(paper.inset(2), &self.list, Action::Move, |ui, item, area| {
            let (past, game) = &self.games()[item];
            let line = area.padded(6, 7);
            ui.fill(area.inset(1), if item == self.list.selected() { LIGHT_CYAN } else { WHITE });
            ui.label_shortened(line.column(0, 84), date_of(past.date), Ink::left(DARK_GRAY));
            ui.label(line.column(92, 84), stage_name(game.stage()), Ink::left(BLACK));
            pegs::row(ui, line.column(180, 96), &game.secret());
            ui.guide.figures.push(line.column(180, 96));
            ui.label(Rect { left: line.left + 290, ..line }, verdict(game), Ink::left(BLACK));
            format!("{}. {}", item + 1, ui.say(stage_name(game.stage())))
        });
        if self.games.get().is_some_and(Vec::is_empty) {
            ui.paragraph_centered(
                paper.inset(40),
                phrase!("no-past-games"),
                Ink::centered(DARK_GRAY),
            );
        }
        ui.status_bar(phrase!("choose-a-past-game"), [(Key::Esc, phrase!("back"), Action::Back)]);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Move(movement) if !self.list.follow(movement) => {}
            Action::Move(_) | Action::Review => match self.games().get(self.list.selected()) {
                Some((_, game)) => context.open(Route::ColorsReview(game.clone())),
                None => context.tell(phrase!("no-past-games")),
            },
            Action::Back => context.back(),
        }
    }

    fn update(&mut self, _: &mut Context) {
        self.list.set_count(self.games().len());
    }

    fn on_event(&mut self, event: ScreenEvent, _: &mut Context) {
        if let ScreenEvent::Wheel(notches) = event {
            self.list.scroll(notches.into());
        }
    }
}
