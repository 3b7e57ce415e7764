//! The tunes that both games share, and the notes that all tunes are written in.

use crate::pc::speaker::Tone;

pub const C4: u32 = 262;
pub const D4: u32 = 294;
pub const E4: u32 = 330;
pub const F4: u32 = 349;
pub const G4: u32 = 392;
pub const A4: u32 = 440;
pub const B4: u32 = 494;
pub const C5: u32 = 523;
pub const D5: u32 = 587;
pub const E5: u32 = 659;
pub const G5: u32 = 784;
pub const A5: u32 = 880;
pub const C6: u32 = 1047;

pub const fn note(hertz: u32, millis: u16) -> Tone {
    Tone::new(hertz, millis)
}

/// The beep for a wrong key has the pitch of the BIOS bell.
pub const WRONG_KEY: &[Tone] = &[note(896, 120)];
pub const BLIP: &[Tone] = &[note(E5, 50)];
pub const WIN: &[Tone] =
    &[note(C5, 90), note(E5, 90), note(G5, 90), note(C6, 160), note(G5, 80), note(C6, 300)];
pub const LOSS: &[Tone] = &[note(G4, 180), note(F4, 180), note(D4, 180), note(C4 / 2, 450)];
pub const VICTORY: &[Tone] = &[
    note(G4, 110),
    note(C5, 110),
    note(D5, 110),
    note(E5, 220),
    note(D5, 110),
    note(E5, 110),
    note(G5, 330),
    Tone::rest(60),
    note(A5, 110),
    note(G5, 110),
    note(E5, 110),
    note(G5, 110),
    note(A5, 220),
    note(C6, 550),
];
