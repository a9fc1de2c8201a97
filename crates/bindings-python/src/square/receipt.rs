//! What a move did, and how a round ended.

use pyo3::{prelude::*, types::PyType};
use square_core as core;

use crate::{
    errors::OrRaise,
    stored::{self, Reduced},
    values::word,
};

/// How a round ended.
#[pyclass(module = "square_core", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(super) struct Outcome(pub(super) core::Outcome);

#[pymethods]
impl Outcome {
    /// The seats that have a row: one, two who share the bank, or none in a drawn round.
    #[getter]
    fn winners(&self) -> Vec<String> {
        self.0.winners().map(word).collect()
    }

    /// Reads the stored form, or raises FileError.
    #[classmethod]
    fn from_json(_class: &Bound<'_, PyType>, json: &str) -> PyResult<Outcome> {
        serde_json::from_str(json).map(Outcome).or_raise()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        stored::reduce_to_json::<Outcome>(py, &self.0)
    }

    fn __repr__(&self) -> String {
        match self.winners().join(" and ").as_str() {
            "" => "<Outcome: drawn>".to_owned(),
            winners => format!("<Outcome: won by {winners}>"),
        }
    }
}

/// What a move did, on the board and to the money.
#[pyclass(module = "square_core", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(super) struct Receipt(pub(super) core::Receipt);

#[pymethods]
impl Receipt {
    /// The move.
    #[getter]
    fn r#move(&self) -> String {
        self.0.report().played().to_string()
    }

    /// The seat that made it.
    #[getter]
    fn seat(&self) -> String {
        word(self.0.report().piece().seat())
    }

    /// The owner of the small piece that it landed on, or None.
    #[getter]
    fn covered(&self) -> Option<String> {
        self.0.report().covered().map(word)
    }

    /// The owner of the small piece that it left behind, or None.
    #[getter]
    fn uncovered(&self) -> Option<String> {
        self.0.report().uncovered().map(word)
    }

    /// The squares that it closed, each by its lower left point.
    #[getter]
    fn closed(&self) -> Vec<String> {
        self.0.report().closed().map(|it| it.to_string()).collect()
    }

    /// The value of those squares.
    #[getter]
    fn fine(&self) -> u64 {
        self.0.report().fine().value()
    }

    /// What the mover paid: the fine, or all they had if that was less.
    #[getter]
    fn paid(&self) -> u64 {
        self.0.paid().value()
    }

    /// What each winner took from the bank.
    #[getter]
    fn prize(&self) -> u64 {
        self.0.prize().value()
    }

    /// How the round ended, or None if it goes on.
    #[getter]
    fn outcome(&self) -> Option<Outcome> {
        self.0.report().outcome().map(Outcome)
    }

    /// Reads the stored form, or raises FileError.
    #[classmethod]
    fn from_json(_class: &Bound<'_, PyType>, json: &str) -> PyResult<Receipt> {
        serde_json::from_str(json).map(Receipt).or_raise()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        stored::reduce_to_json::<Receipt>(py, &self.0)
    }

    fn __repr__(&self) -> String {
        let paid = self.paid();
        format!(
            "<Receipt: {} plays {} and pays {paid}>",
            self.seat(),
            self.r#move()
        )
    }
}
