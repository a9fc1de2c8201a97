//! One thread's depth-first walk, down to where the pipeline takes over.

#[cfg(feature = "std")]
use super::hash_table::HashTable;
use super::{Monitor, pipeline::Pipeline};
use crate::{
    movegen::{self, MoveList, State, Wanted},
    rules::Rules,
};

/// With fewer plies left, counting again is quicker than filling the lanes from a single position.
#[cfg(feature = "std")]
const LEAST_HASHED_DEPTH: u32 = 4;

/// Its counts stick at the greatest value, which then stands for an overflow.
pub(super) struct Walker<'a> {
    pub(super) rules: &'a Rules,
    pub(super) wanted: Wanted,
    pub(super) monitor: &'a Monitor,
    pub(super) pipeline: Option<Pipeline<'a>>,
    #[cfg(feature = "std")]
    pub(super) table: Option<&'a HashTable>,
}

// The methods are inline so that only a program that counts has to build them.
impl Walker<'_> {
    /// The leaves below a position, but for those that are still in the pipeline.
    #[inline]
    pub(super) fn walk(&mut self, state: &State, depth: u32) -> u128 {
        #[cfg(feature = "std")]
        if let Some(table) = self.table
            && depth >= LEAST_HASHED_DEPTH
        {
            if let Some(count) = table.get(state, depth) {
                return count;
            }
            let count = self
                .walk_children(state, depth)
                .saturating_add(self.finish());
            table.put(state, depth, count);
            return count;
        }
        if let Some(pipeline) = &mut self.pipeline
            && pipeline.accepts(state, depth)
        {
            pipeline.add(state, depth);
            return 0;
        }
        match depth {
            0 => 1,
            1 if self.wanted == Wanted::Moves => movegen::count(self.rules, state) as u128,
            _ => self.walk_children(state, depth),
        }
    }

    #[inline]
    fn walk_children(&mut self, state: &State, depth: u32) -> u128 {
        if self.monitor.is_cancelled() {
            return 0;
        }
        let mut moves = MoveList::new();
        movegen::generate(self.rules, state, self.wanted, &mut moves);
        let mut count = 0u128;
        for &mv in &moves {
            let child = state.after(self.rules, mv);
            count = count.saturating_add(self.walk(&child, depth - 1));
        }
        count
    }

    /// The leaves that are still in the pipeline.
    #[inline]
    pub(super) fn finish(&mut self) -> u128 {
        self.pipeline.as_mut().map_or(0, Pipeline::finish)
    }
}
