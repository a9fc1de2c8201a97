//! Many games stepped in one call, for learning agents.
//!
//! [`Space`] numbers the actions and lays out the planes. It also encodes a single position, and
//! maps moves to actions and back.
//!
//! ```
//! use checkers_core::{Rules, batch::{Action, Batch, Buffers, Episode}};
//!
//! let mut batch = Batch::new(Rules::ENGLISH, 64);
//! let space = batch.space();
//! let mut masks = vec![false; 64 * space.actions()];
//! let mut planes = vec![0f32; 64 * space.observation_len()];
//! let (mut rewards, mut episodes) = (vec![0f32; 64], vec![Episode::Running; 64]);
//! batch.observe(&mut masks, &mut planes)?;
//!
//! let first_legal = |mask: &[bool]| Action::new(mask.iter().position(|&legal| legal).unwrap());
//! let actions: Vec<Action> = masks.chunks(space.actions()).map(first_legal).collect();
//! batch.step(&actions, Buffers::new(&mut masks, &mut planes, &mut rewards, &mut episodes))?;
//! assert!(batch.positions().all(|position| position.turn() != Rules::ENGLISH.first_mover()));
//! # Ok::<(), checkers_core::batch::BatchError>(())
//! ```

mod action_sets;
mod block;
mod buffers;
mod choices;
mod encoder;
mod environment;
mod error;
mod job;
mod observation;
mod short_route;
mod simple;
mod single;
mod space;
mod space_error;
mod symmetry;
mod workers;

use alloc::vec::Vec;
use core::num::NonZeroUsize;

use action_sets::ActionSets;
use block::{BLOCK_LEN, Block, Settings};
pub use buffers::{Buffers, Episode};
use encoder::Encoder;
use environment::Environment;
use error::check_length;
pub use error::{BatchError, BatchErrorKind};
use job::{AnyAction, Job};
pub use space::{Action, ActionKind, Space};
pub use space_error::{SpaceError, SpaceErrorKind};
pub use symmetry::Symmetry;

use crate::{
    board::Color,
    game::Game,
    kernels::{Instructions, spread::Spreader},
    position::{Position, variant::Variant},
    rules::Rules,
};

const DEFAULT_PLY_LIMIT: u32 = 400;
/// Fewer games than this are stepped in less time than it takes to start a thread.
const MIN_GAMES_PER_THREAD: usize = 1024;

/// Games of one variant that are stepped together. One jump is one action, so a side may act
/// several times in a row.
///
/// ```
/// use checkers_core::{Color, Position, Rules, batch::{Batch, Buffers, Episode}};
///
/// // White's only move takes Black's last piece.
/// let start = Position::from_fen(Rules::ENGLISH, "W:W18:B14")?;
/// let mut batch = Batch::from_position(start, 1)?;
/// let space = batch.space();
/// let mut mask = vec![false; space.actions()];
/// let mut planes = vec![0u8; space.observation_len()];
/// let mut rewards = [0.0];
/// let mut episodes = [Episode::Running];
///
/// let actions = space.to_actions(&start, start.parse_move("18x9")?)?;
/// batch.step(&actions, Buffers::new(&mut mask, &mut planes, &mut rewards, &mut episodes))?;
/// assert_eq!(rewards, [1.0]);
/// assert_eq!(episodes, [Episode::Finished]);
/// assert_eq!(batch.position(0), Some(start)); // The game has started again.
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Batch {
    settings: Settings,
    encoder: Encoder,
    threads: NonZeroUsize,
    /// All blocks but the last are full.
    blocks: Vec<Block>,
    /// The number of games.
    len: usize,
}

impl Batch {
    /// This many games from the start position, cut off at 400 plies and stepped on one thread.
    pub fn new(variant: impl Variant, games: usize) -> Batch {
        Batch::from_open_position(Position::new(variant).to_dynamic(), games)
    }

    /// This many games from any position, to which each returns when it ends.
    ///
    /// # Errors
    ///
    /// The game is over in that position.
    pub fn from_position<V: Variant>(
        position: Position<V>,
        games: usize,
    ) -> Result<Batch, BatchError> {
        if Game::from_position(position).outcome().is_some() {
            return Err(BatchError::game_over());
        }
        Ok(Batch::from_open_position(position.to_dynamic(), games))
    }

