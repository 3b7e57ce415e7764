//! The title tune, which uses the five-note scale of Vietnamese folk song.

use std::time::Duration;

use crate::framework::sounds::{A4, A5, C5, C6, D5, E5, G4, G5, note};
use crate::pc::speaker::{Tone, Tune};

const BEAT: u16 = 105;

pub const TITLE: &[Tone] = &[
    note(G4, BEAT),
    note(A4, BEAT),
    note(C5, 2 * BEAT),
    note(E5, BEAT),
    note(D5, BEAT),
    note(C5, BEAT),
    note(D5, 2 * BEAT),
    Tone::rest(BEAT),
    note(E5, BEAT),
    note(G5, BEAT),
    note(A5, 2 * BEAT),
    note(G5, BEAT),
    note(E5, BEAT),
    note(G5, BEAT),
    note(C6, 3 * BEAT),
];

pub fn length() -> Duration {
    Tune { tones: TITLE.to_vec(), volume: 0.0 }.length()
}
