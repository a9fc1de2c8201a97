//! The counters behind the move-count draws.

use crate::{
    movegen::Move,
    position::{Position, Reason, variant::Variant},
    rules::{
        Rules,
        endings::{MAX_ENDINGS, Material},
    },
};

/// The counters of the draw rules that count moves. A [`Game`](crate::Game) keeps its own; a search
/// carries a copy down each line with [`after`](DrawClock::after).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DrawClock {
    idle: u16,
    reversible: u16,
    /// For each of the rules' endings, how many positions in a row have been of its kind, up to and
    /// including the current one.
    endings: [u16; MAX_ENDINGS],
}

impl DrawClock {
    const ZERO: DrawClock = DrawClock {
        idle: 0,
        reversible: 0,
        endings: [0; MAX_ENDINGS],
    };

    /// The counters of a game that starts from this position.
    pub fn new<V: Variant>(position: &Position<V>) -> DrawClock {
        DrawClock {
            endings: DrawClock::ZERO.count_endings(&position.to_dynamic(), true),
            ..DrawClock::ZERO
        }
    }

    /// The counters once a legal move has been played from `position`.
    #[inline]
    #[must_use]
    pub fn after<V: Variant>(&self, position: &Position<V>, mv: Move) -> DrawClock {
        let mut clock = *self;
        clock.advance(position, mv);
        clock
    }

    /// As [`after`](DrawClock::after), in place. Copying a clock whose small fields have just been
    /// written stalls the processor.
    #[cfg_attr(optimized, inline(always))]
    pub(crate) fn advance<V: Variant>(&mut self, position: &Position<V>, mv: Move) {
        let rules = position.rules();
        // `|` and `&` do not branch, which is faster on conditions as unpredictable as these.
        let removes_piece = mv.is_capture() | mv.huff().is_some();
        let by_king = position.state.has_king_on(mv.origin_bit());
        let is_sideways = rules.movement.is_orthogonal() && mv.from().rank() == mv.to().rank();
        self.idle = count_or_reset(self.idle, by_king & !removes_piece);
        self.reversible = count_or_reset(self.reversible, (by_king | is_sideways) & !removes_piece);
        if rules
            .endings()
            .may_apply_after_a_move(position.state.board())
        {
            let next = position.after_unchecked(mv);
            if rules.endings().may_apply(next.state.board()) {
                let material_changed = removes_piece || position.crowns(mv);
                self.endings = self.count_endings(&next.to_dynamic(), material_changed);
                return;
            }
        }
        self.endings = [0; MAX_ENDINGS];
    }

    /// The counters after a pass, which no repetition may reach across.
    #[inline]
    pub(super) fn after_null_move(&self) -> DrawClock {
        DrawClock {
            reversible: 0,
            ..*self
        }
    }

    /// The counts of the endings in `next`, the position after the one that this clock belongs to.
    fn count_endings(&self, next: &Position, material_changed: bool) -> [u16; MAX_ENDINGS] {
        let rules = next.rules();
        let material = Material::new(&rules.movement, next.state.board());
        let mut counts = [0; MAX_ENDINGS];
        for (index, ending) in rules.endings().list().iter().enumerate() {
            let before = self.endings[index];
            if !ending.applies(&material, before > 0) {
                continue;
            }
            let restarts = material_changed && ending.restarts_when_material_changes();
            counts[index] = if restarts {
                1
            } else {
                before.saturating_add(1)
            };
        }
        counts
    }

    /// The move-count rule that has run out, if one has. Whether it ends the game or has to be
    /// claimed is up to [`Rules::drawing`].
    #[inline]
    pub fn expired(&self, rules: &Rules) -> Option<Reason> {
        for (ending, &positions) in rules.endings().list().iter().zip(&self.endings) {
            // The ending's first position is counted before any of its plies has been played.
            if positions > 2 * ending.moves {
                return Some(Reason::Ending);
            }
        }
        match rules.idle_moves() {
            Some(moves) if self.idle >= 2 * u16::from(moves) => Some(Reason::IdleMoves),
            _ => None,
        }
    }

    /// Plies since a man moved or a piece was taken.
    #[inline]
    pub fn idle_plies(&self) -> usize {
        self.idle.into()
    }

    /// Plies since the last move that cannot be undone by play. No position before them can occur
    /// again.
    #[inline]
    pub fn reversible_plies(&self) -> usize {
        self.reversible.into()
    }
}

/// Adds one to a count that goes on, and resets any other to zero, without a branch.
#[inline]
fn count_or_reset(count: u16, goes_on: bool) -> u16 {
    count.saturating_add(1) * u16::from(goes_on)
}
