//! What the player chose last, to be offered again.

use jiff::civil::Date;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::friend::{FriendsDay, Scorecard};
use crate::store::{Cause, Error, PictureEntry, PictureFields, Store, WriteMode, document};

pub const KEY: &str = "habits.toml";
const MOST_FRIENDS_DAYS: usize = 21;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LastUsed {
    pub picture: PictureEntry,
    /// The results on the friends' cards that were opened last, the latest first.
    friends: Vec<FriendsDay>,
    /// The games' own choices, such as a size or rules, each under a name that its game picks.
    choices: toml::Table,
}

#[derive(Serialize, Deserialize)]
struct LastUsedFile {
    #[serde(flatten)]
    picture: PictureFields,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    friends: Vec<String>,
    #[serde(flatten)]
    choices: toml::Table,
}

impl LastUsed {
    pub fn parse(bytes: &[u8]) -> Result<Self, Cause> {
        let LastUsedFile { picture, friends, choices } = document::from_bytes(bytes)?;
        let friends = friends.iter().filter_map(|line| line.parse().ok()).collect();
        Ok(Self { picture: picture.entry()?, friends, choices })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        document::to_bytes(&LastUsedFile {
            picture: (&self.picture).into(),
            friends: self.friends.iter().map(FriendsDay::to_string).collect(),
            choices: self.choices.clone(),
        })
    }

    /// `None` if that choice has never been made, or cannot be read as a `T`.
    pub fn choice<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        self.choices.get(name)?.clone().try_into().ok()
    }

    /// Reads several choices at once, as the fields of a `T`.
    pub fn choices<T: DeserializeOwned>(&self) -> Option<T> {
        self.choices.clone().try_into().ok()
    }

    pub fn choose(&mut self, name: &str, value: impl Serialize) {
        let value =
            toml::Value::try_from(value).expect("a choice has only text, numbers and switches");
        self.choices.insert(name.to_owned(), value);
    }

    /// Takes another device's choices wherever this device has made none.
    pub fn fill_from(&mut self, other: Self) {
        if self.picture == PictureEntry::default() {
            self.picture = other.picture;
        }
        if self.friends.is_empty() {
            self.friends = other.friends;
        }
        for (name, value) in other.choices {
            self.choices.entry(name).or_insert(value);
        }
    }

    pub fn add_friend(&mut self, friend: FriendsDay) {
        self.friends.retain(|other| (&other.game, other.date) != (&friend.game, friend.date));
        self.friends.insert(0, friend);
        self.friends.truncate(MOST_FRIENDS_DAYS);
    }

    pub fn friend(&self, game: &str, date: Date) -> Option<Scorecard> {
        self.friends
            .iter()
            .find(|friend| friend.game == game && friend.date == date)
            .map(|friend| friend.score)
    }

    pub fn load(store: &Store) -> Self {
        let last = store.load_or_report(KEY, Self::parse).unwrap_or_default();
        // The picture may have been renamed, cropped or removed since this file was written.
        Self { picture: store.picture_in_grid(&last.picture.source).unwrap_or_default(), ..last }
    }

    pub fn save(&self, store: &Store) -> Result<(), Error> {
        store.write(KEY, &self.to_bytes(), WriteMode::Quick)
    }
}
