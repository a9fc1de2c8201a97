//! How much of a movement is known at compile time.
//!
//! The generator is written once, generic over a [`Shape`], and compiled once for each. A preset's
//! movement is wholly known, so every test of a rule folds away. House rules share five shapes that
//! fix only the shifts, and read the other rules as they run.

use core::marker::PhantomData;

use super::{MenCapture, Movement, Preset, with_presets};
use crate::board::{Lines, Word};

/// The constants of one compiled copy of the generator.
pub(crate) trait Shape: Copy + 'static {
    /// A word that holds the board.
    type Word: Word;

    const LINES: Lines;

    /// The directions of a man's captures, if all movements of this shape agree on them.
    const MEN_CAPTURE: Option<MenCapture> = None;

    /// Whether it is known that the side to move makes no difference to a man's captures.
    const MEN_CAPTURE_ALL_WAYS: bool = matches!(Self::MEN_CAPTURE, Some(MenCapture::AllWays));

    /// The whole movement, if this shape has only one.
    const MOVEMENT: Option<&'static Movement> = None;

    /// Code behind a false constant is never handed to the optimiser, which keeps builds short.
    const KINGS_MAY_FLY: bool = match Self::MOVEMENT {
        Some(movement) => movement.kings_fly(),
        None => true,
    };

    /// As [`KINGS_MAY_FLY`](Shape::KINGS_MAY_FLY), for huffing.
    const MAY_HUFF: bool = match Self::MOVEMENT {
        Some(movement) => movement.has_huffing(),
        None => true,
    };

    /// Whether it is known that captures are forced.
    const FORCES_CAPTURES: bool = match Self::MOVEMENT {
        Some(movement) => movement.forces_captures(),
        None => false,
    };
}

/// The same movement, as a constant if the shape has one.
#[cfg_attr(optimized, inline(always))]
pub(crate) fn known<S: Shape>(movement: &Movement) -> &Movement {
    match S::MOVEMENT {
        Some(constant) => constant,
        None => movement,
    }
}

/// The movement of the preset with this index, on words of type `W`.
#[derive(Clone, Copy)]
pub(crate) struct OfPreset<W, const INDEX: usize>(PhantomData<W>);

impl<W: Word, const INDEX: usize> Shape for OfPreset<W, INDEX> {
    type Word = W;
    const LINES: Lines = Preset::ALL[INDEX].movement().lines();
    const MEN_CAPTURE: Option<MenCapture> = Some(Preset::ALL[INDEX].movement().men_capture);
    const MOVEMENT: Option<&'static Movement> = Some(Preset::ALL[INDEX].movement());
}

/// Diagonal games on up to 64 bits, in which men capture forwards only.
#[derive(Clone, Copy)]
pub(crate) struct Forwards;

impl Shape for Forwards {
    type Word = u64;
    const LINES: Lines = Lines::Diagonal;
    const MEN_CAPTURE: Option<MenCapture> = Some(MenCapture::Forwards);
}

/// Diagonal games on up to 64 bits, in which men capture backwards too.
#[derive(Clone, Copy)]
pub(crate) struct AllWays;

impl Shape for AllWays {
    type Word = u64;
    const LINES: Lines = Lines::Diagonal;
    const MEN_CAPTURE: Option<MenCapture> = Some(MenCapture::AllWays);
}

/// Games on more than 64 bits. The builder allows only diagonal ones.
#[derive(Clone, Copy)]
pub(crate) struct Wide;

impl Shape for Wide {
    type Word = u128;
    const LINES: Lines = Lines::Diagonal;
}

/// Games along ranks and files.
#[derive(Clone, Copy)]
pub(crate) struct Orthogonal;

impl Shape for Orthogonal {
    type Word = u64;
    const LINES: Lines = Lines::Orthogonal;
}

/// Games with captures in eight directions.
#[derive(Clone, Copy)]
pub(crate) struct EightWays;

impl Shape for EightWays {
    type Word = u64;
    const LINES: Lines = Lines::EightWays;
}

/// One of the five shapes that between them fit every movement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GeneralShape {
    Forwards,
    AllWays,
    Wide,
    Orthogonal,
    EightWays,
}