    /// A batch that starts from a position in which the game is not over. This is inline, like all
    /// below it, so that only a program with a batch compiles it.
    #[inline]
    fn from_open_position(start: Position, games: usize) -> Batch {
        let space = Space::new(start.rules());
        let settings = Settings {
            space,
            sets: ActionSets::new(&space),
            start,
            new_game: Environment::new(&start),
            ply_limit: DEFAULT_PLY_LIMIT,
        };
        let blocks = (0..games)
            .step_by(BLOCK_LEN)
            .map(|first| Block::new(&settings, BLOCK_LEN.min(games - first)))
            .collect();
        Batch {
            settings,
            encoder: Encoder::new(&space),
            threads: NonZeroUsize::MIN,
            blocks,
            len: games,
        }
    }

    /// Cuts a game off this many plies after it started or was set, from 1 to [`Game::MAX_PLIES`].
    #[inline]
    #[must_use]
    pub fn ply_limit(mut self, plies: u32) -> Batch {
        self.settings.ply_limit = plies.clamp(1, Game::MAX_PLIES as u32);
        self
    }

    /// Sets the number of threads for a step, of which one is used for each 1,024 games. The
    /// results do not depend on it. Without the `std` feature there is one.
    ///
    /// [`step_raw`](Batch::step_raw) gains more than [`step`](Batch::step), which writes the
    /// buffers on the calling thread because its `T` need not be `Send`.
    #[inline]
    #[must_use]
    pub fn threads(self, threads: NonZeroUsize) -> Batch {
        Batch { threads, ..self }
    }

    /// Writes masks and planes with these instructions, or the best below them that are available.
    /// The default is the best of all.
    #[inline]
    #[must_use]
    pub fn instructions(mut self, instructions: Instructions) -> Batch {
        self.encoder.spreader = Spreader::new(instructions);
        self
    }

    /// The numbering of actions and the shape of the planes.
    #[inline]
    pub fn space(&self) -> Space {
        self.settings.space
    }

    /// The position in one of the games. A capture shows in it once its last jump has been made.
    #[inline]
    pub fn position(&self, game: usize) -> Option<Position> {
        (game < self.len).then(|| self.game(game).position)
    }

    /// The position in each game.
    #[inline]
    pub fn positions(&self) -> impl ExactSizeIterator<Item = Position> + Clone {
        (0..self.len).map(|index| self.game(index).position)
    }

    /// The side to act in each game.
    #[inline]
    pub fn turns(&self) -> impl ExactSizeIterator<Item = Color> + Clone {
        (0..self.len).map(|index| self.game(index).position.state.turn)
    }

    /// Makes one game go on from a [`Game`], with its draw counters and the positions that it may
    /// repeat. When it ends, it returns to the batch's start like any other.
    ///
    /// ```
    /// use checkers_core::{Game, Rules, batch::Batch};
    ///
    /// let mut root = Game::new(Rules::ENGLISH);
    /// root.play_text(&"11-15".parse()?)?;
    ///
    /// let mut batch = Batch::new(Rules::ENGLISH, 2);
    /// batch.set(0, &root)?;
    /// batch.copy(0, 1)?;
    /// assert!(batch.positions().all(|position| position == *root.position()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// There is no game with this index, or the `Game` is over or has other rules.
    #[inline]
    pub fn set(&mut self, index: usize, game: &Game) -> Result<(), BatchError> {
        self.check_index(index)?;
        self.check_rules(game.rules())?;
        if game.outcome().is_some() {
            return Err(BatchError::game_over());
        }
        let block = &mut self.blocks[index / BLOCK_LEN];
        let game = Environment::from_game(game);
        block.set(&self.settings, index % BLOCK_LEN, &game, None);
        Ok(())
    }

    /// Like [`set`](Batch::set), for a position with no history. Its draw counters are at zero.
    ///
    /// # Errors
    ///
    /// There is no such game, or the position has other rules or the game is over in it.
    pub fn set_position<V: Variant>(
        &mut self,
        index: usize,
        position: &Position<V>,
    ) -> Result<(), BatchError> {
        self.set(index, &Game::from_position(*position))
    }

