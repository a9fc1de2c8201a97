//! Moves in reverse, for retrograde analysis.

use alloc::collections::BTreeSet;

use super::{Position, validate::is_plainly_valid, variant::Variant};
use crate::{
    board::{Board, Word},
    movegen::{self, KingRun, Move, State},
    rules::Movement,
};

/// The end of a capture, which is traced backwards from where its piece stands now.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct CaptureTail {
    from: u32,
    taken: u128,
}

impl<V: Variant> Position<V> {
    /// Calls `visit` once with each earlier position and legal quiet move of it that leads to this
    /// position. Moves that crown are among them. Nothing is allocated.
    ///
    /// An earlier position is any that [`from_setup`](Position::from_setup) accepts, whether or
    /// not play can reach it, with each count of king moves that it could have had. Under huffing,
    /// only those are given in which nothing could be huffed.
    ///
    /// ```
    /// use checkers_core::{Position, variant::English};
    ///
    /// let position = Position::from_fen(English, "B:WK4:B21")?;
    /// let mut earlier = Vec::new();
    /// position.for_each_unmove(|before, mv| {
    ///     assert_eq!(before.after_unchecked(mv), position);
    ///     earlier.push(before.fen());
    /// });
    /// assert_eq!(earlier, ["W:WK8:B21", "W:W8:B21"]);
    /// # Ok::<(), checkers_core::FenError>(())
    /// ```
    #[inline]
    pub fn for_each_unmove(&self, mut visit: impl FnMut(Position<V>, Move)) {
        movegen::for_each_unstep(self.rules(), &self.state, &mut |earlier, mv| {
            if self.rules().movement.remembers() {
                self.visit_with_memory(earlier, mv, &mut visit);
            } else {
                // A plain copy would read in wide words what was just written in narrow ones, and
                // stall. This also tells the compiler who is to move.
                let board = self.with_state(*earlier).board();
                visit(self.with_state(State::new(board, !self.turn())), mv);
            }
        });
    }

    /// As [`for_each_unmove`](Position::for_each_unmove), for the captures of at most
    /// `most_captured` pieces.
    ///
    /// Each captured piece can have been a man or a king, on many squares. So the number of earlier
    /// positions, and with it this call's time and memory, grow exponentially with `most_captured`.
    /// A builder of tables does better to follow captures forwards.
    ///
    /// ```
    /// use checkers_core::{Position, Rules};
    ///
    /// let position = Position::from_fen(Rules::ENGLISH, "B:W9:B1")?;
    /// let mut earlier = Vec::new();
    /// position.for_each_uncapture(1, |before, _| earlier.push(before.fen()));
    /// earlier.sort();
    /// assert_eq!(earlier, ["W:W18:B1,14", "W:W18:B1,K14"]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn for_each_uncapture(
        &self,
        most_captured: usize,
        mut visit: impl FnMut(Position<V>, Move),
    ) {
        for to in self.board().them.indices() {
            let mut tails = BTreeSet::from([CaptureTail { from: to, taken: 0 }]);
            for _ in 0..most_captured {
                tails = self.one_jump_longer(to, &tails);
                if tails.is_empty() {
                    break;
                }
                for &tail in &tails {
                    self.visit_captures(to, tail, &mut visit);
                }
            }
        }
    }

    /// Every way in which the tails could have had one more jump before them. This goes by the
    /// lines alone, and leaves it to the generator to say which are legal.
    fn one_jump_longer(&self, to: u32, tails: &BTreeSet<CaptureTail>) -> BTreeSet<CaptureTail> {
        let movement = &self.rules().movement;
        let lines = movement.lines();
        let free = self.empty_squares().bits() | (1 << to);
        let flies = movement.kings_fly() && self.state.has_king_on(to);
        let mut longer = BTreeSet::new();
        for tail in tails {
            for direction in lines.jumps() {
                let beyond = |bit: u32| {
                    let next = lines.step(direction, 1u128 << bit) & free;
                    if flies {
                        lines.slide(direction, next, free, true)
                    } else {
                        next
                    }
                };
                for victim in (beyond(tail.from) & !tail.taken).indices() {
                    let taken = tail.taken | (1 << victim);
                    for from in beyond(victim).indices() {
                        longer.insert(CaptureTail { from, taken });
                    }
                }
            }
        }
        longer
    }

    /// Tries the tail as a whole capture, with each role for each piece in it.
    fn visit_captures(
        &self,
        to: u32,
        tail: CaptureTail,
        visit: &mut impl FnMut(Position<V>, Move),
    ) {
        let origin = 1u128 << tail.from;
        let target = 1u128 << to;
        if origin & tail.taken != 0 {
            return;
        }
        let now = self.board();
        let mover = !self.turn();
        let may_be_kings = tail.taken | if now.kings & target != 0 { origin } else { 0 };
        for kings in subsets(may_be_kings) {
            let board = Board {
                us: (now.them & !target) | origin,
                them: now.us | tail.taken,
                kings: (now.kings & !target) | kings,
            };
            if !is_plainly_valid(self.rules(), board, mover) {
                continue;
            }
            let earlier = self.with_state(State::new(board, mover));
            for mv in &earlier.move_set() {
                if mv.origin_bit() == tail.from && mv.taken::<u128>() == tail.taken {
                    self.visit_with_memory(&earlier.state, mv, visit);
                }
            }
        }
    }

    /// Visits the earlier state with all the counts of king moves under which the move is legal and
    /// leads exactly here.
    fn visit_with_memory(
        &self,
        earlier: &State,
        mv: Move,
        visit: &mut impl FnMut(Position<V>, Move),
    ) {
        let movement = &self.rules().movement;
        let board = earlier.board::<u128>();
        for their_run in possible_runs(movement, board.them, board.kings) {
            // Only a capture changes the count of the side that does not move.
            if !mv.is_capture() && their_run != self.state.runs[0] {
                continue;
            }
            for our_run in possible_runs(movement, board.us, board.kings) {
                let mut before = self.with_state(*earlier);
                before.state.runs = [our_run, their_run];
                let barred = before.state.barred_king::<u128>(movement);
                let is_legal = mv.is_capture() || barred != 1 << mv.origin_bit();
                if is_legal && before.after_unchecked(mv).state == self.state {
                    visit(before, mv);
                }
            }
        }
    }
}

/// Every count of king moves that a side with these pieces can have, starting with none.
#[inline]
fn possible_runs(movement: &Movement, pieces: u128, kings: u128) -> impl Iterator<Item = KingRun> {
    let limit = movement.king_move_limit;
    let has_men = pieces & !kings != 0;
    let counted = if has_men { pieces & kings } else { 0 };
    let runs = counted.indices().flat_map(move |bit| {
        let bit = bit as u8;
        (1..=limit).map(move |moves| KingRun { bit, moves })
    });
    core::iter::once(KingRun::default()).chain(runs)
}

/// Every subset of a set, from the whole to the empty one.
#[inline]
fn subsets(set: u128) -> impl Iterator<Item = u128> {
    core::iter::successors(Some(set), move |subset| Some(subset.checked_sub(1)? & set))
}
