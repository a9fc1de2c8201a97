//! The kernels of perft. [`Kernels`](super::Kernels) says what each does.

use core::mem;

use super::{
    Queue,
    boards::{Boards, Mask},
    chain_moves::{ChainCount, Trace, count_chains},
    children::{ChildSink, child, each_child_towards, each_kingless_child},
    flights::{count_flights, knows_flights},
    jumps::{single_jumps, take_jump, union},
    pass::Pass,
    queue::OpenQueue,
    tally::{count_first_jumps, count_man_steps, count_steps},
    vector::Vector,
};
use crate::{board::unrolled, movegen::Scene, rules::shape::Shape};

/// What a kernel has counted before its output filled.
pub(crate) struct Counted {
    pub(crate) moves: u64,
    /// The index of the first board that it has not read.
    pub(crate) next: usize,
}

/// Counts quiet moves, and sets aside the boards on which there is a capture instead.
struct QuietCounter<'a, B: Boards> {
    count: B::Vector,
    capturing: OpenQueue<'a, B>,
}

impl<'a, B: Boards> QuietCounter<'a, B> {
    #[cfg_attr(optimized, inline(always))]
    fn new(none: B, capturing: &'a mut Queue) -> Self {
        QuietCounter {
            count: none.low(),
            capturing: capturing.open(none),
        }
    }

    #[cfg_attr(optimized, inline(always))]
    fn finish(self, next: usize) -> Counted {
        self.capturing.close();
        Counted {
            moves: self.count.total(),
            next,
        }
    }
}

impl<S: Shape, B: Boards> ChildSink<S, B> for QuietCounter<'_, B> {
    #[cfg_attr(optimized, inline(always))]
    fn accept<const HAS_KINGS: bool>(&mut self, mut scene: Scene<'_, S, B>, idle: Mask<B>) {
        // With no empty square there is no move, so such lanes need no masking later.
        scene.empty = scene.empty.only_if(!idle);
        if scene.movement().ends_on_a_king() {
            scene.empty = scene.empty.only_if(scene.board.kings.is_empty());
        }
        let mut threatened = scene.threatened_by_men();
        let count = if HAS_KINGS && scene.kings.any() {
            threatened = threatened | scene.threatened_by_kings();
            count_steps(&scene)
        } else {
            count_man_steps(&scene)
        };
        let is_quiet = threatened.is_empty();
        self.count = self.count.plus(count.only(is_quiet));
        self.capturing.push(!is_quiet, scene.board);
    }
}

