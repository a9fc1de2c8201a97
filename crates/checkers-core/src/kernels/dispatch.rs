//! Chooses the compiled kernels for a movement and an instruction set.

use alloc::boxed::Box;
use core::marker::PhantomData;

use super::{
    Counted, Games, Instructions, Queue,
    boards::{Boards, Halves},
    families::{self, Family},
    flights::has_flights,
    pass::Pass,
    vector::LongVector,
};
use crate::{
    board::{Color, Lines},
    rules::{
        MenCapture, Movement, Preset,
        shape::{GeneralShape, Shape},
    },
};

/// The kernels of one movement. They take one indirect call for a whole queue, so that their
/// callers are compiled only once.
///
/// `turn` is the side to move on the boards that are read. A kernel with an `index` starts at that
/// board, stops when its output is full, and returns where to go on.
pub(crate) trait Kernels {
    /// An empty queue for the kernels of perft.
    fn queue(&self) -> Queue;

    /// Moves the boards on which there is a capture to `capturing`, and drops those on which a king
    /// has ended the game.
    fn sort(&self, turn: Color, boards: &mut Queue, capturing: &mut Queue);

    /// Appends the children of boards on which there is no capture.
    fn expand_quiet(
        &self,
        turn: Color,
        boards: &mut Queue,
        index: usize,
        children: &mut Queue,
    ) -> usize;

    /// Appends the children of the boards whose captures are all single jumps, and the other boards
    /// to `longer`.
    fn expand_jumps(
        &self,
        turn: Color,
        boards: &mut Queue,
        index: usize,
        children: &mut Queue,
        longer: &mut Queue,
    ) -> usize;

    /// Appends the children of the boards on which men capture several pieces, and the boards that
    /// need a search to `unresolved`.
    fn expand_chains(
        &self,
        turn: Color,
        boards: &mut Queue,
        index: usize,
        children: &mut Queue,
        unresolved: &mut Queue,
    ) -> usize;

    /// Counts quiet moves, and appends the boards on which there is a capture instead to `capturing`.
    fn count_quiet(
        &self,
        turn: Color,
        boards: &mut Queue,
        index: usize,
        capturing: &mut Queue,
    ) -> Counted;

    /// Does the work of `expand_quiet` and then of `count_quiet`, without storing the children.
    /// Boards that have a king may be appended to `with_kings` instead.
    fn count_grandchildren(
        &self,
        turn: Color,
        boards: &mut Queue,
        index: usize,
        capturing: &mut Queue,
        with_kings: &mut Queue,
    ) -> Counted;

    /// Counts the captures of the boards on which all are single jumps, and removes those boards.
    fn count_jumps(&self, turn: Color, boards: &mut Queue) -> u64;

    /// Counts the longer captures of men and short kings, and removes the boards that it resolves.
    fn count_chains(&self, turn: Color, boards: &mut Queue) -> u64;

    /// Counts captures in which flying kings take part, and leaves only the boards that need a search.
    fn count_flights(&self, turn: Color, boards: &mut Queue) -> u64;

    /// Whether [`play`](Kernels::play) has been compiled. It is left out where playing one game at
    /// a time is as quick.
    fn can_play(&self) -> bool;

    /// Slots for [`play`](Kernels::play).
    fn games(&self) -> Games;

    /// Draws a random number for every game, and plays the move that it picks.
    fn play(&self, turn: Color, games: &mut Games, round: u64);
}

/// The kernels for these instructions, or for the best below them that are available. There are
/// none where captures are optional, nor for eight-way games whose men do not capture as in Frisian.
///
/// A program that asks for `simd` means to count, so the library builds its kernels once. Otherwise
/// this function is inline, and only a program that calls it builds the portable ones.
#[cfg_attr(not(feature = "simd"), inline)]
pub(crate) fn kernels_for(
    movement: &Movement,
    instructions: Instructions,
) -> Option<Box<dyn Kernels>> {
    if !movement.forces_captures() {
        return None;
    }
    #[cfg(vectors = "x86")]
    {
        if instructions == Instructions::Avx512
            && let Some(vector) = super::simd::avx512()
        {
            return kernels_on(vector, *movement);
        }
        if matches!(instructions, Instructions::Avx512 | Instructions::Avx2)
            && let Some(vector) = super::simd::avx2()
        {
            return kernels_on(vector, *movement);
        }
    }
    #[cfg(vectors = "narrow")]
    if instructions != Instructions::Portable
        && let Some(vector) = super::simd::narrow()
    {
        return kernels_on(vector, *movement);
    }
    let _ = instructions;
    kernels_on(0u64, *movement)
}

