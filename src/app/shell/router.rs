//! Makes the screen for each route.

use crate::app::game_list::GameList;
use crate::app::screens::{
    calendar, dialog, menu, modes, more, my_games, pictures, prompt, records, result, settings,
    starting,
};
use crate::framework::runtime::{AnyScreen, Context, Route, boxed};

pub fn screen_for(route: Route, games: GameList, context: &mut Context) -> Box<dyn AnyScreen> {
    let mut screen = match route {
        Route::Menu => boxed(menu::Menu::new(games, context)),
        Route::Start(start) => boxed(starting::Starting::new(start, games, context)),
        Route::Game(game) => games.of(&game).screen(game, context),
        Route::Screen(make) => make(context),
        Route::Modes(name) => boxed(modes::Modes::new(name, games, context)),
        Route::Result(past) => boxed(result::ResultScreen::new(*past, games, context)),
        Route::Day(name, date, game) => {
            boxed(result::ResultScreen::of_day(name, date, game, games, context))
        }
        Route::Pictures(current, reply) => {
            boxed(pictures::PictureGrid::new(current, reply, context))
        }
        Route::Browser(purpose) => boxed(pictures::Browser::new(purpose, context)),
        Route::Crop(art, reply) => boxed(pictures::Crop::new(art, reply, context)),
        Route::NewPhoto(art, size, reply) => {
            boxed(pictures::NewPhoto::new(art, size, reply, context))
        }
        Route::OpenPicture(wanted, reply) => boxed(pictures::Opening::new(wanted, reply, context)),
        Route::MyGames => boxed(my_games::MyGames::new(games, context)),
        Route::Settings => boxed(settings::SettingsScreen::default()),
        Route::Records => boxed(records::RecordsScreen::new(games, context)),

        Route::Calendar => boxed(calendar::Calendar::new(games, context)),
        Route::Prompt(field, accept) => boxed(prompt::Prompt::new(field, accept)),
        Route::More(commands, reply) => boxed(more::More { commands, reply }),
        Route::Uncopied(text) => boxed(dialog::Uncopied(text)),
        Route::Dialog(question) => boxed(dialog::DialogScreen(question)),
    };
    screen.save(false, context);
    screen
}
