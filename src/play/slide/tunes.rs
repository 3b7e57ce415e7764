//! What Picture Slide sounds like.

use crate::framework::sounds::{A4, C4, C5, C6, D4, E4, G4, note};
use crate::games::slide::Shove;
use crate::pc::speaker::Tone;

pub const BUMP: &[Tone] = &[note(C4 / 2, 70)];
pub const TICK: &[Tone] = &[note(C6, 25)];
pub const SHUFFLE: &[Tone] =
    &[note(E4, 30), note(A4, 30), note(D4, 30), note(G4, 30), note(C5, 40)];

/// A tap for each tile, at a pitch for each direction.
pub fn slide(shove: Shove) -> Vec<Tone> {
    let pitch = [G4, C4, D4, E4][shove.direction as usize];
    [note(pitch, 28), Tone::rest(14)].repeat(shove.tiles.into())
}
