//! Actions and planes for one view at a time.

use pyo3::prelude::*;
use square_core::learning::{self, Action};

use super::{game::Match, view::View};
use crate::{
    arrays::{self, Observation},
    errors::{OrRaise, exception},
    stored::{self, Reduced},
};

/// The action numbers and planes for a match's board and players, which never change.
///
/// With n points, action s * n + t takes piece s to point t. Piece 0 is a small one from the
/// reserve, 1 a big one, and 2 + p the one on point p. There are four planes for each player, the
/// mover first: visible small pieces, big pieces, and the two counts of the reserve. Then come the
/// squares' values in fives, and the point of a lifted piece. No plane shows a covered piece.
#[pyclass(module = "square_core", frozen)]
pub(super) struct Space {
    space: learning::Space,
    rules: square_core::Rules,
}

impl Space {
    pub(super) fn of(rules: square_core::Rules) -> Space {
        Space {
            space: learning::Space::new(&rules),
            rules,
        }
    }
}

#[pymethods]
impl Space {
    #[new]
    fn new(game: &Match) -> Space {
        Space::of(*game.0.game().rules())
    }

    /// The number of actions, which is the length of a mask.
    #[getter]
    fn actions(&self) -> usize {
        self.space.actions()
    }

    /// The numbers of planes, ranks and files in an observation.
    #[getter]
    fn shape(&self) -> (usize, usize, usize) {
        self.space.shape().into()
    }

    /// The mask and the uint16 planes of a view.
    fn observe<'py>(&self, py: Python<'py>, view: &View) -> PyResult<Observation<'py>> {
        let space = &self.space;
        arrays::observation(
            py,
            space.actions(),
            space.shape(),
            |mask, planes: &mut [u16]| space.observe(&view.0, mask, planes).or_raise(),
        )
    }

    /// The number of a move on this board.
    #[pyo3(signature = (r#move, /))]
    fn to_action(&self, r#move: &str) -> PyResult<usize> {
        let mv = r#move.parse().or_raise()?;
        let action = self.space.action(mv).map(Action::index);
        action.ok_or_else(|| {
            exception(
                "MoveError",
                format!("{mv} is off the board"),
                "off-board",
                ().into(),
            )
        })
    }

    /// The move with this number.
    fn to_move(&self, action: usize) -> PyResult<String> {
        let mv = self.space.to_move(Action::new(action)).ok_or_else(|| {
            let message = format!("there is no action {action}");
            exception("BatchError", message, "illegal-action", ().into())
        })?;
        Ok(mv.to_string())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        let record = square_core::Record::new(square_core::Match::new(self.rules));
        stored::reduce_to_class::<Space>(py, (Match(record),))
    }
}
