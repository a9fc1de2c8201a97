//! Many games stepped in one call, for learning agents.
//!
//! A game is one round of a match, played for money. Its actions and planes are those of
//! [`learning`](crate::learning), so they show no covered piece.
//!
//! ```
//! use square_core::batch::{Batch, Buffers};
//! use square_core::{Players, Rules, Seat};
//!
//! let mut batch = Batch::new(Rules::new(Players::Three), 64);
//! let space = batch.space();
//! let mut masks = vec![false; 64 * space.actions()];
//! let mut planes = vec![0u8; 64 * space.observation_len()];
//! let mut rewards = vec![0f32; 64 * 3];
//! let mut episodes = vec![0u8; 64];
//! batch.observe(&mut masks, &mut planes)?;
//!
//! let first_legal = |mask: &[bool]| mask.iter().position(|&legal| legal).unwrap() as u32;
//! let actions: Vec<u32> = masks.chunks(space.actions()).map(first_legal).collect();
//! batch.step_raw(&actions, Buffers::new(&mut masks, &mut planes, &mut rewards, &mut episodes))?;
//! assert!(batch.turns().all(|seat| seat == Seat::Blue));
//! # Ok::<(), square_core::batch::BatchError>(())
//! ```

mod buffers;
mod environment;
mod error;
mod job;
mod workers;

use alloc::{vec, vec::Vec};
use core::num::NonZeroUsize;

pub use buffers::{Buffers, Episode};
use environment::{Environment, Settings};
use error::check_length;
pub use error::{BatchError, BatchErrorKind};
use job::{AnyAction, Job};

use crate::{
    game::Match,
    learning::{Action, Encoder, Space},
    moves::Move,
    piece::Seat,
    round::Round,
    rules::{RoundRules, Rules},
    stakes::Stakes,
    view::View,
};

/// A job's games stay in the first cache between playing their moves and observing them.
const GAMES_PER_JOB: usize = 64;
/// Fewer games than this are stepped in less time than it takes to start a thread.
const MIN_GAMES_PER_THREAD: usize = 512;

/// Rounds under the same rules that are stepped together. Each starts again when it ends.
///
/// ```
/// use square_core::batch::{Batch, Buffers, Episode};
/// use square_core::{Players, Rules};
///
/// let mut batch = Batch::new(Rules::new(Players::Three), 1);
/// let space = batch.space();
/// let mut mask = vec![false; space.actions()];
/// let mut planes = vec![0f32; space.observation_len()];
/// let mut rewards = [0.0; 3];
/// let mut episodes = [Episode::Running];
/// for text in ["Sc3", "Sd3", "Sc4", "Sd4"] {
///     let action = space.action(text.parse()?).unwrap();
///     batch.step(&[action], Buffers::new(&mut mask, &mut planes, &mut rewards, &mut episodes))?;
/// }
/// assert_eq!(rewards, [-50.0, 0.0, 0.0]); // Red has closed a square, and paid its value.
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Batch {
    space: Space,
    settings: Settings,
    threads: NonZeroUsize,
    games: Vec<Environment>,
    /// The move of each action. Looking it up spares two divisions.
    move_of_action: Vec<Move>,
    /// Each game's move in the step under way.
    chosen: Vec<Move>,
}

impl Batch {
    /// This many games of a match's first round, stepped on one thread.
    pub fn new(rules: Rules, games: usize) -> Batch {
        Batch::from_open_match(&Match::new(rules), games)
    }

    /// This many games from the current round and money of a match, to which each returns when it
    /// ends.
    ///
    /// # Errors
    ///
    /// That round is over.
    pub fn from_match(start: &Match, games: usize) -> Result<Batch, BatchError> {
        if start.outcome().is_some() {
            return Err(BatchError::game_over());
        }
        Ok(Batch::from_open_match(start, games))
    }

    fn from_open_match(game: &Match, games: usize) -> Batch {
        let space = Space::new(game.rules());
        let start = Environment::new(game.round.position, game.stakes);
        let actions = (0..space.actions()).map(Action::new);
        let move_of_action: Vec<Move> =
            actions.filter_map(|action| space.to_move(action)).collect();
        Batch {
            space,
            settings: Settings {
                rules: game.round.rules,
                start,
                ply_limit: u64::MAX,
            },
            threads: NonZeroUsize::MIN,
            games: vec![start; games],
            chosen: vec![move_of_action[0]; games],
            move_of_action,
        }
    }

