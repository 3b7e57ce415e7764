//! Goes through every screen in both languages, once by a guided tour and then at random, and
//! inspects each frame on the way.

mod guided;
mod inspect;
mod monkey;

use selectcolors::app::{App, Launch, Route};
use selectcolors::host::script::Player;
use selectcolors::words::Language;

fn at_the_menu(language: Language, entropy: u64) -> Player {
    Player::new(App::new(Launch {
        system_language: language,
        ..Launch::plain(Route::Menu, entropy)
    }))
}
