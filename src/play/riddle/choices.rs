//! The grade of riddle that the player chose last.

use crate::games::riddle::Grade;
use crate::session::last_used::LastUsed;

const GRADE: &str = "grade";

pub fn grade(last: &LastUsed) -> Grade {
    last.choice(GRADE).unwrap_or_default()
}

pub fn choose_grade(last: &mut LastUsed, grade: Grade) {
    last.choose(GRADE, grade);
}
