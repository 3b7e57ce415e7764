//! The words that the game is known to show. Only their absence is worth checking.

use std::cell::RefCell;
use std::collections::HashSet;
use std::fs;
use std::sync::LazyLock;

use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement};

use crate::driver::{Driver, project_file};

thread_local! {
    /// The text of each screen that this test has read, in any start of the game.
    static SCREENS: RefCell<HashSet<String>> = RefCell::default();
}

/// Each stretch of fixed text in the English messages.
static MESSAGES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let mut texts = Vec::new();
    for file in fs::read_dir(project_file("assets/text/en")).unwrap() {
        let source = fs::read_to_string(file.unwrap().path()).unwrap();
        for entry in fluent_syntax::parser::parse(source.as_str()).unwrap().body {
            if let Entry::Message(message) = entry
                && let Some(pattern) = message.value
            {
                collect_texts(&pattern, &mut texts);
            }
        }
    }
    texts
});

fn collect_texts(pattern: &Pattern<&str>, texts: &mut Vec<String>) {
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { value } => texts.push(value.replace('&', "")),
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                for variant in variants {
                    collect_texts(&variant.value, texts);
                }
            }
            PatternElement::Placeable { .. } => {}
        }
    }
}

pub fn note_screen(text: &str) {
    SCREENS.with_borrow_mut(|screens| screens.insert(text.to_owned()));
}

/// Whether this test has seen the words, or a message has them as whole words.
pub fn can_be_shown(words: &str) -> bool {
    SCREENS.with_borrow(|screens| screens.iter().any(|screen| screen.contains(words)))
        || MESSAGES.iter().any(|message| has_whole(message, words))
}

fn has_whole(text: &str, words: &str) -> bool {
    text.match_indices(words).any(|(start, _)| {
        !text[..start].ends_with(char::is_alphanumeric)
            && !text[start + words.len()..].starts_with(char::is_alphanumeric)
    })
}

#[test]
fn words_count_once_they_are_in_a_message_or_have_been_seen() {
    assert!(can_be_shown("With hints") && can_be_shown("Note it") && can_be_shown("Unlucky"));
    assert!(!can_be_shown("ith hints") && !can_be_shown("card-hints") && !can_be_shown("Mai"));
    Driver::start(&["slide"]).save_as("Mai").sees("Saved as");
    assert!(can_be_shown("Mai"));
}

#[test]
#[should_panic(expected = "is in no message")]
fn the_driver_refuses_a_check_that_cannot_fail() {
    Driver::start(&[]).does_not_see("ontradict");
}
