//! Many rounds stepped in one call.

use numpy::PyArray1;
use pyo3::{exceptions::PyIndexError, prelude::*};
use square_core::batch::{self, Buffers};

use super::{game::Match, space::Space, view::View};
use crate::{
    arrays::{self, Arrays, Observation, Output, Outputs, Shapes, with_plane_type},
    errors::OrRaise,
    values,
};

/// Rounds that are stepped together, for learning agents. Space describes the actions and planes.
///
/// Each game is the current round of the Match `start`, with its money, and returns there in the
/// step that ends it. A call that raises changes no game and no array. A batch can be copied, but
/// not pickled.
#[pyclass(module = "square_core")]
pub(super) struct Batch {
    batch: batch::Batch,
    rules: square_core::Rules,
    shapes: Shapes,
}

#[pymethods]
impl Batch {
    #[new]
    #[pyo3(signature = (start, games, *, ply_limit = None, threads = 1))]
    fn new(start: &Match, games: usize, ply_limit: Option<u32>, threads: usize) -> PyResult<Batch> {
        let start = start.0.game();
        let rules = *start.rules();
        let space = square_core::learning::Space::new(&rules);
        let players = rules.players().count();
        let shapes = Shapes::new(games, space.actions(), space.shape(), Some(players))?;
        let mut batch = batch::Batch::from_match(start, games).or_raise()?;
        if let Some(plies) = ply_limit {
            values::positive("ply_limit", plies as usize)?;
            batch = batch.ply_limit(plies);
        }
        Ok(Batch {
            batch: batch.threads(values::positive("threads", threads)?),
            rules,
            shapes,
        })
    }

    /// The actions and planes.
    #[getter]
    fn space(&self) -> Space {
        Space::of(self.rules)
    }

    /// New Buffers that hold each game's mask and planes. The planes' dtype is uint8, unless it is
    /// given as uint16 or float32. A square worth over 1,275 needs one of those.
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
        with_plane_type!(planes, [u8, u16, f32], |T| {
            let mut masks = Output::borrow("masks", masks, &self.shapes.masks)?;
            let mut planes = Output::<T>::borrow("planes", planes, &self.shapes.planes)?;
            let masks = masks.slice()?;
            let planes = planes.slice()?;
            py.detach(|| self.batch.observe(masks, planes)).or_raise()
        })
    }

    /// Takes one action in each game, and writes straight into the buffers. Each player's reward is
    /// the money won in this step, less any fine. Where a game ends, the mask and planes are those
    /// of the next one.
    fn step(&mut self, actions: &Bound<'_, PyAny>, buffers: Arrays<'_>) -> PyResult<()> {
        let py = actions.py();
        let Batch { batch, shapes, .. } = self;
        let actions = arrays::actions(actions, shapes.games())?;
        with_plane_type!(buffers.planes(), [u8, u16, f32], |T| {
            let mut outputs = Outputs::<T>::borrow(&buffers, shapes)?;
            let buffers = outputs.lend(Buffers::new)?;
            py.detach(|| batch.step_raw(&actions, buffers)).or_raise()
        })
    }

    /// Who acts next in each game, as an index into the seats.
    fn turns<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<u8>> {
        PyArray1::from_iter(py, self.batch.turns().map(|seat| seat.index() as u8))
    }

    /// What the players see in one game, money included.
    fn view(&self, index: usize) -> PyResult<View> {
        let view = self.batch.view(index).map(View);
        view.ok_or_else(|| PyIndexError::new_err(format!("there is no game {index}")))
    }

    /// The mask and the uint16 planes with which a game ended in the last step. The mask is clear
    /// unless the game was cut off.
    fn last_observation<'py>(&self, py: Python<'py>, index: usize) -> PyResult<Observation<'py>> {
        let space = self.batch.space();
        arrays::observation(
            py,
            space.actions(),
            space.shape(),
            |mask, planes: &mut [u16]| self.batch.last_observation(index, mask, planes).or_raise(),
        )
    }

    /// Makes one game the current round of a Match, with its money.
    fn set(&mut self, index: usize, game: &Match) -> PyResult<()> {
        self.batch.set(index, game.0.game()).or_raise()
    }

    /// Returns every game to the batch's start.
    fn reset(&mut self) -> PyResult<()> {
        (0..self.shapes.games()).try_for_each(|index| self.reset_one(index))
    }

    /// Returns one game to the batch's start.
    fn reset_one(&mut self, index: usize) -> PyResult<()> {
        self.batch.reset_one(index).or_raise()
    }

    /// Makes the game `target` the same as `source`.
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
