//! Goes through every screen in both languages, once by a guided tour and then at random, and
//! inspects each frame on the way.

mod guided;
mod inspect;
mod monkey;
