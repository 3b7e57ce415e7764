//! Every sentence that a player reads. A screen names a [`Phrase`], and each language words
//! all of them in one exhaustive `match`, so a missing translation does not compile.

mod english;
mod phrase;
mod vietnamese;

pub use phrase::Phrase;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Vietnamese,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Vietnamese];

    /// The language for a locale such as `vi-VN`; English for any that the game does not speak.
    pub fn for_locale(locale: &str) -> Self {
        let code =
            locale.split(|mark: char| !mark.is_ascii_alphabetic()).next().unwrap_or_default();
        if code.eq_ignore_ascii_case("vi") { Self::Vietnamese } else { Self::English }
    }

    /// What the language calls itself, so that its speakers can find it from any other.
    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Vietnamese => "Tiếng Việt",
        }
    }
}

/// Something that can be shown: a phrase, or text that is the same in every language.
pub trait Wording {
    fn worded(self, language: Language) -> String;
}

impl Wording for &Phrase {
    fn worded(self, language: Language) -> String {
        match language {
            Language::English => english::word(self),
            Language::Vietnamese => vietnamese::word(self),
        }
    }
}

impl Wording for Phrase {
    fn worded(self, language: Language) -> String {
        (&self).worded(language)
    }
}

impl Wording for String {
    fn worded(self, _: Language) -> String {
        self
    }
}

impl Wording for &str {
    fn worded(self, _: Language) -> String {
        self.to_owned()
    }
}
