//! The loop of training: play a round of games, and learn from them.

use std::{
    collections::VecDeque,
    fmt,
    io::{self, Read, Write},
    num::NonZeroUsize,
    sync::atomic::AtomicBool,
};

use checkers_core::Rules;

use super::{
    journal,
    model::Model,
    round::{GAMES_PER_ROUND, Round, random_index},
    sample::{self, Sample},
    self_play::{self, PlayedGame},
    shard::{self, SelfPlay},
};
use crate::{file::FileError, weights::Weights};

/// The most samples that are kept. They take 32 bytes each.
const MAX_SAMPLES: usize = 4 << 20;
/// After each new sample, this many kept ones are learned again.
const REPLAYS: usize = 2;

/// Learns [`Weights`] for any rules, by playing against itself in rounds of 500 games.
///
/// The rules, the seed and the nodes decide every weight, on any machine and any number of threads.
/// Each round is written to a journal, and replaying that restores the trainer about ten times as
/// fast as it was played.
///
/// ```
/// use checkers_engine::{Engine, Trainer};
///
/// let rules = "english,size=6x6".parse()?;
/// let mut trainer = Trainer::new(rules, 1);
/// let mut journal = Vec::new();
/// trainer.play_round(&mut journal)?;
/// Engine::new().set_weights(trainer.weights());
///
/// let mut resumed = Trainer::new(rules, 1);
/// let mut unread = &journal[..];
/// while resumed.replay_round(&mut unread)? {}
/// assert_eq!(resumed.weights().to_bytes(), trainer.weights().to_bytes());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Trainer {
    /// The round that comes next.
    round: Round,
    nodes: u64,
    threads: NonZeroUsize,
    model: Model,
    /// The latest samples, the oldest first.
    samples: VecDeque<Sample>,
    positions: u64,
    error: f32,
}

impl Trainer {
    /// The nodes for each move, unless they are [set](Trainer::set_nodes). In the same time, many
    /// quick games teach as much as a few careful ones, or more.
    pub const DEFAULT_NODES: u64 = 100;

    /// A trainer that knows only the rules, and plays on one thread.
    pub fn new(rules: Rules, seed: u64) -> Trainer {
        Trainer {
            round: Round {
                rules,
                seed,
                number: 1,
            },
            nodes: Trainer::DEFAULT_NODES,
            threads: NonZeroUsize::MIN,
            model: Model::new(&rules),
            samples: VecDeque::new(),
            positions: 0,
            error: 0.0,
        }
    }

    /// In the rounds to come, a search starts no new depth after this many nodes.
    pub fn set_nodes(&mut self, nodes: u64) {
        self.nodes = nodes.max(1);
    }

    /// Plays this many games at once.
    pub fn set_threads(&mut self, threads: NonZeroUsize) {
        self.threads = threads;
    }

    /// Plays a round, adds it to the journal, and learns from it. Pass [`io::sink`] to keep none.
    ///
    /// # Errors
    ///
    /// The journal cannot be written. The trainer is then as it was before.
    pub fn play_round(&mut self, mut journal: impl Write) -> io::Result<()> {
        let games = self_play::play_games(
            self.round,
            0..GAMES_PER_ROUND,
            &self.weights(),
            self.nodes,
            self.threads,
            &AtomicBool::new(false),
        );
        journal.write_all(&journal::record(self.round, &games))?;
        self.learn(&games);
        Ok(())
    }

    /// The round that comes next, for playing in shards.
    pub fn self_play(&self) -> SelfPlay {
        SelfPlay::new(
            self.weights(),
            self.round.seed,
            self.round.number,
            self.nodes,
        )
    }

    /// As [`play_round`](Trainer::play_round), with the games that [`SelfPlay`] has played
    /// elsewhere. The shards must hold all games of the next round, in order.
    ///
    /// # Errors
    ///
    /// A shard is damaged, missing, of another round or played with other weights or nodes, or the
    /// journal cannot be written. The trainer is then as it was before.
    pub fn learn_shards(
        &mut self,
        shards: &[impl AsRef<[u8]>],
        mut journal: impl Write,
    ) -> Result<(), FileError> {
        let shards: Vec<&[u8]> = shards.iter().map(AsRef::as_ref).collect();
        let games = shard::join(&shards, &self.self_play())?;
        let record = journal::record(self.round, &games);
        journal.write_all(&record).map_err(FileError::io)?;
        self.learn(&games);
        Ok(())
    }

    /// The number of the round that comes next, from 1.
    pub fn next_round(&self) -> u64 {
        self.round.number
    }

    /// Learns from a journal's next round, and reads no further. It returns `false` at the end.
    ///
    /// ```
    /// use checkers_core::Rules;
    /// use checkers_engine::Trainer;
    ///
    /// let rules: Rules = "english,size=4x4".parse()?;
    /// let mut journal = Vec::new();
    /// let mut trainer = Trainer::new(rules, 1);
    /// trainer.play_round(&mut journal)?;
    ///
    /// let mut restored = Trainer::new(rules, 1);
    /// let mut input = journal.as_slice();
    /// while restored.replay_round(&mut input)? {}
    /// assert_eq!(restored.weights().to_bytes(), trainer.weights().to_bytes());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The journal cannot be read, is damaged or cut short, or has other rules, another seed or
    /// another round next. The trainer is then as it was before.
    pub fn replay_round(&mut self, mut journal: impl Read) -> Result<bool, FileError> {
        let Some(games) = journal::read(&mut journal, self.round)? else {
            return Ok(false);
        };
        self.learn(&games);
        Ok(true)
    }

    /// What it has learned so far.
    pub fn weights(&self) -> Weights {
        self.model.weights()
    }

    /// The number of games that it has learned from.
    pub fn games(&self) -> u64 {
        (self.round.number - 1) * GAMES_PER_ROUND as u64
    }

    /// The number of quiet positions in those games.
    pub fn positions(&self) -> u64 {
        self.positions
    }

    /// How badly it foresaw the last round before learning from it: the root mean square of its
    /// errors, where a win is 1 and a loss 0. Better play changes the games too, so only a match
    /// shows strength.
    pub fn error(&self) -> f32 {
        self.error
    }

    fn learn(&mut self, games: &[PlayedGame]) {
        let mut fresh = Vec::new();
        for played in games {
            sample::add_samples(played, &mut fresh);
        }
        self.error = self.model.mean_error(&fresh);
        self.positions += fresh.len() as u64;
        self.keep(&fresh);

        // Positions of one game resemble each other, so they are learned in a random order.
        let mut rng = self.round.rng_for_learning();
        for learned in 0..fresh.len() {
            let chosen = learned + random_index(&mut rng, fresh.len() - learned);
            fresh.swap(learned, chosen);
            self.model.learn(&fresh[learned]);
            for _ in 0..REPLAYS {
                let kept = random_index(&mut rng, self.samples.len());
                self.model.learn(&self.samples[kept]);
            }
        }
        self.model.decay();
        self.model.measure_man(&fresh);
        self.round.number += 1;
    }

    /// Keeps only the later half of all samples, since the earlier games were played worse.
    fn keep(&mut self, fresh: &[Sample]) {
        let half = (self.positions / 2).min(MAX_SAMPLES as u64) as usize;
        let room_for_old = half.saturating_sub(fresh.len());
        let excess = self.samples.len().saturating_sub(room_for_old);
        self.samples.drain(..excess);
        self.samples.extend(fresh);
    }
}

impl fmt::Debug for Trainer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Trainer")
            .field("round", &self.round)
            .finish_non_exhaustive()
    }
}
