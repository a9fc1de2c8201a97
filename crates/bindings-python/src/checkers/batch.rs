//! Many games stepped in one call.

use checkers_core::{
    Color,
    batch::{self, Buffers},
};
use numpy::PyArray1;
use pyo3::{exceptions::PyIndexError, prelude::*};

use super::{counting, game::Game, position::Position, space::Space};
use crate::{
    arrays::{self, Arrays, Observation, Output, Outputs, Shapes, with_plane_type},
    errors::OrRaise,
    values,
};

/// Games of one variant that are stepped together, for learning agents. Space describes the actions
/// and the planes.
///
/// `start` is a Position, or rules with which `fen` may be given. A game returns there in the step
/// that ends it. Draws are claimed as soon as they may be, and a game is cut off at `ply_limit`.
/// A call that raises changes no game and no array. A batch can be copied, but not pickled.
#[pyclass(module = "checkers_core")]
pub(super) struct Batch {
    batch: batch::Batch,
    rules: checkers_core::Rules,
    shapes: Shapes,
}

#[pymethods]
impl Batch {
    #[new]
    #[pyo3(signature = (start, games, *, fen = None, ply_limit = 400, threads = 1))]
    fn new(
        start: &Bound<'_, PyAny>,
        games: usize,
        fen: Option<&str>,
        ply_limit: u32,
        threads: usize,
    ) -> PyResult<Batch> {
        let root = counting::root(start, fen)?;
        let space = batch::Space::new(root.rules());
        let shapes = Shapes::new(games, space.actions(), space.shape(), None)?;
        values::positive("ply_limit", ply_limit as usize)?;
        let threads = values::positive("threads", threads)?;
        let batch = start
            .py()
            .detach(|| batch::Batch::from_position(root, games));
        Ok(Batch {
            batch: batch.or_raise()?.ply_limit(ply_limit).threads(threads),
            rules: *root.rules(),
            shapes,
        })
    }

    /// The actions and planes.
    #[getter]
    fn space(&self) -> Space {
        Space::of(self.rules)
    }

    /// New Buffers that hold each game's mask and planes. The planes' dtype is uint8, unless it is
    /// given as float32 or bool.
    #[pyo3(signature = (dtype = None))]
    fn buffers<'py>(
        &self,
        py: Python<'py>,
        dtype: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let buffers = self.shapes.zeros(&arrays::plane_dtype(py, dtype))?;
        self.observe(py, buffers.extract()?)?;
        Ok(buffers)
    }

    /// Writes each game's mask and planes into the buffers, as is needed after `set` or `copy_game`.
    fn observe(&self, py: Python<'_>, buffers: Arrays<'_>) -> PyResult<()> {
        let Arrays(masks, planes, ..) = &buffers;
        with_plane_type!(planes, [u8, f32, bool], |T| {
            let mut masks = Output::borrow("masks", masks, &self.shapes.masks)?;
            let mut planes = Output::<T>::borrow("planes", planes, &self.shapes.planes)?;
            let masks = masks.slice()?;
            let planes = planes.slice()?;
            py.detach(|| self.batch.observe(masks, planes)).or_raise()
        })
    }

    /// Takes one action in each game, and writes straight into the buffers. A reward is 1, 0 or -1
    /// for the side that acted. Where a game ends, the mask and planes are those of the next one.
    fn step(&mut self, actions: &Bound<'_, PyAny>, buffers: Arrays<'_>) -> PyResult<()> {
        let py = actions.py();
        let Batch { batch, shapes, .. } = self;
        let actions = arrays::actions(actions, shapes.games())?;
        with_plane_type!(buffers.planes(), [u8, f32, bool], |T| {
            let mut outputs = Outputs::<T>::borrow(&buffers, shapes)?;
            let buffers = outputs.lend(Buffers::new)?;
            py.detach(|| batch.step_raw(&actions, buffers)).or_raise()
        })
    }

    /// Who acts next in each game: 0 for the side that starts under the rules, and 1 for the other.
    fn turns<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<u8>> {
        let is_second = |turn: Color| u8::from(turn != self.rules.first_mover());
        PyArray1::from_iter(py, self.batch.turns().map(is_second))
    }

    /// The position in one game. A capture shows once its last jump has been made.
    fn position(&self, index: usize) -> PyResult<Position> {
        let position = self.batch.position(index).map(Position);
        position.ok_or_else(|| PyIndexError::new_err(format!("there is no game {index}")))
    }

    /// The mask and the uint8 planes with which a game ended in the last step, as the side that did
    /// not act sees them. The mask is clear unless the game was cut off.
    fn last_observation<'py>(&self, py: Python<'py>, index: usize) -> PyResult<Observation<'py>> {
        let space = self.batch.space();
        arrays::observation(
            py,
            space.actions(),
            space.shape(),
            |mask, planes: &mut [u8]| self.batch.last_observation(index, mask, planes).or_raise(),
        )
    }

    /// Makes one game go on from a Game, with its draw counters.
    fn set(&mut self, index: usize, game: &Game) -> PyResult<()> {
        self.batch.set(index, &game.game).or_raise()
    }

    /// Returns every game to the batch's start.
    fn reset(&mut self) -> PyResult<()> {
        (0..self.shapes.games()).try_for_each(|index| self.reset_one(index))
    }

    /// Returns one game to the batch's start.
    fn reset_one(&mut self, index: usize) -> PyResult<()> {
        self.batch.reset_one(index).or_raise()
    }

    /// Makes the game `target` the same as `source`, down to a capture that is under way.
    fn copy_game(&mut self, source: usize, target: usize) -> PyResult<()> {
        self.batch.copy(source, target).or_raise()
    }

    fn __len__(&self) -> usize {
        self.shapes.games()
    }

    fn __copy__(&self) -> Batch {
        Batch {
            batch: self.batch.clone(),
            rules: self.rules,
            shapes: self.shapes.clone(),
        }
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> Batch {
        self.__copy__()
    }
}