    /// Cuts a game off this many moves after it started or was set, and at the earliest after one.
    /// Without this, only the rules' turn limit ends a long round.
    #[must_use]
    pub fn ply_limit(mut self, plies: u32) -> Batch {
        self.settings.ply_limit = plies.into();
        self
    }

    /// Sets the number of threads for a step, of which one is used for each 512 games. The results
    /// do not depend on it. Without the `std` feature there is one.
    #[must_use]
    pub fn threads(self, threads: NonZeroUsize) -> Batch {
        Batch { threads, ..self }
    }

    /// The numbering of actions and the shape of the planes.
    pub fn space(&self) -> Space {
        self.space
    }

    /// The seat to move in each game.
    pub fn turns(&self) -> impl ExactSizeIterator<Item = Seat> + Clone {
        self.games.iter().map(|game| game.position.turn)
    }

    /// The round in one of the games, covered pieces included. Show an agent its
    /// [`view`](Batch::view) instead.
    pub fn round(&self, index: usize) -> Option<Round> {
        Some(Round {
            position: self.games.get(index)?.position,
            rules: self.settings.rules,
        })
    }

    /// What the players see in one of the games, money included.
    pub fn view(&self, index: usize) -> Option<View> {
        Some(View {
            stakes: Some(self.games.get(index)?.stakes),
            ..self.round(index)?.view()
        })
    }

    /// Makes one game the current round of a match, with its money. When it ends, it returns to the
    /// batch's start like any other.
    ///
    /// # Errors
    ///
    /// There is no such game, or the round is over or has other rules.
    pub fn set(&mut self, index: usize, game: &Match) -> Result<(), BatchError> {
        self.set_with_stakes(index, &game.round, game.stakes)
    }

    /// Like [`set`](Batch::set), for a round that was built from bits or assumed from a view. It is
    /// played for the money of the batch's start.
    ///
    /// # Errors
    ///
    /// There is no such game, or the round is over or has other rules.
    pub fn set_round(&mut self, index: usize, round: &Round) -> Result<(), BatchError> {
        self.set_with_stakes(index, round, self.settings.start.stakes)
    }

    fn set_with_stakes(
        &mut self,
        index: usize,
        round: &Round,
        stakes: Stakes,
    ) -> Result<(), BatchError> {
        self.check_index(index)?;
        if round.rules != self.settings.rules {
            return Err(BatchError::other_rules());
        }
        if round.outcome().is_some() {
            return Err(BatchError::game_over());
        }
        self.games[index] = Environment::new(round.position, stakes);
        Ok(())
    }

    /// Returns one game to the batch's start.
    ///
    /// # Errors
    ///
    /// There is no such game.
    pub fn reset_one(&mut self, index: usize) -> Result<(), BatchError> {
        self.check_index(index)?;
        self.games[index] = self.settings.start;
        Ok(())
    }

    /// Makes one game the same as another, down to its money and its count of plies.
    ///
    /// # Errors
    ///
    /// There is no such game.
    pub fn copy(&mut self, from: usize, to: usize) -> Result<(), BatchError> {
        self.check_index(from)?;
        self.check_index(to)?;
        self.games[to] = self.games[from];
        Ok(())
    }

    /// Writes each game's mask and planes, as a step does. `T` may be `f32` or `u16`, or `u8` if no
    /// square is worth more than 1,275.
    ///
    /// # Errors
    ///
    /// A slice has the wrong length, or `T` is too narrow.
    pub fn observe<T: Copy + TryFrom<u16>>(
        &self,
        masks: &mut [bool],
        planes: &mut [T],
    ) -> Result<(), BatchError> {
        self.check_observations(self.games.len(), masks, planes)?;
        let positions = self.games.iter().map(|game| &game.position);
        encoder(&self.settings.rules)?.write(positions, masks, planes);
        Ok(())
    }

