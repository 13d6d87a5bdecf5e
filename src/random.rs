//! Seeded randomness that gives the same numbers on wasm and native.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

/// In JSON it is its state in hexadecimal, since JavaScript would round 64-bit numbers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Random(Xoshiro256PlusPlus);

impl From<Random> for String {
    fn from(random: Random) -> Self {
        hex::encode(random.0.state())
    }
}

impl TryFrom<String> for Random {
    type Error = hex::FromHexError;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        hex::FromHex::from_hex(text).map(Xoshiro256PlusPlus::from_seed).map(Self)
    }
}

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// A second generator whose sequence never overlaps this one's.
    pub fn sibling(&self) -> Self {
        let mut generator = self.0.clone();
        generator.jump();
        Self(generator)
    }

    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A whole number in `0..bound`. Never a `usize`, whose width differs between targets.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u128::from(self.bits()) * u128::from(bound)) >> 64) as u32
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        let unit = (self.bits() >> 40) as f32 / (1 << 24) as f32;
        low + (high - low) * unit
    }

    /// A number between `-reach` and `reach`.
    pub fn spread(&mut self, reach: f32) -> f32 {
        self.between(-reach, reach)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }

    /// The next number, without advancing. It stands for the generator's state in a hash.
    pub fn peek(&self) -> u64 {
        self.clone().bits()
    }
}
