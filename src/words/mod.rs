//! Every sentence that a player reads. A screen names a [`Phrase`], and each language words
//! all of them in one exhaustive `match`, so a missing translation does not compile.

mod english;
mod phrase;

pub use phrase::Phrase;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
}

/// Something that can be shown: a phrase, or text that is the same in every language.
pub trait Wording {
    fn worded(self, language: Language) -> String;
}

impl Wording for &Phrase {
    fn worded(self, language: Language) -> String {
        match language {
            Language::English => english::word(self),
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
