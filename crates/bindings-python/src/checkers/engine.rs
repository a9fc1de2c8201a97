//! The search.

use std::time::Duration;

use checkers_engine::{self as engine, Limits};
use pyo3::{exceptions::PyValueError, prelude::*};

use super::{
    aids::Aids,
    analysis::{Analysis, Score},
    game::Game,
    moves::Move,
    tables::{Hook, Tables},
    weights::Weights,
};
use crate::{
    interrupt,
    stored::{self, Reduced},
    values::positive,
};

/// A searcher, with a transposition table that it keeps from one search to the next.
///
/// It finds the `lines` best moves, and judges by the built-in weights unless it is given others.
/// Only a search on one thread is repeatable. A copy or a pickle keeps the settings, and starts
/// with an empty table.
#[pyclass(module = "checkers_core")]
pub(super) struct Engine {
    engine: engine::Engine,
    threads: usize,
    lines: usize,
    table_mebibytes: usize,
    aids: Aids,
    hook: Option<Hook>,
}

#[pymethods]
impl Engine {
    #[new]
    #[pyo3(signature = (threads = 1, lines = 1, table_mebibytes = 16, weights = None, tables = None))]
    fn new(
        threads: usize,
        lines: usize,
        table_mebibytes: usize,
        weights: Option<Py<Weights>>,
        tables: Option<Py<Tables>>,
    ) -> PyResult<Engine> {
        let mut engine = engine::Engine::with_table_mebibytes(table_mebibytes);
        engine.set_threads(positive("threads", threads)?);
        engine.set_lines(positive("lines", lines)?);
        if let Some(weights) = &weights {
            engine.set_weights(weights.get().0.clone());
        }
        let hook = tables.as_ref().map(|tables| tables.get().hook());
        if let Some(hook) = &hook {
            engine.set_endgames(hook.endgames.clone());
        }
        Ok(Engine {
            engine,
            threads,
            lines,
            table_mebibytes,
            aids: Aids { weights, tables },
            hook,
        })
    }

    /// Searches until the first of the limits, of which there must be one. It returns an Analysis,
    /// or None if the game is over.
    #[pyo3(signature = (game, *, depth = None, nodes = None, seconds = None))]
    fn search(
        &mut self,
        game: &Bound<'_, Game>,
        depth: Option<u8>,
        nodes: Option<u64>,
        seconds: Option<f64>,
    ) -> PyResult<Option<Analysis>> {
        let py = game.py();
        // With a copy, other threads may use the game meanwhile.
        let game = game.try_borrow()?.game.clone();
        self.aids.require_suited_to(game.rules())?;
        let limits = limits(depth, nodes, seconds)?;
        let engine = &mut self.engine;
        let found =
            interrupt::run_with_flag(py, |stop| engine.search(&game, limits.stop_when(stop)))?;
        if let Some(hook) = &self.hook {
            hook.check()?;
        }
        let Some(found) = found else {
            return Ok(None);
        };
        let mut variations = Vec::new();
        for variation in found.variations() {
            let moves = Move::line(*game.position(), variation.line()).into_iter();
            let line = moves.map(|mv| Py::new(py, mv)).collect::<PyResult<_>>()?;
            variations.push((Py::new(py, Score(variation.score()))?, line));
        }
        Analysis::new(variations, found.depth(), found.nodes()).map(Some)
    }

    /// Forgets all earlier searches.
    fn clear(&mut self) {
        self.engine.clear();
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        let Aids { weights, tables } = &self.aids;
        let settings = (
            self.threads,
            self.lines,
            self.table_mebibytes,
            weights,
            tables,
        );
        stored::reduce_to_class::<Engine>(py, settings)
    }
}

fn limits(
    depth: Option<u8>,
    nodes: Option<u64>,
    seconds: Option<f64>,
) -> PyResult<Limits<'static>> {
    if depth.is_none() && nodes.is_none() && seconds.is_none() {
        return Err(PyValueError::new_err("give depth, nodes or seconds"));
    }
    let mut limits = Limits::new().nodes(nodes.unwrap_or(u64::MAX));
    if let Some(depth) = depth {
        if !(1..=Limits::MAX_DEPTH).contains(&depth) {
            let message = format!("depth is from 1 to {}", Limits::MAX_DEPTH);
            return Err(PyValueError::new_err(message));
        }
        limits = limits.depth(depth);
    }
    if let Some(seconds) = seconds {
        let time = Duration::try_from_secs_f64(seconds);
        limits = limits.time(time.map_err(|error| PyValueError::new_err(error.to_string()))?);
    }
    Ok(limits)
}
