//! What a step writes.

use super::Space;

/// What a step did to a game. One that has ended starts again in the same step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Episode {
    /// The game goes on. As a number this is 0.
    Running,
    /// The game was won or drawn. A draw is claimed as soon as it may be. As a number this is 1.
    Finished,
    /// The game reached the ply limit. As a number this is 2.
    CutOff,
}

impl From<Episode> for u8 {
    #[inline]
    fn from(episode: Episode) -> u8 {
        episode as u8
    }
}

/// The caller's memory that a step writes to, one game after another.
#[derive(Debug)]
pub struct Buffers<'a, T, E = Episode> {
    pub(super) masks: &'a mut [bool],
    pub(super) planes: &'a mut [T],
    pub(super) rewards: &'a mut [f32],
    pub(super) episodes: &'a mut [E],
}

impl<'a, T, E> Buffers<'a, T, E> {
    /// For each game: [`Space::actions`] flags that say which actions are legal next,
    /// [`Space::observation_len`] numbers of the planes, a reward of 1, 0 or -1 for the side that
    /// acted, and whether the game ended, as an [`Episode`] or, for [`Batch::step_raw`], a `u8`.
    ///
    /// [`Batch::step_raw`]: super::Batch::step_raw
    pub fn new(
        masks: &'a mut [bool],
        planes: &'a mut [T],
        rewards: &'a mut [f32],
        episodes: &'a mut [E],
    ) -> Self {
        Buffers {
            masks,
            planes,
            rewards,
            episodes,
        }
    }

    /// Cuts the buffers, which must have the right lengths, into those of `games` games each.
    pub(super) fn parts<'b>(
        &'b mut self,
        space: &Space,
        games: usize,
    ) -> impl Iterator<Item = Buffers<'b, T, E>> + use<'b, T, E> {
        let masks = self.masks.chunks_mut(games * space.actions());
        let planes = self.planes.chunks_mut(games * space.observation_len());
        let rewards = self.rewards.chunks_mut(games);
        let episodes = self.episodes.chunks_mut(games);
        let parts = masks.zip(planes).zip(rewards.zip(episodes));
        parts.map(|((masks, planes), (rewards, episodes))| {
            Buffers::new(masks, planes, rewards, episodes)
        })
    }
}
