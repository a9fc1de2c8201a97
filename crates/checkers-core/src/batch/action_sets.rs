//! A game's legal actions, as a few bitboards.
//!
//! There is a set for each direction, in the order of the actions, with the squares to land on.
//! Where the rules have them, a set follows whose first bit is the action that stops a capture, and
//! then one of the pieces to huff. Each set is one 64-bit word, or two on a wide board.

use alloc::{vec, vec::Vec};

use super::Space;
use crate::board::{Color, Direction, Word};

/// Where an action is among a game's words.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place {
    word: u8,
    /// The bit in the whole set, which is the action's square.
    pub(super) bit: u8,
    /// The direction of an action that lands, as White sees it.
    pub(super) direction: Direction,
}

impl Place {
    #[inline]
    fn new(set: usize, words_per_set: usize, bit: u32, direction: Direction) -> Place {
        Place {
            word: (set * words_per_set + bit as usize / 64) as u8,
            bit: bit as u8,
            direction,
        }
    }

    #[inline]
    pub(super) fn is_in(self, words: &[u64]) -> bool {
        words[usize::from(self.word)].wrapping_shr(self.bit.into()) & 1 == 1
    }

    #[inline]
    pub(super) fn add_to(self, words: &mut [u64]) {
        words[usize::from(self.word)] |= u64::bit(self.bit.into());
    }
}

/// The layout of one game's words under some rules.
#[derive(Clone, Debug)]
pub(super) struct ActionSets {
    /// The number of words for each game.
    pub(super) words: usize,
    /// By action and by mover, the action's place.
    pub(super) places: Vec<[Place; 2]>,
}

impl ActionSets {
    #[inline]
    pub(super) fn new(space: &Space) -> ActionSets {
        let movement = space.movement();
        let words_per_set = 1 + usize::from(movement.is_wide());
        let directions = movement.lines().jumps();
        let stop_set = directions.len();
        let huff_set = stop_set + 1;

        // Every action but the one that stops is overwritten below.
        let stop = Place::new(stop_set, words_per_set, 0, directions.first());
        let mut places = vec![[stop; 2]; space.actions()];
        for mover in Color::ALL {
            for bit in movement.squares().indices() {
                for direction in directions {
                    let action = usize::from(space.land_action(mover, direction, bit));
                    let set = action / space.square_count();
                    places[action][mover as usize] = Place::new(set, words_per_set, bit, direction);
                }
                if movement.has_huffing() {
                    places[usize::from(space.huff_action(mover, bit))][mover as usize] =
                        Place::new(huff_set, words_per_set, bit, directions.first());
                }
            }
        }
        let sets = stop_set
            + usize::from(!movement.forces_captures())
            + usize::from(movement.has_huffing());
        ActionSets {
            words: sets * words_per_set,
            places,
        }
    }
}

/// One of a game's sets. `W` must be the narrowest word that holds the board.
#[cfg_attr(optimized, inline(always))]
pub(super) fn load<W: Word>(words: &[u64], set: usize) -> W {
    if size_of::<W>() == size_of::<u64>() {
        W::narrowed(words[set].into())
    } else {
        W::narrowed(u128::from(words[2 * set]) | (u128::from(words[2 * set + 1]) << 64))
    }
}

/// The reverse of [`load`].
#[cfg_attr(optimized, inline(always))]
pub(super) fn store<W: Word>(words: &mut [u64], set: usize, squares: W) {
    let squares: u128 = squares.into();
    if size_of::<W>() == size_of::<u64>() {
        words[set] = squares as u64;
    } else {
        words[2 * set] = squares as u64;
        words[2 * set + 1] = (squares >> 64) as u64;
    }
}