    /// Writes the mask and planes with which a game ended in the last step, before it started
    /// again. The mask is clear unless the game was cut off.
    ///
    /// # Errors
    ///
    /// There is no such game, the last step did not end it or it has been set or reset since, a
    /// slice has the wrong length for one game, or `T` is too narrow.
    pub fn last_observation<T: Copy + TryFrom<u16>>(
        &self,
        index: usize,
        mask: &mut [bool],
        planes: &mut [T],
    ) -> Result<(), BatchError> {
        self.check_index(index)?;
        let Some(position) = &self.games[index].last_position else {
            return Err(BatchError::not_ended(index));
        };
        self.check_observations(1, mask, planes)?;
        encoder(&self.settings.rules)?.write([position], mask, planes);
        Ok(())
    }

    /// Takes one action in each game. Where a game ends, the mask and planes are those of the next
    /// one.
    ///
    /// # Errors
    ///
    /// A slice has the wrong length, `T` is too narrow, or an action is illegal. Nothing changes
    /// then.
    pub fn step<T, E>(
        &mut self,
        actions: &[Action],
        buffers: Buffers<'_, T, E>,
    ) -> Result<(), BatchError>
    where
        T: Copy + TryFrom<u16> + Send + Sync,
        E: From<Episode> + Send,
    {
        self.step_any(actions, buffers)
    }

    /// [`step`](Batch::step), with each action as its index.
    ///
    /// # Errors
    ///
    /// As for `step`.
    pub fn step_raw<T, E>(
        &mut self,
        actions: &[u32],
        buffers: Buffers<'_, T, E>,
    ) -> Result<(), BatchError>
    where
        T: Copy + TryFrom<u16> + Send + Sync,
        E: From<Episode> + Send,
    {
        self.step_any(actions, buffers)
    }

    fn step_any<T, E>(
        &mut self,
        actions: &[impl AnyAction],
        buffers: Buffers<'_, T, E>,
    ) -> Result<(), BatchError>
    where
        T: Copy + TryFrom<u16> + Send + Sync,
        E: From<Episode> + Send,
    {
        let games = self.games.len();
        let players = self.settings.rules.players.count();
        check_length("actions", actions.len(), games)?;
        self.check_observations(games, buffers.masks, buffers.planes)?;
        check_length("rewards", buffers.rewards.len(), games * players)?;
        check_length("episodes", buffers.episodes.len(), games)?;
        let encoder = encoder(&self.settings.rules)?;

        let mut whole = Job {
            space: self.space,
            players,
            games: &mut self.games,
            actions,
            moves: &mut self.chosen,
            buffers: Buffers::new(
                buffers.masks,
                buffers.planes,
                buffers.rewards,
                buffers.episodes,
            ),
        };
        let settings = &self.settings;
        let move_of_action = &self.move_of_action;
        let is_done = workers::try_share(
            self.threads.get().min(games / MIN_GAMES_PER_THREAD),
            whole.parts(GAMES_PER_JOB),
            |job| job.choose(settings, move_of_action).is_ok(),
            |job| job.run(settings, &encoder),
        );
        if is_done {
            return Ok(());
        }
        whole
            .choose(settings, move_of_action)
            .map_err(|index| BatchError::illegal(index, actions[index].to_action()))?;
        for mut job in whole.parts(GAMES_PER_JOB) {
            job.run(settings, &encoder);
        }
        Ok(())
    }

    fn check_index(&self, index: usize) -> Result<(), BatchError> {
        if index >= self.games.len() {
            return Err(BatchError::no_such_game(index, self.games.len()));
        }
        Ok(())
    }

    fn check_observations<T>(
        &self,
        games: usize,
        masks: &[bool],
        planes: &[T],
    ) -> Result<(), BatchError> {
        // On a 32-bit machine the products can overflow, and then no slice is long enough.
        let masks_len = games.saturating_mul(self.space.actions());
        let planes_len = games.saturating_mul(self.space.observation_len());
        check_length("masks", masks.len(), masks_len)?;
        check_length("planes", planes.len(), planes_len)
    }
}

/// An encoder, if `T` holds every number that the planes can have.
fn encoder<T: Copy + TryFrom<u16>>(rules: &RoundRules) -> Result<Encoder<'_, T>, BatchError> {
    Encoder::new(rules, |number| {
        T::try_from(number).map_err(|_| BatchError::overflow(number))
    })
}
