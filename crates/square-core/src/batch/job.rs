//! A step of some neighbouring games, which one thread makes.

use super::{
    buffers::{Buffers, Episode},
    environment::{Environment, Settings},
};
use crate::{
    learning::{Action, Encoder, Space},
    moves::Move,
};

/// An action as a caller gives it.
pub(super) trait AnyAction: Copy + Sync {
    fn to_action(self) -> Action;
}

impl AnyAction for Action {
    #[inline]
    fn to_action(self) -> Action {
        self
    }
}

impl AnyAction for u32 {
    #[inline]
    fn to_action(self) -> Action {
        Action::new(self as usize)
    }
}

/// Games with their actions, and their parts of the buffers.
pub(super) struct Job<'a, A, T, E> {
    pub(super) space: Space,
    pub(super) players: usize,
    pub(super) games: &'a mut [Environment],
    pub(super) actions: &'a [A],
    /// The move of each game's action, once they have been chosen.
    pub(super) moves: &'a mut [Move],
    pub(super) buffers: Buffers<'a, T, E>,
}

impl<A: AnyAction, T: Copy, E: From<Episode>> Job<'_, A, T, E> {
    /// Cuts the job into jobs of `count` games each.
    pub(super) fn parts(&mut self, count: usize) -> impl Iterator<Item = Job<'_, A, T, E>> {
        let space = self.space;
        let players = self.players;
        let mut games = self.games.chunks_mut(count);
        let mut actions = self.actions.chunks(count);
        let mut moves = self.moves.chunks_mut(count);
        let mut masks = self.buffers.masks.chunks_mut(count * space.actions());
        let mut planes = self
            .buffers
            .planes
            .chunks_mut(count * space.observation_len());
        let mut rewards = self.buffers.rewards.chunks_mut(count * players);
        let mut episodes = self.buffers.episodes.chunks_mut(count);
        core::iter::from_fn(move || {
            Some(Job {
                space,
                players,
                games: games.next()?,
                actions: actions.next()?,
                moves: moves.next()?,
                buffers: Buffers::new(
                    masks.next()?,
                    planes.next()?,
                    rewards.next()?,
                    episodes.next()?,
                ),
            })
        })
    }

    /// Finds each action's move and checks it, and changes no game. The error is the index of the
    /// first game whose action is illegal.
    pub(super) fn choose(
        &mut self,
        settings: &Settings,
        move_of_action: &[Move],
    ) -> Result<(), usize> {
        for (index, (game, action)) in self.games.iter().zip(self.actions).enumerate() {
            let legal_moves = game.position.legal_moves(&settings.rules);
            match move_of_action.get(action.to_action().index()) {
                Some(&mv) if legal_moves.contains(mv) => self.moves[index] = mv,
                _ => return Err(index),
            }
        }
        Ok(())
    }

    /// Plays the chosen moves, and writes the buffers.
    pub(super) fn run(&mut self, settings: &Settings, encoder: &Encoder<'_, T>) {
        for (index, game) in self.games.iter_mut().enumerate() {
            let rewards = &mut self.buffers.rewards[index * self.players..][..self.players];
            let episode = game.play(settings, self.moves[index], rewards);
            self.buffers.episodes[index] = episode.into();
        }
        let positions = self.games.iter().map(|game| &game.position);
        encoder.write(positions, self.buffers.masks, self.buffers.planes);
    }
}
