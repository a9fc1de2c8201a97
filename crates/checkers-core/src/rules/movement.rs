//! The part of the rules that decides the legal moves.

use super::axes::*;
use crate::board::Grid;

/// Everything that the generator reads. Rules with the same movement share one compiled generator.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Movement {
    pub(crate) files: u8,
    pub(crate) ranks: u8,
    pub(crate) grid: Grid,
    pub(crate) men_capture: MenCapture,
    pub(crate) capture_lines: CaptureLines,
    pub(crate) king_range: KingRange,
    pub(crate) men_take: MenTake,
    pub(crate) removal: Removal,
    pub(crate) crowning: Crowning,
    pub(crate) priority: Priority,
    pub(crate) obligation: Obligation,
    /// Quiet moves that one king may make running while its side has men; 0 is no limit.
    pub(crate) king_move_limit: u8,
    pub(crate) goal: Goal,
}

impl Movement {
    /// Equal for two movements exactly when they generate the same moves by the same code.
    pub(crate) const fn fingerprint(&self) -> u128 {
        u128::from_le_bytes([
            self.files,
            self.ranks,
            self.grid as u8,
            self.men_capture as u8,
            self.capture_lines as u8,
            self.king_range as u8,
            self.men_take as u8,
            self.removal as u8,
            self.crowning as u8,
            self.priority as u8,
            self.obligation as u8,
            self.king_move_limit,
            self.ends_on_a_king() as u8,
            0,
            0,
            0,
        ])
    }

    /// A diagonal movement with these capture lines as it is, in a form that shows the compiler its shifts.
    #[inline]
    pub(crate) fn known_diagonal(&self, capture_lines: CaptureLines) -> Movement {
        let grid = if self.grid == Grid::Diagonal {
            Grid::Diagonal
        } else {
            Grid::DiagonalMirrored
        };
        Movement {
            grid,
            capture_lines,
            ..*self
        }
    }

    #[inline]
    pub(crate) const fn is_orthogonal(&self) -> bool {
        matches!(self.grid, Grid::Orthogonal)
    }

    #[inline]
    pub(crate) const fn captures_eight_ways(&self) -> bool {
        matches!(self.capture_lines, CaptureLines::EightWays)
    }

    #[inline]
    pub(crate) const fn kings_fly(&self) -> bool {
        !matches!(self.king_range, KingRange::Short)
    }

    #[inline]
    pub(crate) const fn forces_captures(&self) -> bool {
        matches!(self.obligation, Obligation::Forced)
    }

    #[inline]
    pub(crate) const fn has_huffing(&self) -> bool {
        matches!(self.obligation, Obligation::Huffing)
    }

    #[inline]
    pub(crate) const fn ends_on_a_king(&self) -> bool {
        matches!(self.goal, Goal::FirstKing)
    }

    /// Whether it matters to the choice of capture that a captured piece is a king.
    #[inline]
    pub(crate) const fn weighs_kings(&self) -> bool {
        matches!(
            self.priority,
            Priority::MostPiecesThenKings | Priority::Italian | Priority::Frisian
        )
    }

    /// Whether a longer capture outranks a shorter one, when only men are taken.
    #[inline]
    pub(crate) const fn prefers_longer(&self) -> bool {
        !matches!(self.priority, Priority::Free | Priority::KingFirst)
    }

    /// Whether a king's capture outranks a man's that is otherwise as good.
    #[inline]
    pub(crate) const fn prefers_a_king(&self) -> bool {
        matches!(
            self.priority,
            Priority::KingFirst | Priority::Italian | Priority::Frisian
        )
    }

    /// Whether a position holds more than its pieces and its turn.
    #[inline]
    pub(crate) const fn remembers(&self) -> bool {
        self.has_huffing() || self.king_move_limit != 0
    }

    /// Whether a position is three 64-bit words and a turn, with nothing to remember.
    #[inline]
    pub(crate) const fn is_plain(&self) -> bool {
        !self.is_wide() && !self.remembers()
    }
}
