//! The counters behind the move-count draws.

use crate::movegen::Move;
use crate::position::variant::Variant;
use crate::position::{Position, Reason};
use crate::rules::endings::MOST_ENDINGS;
use crate::rules::{Rules, endings};

/// The counters of the draw rules that count moves. A [`Game`](crate::Game) keeps its own; a search carries a
/// copy down each line with [`after`](DrawClock::after).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DrawClock {
    idle: u16,
    reversible: u16,
    /// For each ending of the rules' table: 0, or the number of positions running that have been of its kind.
    endings: [u16; MOST_ENDINGS],
}

impl DrawClock {
    const STOPPED: DrawClock = DrawClock {
        idle: 0,
        reversible: 0,
        endings: [0; MOST_ENDINGS],
    };

    /// The counters of a game that starts from this position.
    pub fn new<V: Variant>(position: &Position<V>) -> DrawClock {
        DrawClock {
            endings: DrawClock::STOPPED.endings_at(&position.to_dynamic(), true),
            ..DrawClock::STOPPED
        }
    }

    /// The counters once a legal move has been played from `position`.
    #[inline]
    #[must_use]
    pub fn after<V: Variant>(&self, position: &Position<V>, mv: Move) -> DrawClock {
        let rules = position.rules();
        let removes = mv.is_capture() | mv.huff().is_some();
        let by_king = position.state.has_king_on(mv.origin_bit());
        let sideways = rules.movement.is_orthogonal() && mv.from().rank() == mv.to().rank();
        let tick =
            |count: u16, goes_on: bool| count.saturating_add(1) * u16::from(goes_on & !removes);
        let mut clock = DrawClock {
            idle: tick(self.idle, by_king),
            reversible: tick(self.reversible, by_king | sideways),
            ..DrawClock::STOPPED
        };
        if endings::may_follow(rules.endings(), position.state.board()) {
            let next = position.after_unchecked(mv);
            if endings::may_hold(rules.endings(), next.state.board()) {
                clock.endings = self.endings_at(&next.to_dynamic(), removes || position.crowns(mv));
            }
        }
        clock
    }

    fn endings_at(&self, position: &Position, material_changed: bool) -> [u16; MOST_ENDINGS] {
        let rules = position.rules();
        let running = self.endings.map(|count| count > 0);
        let holding = endings::holding(
            rules.endings(),
            &rules.movement,
            position.state.board(),
            running,
        );
        let mut counts = [0; MOST_ENDINGS];
        for (index, ending) in endings::table(rules.endings())
            .iter()
            .enumerate()
            .filter(|(index, _)| holding[*index])
        {
            let restarts = ending.restarts_on_capture_or_crowning && material_changed;
            counts[index] = if restarts {
                1
            } else {
                self.endings[index].saturating_add(1)
            };
        }
        counts
    }

    /// The move-count rule that has run out, if one has. Whether it ends the game or has to be claimed is up to
    /// [`Rules::drawing`].
    #[inline]
    pub fn expired(&self, rules: &Rules) -> Option<Reason> {
        let mut endings = endings::table(rules.endings()).iter().zip(self.endings);
        if endings.any(|(ending, count)| count > 2 * ending.moves) {
            return Some(Reason::Ending);
        }
        rules
            .idle_moves()
            .is_some_and(|moves| self.idle >= 2 * u16::from(moves))
            .then_some(Reason::IdleMoves)
    }

    /// Plies since a man moved or a piece was taken.
    #[inline]
    pub fn idle_plies(&self) -> usize {
        self.idle.into()
    }

    /// Plies since the last move that cannot be undone by play. No position before them can occur again.
    #[inline]
    pub fn reversible_plies(&self) -> usize {
        self.reversible.into()
    }
}
