//! The seeded randomness that weakens a level and varies its games.

use checkers_core::Key;

/// Randomness that is a hash of the salt, and so stays the same for a whole search.
#[derive(Clone, Copy)]
pub(crate) struct Noise {
    /// The most by which an evaluation is off, in hundredths of a man.
    pub(crate) max_error: u64,
    pub(crate) salt: u64,
}

impl Noise {
    pub(crate) const NONE: Noise = Noise {
        max_error: 0,
        salt: 0,
    };

    /// What is added to a position's evaluation, from `-max_error` to `max_error`.
    #[inline]
    pub(crate) fn evaluation_error(self, key: Key) -> i32 {
        /// This is 2^64 divided by the golden ratio, the multiplier of Fibonacci hashing.
        const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
        let hash = (u64::from(key) ^ self.salt).wrapping_mul(MULTIPLIER) >> 32;
        // The hash has 32 bits, so this scales it to the range without a division.
        let possible_errors = 2 * self.max_error + 1;
        let scaled = (hash * possible_errors) >> 32;
        scaled as i32 - self.max_error as i32
    }

    /// An arbitrary 24-bit number for a move at the root, so that the seed picks among equal moves.
    #[inline]
    pub(crate) fn root_order_key(self, move_index: usize) -> i32 {
        let odd_multiplier = 2 * move_index as u64 + 1;
        let hash = self
            .salt
            .wrapping_mul(odd_multiplier)
            .rotate_left(move_index as u32);
        (hash >> 40) as i32
    }
}
