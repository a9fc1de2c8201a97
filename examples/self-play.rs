//! A learning agent in a few lines: many games at once, each won or lost game nudging the odds of its actions.
//!
//! The policy is only a weight for each action, with no look at the planes, yet it soon beats random play.

use checkers_core::{
    Rules,
    batch::{Action, Batch, BatchError, Buffers, Episode},
};
use rand::{SeedableRng, seq::IndexedRandom};

const GAMES: usize = 1024;

fn main() -> Result<(), BatchError> {
    let mut batch = Batch::new(Rules::ENGLISH, GAMES);
    let (space, first) = (batch.space(), Rules::ENGLISH.first_mover());
    let (mut masks, mut planes) = (
        vec![false; GAMES * space.actions()],
        vec![0f32; GAMES * space.observation_len()],
    );
    let (mut rewards, mut episodes) = (vec![0f32; GAMES], vec![Episode::Running; GAMES]);
    batch.observe(&mut masks, &mut planes)?;

    // Actions are relative to the mover, so one set of weights plays both sides.
    let mut weights = vec![0f32; space.actions()];
    let mut played = vec![Vec::new(); GAMES];
    let mut dice = rand_pcg::Pcg64Mcg::seed_from_u64(1);
    for epoch in 0..6 {
        let (mut wins, mut losses) = (0, 0);
        for _ in 0..400 {
            let movers: Vec<_> = batch.positions().map(|position| position.turn()).collect();
            let choose = |(game, mask): (usize, &[bool])| {
                // In every eighth game the second player moves at random, to measure against.
                let odds = |&action: &usize| {
                    if game % 8 == 0 && movers[game] != first {
                        1.0
                    } else {
                        weights[action].exp()
                    }
                };
                let legal: Vec<_> = (0..mask.len()).filter(|&action| mask[action]).collect();
                Action::new(
                    *legal
                        .choose_weighted(&mut dice, odds)
                        .expect("a running game has an action"),
                )
            };
            let actions: Vec<_> = masks
                .chunks(space.actions())
                .enumerate()
                .map(choose)
                .collect();
            batch.step(
                &actions,
                Buffers::new(&mut masks, &mut planes, &mut rewards, &mut episodes),
            )?;

            for game in 0..GAMES {
                played[game].push((movers[game], actions[game]));
                if episodes[game] == Episode::Running {
                    continue;
                }
                let reward_of = |side| {
                    if side == movers[game] {
                        rewards[game]
                    } else {
                        -rewards[game]
                    }
                };
                for (side, action) in played[game].drain(..) {
                    weights[action.index()] =
                        (weights[action.index()] + 0.001 * reward_of(side)).clamp(-5.0, 5.0);
                }
                wins += usize::from(game % 8 == 0 && reward_of(first) > 0.0);
                losses += usize::from(game % 8 == 0 && reward_of(first) < 0.0);
            }
        }
        println!("epoch {epoch}: against random play, {wins} won and {losses} lost");
    }
    Ok(())
}
