//! Rules, and the names that they give to squares.

use checkers_core::{self as core, Color, Square};
use pyo3::{
    exceptions::{PyTypeError, PyValueError},
    prelude::*,
    types::{PyDict, PyString, PyType},
};

use crate::{
    errors::OrRaise,
    stored::{self, Reduced},
    values::{from_word, quoted, word},
};

/// A complete set of rules: a preset, or house rules that differ from one.
///
/// `variant` is a name such as "russian", a PDN GameType, or a name with settings, as in
/// "english,kings=flying". Settings may also be keywords: `Rules("english", idle_moves=20)`.
/// Wherever rules are wanted, such a text will do. Bad rules raise RulesError.
#[pyclass(module = "checkers_core", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub(super) struct Rules(pub(super) core::Rules);

#[pymethods]
impl Rules {
    #[new]
    #[pyo3(signature = (variant = RulesArgument::ENGLISH, **settings))]
    #[pyo3(text_signature = "(variant='english', **settings)")]
    fn new(variant: RulesArgument, settings: Option<&Bound<'_, PyDict>>) -> PyResult<Rules> {
        let Some(settings) = settings else {
            return Ok(Rules(variant.0));
        };
        let mut text = variant.0.to_string();
        for (name, value) in settings {
            let name = name.to_string().replace('_', "-");
            let value = if value.is_none() {
                "none".to_owned()
            } else {
                value.to_string()
            };
            text += &format!(",{name}={value}");
        }
        text.parse().map(Rules).or_raise()
    }

    /// Every preset.
    #[staticmethod]
    fn presets() -> Vec<Rules> {
        core::Rules::PRESETS.iter().copied().map(Rules).collect()
    }

    /// The name of the preset that these rules are, or were built from.
    #[getter]
    fn name(&self) -> &'static str {
        self.0.name()
    }

    /// The number of files on the board.
    #[getter]
    fn files(&self) -> usize {
        self.0.files().len()
    }

    /// The number of ranks on the board.
    #[getter]
    fn ranks(&self) -> usize {
        self.0.ranks().len()
    }

    /// The side that starts.
    #[getter]
    fn first_mover(&self) -> String {
        word(self.0.first_mover())
    }

    /// The names of the played squares, rank by rank from White's near left corner.
    fn squares(&self) -> Vec<String> {
        square_names(&self.0, self.0.squares())
    }

    /// A square's file and rank, counted from 0 at White's near left corner.
    fn coordinates(&self, square: &Bound<'_, PyAny>) -> PyResult<(usize, usize)> {
        let square = parse_square(&self.0, square)?;
        Ok((square.file().index(), square.rank().index()))
    }

    /// The rules in words.
    fn summary(&self) -> String {
        self.0.summary()
    }

    /// The stored form, which every later release can read.
    fn to_json(&self) -> PyResult<String> {
        stored::to_json(&self.0)
    }

    /// Reads the stored form, or raises FileError.
    #[classmethod]
    fn from_json(_class: &Bound<'_, PyType>, json: &str) -> PyResult<Rules> {
        serde_json::from_str(json).map(Rules).or_raise()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        stored::reduce_to_json::<Rules>(py, &self.0)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("Rules({})", quoted(py, self.0)?))
    }
}

/// An argument that is a `Rules` or its text.
pub(super) struct RulesArgument(pub(super) core::Rules);

impl RulesArgument {
    pub(super) const ENGLISH: RulesArgument = RulesArgument(core::Rules::ENGLISH);
}

impl<'py> FromPyObject<'_, 'py> for RulesArgument {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, 'py, PyAny>) -> PyResult<RulesArgument> {
        if let Ok(rules) = object.cast::<Rules>() {
            return Ok(RulesArgument(rules.get().0));
        }
        let Ok(text) = object.cast::<PyString>() else {
            let found = object.get_type();
            let message = format!("expected Rules or a variant's name, found {found}");
            return Err(PyTypeError::new_err(message));
        };
        text.to_cow()?.parse().map(RulesArgument).or_raise()
    }
}

pub(super) fn parse_color(text: &str) -> PyResult<Color> {
    from_word(text, &Color::ALL)
}

/// A square from its number or its name, in either notation.
pub(super) fn parse_square(rules: &core::Rules, square: &Bound<'_, PyAny>) -> PyResult<Square> {
    let text: String = if square.hasattr("__index__")? {
        square.str()?.extract()?
    } else {
        square.extract()?
    };
    let square = rules.parse_square(&text);
    square.map_err(|error| PyValueError::new_err(error.to_string()))
}

/// A square as the rules write it.
pub(super) fn square_name(rules: &core::Rules, square: Square) -> String {
    let name = rules.square_name(square);
    name.unwrap_or(square.into()).to_string()
}

pub(super) fn square_names(
    rules: &core::Rules,
    squares: impl IntoIterator<Item = Square>,
) -> Vec<String> {
    let squares = squares.into_iter();
    squares.map(|square| square_name(rules, square)).collect()
}
