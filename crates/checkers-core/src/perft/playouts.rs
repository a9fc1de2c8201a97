//! Uniformly random games.

use alloc::vec::Vec;
use core::{
    num::NonZeroUsize,
    ops::{Add, Range},
};

use super::{
    Instructions, Monitor, RunError, Totals,
    runner::{Runner, play_random},
    workers,
};
use crate::{
    kernels::{kernels_for, random::Xoroshiro},
    movegen::{Move, MoveList},
    position::{Position, variant::Variant},
};

/// A job is this many games, unless that would make more than [`MOST_JOBS`].
const LEAST_GAMES_PER_JOB: u64 = 256;
const MOST_JOBS: u64 = 1 << 24;

/// Fewer games are played one at a time, since they do not repay setting up the lanes.
const LEAST_GAMES_IN_LANES: u64 = 8;

/// Plays games in which every legal move is equally likely. Draw rules are ignored.
///
/// A game depends on the seed and its number alone, so a job can be cut into ranges of numbers, and their
/// [`Totals`] added.
///
/// ```
/// use checkers_core::{Color, Position, Rules, perft::Playouts};
///
/// let start = Position::new(Rules::ENGLISH);
/// let playouts = Playouts::new(7);
/// let totals = playouts.play(&start, 0..100)?;
/// let decided = totals.wins(Color::White) + totals.wins(Color::Black);
/// assert_eq!(decided + totals.unfinished(), 100);
///
/// // Any one of the games can be had again by its number.
/// let plies = playouts.moves(&start, 42).len() as u64;
/// assert_eq!(playouts.play(&start, 42..43)?.plies(), plies);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Playouts<'a> {
    seed: u64,
    ply_limit: u32,
    threads: NonZeroUsize,
    instructions: Instructions,
    monitor: Option<&'a Monitor>,
}

impl<'a> Playouts<'a> {
    /// Games from this seed, cut off at 400 plies, on one thread with the best instructions.
    pub fn new(seed: u64) -> Playouts<'a> {
        Playouts {
            seed,
            ply_limit: 400,
            threads: NonZeroUsize::MIN,
            instructions: Instructions::best(),
            monitor: None,
        }
    }

    /// Sets the length at which a game is cut off.
    pub fn ply_limit(self, ply_limit: u32) -> Playouts<'a> {
        Playouts { ply_limit, ..self }
    }

    /// Sets the number of threads, of which at most 1,024 are used. Without the `std` feature there is one.
    pub fn threads(self, threads: NonZeroUsize) -> Playouts<'a> {
        Playouts { threads, ..self }
    }

    /// Uses these instructions, or the best below them that are available.
    pub fn instructions(self, instructions: Instructions) -> Playouts<'a> {
        Playouts {
            instructions,
            ..self
        }
    }

    /// Reports progress to the monitor, and stops when it is cancelled.
    pub fn monitor(self, monitor: &'a Monitor) -> Playouts<'a> {
        Playouts {
            monitor: Some(monitor),
            ..self
        }
    }

    /// Plays the games with these numbers.
    ///
    /// # Errors
    ///
    /// The run was cancelled.
    pub fn play<V: Variant>(
        &self,
        position: &Position<V>,
        games: Range<u64>,
    ) -> Result<Totals, RunError> {
        self.play_all(&position.to_dynamic(), games)
    }

    /// The moves of the game with this number.
    pub fn moves<V: Variant>(&self, position: &Position<V>, game: u64) -> Vec<Move> {
        let mut position = *position;
        let mut generator = Xoroshiro::for_game(self.seed, game);
        let mut moves = MoveList::new();
        (0..self.ply_limit)
            .map_while(|_| play_random(&mut position, generator.next(), &mut moves))
            .collect()
    }

    /// It is inline so that only a program that calls it has to build it.
    #[inline]
    fn play_all(&self, root: &Position, games: Range<u64>) -> Result<Totals, RunError> {
        let unwatched = Monitor::new();
        let monitor = self.monitor.unwrap_or(&unwatched);
        let threads = self.threads.get().min(workers::MOST_THREADS);
        let game_count = games.end.saturating_sub(games.start);
        let games_per_job = (game_count / MOST_JOBS).max(LEAST_GAMES_PER_JOB);
        let job_count = game_count.div_ceil(games_per_job) as usize;
        let games_of_job = |job: usize| {
            let first = games.start + job as u64 * games_per_job;
            (first..games.end).take(games_per_job as usize)
        };

        let totals = workers::share(threads, job_count, monitor, |jobs| {
            let numbers = jobs
                .flat_map(games_of_job)
                .take_while(|_| !monitor.is_cancelled());
            let mut runner = Runner {
                root,
                seed: self.seed,
                ply_limit: self.ply_limit.into(),
                numbers,
                moves: MoveList::new(),
                totals: Totals::default(),
            };
            let kernels = if game_count < LEAST_GAMES_IN_LANES {
                None
            } else {
                kernels_for(&root.rules().movement, self.instructions)
            };
            match kernels {
                Some(kernels) if kernels.can_play() => runner.play_all_in_lanes(&*kernels),
                _ => runner.play_all_scalar(),
            }
            runner.totals
        })?;
        Ok(totals.into_iter().fold(Totals::default(), Add::add))
    }
}
