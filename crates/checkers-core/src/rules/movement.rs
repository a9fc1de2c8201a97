//! The part of the rules that decides the legal moves.

use super::{
    CaptureLines, Crowning, Goal, KingRange, MenCapture, MenTake, Obligation, Priority, Removal,
};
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
    /// Quiet moves that one king may make in a row while its side has men. 0 is no limit.
    pub(crate) king_move_limit: u8,
    pub(crate) goal: Goal,
}

impl Movement {
    /// Whether the two have the same legal moves in every position. Unlike `==`, this works in a
    /// constant, and does not care who wins when a side has no move.
    pub(crate) const fn moves_like(&self, other: &Movement) -> bool {
        // Every field is named, so that a new one cannot be forgotten here.
        let Movement {
            files,
            ranks,
            grid,
            men_capture,
            capture_lines,
            king_range,
            men_take,
            removal,
            crowning,
            priority,
            obligation,
            king_move_limit,
            goal: _,
        } = *self;
        files == other.files
            && ranks == other.ranks
            && grid as u8 == other.grid as u8
            && men_capture as u8 == other.men_capture as u8
            && capture_lines as u8 == other.capture_lines as u8
            && king_range as u8 == other.king_range as u8
            && men_take as u8 == other.men_take as u8
            && removal as u8 == other.removal as u8
            && crowning as u8 == other.crowning as u8
            && priority as u8 == other.priority as u8
            && obligation as u8 == other.obligation as u8
            && king_move_limit == other.king_move_limit
            && self.ends_on_a_king() == other.ends_on_a_king()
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
    pub(crate) const fn crowns_in_passing(&self) -> bool {
        matches!(self.crowning, Crowning::InPassing)
    }

    /// Whether a capture must be made, and also carried to its end.
    #[inline]
    pub(crate) const fn forces_captures(&self) -> bool {
        matches!(self.obligation, Obligation::Forced)
    }

    /// Whether a player who can capture may not move quietly.
    #[inline]
    pub(crate) const fn forces_first_jump(&self) -> bool {
        matches!(self.obligation, Obligation::Forced | Obligation::FirstJump)
    }

    #[inline]
    pub(crate) const fn has_long_diagonal(&self) -> bool {
        self.files == self.ranks && !self.is_orthogonal()
    }

    #[inline]
    pub(crate) const fn has_huffing(&self) -> bool {
        matches!(self.obligation, Obligation::Huffing)
    }

    #[inline]
    pub(crate) const fn ends_on_a_king(&self) -> bool {
        matches!(self.goal, Goal::FirstKing)
    }

    /// Whether any capture takes precedence over another.
    #[inline]
    pub(crate) const fn has_priority(&self) -> bool {
        !matches!(self.priority, Priority::Free)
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

    /// Whether a position holds more than its pieces and its turn: pieces that may be huffed, or
    /// counts of king moves.
    #[inline]
    pub(crate) const fn remembers(&self) -> bool {
        self.has_huffing() || self.king_move_limit != 0
    }

    /// Whether a position is just three 64-bit words and a turn.
    #[inline]
    pub(crate) const fn is_plain(&self) -> bool {
        !self.is_wide() && !self.remembers()
    }
}
