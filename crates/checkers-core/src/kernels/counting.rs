//! The kernels of perft. Those that make children stop when their output is full, and return where to go on.

use super::{Boards, Queue, Vector, chains::Trace, queue::Lanes};
use crate::{
    board::{Bits, Board, Color, each_step},
    movegen::Scene,
    rules::Movement,
};

/// A kernel's constants: its vector type, the rules, and the side to move in its input.
#[derive(Clone, Copy)]
pub(super) struct Pass<'a, V, const WIDE: bool> {
    pub(super) vector: V,
    pub(super) movement: &'a Movement,
    pub(super) turn: Color,
}

/// Takes the children that [`Scene::each_quiet_child`] makes.
trait Children<V: Vector, const WIDE: bool> {
    /// `is_idle` is of the lanes that hold no child. With `KINGS` unset, the side to move has no king.
    fn take<const KINGS: bool>(&mut self, child: Scene<'_, Boards<V, WIDE>>, is_idle: V::Mask);
}

impl<V: Vector, const WIDE: bool> Children<V, WIDE> for Lanes<'_, V, WIDE> {
    #[inline(always)]
    fn take<const KINGS: bool>(&mut self, child: Scene<'_, Boards<V, WIDE>>, is_idle: V::Mask) {
        self.push(!is_idle, child.board);
    }
}

/// Counts quiet moves, and sets aside the boards on which there is a capture instead.
struct Counter<'a, V: Vector, const WIDE: bool> {
    count: V,
    capturing: Lanes<'a, V, WIDE>,
}

impl<V: Vector, const WIDE: bool> Children<V, WIDE> for Counter<'_, V, WIDE> {
    #[inline(always)]
    fn take<const KINGS: bool>(&mut self, mut scene: Scene<'_, Boards<V, WIDE>>, is_idle: V::Mask) {
        let movement = scene.movement;
        // With no empty square there is no move, so such lanes need no masking later.
        scene.empty = scene.empty.only(!is_idle);
        if movement.ends_on_a_king() {
            scene.empty = scene.empty.only(scene.board.kings.is_empty());
        }
        let (mut threatened, mut count) = (scene.threatened_by_men(), self.count.cleared());
        if KINGS && scene.kings.any() {
            threatened = threatened | scene.threatened_by_kings();
            for way in movement.steps() {
                count = count.plus((scene.man_steps(way) | scene.king_steps(way)).count());
            }
        } else {
            for way in movement.steps() {
                if movement.man_steps(scene.turn, way) {
                    count = count.plus(scene.man_steps(way).count());
                }
            }
        }
        let is_quiet = threatened.is_empty();
        self.count = self.count.plus(count.only(is_quiet));
        self.capturing.push(!is_quiet, scene.board);
    }
}

impl<V: Vector, const WIDE: bool> Scene<'_, Boards<V, WIDE>> {
    /// Makes the board after each quiet move, one move of each lane at a time. With `KINGS` unset, no lane has any.
    #[inline(always)]
    fn each_quiet_child<const KINGS: bool>(&self, children: &mut impl Children<V, WIDE>) {
        let (movement, Board { us, them, kings }) = (self.movement, self.board);
        let (none, has_kings) = (us.cleared(), KINGS && self.kings.any());
        // A quiet move leaves the opponent's pieces alone, so what depends on them alone is worked out once.
        let (their_men, their_kings) = if KINGS {
            (them & !kings, them & kings)
        } else {
            (them, none)
        };
        each_step!(|way| if has_kings || movement.man_steps(self.turn, way) {
            let back = way.reverse();
            let mut targets = if has_kings {
                self.man_steps(way) | self.king_steps(way)
            } else {
                self.man_steps(way)
            };
            while targets.any() {
                let rest = targets.without_first();
                let to = targets ^ rest;
                targets = rest;
                let mut from = movement.shift(back, 1, to);
                let mut after = to & self.far_rank();
                if has_kings {
                    from = movement.step(back, self.run_up(back, to, self.empty)) & us;
                    after = after | to.only(!(from & kings).is_empty());
                }
                let kings = if KINGS { kings & !from | after } else { after };
                let board = Board {
                    us: them,
                    them: us ^ (from | to),
                    kings,
                };
                let empty = self.empty ^ (from | to);
                let child = Scene {
                    movement,
                    turn: !self.turn,
                    board,
                    men: their_men,
                    kings: their_kings,
                    empty,
                };
                children.take::<KINGS>(child, to.is_empty());
            }
        });
    }
}

