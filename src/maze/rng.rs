//! Random numbers that are the same on every platform and in every release.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng as _, SeedableRng};

use crate::error::{Error, Result};
use crate::named::named_enum;

named_enum! {
    /// The source of an [`Rng`]'s numbers.
    #[derive(Default)]
    pub enum Generator as "generator" {
        /// Xoshiro256++, seeded through SplitMix64.
        #[default]
        Xoshiro = "xoshiro",
        /// The generator of a p5.js sketch that called `randomSeed`. Its seed has 32 bits.
        P5 = "p5",
    }
}

/// A seeded stream of random numbers. A seed gives the same stream in every release.
#[derive(Clone, Debug)]
pub struct Rng(RngState);

/// The state of either generator.
#[derive(Clone, Debug)]
enum RngState {
    Xoshiro(Xoshiro256PlusPlus),
    P5(u32),
}

impl Rng {
    /// A stream from the default generator.
    pub fn new(seed: u64) -> Self {
        Self(RngState::Xoshiro(Xoshiro256PlusPlus::seed_from_u64(seed)))
    }

    /// A stream from a chosen generator.
    ///
    /// # Errors
    /// If the seed is too large for the generator.
    pub fn with_generator(generator: Generator, seed: u64) -> Result<Self> {
        match generator {
            Generator::Xoshiro => Ok(Self::new(seed)),
            Generator::P5 => u32::try_from(seed).map(|seed| Self(RngState::P5(seed))).map_err(|_| {
                Error::invalid(
                    format!("the seed {seed} is too large for the p5 generator"),
                    format!("keep `seed` at or below {}", u32::MAX),
                )
            }),
        }
    }

    /// The next number.
    #[inline]
    pub fn next_u32(&mut self) -> u32 {
        match &mut self.0 {
            RngState::Xoshiro(xoshiro) => xoshiro.next_u32(),
            RngState::P5(state) => {
                *state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                *state
            }
        }
    }

    /// A number below `count`, or 0 if that is zero. It always takes one draw.
    #[inline]
    pub fn pick(&mut self, count: usize) -> usize {
        ((u128::from(self.next_u32()) * count as u128) >> 32) as usize
    }

    /// Shuffles by Fisher and Yates, from the last place down.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.pick(last + 1));
        }
    }

    /// True with some odds from 0 to 1.
    pub(crate) fn chance(&mut self, odds: f64) -> bool {
        f64::from(self.next_u32()) < odds * (f64::from(u32::MAX) + 1.0)
    }

    /// A fair coin.
    pub(crate) fn flip(&mut self) -> bool {
        self.pick(2) == 1
    }
}

/// The `index`-th seed that comes from `seed`. It is hashed, so that the families of neighbouring
/// seeds share nothing, and it fits both the generator and a JSON number.
pub(crate) fn derive_seed(generator: Generator, seed: u64, index: u64) -> u64 {
    let hash = |value| Xoshiro256PlusPlus::seed_from_u64(value).next_u64();
    let bits = match generator {
        Generator::Xoshiro => 53,
        Generator::P5 => 32,
    };
    hash(hash(seed).wrapping_add(index)) >> (64 - bits)
}
