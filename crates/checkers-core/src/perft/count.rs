//! Perft: cuts the tree into jobs, and walks each down to where the pipeline takes over.

use alloc::vec::Vec;
use core::num::NonZeroUsize;

#[cfg(feature = "std")]
use super::table::Table;
use super::{Instructions, Monitor, RunError, pipeline::Pipeline, plain::Plain, workers};
use crate::{
    kernels::{has_kernels, with_kernels},
    movegen,
    movegen::{MoveList, State, Wanted, generate},
    position::{Position, variant::Variant},
    rules::Rules,
};

/// How a capture with several routes is counted. Published figures use both ways.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Routes {
    /// Once, as it is in the list of legal moves.
    #[default]
    Merged,
    /// Once for each of its [`routes`](Position::routes).
    Kept,
}

/// Counts the move sequences of exactly one length. Draw rules are ignored.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Perft<'a> {
    depth: u32,
    routes: Routes,
    threads: NonZeroUsize,
    instructions: Instructions,
    #[cfg(feature = "std")]
    hash_mebibytes: usize,
    monitor: Option<&'a Monitor>,
}

impl<'a> Perft<'a> {
    /// The greatest depth.
    pub const MAX_DEPTH: u32 = 128;

    /// A count to this many plies: routes merged, one thread, the best instructions, no hash table.
    pub fn new(depth: u32) -> Perft<'a> {
        Perft {
            depth,
            routes: Routes::Merged,
            threads: NonZeroUsize::MIN,
            instructions: Instructions::best(),
            #[cfg(feature = "std")]
            hash_mebibytes: 0,
            monitor: None,
        }
    }

    /// Sets how a capture with several routes is counted.
    pub fn routes(self, routes: Routes) -> Perft<'a> {
        Perft { routes, ..self }
    }

    /// Sets the number of threads, of which at most 1,024 are used. Without the `std` feature there is one.
    pub fn threads(self, threads: NonZeroUsize) -> Perft<'a> {
        Perft { threads, ..self }
    }

    /// Uses these instructions, or the best below them that are available.
    pub fn instructions(self, instructions: Instructions) -> Perft<'a> {
        Perft {
            instructions,
            ..self
        }
    }

    /// Shares a hash table of this many MiB among the threads; 0 is none. It holds whole positions, so the count
    /// stays exact.
    #[cfg(feature = "std")]
    pub fn hash_mebibytes(self, hash_mebibytes: usize) -> Perft<'a> {
        Perft {
            hash_mebibytes,
            ..self
        }
    }

    /// Reports progress to the monitor, and stops when it is cancelled.
    pub fn monitor(self, monitor: &'a Monitor) -> Perft<'a> {
        Perft {
            monitor: Some(monitor),
            ..self
        }
    }

    /// Counts on the tuned path.
    ///
    /// # Errors
    ///
    /// The run was cancelled, is too deep, or cannot have its hash table.
    pub fn count<V: Variant>(&self, position: &Position<V>) -> Result<u128, RunError> {
        self.count_tuned(position.rules(), &position.state)
    }

    /// Counts as a user's own search would: [`legal_moves_into`](Position::legal_moves_into) at every node, the
    /// list's length at the last ply, one thread and no hash table.
    ///
    /// # Errors
    ///
    /// The run was cancelled or is too deep.
    pub fn count_plain<V: Variant>(&self, position: &Position<V>) -> Result<u128, RunError> {
        self.count_by_lists(position.to_dynamic())
    }

    fn count_by_lists(&self, position: Position) -> Result<u128, RunError> {
        let unwatched = Monitor::new();
        let monitor = self.monitor.unwrap_or(&unwatched);
        let (states, depth) = self.jobs(position.rules(), &position.state, 1)?;
        let plain = |job: usize| {
            Position {
                state: states[job],
                ..position
            }
            .specialize(Plain {
                depth,
                routes: self.routes,
                monitor,
            })
        };
        Ok(workers::share(1, states.len(), monitor, |jobs| {
            jobs.map(plain).map(u128::from).sum::<u128>()
        })?
        .iter()
        .sum())
    }

    fn wanted(&self) -> Wanted {
        if self.routes == Routes::Kept {
            Wanted::EachRoute
        } else {
            Wanted::Moves
        }
    }

    /// The positions a few plies down, enough to share out evenly, and the depth that is left.
    fn jobs(
        &self,
        rules: &Rules,
        root: &State,
        threads: usize,
    ) -> Result<(Vec<State>, u32), RunError> {
        const MOST_JOBS: usize = 1 << 17;
        if self.depth > Perft::MAX_DEPTH {
            return Err(RunError::TooDeep);
        }
        let (mut states, mut depth, mut moves) = (Vec::from([*root]), self.depth, MoveList::new());
        while depth > 4 && states.len() < 256 * threads {
            let mut children = Vec::new();
            for state in &states {
                generate(rules, state, self.wanted(), &mut moves);
                if children.len() + moves.len() > MOST_JOBS {
                    return Ok((states, depth));
                }
                children.extend(moves.iter().map(|&mv| state.after(rules, mv)));
            }
            (states, depth) = (children, depth - 1);
        }
        Ok((states, depth))
    }

    fn count_tuned(&self, rules: &Rules, root: &State) -> Result<u128, RunError> {
        let unwatched = Monitor::new();
        let (monitor, wanted) = (self.monitor.unwrap_or(&unwatched), self.wanted());
        let threads = self.threads.get().min(workers::MOST_THREADS);
        let (states, depth) = self.jobs(rules, root, threads)?;
        #[cfg(feature = "std")]
        let table = (self.hash_mebibytes > 0)
            .then(|| Table::new(self.hash_mebibytes))
            .transpose()?;
        let counts = workers::share(threads, states.len(), monitor, |jobs| {
            let mut walk_all = |pipeline: Option<Pipeline<'_>>| {
                let mut walker = Walker {
                    rules,
                    wanted,
                    monitor,
                    pipeline,
                    #[cfg(feature = "std")]
                    table: table.as_ref(),
                };
                sum(jobs.map(|job| walker.walk(&states[job], depth)))
                    .saturating_add(walker.finish())
            };
            if !has_kernels(rules) {
                return walk_all(None);
            }
            let mut count = 0;
            with_kernels(rules, self.instructions, &mut |kernels| {
                count = walk_all(Some(Pipeline::new(rules, kernels, wanted, monitor)))
            });
            count
        })?;
        Some(sum(counts.into_iter()))
            .filter(|&count| count < u128::MAX)
            .ok_or(RunError::Overflow)
    }
}

