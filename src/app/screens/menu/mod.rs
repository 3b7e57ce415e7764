//! The title screen.

mod help;
mod today;
mod tune;

use std::time::Duration;

use crate::app::dailies::DailyStates;
use crate::app::game_list::GameList;
use crate::app::sharing::{Link, moving};
use crate::framework::client::{PlayerFile, Request, Task};
use crate::framework::drawing::logo;
use crate::framework::pictures::Art;
use crate::framework::runtime::{Context, Presentation, Route, Screen, ScreenEvent};
use crate::framework::{CARD_PICTURE, MenuCard, Opener};
use crate::pc::Key;
use crate::session::GameName;
use crate::session::history;
use crate::session::start::Start;
use crate::store::{Settings, archive_text};
use crate::ui::{Block, Button, Theme, Tone, Ui};
use crate::words::{Language, Phrase, phrase};

/// The title tune starts this late, so that the first frame need not wait for the sound device.
const TUNE_DELAY: Duration = Duration::from_millis(300);

pub struct Menu {
    games: GameList,
    dailies: Task<DailyStates>,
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
            dailies: DailyStates::read(context),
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
    fn card(
        &self,
        is_first: bool,
        game: GameName,
        card: MenuCard,
        context: &Context,
    ) -> Block<'static, Action> {
        let line = match context.state.latest.on_card(game) {
            Some(game) => {
                let summary = self.games.of(game).describe(game).progress;
                Block::text(phrase!("to-continue", summary)).tone(Tone::Good)
            }
            None => Block::text(card.blurb),
        };
        let face = [
            Block::caption(card.title.clone()).size(2).tone(Tone::Accent).centered().height(24),
            Block::figure(CARD_PICTURE.width(), CARD_PICTURE.height(), card.picture),
            line.centered().height(34),
        ];
        let play = Button::new(card.title, Action::Play(game))
            .key(Key::Char(card.digit))
            .face(Block::column(face).gap(4))
            .card();
        let play = if is_first { play.default() } else { play };
        let modes = Button::new(card.button.caption, Action::Open(card.button.open));
        Block::column([Block::from(play).grow(), modes.into()]).gap(3).class("card")
    }

    fn cards(&self) -> impl Iterator<Item = (GameName, MenuCard)> {
        self.games.all().filter_map(|game| Some((game.name(), game.menu_card()?)))
    }
}

impl Screen for Menu {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        Presentation::Page(phrase!("colors-title"), Theme::NIGHT)
    }

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        if let Some(due) = self.tune_due {
            ui.redraw_at(due);
        }
        let hop = self.tune_began.map_or(1.0, |start| ui.progress(start, tune::length()));
        let title = Block::figure(492, 56, move |canvas, area| {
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
            // This room is for the backdrop's lanterns, which a small display lacks.
            Block::column([]).height(38).frame_only(),
            Block::figure(492, 56, |canvas, area| canvas.lantern_string(area))
                .compact_only()
                .class("lanterns"),
            head,
            Block::row(
                self.cards()
                    .enumerate()
                    .map(|(place, (game, card))| self.card(place == 0, game, card, context)),
            )
            .gap(10)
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
        ui.page_of_cards(vec![Block::column(body).gap(8).grow().class("menu")], Vec::new());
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
            [speak, help, (Key::Esc, phrase!("quit"), Action::Exit)],
        );
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Play(game) => context.open(Start::Card(game)),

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
                let page = help::page(self.games);
                context.open(Route::to(|_| page));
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
            self.dailies = DailyStates::read(context);
        } else if event == ScreenEvent::Interrupted {
            self.tune_due = None;
            self.tune_began = None;
        }
    }
}
