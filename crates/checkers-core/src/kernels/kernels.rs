//! Chooses the compiled kernels for a set of rules and an instruction set.

use core::fmt;

use super::{Queue, Table, Vector, counting::Pass, vector::LongVector};
use crate::{
    board::{Color, Grid},
    movegen::by_color,
    rules::{CaptureLines, Crowning, MenCapture, MenTake, Movement, Priority, Rules},
};

/// The instructions that perft and playouts may use. Results never depend on them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Instructions {
    /// Ordinary 64-bit code, on any processor.
    Portable,
    /// Vectors of 256 bits. Needs the `simd` feature.
    Avx2,
    /// Vectors of 512 bits, on Ice Lake, Zen 4 and later. Needs the `simd` feature.
    Avx512,
}

impl Instructions {
    /// Those that this build can use on this processor, slowest first.
    pub fn available() -> impl Iterator<Item = Instructions> + Clone {
        #[cfg(all(feature = "simd", any(target_arch = "x86", target_arch = "x86_64")))]
        let vectors = [
            super::simd::avx2().map(|_| Instructions::Avx2),
            super::simd::avx512().map(|_| Instructions::Avx512),
        ];
        #[cfg(not(all(feature = "simd", any(target_arch = "x86", target_arch = "x86_64"))))]
        let vectors = [None];
        [Instructions::Portable]
            .into_iter()
            .chain(vectors.into_iter().flatten())
    }

    /// The fastest that is available.
    pub fn best() -> Instructions {
        Instructions::available()
            .last()
            .unwrap_or(Instructions::Portable)
    }
}

impl fmt::Display for Instructions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Instructions::Portable => "portable",
            Instructions::Avx2 => "avx2",
            Instructions::Avx512 => "avx512",
        })
    }
}

macro_rules! kernels {
    ($($turn:ident $vector:ident . $name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?;)*) => {
        /// The kernels of [`Pass`], behind one indirect call for each queue, so that their callers are compiled once.
        pub(crate) trait Kernels {
            /// An empty queue for the counting kernels.
            fn queue(&self) -> Queue;
            $(fn $name(&self, turn: Color, $($argument: $type),*) $(-> $result)?;)*
        }

        impl<S: Shape, C: Vector, P: LongVector, const WIDE: bool> Kernels for Machine<S, C, P, WIDE> {
            fn queue(&self) -> Queue {
                Queue::new::<C::Lane>(WIDE)
            }

            $(fn $name(&self, turn: Color, $($argument: $type),*) $(-> $result)? {
                self.$vector.enable(#[inline(always)] move || {
                    let (vector, movement) = (self.$vector, &S::fix(self.movement));
                    $turn!(turn, |turn| Pass::<_, WIDE> { vector, movement, turn }.$name($($argument),*))
                })
            })*
        }
    };
}

/// [`by_color`], for a kernel of captures: where men capture in all directions, the colour hardly matters.
macro_rules! if_one_way {
    ($turn:expr, |$color:ident| $body:expr) => {
        if const { S::MEN_CAPTURE_ONE_WAY } {
            by_color!($turn, |$color| $body)
        } else {
            any_color!($turn, |$color| $body)
        }
    };
}

/// The counterpart of [`by_color`] for kernels that are not worth compiling twice.
macro_rules! any_color {
    ($turn:expr, |$color:ident| $body:expr) => {{
        let $color = $turn;
        $body
    }};
}

kernels! {
    any_color counting.sort(boards: &mut Queue, capturing: &mut Queue);
    any_color counting.expand_quiet(boards: &mut Queue, index: usize, children: &mut Queue) -> usize;
    if_one_way counting.expand_jumps(boards: &mut Queue, index: usize, children: &mut Queue, longer: &mut Queue) -> usize;
    any_color counting.expand_chains(boards: &mut Queue, index: usize, children: &mut Queue, hard: &mut Queue) -> usize;
    by_color counting.count_grandchildren(boards: &mut Queue, index: usize, capturing: &mut Queue) -> (usize, u64);
    any_color counting.count_quiet(boards: &mut Queue, index: usize, capturing: &mut Queue) -> (usize, u64);
    if_one_way counting.count_jumps(boards: &mut Queue) -> u64;
    if_one_way counting.count_chains(boards: &mut Queue) -> u64;
    any_color playing.play(table: &mut Table, round: u64);
}

