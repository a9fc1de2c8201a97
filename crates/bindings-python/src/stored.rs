//! The crates' serde forms as JSON, which is also what a pickle holds.

use pyo3::{PyTypeInfo, exceptions::PyValueError, prelude::*, types::PyTuple};
use serde::Serialize;

/// What `__reduce__` returns: a function, and the arguments with which it makes the object again.
pub(crate) type Reduced<'py> = (Bound<'py, PyAny>, Bound<'py, PyTuple>);

pub(crate) fn to_json(value: &impl Serialize) -> PyResult<String> {
    serde_json::to_string(value).map_err(|error| PyValueError::new_err(error.to_string()))
}

/// A serde form as dictionaries and lists.
pub(crate) fn to_python<'py>(
    py: Python<'py>,
    value: &impl Serialize,
) -> PyResult<Bound<'py, PyAny>> {
    py.import("json")?.call_method1("loads", (to_json(value)?,))
}

/// Pickles an object as a call of its class.
pub(crate) fn reduce_to_class<'py, C: PyTypeInfo>(
    py: Python<'py>,
    arguments: impl IntoPyObject<'py, Output = Bound<'py, PyTuple>, Error = PyErr>,
) -> PyResult<Reduced<'py>> {
    Ok((py.get_type::<C>().into_any(), arguments.into_pyobject(py)?))
}

/// Pickles an object as a call of one of its class methods.
pub(crate) fn reduce_to_method<'py, C: PyTypeInfo>(
    py: Python<'py>,
    method: &str,
    arguments: impl IntoPyObject<'py, Output = Bound<'py, PyTuple>, Error = PyErr>,
) -> PyResult<Reduced<'py>> {
    let (class, arguments) = reduce_to_class::<C>(py, arguments)?;
    Ok((class.getattr(method)?, arguments))
}

/// Pickles an object as a call of its class's `from_json`.
pub(crate) fn reduce_to_json<'py, C: PyTypeInfo>(
    py: Python<'py>,
    value: &impl Serialize,
) -> PyResult<Reduced<'py>> {
    reduce_to_method::<C>(py, "from_json", (to_json(value)?,))
}
