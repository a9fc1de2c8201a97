//! The random numbers of playouts and hash keys. They are fixed for ever, and must run in vector lanes, so they
//! do not come from a crate.

use super::Vector;
use crate::util::split_mix;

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