    /// Returns one game to the batch's start.
    ///
    /// # Errors
    ///
    /// There is no such game.
    #[inline]
    pub fn reset_one(&mut self, index: usize) -> Result<(), BatchError> {
        self.check_index(index)?;
        let settings = &self.settings;
        let block = &mut self.blocks[index / BLOCK_LEN];
        block.set(settings, index % BLOCK_LEN, &settings.new_game, None);
        Ok(())
    }

    /// Makes one game the same as another, down to its draw counters, its count of plies and a
    /// capture under way.
    ///
    /// # Errors
    ///
    /// There is no such game.
    #[inline]
    pub fn copy(&mut self, from: usize, to: usize) -> Result<(), BatchError> {
        self.check_index(from)?;
        self.check_index(to)?;
        let game = self.game(from).clone();
        let ending = self.blocks[from / BLOCK_LEN].ending(from % BLOCK_LEN);
        self.blocks[to / BLOCK_LEN].set(&self.settings, to % BLOCK_LEN, &game, ending);
        Ok(())
    }

    /// Writes each game's mask and planes, as a step does. `T` may be `f32`, `u8` or `bool`.
    ///
    /// # Errors
    ///
    /// A slice has the wrong length.
    pub fn observe<T: Copy + From<bool>>(
        &self,
        masks: &mut [bool],
        planes: &mut [T],
    ) -> Result<(), BatchError> {
        self.check_observations(self.len, masks, planes)?;
        let space = &self.settings.space;
        let masks = masks.chunks_mut(BLOCK_LEN * space.actions());
        let planes = planes.chunks_mut(BLOCK_LEN * space.observation_len());
        for ((block, masks), planes) in self.blocks.iter().zip(masks).zip(planes) {
            self.encoder.observe(&self.settings, block, masks, planes);
        }
        Ok(())
    }

    /// Writes the mask and planes with which a game ended in the last step, before it started
    /// again. They are as the side that did not act sees them. The mask is clear unless the game
    /// was cut off.
    ///
    /// ```
    /// use checkers_core::{Rules, batch::{Batch, Buffers}};
    ///
    /// let mut batch = Batch::new(Rules::ENGLISH, 1).ply_limit(1);
    /// let mut mask = vec![false; batch.space().actions()];
    /// let mut planes = vec![0u8; batch.space().observation_len()];
    /// batch.observe(&mut mask, &mut planes)?;
    /// let first_planes = planes.clone();
    ///
    /// let action = mask.iter().position(|&legal| legal).unwrap() as u32;
    /// batch.step_raw(&[action], Buffers::new(&mut mask, &mut planes, &mut [0.0], &mut [0u8]))?;
    /// assert_eq!(planes, first_planes); // The game was cut off, and has started again.
    ///
    /// batch.last_observation(0, &mut mask, &mut planes)?;
    /// assert_ne!(planes, first_planes);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// There is no such game, the last step did not end it or it has been set or reset since, or a
    /// slice has the wrong length for one game.
    pub fn last_observation<T: Copy + From<bool>>(
        &self,
        index: usize,
        mask: &mut [bool],
        planes: &mut [T],
    ) -> Result<(), BatchError> {
        self.check_index(index)?;
        let Some(ending) = self.blocks[index / BLOCK_LEN].ending(index % BLOCK_LEN) else {
            return Err(BatchError::not_ended(index));
        };
        self.check_observations(1, mask, planes)?;
        let position = self.settings.start.with_state(ending.state);
        let legal_moves = position.legal_moves();
        let moves: &[_] = match ending.episode {
            Episode::CutOff => &legal_moves,
            _ => &[],
        };
        self.settings
            .space
            .write(&ending.state, &[], moves, mask, planes);
        Ok(())
    }

