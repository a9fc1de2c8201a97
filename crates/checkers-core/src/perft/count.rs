//! The options of perft, and the cutting of its tree into jobs.

use alloc::vec::Vec;
use core::num::NonZeroUsize;

#[cfg(feature = "std")]
use super::hash_table::HashTable;
use super::{
    Instructions, Monitor, RunError, pipeline::Pipeline, plain::Plain, walker::Walker, workers,
};
use crate::{
    kernels::kernels_for,
    movegen::{MoveList, State, Wanted, generate},
    position::{Position, variant::Variant},
    rules::Rules,
};

/// The tree is cut into about this many jobs for each thread, so that all threads end together.
const JOBS_PER_THREAD: usize = 256;
const MOST_JOBS: usize = 1 << 17;
/// Shallower jobs than this would cost more to share out than to count.
const LEAST_JOB_DEPTH: u32 = 4;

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
///
/// ```
/// use checkers_core::{Position, Rules, perft::{Perft, Routes}};
///
/// // The king's one move can go round the four men either way.
/// let position = Position::from_fen(Rules::ENGLISH, "W:WK10:B14,15,22,23")?;
/// assert_eq!(Perft::new(1).count(&position)?, 1);
/// assert_eq!(Perft::new(1).routes(Routes::Kept).count(&position)?, 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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

    /// Like `count_tuned`, it is inline so that only a program that calls it has to build it.
    #[inline]
    fn count_by_lists(&self, root: Position) -> Result<u128, RunError> {
        let unwatched = Monitor::new();
        let monitor = self.monitor.unwrap_or(&unwatched);
        let subtrees = self.subtrees(root.rules(), &root.state, 1)?;
        let counts = workers::share(1, subtrees.roots.len(), monitor, |jobs| {
            let mut count = 0;
            for job in jobs {
                let position = Position {
                    state: subtrees.roots[job],
                    ..root
                };
                let plain = Plain {
                    depth: subtrees.depth,
                    routes: self.routes,
                    monitor,
                };
                count += u128::from(position.specialize(plain));
            }
            count
        })?;
        total(&counts)
    }

    #[inline]
    fn count_tuned(&self, rules: &Rules, root: &State) -> Result<u128, RunError> {
        let unwatched = Monitor::new();
        let monitor = self.monitor.unwrap_or(&unwatched);
        let threads = self.threads.get().min(workers::MOST_THREADS);
        let subtrees = self.subtrees(rules, root, threads)?;
        #[cfg(feature = "std")]
        let table = match self.hash_mebibytes {
            0 => None,
            mebibytes => Some(HashTable::new(mebibytes)?),
        };

        let counts = workers::share(threads, subtrees.roots.len(), monitor, |jobs| {
            let wanted = self.wanted();
            let kernels = kernels_for(&rules.movement, self.instructions);
            let mut walker = Walker {
                rules,
                wanted,
                monitor,
                pipeline: kernels.map(|kernels| Pipeline::new(rules, kernels, wanted, monitor)),
                #[cfg(feature = "std")]
                table: table.as_ref(),
            };
            let mut count = 0u128;
            for job in jobs {
                count = count.saturating_add(walker.walk(&subtrees.roots[job], subtrees.depth));
            }
            count.saturating_add(walker.finish())
        })?;
        total(&counts)
    }

    fn wanted(&self) -> Wanted {
        match self.routes {
            Routes::Merged => Wanted::Moves,
            Routes::Kept => Wanted::EachRoute,
        }
    }

    /// Cuts the tree a few plies down, where there are enough positions to share out evenly.
    #[inline]
    fn subtrees(&self, rules: &Rules, root: &State, threads: usize) -> Result<Subtrees, RunError> {
        if self.depth > Perft::MAX_DEPTH {
            return Err(RunError::TooDeep);
        }
        let mut subtrees = Subtrees {
            roots: Vec::from([*root]),
            depth: self.depth,
        };
        let mut moves = MoveList::new();
        while subtrees.depth > LEAST_JOB_DEPTH && subtrees.roots.len() < JOBS_PER_THREAD * threads {
            let mut children = Vec::new();
            for state in &subtrees.roots {
                generate(rules, state, self.wanted(), &mut moves);
                if children.len() + moves.len() > MOST_JOBS {
                    return Ok(subtrees);
                }
                children.extend(moves.iter().map(|&mv| state.after(rules, mv)));
            }
            subtrees.roots = children;
            subtrees.depth -= 1;
        }
        Ok(subtrees)
    }
}

/// The positions at one ply of the tree, and the depth that is left below them.
struct Subtrees {
    roots: Vec<State>,
    depth: u32,
}

/// Adds the threads' counts. A count that has stuck at the greatest value has overflowed.
fn total(counts: &[u128]) -> Result<u128, RunError> {
    match counts.iter().copied().fold(0, u128::saturating_add) {
        u128::MAX => Err(RunError::Overflow),
        total => Ok(total),
    }
}
