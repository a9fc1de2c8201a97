//! The games that training plays against itself.

use checkers_core::{Game, Rules};
use rand::RngExt;
use rand_pcg::Pcg64Mcg;

use crate::{
    engine::Engine,
    eval::{Evaluator, MAX_EVALUATION, windows::knob},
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

/// Plays games with one set of weights.
pub(super) struct SelfPlayer {
    rules: Rules,
    engine: Engine,
    limits: Limits<'static>,
    man_value: i32,
}

impl SelfPlayer {
    pub(super) fn new(weights: &Weights, nodes: u64) -> SelfPlayer {
        let table_bytes = nodes.saturating_mul(TABLE_BYTES_PER_NODE);
        let mut engine = Engine::with_table_bytes(table_bytes.min(MAX_TABLE_BYTES) as usize);
        engine.set_weights(weights.clone());
        if let Ok(text) = std::env::var("TUNE") {
            for pair in text.split(',') { let (k, v) = pair.split_once('=').unwrap(); engine.style.p[k.parse::<usize>().unwrap()] = v.parse().unwrap(); }
        }
        let mut limits = Limits::new().nodes(nodes.saturating_mul(MAX_OVERRUN));
        limits.soft_nodes = nodes;
        SelfPlayer {
            rules: *weights.rules(),
            engine,
            limits,
            man_value: weights.patterns().man_value(),
        }
    }

    /// Plays a game that depends on nothing but the weights, the nodes and the generator.
    pub(super) fn play(&mut self, mut rng: Pcg64Mcg) -> PlayedGame {
        self.engine.clear();
        self.engine.style.noise.salt = rng.random();
        let mut game = self.opening(&mut rng);
        let mut scores = Vec::new();
        while game.history().len() < MAX_PLIES {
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

    /// A few random plies, so that no two games are alike.
    fn opening(&mut self, rng: &mut Pcg64Mcg) -> Game {
        let mut game = Game::new(self.rules);
        let plies = rng.random_range(4..knob("OPEN", 16.0) as u32);
        // Most openings avoid giving pieces away, as close games teach more. The others show what
        // a piece is worth.
        let is_careful = rng.random_ratio(7, 8);
        for _ in 0..plies {
            let moves = game.legal_moves();
            if moves.is_empty() {
                break;
            }
            // A `u32` is drawn so that the move does not depend on the machine's word size.
            let mut pick = || moves[rng.random_range(0..moves.len() as u32) as usize];
            let mut mv = pick();
            if is_careful {
                for _ in 0..8 {
                    if !self.loses_material(&game, mv) { break; }
                    mv = pick();
                }
            }
            if game.play(mv).is_err() {
                break;
            }
        }
        game
    }

    /// Whether the captures that follow a move leave its side with less of a lead in pieces.
    fn loses_material(&mut self, game: &Game, mv: checkers_core::Move) -> bool {
        let side = game.turn();
        let lead = |position: &checkers_core::Position| {
            position.pieces_of(side).len() as i32 - position.pieces_of(!side).len() as i32
        };
        let mut position = game.position().after_unchecked(mv);
        while let Some(&capture) = position.legal_moves().iter().max_by_key(|mv| mv.captured().len()) && capture.is_capture() {
            position.play_unchecked(capture);
        }
        lead(&position) < lead(game.position())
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
