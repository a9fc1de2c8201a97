//! Arguments and results that both games share.

use std::{
    fmt::{Debug, Display},
    num::NonZeroUsize,
    str::FromStr,
    thread,
};

use heck::ToKebabCase;
use pyo3::{exceptions::PyValueError, prelude::*};

/// A variant of an enum as the stored forms spell it: `MustCapture` is `must-capture`.
pub(crate) fn word(variant: impl Debug) -> String {
    format!("{variant:?}").to_kebab_case()
}

/// The variant that has this [`word`].
pub(crate) fn from_word<T: Copy + Debug>(text: &str, variants: &[T]) -> PyResult<T> {
    let found = variants.iter().find(|&&variant| word(variant) == text);
    found.copied().ok_or_else(|| {
        let words: Vec<String> = variants.iter().map(word).collect();
        let words = words.join(", ");
        PyValueError::new_err(format!("expected one of {words}, found {text:?}"))
    })
}

pub(crate) fn parse<T: FromStr<Err: Display>>(text: &str) -> PyResult<T> {
    let result = text.parse();
    result.map_err(|error: T::Err| PyValueError::new_err(error.to_string()))
}

/// A number that must be at least 1.
pub(crate) fn positive(name: &str, number: usize) -> PyResult<NonZeroUsize> {
    let number = NonZeroUsize::new(number);
    number.ok_or_else(|| PyValueError::new_err(format!("{name} must be at least 1")))
}

/// A number of threads, where `None` is one for each core.
pub(crate) fn threads(threads: Option<usize>) -> PyResult<NonZeroUsize> {
    match threads {
        Some(threads) => positive("threads", threads),
        None => Ok(thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)),
    }
}

/// Text as Python would write it in source code.
pub(crate) fn quoted(py: Python<'_>, text: impl Display) -> PyResult<String> {
    Ok(text.to_string().into_pyobject(py)?.repr()?.to_string())
}
