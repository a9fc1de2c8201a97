//! A position as the other side would have it: with the move, or with the colours swapped.

use super::{Position, variant::Variant};
use crate::{
    board::Board,
    movegen::{KingRun, State},
};

impl<V: Variant> Position<V> {
    /// The position after the side to move has passed, which no rules allow and searches pretend.
    /// A chance to huff is lost, and the counts of king moves stay.
    ///
    /// ```
    /// use checkers_core::{Position, Rules};
    ///
    /// let position = Position::from_fen(Rules::ENGLISH, "W:W30:B1")?;
    /// assert_eq!(position.after_null_move().fen(), "B:W30:B1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn after_null_move(&self) -> Position<V> {
        let Board { us, them, kings } = self.board();
        let board = Board {
            us: them,
            them: us,
            kings,
        };
        let mut state = State::new(board, !self.turn());
        let [our_run, their_run] = self.state.runs;
        state.runs = [their_run, our_run];
        self.with_state(state)
    }

    /// Whether the side that is not to move could capture, if it were.
    #[cfg_attr(optimized, inline(always))]
    pub fn opponent_can_capture(&self) -> bool {
        self.after_null_move().can_capture()
    }

    /// Whether the side that is not to move would have a legal move, if it were.
    #[cfg_attr(optimized, inline(always))]
    pub fn opponent_can_move(&self) -> bool {
        self.after_null_move().can_move()
    }

    /// The same position with the colours swapped, the side to move included, and the board turned
    /// half way round. It is worth as much to its mover, so a table needs only one of the two.
    ///
    /// ```
    /// use checkers_core::{Position, variant::English};
    ///
    /// let position = Position::from_fen(English, "W:WK32,21:B5")?;
    /// assert_eq!(position.flipped().fen(), "B:W28:BK1,12");
    /// # Ok::<(), checkers_core::FenError>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn flipped(&self) -> Position<V> {
        let movement = &self.rules().movement;
        let Board { us, them, kings } = self.board();
        let board = Board {
            us: movement.turned(us),
            them: movement.turned(them),
            kings: movement.turned(kings),
        };
        let mut state = State::new(board, !self.turn());
        if movement.remembers() {
            state = state.with_huffable(movement.turned(self.state.huffable()));
            state.runs = self.state.runs.map(|run| match run.moves {
                0 => run,
                moves => KingRun {
                    bit: (movement.last_bit() as u8).wrapping_sub(run.bit),
                    moves,
                },
            });
        }
        self.with_state(state)
    }
}
