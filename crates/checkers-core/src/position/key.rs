//! Zobrist hashing: each feature of a position has a random key, and the position's key is the XOR
//! of them all. Users store keys, so none of the numbers here may change.

use super::{Position, variant::Variant};
use crate::{
    board::{BIT_COUNT, Color, Word},
    movegen::{Move, State},
    util::split_mix,
};

/// A 64-bit hash of a position, the same on every machine and in every version.
///
/// The rules are not part of it. Different positions can share a key, so compare the positions
/// themselves where a mistake matters.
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

/// The kinds of feature below this one are pieces: a white man, a black man, a white king and a
/// black king, in that order.
const PIECE_KINDS: usize = 4;
/// The kind of feature for a piece that may be huffed.
const HUFFABLE: u64 = 4;
/// A king that has made `n` quiet moves in a row is a feature of kind `KING_MOVES + n`.
const KING_MOVES: u64 = 5;
/// The kind of feature for the side to move, which has no square.
const TURN: u64 = 255;

const BLACK_TO_MOVE: u64 = feature_key(TURN, 0);

/// The key of one kind of feature on one square.
const fn feature_key(kind: u64, bit: u32) -> u64 {
    split_mix((kind << 8) | bit as u64)
}

/// The keys of the pieces, by bit and by kind.
static PIECE_KEYS: [[u64; PIECE_KINDS]; BIT_COUNT] = {
    let mut keys = [[0; PIECE_KINDS]; BIT_COUNT];
    let mut bit = 0;
    while bit < BIT_COUNT {
        let mut kind = 0;
        while kind < PIECE_KINDS {
            keys[bit][kind] = feature_key(kind as u64, bit as u32);
            kind += 1;
        }
        bit += 1;
    }
    keys
};

/// The key of the piece on a bit, which is a king if it is among `kings`.
#[cfg_attr(optimized, inline(always))]
fn piece_key<W: Word>(bit: u32, color: Color, kings: W) -> u64 {
    let is_king = (kings & W::bit(bit)).any();
    let kind = color as usize + 2 * usize::from(is_king);
    match PIECE_KEYS.get(bit as usize) {
        Some(keys) => keys[kind],
        // A move from another position gives a wrong key, but must not panic.
        None => 0,
    }
}

/// The key of some pieces of one side.
#[cfg_attr(optimized, inline(always))]
fn pieces_key<W: Word>(pieces: W, color: Color, kings: W) -> u64 {
    let mut key = 0;
    for bit in pieces.indices() {
        key ^= piece_key(bit, color, kings);
    }
    key
}

/// The key of what a position remembers of earlier moves: king moves and huffable pieces.
fn memory_key(state: &State) -> u64 {
    let mut key = 0;
    for run in &state.runs {
        if run.moves > 0 {
            key ^= feature_key(KING_MOVES + u64::from(run.moves), run.bit.into());
        }
    }
    for bit in state.huffable::<u128>().indices() {
        key ^= feature_key(HUFFABLE, bit);
    }
    key
}

/// The key of a whole state.
pub(crate) fn key_of(state: &State) -> u64 {
    let board = state.board::<u128>();
    let ours = pieces_key(board.us, state.turn, board.kings);
    let theirs = pieces_key(board.them, !state.turn, board.kings);
    let turn = u64::from(state.turn == Color::Black) * BLACK_TO_MOVE;
    ours ^ theirs ^ turn ^ memory_key(state)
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
    #[cfg_attr(optimized, inline(always))]
    pub fn key_after(&self, key: Key, mv: Move) -> Key {
        self.key_of_child(key, mv, &self.after_unchecked(mv))
    }

    /// As [`key_after`](Position::key_after), for a caller that has made the move.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn key_of_child(&self, key: Key, mv: Move, child: &Position<V>) -> Key {
        let next = child.state;
        let change = if self.rules().plain {
            move_key::<u64>(&self.state, &next, mv)
        } else {
            move_key::<u128>(&self.state, &next, mv) ^ memory_key(&self.state) ^ memory_key(&next)
        };
        Key(key.0 ^ change)
    }

    /// The hash after a null move, from this position's `key`.
    #[inline]
    pub(crate) fn key_after_null_move(&self, key: Key) -> Key {
        let mut change = BLACK_TO_MOVE;
        if self.rules().movement.has_huffing() {
            change ^= memory_key(&self.state) ^ memory_key(&self.after_null_move().state);
        }
        Key(key.0 ^ change)
    }
}

/// The key of what a move changes about the pieces and the turn.
#[cfg_attr(optimized, inline(always))]
fn move_key<W: Word>(before: &State, after: &State, mv: Move) -> u64 {
    let old = before.board::<W>();
    let new = after.board::<W>();
    let mover = before.turn;
    let lifted = piece_key(mv.origin_bit(), mover, old.kings);
    let landed = piece_key(mv.target_bit(), mover, new.kings);
    // The sides have changed places, so the opponent's pieces are now `us`.
    let removed = pieces_key(old.them & !new.us, !mover, old.kings);
    lifted ^ landed ^ removed ^ BLACK_TO_MOVE
}
