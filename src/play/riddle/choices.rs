//! The difficulty that the player chose last, and the lessons that they have opened.

use crate::games::riddle::Grade;
use crate::session::last_used::LastUsed;

const GRADE: &str = "grade";

pub fn grade(last: &LastUsed) -> Grade {
    last.choice(GRADE).unwrap_or_default()
}

pub fn choose_grade(last: &mut LastUsed, grade: Grade) {
    last.choose(GRADE, grade);
}

fn lesson_key(grade: Grade) -> String {
    format!("{}_riddle_lesson", grade.name())
}

/// Whether the player has opened the lesson of this difficulty, and so is not led to it again.
pub fn has_seen_lesson(last: &LastUsed, grade: Grade) -> bool {
    last.choice(&lesson_key(grade)).unwrap_or(false)
}

pub fn note_lesson(last: &mut LastUsed, grade: Grade) {
    last.choose(&lesson_key(grade), true);
}
