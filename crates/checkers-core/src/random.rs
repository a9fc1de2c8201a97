//! The random numbers of playouts and hash keys. They are fixed for ever, and must run in vector lanes, so they
//! do not come from a crate.

use crate::lanes::Vector;

/// The SplitMix64 output for a counter.
pub(crate) const fn split_mix(counter: u64) -> u64 {
    let z = counter.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ z >> 31
}

/// xoroshiro128+, in one lane or many. Only its high bits are used, which are the good ones.
#[derive(Clone, Copy)]
pub(crate) struct Dice<V>(pub(crate) V, pub(crate) V);

impl Dice<u64> {
    /// Each game of a seed has a stream of its own.
    pub(crate) fn for_game(seed: u64, game: u64) -> Dice<u64> {
        let first = split_mix(split_mix(seed) ^ game);
        Dice(first, split_mix(first ^ seed) | 1)
    }
}

impl<V: Vector> Dice<V> {
    /// 32 random bits.
    #[inline(always)]
    pub(crate) fn roll(&mut self) -> V {
        let (first, mixed) = (self.0, self.0 ^ self.1);
        let roll = first.plus(self.1).down(32);
        *self = Dice(
            (first.up(24) | first.down(40)) ^ mixed ^ mixed.up(16),
            mixed.up(37) | mixed.down(27),
        );
        roll
    }
}

/// Scales a roll to below `count`. No index is favoured by more than one part in 2^32 / `count`.
#[inline(always)]
pub(crate) fn pick<V: Vector>(roll: V, count: V) -> V {
    roll.times(count).down(32)
}