fn kernels_on<V: LongVector>(vector: V, movement: Movement) -> Option<Box<dyn Kernels>> {
    let densest = vector.densest();
    if movement.moves_like(Preset::English.movement()) {
        return Some(compiled::<families::English, V::Densest, V>(
            movement, densest, vector,
        ));
    }
    if movement.moves_like(Preset::Russian.movement()) {
        return Some(compiled::<families::Russian, V::Densest, V>(
            movement, densest, vector,
        ));
    }
    // One lane gains too little from constant rules to repay their code.
    if const { V::LANES > 1 } && movement.moves_like(Preset::International.movement()) {
        return Some(compiled::<families::International, V, V>(
            movement, vector, vector,
        ));
    }
    Some(match GeneralShape::of(&movement) {
        GeneralShape::Forwards => compiled::<families::Forwards, V, V>(movement, vector, vector),
        GeneralShape::AllWays => compiled::<families::AllWays, V, V>(movement, vector, vector),
        GeneralShape::Wide => {
            compiled::<families::Wide, Halves<V>, Halves<V>>(movement, vector, vector)
        }
        GeneralShape::Orthogonal => {
            compiled::<families::Orthogonal, V, V>(movement, vector, vector)
        }
        GeneralShape::EightWays if families::EightWays::narrowed(movement) != movement => {
            return None;
        }
        GeneralShape::EightWays => compiled::<families::EightWays, V, V>(movement, vector, vector),
    })
}

fn compiled<F: Family, C: Boards + 'static, P: Boards<Vector: LongVector> + 'static>(
    movement: Movement,
    counting: C::Vector,
    playing: P::Vector,
) -> Box<dyn Kernels> {
    Box::new(Compiled::<F, C, P> {
        family: PhantomData,
        movement,
        counting,
        playing,
    })
}

/// The kernels of a family, which count on boards of type `C` and play on boards of type `P`. The
/// two may differ, since a playout picks its move by the order of the bits, and the packed layout
/// does not keep that.
struct Compiled<F, C: Boards, P: Boards> {
    family: PhantomData<F>,
    movement: Movement,
    counting: C::Vector,
    playing: P::Vector,
}

impl<F: Family, C: Boards, P: Boards> Compiled<F, C, P> {
    /// In one lane, wide boards and eight directions make the kernel no quicker than a move list.
    const CAN_PLAY: bool =
        P::LANES > 1 || !(P::IS_WIDE || matches!(F::Shape::LINES, Lines::EightWays));

