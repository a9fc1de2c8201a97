//! Zobrist hashing.

use core::fmt;

use super::Position;
use super::variant::Variant;
use crate::board::{BIT_COUNT, Board, Color, Word};
use crate::movegen::{Move, State};
use crate::util::split_mix;

/// A 64-bit hash of a position, the same on every machine and in every version.
///
/// The rules are not part of it. Different positions can share a key, so compare the positions themselves
/// where a mistake matters.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(u64);

impl From<Key> for u64 {
    #[inline]
    fn from(key: Key) -> u64 {
        key.0
    }
}

impl From<u64> for Key {
    #[inline]
    fn from(bits: u64) -> Key {
        Key(bits)
    }
}

/// Sixteen hexadecimal digits.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl fmt::Debug for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Key({self})")
    }
}

const HUFFABLE: u64 = 4;
const KING_MOVES: u64 = 5;
const BLACK_TO_MOVE: u64 = feature(255, 0);

const fn feature(kind: u64, bit: u32) -> u64 {
    split_mix(kind << 8 | bit as u64)
}

/// By bit: a white man, a black man, a white king, a black king.
static PIECES: [[u64; 4]; BIT_COUNT] = {
    let mut table = [[0; 4]; BIT_COUNT];
    let mut index = 0;
    while index < 4 * BIT_COUNT {
        table[index / 4][index % 4] = feature(index as u64 % 4, index as u32 / 4);
        index += 1;
    }
    table
};

#[inline(always)]
fn piece(bit: u32, color: Color, is_king: bool) -> u64 {
    PIECES
        .get(bit as usize)
        .map_or(0, |keys| keys[color as usize + 2 * usize::from(is_king)])
}

#[inline(always)]
fn pieces<W: Word>(set: W, color: Color, kings: W) -> u64 {
    set.indices().fold(0, |key, bit| {
        key ^ piece(bit, color, (kings & W::bit(bit)).any())
    })
}

fn memory(state: &State) -> u64 {
    let runs = state.runs.iter().filter(|run| run.moves > 0);
    let key = runs.fold(0, |key, run| {
        key ^ feature(KING_MOVES + u64::from(run.moves), run.bit.into())
    });
    state
        .huffable::<u128>()
        .indices()
        .fold(key, |key, bit| key ^ feature(HUFFABLE, bit))
}

pub(crate) fn key_of(state: &State) -> u64 {
    let (Board { us, them, kings }, turn) = (state.board::<u128>(), state.turn);
    pieces(us, turn, kings)
        ^ pieces(them, !turn, kings)
        ^ memory(state)
        ^ (turn as u64 * BLACK_TO_MOVE)
}

impl<V: Variant> Position<V> {
    /// The position's hash, from scratch.
    pub fn key(&self) -> Key {
        Key(key_of(&self.state))
    }

    /// The hash after a legal move, from this position's `key` and what the move changes.
    ///
    /// ```
    /// use checkers_core::{Position, variant::English};
    ///
    /// let position = Position::new(English);
    /// let mv = position.parse_move("11-15")?;
    /// assert_eq!(position.key_after(position.key(), mv), position.after(mv)?.key());
    /// # Ok::<(), checkers_core::MoveError>(())
    /// ```
    #[inline(always)]
    pub fn key_after(&self, key: Key, mv: Move) -> Key {
        let next = self.after_unchecked(mv).state;
        let change = if self.rules().plain {
            change::<u64>(&self.state, &next, mv)
        } else {
            change::<u128>(&self.state, &next, mv) ^ memory(&self.state) ^ memory(&next)
        };
        Key(key.0 ^ change)
    }
}

#[inline(always)]
fn change<W: Word>(before: &State, after: &State, mv: Move) -> u64 {
    let (old, new, turn) = (before.board::<W>(), after.board::<W>(), before.turn);
    let mover = |bit, kings: W| piece(bit, turn, (kings & W::bit(bit)).any());
    let removed = pieces(old.them & !new.us, !turn, old.kings);
    mover(mv.origin_bit(), old.kings) ^ mover(mv.target_bit(), new.kings) ^ removed ^ BLACK_TO_MOVE
}