/// A family of movements that share their kernels. What decides the shifts is a constant; the other rules are
/// tested once for a whole vector, which costs little and lets house rules run as fast as presets.
trait Shape {
    const MEN_CAPTURE_ONE_WAY: bool;

    /// The same movement, in a form that shows the compiler what is constant.
    fn fix(movement: Movement) -> Movement;
}

macro_rules! shapes {
    ($($name:ident($movement:ident, $one_way:literal) = $fixed:expr;)*) => {$(
        struct $name;

        impl Shape for $name {
            const MEN_CAPTURE_ONE_WAY: bool = $one_way;

            #[inline(always)]
            fn fix($movement: Movement) -> Movement {
                $fixed
            }
        }
    )*};
}

shapes! {
    English(_movement, true) = Movement::ENGLISH;
    Forwards(movement, true) = Movement { men_capture: MenCapture::Forwards, ..movement.known_diagonal(CaptureLines::AsMoves) };
    AllWays(movement, false) = Movement { men_capture: MenCapture::AllWays, ..movement.known_diagonal(CaptureLines::AsMoves) };
    EightWays(movement, false) = Movement { men_capture: MenCapture::AllWays, crowning: Crowning::IfItStops, priority: Priority::Frisian, men_take: MenTake::AnyPiece, ..movement.known_diagonal(CaptureLines::EightWays) };
    Russian(_movement, false) = Movement::RUSSIAN;
    Orthogonal(movement, false) = Movement { grid: Grid::Orthogonal, capture_lines: CaptureLines::AsMoves, ..movement };
    Wide(movement, false) = movement.known_diagonal(CaptureLines::AsMoves);
}

struct Machine<S, C, P, const WIDE: bool> {
    _shape: S,
    movement: Movement,
    counting: C,
    /// A playout picks its move by the order of the bits, which the packed layout does not keep.
    playing: P,
}

/// Whether these rules have kernels: all that force captures do, but for distant relatives of Frisian.
pub(crate) fn has_kernels(rules: &Rules) -> bool {
    let movement = rules.movement;
    movement.forces_captures()
        && (!movement.captures_eight_ways() || EightWays::fix(movement) == movement)
}

/// Calls `work` with the kernels for rules that have them. Instructions that are not available fall back to
/// the next that are.
pub(crate) fn with_kernels(
    rules: &Rules,
    instructions: Instructions,
    work: &mut dyn FnMut(&dyn Kernels),
) {
    fn on<V: LongVector>(vector: V, rules: &Rules, work: &mut dyn FnMut(&dyn Kernels)) {
        let movement = rules.movement;
        macro_rules! run {
            ($shape:ident, $wide:literal) => {
                run!($shape, $wide, vector)
            };
            ($shape:ident, $wide:literal, $counting:expr) => {
                work(&Machine::<_, _, V, $wide> {
                    _shape: $shape,
                    movement,
                    counting: $counting,
                    playing: vector,
                })
            };
        }
        match movement.men_capture {
            _ if movement == Movement::ENGLISH => run!(English, false, vector.densest()),
            _ if movement == Movement::RUSSIAN => run!(Russian, false, vector.densest()),
            _ if movement.is_wide() => run!(Wide, true),
            _ if movement.is_orthogonal() => run!(Orthogonal, false),
            _ if movement.captures_eight_ways() => run!(EightWays, false),
            MenCapture::Forwards => run!(Forwards, false),
            MenCapture::AllWays => run!(AllWays, false),
        }
    }

    #[cfg(all(feature = "simd", any(target_arch = "x86", target_arch = "x86_64")))]
    match (instructions, super::simd::avx512(), super::simd::avx2()) {
        (Instructions::Avx512, Some(vector), _) => return on(vector, rules, work),
        (Instructions::Avx512 | Instructions::Avx2, _, Some(vector)) => {
            return on(vector, rules, work);
        }
        _ => {}
    }
    let _ = instructions;
    on(0u64, rules, work);
}
