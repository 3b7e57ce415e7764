//! Every language words just the messages that the code asks for, with the arguments that it gives.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::Entry;
use selectcolors::pc::font;
use selectcolors::words::Language;

use crate::sources;

type Messages = BTreeMap<String, BTreeSet<String>>;

fn first_word(text: &str) -> String {
    text.trim_start().chars().take_while(|&mark| mark.is_alphanumeric() || mark == '_').collect()
}

fn worded_in(language: Language) -> Messages {
    let file = fluent_syntax::parser::parse(language.source())
        .unwrap_or_else(|(_, errors)| panic!("{errors:?}"));
    let mut messages = Messages::new();
    for entry in file.body {
        let Entry::Message(message) = entry else { continue };
        let id = message.id.name.to_owned();
        let alone = fluent_syntax::ast::Resource { body: vec![Entry::Message(message)] };
        let arguments = fluent_syntax::serializer::serialize(&alone)
            .split('$')
            .skip(1)
            .map(first_word)
            .collect();
        assert!(messages.insert(id.clone(), arguments).is_none(), "{id} is worded twice");
    }
    messages
}

/// The names of the arguments in a call, from just after its message's name.
fn arguments(call: &str) -> BTreeSet<String> {
    let mut depth = 0;
    let mut names = BTreeSet::new();
    for (at, mark) in call.char_indices() {
        match mark {
            '(' | '[' | '{' => depth += 1,
            ')' if depth == 0 => break,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                names.extend(Some(first_word(&call[at + 1..])).filter(|name| !name.is_empty()))
            }
            _ => {}
        }
    }
    names
}

#[test]
fn each_language_has_the_messages_and_arguments_that_the_code_uses() {
    let mut used = Messages::from([("own-name".to_owned(), BTreeSet::new())]);
    for (name, text) in sources().iter().filter(|(name, _)| !name.starts_with("words/")) {
        for call in text.match_indices("phrase!(").map(|(at, start)| at + start.len()) {
            let (id, rest) = text[call..].trim_start()[1..].split_once('"').unwrap();
            let earlier = used.insert(id.to_owned(), arguments(rest));
            assert!(
                earlier.is_none_or(|earlier| earlier == used[id]),
                "{name}: {id} has other arguments elsewhere"
            );
        }
    }
    for language in Language::all() {
        let worded = worded_in(language);
        let ids = worded.keys().chain(used.keys());
        let differing: BTreeSet<_> = ids.filter(|&id| worded.get(id) != used.get(id)).collect();
        assert!(differing.is_empty(), "{}: {differing:?}", language.code());
    }
}

#[test]
fn every_character_of_every_language_has_a_glyph() {
    let characters = Language::all().flat_map(|language| language.source().chars());
    let missing: String =
        characters.filter(|&mark| !mark.is_control() && font::glyph(mark).is_none()).collect();
    assert_eq!(missing, "");
}
