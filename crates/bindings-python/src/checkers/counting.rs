//! Perft and playouts.

use checkers_core::{
    self as core, Color,
    perft::{Monitor, Perft, Playouts, Routes},
};
use pyo3::{
    exceptions::{PyOverflowError, PyTypeError},
    prelude::*,
};

use super::{
    position::{self, Position},
    rules::RulesArgument,
};
use crate::{
    errors::OrRaise,
    interrupt,
    stored::{self, Reduced},
    values::{self, from_word},
};

/// The position that a `Position` is, or that some rules and perhaps a FEN give.
pub(super) fn root(start: &Bound<'_, PyAny>, fen: Option<&str>) -> PyResult<core::Position> {
    match (start.cast::<Position>(), fen) {
        (Ok(position), None) => Ok(position.get().0),
        (Ok(_), Some(_)) => Err(PyTypeError::new_err("give a Position or a FEN, not both")),
        (Err(_), _) => position::start(start.extract::<RulesArgument>()?.0, fen),
    }
}

/// Counts the move sequences of exactly `depth` plies. Draw rules are ignored.
///
/// `start` is a Position, or rules with which `fen` may be given. With `routes="kept"` a capture
/// counts once for each of its routes. `threads=None` uses every core.
#[pyfunction]
#[pyo3(signature = (start, depth, *, fen = None, routes = "merged", threads = None, hash_mebibytes = 0))]
pub(super) fn perft(
    start: &Bound<'_, PyAny>,
    depth: u32,
    fen: Option<&str>,
    routes: &str,
    threads: Option<usize>,
    hash_mebibytes: usize,
) -> PyResult<u128> {
    let root = root(start, fen)?;
    let monitor = Monitor::new();
    let perft = Perft::new(depth)
        .routes(from_word(routes, &[Routes::Merged, Routes::Kept])?)
        .threads(values::threads(threads)?)
        .hash_mebibytes(hash_mebibytes)
        .monitor(&monitor);
    interrupt::run(start.py(), || monitor.cancel(), || perft.count(&root))?.or_raise()
}

/// Plays uniformly random games, each cut off at `ply_limit`. Draw rules are ignored.
///
/// `start` is as for `perft`. The games have the numbers from `first` on. Each depends on the seed
/// and its number alone, so the Totals of consecutive ranges add up to those of the whole.
#[pyfunction]
#[pyo3(signature = (start, games, *, fen = None, seed = 0, first = 0, ply_limit = 400, threads = None))]
pub(super) fn playouts(
    start: &Bound<'_, PyAny>,
    games: u64,
    fen: Option<&str>,
    seed: u64,
    first: u64,
    ply_limit: u32,
    threads: Option<usize>,
) -> PyResult<Totals> {
    let root = root(start, fen)?;
    let numbers = first..add(first, games)?;
    let monitor = Monitor::new();
    let playouts = Playouts::new(seed)
        .ply_limit(ply_limit)
        .threads(values::threads(threads)?)
        .monitor(&monitor);
    let play = || playouts.play(&root, numbers);
    let totals = interrupt::run(start.py(), || monitor.cancel(), play)?.or_raise()?;
    Ok(Totals {
        plies: totals.plies(),
        white_wins: totals.wins(Color::White),
        black_wins: totals.wins(Color::Black),
        unfinished: totals.unfinished(),
    })
}

fn add(a: u64, b: u64) -> PyResult<u64> {
    let sum = a.checked_add(b);
    sum.ok_or_else(|| PyOverflowError::new_err("the count does not fit 64 bits"))
}

/// What came of some playouts. Totals can be added.
#[pyclass(module = "checkers_core", frozen, eq, hash, get_all)]
#[derive(PartialEq, Hash)]
pub(super) struct Totals {
    /// The moves of all the games together.
    plies: u64,
    /// The games that White won.
    white_wins: u64,
    /// The games that Black won.
    black_wins: u64,
    /// The games that were cut off.
    unfinished: u64,
}

#[pymethods]
impl Totals {
    #[new]
    #[pyo3(signature = (plies = 0, white_wins = 0, black_wins = 0, unfinished = 0))]
    fn new(plies: u64, white_wins: u64, black_wins: u64, unfinished: u64) -> Totals {
        Totals {
            plies,
            white_wins,
            black_wins,
            unfinished,
        }
    }

    /// The number of games.
    #[getter]
    fn games(&self) -> PyResult<u64> {
        add(add(self.white_wins, self.black_wins)?, self.unfinished)
    }

    fn __add__(&self, other: &Totals) -> PyResult<Totals> {
        Ok(Totals {
            plies: add(self.plies, other.plies)?,
            white_wins: add(self.white_wins, other.white_wins)?,
            black_wins: add(self.black_wins, other.black_wins)?,
            unfinished: add(self.unfinished, other.unfinished)?,
        })
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        let fields = (
            self.plies,
            self.white_wins,
            self.black_wins,
            self.unfinished,
        );
        stored::reduce_to_class::<Totals>(py, fields)
    }

    fn __repr__(&self) -> String {
        format!(
            "Totals(plies={}, white_wins={}, black_wins={}, unfinished={})",
            self.plies, self.white_wins, self.black_wins, self.unfinished
        )
    }
}