impl<'a, V: Vector, const WIDE: bool> Pass<'a, V, WIDE> {
    #[inline(always)]
    pub(super) fn scene(
        &self,
        boards: &Lanes<'_, V, WIDE>,
        index: usize,
    ) -> Scene<'a, Boards<V, WIDE>> {
        Scene::new(self.movement, self.turn, boards.load(index))
    }

    #[inline(always)]
    fn counter<'q>(&self, capturing: &'q mut Queue) -> Counter<'q, V, WIDE> {
        Counter {
            count: self.vector.cleared(),
            capturing: capturing.lanes(self.vector),
        }
    }

    /// Moves the boards on which there is a capture to `capturing`, and drops those on which the game is over.
    #[inline(always)]
    pub(super) fn sort(self, boards: &mut Queue, capturing: &mut Queue) {
        let (mut boards, mut capturing) = (
            boards.lanes::<V, WIDE>(self.vector),
            capturing.lanes(self.vector),
        );
        for index in (0..core::mem::take(&mut boards.len)).step_by(V::LANES) {
            let scene = self.scene(&boards, index);
            let threatened = scene.threatened();
            // A board with nothing of ours on it has no moves, so it does no harm among the quiet ones.
            if self.movement.ends_on_a_king() {
                let goes_on = scene.board.kings.is_empty();
                boards.push(threatened.is_empty() & goes_on, scene.board);
                capturing.push(!threatened.is_empty() & goes_on, scene.board);
            } else {
                boards.push(threatened.is_empty(), scene.board);
                capturing.push(!threatened.is_empty(), scene.board);
            }
        }
    }

    /// Appends the children of boards on which there is no capture.
    #[inline(always)]
    pub(super) fn expand_quiet(
        self,
        boards: &mut Queue,
        mut index: usize,
        children: &mut Queue,
    ) -> usize {
        let (boards, mut children) = (
            boards.lanes::<V, WIDE>(self.vector),
            children.lanes(self.vector),
        );
        while index < boards.len && !children.is_full() {
            self.scene(&boards, index)
                .each_quiet_child::<true>(&mut children);
            index += V::LANES;
        }
        index
    }

    /// Counts the moves of those children without storing them, but for the ones that have a capture.
    #[inline(always)]
    pub(super) fn count_grandchildren(
        self,
        boards: &mut Queue,
        mut index: usize,
        capturing: &mut Queue,
    ) -> (usize, u64) {
        let (boards, mut counter) = (
            boards.lanes::<V, WIDE>(self.vector),
            self.counter(capturing),
        );
        while index < boards.len && !counter.capturing.is_full() {
            let scene = self.scene(&boards, index);
            if scene.board.kings.any() {
                scene.each_quiet_child::<true>(&mut counter);
            } else {
                scene.each_quiet_child::<false>(&mut counter);
            }
            index += V::LANES;
        }
        (index, counter.count.total())
    }

    /// Counts quiet moves, and appends the boards on which there is a capture instead to `capturing`.
    #[inline(always)]
    pub(super) fn count_quiet(
        self,
        boards: &mut Queue,
        mut index: usize,
        capturing: &mut Queue,
    ) -> (usize, u64) {
        let (boards, mut counter) = (
            boards.lanes::<V, WIDE>(self.vector),
            self.counter(capturing),
        );
        while index < boards.len && !counter.capturing.is_full() {
            counter.take::<true>(
                self.scene(&boards, index),
                self.vector.constant(1).is_zero(),
            );
            index += V::LANES;
        }
        (index, counter.count.total())
    }

    /// Appends the children of boards whose captures are all single jumps, and the other boards to `longer`.
    #[inline(always)]
    pub(super) fn expand_jumps(
        self,
        boards: &mut Queue,
        mut index: usize,
        children: &mut Queue,
        longer: &mut Queue,
    ) -> usize {
        let boards = boards.lanes::<V, WIDE>(self.vector);
        let (mut children, mut longer) = (children.lanes(self.vector), longer.lanes(self.vector));
        while index < boards.len && !children.is_full() {
            let scene = self.scene(&boards, index);
            let (mut landings, is_longer) = scene.single_jumps(false);
            longer.push(is_longer, scene.board);
            let mut ends = scene.men.cleared();
            for way in self.movement.jumps() {
                ends = ends | landings[way.index()];
            }
            ends = ends.only(!is_longer);
            while ends.any() {
                let (from, to, victim) = scene.take_last_jump(&mut landings, &mut ends);
                children.push(!to.is_empty(), scene.after(from, to, victim));
            }
            index += V::LANES;
        }
        index
    }

    /// Appends the children of boards on which men capture several pieces, and the boards that need a search to `hard`.
    #[inline(always)]
    pub(super) fn expand_chains(
        self,
        boards: &mut Queue,
        mut index: usize,
        children: &mut Queue,
        hard: &mut Queue,
    ) -> usize {
        let (boards, mut trace) = (
            boards.lanes::<V, WIDE>(self.vector),
            Trace::new(self.vector),
        );
        let (mut children, mut hard) = (children.lanes(self.vector), hard.lanes(self.vector));
        while index < boards.len && !children.is_full() {
            let scene = self.scene(&boards, index);
            hard.push(scene.expand_chains(&mut trace, &mut children), scene.board);
            index += V::LANES;
        }
        index
    }

    /// Counts the captures of boards on which all are single jumps, and leaves the other boards in the queue.
    #[inline(always)]
    pub(super) fn count_jumps(self, boards: &mut Queue) -> u64 {
        let (mut boards, mut total) = (boards.lanes::<V, WIDE>(self.vector), self.vector.cleared());
        for index in (0..core::mem::take(&mut boards.len)).step_by(V::LANES) {
            let scene = self.scene(&boards, index);
            let (landings, is_longer) = scene.single_jumps(true);
            total = total.plus(
                scene
                    .count_all(&landings, scene.kings.any())
                    .only(!is_longer),
            );
            boards.push(is_longer, scene.board);
        }
        total.total()
    }

    /// Counts captures of any length, and leaves in the queue only the boards that need a search.
    #[inline(always)]
    pub(super) fn count_chains(self, boards: &mut Queue) -> u64 {
        let (mut boards, mut total) = (boards.lanes::<V, WIDE>(self.vector), self.vector.cleared());
        for index in (0..core::mem::take(&mut boards.len)).step_by(V::LANES) {
            let scene = self.scene(&boards, index);
            let (count, is_hard) = scene.count_chains();
            total = total.plus(count.only(!is_hard));
            boards.push(is_hard, scene.board);
        }
        total.total()
    }
}

impl<V: Vector, const WIDE: bool> Scene<'_, Boards<V, WIDE>> {
    /// The board after one piece in each lane has moved.
    #[inline(always)]
    pub(super) fn after(
        &self,
        from: Boards<V, WIDE>,
        to: Boards<V, WIDE>,
        taken: Boards<V, WIDE>,
    ) -> Board<Boards<V, WIDE>> {
        let king = Boards::select((from & self.kings).is_empty(), to & self.far_rank(), to);
        self.board.after(from, to, taken, king)
    }
}
