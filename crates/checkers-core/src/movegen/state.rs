//! Everything that decides the legal moves, and how a move changes it.

use core::hint::select_unpredictable;

use super::{Move, Scene, Source, with_source};
use crate::{
    board::{Board, Color, Word},
    rules::{Movement, Rules},
};

/// How many quiet moves one king has made running. A run of no moves is all zeros.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct KingRun {
    pub(crate) bit: u8,
    pub(crate) moves: u8,
}

/// A position without its rules. Only the largest boards use the high halves, so other games never load them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct State {
    low: Board<u64>,
    /// Bits 64 to 79 of `us`, `them`, `kings` and the huffable pieces, in that order.
    high: u64,
    huffable: u64,
    /// The mover's run, then the opponent's.
    pub(crate) runs: [KingRun; 2],
    pub(crate) turn: Color,
}

impl State {
    #[inline(always)]
    pub(crate) fn new<W: Word>(board: Board<W>, turn: Color) -> State {
        let [us, them, kings] = [board.us.into(), board.them.into(), board.kings.into()];
        let low = Board {
            us: us as u64,
            them: them as u64,
            kings: kings as u64,
        };
        let high = (us >> 64 | them >> 64 << 16 | kings >> 64 << 32) as u64;
        State {
            low,
            high,
            huffable: 0,
            runs: [KingRun::default(); 2],
            turn,
        }
    }

    #[inline(always)]
    fn join<W: Word>(&self, low: u64, field: u32) -> W {
        W::narrowed(u128::from(low) | u128::from((self.high >> (16 * field)) as u16) << 64)
    }

    #[inline(always)]
    pub(crate) fn board<W: Word>(&self) -> Board<W> {
        let Board { us, them, kings } = self.low;
        Board {
            us: self.join(us, 0),
            them: self.join(them, 1),
            kings: self.join(kings, 2),
        }
    }

    #[inline(always)]
    pub(crate) fn pieces_of(&self, color: Color) -> u128 {
        let board = self.board();
        if color == self.turn {
            board.us
        } else {
            board.them
        }
    }

    /// Whether a king stands on the bit.
    #[inline(always)]
    pub(crate) fn has_king_on(&self, bit: u32) -> bool {
        let kings = if bit < 64 {
            self.low.kings
        } else {
            self.high >> 32 & 0xffff
        };
        kings.wrapping_shr(bit) & 1 == 1
    }

    /// The opponent's pieces that the mover may huff.
    #[inline(always)]
    pub(crate) fn huffable<W: Word>(&self) -> W {
        self.join(self.huffable, 3)
    }

    #[inline(always)]
    pub(crate) fn with_huffable(self, pieces: u128) -> State {
        let high = self.high & (u64::MAX >> 16) | ((pieces >> 64) as u64) << 48;
        State {
            huffable: pieces as u64,
            high,
            ..self
        }
    }

    /// The mover's king that has used up its quiet moves.
    #[inline(always)]
    pub(crate) fn barred_king<W: Word>(&self, movement: &Movement) -> W {
        let KingRun { bit, moves } = self.runs[0];
        if movement.king_move_limit != 0 && moves >= movement.king_move_limit {
            W::bit(bit.into())
        } else {
            W::NONE
        }
    }

    #[inline(always)]
    pub(crate) fn after(&self, rules: &Rules, mv: Move) -> State {
        if rules.plain {
            State::new(
                self.board_after::<u64>(&rules.movement, mv, mv.taken()),
                !self.turn,
            )
        } else {
            // Taken apart, so that the other branch need not build its result in memory and copy it.
            let State {
                low: Board { us, them, kings },
                high,
                huffable,
                runs,
                ..
            } = with_source!(rules, |source| if WIDE {
                self.after_in::<u128>(source, mv)
            } else {
                self.after_in::<u64>(source, mv)
            });
            State {
                low: Board { us, them, kings },
                high,
                huffable,
                runs,
                turn: !self.turn,
            }
        }
    }

    #[inline(always)]
    fn board_after<W: Word>(&self, movement: &Movement, mv: Move, removed: W) -> Board<W> {
        let (board, from, to) = (
            self.board::<W>(),
            W::bit(mv.origin_bit()),
            W::bit(mv.target_bit()),
        );
        let is_king = (board.kings & from).any() | mv.crowns_in_passing();
        let [white, black] = Color::ALL.map(|color| W::narrowed(movement.far_rank(color)));
        let crowning = select_unpredictable(
            is_king,
            to,
            select_unpredictable(self.turn == Color::White, white, black),
        );
        board.after(from, to, removed, to & crowning)
    }

    /// Out of line, so that rules chosen at run time do not put three ways of playing into the caller's loop.
    #[inline(never)]
    fn after_in<W: Word>(&self, source: impl Source, mv: Move) -> State {
        let movement = &source.movement();
        let huffed = if movement.has_huffing() {
            mv.huffed()
        } else {
            W::NONE
        };
        let board = self.board_after::<W>(movement, mv, mv.taken::<W>() | huffed);
        let mut next = State::new(board, !self.turn);
        if movement.king_move_limit != 0 {
            next.runs = self.runs_after(mv, board);
        }
        if movement.has_huffing() {
            next = next.with_huffable(self.exposed_by(movement, mv, huffed).into());
        }
        next
    }

    /// A run is kept only while it can bar a move, so that positions with the same future are equal.
    #[inline(always)]
    fn runs_after<W: Word>(&self, mv: Move, after: Board<W>) -> [KingRun; 2] {
        let [ours, theirs] = self.runs;
        let has_men = |side: W| (side & !after.kings).any();
        let moved_a_king = (self.board::<W>().kings & W::bit(mv.origin_bit())).any();
        let ours = if moved_a_king && !mv.is_capture() && has_men(after.them) {
            let before = if u32::from(ours.bit) == mv.origin_bit() {
                ours.moves
            } else {
                0
            };
            KingRun {
                bit: mv.target_bit() as u8,
                moves: before.saturating_add(1),
            }
        } else {
            KingRun::default()
        };
        let theirs_stands = (after.us & W::bit(theirs.bit.into())).any() && has_men(after.us);
        [
            if theirs_stands {
                theirs
            } else {
                KingRun::default()
            },
            ours,
        ]
    }

    /// The mover's pieces that failed to capture, on the squares where they now stand.
    fn exposed_by<W: Word>(&self, movement: &Movement, mv: Move, huffed: W) -> W {
        let (from, to) = (W::bit(mv.origin_bit()), W::bit(mv.target_bit()));
        if mv.is_capture() {
            return if mv.stops_short() { to } else { W::NONE };
        }
        let capturers =
            Scene::new(movement, self.turn, self.board::<W>().without(huffed)).capturers();
        if (capturers & from).any() {
            capturers ^ from | to
        } else {
            capturers
        }
    }
}
