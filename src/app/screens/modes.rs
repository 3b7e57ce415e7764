//! A game's modes. One press starts a mode, or continues its latest game.

use crate::app::game_list::GameList;
use crate::framework::runtime::{Context, Presentation, Route, Screen};
use crate::framework::wording::mode_name;
use crate::framework::{ModeEntry, Opener};
use crate::pc::Key;
use crate::session::{AnyGame, GameName};
use crate::ui::{Block, Button, Tone, Ui};
use crate::words::phrase;

pub struct Modes {
    games: GameList,
    name: GameName,
    entries: Vec<ModeEntry>,
}

#[derive(Clone)]
pub enum Action {
    Continue(AnyGame),
    Open(Opener),
    Back,
}

impl Modes {
    pub fn new(name: GameName, games: GameList, context: &mut Context) -> Self {
        context.refresh();
        let mut entries: Vec<_> = games
            .all()
            .flat_map(|game| game.mode_entries())
            .filter(|entry| entry.list == name)
            .collect();
        entries.sort_by_key(|entry| entry.rank);
        Self { games, name, entries }
    }

    fn line<'a>(
        &self,
        entry: &'a ModeEntry,
        is_first: bool,
        context: &Context,
    ) -> Block<'a, Action> {
        let mode = entry.modes[0];
        let (remark, action) = match context.state.latest.of_modes(&entry.modes) {
            Some(game) => {
                let summary = self.games.of(game).describe(game).progress;
                (
                    Block::text(phrase!("to-continue", summary)).tone(Tone::Accent),
                    Action::Continue(game.clone()),
                )
            }
            None => (
                Block::text(phrase!("mode-explained", mode = mode.name)),
                Action::Open(entry.start.clone()),
            ),
        };
        let name = Block::text(mode_name(mode)).size(2).tone(Tone::Accent);
        let emblem = Block::figure(34, 34, &*entry.emblem).class("emblem");
        let face = Block::row([emblem, Block::column([name, remark]).gap(0)]).gap(12);
        let button = Button::new(mode_name(mode), action).face(face);
        let button = if is_first { button.default() } else { button };
        let variant = entry.variant.as_ref().map(|variant| {
            let button = Button::new(variant.caption.clone(), Action::Open(variant.open.clone()));
            let button = match &variant.name {
                Some(name) => button.named(name.clone()),
                None => button,
            };
            Block::from(button).width(128)
        });
        Block::row([button.into()].into_iter().chain(variant)).gap(2).height(54).class("mode")
    }
}

impl Screen for Modes {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        Presentation::Page(
            phrase!("modes-of", game = self.name),
            self.games.named(self.name).theme(),
        )
    }

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        let lines = self
            .entries
            .iter()
            .enumerate()
            .map(|(number, entry)| self.line(entry, number == 0, context));
        ui.page(lines.collect(), Vec::new());
        ui.status_bar(phrase!("choose-a-mode"), [(Key::Esc, phrase!("back"), Action::Back)]);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Continue(game) => context.play_instead(Route::Game(game)),
            Action::Open(open) => open(context),
            Action::Back => context.back(),
        }
    }
}
