//! What the color game sounds like.

use super::editor::Edit;
use crate::framework::sounds;
use crate::framework::sounds::{A4, A5, B4, C4, C5, D4, D5, E4, E5, F4, G4, G5, note};
use crate::games::colors::{Color, Game};
use crate::games::{Round, Run, Verdict};
use crate::pc::speaker::Tone;

/// Each color has a note, and together the notes make a scale.
const PITCHES: [u32; Color::ALL.len()] = [C4, D4, E4, F4, G4, A4, B4, C5, D5, E5];
/// A guess with n pegs right plays the first n of these notes.
const LADDER: [u32; 6] = [G4, C5, E5, G5, A5, sounds::C6];

pub const MISS: &[Tone] = &[note(G4 / 2, 160)];

pub fn pick(color: Color) -> Vec<Tone> {
    vec![note(PITCHES[color.index()], 70)]
}

pub fn edit(edit: Edit) -> Vec<Tone> {
    match edit {
        Edit::Pick(color, _) => pick(color),
        _ => sounds::BLIP.to_vec(),
    }
}

/// The tune that tells the result of the guess that was just made.
pub fn answer(run: &Run<Game>) -> Vec<Tone> {
    let exact = run.round.rows().last().map_or(0, |row| usize::from(row.feedback.exact));
    let tune = match run.round.verdict() {
        Verdict::Won if run.is_complete() => sounds::VICTORY.to_vec(),
        Verdict::Won => sounds::WIN.to_vec(),
        Verdict::Lost => sounds::LOSS.to_vec(),
        Verdict::Open if exact == 0 => MISS.to_vec(),
        Verdict::Open => LADDER[..=exact].iter().map(|&pitch| note(pitch, 80)).collect(),
    };
    [Tone::rest(60)].into_iter().chain(tune).collect()
}
