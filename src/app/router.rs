//! Makes the screen for each route.

use super::context::Context;
use super::route::Route;
use super::screen::{AnyScreen, staged};
use super::{challenges, colors, menu, message, pictures, prompt, records, saves, settings, slide};
use crate::store::saves::GameKind;

pub fn screen_for(route: Route, context: &mut Context) -> Box<dyn AnyScreen> {
    match route {
        Route::Menu => staged(menu::Menu::new(context)),
        Route::Game(GameKind::Colors) => staged(colors::Start::offering(context)),
        Route::Game(GameKind::Slide) => staged(slide::Play::offering(context)),
        Route::ColorsStart(run) => staged(colors::Start::new(run, context)),
        Route::ColorsPlay(game) => staged(colors::Play::new(game, context)),
        Route::ColorsHelp => staged(colors::HELP),
        Route::ColorsReview(game) => staged(colors::Review::new(game, context)),
        Route::Slide(game, art) => staged(slide::Play::new(game, art, context)),
        Route::SlideHelp => staged(slide::HELP),
        Route::SlideReplay(puzzle, art) => staged(slide::Replay::new(&puzzle, art, context)),
        Route::Pictures(current) => staged(pictures::Grid::new(&current, context)),
        Route::Browser(folder) => staged(pictures::Browser::new(folder, context)),
        Route::Crop(art) => staged(pictures::Crop::new(art)),
        Route::OpenPicture(entry) => staged(pictures::Opening::new(entry, context)),
        Route::Saves => staged(saves::Saves::new(context)),
        Route::CustomRules => staged(colors::Custom),
        Route::Settings => staged(settings::SettingsScreen),
        Route::Records => staged(records::RecordsScreen::new(context)),
        Route::Challenges => staged(challenges::Challenges),
        Route::Prompt(question) => staged(prompt::Prompt::new(question, context)),
        Route::Message { heading, text } => staged(message::Message { heading, text }),
    }
}
