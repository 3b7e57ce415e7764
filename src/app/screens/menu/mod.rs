//! The title screen.

mod emblems;
mod tune;

use std::time::Duration;

use crate::app::client::{PlayerFile, Task};
use crate::app::drawing::logo;
use crate::app::pictures::Art;
use crate::app::runtime::{Context, Presentation, Route, Screen, ScreenEvent};
use crate::app::sharing::Link;
use crate::app::wording::{date_of, summary};
use crate::games::streak;
use crate::pc::ega::*;
use crate::pc::{Key, Rect};
use crate::session::history::Dailies;
use crate::session::saves::SavedGame;
use crate::session::start::Start;
use crate::session::{ColorsMode, GameKind};
use crate::store::Settings;
use crate::ui::{ButtonState, Canvas, Ink, Role, Theme, Ui};
use crate::words::{Language, Phrase, phrase};

const CARDS: Rect = Rect::new(32, 124, 607, 359);
const EXTRAS: Rect = Rect::new(32, 372, 607, 403);
const TODAY: Rect = Rect::new(32, 418, 607, 447);
const LOGO: Rect = Rect::new(0, 46, 639, 89);
/// The first picture does not wait for the sound device.
const TUNE_DELAY: Duration = Duration::from_millis(300);

const GAMES: [GameCard; 2] = [
    GameCard {
        game: GameKind::Colors,
        title: phrase!("menu-colors"),
        blurb: phrase!("colors-blurb"),
        emblem: emblems::colors,
    },
    GameCard {
        game: GameKind::Slide,
        title: phrase!("menu-slide"),
        blurb: phrase!("slide-blurb"),
        emblem: emblems::slide,
    },
];

pub struct Menu {
    dailies: Task<Dailies>,
    /// When the title tune is due, and when it last began.
    tune_due: Option<Duration>,
    tune_began: Option<Duration>,
    loaded: Task<SavedGame>,
    dropped: Task<Art>,
}

struct GameCard {
    game: GameKind,
    title: Phrase,
    blurb: Phrase,
    emblem: fn(&mut Canvas, Rect),
}

#[derive(Clone, Copy)]
pub enum Action {
    Play(GameKind),
    Daily(GameKind),
    Tune,
    Modes(ColorsMode),
    Challenges,
    Records,
    Saves,
    Settings,
    Speak(Language),
    Help,
    Exit,
}

impl Menu {
    pub fn new(context: &mut Context) -> Self {
        let dailies = context.read_history(|summary| summary.dailies.clone());
        let tune_due = Some(context.now() + TUNE_DELAY);
        Self {
            dailies,
            tune_due,
            tune_began: None,
            loaded: Task::default(),
            dropped: Task::default(),
        }
    }

    fn draw_today(&self, ui: &mut Ui<Action>, context: &Context) {
        // Until these have come, the host may not have said what day it is.
        let (Some(dailies), today) = (self.dailies.get(), context.clock.today) else { return };
        ui.label(TODAY.column(0, 88), date_of(today), Ink::left(YELLOW));
        for (place, kind) in (0..).zip(GameKind::ALL) {
            let area = TODAY.column(90 + place * 196, 190);
            let result = dailies.of(kind, today);
            let caption = phrase!("todays-challenge", game = kind.name(), done = result.is_some());
            // The keys reach these through Challenges.
            ui.button_as(
                ButtonState::latched_if(result.is_some()),
                area,
                caption,
                Action::Daily(kind),
            )
            .clicks_only();
        }
        let days = streak(&dailies.streak_days(), today);
        ui.label(TODAY.column(480, 96), phrase!("streak-short", days), Ink::right(YELLOW));
    }
}

impl GameCard {
    fn draw(&self, ui: &mut Ui<Action>, area: Rect, context: &Context) {
        let (inside, card) = ui.card(area, self.title.clone(), Action::Play(self.game));
        if self.game == GameKind::Colors {
            card.default();
        }
        (self.emblem)(ui, inside.row(6, 132));
        ui.guide.figures.push(inside.row(6, 132).centered(212, 132));
        ui.label(inside.row(142, 16), &self.blurb, Ink::centered(BLACK));
        if let Some(unfinished) = context.state.latest.on_card(self.game) {
            let strip = inside.row(164, 20).padded(6, 0);
            ui.fill(strip, BLUE);
            ui.label(
                strip.shifted(0, 1),
                phrase!("to-continue", summary = summary(unfinished)),
                Ink::centered(YELLOW),
            );
        }
    }
}

