//! Borrows a caller's NumPy arrays as slices, once their types and shapes have been checked.

use numpy::{
    Element, PyArrayDyn, PyArrayMethods, PyReadwriteArrayDyn, PyUntypedArray, PyUntypedArrayMethods,
};
use pyo3::{
    exceptions::{PyTypeError, PyValueError},
    prelude::*,
};

use crate::errors::exception;

/// More games than this would take gigabytes, and a failure to allocate ends the process.
const MAX_GAMES: usize = 1 << 22;

/// The masks, planes, rewards and episodes of a step: a `Buffers`, or any tuple like it.
#[derive(FromPyObject)]
pub(crate) struct Arrays<'py>(
    pub(crate) Bound<'py, PyAny>,
    pub(crate) Bound<'py, PyAny>,
    pub(crate) Bound<'py, PyAny>,
    pub(crate) Bound<'py, PyAny>,
);

impl<'py> Arrays<'py> {
    pub(crate) fn planes(&self) -> &Bound<'py, PyAny> {
        &self.1
    }
}

/// One game's mask and planes.
pub(crate) type Observation<'py> = (Bound<'py, PyAny>, Bound<'py, PyAny>);

/// The shapes of a batch's arrays.
#[derive(Clone)]
pub(crate) struct Shapes {
    pub(crate) masks: Vec<usize>,
    pub(crate) planes: Vec<usize>,
    pub(crate) rewards: Vec<usize>,
    pub(crate) episodes: Vec<usize>,
}

impl Shapes {
    /// A game has one reward, or one for each of so many players.
    pub(crate) fn new(
        games: usize,
        actions: usize,
        planes: [usize; 3],
        players: Option<usize>,
    ) -> PyResult<Shapes> {
        if !(1..=MAX_GAMES).contains(&games) {
            let message = format!("a batch has 1 to {MAX_GAMES} games, not {games}");
            return Err(PyValueError::new_err(message));
        }
        Ok(Shapes {
            masks: vec![games, actions],
            planes: [games].into_iter().chain(planes).collect(),
            rewards: [games].into_iter().chain(players).collect(),
            episodes: vec![games],
        })
    }

    pub(crate) fn games(&self) -> usize {
        self.episodes[0]
    }

    /// A new `Buffers` of zeros, whose planes have this dtype.
    pub(crate) fn zeros<'py>(&self, dtype: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        let py = dtype.py();
        let arrays = (
            zeros(py, &self.masks, "bool")?,
            zeros(py, &self.planes, dtype)?,
            zeros(py, &self.rewards, "float32")?,
            zeros(py, &self.episodes, "uint8")?,
        );
        let module = py.import("checkers_core._buffers")?;
        module.call_method1("Buffers", arrays)
    }
}

fn zeros<'py>(
    py: Python<'py>,
    shape: &[usize],
    dtype: impl IntoPyObject<'py>,
) -> PyResult<Bound<'py, PyAny>> {
    py.import("numpy")?.call_method1("zeros", (shape, dtype))
}

/// A new mask and new planes for one game, which a function fills.
pub(crate) fn observation<'py, T: Element>(
    py: Python<'py>,
    actions: usize,
    shape: [usize; 3],
    fill: impl FnOnce(&mut [bool], &mut [T]) -> PyResult<()>,
) -> PyResult<Observation<'py>> {
    let mask = zeros(py, &[actions], "bool")?;
    let planes = zeros(py, &shape, numpy::dtype::<T>(py))?;
    fill(
        Output::borrow("mask", &mask, &[actions])?.slice()?,
        Output::borrow("planes", &planes, &shape)?.slice()?,
    )?;
    Ok((mask, planes))
}

/// An array that nothing else can use while this exists.
pub(crate) struct Output<'py, T: Element>(PyReadwriteArrayDyn<'py, T>);

impl<'py, T: Element> Output<'py, T> {
    pub(crate) fn borrow(name: &str, array: &Bound<'py, PyAny>, shape: &[usize]) -> PyResult<Self> {
        let Ok(array) = array.cast::<PyArrayDyn<T>>() else {
            return Err(wrong_type(name, array, numpy::dtype::<T>(array.py())));
        };
        let refuse = |why: String| PyValueError::new_err(format!("{name} {why}"));
        if array.shape() != shape {
            let found = array.shape();
            return Err(refuse(format!("must have shape {shape:?}, not {found:?}")));
        }
        if !array.is_c_contiguous() || !array.is_aligned() {
            return Err(refuse("must be aligned and C-contiguous".to_owned()));
        }
        let borrowed = array.try_readwrite();
        let why = "must be writeable, and share no memory with an array that is in use";
        borrowed.map(Output).map_err(|_| refuse(why.to_owned()))
    }

