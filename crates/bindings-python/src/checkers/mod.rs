//! The classes and functions of `checkers_core`.

mod aids;
mod analysis;
mod archive;
mod batch;
mod counting;
mod engine;
mod game;
mod moves;
mod opponent;
mod outcome;
mod pdn_text;
mod position;
mod rules;
mod space;
mod tables;
mod training;
mod tree;
mod weights;

use pyo3::prelude::*;

pub(crate) fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<archive::Archive>()?;
    module.add_class::<archive::Entry>()?;
    module.add_class::<batch::Batch>()?;
    module.add_class::<counting::Totals>()?;
    module.add_class::<analysis::Analysis>()?;
    module.add_class::<engine::Engine>()?;
    module.add_class::<analysis::Score>()?;
    module.add_class::<game::Game>()?;
    module.add_class::<moves::Move>()?;
    module.add_class::<opponent::Opponent>()?;
    module.add_class::<outcome::Outcome>()?;
    module.add_class::<position::Position>()?;
    module.add_class::<rules::Rules>()?;
    module.add_class::<space::Space>()?;
    module.add_class::<tables::Tables>()?;
    module.add_class::<tables::Value>()?;
    module.add_class::<training::SelfPlay>()?;
    module.add_class::<training::Trainer>()?;
    module.add_class::<tree::Node>()?;
    module.add_class::<weights::Weights>()?;
    module.add_function(wrap_pyfunction!(archive::parse_pdn, module)?)?;
    module.add_function(wrap_pyfunction!(archive::read_pdn, module)?)?;
    module.add_function(wrap_pyfunction!(counting::perft, module)?)?;
    module.add_function(wrap_pyfunction!(counting::playouts, module)?)
}
