//! A game's modes. One press starts a mode, or continues its latest game.

use crate::app::game_list::GameList;
use crate::framework::runtime::{Context, Presentation, Route, Screen};
use crate::framework::wording::mode_name;
use crate::framework::{CARD_PICTURE, ModeEntry, Opener, SideButton};
use crate::pc::Key;
use crate::session::{AnyGame, GameName};
use crate::ui::{Block, Button, Theme, Tone, Ui};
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

    fn card(&self, entry: &ModeEntry, is_first: bool, context: &Context) -> Block<'static, Action> {
        let mode = entry.modes[0];
        let (lines, action) = match context.state.latest.of_modes(&entry.modes) {
            Some(game) => {
                let summary = self.games.of(game).describe(game).progress;
                (
                    vec![Block::text(phrase!("to-continue", summary)).tone(Tone::Good)],
                    Action::Continue(game.clone()),
                )
            }
            None => {
                let setup = Block::text((entry.setup)(&context.state.last_used)).tone(Tone::Good);
                (
                    vec![Block::text(phrase!("mode-explained", mode = mode.name)), setup],
                    Action::Open(entry.start.clone()),
                )
            }
        };
        let name = Block::text(mode_name(mode)).size(2).tone(Tone::Accent).height(20);
        let words = [name].into_iter().chain(lines).map(Block::centered);
        let picture = Block::figure(CARD_PICTURE.width(), CARD_PICTURE.height(), entry.picture)
            .class("emblem");
        let face = Block::column([picture, Block::column(words).gap(2)]).gap(2);
        let card = Button::new(mode_name(mode), action).face(face).card();
        let card = if is_first { card.default() } else { card };
        let button = entry.button.as_ref().map(|SideButton { caption, name, open }| {
            let button = Button::new(caption.clone(), Action::Open(open.clone()));
            Block::from(button.named(name.as_ref().unwrap_or(caption).clone())).height(26)
        });
        Block::column([Block::from(card).height(0).grow()].into_iter().chain(button))
            .gap(2)
            .class("mode")
    }
}

impl Screen for Modes {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        Presentation::Page(phrase!("modes-of", game = self.name), Theme::NIGHT)
    }

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        const COLUMNS: usize = 3;
        let row = |(row, entries): (usize, &[ModeEntry])| {
            let card = |(column, entry)| self.card(entry, (row, column) == (0, 0), context);
            Block::row(entries.iter().enumerate().map(card)).gap(8).height(210).class("modes")
        };
        ui.page_of_cards(self.entries.chunks(COLUMNS).enumerate().map(row).collect(), Vec::new());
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
