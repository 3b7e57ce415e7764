//! The pictures that come with the game. Their sources are in `assets/pictures`.
//!
//! A desktop program has their files inside it. A page fetches each file when it is first needed.

#[cfg(target_family = "wasm")]
use std::sync::OnceLock;

use super::Photo;

macro_rules! pictures {
    ($($name:literal),+) => {
        const NAMES: &[&str] = &[$($name),+];

        #[cfg(not(target_family = "wasm"))]
        static FILES: &[&[u8]] =
            &[$(include_bytes!(concat!("../../assets/pictures/", $name, ".png"))),+];
    };
}

// Saves refer to these pictures by name, so a name must never be changed or removed.
pictures!("squad", "goal", "cup", "stadium", "ha-long", "hoi-an", "terraces");

#[cfg(target_family = "wasm")]
static FETCHED: [OnceLock<Vec<u8>>; NAMES.len()] = [const { OnceLock::new() }; NAMES.len()];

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
        (0..NAMES.len()).map(Self)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|picture| picture.name() == name)
    }

    pub fn name(self) -> &'static str {
        NAMES[self.0]
    }

    /// The picture's PNG file, which a desktop program always has.
    #[cfg(not(target_family = "wasm"))]
    pub fn file(self) -> Option<&'static [u8]> {
        Some(FILES[self.0])
    }

    /// The picture's PNG file, if the page has fetched it.
    #[cfg(target_family = "wasm")]
    pub fn file(self) -> Option<&'static [u8]> {
        FETCHED[self.0].get().map(Vec::as_slice)
    }

    /// Keeps the file that the page has fetched.
    #[cfg(target_family = "wasm")]
    pub fn keep(self, file: Vec<u8>) {
        FETCHED[self.0].get_or_init(|| file);
    }

    pub fn photo(self) -> Option<Photo> {
        Photo::from_file(self.file()?).ok()
    }
}
