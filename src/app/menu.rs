//! The title screen.

use std::path::PathBuf;

use super::context::Context;
use super::route::{Reply, Route};
use super::screen::{Look, Screen, Stimulus};
use super::summary::summary;
use super::{colors, slide};
use crate::pc::keyboard::Key;
use crate::pc::{PaletteIndex, Rect};
use crate::store::saves::GameKind;
use crate::store::settings::Settings;
use crate::ui::{Canvas, Ink, Theme, Ui};
use crate::words::{Language, Phrase};

const CARDS: Rect = Rect::new(32, 136, 607, 375);
const EXTRAS: Rect = Rect::new(32, 400, 607, 431);

pub struct Menu {
    cards: [Card; 2],
}

struct Card {
    game: GameKind,
    title: Phrase,
    blurb: Phrase,
    emblem: fn(&mut Canvas, Rect),
    /// Where the game to continue stands.
    unfinished: Option<Phrase>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Play(GameKind),
    Custom,
    Challenges,
    Records,
    Saves,
    Settings,
    Speak(Language),
    Help,
    Exit,
}

impl Menu {
    pub fn new(context: &Context) -> Self {
        let card = |game, title, blurb, emblem| {
            let unfinished = context.store.game_to_continue(game).as_ref().map(summary);
            Card { game, title, blurb, emblem, unfinished }
        };
        Self {
            cards: [
                card(GameKind::Colors, Phrase::MenuColors, Phrase::ColorsBlurb, colors::emblem),
                card(GameKind::Slide, Phrase::MenuSlide, Phrase::SlideBlurb, slide::emblem),
            ],
        }
    }
}

impl Card {
    fn draw(&self, ui: &mut Ui<Action>, area: Rect) {
        let (inside, card) = ui.card(area, self.title.clone(), Action::Play(self.game));
        if self.game == GameKind::Colors {
            card.default();
        }
        (self.emblem)(ui, inside.row(6, 132));
        ui.label(inside.row(144, 16), &self.blurb, Ink::centered(PaletteIndex::BLACK));
        if let Some(unfinished) = &self.unfinished {
            let strip = inside.row(166, 20).padded(6, 0);
            ui.fill(strip, PaletteIndex::BLUE);
            ui.label(
                strip.shifted(0, 1),
                Phrase::ToContinue(unfinished.clone().into()),
                Ink::centered(PaletteIndex::YELLOW),
            );
        }
    }
}

impl Screen for Menu {
    type Action = Action;

    fn look(&self) -> Look {
        Look::Page(Phrase::ColorsTitle, Theme::EGA)
    }

    fn view(&self, ui: &mut Ui<Action>, context: &Context) {
        colors::logo(ui, Rect::new(0, 52, 639, 95));
        ui.label(
            Rect::new(0, 104, 639, 119),
            Phrase::MenuTagline,
            Ink::centered(PaletteIndex::LIGHT_GRAY),
        );
        for (place, card) in self.cards.iter().enumerate() {
            card.draw(ui, CARDS.share(place, 2, 16));
            ui.shortcut(Key::Char((b'1' + place as u8).into()), Action::Play(card.game));
        }
        let extras = [
            (Phrase::CustomButton, Action::Custom),
            (Phrase::ChallengesButton, Action::Challenges),
            (Phrase::RecordsButton, Action::Records),
            (Phrase::SavedGamesButton, Action::Saves),
            (Phrase::SettingsButton, Action::Settings),
        ];
        let count = extras.len();
        for (place, (caption, action)) in extras.into_iter().enumerate() {
            ui.button(EXTRAS.share(place, count, 6), caption, action);
        }
        // Whoever cannot read this screen can still find their own language on it.
        let other = Language::ALL
            .into_iter()
            .cycle()
            .skip_while(|&language| language != context.language())
            .nth(1)
            .unwrap_or_default();
        let speak =
            (Key::F(9), Phrase::Verbatim(other.own_name().to_owned()), Action::Speak(other));
        ui.status_bar(
            Phrase::ChooseAGame,
            [
                speak,
                (Key::F(1), Phrase::Help, Action::Help),
                (Key::Esc, Phrase::Exit, Action::Exit),
            ],
        );
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Play(game) => context.open(Route::Game(game)),
            Action::Custom => context.open(Route::CustomRules),
            Action::Challenges => context.open(Route::Challenges),
            Action::Records => context.open(Route::Records),
            Action::Settings => context.open(Route::Settings),
            Action::Speak(language) => {
                context.adopt(Settings { language: Some(language), ..context.settings() })
            }
            Action::Saves => context.open(Route::Saves),
            Action::Help => context.open(Route::Message {
                heading: Phrase::Help,
                text: vec![Phrase::MenuHelp, Phrase::HelpSystemKeys],
            }),
            Action::Exit => context.back(),
        }
    }

    fn drop_file(&mut self, path: PathBuf, context: &mut Context) {
        context.open(Route::OpenPicture(path.into()));
    }

    fn sense(&mut self, stimulus: Stimulus, context: &mut Context) {
        match stimulus {
            Stimulus::Uncovered(Some(Reply::Game(game))) => context.open((*game).into()),
            Stimulus::Uncovered(Some(Reply::Picture(art))) => {
                let game = slide::new_game(art.entry.clone(), context);
                context.open(Route::Slide(game, Some(art)));
            }
            Stimulus::Uncovered(_) => *self = Self::new(context),
            _ => {}
        }
    }
}
