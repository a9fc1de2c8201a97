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

mod choices;
mod error;
mod planes;
mod seat;
mod space;

use alloc::vec;
use alloc::vec::Vec;

use choices::{Choice, Hops, Scratch};
pub use error::{BatchError, BatchErrorKind};
use seat::Seat;
pub use space::{Action, ActionKind, Space};

use crate::game::Game;
use crate::position::Position;
use crate::position::variant::Variant;

/// What a step did to a game. One that has ended starts again in the same step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Episode {
    /// The game goes on.
    Running,
    /// The game was won or drawn. A draw is claimed as soon as it may be.
    Finished,
    /// The game reached the ply limit.
    CutOff,
}

/// The caller's memory that a step writes to, one game after another.
#[derive(Debug)]
pub struct Buffers<'a, T> {
    masks: &'a mut [bool],
    planes: &'a mut [T],
    rewards: &'a mut [f32],
    episodes: &'a mut [Episode],
}

impl<'a, T> Buffers<'a, T> {
    /// For each game: [`Space::actions`] flags that say which actions are legal next, [`Space::observation_len`]
    /// numbers of the planes, a reward of 1, 0 or -1 for the side that acted, and whether the game ended.
    pub fn new(
        masks: &'a mut [bool],
        planes: &'a mut [T],
        rewards: &'a mut [f32],
        episodes: &'a mut [Episode],
    ) -> Self {
        Buffers {
            masks,
            planes,
            rewards,
            episodes,
        }
    }
}

/// Games of one variant that are stepped together. One jump is one action, so a side may act several times running.
#[derive(Clone, Debug)]
pub struct Batch {
    space: Space,
    hops: Hops,
    start: Position,
    ply_limit: u32,
    seats: Vec<Seat>,
    /// The legal actions of all the games, one game after another, and where each game's end.
    choices: Vec<Choice>,
    ends: Vec<usize>,
    /// The actions of the step under way.
    chosen: Vec<Choice>,
    scratch: Scratch,
}

impl Batch {
    /// This many games from the start position, cut off at 400 plies.
    pub fn new(variant: impl Variant, games: usize) -> Batch {
        Batch::of(Position::new(variant).to_dynamic(), games)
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
        let is_over = Game::from_position(position).outcome().is_some();
        if is_over {
            Err(BatchError::game_over())
        } else {
            Ok(Batch::of(position.to_dynamic(), games))
        }
    }

    fn of(start: Position, games: usize) -> Batch {
        let (space, seat) = (Space::new(start.rules()), Seat::new(&start));
        let (hops, mut scratch, mut first) = (Hops::new(&space), Scratch::default(), Vec::new());
        start.legal_moves_into(&mut scratch.moves);
        scratch.survey(
            (&space, &hops),
            &seat,
            &mut first,
            &mut vec![false; space.actions()],
        );
        Batch {
            space,
            hops,
            start,
            ply_limit: 400,
            seats: vec![seat; games],
            choices: first.repeat(games),
            ends: (1..=games).map(|games| games * first.len()).collect(),
            chosen: Vec::with_capacity(games),
            scratch,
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
        self.seats.get(game).map(|seat| Position {
            state: seat.state,
            ..self.start
        })
    }

    /// The position in each game.
    pub fn positions(&self) -> impl ExactSizeIterator<Item = Position> + Clone {
        self.seats.iter().map(|seat| Position {
            state: seat.state,
            ..self.start
        })
    }

    fn check(&self, name: &'static str, found: usize, each: usize) -> Result<(), BatchError> {
        let expected = each * self.seats.len();
        if found == expected {
            Ok(())
        } else {
            Err(BatchError::length(name, found, expected))
        }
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
        self.check("masks", masks.len(), self.space.actions())?;
        self.check("planes", planes.len(), self.space.observation_len())?;
        let (mut scratch, mut choices) = (Scratch::default(), Vec::new());
        for (seat, (mask, planes)) in self.seats.iter().zip(cleared(&self.space, masks, planes)) {
            Position {
                state: seat.state,
                ..self.start
            }
            .legal_moves_into(&mut scratch.moves);
            let picture = scratch.survey((&self.space, &self.hops), seat, &mut choices, mask);
            picture.draw(&self.space, seat.state.turn, planes);
            choices.clear();
        }
        Ok(())
    }

    /// Takes one action in each game. Where a game ends, the mask and planes are those of the next one.
    ///
    /// # Errors
    ///
    /// A slice has the wrong length, or an action is illegal. Nothing changes then.
    pub fn step<T: Copy + From<bool>>(
        &mut self,
        actions: &[Action],
        buffers: Buffers<'_, T>,
    ) -> Result<(), BatchError> {
        let Buffers {
            masks,
            planes,
            rewards,
            episodes,
        } = buffers;
        self.check("actions", actions.len(), 1)?;
        self.check("masks", masks.len(), self.space.actions())?;
        self.check("planes", planes.len(), self.space.observation_len())?;
        self.check("rewards", rewards.len(), 1)?;
        self.check("episodes", episodes.len(), 1)?;
        self.choose(actions)?;

        let Batch {
            space,
            hops,
            start,
            ply_limit,
            seats,
            choices,
            ends,
            chosen,
            scratch,
        } = self;
        choices.clear();
        let games = seats
            .iter_mut()
            .zip(&*chosen)
            .zip(ends)
            .zip(rewards.iter_mut().zip(episodes));
        for ((((seat, choice), end), (reward, episode)), (mask, planes)) in
            games.zip(cleared(space, masks, planes))
        {
            (*reward, *episode) = seat.act(choice, start, *ply_limit, &mut scratch.moves);
            scratch
                .survey((space, hops), seat, choices, mask)
                .draw(space, seat.state.turn, planes);
            *end = choices.len();
        }
        Ok(())
    }

    /// Finds each action among its game's choices, before any game is changed.
    fn choose(&mut self, actions: &[Action]) -> Result<(), BatchError> {
        self.chosen.clear();
        let mut first = 0;
        for (game, (&action, &end)) in actions.iter().zip(&self.ends).enumerate() {
            let found = self.choices[first..end]
                .iter()
                .find(|choice| Action::new(choice.action.into()) == action);
            self.chosen
                .push(*found.ok_or_else(|| BatchError::illegal(game, action))?);
            first = end;
        }
        Ok(())
    }
}

/// Each game's mask and planes, set to zero as they are reached, so that they are still in the cache when written to.
#[inline]
fn cleared<'a, T: Copy + From<bool>>(
    space: &Space,
    masks: &'a mut [bool],
    planes: &'a mut [T],
) -> impl Iterator<Item = (&'a mut [bool], &'a mut [T])> + use<'a, T> {
    let games = masks
        .chunks_exact_mut(space.actions())
        .zip(planes.chunks_exact_mut(space.observation_len()));
    games.map(|(mask, planes)| {
        mask.fill(false);
        planes.fill(false.into());
        (mask, planes)
    })
}
