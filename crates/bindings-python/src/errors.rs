//! Turns the crates' errors into the exceptions of `checkers_core.errors`.

use std::fmt::{Debug, Display};

use pyo3::prelude::*;

use crate::{stored, values::word};

/// An exception of this class. The `details` become its further attributes.
pub(crate) fn exception(
    class: &str,
    message: impl Display,
    kind: &str,
    details: serde_json::Value,
) -> PyErr {
    Python::attach(|py| {
        let make = || {
            let class = py.import("checkers_core.errors")?.getattr(class)?;
            let exception = class.call1((message.to_string(), kind))?;
            for (name, value) in details.as_object().into_iter().flatten() {
                exception.setattr(name, stored::to_python(py, value)?)?;
            }
            Ok(PyErr::from_value(exception))
        };
        make().unwrap_or_else(|error: PyErr| error)
    })
}

/// An exception whose kind is the name of a Rust variant.
pub(crate) fn refusal(class: &str, message: impl Display, kind: impl Debug) -> PyErr {
    exception(class, message, &word(kind), serde_json::Value::Null)
}

/// An error of one of the crates.
pub(crate) trait Refusal {
    fn to_exception(&self) -> PyErr;
}

pub(crate) trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T, E: Refusal> OrRaise<T> for Result<T, E> {
    #[inline]
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| error.to_exception())
    }
}

/// Gives each error type its class, and the attributes that it has besides its kind.
macro_rules! refusals {
    ($($type:ty => $class:literal $(, |$error:ident| $details:tt)?;)*) => {$(
        impl Refusal for $type {
            fn to_exception(&self) -> PyErr {
                $(let $error = self;)?
                let details = serde_json::json!([$($details)?])[0].clone();
                exception($class, self, &word(self.kind()), details)
            }
        }
    )*};
}

refusals! {
    checkers_core::RulesError => "RulesError";
    checkers_core::FenError => "PositionError", |error| { "column": error.column() };
    checkers_core::UnpackError => "PositionError";
    checkers_core::MoveError => "MoveError", |error| { "squares": error.squares() };
    checkers_core::batch::BatchError => "BatchError", |error| { "game": error.game() };
    checkers_core::batch::SpaceError => "BatchError";
    checkers_engine::FileError => "FileError";
    checkers_tables::TableError => "TableError";
    square_core::BoardError => "RulesError";
    square_core::PlayError => "MoveError", |error| { "squares": Vec::from_iter(error.point()) };
    square_core::batch::BatchError => "BatchError", |error| { "game": error.game() };
    square_core::learning::SpaceError => "BatchError";
}

impl Refusal for checkers_pdn::Fault {
    fn to_exception(&self) -> PyErr {
        let place = self.place();
        let details = serde_json::json!({ "line": place.line(), "column": place.column() });
        exception("PdnError", self, &word(self.kind()), details)
    }
}

impl Refusal for checkers_pdn::EditError {
    fn to_exception(&self) -> PyErr {
        match self.move_error() {
            Some(error) => error.to_exception(),
            None => refusal("PdnError", self, self.kind()),
        }
    }
}

impl Refusal for checkers_core::perft::RunError {
    fn to_exception(&self) -> PyErr {
        refusal("Error", self, self)
    }
}

impl Refusal for square_core::RulesError {
    fn to_exception(&self) -> PyErr {
        refusal("RulesError", self, self)
    }
}

impl Refusal for serde_json::Error {
    fn to_exception(&self) -> PyErr {
        exception("FileError", self, "damaged", serde_json::Value::Null)
    }
}
