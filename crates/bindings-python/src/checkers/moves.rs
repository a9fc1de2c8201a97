//! Moves as Python objects.

use std::{
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    sync::{Arc, Mutex, OnceLock, PoisonError},
};

use checkers_core::{self as core, MoveText, Square};
use pyo3::{
    exceptions::PyTypeError,
    prelude::*,
    types::{PyList, PyString, PyType},
};

use super::rules::{square_name, square_names};
use crate::{
    errors::OrRaise,
    stored::{self, Reduced},
};

/// The files and the ranks of the largest board, and all its squares.
const SIDE: usize = 12;
const SQUARES: usize = SIDE * SIDE;
/// Quiet moves are kept for this many sets of rules at a time.
const MAX_CACHES: usize = 32;

/// A legal move. `str(move)` is its text in PDN, which `play` accepts as well.
///
/// Moves come from `legal_moves` and `parse_move`. Two are equal if they go from and to the same
/// squares and take the same pieces.
#[pyclass(module = "checkers_core", frozen)]
pub(super) struct Move {
    /// A position in which the move is legal, and from which its text follows.
    position: core::Position,
    pub(super) mv: core::Move,
}

impl Move {
    pub(super) fn new(position: &core::Position, mv: core::Move) -> Move {
        Move {
            position: *position,
            mv,
        }
    }

    /// The moves of a line that starts in this position.
    pub(super) fn line(mut position: core::Position, line: &[core::Move]) -> Vec<Move> {
        let mut moves = Vec::new();
        for &mv in line {
            moves.push(Move::new(&position, mv));
            position.play_unchecked(mv);
        }
        moves
    }

    pub(super) fn long_text(&self) -> MoveText {
        self.position.long_move_text(self.mv)
    }
}

#[pymethods]
impl Move {
    /// The square that the piece leaves.
    #[getter]
    #[expect(
        clippy::wrong_self_convention,
        reason = "`from` is a keyword of Python"
    )]
    fn from_square(&self) -> String {
        square_name(self.position.rules(), self.mv.from())
    }

    /// The square on which it ends.
    #[getter]
    fn to_square(&self) -> String {
        square_name(self.position.rules(), self.mv.to())
    }

    /// The squares on which it stands on its way, both ends included.
    #[getter]
    fn path(&self) -> Vec<String> {
        let route = self.position.route(self.mv);
        let squares = route.iter().flat_map(|route| route.squares());
        square_names(self.position.rules(), squares.copied())
    }

    /// The squares of the pieces that it takes, in the order in which it jumps them.
    #[getter]
    fn captured(&self) -> Vec<String> {
        let route = self.position.route(self.mv);
        let squares = route.iter().flat_map(|route| route.captured());
        square_names(self.position.rules(), squares.copied())
    }

    /// Whether it jumps any piece.
    #[getter]
    fn is_capture(&self) -> bool {
        self.mv.is_capture()
    }

    /// The square of the piece that is huffed before the move, or None.
    #[getter]
    fn huff(&self) -> Option<String> {
        Some(square_name(self.position.rules(), self.mv.huff()?))
    }

    /// Reads a pickle: the stored form of a position, and a move's text.
    #[classmethod]
    fn _restore(_class: &Bound<'_, PyType>, position: &str, text: &str) -> PyResult<Move> {
        let position: core::Position = serde_json::from_str(position).or_raise()?;
        Ok(Move::new(&position, position.parse_move(text).or_raise()?))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        let position = stored::to_json(&self.position)?;
        let text = self.long_text().to_string();
        stored::reduce_to_method::<Move>(py, "_restore", (position, text))
    }

    fn __eq__(&self, other: &Move) -> bool {
        self.mv == other.mv
    }

    fn __hash__(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::default().hash_one(self.mv)
    }

    fn __str__(&self) -> String {
        self.position.move_text(self.mv).to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Move {}>", self.__str__())
    }
}

/// An argument that is a `Move` or its text.
pub(super) enum MoveArgument {
    Move(core::Move),
    Text(Box<MoveText>),
}

impl MoveArgument {
    /// The move, if it is legal in the position.
    pub(super) fn resolve(&self, position: &core::Position) -> PyResult<core::Move> {
        match self {
            MoveArgument::Move(mv) => position.after(*mv).map(|_| *mv).or_raise(),
            MoveArgument::Text(text) => position.resolve(text).or_raise(),
        }
    }
}

impl<'py> FromPyObject<'_, 'py> for MoveArgument {
    type Error = PyErr;

    #[inline]
    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<MoveArgument> {
        if let Ok(mv) = object.cast_exact::<Move>() {
            return Ok(MoveArgument::Move(mv.get().mv));
        }
        let Ok(text) = object.cast::<PyString>() else {
            let found = object.get_type();
            let message = format!("expected a Move or its text, found {found}");
            return Err(PyTypeError::new_err(message));
        };
        let text = text.to_cow()?.parse().or_raise()?;
        Ok(MoveArgument::Text(Box::new(text)))
    }
}

/// One object for each quiet move under some rules, so that listing moves seldom has to make one.
/// Such a move reads the same in every position.
pub(super) struct MoveCache {
    rules: core::Rules,
    /// By the origin and the target.
    moves: Vec<OnceLock<Py<Move>>>,
}

impl MoveCache {
    pub(super) fn of(rules: &core::Rules) -> Arc<MoveCache> {
        static CACHES: Mutex<Vec<Arc<MoveCache>>> = Mutex::new(Vec::new());
        let mut caches = CACHES.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(cache) = caches.iter().find(|cache| cache.rules == *rules) {
            return Arc::clone(cache);
        }
        if caches.len() == MAX_CACHES {
            caches.remove(0);
        }
        let cache = Arc::new(MoveCache {
            rules: *rules,
            moves: (0..SQUARES * SQUARES).map(|_| OnceLock::new()).collect(),
        });
        caches.push(Arc::clone(&cache));
        cache
    }

    /// Legal moves of the position, as a Python list.
    pub(super) fn list<'py>(
        &self,
        py: Python<'py>,
        position: &core::Position,
        moves: &[core::Move],
    ) -> PyResult<Bound<'py, PyList>> {
        let listed = moves.iter().map(|&mv| Listed {
            cache: self,
            position,
            mv,
        });
        PyList::new(py, listed)
    }

    #[inline]
    fn slot(&self, mv: core::Move) -> Option<&OnceLock<Py<Move>>> {
        if mv.is_capture() || mv.huff().is_some() {
            return None;
        }
        let index = |square: Square| square.rank().index() * SIDE + square.file().index();
        self.moves.get(index(mv.from()) * SQUARES + index(mv.to()))
    }
}

/// A move on its way into a list.
struct Listed<'a> {
    cache: &'a MoveCache,
    position: &'a core::Position,
    mv: core::Move,
}

impl<'py> IntoPyObject<'py> for Listed<'_> {
    type Target = Move;
    type Output = Bound<'py, Move>;
    type Error = PyErr;

    #[inline]
    fn into_pyobject(self, py: Python<'py>) -> PyResult<Bound<'py, Move>> {
        let slot = self.cache.slot(self.mv);
        if let Some(object) = slot.and_then(OnceLock::get) {
            return Ok(object.bind(py).clone());
        }
        let object = Bound::new(py, Move::new(self.position, self.mv))?;
        if let Some(slot) = slot {
            slot.get_or_init(|| object.clone().unbind());
        }
        Ok(object)
    }
}
