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
    /// Cuts the job into jobs of `count` games each.
    pub(super) fn parts(self, count: usize) -> impl DoubleEndedIterator<Item = Job<'a, T, E>> {
        let Job {
            space,
            players,
            buffers,
            ..
        } = self;
        let masks = buffers.masks.chunks_mut(count * space.actions());
        let planes = buffers.planes.chunks_mut(count * space.observation_len());
        let rewards = buffers.rewards.chunks_mut(count * players);
        let episodes = buffers.episodes.chunks_mut(count);
        let buffers = masks.zip(planes).zip(rewards.zip(episodes)).map(
            |((masks, planes), (rewards, episodes))| Buffers::new(masks, planes, rewards, episodes),
        );
        let games = self.games.chunks_mut(count).zip(self.moves.chunks(count));
        games
            .zip(buffers)
            .map(move |((games, moves), buffers)| Job {
                space,
                players,
                games,
                moves,
                buffers,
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