/// Sticks at the greatest value, which then stands for an overflow.
fn sum(counts: impl Iterator<Item = u128>) -> u128 {
    counts.fold(0, u128::saturating_add)
}

/// One thread's depth-first walk.
struct Walker<'a> {
    rules: &'a Rules,
    wanted: Wanted,
    monitor: &'a Monitor,
    pipeline: Option<Pipeline<'a>>,
    #[cfg(feature = "std")]
    table: Option<&'a Table>,
}

impl Walker<'_> {
    /// The leaves below a position, but for those that are still in the pipeline.
    fn walk(&mut self, state: &State, depth: u32) -> u128 {
        // Below this, counting again is quicker than filling the lanes from a single position.
        #[cfg(feature = "std")]
        if let Some(table) = self.table.filter(|_| depth >= 4) {
            return table.get(state, depth).unwrap_or_else(|| {
                let count = self
                    .walk_children(state, depth)
                    .saturating_add(self.finish());
                table.put(state, depth, count);
                count
            });
        }
        match &mut self.pipeline {
            Some(pipeline) if pipeline.accepts(state, depth) => {
                pipeline.add(state, depth);
                0
            }
            _ if depth == 0 => 1,
            _ if depth == 1 && self.wanted == Wanted::Moves => {
                movegen::count(self.rules, state) as u128
            }
            _ => self.walk_children(state, depth),
        }
    }

    fn walk_children(&mut self, state: &State, depth: u32) -> u128 {
        if self.monitor.is_cancelled() {
            return 0;
        }
        let mut moves = MoveList::new();
        generate(self.rules, state, self.wanted, &mut moves);
        sum(moves
            .iter()
            .map(|&mv| self.walk(&state.after(self.rules, mv), depth - 1)))
    }

    fn finish(&mut self) -> u128 {
        self.pipeline.as_mut().map_or(0, Pipeline::finish)
    }
}
