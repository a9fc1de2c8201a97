//! The random numbers of playouts. They are fixed for ever, and must run in vector lanes, so they
//! do not come from a crate.

use super::vector::Vector;
use crate::util::split_mix;

/// The generator xoroshiro128+, in one lane or many.
#[derive(Clone, Copy)]
pub(crate) struct Xoroshiro<V> {
    pub(super) first: V,
    pub(super) second: V,
}

impl Xoroshiro<u64> {
    /// Each game of a seed has a stream of its own.
    #[inline]
    pub(crate) fn for_game(seed: u64, game: u64) -> Xoroshiro<u64> {
        let first = split_mix(split_mix(seed) ^ game);
        // The state must not be all zeros.
        let second = split_mix(first ^ seed) | 1;
        Xoroshiro { first, second }
    }
}

impl<V: Vector> Xoroshiro<V> {
    /// 32 random bits. They are the generator's high bits, which are the good ones.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn next(&mut self) -> V {
        let output = self.first.plus(self.second).shift_down(32);
        let mixed = self.first ^ self.second;
        self.first = rotate_left(self.first, 24) ^ mixed ^ mixed.shift_up(16);
        self.second = rotate_left(mixed, 37);
        output
    }
}

#[cfg_attr(optimized, inline(always))]
fn rotate_left<V: Vector>(words: V, places: u32) -> V {
    words.shift_up(places) | words.shift_down(64 - places)
}

/// Scales 32 random bits to an index below `count`. No index is favoured by more than one part in
/// 2^32 / `count`.
#[cfg_attr(optimized, inline(always))]
pub(crate) fn index_below<V: Vector>(random: V, count: V) -> V {
    random.times(count).shift_down(32)
}
