//! What the player chose last in the color game.

use super::mode::ColorsMode;
use crate::games::colors::Rules;
use crate::play::pegboard::editor::Device;
use crate::play::pegboard::save_fields::RulesFields;
use crate::session::last_used::LastUsed;

const DEVICE: &str = "device";
const LESSON_TAKEN: &str = "lesson_taken";

pub fn device(last: &LastUsed) -> Device {
    last.choice(DEVICE).unwrap_or_default()
}

pub fn choose_device(last: &mut LastUsed, device: Device) {
    last.choose(DEVICE, device);
}

pub fn has_had_lesson(last: &LastUsed) -> bool {
    last.choice(LESSON_TAKEN).unwrap_or(false)
}

pub fn note_lesson(last: &mut LastUsed) {
    last.choose(LESSON_TAKEN, true);
}

/// The rules that the player last chose for a mode. Format 2 stored one set of rules for all modes,
/// and a mode has that set until it is given its own.
pub fn rules(last: &LastUsed, mode: ColorsMode) -> Rules {
    let fields: Option<RulesFields> = last.choice(&rules_name(mode)).or_else(|| last.choices());
    fields.and_then(|fields| fields.rules().ok()).unwrap_or_default()
}

pub fn choose_rules(last: &mut LastUsed, mode: ColorsMode, rules: Rules) {
    last.choose(&rules_name(mode), RulesFields::from(rules));
}

fn rules_name(mode: ColorsMode) -> String {
    format!("{}-rules", mode.rules().mode.name)
}
