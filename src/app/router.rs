//! Makes the screen for each route.

use super::colors;
use super::context::Context;
use super::route::Route;
use super::screen::{AnyScreen, staged};

pub fn screen_for(route: Route, context: &mut Context) -> Box<dyn AnyScreen> {
    match route {
        Route::ColorsStart(run) => staged(colors::Start::new(run, context)),
        Route::ColorsPlay(run, device) => staged(colors::Play::new(run, device, context)),
        Route::ColorsHelp => staged(colors::Help),
    }
}
