//! Learning weights by self-play.

use std::num::NonZeroUsize;

use checkers_engine as engine;
use pyo3::{
    exceptions::{PyKeyboardInterrupt, PyValueError},
    prelude::*,
    pybacked::PyBackedBytes,
};

use super::{rules::RulesArgument, weights::Weights};
use crate::{
    errors::OrRaise,
    interrupt,
    stored::{self, Reduced},
    values,
};

/// Learns Weights for any rules, by playing against itself in rounds of 500 games.
///
/// The rules, the seed and the `nodes` for each move decide every weight, on any machine and any
/// number of threads. Each round gives a record, and the records in order are the journal that the
/// `checkers train` program writes. To resume or copy a training, `replay` its journal.
#[pyclass(module = "checkers_core")]
pub(super) struct Trainer {
    trainer: engine::Trainer,
    seed: u64,
    nodes: u64,
}

#[pymethods]
impl Trainer {
    #[new]
    #[pyo3(signature = (rules, *, seed = 1, nodes = 100))]
    fn new(rules: RulesArgument, seed: u64, nodes: usize) -> PyResult<Trainer> {
        let nodes = values::positive("nodes", nodes)?.get() as u64;
        let mut trainer = engine::Trainer::new(rules.0, seed);
        trainer.set_nodes(nodes);
        Ok(Trainer {
            trainer,
            seed,
            nodes,
        })
    }

    /// The number of games that it has learned from.
    #[getter]
    fn games(&self) -> u64 {
        self.trainer.games()
    }

    /// The number of quiet positions in those games.
    #[getter]
    fn positions(&self) -> u64 {
        self.trainer.positions()
    }

    /// What it has learned so far.
    fn weights(&self) -> Weights {
        Weights(self.trainer.weights())
    }

    /// Plays a round, learns from it, and returns its record. `threads=None` uses every core.
    #[pyo3(signature = (*, threads = None))]
    fn play_round(&mut self, py: Python<'_>, threads: Option<usize>) -> PyResult<Vec<u8>> {
        let round = self.next_round();
        let shard = round.play_shard(py, 0, engine::SelfPlay::GAMES, values::threads(threads)?)?;
        self.learn(py, &[shard])
    }

    /// The next round, whose games can be played elsewhere and handed to `learn_shards`.
    fn next_round(&self) -> SelfPlay {
        SelfPlay {
            weights: self.trainer.weights(),
            seed: self.seed,
            round: self.trainer.next_round(),
            nodes: self.nodes,
        }
    }

    /// Learns from shards that hold all games of the next round in order, and returns its record.
    /// Other shards raise FileError, and change nothing.
    fn learn_shards(&mut self, py: Python<'_>, shards: Vec<PyBackedBytes>) -> PyResult<Vec<u8>> {
        self.learn(py, &shards)
    }

    /// Learns from the rounds of a journal. One that is damaged or out of turn raises FileError,
    /// and those before it stay learned.
    fn replay(&mut self, py: Python<'_>, mut journal: &[u8]) -> PyResult<()> {
        while py
            .detach(|| self.trainer.replay_round(&mut journal))
            .or_raise()?
        {
            py.check_signals()?;
        }
        Ok(())
    }
}

impl Trainer {
    fn learn(&mut self, py: Python<'_>, shards: &[impl AsRef<[u8]> + Sync]) -> PyResult<Vec<u8>> {
        let mut record = Vec::new();
        let result = py.detach(|| self.trainer.learn_shards(shards, &mut record));
        result.map(|()| record).or_raise()
    }
}

/// One round of a Trainer, from its `next_round`. It can be pickled and sent to other machines.
#[pyclass(module = "checkers_core", frozen)]
pub(super) struct SelfPlay {
    weights: engine::Weights,
    seed: u64,
    round: u64,
    nodes: u64,
}

impl SelfPlay {
    fn play_shard(
        &self,
        py: Python<'_>,
        start: usize,
        end: usize,
        threads: NonZeroUsize,
    ) -> PyResult<Vec<u8>> {
        let round = engine::SelfPlay::new(self.weights.clone(), self.seed, self.round, self.nodes);
        let shard =
            interrupt::run_with_flag(py, |stop| round.play_unless(start..end, threads, stop))?;
        shard.ok_or_else(|| PyKeyboardInterrupt::new_err(()))
    }
}

#[pymethods]
impl SelfPlay {
    #[new]
    fn new(weights: &Weights, seed: u64, round: u64, nodes: u64) -> SelfPlay {
        SelfPlay {
            weights: weights.0.clone(),
            seed,
            round,
            nodes,
        }
    }

    /// The number of games in a round.
    #[getter]
    fn games(&self) -> usize {
        engine::SelfPlay::GAMES
    }

    /// Plays the games from index `start` up to `end` on one thread, and returns them as a shard.
    fn play(&self, py: Python<'_>, start: usize, end: usize) -> PyResult<Vec<u8>> {
        if start > end || end > self.games() {
            let message = format!("a round has no games from {start} up to {end}");
            return Err(PyValueError::new_err(message));
        }
        self.play_shard(py, start, end, NonZeroUsize::MIN)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        let weights = Weights(self.weights.clone());
        stored::reduce_to_class::<SelfPlay>(py, (weights, self.seed, self.round, self.nodes))
    }
}
