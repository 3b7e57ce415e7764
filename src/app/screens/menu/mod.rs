//! The title screen.

mod today;
mod tune;

use std::time::Duration;

use crate::app::game_list::GameList;
use crate::app::sharing::{Link, moving};
use crate::framework::client::{PlayerFile, Request, Task};
use crate::framework::drawing::logo;
use crate::framework::pictures::Art;
use crate::framework::runtime::{Context, Presentation, Route, Screen, ScreenEvent};
use crate::framework::{MenuCard, Opener};
use crate::pc::Key;
use crate::pc::ega::*;
use crate::session::GameName;
use crate::session::history::{self, Dailies};
use crate::session::start::Start;
use crate::store::{Settings, archive_text};
use crate::ui::{Block, Button, Theme, Tone, Ui};
use crate::words::{Language, Phrase, phrase};

/// The title tune starts this late, so that the first frame need not wait for the sound device.
const TUNE_DELAY: Duration = Duration::from_millis(300);

pub struct Menu {
    games: GameList,
    dailies: Task<Dailies>,
    /// Whether this is a Home Screen copy with no results yet. Such a copy offers to paste the
    /// games that were played in a tab.
    is_new_copy: Task<bool>,
    /// When the title tune is to start. `None` once the tune has started or been called off.
    tune_due: Option<Duration>,
    tune_began: Option<Duration>,
    dropped: Task<Art>,
}

#[derive(Clone)]
pub enum Action {
    Play(GameName),
    Modes(GameName),
    Open(Opener),
    Daily(GameName),
    Calendar,
    MyGames,
    Records,
    Settings,
    Paste,
    Speak(Language),
    Help,
    Exit,
}

impl Menu {
    pub fn new(games: GameList, context: &mut Context) -> Self {
        Self {
            games,
            dailies: context.read_history(|summary| summary.dailies.clone()),
            is_new_copy: is_new_copy(context),
            tune_due: Some(context.now() + TUNE_DELAY),
            tune_began: None,
            dropped: Task::default(),
        }
    }
}

fn is_new_copy(context: &mut Context) -> Task<bool> {
    if context.state.environment.is_installed {
        context.read(|store| !store.has(history::KEY))
    } else {
        Task::ready(false)
    }
}

impl Menu {
    /// `number` is the card's place in the row, from 1, and also its key.
    fn card(
        &self,
        number: char,
        game: GameName,
        card: MenuCard,
        context: &Context,
    ) -> Block<'static, Action> {
        let line = match context.state.latest.on_card(game) {
            Some(game) => {
                let summary = self.games.of(game).describe(game).progress;
                Block::text(phrase!("to-continue", summary)).on(BLUE).tone(Tone::Accent)
            }
            None => Block::text(card.blurb),
        };
        let face = [
            Block::caption(card.title.clone()).size(2).tone(Tone::Accent).centered(),
            Block::figure(208, 128, card.emblem),
            line.centered().height(20),
        ];
        let play = Button::new(card.title, Action::Play(game))
            .key(Key::Char(number))
            .face(Block::column(face));
        let play = if number == '1' { play.default() } else { play };
        let modes = Button::new(card.modes, Action::Modes(game));
        Block::column([Block::from(play).grow(), modes.into()]).gap(2).class("card")
    }

    fn cards(&self) -> impl Iterator<Item = (GameName, MenuCard)> {
        self.games.all().filter_map(|game| Some((game.name(), game.menu_card()?)))
    }
}

