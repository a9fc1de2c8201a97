//! A player of a set strength.

use checkers_core::{Game, Move};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::{
    endgames::Endgames, engine::Engine, level::Level, limits::Limits, search::Noise,
    weights::Weights,
};

/// The transposition table grows with a level's node limit, so that a quick level starts quickly.
const TABLE_BYTES_PER_NODE: usize = 8;

/// How a level plays.
struct Settings {
    /// The share of its moves that it picks at random, without a search.
    percent_random: u32,
    depth: u8,
    nodes: usize,
    /// The most by which it misjudges a position, in hundredths of a man.
    max_error: u64,
    /// Whether it prunes and reduces its search, which sees much further for the same nodes.
    is_selective: bool,
    uses_weights: bool,
}

impl Settings {
    fn of(level: Level) -> Settings {
        match level {
            Level::Random => Settings {
                percent_random: 100,
                depth: 1,
                nodes: 0,
                max_error: 0,
                is_selective: false,
                uses_weights: false,
            },
            Level::Easy => Settings {
                percent_random: 15,
                depth: 1,
                nodes: 300,
                max_error: 50,
                is_selective: false,
                uses_weights: false,
            },
            Level::Medium => Settings {
                percent_random: 0,
                depth: 4,
                nodes: 2_000,
                max_error: 20,
                is_selective: false,
                uses_weights: false,
            },
            Level::Hard => Settings {
                percent_random: 0,
                depth: Limits::MAX_DEPTH,
                nodes: 120_000,
                max_error: 0,
                is_selective: true,
                uses_weights: false,
            },
            Level::Master => Settings {
                percent_random: 0,
                depth: Limits::MAX_DEPTH,
                nodes: 3_000_000,
                max_error: 0,
                is_selective: true,
                uses_weights: true,
            },
        }
    }
}

/// A computer player. Its move depends on its level, its seed and the game alone, so a game can be
/// repeated on any machine, or saved and taken up again.
///
/// ```
/// use checkers_core::{Game, Rules};
/// use checkers_engine::{Level, Opponent};
///
/// let game = Game::new(Rules::RUSSIAN);
/// let level: Level = "medium".parse()?;
/// let mv = Opponent::new(level, 7).choose(&game).unwrap();
/// assert_eq!(Opponent::new(level, 7).choose(&game), Some(mv));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
        self.choose_with(game, None, None)
    }

    /// As [`choose`](Opponent::choose), but [`Level::Master`] judges by these weights if they
    /// [`suit`](Weights::suit) the game, and probes these tables. The other levels use neither.
    pub fn choose_with(
        &self,
        game: &Game,
        weights: Option<&Weights>,
        endgames: Option<&Endgames>,
    ) -> Option<Move> {
        let moves = game.legal_moves();
        if moves.len() <= 1 {
            return moves.first().copied();
        }
        let settings = Settings::of(self.level);
        let mut rng = self.rng_for(game);
        if rng.random_range(0..100) < settings.percent_random {
            // A `u32` is drawn so that the move does not depend on the machine's word size.
            let index = rng.random_range(0..moves.len() as u32);
            return Some(moves[index as usize]);
        }
        let noise = Noise {
            max_error: settings.max_error,
            salt: rng.random(),
        };
        let limits = Limits::new()
            .depth(settings.depth)
            .nodes(settings.nodes as u64);
        let mut engine = Engine::with_table_bytes(TABLE_BYTES_PER_NODE * settings.nodes);
        engine.style.noise = noise;
        engine.style.is_selective = settings.is_selective;
        engine.uses_weights = settings.uses_weights;
        if let Some(weights) = weights {
            engine.set_weights(weights.clone());
        }
        if let Some(endgames) = endgames.filter(|_| self.level == Level::Master) {
            engine.set_endgames(endgames.clone());
        }
        Some(engine.search(game, limits)?.best_move())
    }

    /// A generator for one move, seeded afresh so that the opponent keeps no state. The length of
    /// the game is mixed in, so that a repeated position need not get the same move.
    fn rng_for(&self, game: &Game) -> Pcg64Mcg {
        let scrambled_seed: u64 = Pcg64Mcg::seed_from_u64(self.seed).random();
        let key = u64::from(game.position().key());
        let plies = game.history().len() as u64;
        Pcg64Mcg::seed_from_u64(scrambled_seed ^ key.wrapping_add(plies))
    }
}
