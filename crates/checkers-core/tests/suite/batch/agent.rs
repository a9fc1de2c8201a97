//! A batch with its buffers, as a learning program would hold it.

use checkers_core::{
    Color, Game, Grid, Move, Position, Rules, Square,
    batch::{Action, Batch, BatchError, Buffers, Episode, Space},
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

/// The documented directions of the actions, in files to the mover's right and ranks forwards.
pub(super) fn directions(rules: &Rules) -> Vec<(isize, isize)> {
    const DIAGONAL: [(isize, isize); 4] = [(-1, 1), (1, 1), (-1, -1), (1, -1)];
    const ORTHOGONAL: [(isize, isize); 4] = [(0, 1), (1, 0), (-1, 0), (0, -1)];
    match rules.grid() {
        Grid::Orthogonal => ORTHOGONAL.to_vec(),
        _ => [DIAGONAL, ORTHOGONAL].concat(),
    }
}

pub(super) fn legal_in(mask: &[bool]) -> Vec<Action> {
    let legal = (0..mask.len()).filter(|&index| mask[index]);
    legal.map(Action::new).collect()
}

/// Plays a move and claims any draw, as a batch does. If the game ends, returns the mover's reward.
pub(super) fn play_and_claim(game: &mut Game, mv: Move) -> Option<f32> {
    let mover = game.turn();
    game.play(mv).unwrap();
    if game.claimable_draw().is_some() {
        game.claim_draw().unwrap();
    }
    Some(match game.outcome()?.winner() {
        Some(winner) if winner == mover => 1.0,
        Some(_) => -1.0,
        None => 0.0,
    })
}

/// One game's mask and planes.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Seen {
    pub(super) mask: Vec<bool>,
    pub(super) planes: Vec<u8>,
}

impl Seen {
    /// Slices of the right lengths, in which a test sees any item that is not written.
    pub(super) fn wrong(space: &Space) -> Seen {
        Seen {
            mask: vec![true; space.actions()],
            planes: vec![9; space.observation_len()],
        }
    }

    /// What a [`Space`] shows of a position after the first actions of a move.
    pub(super) fn of(position: &Position, actions: &[Action]) -> Seen {
        let space = Space::new(position.rules());
        let mut seen = Seen::wrong(&space);
        space
            .observe_partial(position, actions, &mut seen.mask, &mut seen.planes)
            .unwrap();
        seen
    }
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
        legal_in(&self.masks[..self.batch.space().actions()])
    }

    pub(super) fn observe(&mut self) {
        self.batch
            .observe(&mut self.masks, &mut self.planes)
            .unwrap();
    }

    pub(super) fn seen(&self, game: usize) -> Seen {
        let games = self.rewards.len();
        let mask = self.masks.chunks(self.masks.len() / games).nth(game);
        let planes = self.planes.chunks(self.planes.len() / games).nth(game);
        Seen {
            mask: mask.unwrap().to_vec(),
            planes: planes.unwrap().to_vec(),
        }
    }

    pub(super) fn has_the_buffers_of(&self, other: &Agent) -> bool {
        self.masks == other.masks
            && self.planes == other.planes
            && self.rewards == other.rewards
            && self.episodes == other.episodes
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
