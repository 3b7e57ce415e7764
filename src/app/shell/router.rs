//! Makes the screen for each route.

use super::any_screen::{AnyScreen, boxed};
use crate::app::runtime::{Context, Route};
use crate::app::screens::{
    colors, daily, dialog, menu, pictures, prompt, records, saves, settings, slide, starting,
};
use crate::session::game::AnyGame;

pub fn screen_for(route: Route, context: &mut Context) -> Box<dyn AnyScreen> {
    let mut screen = match route {
        Route::Menu => boxed(menu::Menu::new(context)),
        Route::Start(start) => boxed(starting::Starting::new(start, context)),
        Route::Game(AnyGame::Colors(game)) if game.is_hiding() => {
            boxed(colors::Hiding::for_duel(*game))
        }
        Route::Game(AnyGame::Colors(game)) => boxed(colors::Play::new(*game, context)),
        Route::Game(AnyGame::Reverse(session)) => {
            boxed(colors::ReverseScreen::new(*session, context))
        }
        Route::Game(AnyGame::Slide(game)) => boxed(slide::Play::new(*game, context)),
        Route::ChooseDevice(game) => boxed(colors::ChooseDevice::new(*game, context)),
        Route::ColorsHelp(rules) => boxed(colors::help(rules)),
        Route::ColorsModes(mode) => boxed(colors::Modes::new(mode)),
        Route::HideSecret(rules) => boxed(colors::Hiding::for_friend(rules)),
        Route::PastGames => boxed(colors::PastGames::new(context)),
        Route::ColorsReview(game) => boxed(colors::Review::new(game, context)),
        Route::SlideHelp => boxed(slide::help()),
        Route::SlideModes(mode, size, others, reply) => {
            boxed(slide::Modes::new(mode, size, others, reply, context))
        }
        Route::Speed(run) => boxed(slide::Speed::new(*run, context)),
        Route::SpeedHelp => boxed(slide::speed_help()),
        Route::SlideReplay(puzzle, art) => boxed(slide::Replay::new(&puzzle, art, context)),
        Route::Pictures(current, reply) => {
            boxed(pictures::PictureGrid::new(current, reply, context))
        }
        Route::Browser(purpose) => boxed(pictures::Browser::new(purpose, context)),
        Route::Crop(art, reply) => boxed(pictures::Crop::new(art, reply, context)),
        Route::OpenPicture(wanted, reply) => boxed(pictures::Opening::new(wanted, reply, context)),
        Route::Saves(reply) => boxed(saves::Saves::new(reply, context)),
        Route::Settings => boxed(settings::SettingsScreen::default()),
        Route::Records => boxed(records::RecordsScreen::new(context)),
        Route::Challenges => boxed(daily::Challenges::default()),
        Route::Calendar => boxed(daily::Calendar::new(context)),
        Route::Prompt(field, accept) => boxed(prompt::Prompt::new(field, accept)),
        Route::Dialog(question) => boxed(dialog::DialogScreen(question)),
    };
    screen.save(false, context);
    screen
}
