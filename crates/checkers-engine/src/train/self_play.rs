//! The games that training plays against itself.

use std::{
    num::NonZeroUsize,
    ops::Range,
    sync::{
        OnceLock,
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
    },
    thread,
};

use checkers_core::{Game, Rules};
use rand::RngExt;
use rand_pcg::Pcg64Mcg;

use super::{opening::random_opening, round::Round};
use crate::{
    engine::Engine,
    eval::{Evaluator, MAX_EVALUATION},
    limits::Limits,
    score::Score,
    weights::Weights,
};

/// A game is cut off after this many plies.
pub(super) const MAX_PLIES: usize = 500;
/// Under rules that set no limit, a game is drawn after this many plies without progress.
const MAX_IDLE_PLIES: usize = 80;
/// A search may take this many times its nodes to finish a depth.
const MAX_OVERRUN: u64 = 8;
const TABLE_BYTES_PER_NODE: u64 = 64;
const MAX_TABLE_BYTES: u64 = 16 << 20;

/// A game, and what the searches made of it.
pub(super) struct PlayedGame {
    pub(super) game: Game,
    /// The mover's score at each of the last plies. The plies before them were the opening.
    pub(super) scores: Vec<i16>,
}

/// Plays some games of a round. They come back in the same order on any number of threads.
/// If the flag gets set, they are not whole.
pub(super) fn play_games(
    round: Round,
    indices: Range<usize>,
    weights: &Weights,
    nodes: u64,
    threads: NonZeroUsize,
    stop: &AtomicBool,
) -> Vec<PlayedGame> {
    let mut games = Vec::new();
    games.resize_with(indices.len(), OnceLock::new);
    let next_index = AtomicUsize::new(indices.start);
    let work = || {
        let mut player = SelfPlayer::new(weights, nodes, stop);
        while !stop.load(Relaxed) {
            let index = next_index.fetch_add(1, Relaxed);
            let Some(slot) = games.get(index - indices.start) else {
                return;
            };
            slot.get_or_init(|| player.play(round.rng_for_game(index)));
        }
    };
    if threads == NonZeroUsize::MIN {
        work();
    } else {
        thread::scope(|scope| {
            for _ in 1..threads.get().min(indices.len()) {
                // The other threads take over if the system has none to spare.
                let _ = thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
    }
    games.into_iter().filter_map(OnceLock::into_inner).collect()
}

/// Plays games with one set of weights.
struct SelfPlayer<'a> {
    rules: Rules,
    engine: Engine,
    limits: Limits<'a>,
    man_value: i32,
}

impl<'a> SelfPlayer<'a> {
    fn new(weights: &Weights, nodes: u64, stop: &'a AtomicBool) -> SelfPlayer<'a> {
        let table_bytes = nodes.saturating_mul(TABLE_BYTES_PER_NODE);
        let mut engine = Engine::with_table_bytes(table_bytes.min(MAX_TABLE_BYTES) as usize);
        engine.set_weights(weights.clone());
        let mut limits = Limits::new()
            .nodes(nodes.saturating_mul(MAX_OVERRUN))
            .stop_when(stop);
        limits.soft_nodes = nodes;
        SelfPlayer {
            rules: *weights.rules(),
            engine,
            limits,
            man_value: weights.patterns().man_value(),
        }
    }

    /// Plays a game that depends on nothing but the weights, the nodes and the generator.
    fn play(&mut self, mut rng: Pcg64Mcg) -> PlayedGame {
        self.engine.clear();
        self.engine.style.noise.salt = rng.random();
        let mut game = random_opening(self.rules, &mut rng);
        let mut scores = Vec::new();
        while game.history().len() < MAX_PLIES && !self.limits.is_told_to_stop() {
            end_if_drawn(&mut game);
            let Some(analysis) = self.engine.search(&game, self.limits) else {
                break;
            };
            if game.play(analysis.best_move()).is_err() {
                break;
            }
            scores.push(self.in_search_units(analysis.score()));
            // There is nothing more to learn once the search sees the end.
            if analysis.score().hundredths().is_none() {
                break;
            }
        }
        end_if_drawn(&mut game);
        PlayedGame { game, scores }
    }

    fn in_search_units(&self, score: Score) -> i16 {
        let value = match score.hundredths() {
            Some(hundredths) => hundredths * self.man_value / 100,
            None => score.0,
        };
        value.clamp(-MAX_EVALUATION, MAX_EVALUATION) as i16
    }
}

/// Claims a draw as soon as the rules allow, or agrees on one when nothing has happened for long.
pub(super) fn end_if_drawn(game: &mut Game) {
    let is_idle = game.draw_clock().reversible_plies() >= MAX_IDLE_PLIES;
    if game.claimable_draw().is_some() || is_idle {
        // This fails only if the game is over already.
        let _ = game.agree_draw();
    }
}