impl GeneralShape {
    #[inline]
    pub(crate) const fn of(movement: &Movement) -> GeneralShape {
        match (movement.lines(), movement.men_capture) {
            (Lines::Orthogonal, _) => GeneralShape::Orthogonal,
            (Lines::EightWays, _) => GeneralShape::EightWays,
            (Lines::Diagonal, _) if movement.is_wide() => GeneralShape::Wide,
            (Lines::Diagonal, MenCapture::Forwards) => GeneralShape::Forwards,
            (Lines::Diagonal, MenCapture::AllWays) => GeneralShape::AllWays,
        }
    }
}

/// Defines [`GeneratorCopy`], once it has the names of the presets.
macro_rules! generator_copies {
    (() $($preset:ident $constant:ident,)*) => {
        /// Which compiled copy of the generator a movement gets: that of the first preset which
        /// moves in the same way, or that of a [`GeneralShape`]. The enum is flat, so that choosing
        /// a copy is one lookup.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum GeneratorCopy {
            $($preset,)*
            Forwards,
            AllWays,
            Wide,
            Orthogonal,
            EightWays,
        }

        impl GeneratorCopy {
            pub(crate) const fn of(movement: &Movement) -> GeneratorCopy {
                match Preset::first_that_moves_like(movement) {
                    $(Some(Preset::$preset) => GeneratorCopy::$preset,)*
                    None => GeneratorCopy::general(movement),
                }
            }
        }
    };
}

with_presets!(generator_copies, ());

impl GeneratorCopy {
    /// The copy that the movement would get if no preset moved in the same way.
    pub(crate) const fn general(movement: &Movement) -> GeneratorCopy {
        match GeneralShape::of(movement) {
            GeneralShape::Forwards => GeneratorCopy::Forwards,
            GeneralShape::AllWays => GeneratorCopy::AllWays,
            GeneralShape::Wide => GeneratorCopy::Wide,
            GeneralShape::Orthogonal => GeneratorCopy::Orthogonal,
            GeneralShape::EightWays => GeneratorCopy::EightWays,
        }
    }
}

/// The instance of a function, generic over a [`Shape`], for a [`GeneralShape`].
macro_rules! for_general_shape {
    ($shape:expr, $function:ident) => {{
        use $crate::rules::shape;
        match $shape {
            shape::GeneralShape::Forwards => $function::<shape::Forwards>,
            shape::GeneralShape::AllWays => $function::<shape::AllWays>,
            shape::GeneralShape::Wide => $function::<shape::Wide>,
            shape::GeneralShape::Orthogonal => $function::<shape::Orthogonal>,
            shape::GeneralShape::EightWays => $function::<shape::EightWays>,
        }
    }};
}

/// The instance of a function, generic over a [`Shape`], that is fastest for some rules. When the
/// rules are a constant, the choice folds into a direct call.
macro_rules! for_rules {
    ($rules:expr, $function:ident) => {{
        use $crate::rules::{shape::match_generator_copy, with_presets};
        with_presets!(match_generator_copy, ($rules, $function))
    }};
}

/// The body of [`for_rules`], once it has the names of the presets.
macro_rules! match_generator_copy {
    (($rules:expr, $function:ident) $($preset:ident $constant:ident,)*) => {{
        use $crate::rules::{Preset, shape::{self, GeneratorCopy, OfPreset}};
        match $rules.generator {
            $(GeneratorCopy::$preset => {
                // Presets that move alike name one type, and so share their code.
                const INDEX: usize = Preset::$preset.first_alike() as usize;
                if const { Preset::$preset.movement().is_wide() } {
                    $function::<OfPreset<u128, INDEX>>
                } else {
                    $function::<OfPreset<u64, INDEX>>
                }
            })*
            GeneratorCopy::Forwards => $function::<shape::Forwards>,
            GeneratorCopy::AllWays => $function::<shape::AllWays>,
            GeneratorCopy::Wide => $function::<shape::Wide>,
            GeneratorCopy::Orthogonal => $function::<shape::Orthogonal>,
            GeneratorCopy::EightWays => $function::<shape::EightWays>,
        }
    }};
}

pub(crate) use for_general_shape;
pub(crate) use for_rules;
pub(crate) use match_generator_copy;
