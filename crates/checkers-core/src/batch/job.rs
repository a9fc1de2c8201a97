//! A step of one block, which one thread makes.

use super::{
    Action,
    block::{BLOCK_LEN, Block, Settings},
};

/// An action as a caller gives it.
pub(super) trait AnyAction: Copy + Sync {
    fn to_index(self) -> usize;
}

impl AnyAction for Action {
    #[inline]
    fn to_index(self) -> usize {
        self.index()
    }
}

impl AnyAction for u32 {
    #[inline]
    fn to_index(self) -> usize {
        self as usize
    }
}

/// A block, with an action for each of its games.
pub(super) struct Job<'a, A> {
    pub(super) block: &'a mut Block,
    actions: &'a [A],
}

impl<'a, A: AnyAction> Job<'a, A> {
    /// The jobs of a whole batch.
    pub(super) fn all(
        blocks: &'a mut [Block],
        actions: &'a [A],
    ) -> impl Iterator<Item = Job<'a, A>> {
        let parts = blocks.iter_mut().zip(actions.chunks(BLOCK_LEN));
        parts.map(|(block, actions)| Job { block, actions })
    }

    /// The index within the block of the first game whose action is illegal.
    pub(super) fn first_illegal(&self, settings: &Settings) -> Option<usize> {
        let mut actions = self.actions.iter().enumerate();
        actions.position(|(game, action)| {
            !self.block.is_legal(&settings.sets, game, action.to_index())
        })
    }

    /// Takes the actions, which must be legal.
    pub(super) fn run(&mut self, settings: &Settings) {
        let mut actions = [0; BLOCK_LEN];
        for (narrowed, action) in actions.iter_mut().zip(self.actions) {
            *narrowed = action.to_index() as u16;
        }
        self.block.step(settings, &actions);
    }
}
