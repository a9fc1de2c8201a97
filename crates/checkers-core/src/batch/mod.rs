//! Many games stepped in one call, for learning agents.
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

mod buffers;
mod choices;
mod environment;
mod error;
mod observation;
mod space;

use alloc::{vec, vec::Vec};

pub use buffers::{Buffers, Episode};
use choices::{Choice, ChoiceFinder};
use environment::Environment;
pub use error::{BatchError, BatchErrorKind};
use observation::Observation;
pub use space::{Action, ActionKind, Space};

use crate::{
    game::Game,
    movegen::{MoveList, RouteGraph},
    position::{Position, variant::Variant},
};

const DEFAULT_PLY_LIMIT: u32 = 400;

/// Games of one variant that are stepped together. One jump is one action, so a side may act
/// several times in a row.
#[derive(Clone, Debug)]
pub struct Batch {
    space: Space,
    start: Position,
    ply_limit: u32,
    games: Vec<Environment>,
    /// The legal actions of all the games, one game after another.
    choices: Vec<Choice>,
    /// For each game, the index in `choices` at which its actions end.
    choice_ends: Vec<usize>,
    /// Each game's action in the step under way.
    chosen: Vec<Choice>,
    /// The legal moves of the game that is being stepped. All the games share this one list.
    moves: MoveList,
    finder: ChoiceFinder,
}

impl Batch {
    /// This many games from the start position, cut off at 400 plies.
    pub fn new(variant: impl Variant, games: usize) -> Batch {
        Batch::from_open_position(&Position::new(variant), games)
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
        Ok(Batch::from_open_position(&position, games))
    }

    /// A batch that starts from a position in which the game is not over. This is generic so that
    /// only a program with a batch compiles it.
    fn from_open_position<V: Variant>(position: &Position<V>, games: usize) -> Batch {
        let start = position.to_dynamic();
        let space = Space::new(start.rules());
        let game = Environment::new(&start);
        let moves = position.legal_moves();

        // All the games begin alike, so their actions are found once.
        let mut finder = ChoiceFinder::new(&space);
        let mut first_choices = Vec::new();
        let mut mask = vec![false; space.actions()];
        finder.find(&space, &game, &moves, &mut first_choices, &mut mask);
        let mut choice_ends = Vec::with_capacity(games);
        for count in 1..=games {
            choice_ends.push(count * first_choices.len());
        }

        Batch {
            space,
            start,
            ply_limit: DEFAULT_PLY_LIMIT,
            games: vec![game; games],
            choices: first_choices.repeat(games),
            choice_ends,
            chosen: Vec::with_capacity(games),
            moves,
            finder,
        }
    }

    /// Sets the length at which a game is cut off, from 1 to [`Game::MAX_PLIES`].
    #[must_use]
    pub fn ply_limit(self, plies: u32) -> Batch {
        Batch {
            ply_limit: plies.clamp(1, Game::MAX_PLIES as u32),
            ..self
        }
    }

    /// The numbering of actions and the shape of the planes.
    pub fn space(&self) -> Space {
        self.space
    }

    /// The position in one of the games. A capture shows in it once its last jump has been made.
    pub fn position(&self, game: usize) -> Option<Position> {
        Some(self.games.get(game)?.position(&self.start))
    }

    /// The position in each game.
    pub fn positions(&self) -> impl ExactSizeIterator<Item = Position> + Clone {
        self.games.iter().map(|game| game.position(&self.start))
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
        let mask_len = self.space.actions();
        let planes_len = self.space.observation_len();
        self.check_len("masks", masks.len(), mask_len)?;
        self.check_len("planes", planes.len(), planes_len)?;

        let mut routes = RouteGraph::default();
        for (index, game) in self.games.iter().enumerate() {
            let mask = cleared_chunk(masks, index, mask_len);
            let planes = cleared_chunk(planes, index, planes_len);
            let choices = self.choices_of(index);
            choices::set_mask(mask, choices, true);
            let observation = choices::observe(&self.space, game, choices, &mut routes);
            observation.write(&self.space, game.state.turn, planes);
        }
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
        buffers: Buffers<'_, T>,
    ) -> Result<(), BatchError> {
        let mask_len = self.space.actions();
        let planes_len = self.space.observation_len();
        self.check_len("actions", actions.len(), 1)?;
        self.check_len("masks", buffers.masks.len(), mask_len)?;
        self.check_len("planes", buffers.planes.len(), planes_len)?;
        self.check_len("rewards", buffers.rewards.len(), 1)?;
        self.check_len("episodes", buffers.episodes.len(), 1)?;
        self.choose(actions)?;

        self.choices.clear();
        for (index, game) in self.games.iter_mut().enumerate() {
            let mask = cleared_chunk(buffers.masks, index, mask_len);
            let planes = cleared_chunk(buffers.planes, index, planes_len);

            let choice = &self.chosen[index];
            let result = game.act(choice, &self.start, self.ply_limit, &mut self.moves);
            buffers.rewards[index] = result.reward;
            buffers.episodes[index] = result.episode;

            let observation =
                self.finder
                    .find(&self.space, game, &self.moves, &mut self.choices, mask);
            observation.write(&self.space, game.state.turn, planes);
            self.choice_ends[index] = self.choices.len();
        }
        Ok(())
    }

    /// Checks that the slice called `name` has `per_game` items for each game.
    #[inline]
    fn check_len(&self, name: &str, len: usize, per_game: usize) -> Result<(), BatchError> {
        let expected = per_game * self.games.len();
        if len != expected {
            return Err(BatchError::length(name, len, expected));
        }
        Ok(())
    }

    /// Finds each action among its game's choices, before any game is changed.
    #[inline]
    fn choose(&mut self, actions: &[Action]) -> Result<(), BatchError> {
        self.chosen.clear();
        for (game, &action) in actions.iter().enumerate() {
            let mut choices = self.choices_of(game).iter();
            match choices.find(|choice| usize::from(choice.action) == action.index()) {
                Some(&choice) => self.chosen.push(choice),
                None => return Err(BatchError::illegal(game, action)),
            }
        }
        Ok(())
    }

    /// The legal actions of one game.
    #[inline]
    fn choices_of(&self, game: usize) -> &[Choice] {
        let start = if game == 0 {
            0
        } else {
            self.choice_ends[game - 1]
        };
        &self.choices[start..self.choice_ends[game]]
    }
}

/// One game's part of a buffer, set to zero. Clearing the games one at a time means that the memory
/// is still in the cache when the ones are written.
#[inline]
fn cleared_chunk<T: Copy + From<bool>>(buffer: &mut [T], game: usize, len: usize) -> &mut [T] {
    let chunk = &mut buffer[game * len..][..len];
    chunk.fill(false.into());
    chunk
}
