//! Where deals come from. A seed must give the same deals on every platform and in every
//! release, so only ChaCha8's raw output is used: `rand`'s ranges and shuffles have changed.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

/// A seed, and how many deals it has given. These two numbers are its whole state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dealer {
    pub seed: u64,
    pub dealt: u32,
}

impl Dealer {
    pub fn new(seed: u64) -> Self {
        Self { seed, dealt: 0 }
    }

    /// The dice for the next deal. Each deal has its own dice, so rolls never affect later deals.
    pub fn next_dice(&mut self) -> Dice {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&self.seed.to_le_bytes());
        let mut generator = ChaCha8Rng::from_seed(key);
        generator.set_stream(self.dealt.into());
        self.dealt = self.dealt.wrapping_add(1);
        Dice(generator)
    }
}

/// The random numbers for one deal.
pub struct Dice(ChaCha8Rng);

impl Dice {
    /// A number below `sides`, each equally likely.
    pub fn roll(&mut self, sides: usize) -> usize {
        let sides = sides as u32;
        // Values from this limit up would favor small numbers, so they are drawn again.
        let fair_limit = u32::MAX - u32::MAX % sides;
        loop {
            let raw = self.0.next_u32();
            if raw < fair_limit {
                return (raw % sides) as usize;
            }
        }
    }

    /// A seed for another dealer.
    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }
}
