//! What the engine has learned.

use checkers_engine as engine;
use pyo3::{prelude::*, types::PyType};

use super::rules::{Rules, RulesArgument};
use crate::{
    errors::OrRaise,
    stored::{self, Reduced},
};

/// What a Trainer has learned about one game. Every preset has built-in weights.
#[pyclass(module = "checkers_core", frozen, eq)]
#[derive(PartialEq)]
pub(super) struct Weights(pub(super) engine::Weights);

#[pymethods]
impl Weights {
    /// The built-in weights that suit the rules, or None.
    #[staticmethod]
    fn built_in(py: Python<'_>, rules: RulesArgument) -> Option<Weights> {
        py.detach(|| engine::Weights::built_in(&rules.0))
            .map(Weights)
    }

    /// Reads the contents of a file of weights, or raises FileError.
    #[classmethod]
    fn from_bytes(class: &Bound<'_, PyType>, data: &[u8]) -> PyResult<Weights> {
        let weights = class.py().detach(|| engine::Weights::read(data));
        weights.map(Weights).or_raise()
    }

    /// The contents of a file of weights, which the `checkers` program reads too.
    fn to_bytes(&self, py: Python<'_>) -> Vec<u8> {
        py.detach(|| self.0.to_bytes())
    }

    /// The rules under which they were learned.
    #[getter]
    fn rules(&self) -> Rules {
        Rules(*self.0.rules())
    }

    /// Whether they serve for these rules. Draw rules, notation and who starts may differ.
    fn suit(&self, rules: RulesArgument) -> bool {
        self.0.suit(&rules.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        stored::reduce_to_method::<Weights>(py, "from_bytes", (self.to_bytes(py),))
    }

    fn __repr__(&self) -> String {
        format!("<Weights for {}>", self.0.rules())
    }
}
