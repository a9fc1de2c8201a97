//! Everything that decides the legal moves, and how a move changes it.

use core::hint::select_unpredictable;

use super::{Move, Scene};
use crate::{
    board::{Bits, Board, Color, Word},
    rules::{
        Movement, Rules,
        shape::{Shape, for_rules, known},
    },
};

/// How many quiet moves one king has made in a row. A run of no moves is all zeros.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct KingRun {
    pub(crate) bit: u8,
    pub(crate) moves: u8,
}

/// A position without its rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    /// Bits 0 to 63 of the pieces.
    low: Board<u64>,
    /// Bits 64 to 79 of four sets, from `HIGH_US` to `HIGH_HUFFABLE`. Only wide boards load it.
    high: u64,
    /// Bits 0 to 63 of the pieces that may be huffed.
    huffable: u64,
    /// The mover's run, then the opponent's.
    pub(crate) runs: [KingRun; 2],
    pub(crate) turn: Color,
}

const HIGH_US: u32 = 0;
const HIGH_THEM: u32 = 16;
const HIGH_KINGS: u32 = 32;
const HIGH_HUFFABLE: u32 = 48;

#[inline]
fn low_half(set: impl Word) -> u64 {
    set.into() as u64
}

#[inline]
fn high_half(set: impl Word) -> u64 {
    (set.into() >> 64) as u64
}

impl State {
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn new<W: Word>(board: Board<W>, turn: Color) -> State {
        let Board { us, them, kings } = board;
        State {
            low: Board {
                us: low_half(us),
                them: low_half(them),
                kings: low_half(kings),
            },
            high: (high_half(us) << HIGH_US)
                | (high_half(them) << HIGH_THEM)
                | (high_half(kings) << HIGH_KINGS),
            huffable: 0,
            runs: [KingRun::default(); 2],
            turn,
        }
    }

    /// A whole set, from its low half and the place of its high half.
    #[inline]
    fn join<W: Word>(&self, low: u64, place: u32) -> W {
        let high = (self.high >> place) as u16;
        W::narrowed(u128::from(low) | (u128::from(high) << 64))
    }

    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn board<W: Word>(&self) -> Board<W> {
        Board {
            us: self.join(self.low.us, HIGH_US),
            them: self.join(self.low.them, HIGH_THEM),
            kings: self.join(self.low.kings, HIGH_KINGS),
        }
    }

    #[inline]
    pub(crate) fn pieces_of(&self, color: Color) -> u128 {
        let board = self.board();
        if color == self.turn {
            board.us
        } else {
            board.them
        }
    }

    #[inline]
    pub(crate) fn has_king_on(&self, bit: u32) -> bool {
        let kings = if bit < 64 {
            self.low.kings
        } else {
            (self.high >> HIGH_KINGS) & 0xffff
        };
        kings.wrapping_shr(bit) & 1 == 1
    }

    /// The opponent's pieces that the mover may huff.
    #[inline]
    pub(crate) fn huffable<W: Word>(&self) -> W {
        self.join(self.huffable, HIGH_HUFFABLE)
    }

    #[inline]
    pub(crate) fn with_huffable(self, pieces: u128) -> State {
        let other_sets = self.high & !(u64::MAX << HIGH_HUFFABLE);
        State {
            huffable: low_half(pieces),
            high: other_sets | (high_half(pieces) << HIGH_HUFFABLE),
            ..self
        }
    }

    /// The mover's king that has used up its quiet moves.
    #[inline]
    pub(crate) fn barred_king<W: Word>(&self, movement: &Movement) -> W {
        let KingRun { bit, moves } = self.runs[0];
        if movement.king_move_limit != 0 && moves >= movement.king_move_limit {
            W::bit(bit.into())
        } else {
            W::NONE
        }
    }

