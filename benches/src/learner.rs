//! A batch of games, stepped as a learning program would step it.

use std::time::{Duration, Instant};

use checkers_core::{
    Rules,
    batch::{Batch, Buffers, Episode},
};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

/// The number of games in the usual batch.
pub const GAMES: usize = 4096;

/// A batch with its buffers, whose planes hold `T`.
#[derive(Debug)]
pub struct Learner<T> {
    batch: Batch,
    actions: Vec<u32>,
    masks: Vec<bool>,
    planes: Vec<T>,
    rewards: Vec<f32>,
    episodes: Vec<Episode>,
    rng: Pcg64Mcg,
}

impl<T: Copy + From<bool> + Send> Learner<T> {
    /// A batch of [`GAMES`] games that are all at the start.
    pub fn new(rules: Rules) -> Learner<T> {
        Learner::of(Batch::new(rules, GAMES))
    }

    /// Any batch.
    pub fn of(batch: Batch) -> Learner<T> {
        let games = batch.turns().len();
        let mut masks = vec![false; games * batch.space().actions()];
        let mut planes = vec![false.into(); games * batch.space().observation_len()];
        batch
            .observe(&mut masks, &mut planes)
            .expect("the buffers fit");
        Learner {
            batch,
            actions: Vec::new(),
            masks,
            planes,
            rewards: vec![0.0; games],
            episodes: vec![Episode::Running; games],
            rng: Pcg64Mcg::seed_from_u64(1),
        }
    }

    /// The time of this many steps. Choosing the actions is the agent's work, and is not counted.
    pub fn time_steps(&mut self, steps: u64) -> Duration {
        let mut time = Duration::ZERO;
        for _ in 0..steps {
            self.choose_random_actions();
            let started = Instant::now();
            self.step();
            time += started.elapsed();
        }
        time
    }

    /// The steps a second, summed over the games, in this many steps of the batch.
    pub fn rate(&mut self, steps: u64) -> f64 {
        let time = self.time_steps(steps);
        steps as f64 * self.rewards.len() as f64 / time.as_secs_f64()
    }

    fn choose_random_actions(&mut self) {
        self.actions.clear();
        for mask in self.masks.chunks(self.batch.space().actions()) {
            let mut legal = (0..mask.len()).filter(|&index| mask[index]);
            let choice = self.rng.random_range(0..legal.clone().count());
            let index = legal.nth(choice).expect("the choice is below the count");
            self.actions.push(index as u32);
        }
    }

    fn step(&mut self) {
        let buffers = Buffers::new(
            &mut self.masks,
            &mut self.planes,
            &mut self.rewards,
            &mut self.episodes,
        );
        let stepped = self.batch.step_raw(&self.actions, buffers);
        stepped.expect("the actions are from the masks");
    }
}