impl Screen for Menu {
    type Action = Action;

    fn presentation(&self) -> Presentation {
        Presentation::Page(phrase!("colors-title"), Theme::EGA)
    }

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        let hop = self.tune_began.map_or(1.0, |start| ui.progress(start, tune::length()));
        logo(ui, LOGO, phrase!("colors-title"), hop);
        if let Some(due) = self.tune_due {
            ui.redraw_at(due);
        }
        ui.label(Rect::new(0, 98, 639, 113), phrase!("menu-tagline"), Ink::centered(LIGHT_GRAY));
        for (place, card) in GAMES.iter().enumerate() {
            card.draw(ui, CARDS.share(place, 2, 16), context);
            ui.shortcut(Key::Char((b'1' + place as u8).into()), Action::Play(card.game));
        }
        let extras = [
            (phrase!("color-modes-button"), Action::Modes(ColorsMode::Mastermind)),
            (phrase!("challenges-button"), Action::Challenges),
            (phrase!("records-button"), Action::Records),
            (phrase!("saved-games-button"), Action::Saves),
            (phrase!("settings-button"), Action::Settings),
        ];
        let count = extras.len();
        for (place, (caption, action)) in extras.into_iter().enumerate() {
            ui.button(EXTRAS.share(place, count, 6), caption, action);
        }
        self.draw_today(ui, context);
        let name = ui.say(phrase!("title-tune"));
        ui.region(LOGO.padded(80, 0), name, Action::Tune).role(Role::Bar);
        for key in ui.say(phrase!("custom-rules-key")).chars() {
            ui.shortcut(Key::Char(key), Action::Modes(ColorsMode::Custom));
        }
        // Whoever cannot read this screen can still find their own language on it.
        let other = Language::all()
            .cycle()
            .skip_while(|&language| language.code() != context.state.language().code())
            .nth(1)
            .unwrap_or_default();
        let speak = (Key::F(9), Phrase::Verbatim(other.own_name()), Action::Speak(other));
        let exit = (!ui.is_touch()).then_some((Key::Esc, phrase!("exit"), Action::Exit));
        ui.status_bar(
            phrase!("choose-a-game"),
            [speak, (Key::F(1), phrase!("help"), Action::Help)].into_iter().chain(exit),
        );
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Play(game) => context.open(Start::Card(game)),
            Action::Modes(mode) => context.open(Route::ColorsModes(mode)),
            Action::Daily(game) => context.open(Start::Daily(game, None)),
            Action::Tune => self.tune_due = Some(context.now()),
            Action::Challenges => context.open(Route::Challenges),
            Action::Records => context.open(Route::Records),
            Action::Settings => context.open(Route::Settings),
            Action::Speak(language) => {
                context.adopt(Settings { language: Some(language.code()), ..context.settings() })
            }
            Action::Saves => self.loaded = context.ask(Route::Saves),
            Action::Help => context.inform(
                phrase!("help"),
                [phrase!("menu-help")]
                    .into_iter()
                    .chain((!context.state.is_touch).then_some(phrase!("help-system-keys")))
                    .collect(),
            ),
            Action::Exit => context.back(),
        }
    }

    fn paste(&mut self, text: &str, context: &mut Context) {
        if let Some(start) = Link::follow_text(text, context) {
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
        if let Some(saved) = self.loaded.take() {
            context.open(Start::Saved(saved));
        }
        if let Some(art) = self.dropped.take() {
            context.open(art.start(&context.state.last_used));
        }
    }

    fn on_event(&mut self, event: ScreenEvent, context: &mut Context) {
        if event == ScreenEvent::Uncovered {
            context.refresh();
            self.dailies = context.read_history(|summary| summary.dailies.clone());
        } else if event == ScreenEvent::Interrupted {
            self.tune_due = None;
            self.tune_began = None;
        }
    }
}
