//! A player of a set strength.

use checkers_core::{Game, Move};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::{Engine, Level, Limits, search::Noise};

/// A computer player. Its move depends on its level, its seed and the game alone, so a game can be repeated on any
/// machine, or saved and taken up again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Opponent {
    level: Level,
    seed: u64,
}

impl Opponent {
    /// An opponent of this level. Another seed gives other games.
    pub fn new(level: Level, seed: u64) -> Opponent {
        Opponent { level, seed }
    }

    /// Its level.
    pub fn level(&self) -> Level {
        self.level
    }

    /// Its move, or `None` if the game is over.
    pub fn choose(&self, game: &Game) -> Option<Move> {
        let moves = game.legal_moves();
        let occasion = u64::from(game.position().key()).wrapping_add(game.history().len() as u64);
        let mut dice =
            Pcg64Mcg::seed_from_u64(Pcg64Mcg::seed_from_u64(self.seed).random::<u64>() ^ occasion);
        let (percent_unthinking, depth, nodes, misjudgement) = match self.level {
            Level::Random => (100, 1, 0, 0),
            Level::Easy => (15, 1, 300, 50),
            Level::Medium => (0, 4, 2_000, 20),
            Level::Hard => (0, Limits::MAX_DEPTH, 400_000, 0),
        };
        if moves.len() <= 1 || dice.random_range(0..100) < percent_unthinking {
            return moves
                .get(dice.random_range(0..moves.len().max(1) as u32) as usize)
                .copied();
        }
        let noise = Noise {
            amount: misjudgement,
            salt: dice.random(),
        };
        let analysis = Engine::with_table_bytes(8 * nodes).deepen(
            game,
            Limits::new().depth(depth).nodes(nodes as u64),
            noise,
            &mut |_| {},
        );
        analysis.map(|analysis| analysis.best_move())
    }
}