    /// Takes one action in each game. Where a game ends, the mask and planes are those of the next
    /// one.
    ///
    /// # Errors
    ///
    /// A slice has the wrong length, or an action is illegal. Nothing changes then.
    pub fn step<T: Copy + From<bool>>(
        &mut self,
        actions: &[Action],
        mut buffers: Buffers<'_, T>,
    ) -> Result<(), BatchError> {
        self.check_step(actions.len(), &buffers)?;
        let settings = &self.settings;
        let is_done = workers::try_share(
            self.useful_threads(),
            Job::all(&mut self.blocks, actions),
            |job| job.first_illegal(settings).is_none(),
            |job| job.run(settings),
        );
        if !is_done {
            return self.step_alone(actions, buffers);
        }
        let parts = buffers.parts(&settings.space, BLOCK_LEN);
        for (block, mut buffers) in self.blocks.iter().zip(parts) {
            self.encoder.write_step(settings, block, &mut buffers);
        }
        Ok(())
    }

    /// [`step`](Batch::step), with each action as its index, and episodes that may be `u8`.
    ///
    /// # Errors
    ///
    /// As for `step`.
    pub fn step_raw<T, E>(
        &mut self,
        actions: &[u32],
        mut buffers: Buffers<'_, T, E>,
    ) -> Result<(), BatchError>
    where
        T: Copy + From<bool> + Send,
        E: From<Episode> + Send,
    {
        self.check_step(actions.len(), &buffers)?;
        let settings = &self.settings;
        let parts = buffers.parts(&settings.space, BLOCK_LEN);
        let is_done = workers::try_share(
            self.useful_threads(),
            Job::all(&mut self.blocks, actions).zip(parts),
            |(job, _)| job.first_illegal(settings).is_none(),
            |(job, buffers)| {
                job.run(settings);
                self.encoder.write_step(settings, job.block, buffers);
            },
        );
        if !is_done {
            return self.step_alone(actions, buffers);
        }
        Ok(())
    }

    /// Makes a step on the calling thread, or finds the first action that is illegal.
    fn step_alone<T: Copy + From<bool>, E: From<Episode>>(
        &mut self,
        actions: &[impl AnyAction],
        mut buffers: Buffers<'_, T, E>,
    ) -> Result<(), BatchError> {
        let settings = &self.settings;
        for (number, job) in Job::all(&mut self.blocks, actions).enumerate() {
            if let Some(game) = job.first_illegal(settings) {
                let index = number * BLOCK_LEN + game;
                return Err(BatchError::illegal(
                    index,
                    Action::new(actions[index].to_index()),
                ));
            }
        }
        // Each block is written out at once, while it is still in the first cache.
        let parts = buffers.parts(&settings.space, BLOCK_LEN);
        for (mut job, mut buffers) in Job::all(&mut self.blocks, actions).zip(parts) {
            job.run(settings);
            self.encoder.write_step(settings, job.block, &mut buffers);
        }
        Ok(())
    }

    #[inline]
    fn game(&self, index: usize) -> &Environment {
        &self.blocks[index / BLOCK_LEN].games[index % BLOCK_LEN]
    }

    #[inline]
    fn useful_threads(&self) -> usize {
        self.threads.get().min(self.len / MIN_GAMES_PER_THREAD)
    }

    #[inline]
    fn check_index(&self, index: usize) -> Result<(), BatchError> {
        if index >= self.len {
            return Err(BatchError::no_such_game(index, self.len));
        }
        Ok(())
    }

    #[inline]
    fn check_rules(&self, rules: &Rules) -> Result<(), BatchError> {
        let expected = self.settings.start.rules();
        if rules != expected {
            return Err(BatchError::other_rules(rules, expected));
        }
        Ok(())
    }

    fn check_step<T, E>(
        &self,
        actions: usize,
        buffers: &Buffers<'_, T, E>,
    ) -> Result<(), BatchError> {
        check_length("actions", actions, self.len)?;
        self.check_observations(self.len, buffers.masks, buffers.planes)?;
        check_length("rewards", buffers.rewards.len(), self.len)?;
        check_length("episodes", buffers.episodes.len(), self.len)
    }

    fn check_observations<T>(
        &self,
        games: usize,
        masks: &[bool],
        planes: &[T],
    ) -> Result<(), BatchError> {
        // On a 32-bit machine the products can overflow, and then no slice is long enough.
        let masks_len = games.saturating_mul(self.settings.space.actions());
        let planes_len = games.saturating_mul(self.settings.space.observation_len());
        check_length("masks", masks.len(), masks_len)?;
        check_length("planes", planes.len(), planes_len)
    }
}