impl Screen for Menu {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        Presentation::Page(phrase!("colors-title"), Theme::EGA)
    }

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        if let Some(due) = self.tune_due {
            ui.redraw_at(due);
        }
        let hop = self.tune_began.map_or(1.0, |start| ui.progress(start, tune::length()));
        let title = Block::figure(492, 64, move |canvas, area| {
            logo(canvas, area, phrase!("colors-title"), hop)
        });
        // The next language is offered under its own name, for a player who cannot read this one.
        let own = context.state.language().code();
        let other = Language::all()
            .cycle()
            .skip_while(|language| language.code() != own)
            .nth(1)
            .unwrap_or_default();
        let speak = (Key::F(9), Phrase::Verbatim(other.own_name()), Action::Speak(other));
        let help = (Key::F(1), phrase!("help"), Action::Help);
        let extras = [&help, &speak]
            .map(|(_, caption, action)| Button::new(caption.clone(), action.clone()));
        let paste = Button::new(phrase!("paste-my-games"), Action::Paste);
        let head = match self.is_new_copy.get() {
            Some(true) => Block::buttons([paste]),
            _ => title.class("logo"),
        };
        let body = vec![
            head,
            Block::row(
                ('1'..)
                    .zip(self.cards())
                    .map(|(number, (game, card))| self.card(number, game, card, context)),
            )
            .gap(16)
            .grow()
            .class("cards"),
            // The row stays empty until the dailies are read, since the date may be unknown till
            // then.
            today::block(self.games, self.dailies.get(), context.clock.today),
            Block::buttons([
                Button::new(phrase!("my-games-button"), Action::MyGames),
                Button::new(phrase!("records-button"), Action::Records),
                Button::new(phrase!("settings-button"), Action::Settings),
            ]),
            Block::buttons(extras).compact_only(),
        ];
        ui.page(vec![Block::column(body).gap(12).grow().class("menu")], Vec::new());
        let game_keys = self
            .cards()
            .flat_map(|(_, card)| card.keys)
            .map(|(letter, open)| (letter, Action::Open(open)));
        for (letter, action) in game_keys.chain([(phrase!("calendar-key"), Action::Calendar)]) {
            if let Some(letter) = ui.say(letter).chars().next() {
                ui.shortcut(Key::Char(letter), action);
            }
        }
        ui.status_bar(
            phrase!("choose-a-game"),
            [speak, help, (Key::Esc, phrase!("exit"), Action::Exit)],
        );
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Play(game) => context.open(Start::Card(game)),
            Action::Modes(game) => context.open(Route::Modes(game)),
            Action::Open(open) => open(context),
            Action::Daily(game) => context.open(Start::Daily(game, None)),
            Action::Calendar => context.open(Route::Calendar),
            Action::MyGames => context.open(Route::MyGames),
            Action::Records => context.open(Route::Records),
            Action::Settings => context.open(Route::Settings),
            Action::Paste => context.host.request(Request::Paste),
            Action::Speak(language) => {
                context.adopt(Settings { language: Some(language.code()), ..context.settings() })
            }
            Action::Help => {
                let keys =
                    (!context.state.environment.is_touch).then_some(phrase!("help-system-keys"));
                context.inform(
                    phrase!("help"),
                    [phrase!("menu-help")].into_iter().chain(keys).collect(),
                );
            }
            Action::Exit => context.back(),
        }
    }

    fn paste(&mut self, text: &str, context: &mut Context) {
        if archive_text::is_in(text) {
            moving::paste(text, context);
        } else if let Some(start) = Link::follow_text(text, self.games, context) {
            context.open(start);
        }
    }

    fn drop_file(&mut self, file: PlayerFile, context: &mut Context) {
        self.dropped = context.ask(|reply| Route::OpenPicture(file.into(), reply));
    }

    fn update(&mut self, context: &mut Context) {
        if self.tune_due.take_if(|due| *due <= context.now()).is_some() && !context.is_silent() {
            context.play(tune::TITLE);
            self.tune_began = Some(context.now());
        }
        if let Some(start) =
            self.dropped.take().and_then(|art| self.games.start_with_picture(&art, context))
        {
            context.open(start);
        }
    }

    fn on_event(&mut self, event: ScreenEvent, context: &mut Context) {
        if event == ScreenEvent::Uncovered {
            context.refresh();
            self.is_new_copy = is_new_copy(context);
            self.dailies = context.read_history(|summary| summary.dailies.clone());
        } else if event == ScreenEvent::Interrupted {
            self.tune_due = None;
            self.tune_began = None;
        }
    }
}
