//! What a search found.

use pyo3::{exceptions::PyValueError, prelude::*};

use super::moves::Move;
use crate::stored::{self, Reduced};

type Variation = (Py<Score>, Vec<Py<Move>>);

/// What a search found.
#[pyclass(module = "checkers_core", frozen, get_all)]
pub(super) struct Analysis {
    /// The score and the line of each of the best moves, the best first.
    variations: Vec<Variation>,
    /// The last depth that was searched to its end.
    depth: u8,
    /// The positions that were visited.
    nodes: u64,
}

#[pymethods]
impl Analysis {
    #[new]
    pub(super) fn new(variations: Vec<Variation>, depth: u8, nodes: u64) -> PyResult<Analysis> {
        if variations.first().is_none_or(|(_, line)| line.is_empty()) {
            return Err(PyValueError::new_err("an analysis needs a move"));
        }
        Ok(Analysis {
            variations,
            depth,
            nodes,
        })
    }

    /// The move to play.
    #[getter]
    fn best_move(&self) -> &Py<Move> {
        &self.line()[0]
    }

    /// The moves that the search expects, starting with the best.
    #[getter]
    fn line(&self) -> &[Py<Move>] {
        &self.variations[0].1
    }

    /// The worth of the position to the side to move.
    #[getter]
    fn score(&self) -> &Py<Score> {
        &self.variations[0].0
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        stored::reduce_to_class::<Analysis>(py, (&self.variations, self.depth, self.nodes))
    }

    fn __repr__(&self) -> String {
        let mv = self.best_move().get().long_text();
        let score = self.score().get().__str__();
        format!("<Analysis: {mv}, {score} at depth {}>", self.depth)
    }
}

/// A position's worth to the side to move. One of its three attributes is set, and the others are
/// None. A greater score is better.
#[pyclass(module = "checkers_core", frozen, eq, ord, hash)]
#[derive(PartialEq, PartialOrd, Hash)]
pub(super) struct Score(pub(super) checkers_engine::Score);

#[pymethods]
impl Score {
    #[new]
    #[pyo3(signature = (hundredths = None, plies_to_win = None, plies_to_loss = None))]
    fn new(
        hundredths: Option<i32>,
        plies_to_win: Option<u16>,
        plies_to_loss: Option<u16>,
    ) -> PyResult<Score> {
        use checkers_engine::Score as Inner;

        let score = match (hundredths, plies_to_win, plies_to_loss) {
            (Some(hundredths), None, None) => Inner::from_hundredths(hundredths),
            (None, Some(plies), None) => Inner::win_in(plies),
            (None, None, Some(plies)) => Inner::loss_in(plies),
            _ => return Err(PyValueError::new_err("give exactly one of the three")),
        };
        let plies = plies_to_win.or(plies_to_loss).map(u32::from);
        if score.hundredths() != hundredths
            || score.plies_to_win().or(score.plies_to_loss()) != plies
        {
            return Err(PyValueError::new_err("no score is that large"));
        }
        Ok(Score(score))
    }

    /// The lead in hundredths of a man, unless the result is forced.
    #[getter]
    fn hundredths(&self) -> Option<i32> {
        self.0.hundredths()
    }

    /// In how many plies the side to move wins by force.
    #[getter]
    fn plies_to_win(&self) -> Option<u32> {
        self.0.plies_to_win()
    }

    /// In how many plies the side to move loses by force.
    #[getter]
    fn plies_to_loss(&self) -> Option<u32> {
        self.0.plies_to_loss()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        let fields = (self.hundredths(), self.plies_to_win(), self.plies_to_loss());
        stored::reduce_to_class::<Score>(py, fields)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Score {}>", self.0)
    }
}
