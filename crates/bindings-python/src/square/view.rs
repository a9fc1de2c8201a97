//! What the players can see.

use pyo3::{
    prelude::*,
    types::{PyDict, PyType},
};
use square_core::{self as core, Money, Seat, Size, Svg};

use super::receipt::Outcome;
use crate::{
    errors::OrRaise,
    stored::{self, Reduced},
    values::{from_word, word},
};

/// A match as its players see it. It holds no covered piece, so any agent may have it.
#[pyclass(module = "square_core", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(super) struct View(pub(super) core::View);

impl View {
    fn parse_seat(&self, seat: &str) -> PyResult<Seat> {
        from_word(seat, &Vec::from_iter(self.0.players().seats()))
    }
}

#[pymethods]
impl View {
    /// The seats in playing order.
    #[getter]
    pub(super) fn seats(&self) -> Vec<String> {
        self.0.players().seats().map(word).collect()
    }

    /// The seat to move.
    #[getter]
    fn turn(&self) -> String {
        word(self.0.turn())
    }

    /// The board, in the text form that Match takes.
    #[getter]
    fn board(&self) -> String {
        self.0.board().to_string()
    }

    /// Each seat's money, in playing order.
    #[getter]
    pub(super) fn purses(&self) -> Vec<u64> {
        let purses = self
            .0
            .players()
            .seats()
            .filter_map(|seat| self.0.purse(seat));
        purses.map(Money::value).collect()
    }

    /// The money in the bank.
    #[getter]
    fn bank(&self) -> u64 {
        self.0.bank().map_or(0, Money::value)
    }

    /// The seat and size of each piece that can be seen, such as ("red", "big"), by its point.
    fn pieces<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let pieces = PyDict::new(py);
        for point in self.0.board().points() {
            if let Some(piece) = self.0.piece_at(point) {
                pieces.set_item(point.to_string(), (word(piece.seat()), word(piece.size())))?;
            }
        }
        Ok(pieces)
    }

    /// How many "small" or "big" pieces a seat has not yet placed.
    fn reserve(&self, seat: &str, size: &str) -> PyResult<usize> {
        Ok(self
            .0
            .reserve(self.parse_seat(seat)?, from_word(size, &Size::ALL)?))
    }

    /// How many of a seat's small pieces are out of sight.
    fn hidden(&self, seat: &str) -> PyResult<usize> {
        Ok(self.0.hidden(self.parse_seat(seat)?))
    }

    /// The legal moves, as text. They never depend on what is hidden.
    pub(super) fn legal_moves(&self) -> Vec<String> {
        self.0
            .legal_moves()
            .iter()
            .map(|mv| mv.to_string())
            .collect()
    }

    /// How the round ended, or None while it goes on.
    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome().map(Outcome)
    }

    /// A picture in SVG, with a caption if one is given.
    #[pyo3(signature = (*, caption = None))]
    pub(super) fn svg(&self, caption: Option<&str>) -> String {
        match caption {
            Some(caption) => Svg::new(&self.0).caption(caption).to_string(),
            None => Svg::new(&self.0).to_string(),
        }
    }

    /// The stored form, which every later release can read.
    fn to_json(&self) -> PyResult<String> {
        stored::to_json(&self.0)
    }

    /// Reads the stored form, or raises FileError.
    #[classmethod]
    fn from_json(_class: &Bound<'_, PyType>, json: &str) -> PyResult<View> {
        serde_json::from_str(json).map(View).or_raise()
    }

    /// The picture that a notebook shows.
    fn _repr_svg_(&self) -> String {
        self.svg(None)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        stored::reduce_to_json::<View>(py, &self.0)
    }

    fn __str__(&self) -> String {
        self.0.diagram().to_string()
    }
}
