//! A batch of SQUARE games, stepped as a learning program would step it.

use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use square_core::{
    Rules,
    batch::{Batch, Buffers, Episode},
    learning::Action,
};

use crate::learner::GAMES;

/// The time of this many steps of [`GAMES`] games with `u8` planes. Choosing the actions is the
/// agent's work, and is not counted.
pub fn time_steps(rules: Rules, steps: u64) -> Duration {
    let mut batch = Batch::new(rules, GAMES);
    let mut masks = vec![false; GAMES * batch.space().actions()];
    let mut planes = vec![0u8; GAMES * batch.space().observation_len()];
    let mut rewards = vec![0.0; GAMES * rules.players().count()];
    let mut episodes = vec![Episode::Running; GAMES];
    batch
        .observe(&mut masks, &mut planes)
        .expect("the buffers fit");

    let mut rng = Pcg64Mcg::seed_from_u64(1);
    let mut time = Duration::ZERO;
    for _ in 0..steps {
        let actions: Vec<Action> = (0..GAMES)
            .map(|index| random_action(&batch, index, &mut rng))
            .collect();
        let buffers = Buffers::new(&mut masks, &mut planes, &mut rewards, &mut episodes);
        let started = Instant::now();
        batch
            .step(&actions, buffers)
            .expect("the actions are legal");
        time += started.elapsed();
    }
    time
}

fn random_action(batch: &Batch, index: usize, rng: &mut Pcg64Mcg) -> Action {
    let moves = batch.view(index).expect("the game exists").legal_moves();
    let choice = rng.random_range(0..moves.len());
    let mv = moves.get(choice).expect("the choice is below the count");
    batch.space().action(mv).expect("the move is on the board")
}
