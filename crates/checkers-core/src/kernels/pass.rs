//! What every kernel starts from.

use core::marker::PhantomData;

use super::{boards::Boards, queue::OpenQueue};
use crate::{
    board::Color,
    movegen::Scene,
    rules::{Movement, shape::Shape},
};

/// What stays the same during one pass of a kernel over a queue. The kernels are its methods.
pub(super) struct Pass<'a, S, B> {
    pub(super) shape: PhantomData<S>,
    /// Empty sets, from which other vectors are made.
    pub(super) none: B,
    pub(super) movement: &'a Movement,
    /// The side to move on the boards that the kernel reads.
    pub(super) turn: Color,
}

impl<'a, S: Shape, B: Boards> Pass<'a, S, B> {
    /// A vector of the queue's boards, from this index on.
    #[cfg_attr(optimized, inline(always))]
    pub(super) fn scene(&self, boards: &OpenQueue<'_, B>, index: usize) -> Scene<'a, S, B> {
        Scene::new(self.movement, self.turn, boards.load(index))
    }
}
