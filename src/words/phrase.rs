//! Something to say, before it is put into a language.

use fluent_bundle::{FluentArgs, FluentValue};

use super::Language;

/// Names a message and its arguments. As in a struct, `time` alone is short for `time = time`.
///
/// ```
/// use selectcolors::words::{Language, Wording, phrase};
/// assert_eq!(phrase!("marks", marks = 1).worded(Language::ENGLISH), "1 mark");
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! phrase {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::Phrase::message($id)
            $(.with(stringify!($name), $crate::phrase!(@value $name $($value)?)))*
    };
    (@value $name:ident $value:expr) => { $value };
    (@value $name:ident) => { $name };
}

/// Text for the player that has not yet been put into a language. [`phrase!`] makes most phrases.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phrase {
    Message(&'static str, Vec<(&'static str, Argument)>),
    /// Text that is the same in every language, such as a file's name.
    Verbatim(String),
    /// A file's own name for one of its parts. It is shown only in English, and is otherwise empty.
    InEnglish(String),
    /// Several phrases, joined with commas.
    List(Vec<Phrase>),
}

impl Phrase {
    /// This and [`Self::with`] are for [`phrase!`]. A call takes far less code than a list built in
    /// place, and the game has a thousand phrases.
    #[doc(hidden)]
    #[inline(never)]
    pub const fn message(id: &'static str) -> Self {
        Self::Message(id, Vec::new())
    }

    #[doc(hidden)]
    #[inline(never)]
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        if let Self::Message(_, arguments) = &mut self {
            arguments.push((name, value.into()));
        }
        self
    }

    pub fn list(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::List(parts.into_iter().collect())
    }
}

impl Default for Phrase {
    fn default() -> Self {
        Self::Verbatim(String::new())
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self::Verbatim(text)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, derive_more::From)]
pub enum Argument {
    #[from(u8, u32, i32)]
    Number(i64),
    #[from(&str, String, char)]
    Text(String),
    #[from]
    Phrase(Phrase),
}

impl From<usize> for Argument {
    fn from(number: usize) -> Self {
        Self::Number(number as i64)
    }
}

impl From<bool> for Argument {
    fn from(is_so: bool) -> Self {
        if is_so { "yes" } else { "no" }.into()
    }
}

/// Something that can be shown: a phrase, or text that is the same in every language.
pub trait Wording {
    fn worded(self, language: Language) -> String;
}

impl Wording for &Phrase {
    fn worded(self, language: Language) -> String {
        let value = |argument: &Argument| match argument {
            Argument::Number(number) => FluentValue::from(*number),
            Argument::Text(text) => text.clone().into(),
            Argument::Phrase(phrase) => phrase.worded(language).into(),
        };
        match self {
            Phrase::Verbatim(text) => text.clone(),
            Phrase::InEnglish(text) if language.code() == Language::ENGLISH.code() => text.clone(),
            Phrase::InEnglish(_) => String::new(),
            Phrase::List(parts) => {
                parts.iter().map(|part| part.worded(language)).collect::<Vec<_>>().join(", ")
            }
            Phrase::Message(id, arguments) => {
                let values = arguments.iter().map(|(name, argument)| (*name, value(argument)));
                language.format(id, Some(&FluentArgs::from_iter(values)))
            }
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
