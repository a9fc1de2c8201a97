//! A position, which never changes.

use checkers_core::{self as core, Piece};
use checkers_pdn::Svg;
use pyo3::{
    prelude::*,
    types::{PyBytes, PyDict, PyList, PyType},
};

use super::{
    moves::{Move, MoveArgument, MoveCache},
    outcome::Outcome,
    rules::{Rules, RulesArgument, parse_color, parse_square, square_name},
};
use crate::{
    errors::OrRaise,
    stored::{self, Reduced},
    values::{quoted, word},
};

/// The pieces and the side to move, under some rules. It is immutable and hashable, and knows
/// nothing of draws; a Game does.
///
/// Without `fen` it is the start position. A bad FEN raises PositionError.
#[pyclass(module = "checkers_core", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(super) struct Position(pub(super) core::Position);

pub(super) fn start(rules: core::Rules, fen: Option<&str>) -> PyResult<core::Position> {
    match fen {
        Some(fen) => core::Position::from_fen(rules, fen).or_raise(),
        None => Ok(core::Position::new(rules)),
    }
}

pub(super) fn svg_text(svg: Svg, bottom: Option<&str>, caption: Option<&str>) -> PyResult<String> {
    let mut svg = svg;
    if let Some(bottom) = bottom {
        svg = svg.bottom(parse_color(bottom)?);
    }
    if let Some(caption) = caption {
        svg = svg.caption(caption);
    }
    Ok(svg.to_string())
}

fn piece_words(piece: Piece) -> (String, String) {
    (word(piece.color()), word(piece.role()))
}

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (rules = RulesArgument::ENGLISH, fen = None))]
    #[pyo3(text_signature = "(rules='english', fen=None)")]
    fn new(rules: RulesArgument, fen: Option<&str>) -> PyResult<Position> {
        start(rules.0, fen).map(Position)
    }

    /// The rules.
    #[getter]
    fn rules(&self) -> Rules {
        Rules(*self.0.rules())
    }

    /// The side to move: "white" or "black".
    #[getter]
    fn turn(&self) -> String {
        word(self.0.turn())
    }

    /// The position in PDN's FEN.
    fn fen(&self) -> String {
        self.0.fen()
    }

    /// The Zobrist hash, which is the same on every machine and in every release.
    fn key(&self) -> u64 {
        self.0.key().into()
    }

    /// The colour and role on a square, such as ("white", "king"), or None. The square is a
    /// number, or a name such as "c3".
    fn piece_at(&self, square: &Bound<'_, PyAny>) -> PyResult<Option<(String, String)>> {
        let square = parse_square(self.0.rules(), square)?;
        Ok(self.0.piece_at(square).map(piece_words))
    }

    /// The colour and role of each piece, by the name of its square.
    fn pieces<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let pieces = PyDict::new(py);
        for (square, piece) in self.0.pieces() {
            pieces.set_item(square_name(self.0.rules(), square), piece_words(piece))?;
        }
        Ok(pieces)
    }

    /// The legal moves, in an order that is the same in every release.
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        MoveCache::of(self.0.rules()).list(py, &self.0, &self.0.legal_moves())
    }

    /// The legal move that a text names. If there is none, MoveError says why.
    fn parse_move(&self, text: &str) -> PyResult<Move> {
        Ok(Move::new(&self.0, self.0.parse_move(text).or_raise()?))
    }

    /// The position after a move, or its text. An illegal one raises MoveError.
    fn after(&self, r#move: MoveArgument) -> PyResult<Position> {
        Ok(Position(self.0.after_unchecked(r#move.resolve(&self.0)?)))
    }

    /// Whether a legal move, or its text, makes a king.
    fn crowns(&self, r#move: MoveArgument) -> PyResult<bool> {
        Ok(self.0.crowns(r#move.resolve(&self.0)?))
    }

    /// Whether the side to move can capture.
    fn can_capture(&self) -> bool {
        self.0.can_capture()
    }

    /// The result if the side to move has no move, and otherwise None.
    fn outcome(&self) -> Option<Outcome> {
        self.0.outcome().map(Outcome)
    }

    /// The position with the colours swapped and the board turned round.
    fn flipped(&self) -> Position {
        Position(self.0.flipped())
    }

    /// The position in a few bytes, without its rules. Their number is fixed for the rules.
    fn pack<'py>(&self, py: Python<'py>) -> Bound<'py, PyBytes> {
        PyBytes::new(py, self.0.pack().as_ref())
    }

    /// Reads what `pack` wrote, or raises PositionError.
    #[staticmethod]
    fn unpack(rules: RulesArgument, data: &[u8]) -> PyResult<Position> {
        core::Position::unpack(rules.0, data)
            .map(Position)
            .or_raise()
    }

    /// A picture in SVG, with this side at the bottom and a caption if one is given.
    #[pyo3(signature = (*, bottom = None, caption = None))]
    fn svg(&self, bottom: Option<&str>, caption: Option<&str>) -> PyResult<String> {
        svg_text(Svg::new(&self.0), bottom, caption)
    }

    /// The stored form, which every later release can read.
    fn to_json(&self) -> PyResult<String> {
        stored::to_json(&self.0)
    }

    /// Reads the stored form, or raises FileError.
    #[classmethod]
    fn from_json(_class: &Bound<'_, PyType>, json: &str) -> PyResult<Position> {
        serde_json::from_str(json).map(Position).or_raise()
    }

    /// The picture that a notebook shows.
    fn _repr_svg_(&self) -> String {
        Svg::new(&self.0).to_string()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        stored::reduce_to_json::<Position>(py, &self.0)
    }

    fn __str__(&self) -> String {
        self.0.diagram().to_string()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        let rules = quoted(py, self.0.rules())?;
        let fen = quoted(py, self.0.fen())?;
        Ok(format!("Position({rules}, {fen})"))
    }
}
