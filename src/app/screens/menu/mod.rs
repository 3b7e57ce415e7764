//! The title screen.

mod emblems;
mod today;
mod tune;

use std::time::Duration;

use crate::app::client::{PlayerFile, Request, Task};
use crate::app::drawing::logo;
use crate::app::pictures::Art;
use crate::app::runtime::{Context, Presentation, Route, Screen, ScreenEvent};
use crate::app::sharing::{Link, import, moving};
use crate::app::wording::summary;
use crate::pc::ega::*;
use crate::pc::{Key, Rect};
use crate::session::history::{self, Dailies};
use crate::session::start::Start;
use crate::session::{ColorsMode, GameKind};
use crate::store::{Settings, archive, archive_text};
use crate::ui::{Block, Button, Canvas, Theme, Tone, Ui};
use crate::words::{Language, Phrase, phrase};

/// The first picture does not wait for the sound device.
const TUNE_DELAY: Duration = Duration::from_millis(300);

const CARDS: [GameCard; 2] = [
    GameCard {
        game: GameKind::Colors,
        title: phrase!("menu-colors"),
        blurb: phrase!("colors-blurb"),
        modes: phrase!("color-modes-button"),
        key: '1',
        emblem: emblems::colors,
    },
    GameCard {
        game: GameKind::Slide,
        title: phrase!("menu-slide"),
        blurb: phrase!("slide-blurb"),
        modes: phrase!("slide-modes-button"),
        key: '2',
        emblem: emblems::slide,
    },
];

pub struct Menu {
    dailies: Task<Dailies>,
    /// Whether this is a Home Screen copy with no results, which may be waiting for those of a tab.
    is_new_copy: Task<bool>,
    /// When the title tune is due, and when it began.
    tune_due: Option<Duration>,
    tune_began: Option<Duration>,
    dropped: Task<Art>,
}

struct GameCard {
    game: GameKind,
    title: Phrase,
    blurb: Phrase,
    modes: Phrase,
    key: char,
    emblem: fn(&mut Canvas, Rect),
}

#[derive(Clone, Copy)]
pub enum Action {
    Play(GameKind),
    Modes(GameKind),
    Rules,
    Daily(GameKind),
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
    pub fn new(context: &mut Context) -> Self {
        Self {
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

impl GameCard {
    fn block(self, context: &Context) -> Block<'static, Action> {
        let line = match context.state.latest.on_card(self.game) {
            Some(game) => Block::text(phrase!("to-continue", summary = summary(game)))
                .on(BLUE)
                .tone(Tone::Accent),
            None => Block::text(self.blurb),
        };
        let face = [
            Block::caption(self.title.clone()).size(2).tone(Tone::Accent).centered(),
            Block::figure(208, 128, self.emblem),
            line.centered().height(20),
        ];
        let card = Button::new(self.title, Action::Play(self.game))
            .key(Key::Char(self.key))
            .face(Block::column(face));
        let card = if self.game == GameKind::Colors { card.default() } else { card };
        let modes = Button::new(self.modes, Action::Modes(self.game));
        Block::column([Block::from(card).grow(), modes.into()]).gap(2).class("card")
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
        // Whoever cannot read this screen can still find their own language on it.
        let own = context.state.language().code();
        let other = Language::all()
            .cycle()
            .skip_while(|language| language.code() != own)
            .nth(1)
            .unwrap_or_default();
        let speak = (Key::F(9), Phrase::Verbatim(other.own_name()), Action::Speak(other));
        let help = (Key::F(1), phrase!("help"), Action::Help);
        let extras =
            [&help, &speak].map(|(_, caption, action)| Button::new(caption.clone(), *action));
        let paste = Button::new(phrase!("paste-my-games"), Action::Paste);
        let head = match self.is_new_copy.get() {
            Some(true) => Block::buttons([paste]),
            _ => title.class("logo"),
        };
        let body = vec![
            head,
            Block::row(CARDS.map(|card| card.block(context))).gap(16).grow().class("cards"),
            // Until these have come, the host may not have said what day it is.
            today::block(self.dailies.get(), context.clock.today),
            Block::buttons([
                Button::new(phrase!("my-games-button"), Action::MyGames),
                Button::new(phrase!("records-button"), Action::Records),
                Button::new(phrase!("settings-button"), Action::Settings),
            ]),
            Block::buttons(extras).compact_only(),
        ];
        ui.page(vec![Block::column(body).gap(12).grow().class("menu")], Vec::new());
        let letters = [
            (phrase!("color-modes-key"), Action::Modes(GameKind::Colors)),
            (phrase!("calendar-key"), Action::Calendar),
            (phrase!("custom-rules-key"), Action::Rules),
        ];
        for (letter, action) in letters {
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
            Action::Rules => context.open(Route::Rules(ColorsMode::Custom)),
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
        } else if let Some(start) = Link::follow_text(text, context) {
            context.open(start);
        }
    }

    fn drop_file(&mut self, file: PlayerFile, context: &mut Context) {
        if archive::looks_like_export(&file.name) {
            import(file, context);
        } else {
            self.dropped = context.ask(|reply| Route::OpenPicture(file.into(), reply));
        }
    }

    fn update(&mut self, context: &mut Context) {
        if self.tune_due.take_if(|due| *due <= context.now()).is_some() && !context.is_silent() {
            context.play(tune::TITLE);
            self.tune_began = Some(context.now());
        }
        if let Some(art) = self.dropped.take() {
            context.open(art.start(&context.state.last_used));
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
