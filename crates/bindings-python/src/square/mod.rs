//! The classes and functions of `square_core`.

mod batch;
mod counting;
mod game;
mod opponent;
mod receipt;
mod space;
mod view;

use pyo3::prelude::*;

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<batch::Batch>()?;
    module.add_class::<game::Match>()?;
    module.add_class::<opponent::Opponent>()?;
    module.add_class::<receipt::Outcome>()?;
    module.add_class::<receipt::Receipt>()?;
    module.add_class::<space::Space>()?;
    module.add_class::<view::View>()?;
    module.add_function(wrap_pyfunction!(counting::perft, module)?)
}
