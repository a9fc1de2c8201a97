//! A step of some neighbouring games, which one thread makes.

use super::{
    buffers::{Buffers, Episode},
    environment::{Environment, Settings},
};
use crate::{
    learning::{Encoder, Space},
    moves::Move,
};

/// Games with their legal moves to play, and their parts of the buffers.
pub(super) struct Job<'a, T, E> {
    pub(super) space: Space,
    pub(super) players: usize,
    pub(super) games: &'a mut [Environment],
    pub(super) moves: &'a [Move],
    pub(super) buffers: Buffers<'a, T, E>,
}

impl<'a, T: Copy, E: From<Episode>> Job<'a, T, E> {
    /// Takes up to `count` games from the front as a job of their own, unless none is left.
    pub(super) fn split_off(&mut self, count: usize) -> Option<Job<'a, T, E>> {
        let count = count.min(self.games.len());
        if count == 0 {
            return None;
        }
        let buffers = &mut self.buffers;
        Some(Job {
            space: self.space,
            players: self.players,
            games: self.games.split_off_mut(..count)?,
            moves: self.moves.split_off(..count)?,
            buffers: Buffers::new(
                buffers
                    .masks
                    .split_off_mut(..count * self.space.actions())?,
                buffers
                    .planes
                    .split_off_mut(..count * self.space.observation_len())?,
                buffers.rewards.split_off_mut(..count * self.players)?,
                buffers.episodes.split_off_mut(..count)?,
            ),
        })
    }

    pub(super) fn run(self, settings: &Settings, encoder: &Encoder<'_, T>) {
        for (index, game) in self.games.iter_mut().enumerate() {
            let rewards = &mut self.buffers.rewards[index * self.players..][..self.players];
            let episode = game.play(settings, self.moves[index], rewards);
            self.buffers.episodes[index] = episode.into();
        }
        let positions = self.games.iter().map(|game| &game.position);
        encoder.write(positions, self.buffers.masks, self.buffers.planes);
    }
}
