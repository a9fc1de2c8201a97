//! What a step writes.

/// What a step did to a game. One that has ended starts again in the same step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Episode {
    /// The round goes on. As a number this is 0.
    Running,
    /// The round was won, shared or drawn. As a number this is 1.
    Finished,
    /// The round reached the batch's ply limit. As a number this is 2.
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
    /// [`Space::observation_len`] numbers of the planes, a reward for each player, and whether the
    /// game ended, as an [`Episode`] or a `u8`.
    ///
    /// The rewards are in seat order. Each is the money that the step won the player, less any fine
    /// that they paid. The ante is no part of it.
    ///
    /// [`Space::actions`]: crate::learning::Space::actions
    /// [`Space::observation_len`]: crate::learning::Space::observation_len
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
}
