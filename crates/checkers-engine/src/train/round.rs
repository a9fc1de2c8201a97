//! A batch of games that are played with the same weights.

use std::fmt;

use checkers_core::Rules;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

pub(super) const GAMES_PER_ROUND: usize = 500;

/// Which round of which training this is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Round {
    pub(super) rules: Rules,
    pub(super) seed: u64,
    /// Rounds are counted from 1.
    pub(super) number: u64,
}

impl Round {
    /// Each game has its own generator, so it does not matter which thread plays it.
    pub(super) fn rng_for_game(&self, index: usize) -> Pcg64Mcg {
        let scrambled_seed: u64 = Pcg64Mcg::seed_from_u64(self.seed).random();
        Pcg64Mcg::seed_from_u64(scrambled_seed ^ (self.number << 16) ^ index as u64)
    }

    /// The generator that orders the samples. It is the one that a further game would have.
    pub(super) fn rng_for_learning(&self) -> Pcg64Mcg {
        self.rng_for_game(GAMES_PER_ROUND)
    }
}

impl fmt::Display for Round {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Round {
            rules,
            seed,
            number,
        } = self;
        write!(f, "round {number} of {rules} with seed {seed}")
    }
}

/// An index below `len`. A `u32` is drawn, so that it does not depend on the machine's word size.
pub(super) fn random_index(rng: &mut Pcg64Mcg, len: usize) -> usize {
    rng.random_range(0..len as u32) as usize
}
