//! Learns weights for any rules, from the engine's games against itself.

mod journal;
mod logistic;
mod model;
mod sample;
mod self_play;

use std::{
    collections::VecDeque,
    fmt,
    io::{self, Read, Write},
    num::NonZeroUsize,
    sync::{OnceLock, atomic::{AtomicUsize, Ordering::Relaxed}},
    thread,
};

use checkers_core::Rules;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use journal::{GAMES_PER_ROUND, Round};
use model::Model;
use sample::Sample;
use self_play::{PlayedGame, SelfPlayer};

use crate::{eval::windows::knob, file::FileError, weights::Weights};

/// The most samples that are kept. They take 32 bytes each.
const MAX_SAMPLES: usize = 16 << 20;

/// Trains.
pub struct Trainer {
    /// The round that comes next.
    round: Round,
    model: Model,
    /// The latest samples, the oldest first.
    samples: VecDeque<Sample>,
    positions: u64,
    error: f32,
}

impl Trainer {
    /// New.
    pub fn new(rules: Rules, seed: u64, nodes: u64) -> Trainer {
        Trainer {
            round: Round { rules, seed, nodes, number: 1 },
            model: Model::new(&rules),
            samples: VecDeque::new(),
            positions: 0,
            error: 0.0,
        }
    }

    /// Plays.
    pub fn play_round(&mut self, threads: NonZeroUsize, mut journal: impl Write) -> io::Result<()> {
        let games = self.play_games(threads);
        journal.write_all(&journal::record(self.round, &games))?;
        self.learn(&games);
        Ok(())
    }

    /// Replays.
    pub fn replay_round(&mut self, mut journal: impl Read) -> Result<bool, FileError> {
        let Some(games) = journal::read(&mut journal, self.round)? else {
            return Ok(false);
        };
        self.learn(&games);
        Ok(true)
    }

    /// Weights.
    pub fn weights(&self) -> Weights {
        self.model.weights()
    }

    /// Games.
    pub fn games(&self) -> u64 {
        (self.round.number - 1) * GAMES_PER_ROUND as u64
    }

    /// Positions.
    pub fn positions(&self) -> u64 {
        self.positions
    }

    /// Error.
    pub fn error(&self) -> f32 {
        self.error
    }

    /// A generator for one job of this round.
    fn rng(&self, job: usize) -> Pcg64Mcg {
        let scrambled_seed: u64 = Pcg64Mcg::seed_from_u64(self.round.seed).random();
        Pcg64Mcg::seed_from_u64(scrambled_seed ^ (self.round.number << 16) ^ job as u64)
    }

    fn play_games(&self, threads: NonZeroUsize) -> Vec<PlayedGame> {
        let weights = self.weights();
        let games: Vec<OnceLock<PlayedGame>> = (0..GAMES_PER_ROUND).map(|_| OnceLock::new()).collect();
        let next = AtomicUsize::new(0);
        let work = || {
            let mut player = SelfPlayer::new(&weights, self.round.nodes);
            loop {
                let index = next.fetch_add(1, Relaxed);
                let Some(slot) = games.get(index) else {
                    return;
                };
                slot.get_or_init(|| player.play(self.rng(index)));
            }
        };
        if threads == NonZeroUsize::MIN {
            work();
        } else {
            thread::scope(|scope| {
                for _ in 1..threads.get().min(GAMES_PER_ROUND) {
                    // The other threads take over if the system has none to spare.
                    let _ = thread::Builder::new().spawn_scoped(scope, work);
                }
                work();
            });
        }
        games.into_iter().filter_map(OnceLock::into_inner).collect()
    }

    fn learn(&mut self, games: &[PlayedGame]) {
        let mut fresh = Vec::new();
        for played in games {
            sample::add_samples(played, &mut fresh);
        }
        let errors = fresh.iter().map(|sample| self.model.error(sample));
        let squares: f32 = errors.map(|error| error * error).sum();
        self.error = (squares / fresh.len().max(1) as f32).sqrt();

        let mut rng = self.rng(GAMES_PER_ROUND);
        self.positions += fresh.len() as u64;
        let count = fresh.len();
        let keep = ((self.positions as f32 * knob("KEEP", 0.5)) as usize).min(MAX_SAMPLES).max(count);
        let excess = (self.samples.len() + count).saturating_sub(keep);
        self.samples.drain(..excess);
        self.samples.extend(&fresh);
        let replays = knob("REPLAYS", 2.0) as usize;
        for i in 0..count {
            let j = rng.random_range(i as u32..count as u32) as usize;
            fresh.swap(i, j);
            self.model.learn(&fresh[i]);
            for _ in 0..replays {
                let index = rng.random_range(0..self.samples.len() as u32);
                self.model.learn(&self.samples[index as usize]);
            }
        }
        self.model.decay();
        self.model.measure_man(&fresh);
        self.round.number += 1;
    }
}

impl fmt::Debug for Trainer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Trainer")
            .field("round", &self.round)
            .finish_non_exhaustive()
    }
}
