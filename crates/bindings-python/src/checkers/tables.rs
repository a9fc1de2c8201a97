//! Endgame tables.

use std::{
    path::{self, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

use checkers_engine::Endgames;
use checkers_tables::{self as tables, Builder, TableError};
use pyo3::{exceptions::PyValueError, prelude::*};

use super::{
    game::Game,
    moves::Move,
    position::Position,
    rules::{Rules, RulesArgument},
};
use crate::{
    errors::OrRaise,
    interrupt,
    stored::{self, Reduced},
    values,
};

const MEBIBYTE: u64 = 1 << 20;

/// A folder of endgame tables, which any number of threads may probe.
///
/// Opening checks every file, and raises TableError if one is missing or damaged. Tables ignore the
/// draws by move count and repetition. A pickle holds only the folder's path.
#[pyclass(module = "checkers_core", frozen)]
pub(super) struct Tables {
    tables: Arc<tables::Tables>,
    folder: PathBuf,
    cache_mebibytes: usize,
}

/// The tables as a search takes them, with the place where it leaves an error.
pub(super) struct Hook {
    pub(super) endgames: Endgames,
    fault: Arc<Mutex<Option<TableError>>>,
}

impl Hook {
    /// Raises an error that the tables have met since the last call.
    pub(super) fn check(&self) -> PyResult<()> {
        let fault = self
            .fault
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .take();
        fault.map_or(Ok(()), Err).or_raise()
    }
}

impl Tables {
    pub(super) fn hook(&self) -> Hook {
        let fault = Arc::new(Mutex::new(None));
        let slot = Arc::clone(&fault);
        let keep = move |error| *slot.lock().unwrap_or_else(PoisonError::into_inner) = Some(error);
        Hook {
            endgames: self.tables.endgames(keep),
            fault,
        }
    }
}

#[pymethods]
impl Tables {
    #[new]
    #[pyo3(signature = (folder, cache_mebibytes = 256))]
    fn new(py: Python<'_>, folder: PathBuf, cache_mebibytes: usize) -> PyResult<Tables> {
        let tables = py.detach(|| tables::Tables::open_with_cache(&folder, cache_mebibytes));
        Ok(Tables {
            tables: Arc::new(tables.or_raise()?),
            folder: path::absolute(folder)?,
            cache_mebibytes,
        })
    }

    /// Solves every position with up to so many pieces into a folder, and opens it.
    ///
    /// A build that is over a budget raises TableError before it starts. One that is interrupted
    /// goes on when it is called again. `progress` gets the positions solved, and their total.
    #[staticmethod]
    #[pyo3(signature = (rules, pieces, folder, *, threads = None, memory_mebibytes = 8192, disk_mebibytes = None, progress = None))]
    #[expect(clippy::too_many_arguments, reason = "most are keywords")]
    fn build(
        py: Python<'_>,
        rules: RulesArgument,
        pieces: usize,
        folder: PathBuf,
        threads: Option<usize>,
        memory_mebibytes: u64,
        disk_mebibytes: Option<u64>,
        progress: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Tables> {
        let mut builder = py
            .detach(|| Builder::new(rules.0, pieces, &folder))
            .or_raise()?;
        builder.set_threads(values::threads(threads)?);
        builder.set_memory_budget(memory_mebibytes.saturating_mul(MEBIBYTE));
        builder.set_disk_budget(disk_mebibytes.unwrap_or(u64::MAX).saturating_mul(MEBIBYTE));
        while interrupt::run_with_flag(py, |stop| builder.step_unless(stop))?.or_raise()? {
            py.check_signals()?;
            if let Some(progress) = progress {
                progress.call1((builder.positions_solved(), builder.positions()))?;
            }
        }
        Tables::new(py, folder, 256)
    }

    /// The rules under which the folder was first built.
    #[getter]
    fn rules(&self) -> Rules {
        Rules(*self.tables.rules())
    }

    /// They hold every position with up to this many pieces.
    #[getter]
    fn pieces(&self) -> usize {
        self.tables.pieces()
    }

    /// Whether they serve for these rules. The start, draw rules and notation may differ.
    pub(super) fn suit(&self, rules: RulesArgument) -> bool {
        self.tables.suit(&rules.0)
    }

    /// The value for the side to move, or None if the position has too many pieces.
    fn probe(&self, position: &Position) -> PyResult<Option<Value>> {
        Ok(self.tables.probe(&position.0).or_raise()?.map(Value))
    }

    /// The quickest wins, all draws, or the slowest losses. None if there are too many pieces.
    fn best_moves(&self, position: &Position) -> PyResult<Option<Vec<Move>>> {
        let moves = self.tables.best_moves(&position.0).or_raise()?;
        let wrap = |mv| Move::new(&position.0, mv);
        Ok(moves.map(|moves| moves.into_iter().map(wrap).collect()))
    }

    /// Whether the tables have a win for either side that the game's draw rules might cut off.
    fn may_be_too_late(&self, py: Python<'_>, game: &Game) -> PyResult<bool> {
        let game = &game.game;
        py.detach(|| self.tables.may_be_too_late(game)).or_raise()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        let arguments = (self.folder.as_os_str(), self.cache_mebibytes);
        stored::reduce_to_class::<Tables>(py, arguments)
    }

    fn __repr__(&self) -> String {
        let rules = self.tables.rules();
        format!("<Tables of {rules} to {} pieces>", self.pieces())
    }
}

/// The result of perfect play for the side to move. A greater value is better.
///
/// It prints as "win 33", "loss 12" or "draw".
#[pyclass(module = "checkers_core", frozen, eq, ord, hash)]
#[derive(PartialEq, PartialOrd, Hash)]
pub(super) struct Value(tables::Value);

#[pymethods]
impl Value {
    #[new]
    #[pyo3(signature = (result, plies = None))]
    fn new(result: &str, plies: Option<u16>) -> PyResult<Value> {
        match (result, plies) {
            ("win", Some(plies)) => Ok(Value(tables::Value::Win { plies })),
            ("draw", None) => Ok(Value(tables::Value::Draw)),
            ("loss", Some(plies)) => Ok(Value(tables::Value::Loss { plies })),
            _ => Err(PyValueError::new_err(
                "a value is a win or a loss with its plies, or a draw without",
            )),
        }
    }

    /// "win", "draw" or "loss".
    #[getter]
    fn result(&self) -> &'static str {
        match self.0 {
            tables::Value::Win { .. } => "win",
            tables::Value::Draw => "draw",
            tables::Value::Loss { .. } => "loss",
        }
    }

    /// The plies to the end of the game, or None for a draw.
    #[getter]
    fn plies(&self) -> Option<u16> {
        self.0.plies()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        stored::reduce_to_class::<Value>(py, (self.result(), self.plies()))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Value {}>", self.0)
    }
}
