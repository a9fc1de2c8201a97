//! The families of movements that each get their own compiled kernels.
//!
//! What decides the shifts is a constant of the family. The other rules are tested once for a whole
//! vector, which costs little and lets house rules run as fast as presets.
//!
//! Each family is a type in a module of its own. The compiler makes a codegen unit of each module,
//! and puts a trait's default method into the unit of the implementing type. So the families build
//! in parallel.

use core::marker::PhantomData;

use super::{boards::Boards, pass::Pass, vector::Vector};
use crate::{
    board::{Bits, Color},
    rules::{
        Crowning, MenCapture, MenTake, Movement, Preset, Priority,
        shape::{self, OfPreset, Shape},
    },
};

pub(super) trait Family: Sized + 'static {
    type Shape: Shape;

    /// The same movement, with as many fields as the family allows set to constants.
    #[cfg_attr(optimized, inline(always))]
    fn narrowed(movement: Movement) -> Movement {
        movement
    }

    /// Runs a kernel, which must be marked to be inlined, with the vector's instructions enabled.
    #[inline(never)]
    fn run<B: Boards, T>(
        vector: B::Vector,
        movement: &Movement,
        turn: Color,
        kernel: impl FnOnce(Pass<'_, Self::Shape, B>) -> T,
    ) -> T {
        vector.enable(
            #[cfg_attr(optimized, inline(always))]
            move || {
                let zero = vector.cleared();
                kernel(Pass {
                    shape: PhantomData,
                    none: B::join(zero, || zero),
                    // The compiler knows that no store to a queue can change this local copy.
                    movement: &Self::narrowed(*movement),
                    turn,
                })
            },
        )
    }
}

pub(super) use self::{
    all_ways::AllWays, eight_ways::EightWays, english::English, forwards::Forwards,
    international::International, orthogonal::Orthogonal, russian::Russian, wide::Wide,
};

mod english {
    pub(in crate::kernels) struct English;
}

impl Family for English {
    type Shape = OfPreset<u64, { Preset::English as usize }>;
}

mod russian {
    pub(in crate::kernels) struct Russian;
}

impl Family for Russian {
    type Shape = OfPreset<u64, { Preset::Russian as usize }>;
}

mod international {
    pub(in crate::kernels) struct International;
}

impl Family for International {
    type Shape = OfPreset<u64, { Preset::International as usize }>;
}

mod forwards {
    pub(in crate::kernels) struct Forwards;
}

impl Family for Forwards {
    type Shape = shape::Forwards;
}

mod all_ways {
    pub(in crate::kernels) struct AllWays;
}

impl Family for AllWays {
    type Shape = shape::AllWays;
}

mod wide {
    pub(in crate::kernels) struct Wide;
}

impl Family for Wide {
    type Shape = shape::Wide;
}

mod orthogonal {
    pub(in crate::kernels) struct Orthogonal;
}

impl Family for Orthogonal {
    type Shape = shape::Orthogonal;
}

mod eight_ways {
    /// Only those eight-way games in which men capture as in Frisian.
    pub(in crate::kernels) struct EightWays;
}

impl Family for EightWays {
    type Shape = shape::EightWays;

    #[cfg_attr(optimized, inline(always))]
    fn narrowed(movement: Movement) -> Movement {
        Movement {
            men_capture: MenCapture::AllWays,
            men_take: MenTake::AnyPiece,
            crowning: Crowning::IfItStops,
            priority: Priority::Frisian,
            ..movement
        }
    }
}
