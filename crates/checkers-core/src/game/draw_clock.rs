//! The counters behind the move-count draws.

use crate::{
    movegen::{Move, State},
    position::{Position, Reason, variant::Variant},
    rules::{
        Movement, Rules,
        endings::{MAX_ENDINGS, Material},
    },
};

/// The counters of the draw rules that count moves. A [`Game`](crate::Game) keeps its own; a search
/// carries a copy down each line with [`after`](DrawClock::after).
///
/// ```
/// use checkers_core::{DrawClock, Position, Reason, Rules};
///
/// let rules = Rules::ENGLISH.builder().idle_moves(Some(1)).build()?;
/// let mut position = Position::from_fen(rules, "W:WK32:BK1")?;
/// let mut clock = DrawClock::new(&position);
/// for text in ["32-27", "1-6"] {
///     let mv = position.parse_move(text)?;
///     clock = clock.after(&position, mv);
///     position.play(mv)?;
/// }
/// assert_eq!(clock.idle_plies(), 2);
/// assert_eq!(clock.expired(&rules), Some(Reason::IdleMoves));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DrawClock {
    idle: u16,
    reversible: u16,
    /// For each of the rules' endings, how many positions in a row have been of its kind, up to and
    /// including the current one.
    endings: [u16; MAX_ENDINGS],
}

impl DrawClock {
    pub(super) const ZERO: DrawClock = DrawClock {
        idle: 0,
        reversible: 0,
        endings: [0; MAX_ENDINGS],
    };

    /// The counters of a game that starts from this position.
    pub fn new<V: Variant>(position: &Position<V>) -> DrawClock {
        DrawClock {
            endings: count_endings([0; MAX_ENDINGS], &position.to_dynamic(), true),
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

    /// [`after`](DrawClock::after) in place. Building a clock and then copying it is slower,
    /// because the copy has to wait for the narrow stores.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn advance<V: Variant>(&mut self, position: &Position<V>, mv: Move) {
        let rules = position.rules();
        let removes_piece = removes_piece(mv);
        let by_king = position.state.has_king_on(mv.origin_bit());
        let is_reversible = is_reversible(&rules.movement, &position.state, mv);
        self.idle = count_or_reset(self.idle, by_king & !removes_piece);
        self.reversible = count_or_reset(self.reversible, is_reversible);
        if rules
            .endings()
            .may_apply_after_a_move(position.state.board())
        {
            let next = position.after_unchecked(mv);
            if rules.endings().may_apply(next.state.board()) {
                let material_changed = removes_piece || position.crowns(mv);
                self.endings = count_endings(self.endings, &next.to_dynamic(), material_changed);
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

    /// For each of the rules' endings, how many plies it has lasted, or `None` if the position is
    /// not of its kind.
    #[cfg(feature = "serde")]
    #[inline]
    pub(crate) fn ending_plies(&self) -> [Option<u16>; MAX_ENDINGS] {
        self.endings.map(|positions| positions.checked_sub(1))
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

/// The counts of the endings in `next`, given those of the position before it. This takes no
/// reference to the clock, which can then stay in registers.
fn count_endings(
    earlier: [u16; MAX_ENDINGS],
    next: &Position,
    material_changed: bool,
) -> [u16; MAX_ENDINGS] {
    let rules = next.rules();
    let material = Material::new(&rules.movement, next.state.board());
    let mut counts = [0; MAX_ENDINGS];
    for (index, ending) in rules.endings().list().iter().enumerate() {
        let before = earlier[index];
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

/// Whether play could bring back the position from before a legal move.
#[inline]
pub(crate) fn is_reversible(movement: &Movement, state: &State, mv: Move) -> bool {
    // `|` and `&` do not branch, which is faster on conditions as unpredictable as these.
    let by_king = state.has_king_on(mv.origin_bit());
    let is_sideways = movement.is_orthogonal() && mv.from().rank() == mv.to().rank();
    (by_king | is_sideways) & !removes_piece(mv)
}

#[inline]
fn removes_piece(mv: Move) -> bool {
    mv.is_capture() | mv.huff().is_some()
}

/// Adds one to a count that goes on, and resets any other to zero, without a branch.
#[inline]
fn count_or_reset(count: u16, goes_on: bool) -> u16 {
    count.saturating_add(1) * u16::from(goes_on)
}
