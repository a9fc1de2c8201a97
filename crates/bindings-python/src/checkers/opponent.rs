//! A computer player of a set strength.

use checkers_engine as engine;
use pyo3::prelude::*;

use super::{aids::Aids, game::Game, moves::Move, tables::Tables, weights::Weights};
use crate::{
    stored::{self, Reduced},
    values::parse,
};

/// A computer player. Its move depends on its level, its seed and the game alone.
///
/// The levels are "random", "easy", "medium", "hard" and "master". Only the last uses `weights`
/// and `tables`.
#[pyclass(module = "checkers_core", frozen)]
pub(super) struct Opponent {
    opponent: engine::Opponent,
    seed: u64,
    aids: Aids,
}

#[pymethods]
impl Opponent {
    #[new]
    #[pyo3(signature = (level = "medium", seed = 0, weights = None, tables = None))]
    fn new(
        level: &str,
        seed: u64,
        weights: Option<Py<Weights>>,
        tables: Option<Py<Tables>>,
    ) -> PyResult<Opponent> {
        Ok(Opponent {
            opponent: engine::Opponent::new(parse(level)?, seed),
            seed,
            aids: Aids { weights, tables },
        })
    }

    /// Its level.
    #[getter]
    fn level(&self) -> String {
        self.opponent.level().to_string()
    }

    /// Its move, or None if the game is over. "master" thinks for about a second.
    fn choose(&self, game: &Bound<'_, Game>) -> PyResult<Option<Move>> {
        let py = game.py();
        // With a copy, other threads may use the game meanwhile.
        let game = game.try_borrow()?.game.clone();
        self.aids.require_suited_to(game.rules())?;
        let weights = self.aids.weights.as_ref().map(|weights| &weights.get().0);
        let hook = self.aids.tables.as_ref().map(|tables| tables.get().hook());
        let endgames = hook.as_ref().map(|hook| &hook.endgames);
        let choice = py.detach(|| self.opponent.choose_with(&game, weights, endgames));
        if let Some(hook) = hook {
            hook.check()?;
        }
        Ok(choice.map(|mv| Move::new(game.position(), mv)))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        let Aids { weights, tables } = &self.aids;
        stored::reduce_to_class::<Opponent>(py, (self.level(), self.seed, weights, tables))
    }

    fn __repr__(&self) -> String {
        format!("<Opponent {} with seed {}>", self.level(), self.seed)
    }
}
