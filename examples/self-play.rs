//! A small learning agent that plays many games at once against itself.
//!
//! The policy is only a weight for each action, and never looks at the observation planes. Each
//! game makes the winner's actions likelier and the loser's less likely. Even that soon beats
//! random play.

use checkers_core::{
    Color, Rules,
    batch::{Action, Batch, BatchError, Buffers, Episode},
};
use clap::Parser;
use rand::{SeedableRng, seq::IndexedRandom};
use rand_pcg::Pcg64Mcg;

const RULES: Rules = Rules::ENGLISH;
const EPOCHS: usize = 6;
const STEPS_PER_EPOCH: usize = 400;
/// Weights stay within this distance of zero, so that every action keeps some chance.
const WEIGHT_LIMIT: f32 = 5.0;

/// Trains a small agent by self-play, and prints its score against random play.
#[derive(Parser)]
struct Options {
    /// The number of games that are played at once
    #[arg(long, value_name = "N", default_value_t = 1024)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    games: u16,
}

/// In every eighth game the second player moves at random, to measure the policy against.
fn has_random_opponent(game: usize) -> bool {
    game.is_multiple_of(8)
}

/// Actions are relative to the mover, so one set of weights plays both sides.
struct Policy {
    weights: Vec<f32>,
    learning_rate: f32,
    rng: Pcg64Mcg,
}

impl Policy {
    /// Samples one of the actions that the mask allows.
    fn choose(&mut self, mask: &[bool], is_random: bool) -> Action {
        let legal: Vec<_> = (0..mask.len()).filter(|&action| mask[action]).collect();
        let odds = |&action: &usize| {
            if is_random {
                1.0
            } else {
                self.weights[action].exp()
            }
        };
        let chosen = legal.choose_weighted(&mut self.rng, odds);
        Action::new(*chosen.expect("a game in progress has a legal action"))
    }

    fn reinforce(&mut self, action: Action, reward: f32) {
        let weight = &mut self.weights[action.index()];
        *weight = (*weight + self.learning_rate * reward).clamp(-WEIGHT_LIMIT, WEIGHT_LIMIT);
    }
}

/// The policy's results against random play.
#[derive(Default)]
struct Score {
    wins: usize,
    losses: usize,
}

/// The games, the buffers that the batch fills after each step, and the policy that learns.
struct Trainer {
    batch: Batch,
    masks: Vec<bool>,
    planes: Vec<f32>,
    rewards: Vec<f32>,
    episodes: Vec<Episode>,
    /// The actions of each game so far, with the side that took them.
    histories: Vec<Vec<(Color, Action)>>,
    policy: Policy,
}

impl Trainer {
    fn new(games: usize) -> Result<Trainer, BatchError> {
        let batch = Batch::new(RULES, games);
        let space = batch.space();
        let mut masks = vec![false; games * space.actions()];
        let mut planes = vec![0.0; games * space.observation_len()];
        batch.observe(&mut masks, &mut planes)?;
        let policy = Policy {
            weights: vec![0.0; space.actions()],
            // A step then teaches about as much, however many games it is made in.
            learning_rate: 1.0 / games as f32,
            rng: Pcg64Mcg::seed_from_u64(1),
        };
        Ok(Trainer {
            batch,
            masks,
            planes,
            rewards: vec![0.0; games],
            episodes: vec![Episode::Running; games],
            histories: vec![Vec::new(); games],
            policy,
        })
    }

    /// Takes one action in every game, and learns from the games that it ends.
    fn step(&mut self, score: &mut Score) -> Result<(), BatchError> {
        let movers: Vec<_> = self
            .batch
            .positions()
            .map(|position| position.turn())
            .collect();
        let mut actions = Vec::new();
        for (game, mask) in self.masks.chunks(self.batch.space().actions()).enumerate() {
            let is_random = has_random_opponent(game) && movers[game] != RULES.first_mover();
            let action = self.policy.choose(mask, is_random);
            self.histories[game].push((movers[game], action));
            actions.push(action);
        }
        let buffers = Buffers::new(
            &mut self.masks,
            &mut self.planes,
            &mut self.rewards,
            &mut self.episodes,
        );
        self.batch.step(&actions, buffers)?;
        for (game, &mover) in movers.iter().enumerate() {
            if self.episodes[game] != Episode::Running {
                self.learn(game, mover, score);
            }
        }
        Ok(())
    }

    /// Learns from a game that has just ended. The batch has already started the next one.
    fn learn(&mut self, game: usize, last_mover: Color, score: &mut Score) {
        // The batch's reward is for the side that took the last action.
        let reward = self.rewards[game];
        let reward_of = |side| if side == last_mover { reward } else { -reward };
        for (side, action) in self.histories[game].drain(..) {
            self.policy.reinforce(action, reward_of(side));
        }
        if has_random_opponent(game) {
            let result = reward_of(RULES.first_mover());
            if result > 0.0 {
                score.wins += 1;
            } else if result < 0.0 {
                score.losses += 1;
            }
        }
    }
}

fn main() -> Result<(), BatchError> {
    let options = Options::parse();
    let mut trainer = Trainer::new(options.games.into())?;
    for epoch in 0..EPOCHS {
        let mut score = Score::default();
        for _ in 0..STEPS_PER_EPOCH {
            trainer.step(&mut score)?;
        }
        let Score { wins, losses } = score;
        println!("epoch {epoch}: against random play, {wins} won and {losses} lost");
    }
    Ok(())
}
