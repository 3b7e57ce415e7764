//! Makes the screen for each route.

use super::any_screen::{AnyScreen, boxed};
use crate::app::runtime::{Context, Route};
use crate::app::screens::{
    calendar, colors, dialog, menu, modes, more, my_games, pictures, prompt, records, result,
    settings, slide, starting,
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
        Route::Game(AnyGame::Riddle(game)) => boxed(colors::RiddleScreen::new(*game, context)),
        Route::Game(AnyGame::Slide(game)) => boxed(slide::Play::new(*game, context)),
        Route::ChooseDevice(game) => boxed(colors::ChooseDevice::new(*game, context)),
        Route::ColorsHelp(rules) => boxed(colors::help(rules)),
        Route::Modes(kind) => boxed(modes::Modes::new(kind, context)),
        Route::Rules(mode) => boxed(modes::RulesScreen { mode }),
        Route::Size(mode) => boxed(modes::SizeScreen::new(mode, context)),
        Route::HideSecret(rules) => boxed(colors::Hiding::for_friend(rules)),
        Route::Result(past) => boxed(result::ResultScreen::new(*past, context)),
        Route::Day(kind, date, game) => {
            boxed(result::ResultScreen::of_day(kind, date, game, context))
        }
        Route::ColorsReview(game) => boxed(colors::Review::new(game, context)),
        Route::RiddleHelp(grade) => boxed(colors::riddle_help(grade)),
        Route::SlideHelp => boxed(slide::help()),

        Route::Speed(run) => boxed(slide::Speed::new(*run, context)),
        Route::SpeedHelp => boxed(slide::speed_help()),
        Route::SlideReplay(puzzle, art, times) => {
            boxed(slide::Replay::new(&puzzle, art, times, context))
        }
        Route::Pictures(current, reply) => {
            boxed(pictures::PictureGrid::new(current, reply, context))
        }
        Route::Browser(purpose) => boxed(pictures::Browser::new(purpose, context)),
        Route::Crop(art, reply) => boxed(pictures::Crop::new(art, reply, context)),
        Route::OpenPicture(wanted, reply) => boxed(pictures::Opening::new(wanted, reply, context)),
        Route::MyGames => boxed(my_games::MyGames::new(context)),
        Route::Settings => boxed(settings::SettingsScreen::default()),
        Route::Records => boxed(records::RecordsScreen::new(context)),

        Route::Calendar => boxed(calendar::Calendar::new(context)),
        Route::Prompt(field, accept) => boxed(prompt::Prompt::new(field, accept)),
        Route::More(commands, reply) => boxed(more::More { commands, reply }),
        Route::Uncopied(text) => boxed(dialog::Uncopied(text)),
        Route::Dialog(question) => boxed(dialog::DialogScreen(question)),
    };
    screen.save(false, context);
    screen
}
