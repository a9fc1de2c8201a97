//! Actions and planes for one position at a time.

use checkers_core::batch::{self, Action};
use pyo3::prelude::*;

use super::{
    moves::{Move, MoveArgument},
    position::Position,
    rules::{Rules, RulesArgument},
};
use crate::{
    arrays::{self, Observation},
    errors::OrRaise,
    stored::{self, Reduced},
};

/// The action numbers and planes of a variant, which never change. Both are as the side to move
/// sees the board.
///
/// An action is one step, jump or huff, so a move may take several. The planes hold the mover's men
/// and kings, the opponent's men and kings, the piece that is in the middle of a capture, and the
/// pieces that it has jumped. With huffing or a limit on king moves there is a seventh.
#[pyclass(module = "checkers_core", frozen)]
pub(super) struct Space {
    space: batch::Space,
    rules: checkers_core::Rules,
}

impl Space {
    pub(super) fn of(rules: checkers_core::Rules) -> Space {
        Space {
            space: batch::Space::new(&rules),
            rules,
        }
    }
}

fn to_actions(indices: Vec<usize>) -> Vec<Action> {
    indices.into_iter().map(Action::new).collect()
}

#[pymethods]
impl Space {
    #[new]
    fn new(rules: RulesArgument) -> Space {
        Space::of(rules.0)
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

    /// The mask and the uint8 planes of a position, after the actions that its mover has taken so far.
    #[pyo3(signature = (position, actions = Vec::new()))]
    #[pyo3(text_signature = "($self, position, actions=())")]
    fn observe<'py>(
        &self,
        py: Python<'py>,
        position: &Position,
        actions: Vec<usize>,
    ) -> PyResult<Observation<'py>> {
        let space = &self.space;
        let actions = to_actions(actions);
        arrays::observation(
            py,
            space.actions(),
            space.shape(),
            |mask, planes: &mut [u8]| {
                space
                    .observe_partial(&position.0, &actions, mask, planes)
                    .or_raise()
            },
        )
    }

    /// The actions that make up a legal move, or its text.
    fn to_actions(&self, position: &Position, r#move: MoveArgument) -> PyResult<Vec<usize>> {
        let mv = r#move.resolve(&position.0)?;
        let actions = self.space.to_actions(&position.0, mv).or_raise()?;
        Ok(actions.into_iter().map(Action::index).collect())
    }

    /// The move that some actions make up, or None if it needs more. An illegal one raises BatchError.
    fn to_move(&self, position: &Position, actions: Vec<usize>) -> PyResult<Option<Move>> {
        let mv = self.space.to_move(&position.0, &to_actions(actions));
        Ok(mv.or_raise()?.map(|mv| Move::new(&position.0, mv)))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Reduced<'py>> {
        stored::reduce_to_class::<Space>(py, (Rules(self.rules),))
    }
}