    /// Runs a kernel that is compiled once for both sides.
    #[inline]
    fn run<T>(&self, turn: Color, kernel: impl FnOnce(Pass<'_, F::Shape, C>) -> T) -> T {
        F::run(self.counting, &self.movement, turn, kernel)
    }

    /// Runs a kernel that is compiled for each side, so that a man's directions fold away.
    #[inline]
    fn run_by_color<T>(&self, turn: Color, kernel: impl FnOnce(Pass<'_, F::Shape, C>) -> T) -> T {
        match turn {
            Color::White => self.run(
                turn,
                #[cfg_attr(optimized, inline(always))]
                |pass| {
                    kernel(Pass {
                        turn: Color::White,
                        ..pass
                    })
                },
            ),
            Color::Black => self.run(
                turn,
                #[cfg_attr(optimized, inline(always))]
                |pass| {
                    kernel(Pass {
                        turn: Color::Black,
                        ..pass
                    })
                },
            ),
        }
    }

    /// Runs a kernel of captures. The side matters to it only where men capture forwards alone.
    #[inline]
    fn run_on_captures<T>(
        &self,
        turn: Color,
        kernel: impl FnOnce(Pass<'_, F::Shape, C>) -> T,
    ) -> T {
        if const { matches!(F::Shape::MEN_CAPTURE, Some(MenCapture::Forwards)) } {
            self.run_by_color(turn, kernel)
        } else {
            self.run(turn, kernel)
        }
    }
}

impl<F: Family, C: Boards, P: Boards<Vector: LongVector>> Kernels for Compiled<F, C, P> {
    fn queue(&self) -> Queue {
        Queue::new::<C>()
    }

    fn sort(&self, turn: Color, boards: &mut Queue, capturing: &mut Queue) {
        self.run(
            turn,
            #[cfg_attr(optimized, inline(always))]
            |pass| pass.sort(boards, capturing),
        );
    }

    fn expand_quiet(
        &self,
        turn: Color,
        boards: &mut Queue,
        index: usize,
        children: &mut Queue,
    ) -> usize {
        self.run(
            turn,
            #[cfg_attr(optimized, inline(always))]
            |pass| pass.expand_quiet(boards, index, children),
        )
    }

    fn expand_jumps(
        &self,
        turn: Color,
        boards: &mut Queue,
        index: usize,
        children: &mut Queue,
        longer: &mut Queue,
    ) -> usize {
        self.run_on_captures(
            turn,
            #[cfg_attr(optimized, inline(always))]
            |pass| pass.expand_jumps(boards, index, children, longer),
        )
    }

    fn expand_chains(
        &self,
        turn: Color,
        boards: &mut Queue,
        index: usize,
        children: &mut Queue,
        unresolved: &mut Queue,
    ) -> usize {
        self.run(
            turn,
            #[cfg_attr(optimized, inline(always))]
            |pass| pass.expand_chains(boards, index, children, unresolved),
        )
    }

    fn count_quiet(
        &self,
        turn: Color,
        boards: &mut Queue,
        index: usize,
        capturing: &mut Queue,
    ) -> Counted {
        self.run(
            turn,
            #[cfg_attr(optimized, inline(always))]
            |pass| pass.count_quiet(boards, index, capturing),
        )
    }

    fn count_grandchildren(
        &self,
        turn: Color,
        boards: &mut Queue,
        index: usize,
        capturing: &mut Queue,
        with_kings: &mut Queue,
    ) -> Counted {
        self.run_by_color(
            turn,
            #[cfg_attr(optimized, inline(always))]
            |pass| pass.count_grandchildren(boards, index, capturing, with_kings),
        )
    }

    fn count_jumps(&self, turn: Color, boards: &mut Queue) -> u64 {
        self.run_on_captures(
            turn,
            #[cfg_attr(optimized, inline(always))]
            |pass| pass.count_jumps(boards),
        )
    }

    fn count_chains(&self, turn: Color, boards: &mut Queue) -> u64 {
        self.run_on_captures(
            turn,
            #[cfg_attr(optimized, inline(always))]
            |pass| pass.count_chains(boards),
        )
    }

    fn count_flights(&self, turn: Color, boards: &mut Queue) -> u64 {
        if const { has_flights::<F::Shape, C>() } {
            self.run(
                turn,
                #[cfg_attr(optimized, inline(always))]
                |pass| pass.count_flights(boards),
            )
        } else {
            0
        }
    }

    fn can_play(&self) -> bool {
        Self::CAN_PLAY
    }

    fn games(&self) -> Games {
        Games::new::<P>()
    }

    fn play(&self, turn: Color, games: &mut Games, round: u64) {
        assert!(Self::CAN_PLAY, "these kernels do not play");
        if const { Self::CAN_PLAY } {
            F::run::<P, ()>(
                self.playing,
                &self.movement,
                turn,
                #[cfg_attr(optimized, inline(always))]
                |pass| pass.play(games, round),
            );
        }
    }
}
