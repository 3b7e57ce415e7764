//! What the player chose last, to be offered again.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::mode::SlideMode;
use crate::games::colors::Rules;
use crate::games::riddle::Grade;
use crate::games::slide::Size;
use crate::session::GameKind;
use crate::session::friend::{FriendsDay, Scorecard};
use crate::session::game::Device;
use crate::session::saves::RulesFields;
use crate::store::{Cause, Error, PictureEntry, PictureFields, Store, WriteMode, document};

pub const KEY: &str = "habits.toml";
const MOST_FRIENDS_DAYS: usize = 21;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LastUsed {
    pub picture: PictureEntry,
    pub slide_mode: SlideMode,
    pub size: Size,
    /// For every mode of the color game that lets them be chosen.
    pub rules: Rules,
    pub grade: Grade,
    pub device: Device,
    pub has_had_lesson: bool,
    /// From the cards that were opened last, the latest first.
    pub friends: Vec<FriendsDay>,
}

impl Default for LastUsed {
    fn default() -> Self {
        Self {
            picture: PictureEntry::default(),
            slide_mode: SlideMode::Auto,
            size: Size::EASY,
            rules: Rules::default(),
            grade: Grade::default(),
            device: Device::default(),
            has_had_lesson: false,
            friends: Vec::new(),
        }
    }
}

#[derive(Serialize, Deserialize)]
struct LastUsedFile {
    #[serde(flatten)]
    picture: PictureFields,
    /// Or `auto`.
    size: String,
    gentle: bool,
    #[serde(flatten)]
    rules: RulesFields,
    #[serde(default)]
    grade: Grade,
    device: Device,
    lesson_taken: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    friends: Vec<String>,
}

impl LastUsed {
    pub fn parse(bytes: &[u8]) -> Result<Self, Cause> {
        let file: LastUsedFile = document::from_bytes(bytes)?;
        let size = file.size.parse().ok();
        let slide_mode = match size {
            _ if file.gentle => SlideMode::Gentle,
            Some(_) => SlideMode::OneBoard,
            None => SlideMode::Auto,
        };
        Ok(Self {
            picture: file.picture.entry()?,
            slide_mode,
            size: size.unwrap_or(Size::EASY),
            rules: file.rules.rules()?,
            grade: file.grade,
            device: file.device,
            has_had_lesson: file.lesson_taken,
            friends: file.friends.iter().filter_map(|line| line.parse().ok()).collect(),
        })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        document::to_bytes(&LastUsedFile {
            picture: (&self.picture).into(),
            size: if self.slide_mode == SlideMode::Auto {
                "auto".to_owned()
            } else {
                self.size.to_string()
            },
            gentle: self.slide_mode == SlideMode::Gentle,
            rules: self.rules.into(),
            grade: self.grade,
            device: self.device,
            lesson_taken: self.has_had_lesson,
            friends: self.friends.iter().map(FriendsDay::to_string).collect(),
        })
    }

    pub fn add_friend(&mut self, friend: FriendsDay) {
        self.friends.retain(|other| (other.kind, other.date) != (friend.kind, friend.date));
        self.friends.insert(0, friend);
        self.friends.truncate(MOST_FRIENDS_DAYS);
    }

    pub fn friend(&self, kind: GameKind, date: Date) -> Option<Scorecard> {
        self.friends
            .iter()
            .find(|friend| (friend.kind, friend.date) == (kind, date))
            .map(|friend| friend.score)
    }

    pub fn load(store: &Store) -> Self {
        let last = store.load_or_report(KEY, Self::parse).unwrap_or_default();
        // Since then, the picture may have been renamed, cropped or removed.
        Self { picture: store.picture_in_grid(&last.picture.source).unwrap_or_default(), ..last }
    }

    pub fn save(&self, store: &Store) -> Result<(), Error> {
        store.write(KEY, &self.to_bytes(), WriteMode::Quick)
    }
}