impl<S: Shape, B: Boards> Pass<'_, S, B> {
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn sort(self, boards: &mut Queue, capturing: &mut Queue) {
        let mut boards = boards.open(self.none);
        let mut capturing = capturing.open(self.none);
        // The quiet boards are written back over those that have been read.
        let len = mem::take(&mut boards.len);
        let mut index = 0;
        while index < len {
            let scene = self.scene(&boards, index);
            // The empty boards past the end count as quiet. They have no moves, so they do no harm.
            let mut is_quiet = scene.threatened().is_empty();
            let mut captures = !is_quiet;
            if scene.movement().ends_on_a_king() {
                let goes_on = scene.board.kings.is_empty();
                is_quiet = is_quiet & goes_on;
                captures = captures & goes_on;
            }
            boards.push(is_quiet, scene.board);
            capturing.push(captures, scene.board);
            index += B::LANES;
        }
        boards.close();
        capturing.close();
    }

    #[cfg_attr(optimized, inline(always))]
    pub(super) fn expand_quiet(
        self,
        boards: &mut Queue,
        mut index: usize,
        children: &mut Queue,
    ) -> usize {
        let boards = boards.open(self.none);
        let mut children = children.open(self.none);
        while index < boards.len && !children.is_full() {
            let scene = self.scene(&boards, index);
            unrolled!(S::LINES.steps(), |direction| {
                each_child_towards(&scene, direction, &mut children);
            });
            index += B::LANES;
        }
        children.close();
        index
    }

    #[cfg_attr(optimized, inline(always))]
    pub(super) fn count_grandchildren(
        self,
        boards: &mut Queue,
        mut index: usize,
        capturing: &mut Queue,
        with_kings: &mut Queue,
    ) -> Counted {
        let boards = boards.open(self.none);
        let mut with_kings = with_kings.open(self.none);
        let mut counter = QuietCounter::new(self.none, capturing);
        while index < boards.len && !counter.capturing.is_full() {
            let mut scene = self.scene(&boards, index);
            index += B::LANES;
            if scene.board.kings.any() {
                // In vectors, flying kings are quicker in two passes whose directions are constants.
                if const { B::LANES == 1 || !S::KINGS_MAY_FLY } {
                    for direction in const { S::LINES.steps() } {
                        each_child_towards(&scene, direction, &mut counter);
                    }
                    continue;
                }
                let is_kingless = scene.board.kings.is_empty();
                with_kings.push(!is_kingless, scene.board);
                scene.men = scene.men.only_if(is_kingless);
            }
            each_kingless_child(&scene, &mut counter);
        }
        with_kings.close();
        counter.finish(index)
    }

    #[cfg_attr(optimized, inline(always))]
    pub(super) fn count_quiet(
        self,
        boards: &mut Queue,
        mut index: usize,
        capturing: &mut Queue,
    ) -> Counted {
        let boards = boards.open(self.none);
        let mut counter = QuietCounter::new(self.none, capturing);
        let no_lane = !self.none.is_empty();
        while index < boards.len && !counter.capturing.is_full() {
            counter.accept::<true>(self.scene(&boards, index), no_lane);
            index += B::LANES;
        }
        counter.finish(index)
    }

    #[cfg_attr(optimized, inline(always))]
    pub(super) fn expand_jumps(
        self,
        boards: &mut Queue,
        mut index: usize,
        children: &mut Queue,
        longer: &mut Queue,
    ) -> usize {
        let boards = boards.open(self.none);
        let mut children = children.open(self.none);
        let mut longer = longer.open(self.none);
        while index < boards.len && !children.is_full() {
            let scene = self.scene(&boards, index);
            let mut jumps = single_jumps::<false, S, B>(&scene);
            longer.push(jumps.is_unresolved, scene.board);
            let mut ends = union::<S, B>(&jumps.landings).only_if(!jumps.is_unresolved);
            while ends.any() {
                let jump = take_jump::<S, B>(&mut jumps.landings, &mut ends);
                children.push(
                    !jump.to.is_empty(),
                    child(&scene, jump.from, jump.to, jump.victim),
                );
            }
            index += B::LANES;
        }
        children.close();
        longer.close();
        index
    }

    #[cfg_attr(optimized, inline(always))]
    pub(super) fn expand_chains(
        self,
        boards: &mut Queue,
        mut index: usize,
        children: &mut Queue,
        unresolved: &mut Queue,
    ) -> usize {
        let boards = boards.open(self.none);
        let mut children = children.open(self.none);
        let mut unresolved = unresolved.open(self.none);
        let mut trace = Trace::new(self.none);
        while index < boards.len && !children.is_full() {
            let scene = self.scene(&boards, index);
            let is_unresolved = trace.expand(&scene, &mut children);
            unresolved.push(is_unresolved, scene.board);
            index += B::LANES;
        }
        children.close();
        unresolved.close();
        index
    }

    #[cfg_attr(optimized, inline(always))]
    pub(super) fn count_jumps(self, boards: &mut Queue) -> u64 {
        let mut boards = boards.open(self.none);
        let mut total = self.none.low();
        let len = mem::take(&mut boards.len);
        let mut index = 0;
        while index < len {
            let scene = self.scene(&boards, index);
            let jumps = single_jumps::<true, S, B>(&scene);
            let count = count_first_jumps(&scene, &jumps.landings);
            total = total.plus(count.only(!jumps.is_unresolved));
            boards.push(jumps.is_unresolved, scene.board);
            index += B::LANES;
        }
        boards.close();
        total.total()
    }

    #[cfg_attr(optimized, inline(always))]
    pub(super) fn count_chains(self, boards: &mut Queue) -> u64 {
        self.count_resolved(
            boards,
            #[cfg_attr(optimized, inline(always))]
            |scene| count_chains(scene),
        )
    }

    #[cfg_attr(optimized, inline(always))]
    pub(super) fn count_flights(self, boards: &mut Queue) -> u64 {
        if !knows_flights(self.movement) {
            return 0;
        }
        self.count_resolved(
            boards,
            #[cfg_attr(optimized, inline(always))]
            |scene| count_flights(scene),
        )
    }

    /// Adds up the captures that `count` resolves, and leaves only the other boards.
    #[cfg_attr(optimized, inline(always))]
    fn count_resolved(
        self,
        boards: &mut Queue,
        count: impl Fn(&Scene<'_, S, B>) -> ChainCount<B>,
    ) -> u64 {
        let mut boards = boards.open(self.none);
        let mut total = self.none.low();
        let len = mem::take(&mut boards.len);
        let mut index = 0;
        while index < len {
            let scene = self.scene(&boards, index);
            let chains = count(&scene);
            total = total.plus(chains.count.only(!chains.is_unresolved));
            boards.push(chains.is_unresolved, scene.board);
            index += B::LANES;
        }
        boards.close();
        total.total()
    }
}
