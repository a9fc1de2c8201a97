//! What game is being played.

mod axes;
mod builder;
pub(crate) mod endings;
mod error;
mod game_type;
mod geometry;
mod movement;
mod preset;
mod presets;
mod regulations;
pub(crate) mod shape;
mod square_name;
mod summary;
mod text;

use core::hash::{Hash, Hasher};

pub use axes::{
    CaptureLines, Corner, Crowning, Drawing, Endings, Goal, KingRange, MenCapture, MenTake,
    Notation, Obligation, Priority, Removal,
};
pub use builder::RulesBuilder;
pub use error::{RulesError, RulesErrorKind};
pub use game_type::GameType;
pub(crate) use movement::Movement;
use preset::Definition;
pub(crate) use presets::{Preset, with_presets};
pub(crate) use regulations::Regulations;
use shape::GeneratorCopy;
pub use square_name::{ParseSquareError, SquareName};

use crate::board::{Color, File, Grid, Rank, Square, Squares};

/// A complete set of rules: one of the presets, or house rules made by [`Rules::builder`].
///
/// Rules parse from a name, a PDN GameType or their own text form, which is what they print:
///
/// ```
/// use checkers_core::{KingRange, Rules};
///
/// assert_eq!("Polish".parse::<Rules>()?, Rules::INTERNATIONAL);
/// assert_eq!("25".parse::<Rules>()?, Rules::RUSSIAN);
///
/// let house = Rules::ENGLISH.builder().king_range(KingRange::Flying).build()?;
/// assert_eq!(house.to_string(), "english,kings=flying");
/// assert_eq!(house.to_string().parse::<Rules>()?, house);
/// # Ok::<(), checkers_core::RulesError>(())
/// ```
#[derive(Clone, Copy)]
#[repr(align(8))]
pub struct Rules {
    pub(crate) movement: Movement,
    pub(crate) regulations: Regulations,
    /// The named game that these rules are, or were built from.
    preset: Preset,
    /// [`GeneratorCopy::of`] the movement, worked out once.
    pub(crate) generator: GeneratorCopy,
    /// [`Movement::is_plain`], worked out once.
    pub(crate) plain: bool,
}

const fn unless_zero(count: u8) -> Option<u8> {
    if count == 0 { None } else { Some(count) }
}

