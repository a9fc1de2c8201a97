//! House rules.

use super::axes::*;
use super::{Movement, Preset, Regulations, Rules, RulesError, RulesErrorKind as Kind};
use crate::board::{Color, Grid, MAX_SIDE};

/// Changes rules one at a time. Made by [`Rules::builder`].
///
/// ```
/// use checkers_core::{Obligation, Rules, RulesErrorKind};
///
/// let narrow = Rules::INTERNATIONAL.builder().size(10, 8).build()?;
/// assert_eq!(narrow.start_ranks(), 3);
///
/// let refused = Rules::INTERNATIONAL.builder().obligation(Obligation::Optional).build();
/// assert_eq!(refused.unwrap_err().kind(), RulesErrorKind::Conflict);
/// # Ok::<(), checkers_core::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct RulesBuilder {
    pub(super) movement: Movement,
    pub(super) regulations: Regulations,
    preset: Preset,
    /// Ranks of the board for which `regulations.start_ranks` was meant, unless it was set outright.
    start_fits: Option<u8>,
}

macro_rules! setters {
    ($($(#[$doc:meta])* $part:ident . $name:ident: $type:ty;)*) => {$(
        $(#[$doc])*
        pub const fn $name(mut self, $name: $type) -> RulesBuilder {
            self.$part.$name = $name;
            self
        }
    )*};
}

const fn or_zero(count: Option<u8>) -> u8 {
    match count {
        // No rule takes this value, so a limit of nought is refused and not read as "no limit".
        Some(0) => u8::MAX,
        Some(count) => count,
        None => 0,
    }
}

impl RulesBuilder {
    pub(super) const fn new(rules: &Rules) -> RulesBuilder {
        RulesBuilder {
            movement: rules.movement,
            regulations: rules.regulations,
            preset: rules.preset,
            start_fits: Some(rules.movement.ranks),
        }
    }

    /// Sets the size of the board: even numbers from 4 to 12, or to 8 on an orthogonal grid.
    ///
    /// Unless [`start_ranks`](RulesBuilder::start_ranks) is set, the gap between the two sides stays the same.
    pub const fn size(mut self, files: u8, ranks: u8) -> RulesBuilder {
        self.movement.files = files;
        self.movement.ranks = ranks;
        self
    }

    /// Sets how many ranks each side's men fill at the start.
    pub const fn start_ranks(mut self, ranks: u8) -> RulesBuilder {
        self.regulations.start_ranks = ranks;
        self.start_fits = None;
        self
    }

    /// Sets how many quiet moves, from 1 to 9, one king may make running while its side has men.
    pub const fn king_move_limit(mut self, moves: Option<u8>) -> RulesBuilder {
        self.movement.king_move_limit = or_zero(moves);
        self
    }

    /// Sets which occurrence of a position, from 2 to 9, draws.
    pub const fn repetitions(mut self, occurrence: Option<u8>) -> RulesBuilder {
        self.regulations.repetitions = or_zero(occurrence);
        self
    }

    /// Sets how many moves by each side, from 1 to 200, draw when no man moves and nothing is captured.
    pub const fn idle_moves(mut self, moves: Option<u8>) -> RulesBuilder {
        self.regulations.idle_moves = or_zero(moves);
        self
    }

    setters! {
        /// Sets which squares are played.
        movement.grid: Grid;
        /// Sets the directions in which a man captures.
        movement.men_capture: MenCapture;
        /// Sets the lines along which pieces capture.
        movement.capture_lines: CaptureLines;
        /// Sets how far a king moves.
        movement.king_range: KingRange;
        /// Sets what a man may capture.
        movement.men_take: MenTake;
        /// Sets when captured pieces leave the board.
        movement.removal: Removal;
        /// Sets what happens to a man that reaches the far rank during a capture.
        movement.crowning: Crowning;
        /// Sets which capture must be chosen.
        movement.priority: Priority;
        /// Sets whether a capture has to be made.
        movement.obligation: Obligation;
        /// Sets how a game is won.
        movement.goal: Goal;
        /// Sets how many ranks stay empty behind each side's men at the start.
        regulations.empty_back_ranks: u8;
        /// Sets the side that starts.
        regulations.first_mover: Color;
        /// Sets how squares are written.
        regulations.notation: Notation;
        /// Sets where the numbering of squares starts.
        regulations.corner: Corner;
        /// Sets the endings that are drawn after a set number of moves.
        regulations.endings: Endings;
        /// Sets how the draw rules take effect.
        regulations.drawing: Drawing;
    }

    /// Checks that the rules can be played together.
    ///
    /// # Errors
    ///
    /// The first size, count or pair of rules that cannot work, with the reason.
    pub const fn build(mut self) -> Result<Rules, RulesError> {
        if let Some(ranks) = self.start_fits {
            let start =
                (self.regulations.start_ranks + self.movement.ranks / 2).saturating_sub(ranks / 2);
            self.regulations.start_ranks = if start == 0 { 1 } else { start };
        }
        match self.fault() {
            Some((kind, message)) => Err(RulesError::fixed(kind, message)),
            None => Ok(Rules::assemble(
                self.preset,
                self.movement,
                self.regulations,
            )),
        }
    }

    const fn fault(&self) -> Option<(Kind, &'static str)> {
        const fn fits(side: u8) -> bool {
            side >= 4 && side <= MAX_SIDE && side.is_multiple_of(2)
        }
        let (movement, regulations) = (&self.movement, &self.regulations);
        let home_ranks = regulations
            .start_ranks
            .saturating_add(regulations.empty_back_ranks);
        Some(if !fits(movement.files) || !fits(movement.ranks) {
            (
                Kind::BoardSize,
                "a board has an even number of files and of ranks, from 4 to 12",
            )
        } else if movement.is_orthogonal() && (movement.files > 8 || movement.ranks > 8) {
            (
                Kind::BoardSize,
                "an orthogonal board has at most 8 files and 8 ranks",
            )
        } else if movement.captures_eight_ways() && movement.is_orthogonal() {
            (
                Kind::Conflict,
                "captures in eight directions need a diagonal grid",
            )
        } else if movement.captures_eight_ways() && (movement.files > 10 || movement.ranks > 10) {
            (
                Kind::BoardSize,
                "captures in eight directions need a board of at most 10 files and 10 ranks",
            )
        } else if regulations.start_ranks == 0 || home_ranks >= movement.ranks / 2 {
            (
                Kind::StartRanks,
                "each side starts on at least one rank, and the two middle ranks stay empty",
            )
        } else if !movement.forces_captures() && !matches!(movement.priority, Priority::Free) {
            (
                Kind::Conflict,
                "a capture priority needs forced captures: set the priority to free",
            )
        } else if movement.king_move_limit > 9 {
            (Kind::OutOfRange, "the king move limit is from 1 to 9")
        } else if regulations.repetitions == 1 || regulations.repetitions > 9 {
            (Kind::OutOfRange, "the occurrence that draws is from 2 to 9")
        } else if regulations.idle_moves > 200 {
            (
                Kind::OutOfRange,
                "the number of idle moves that draws is from 1 to 200",
            )
        } else if matches!(regulations.endings, Endings::Russian | Endings::Portuguese)
            && (movement.files != movement.ranks || movement.is_orthogonal())
        {
            (
                Kind::Conflict,
                "the russian and portuguese endings need a long diagonal: choose other endings",
            )
        } else {
            return None;
        })
    }
}