    /// The state after a legal move.
    #[cfg_attr(optimized, inline(always))]
    #[cfg_attr(not(optimized), inline)]
    pub(crate) fn after(&self, rules: &Rules, mv: Move) -> State {
        if rules.plain {
            let board = self.board_after::<u64>(&rules.movement, mv, mv.taken());
            return State::new(board, !self.turn);
        }
        let next = after_out_of_line(rules, self, mv);
        // Copying field by field lets the plain branch keep its result in registers.
        State {
            low: Board {
                us: next.low.us,
                them: next.low.them,
                kings: next.low.kings,
            },
            high: next.high,
            huffable: next.huffable,
            runs: next.runs,
            turn: next.turn,
        }
    }

    #[cfg_attr(optimized, inline(always))]
    fn board_after<W: Word>(&self, movement: &Movement, mv: Move, removed: W) -> Board<W> {
        let board = self.board::<W>();
        let from = W::bit(mv.origin_bit());
        let to = W::bit(mv.target_bit());
        let far_rank = select_unpredictable(
            self.turn == Color::White,
            W::narrowed(movement.far_rank(Color::White)),
            W::narrowed(movement.far_rank(Color::Black)),
        );
        let is_king = (board.kings & from).any() | mv.crowns_in_passing();
        let king = to & select_unpredictable(is_king, to, far_rank);
        board.after(from, to, removed, king)
    }

    /// The runs for the next state. A run is kept only while it can bar a move, so that positions
    /// with the same future are equal.
    #[inline]
    fn runs_after<W: Word>(&self, mv: Move, after: Board<W>) -> [KingRun; 2] {
        let [our_run, mut their_run] = self.runs;
        // The board after the move is as the opponent sees it.
        let we_have_men = (after.them & !after.kings).any();
        let they_have_men = (after.us & !after.kings).any();

        let mut our_next_run = KingRun::default();
        let moved_a_king = (self.board::<W>().kings & W::bit(mv.origin_bit())).any();
        if moved_a_king && !mv.is_capture() && we_have_men {
            let is_same_king = u32::from(our_run.bit) == mv.origin_bit();
            our_next_run = KingRun {
                bit: mv.target_bit() as u8,
                moves: if is_same_king {
                    our_run.moves.saturating_add(1)
                } else {
                    1
                },
            };
        }
        let their_king_stands = (after.us & W::bit(their_run.bit.into())).any();
        if !(their_king_stands && they_have_men) {
            their_run = KingRun::default();
        }
        [their_run, our_next_run]
    }

    /// The mover's pieces that failed to capture, on the squares where they stand after the move.
    #[inline]
    fn huffable_after<S: Shape>(&self, movement: &Movement, mv: Move) -> S::Word {
        let from = S::Word::bit(mv.origin_bit());
        let to = S::Word::bit(mv.target_bit());
        if mv.is_capture() {
            return if mv.stops_short() { to } else { S::Word::NONE };
        }
        let board = self.board::<S::Word>().without(mv.huffed());
        let capturers = Scene::<S, _>::new(movement, self.turn, board).capturers();
        if (capturers & from).any() {
            (capturers ^ from) | to
        } else {
            capturers
        }
    }
}

/// Plays a move on a wide board, or under rules that remember more than the pieces.
#[cfg_attr(optimized, inline(always))]
#[cfg_attr(not(optimized), inline)]
fn after_out_of_line(rules: &Rules, state: &State, mv: Move) -> State {
    for_rules!(rules, after_move)(&rules.movement, state, mv)
}

/// It is never inlined, so that rules chosen at run time do not bloat the caller's loop.
#[inline(never)]
fn after_move<S: Shape>(movement: &Movement, state: &State, mv: Move) -> State {
    let movement = known::<S>(movement);
    let mut removed = mv.taken::<S::Word>();
    if movement.has_huffing() {
        removed = removed | mv.huffed();
    }
    let board = state.board_after(movement, mv, removed);
    let mut next = State::new(board, !state.turn);
    if movement.king_move_limit != 0 {
        next.runs = state.runs_after(mv, board);
    }
    if S::MAY_HUFF && movement.has_huffing() {
        next = next.with_huffable(state.huffable_after::<S>(movement, mv).into());
    }
    next
}