/// Defines a getter for each field of the movement or of the regulations.
macro_rules! getters {
    ($($(#[$doc:meta])* $part:ident . $name:ident: $type:ty;)*) => {$(
        $(#[$doc])*
        #[inline]
        pub const fn $name(&self) -> $type {
            self.$part.$name
        }
    )*};
}

impl Rules {
    const fn assemble(preset: Preset, movement: Movement, regulations: Regulations) -> Rules {
        Rules {
            movement,
            regulations,
            preset,
            generator: GeneratorCopy::of(&movement),
            plain: movement.is_plain(),
        }
    }

    const fn definition(&self) -> &'static Definition {
        self.preset.definition()
    }

    /// The same game with another movement, which need not be one that the builder would accept.
    pub(crate) const fn with_movement(&self, movement: Movement) -> Rules {
        Rules::assemble(self.preset, movement, self.regulations)
    }

    /// Starts house rules from these.
    pub const fn builder(&self) -> RulesBuilder {
        RulesBuilder::new(self)
    }

    /// The preset that these rules are, or were built from.
    pub const fn preset(&self) -> Rules {
        Rules::PRESETS[self.preset as usize]
    }

    /// The name of [`preset`](Rules::preset), such as `english`.
    pub const fn name(&self) -> &'static str {
        self.definition().names[0]
    }

    /// What players of this game call a side: White is "Red" in the `classic` games.
    pub const fn color_label(&self, color: Color) -> &'static str {
        match color {
            Color::White if self.definition().is_classic => "Red",
            Color::White => "White",
            Color::Black => "Black",
        }
    }

    /// The files of the board, from White's left.
    pub fn files(
        &self,
    ) -> impl DoubleEndedIterator<Item = File> + ExactSizeIterator + Clone + use<> {
        (0..self.movement.files).map(File)
    }

    /// The ranks of the board, from White's side.
    pub fn ranks(
        &self,
    ) -> impl DoubleEndedIterator<Item = Rank> + ExactSizeIterator + Clone + use<> {
        (0..self.movement.ranks).map(Rank)
    }

    /// The squares on which a side's men are crowned.
    #[inline]
    pub const fn crowning_squares(&self, color: Color) -> Squares {
        let far_rank = self.movement.far_rank(color) & self.movement.squares();
        Squares::new(self.movement.grid, far_rank)
    }

    /// The squares that are played on.
    #[inline]
    pub const fn squares(&self) -> Squares {
        Squares::new(self.movement.grid, self.movement.squares())
    }

    /// The square that takes this one's place when the board is turned half way round, or `None` if it is
    /// outside the board.
    #[inline]
    pub fn opposite(&self, square: Square) -> Option<Square> {
        let file = (self.movement.files - 1).checked_sub(square.file)?;
        let rank = (self.movement.ranks - 1).checked_sub(square.rank)?;
        Some(Square { file, rank })
    }

    /// Whether the two have the same board, moves and goal, so that a position is worth the same
    /// under both. The start, the draw rules and the notation may differ.
    ///
    /// ```
    /// use checkers_core::Rules;
    ///
    /// assert!(Rules::ENGLISH.plays_like(&Rules::CLASSIC));
    /// assert!(!Rules::INTERNATIONAL.plays_like(&Rules::ANTIDRAUGHTS));
    /// ```
    #[inline]
    pub fn plays_like(&self, other: &Rules) -> bool {
        self.movement == other.movement
    }

    /// How many ranks each side's men fill at the start.
    pub const fn start_ranks(&self) -> u8 {
        self.regulations.start_ranks
    }

    /// How many quiet moves one king may make in a row while its side has men.
    #[inline]
    pub const fn king_move_limit(&self) -> Option<u8> {
        unless_zero(self.movement.king_move_limit)
    }

    /// Which occurrence of a position draws.
    pub const fn repetitions(&self) -> Option<u8> {
        unless_zero(self.regulations.repetitions)
    }

    /// How many moves by each side draw, when no man moves and nothing is captured.
    pub const fn idle_moves(&self) -> Option<u8> {
        unless_zero(self.regulations.idle_moves)
    }

    getters! {
        /// Which squares are played.
        movement.grid: Grid;
        /// The directions in which a man captures.
        movement.men_capture: MenCapture;
        /// The lines along which pieces capture.
        movement.capture_lines: CaptureLines;
        /// How far a king moves.
        movement.king_range: KingRange;
        /// What a man may capture.
        movement.men_take: MenTake;
        /// When captured pieces leave the board.
        movement.removal: Removal;
        /// What happens to a man that reaches the far rank during a capture.
        movement.crowning: Crowning;
        /// Which capture must be chosen.
        movement.priority: Priority;
        /// Whether a capture has to be made.
        movement.obligation: Obligation;
        /// How a game is won.
        movement.goal: Goal;
        /// How many ranks stay empty behind each side's men at the start.
        regulations.empty_back_ranks: u8;
        /// The side that starts.
        regulations.first_mover: Color;
        /// How squares are written.
        regulations.notation: Notation;
        /// Where the numbering of squares starts.
        regulations.corner: Corner;
        /// The endings that are drawn after a set number of moves.
        regulations.endings: Endings;
        /// How the draw rules take effect.
        regulations.drawing: Drawing;
    }

    pub(crate) const fn capture_sign(&self) -> char {
        self.definition().capture_sign
    }
}

/// English checkers.
impl Default for Rules {
    fn default() -> Rules {
        Rules::ENGLISH
    }
}

// A derive would let users match on the presets as patterns, and that could never be taken back.
impl PartialEq for Rules {
    #[inline]
    fn eq(&self, other: &Rules) -> bool {
        self.movement == other.movement
            && self.regulations == other.regulations
            && self.preset == other.preset
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.movement.hash(state);
        self.regulations.hash(state);
        self.preset.hash(state);
    }
}

impl core::fmt::Debug for Rules {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        write!(f, "Rules({self})")
    }
}
