//! What a step writes.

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
    pub(super) masks: &'a mut [bool],
    pub(super) planes: &'a mut [T],
    pub(super) rewards: &'a mut [f32],
    pub(super) episodes: &'a mut [Episode],
}

impl<'a, T> Buffers<'a, T> {
    /// For each game: [`Space::actions`] flags that say which actions are legal next,
    /// [`Space::observation_len`] numbers of the planes, a reward of 1, 0 or -1 for the side that
    /// acted, and whether the game ended.
    ///
    /// [`Space::actions`]: super::Space::actions
    /// [`Space::observation_len`]: super::Space::observation_len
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
