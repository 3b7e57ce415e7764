//! What the code that reads or writes the player's saves and history is given.

use std::ops::Deref;

use jiff::civil::Date;

use super::kind::Games;
use crate::store::Store;

/// The store, with the list of games and today's date, which are needed to read saves and history.
pub struct PlayerData<'a> {
    pub store: &'a Store<'a>,
    pub games: &'a Games,
    pub today: Date,
}

impl<'a> Deref for PlayerData<'a> {
    type Target = Store<'a>;

    fn deref(&self) -> &Store<'a> {
        self.store
    }
}

/// Makes a [`PlayerData`] once the store is at hand, which may be on another thread.
#[derive(Clone)]
pub struct DataAccess {
    pub games: Games,
    pub today: Date,
}

impl DataAccess {
    pub fn on<'a>(&'a self, store: &'a Store<'a>) -> PlayerData<'a> {
        PlayerData { store, games: &self.games, today: self.today }
    }
}
