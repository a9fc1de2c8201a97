//! House rules.

use super::{
    CaptureLines, Corner, Crowning, Drawing, Endings, Goal, KingRange, MenCapture, MenTake,
    Movement, Notation, Obligation, Preset, Priority, Regulations, Removal, Rules, RulesError,
    RulesErrorKind as Kind,
};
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
    /// The ranks of the board that the builder started from. `build` scales the start ranks from
    /// that board to the new one. This is `None` once the caller has set the start ranks.
    original_ranks: Option<u8>,
}

/// Declares setters that store their argument as it is.
macro_rules! setters {
    ($($(#[$doc:meta])* $part:ident . $name:ident: $type:ty;)*) => {$(
        $(#[$doc])*
        pub const fn $name(mut self, $name: $type) -> RulesBuilder {
            self.$part.$name = $name;
            self
        }
    )*};
}

/// A limit as the rules store it, where zero means that there is none.
const fn encode_limit(limit: Option<u8>) -> u8 {
    match limit {
        // A limit of zero must not be read as "no limit", so it becomes a value that is refused.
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
            original_ranks: Some(rules.movement.ranks),
        }
    }

    /// Sets the size of the board: even numbers from 4 to 12, or to 8 on an orthogonal grid.
    ///
    /// Unless [`start_ranks`](RulesBuilder::start_ranks) is set, the gap between the two sides
    /// stays the same.
    pub const fn size(mut self, files: u8, ranks: u8) -> RulesBuilder {
        self.movement.files = files;
        self.movement.ranks = ranks;
        self
    }

    /// Sets how many ranks each side's men fill at the start.
    pub const fn start_ranks(mut self, ranks: u8) -> RulesBuilder {
        self.regulations.start_ranks = ranks;
        self.original_ranks = None;
        self
    }

    /// Sets how many quiet moves, from 1 to 9, one king may make in a row while its side has men.
    pub const fn king_move_limit(mut self, moves: Option<u8>) -> RulesBuilder {
        self.movement.king_move_limit = encode_limit(moves);
        self
    }

    /// Sets which occurrence of a position, from 2 to 9, draws.
    pub const fn repetitions(mut self, occurrence: Option<u8>) -> RulesBuilder {
        self.regulations.repetitions = encode_limit(occurrence);
        self
    }

    /// Sets how many moves by each side, from 1 to 200, draw when no man moves and nothing is
    /// captured.
    pub const fn idle_moves(mut self, moves: Option<u8>) -> RulesBuilder {
        self.regulations.idle_moves = encode_limit(moves);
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
        self.scale_start_ranks();
        match self.check() {
            Ok(()) => Ok(Rules::assemble(
                self.preset,
                self.movement,
                self.regulations,
            )),
            Err(fault) => Err(RulesError::fixed(fault.kind, fault.message)),
        }
    }

    /// Keeps the gap between the two sides when the number of ranks has changed.
    const fn scale_start_ranks(&mut self) {
        let Some(original_ranks) = self.original_ranks else {
            return;
        };
        let grown = self.regulations.start_ranks + self.movement.ranks / 2;
        let scaled = grown.saturating_sub(original_ranks / 2);
        self.regulations.start_ranks = if scaled == 0 { 1 } else { scaled };
    }

    /// Runs the checks in turn. A `const fn` cannot use `?`.
    const fn check(&self) -> Result<(), Fault> {
        if let Err(fault) = self.check_board() {
            return Err(fault);
        }
        if let Err(fault) = self.check_start_ranks() {
            return Err(fault);
        }
        if let Err(fault) = self.check_priority() {
            return Err(fault);
        }
        if let Err(fault) = self.check_limits() {
            return Err(fault);
        }
        self.check_endings()
    }

    const fn check_board(&self) -> Result<(), Fault> {
        let movement = &self.movement;
        let files = movement.files;
        let ranks = movement.ranks;
        if !is_valid_side(files) || !is_valid_side(ranks) {
            let message = "a board has an even number of files and of ranks, from 4 to 12";
            return refuse(Kind::BoardSize, message);
        }
        if movement.is_orthogonal() && (files > 8 || ranks > 8) {
            let message = "an orthogonal board has at most 8 files and 8 ranks";
            return refuse(Kind::BoardSize, message);
        }
        if movement.captures_eight_ways() && movement.is_orthogonal() {
            let message = "captures in eight directions need a diagonal grid";
            return refuse(Kind::Conflict, message);
        }
        if movement.captures_eight_ways() && (files > 10 || ranks > 10) {
            let message =
                "captures in eight directions need a board of at most 10 files and 10 ranks";
            return refuse(Kind::BoardSize, message);
        }
        Ok(())
    }

    const fn check_start_ranks(&self) -> Result<(), Fault> {
        let start_ranks = self.regulations.start_ranks;
        let home_ranks = start_ranks.saturating_add(self.regulations.empty_back_ranks);
        if start_ranks == 0 || home_ranks >= self.movement.ranks / 2 {
            let message =
                "each side starts on at least one rank, and the two middle ranks stay empty";
            return refuse(Kind::StartRanks, message);
        }
        Ok(())
    }

    const fn check_priority(&self) -> Result<(), Fault> {
        let has_priority = !matches!(self.movement.priority, Priority::Free);
        if has_priority && !self.movement.forces_captures() {
            let message = "a capture priority needs forced captures: set the priority to free";
            return refuse(Kind::Conflict, message);
        }
        Ok(())
    }

    const fn check_limits(&self) -> Result<(), Fault> {
        if self.movement.king_move_limit > 9 {
            return refuse(Kind::OutOfRange, "the king move limit is from 1 to 9");
        }
        if self.regulations.repetitions == 1 || self.regulations.repetitions > 9 {
            return refuse(Kind::OutOfRange, "the occurrence that draws is from 2 to 9");
        }
        if self.regulations.idle_moves > 200 {
            let message = "the number of idle moves that draws is from 1 to 200";
            return refuse(Kind::OutOfRange, message);
        }
        Ok(())
    }

    const fn check_endings(&self) -> Result<(), Fault> {
        let has_long_diagonal = self.movement.has_long_diagonal();
        let endings = self.regulations.endings;
        if matches!(endings, Endings::Russian | Endings::Portuguese) && !has_long_diagonal {
            let message =
                "the russian and portuguese endings need a long diagonal: choose other endings";
            return refuse(Kind::Conflict, message);
        }
        Ok(())
    }
}

/// A [`RulesError`] without a destructor, which a `const fn` could not run.
#[derive(Clone, Copy)]
struct Fault {
    kind: Kind,
    message: &'static str,
}

const fn refuse(kind: Kind, message: &'static str) -> Result<(), Fault> {
    Err(Fault { kind, message })
}

/// Whether a board can have this many files or ranks.
const fn is_valid_side(length: u8) -> bool {
    length >= 4 && length <= MAX_SIDE && length.is_multiple_of(2)
}
