//! A computer player of a set strength.

use pyo3::prelude::*;
use square_engine::Level;

use super::{game::Match, view::View};
use crate::{
    stored::{self, Reduced},
    values::parse,
};

/// A computer player. Its move depends on its level, its seed and the round's moves alone.
///
/// The levels are "random", "easy", "medium" and "hard". The last two remember half and all of what
/// they have seen covered, and none looks under a piece.
#[pyclass(module = "square_core", frozen)]
pub(super) struct Opponent {
    level: Level,
    seed: u64,
}

#[pymethods]
impl Opponent {
    #[new]
    #[pyo3(signature = (level = "medium", seed = 0))]
    fn new(level: &str, seed: u64) -> PyResult<Opponent> {
        Ok(Opponent {
            level: parse(level)?,
            seed,
        })
    }

    /// Its level.
    #[getter]
    fn level(&self) -> String {
        self.level.to_string()
    }

    /// Its move for the seat whose turn it is, or None if the round is over.
    ///
    /// Given a View and not the Match, it has seen no move, and so remembers nothing.
    fn choose(&self, game: &Bound<'_, PyAny>) -> PyResult<Option<String>> {
        let mut opponent = square_engine::Opponent::new(self.level, self.seed);
        let view = if let Ok(view) = game.cast::<View>() {
            view.get().0
        } else {
            let record = &game.cast::<Match>()?.try_borrow()?.0;
            for receipt in record.receipts() {
                opponent.observe(receipt.report());
            }
            record.game().view()
        };
        let choice = game.py().detach(|| opponent.choose(&view));
        Ok(choice.map(|mv| mv.to_string()))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        stored::reduce_to_class::<Opponent>(py, (self.level(), self.seed))
    }

    fn __repr__(&self) -> String {
        format!("<Opponent {} with seed {}>", self.level, self.seed)
    }
}
