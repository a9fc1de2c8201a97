//! How a game ended.

use checkers_core as core;
use pyo3::{prelude::*, types::PyType};

use crate::{
    errors::OrRaise,
    stored::{self, Reduced},
    values::word,
};

/// The result of a game, with its reason.
#[pyclass(module = "checkers_core", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(super) struct Outcome(pub(super) core::Outcome);

#[pymethods]
impl Outcome {
    /// "white" or "black", or None for a draw.
    #[getter]
    fn winner(&self) -> Option<String> {
        self.0.winner().map(word)
    }

    /// Why the game ended, such as "no-pieces", "blocked", "repetition" or "resignation".
    #[getter]
    fn reason(&self) -> String {
        word(self.0.reason())
    }

    /// Reads the stored form, or raises FileError.
    #[classmethod]
    fn from_json(_class: &Bound<'_, PyType>, json: &str) -> PyResult<Outcome> {
        serde_json::from_str(json).map(Outcome).or_raise()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        stored::reduce_to_json::<Outcome>(py, &self.0)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Outcome: {}>", self.0)
    }
}
