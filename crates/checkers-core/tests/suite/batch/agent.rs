//! A batch with its buffers, as a learning program would hold it.

use checkers_core::{
    Color, Square,
    batch::{Action, Batch, BatchError, Buffers, Episode},
};

/// The planes of an observation, in their documented order.
#[derive(Clone, Copy)]
pub(super) enum Plane {
    OwnMen,
    OwnKings,
    OpposingMen,
    OpposingKings,
    Capturing,
    Jumped,
    /// The huffable pieces and the king that has used up its quiet moves, where the rules have any.
    Marked,
}

pub(super) struct Agent {
    pub(super) batch: Batch,
    pub(super) masks: Vec<bool>,
    pub(super) planes: Vec<u8>,
    pub(super) rewards: Vec<f32>,
    pub(super) episodes: Vec<Episode>,
}

impl Agent {
    /// The buffers start with wrong values, so that a test sees any that the batch fails to write.
    pub(super) fn new(batch: Batch) -> Agent {
        let games = batch.positions().len();
        let mut masks = vec![true; games * batch.space().actions()];
        let mut planes = vec![9; games * batch.space().observation_len()];
        batch.observe(&mut masks, &mut planes).unwrap();
        Agent {
            batch,
            masks,
            planes,
            rewards: vec![9.0; games],
            episodes: vec![Episode::CutOff; games],
        }
    }

    pub(super) fn step(&mut self, actions: &[Action]) -> Result<(), BatchError> {
        let buffers = Buffers::new(
            &mut self.masks,
            &mut self.planes,
            &mut self.rewards,
            &mut self.episodes,
        );
        self.batch.step(actions, buffers)
    }

    /// The legal actions of the first game.
    pub(super) fn legal(&self) -> Vec<Action> {
        (0..self.batch.space().actions())
            .filter(|&index| self.masks[index])
            .map(Action::new)
            .collect()
    }

    /// The squares that are set in a plane of the first game.
    pub(super) fn plane(&self, plane: Plane) -> Vec<Square> {
        let position = self.batch.position(0).unwrap();
        let rules = position.rules();
        let [_, ranks, files] = self.batch.space().shape();
        let mut squares = Vec::new();
        for square in rules.squares() {
            // Black sees the board turned round.
            let seen = match position.turn() {
                Color::White => square,
                Color::Black => rules.opposite(square).unwrap(),
            };
            let row = plane as usize * ranks + seen.rank().index();
            if self.planes[row * files + seen.file().index()] == 1 {
                squares.push(square);
            }
        }
        squares
    }
}
