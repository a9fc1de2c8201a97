//! The native module of the Python packages `checkers_core` and `square_core`.
//!
//! The doc comments of the classes and their methods are the Python docstrings, and
//! `python/checkers_core/_native` has their types.

mod arrays;
mod checkers;
mod errors;
mod interrupt;
mod square;
mod stored;
mod values;

use pyo3::prelude::*;

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    add_game(module, "checkers", checkers::register)?;
    add_game(module, "square", square::register)
}

/// The two games have classes of the same names, so each gets a module that can be imported.
fn add_game(
    parent: &Bound<'_, PyModule>,
    game: &str,
    register: fn(&Bound<'_, PyModule>) -> PyResult<()>,
) -> PyResult<()> {
    let py = parent.py();
    let name = format!("checkers_core._native.{game}");
    let module = PyModule::new(py, &name)?;
    register(&module)?;
    py.import("sys")?.getattr("modules")?.set_item(name, module)
}
