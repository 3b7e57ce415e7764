//! The pictures that come with the game. Their sources are in `assets/pictures`.

use super::Photo;

macro_rules! pictures {
    ($($name:literal),+) => {
        [$(($name, include_bytes!(concat!("../../assets/pictures/", $name, ".png")))),+]
    };
}

/// Saves refer to these pictures by name, so a name must never be changed or removed.
static FILES: [(&str, &[u8]); 7] =
    pictures!("squad", "goal", "cup", "stadium", "ha-long", "hoi-an", "terraces");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuiltIn(usize);

impl Default for BuiltIn {
    /// The first puzzle is not `squad`, whose shirt numbers could be mistaken for tile numbers.
    fn default() -> Self {
        Self::named("ha-long").expect("it is among the files")
    }
}

impl BuiltIn {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..FILES.len()).map(Self)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|picture| picture.name() == name)
    }

    pub fn name(self) -> &'static str {
        FILES[self.0].0
    }

    pub fn file(self) -> &'static [u8] {
        FILES[self.0].1
    }

    pub fn photo(self) -> Photo {
        Photo::from_file(self.file()).expect("a test opens every built-in picture")
    }
}