    pub(crate) fn slice(&mut self) -> PyResult<&mut [T]> {
        Ok(self.0.as_slice_mut()?)
    }
}

/// The four arrays of a step, whose planes hold `T`.
pub(crate) struct Outputs<'py, T: Element> {
    masks: Output<'py, bool>,
    planes: Output<'py, T>,
    rewards: Output<'py, f32>,
    episodes: Output<'py, u8>,
}

impl<'py, T: Element> Outputs<'py, T> {
    pub(crate) fn borrow(arrays: &Arrays<'py>, shapes: &Shapes) -> PyResult<Self> {
        let Arrays(masks, planes, rewards, episodes) = arrays;
        Ok(Outputs {
            masks: Output::borrow("masks", masks, &shapes.masks)?,
            planes: Output::borrow("planes", planes, &shapes.planes)?,
            rewards: Output::borrow("rewards", rewards, &shapes.rewards)?,
            episodes: Output::borrow("episodes", episodes, &shapes.episodes)?,
        })
    }

    /// Hands the four slices to a game's `Buffers::new`.
    pub(crate) fn lend<'a, B>(
        &'a mut self,
        new: impl FnOnce(&'a mut [bool], &'a mut [T], &'a mut [f32], &'a mut [u8]) -> B,
    ) -> PyResult<B> {
        let masks = self.masks.slice()?;
        let planes = self.planes.slice()?;
        Ok(new(
            masks,
            planes,
            self.rewards.slice()?,
            self.episodes.slice()?,
        ))
    }
}

pub(crate) fn has_dtype<T: Element>(array: &Bound<'_, PyAny>) -> bool {
    array.is_instance_of::<PyArrayDyn<T>>()
}

pub(crate) fn wrong_type(
    name: &str,
    found: &Bound<'_, PyAny>,
    expected: impl std::fmt::Display,
) -> PyErr {
    let found = match found.cast::<PyUntypedArray>() {
        Ok(array) => format!("one of {}", array.dtype()),
        Err(_) => found.get_type().to_string(),
    };
    PyTypeError::new_err(format!(
        "{name} must be an array of {expected}, not {found}"
    ))
}

/// One action for each game, from an array or a sequence of integers.
pub(crate) fn actions(actions: &Bound<'_, PyAny>, games: usize) -> PyResult<Vec<u32>> {
    let numpy = actions.py().import("numpy")?;
    let array = numpy.call_method1("asarray", (actions,))?;
    let kind: char = array.getattr("dtype")?.getattr("kind")?.extract()?;
    if !matches!(kind, 'i' | 'u') {
        return Err(wrong_type("actions", &array, "integers"));
    }
    let array = numpy.call_method1("require", (array, "int64", "CA"))?;
    let array = array.cast::<PyArrayDyn<i64>>()?.try_readonly()?;
    if array.shape() != [games] {
        let found = array.shape();
        let message = format!("actions must have shape [{games}], not {found:?}");
        return Err(PyValueError::new_err(message));
    }
    let numbers = array.as_slice()?;
    if let Some(game) = numbers.iter().position(|&it| u32::try_from(it).is_err()) {
        let message = format!("action {} is not legal in game {game}", numbers[game]);
        let details = serde_json::json!({ "game": game });
        return Err(exception("BatchError", message, "illegal-action", details));
    }
    Ok(numbers.iter().map(|&number| number as u32).collect())
}

/// Evaluates the body with `$type` as that one of the listed types which the planes hold.
macro_rules! with_plane_type {
    ($planes:expr, [$($option:ty),*], |$type:ident| $body:expr) => {{
        let planes = $planes;
        $(if $crate::arrays::has_dtype::<$option>(planes) {
            type $type = $option;
            $body
        } else)* {
            let dtypes = [$(numpy::dtype::<$option>(planes.py()).to_string()),*];
            Err($crate::arrays::wrong_type("planes", planes, dtypes.join(" or ")))
        }
    }};
}
pub(crate) use with_plane_type;

/// The dtype of new planes, which is `uint8` unless another is given.
pub(crate) fn plane_dtype<'py>(
    py: Python<'py>,
    dtype: Option<&Bound<'py, PyAny>>,
) -> Bound<'py, PyAny> {
    let default = || numpy::dtype::<u8>(py).into_any();
    dtype.cloned().unwrap_or_else(default)
}
