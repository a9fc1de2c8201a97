//! The weights and tables that an engine or an opponent is given.

use checkers_core::Rules;
use pyo3::prelude::*;

use super::{rules::RulesArgument, tables::Tables, weights::Weights};
use crate::errors::exception;

pub(super) struct Aids {
    pub(super) weights: Option<Py<Weights>>,
    pub(super) tables: Option<Py<Tables>>,
}

impl Aids {
    /// Raises where the Rust engine would go on without what it was given.
    pub(super) fn require_suited_to(&self, rules: &Rules) -> PyResult<()> {
        let refuse = |name: &str| {
            let message = format!("the {name} do not suit {rules}");
            Err(exception("RulesError", message, "other-rules", ().into()))
        };
        if let Some(weights) = &self.weights
            && !weights.get().0.suit(rules)
        {
            return refuse("weights");
        }
        if let Some(tables) = &self.tables
            && !tables.get().suit(RulesArgument(*rules))
        {
            return refuse("tables");
        }
        Ok(())
    }
}
