//! The languages that the game speaks.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

macro_rules! language {
    ($code:literal) => {
        ($code, include_str!(concat!(env!("OUT_DIR"), "/", $code, ".ftl")))
    };
}

/// Each language's code and messages, English first.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language {
    file: usize,
    /// Whether to use a message's `.touch` wording, if the message has that wording.
    pub is_touch: bool,
}

impl Language {
    pub const ENGLISH: Self = Self { file: 0, is_touch: false };

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..FILES.len()).map(|file| Self { file, is_touch: false })
    }

    /// The language for a locale such as `vi-VN`; English for any that the game does not speak.
    pub fn for_locale(locale: &str) -> Self {
        Self::for_locales([locale])
    }

    /// The first of a player's preferred locales that the game speaks, or else English.
    pub fn for_locales(locales: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let spoken = |locale: &str| {
            let code = locale.split(|mark: char| !mark.is_ascii_alphabetic()).next()?;
            Self::all().find(|known| known.code().eq_ignore_ascii_case(code))
        };
        locales.into_iter().find_map(|locale| spoken(locale.as_ref())).unwrap_or_default()
    }

    pub fn code(self) -> &'static str {
        FILES[self.file].0
    }

    /// The text of all this language's Fluent files, joined.
    pub fn source(self) -> &'static str {
        FILES[self.file].1
    }

    /// The language's name in that language, so that its speakers can always find it.
    pub fn own_name(self) -> String {
        // The menu shows every language's name, and parsing a whole language takes a third of a
        // megabyte. So the one line is looked up directly.
        let name = self.source().lines().find_map(|line| line.strip_prefix("own-name = "));
        name.unwrap_or(self.code()).into()
    }

    /// Formats a message. Tests check the files against the code, so no message is ever missing.
    pub(super) fn format(self, id: &str, arguments: Option<&FluentArgs>) -> String {
        let bundle = self.bundle();
        let mut errors = Vec::new();
        let pattern = bundle.get_message(id).and_then(|message| {
            let for_touch = message.get_attribute("touch").filter(|_| self.is_touch);
            for_touch.map(|wording| wording.value()).or(message.value())
        });
        let text = pattern.map(|pattern| bundle.format_pattern(pattern, arguments, &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "{id}: {errors:?}");
        text.unwrap_or(id.into()).into_owned()
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; FILES.len()] =
            [const { OnceLock::new() }; FILES.len()];
        BUNDLES[self.file].get_or_init(|| {
            let mut bundle =
                FluentBundle::new_concurrent(self.code().parse().into_iter().collect());
            // The font has no glyphs for Unicode's marks of direction.
            bundle.set_use_isolating(false);
            let messages = FluentResource::try_new(self.source().to_owned());
            bundle.add_resource_overriding(messages.unwrap_or_else(|(readable, _)| readable));
            bundle
        })
    }
}
