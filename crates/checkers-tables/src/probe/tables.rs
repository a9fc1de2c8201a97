//! The tables that users hold.

use std::{fmt, path::Path};

use checkers_core::{Color, Game, Move, Position, Rules, variant::Variant};

use super::{cache::Cache, deadline::Search};
use crate::{
    error::{TableError, TableErrorKind},
    file::{self, BLOCK_LEN, TableFile},
    material::{MAX_PIECES, MIN_PIECES, Material, SliceMap},
    numbering::Numbering,
    rules::{must_capture, require_same_values},
    value::Value,
};

const DEFAULT_CACHE_MEBIBYTES: usize = 256;
const MEBIBYTE: usize = 1 << 20;

struct StoredSlice {
    file: TableFile,
    /// The number of its first block among the blocks of all files.
    first_block: usize,
}

/// A folder of tables, which any number of threads may probe at once.
///
/// **Tables ignore the draws by move count and by repetition.** For a game, also ask
/// [`may_be_too_late`](Tables::may_be_too_late).
///
/// ```
/// use checkers_core::{Position, Rules};
/// use checkers_tables::{Builder, Tables, Value};
///
/// # let temporary = tempfile::tempdir()?;
/// # let folder = temporary.path();
/// Builder::new(Rules::ENGLISH, 2, folder)?.finish()?;
/// let tables = Tables::open(folder)?;
///
/// let position = Position::from_fen(Rules::ENGLISH, "W:WK27:B28")?;
/// assert_eq!(tables.probe(&position)?, Some(Value::Win { plies: 1 }));
/// assert_eq!(tables.best_moves(&position)?, Some(vec![position.parse_move("27-32")?]));
/// assert_eq!(tables.probe(&Position::new(Rules::ENGLISH))?, None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Tables {
    rules: Rules,
    pieces: usize,
    numbering: Numbering,
    slices: SliceMap<StoredSlice>,
    cache: Cache,
}

impl Tables {
    /// Opens the tables that a [`Builder`](crate::Builder) wrote, with a cache that grows to
    /// 256 MiB at most. It reads every file once, to check it.
    ///
    /// An unfinished build opens too, so a missing file of the largest tables is no error. It only
    /// lowers [`pieces`](Tables::pieces).
    ///
    /// # Errors
    ///
    /// The folder has no tables, a smaller one is missing, or one is foreign, cut short or damaged.
    pub fn open(folder: impl AsRef<Path>) -> Result<Tables, TableError> {
        Tables::open_with_cache(folder, DEFAULT_CACHE_MEBIBYTES)
    }

    /// As [`open`](Tables::open), with a cache of up to this many MiB.
    ///
    /// # Errors
    ///
    /// As [`open`](Tables::open).
    pub fn open_with_cache(
        folder: impl AsRef<Path>,
        mebibytes: usize,
    ) -> Result<Tables, TableError> {
        Tables::read(folder.as_ref(), mebibytes.saturating_mul(MEBIBYTE))
    }

    fn read(folder: &Path, cache_bytes: usize) -> Result<Tables, TableError> {
        let missing = |message| TableError::new(TableErrorKind::Missing, message).at(folder);
        let files = file::read_folder(folder)?;
        let Some(first) = files.first() else {
            return Err(missing("the folder has no tables".to_owned()));
        };
        let rules = first.header().rules;
        let mut slices = SliceMap::new();
        let mut blocks = 0;
        let mut block_bytes = 0;
        let mut most_pieces = 0;
        for file in files {
            let material = file.header().material;
            most_pieces = most_pieces.max(material.pieces());
            block_bytes = block_bytes.max(file.block_bytes());
            let first_block = blocks;
            blocks += file.count_blocks();
            slices.insert(material, StoredSlice { file, first_block });
        }

        let mut pieces = MAX_PIECES;
        let mut all = (MIN_PIECES..=MAX_PIECES).flat_map(|pieces| Material::all(&rules, pieces));
        if let Some(absent) = all.find(|&material| slices.get(material).is_none()) {
            pieces = absent.pieces() - 1;
            // An interrupted build leaves gaps among its largest slices, and nowhere else.
            if pieces < MIN_PIECES || absent.pieces() < most_pieces {
                return Err(missing(format!("the table {absent} is missing")));
            }
        }
        Ok(Tables {
            rules,
            pieces,
            numbering: Numbering::new(&rules),
            slices,
            cache: Cache::new(cache_bytes, blocks, block_bytes),
        })
    }

    /// The rules under which the folder was first built.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Whether they serve for these rules, which must [play like](Rules::plays_like) their own.
    pub fn suit(&self, rules: &Rules) -> bool {
        self.rules.plays_like(rules)
    }

    /// They hold every position with up to this many pieces. What an unfinished build has written
    /// for one piece more is not used.
    pub fn pieces(&self) -> usize {
        self.pieces
    }

    /// The value for the side to move, or `None` if the position has too many pieces.
    ///
    /// # Errors
    ///
    /// The tables do not [`suit`](Tables::suit) the position's rules, or a file has changed since
    /// they were opened.
    #[inline]
    pub fn probe<V: Variant>(&self, position: &Position<V>) -> Result<Option<Value>, TableError> {
        let position = position.to_dynamic();
        if !self.hold(&position)? {
            return Ok(None);
        }
        self.value(&position).map(Some)
    }

    /// The moves that keep the value: the quickest wins, all draws, or the slowest losses. They are
    /// in the order of the legal moves. The answer is `None` if the position has too many pieces.
    ///
    /// # Errors
    ///
    /// As [`probe`](Tables::probe).
    pub fn best_moves<V: Variant>(
        &self,
        position: &Position<V>,
    ) -> Result<Option<Vec<Move>>, TableError> {
        let Some(value) = self.probe(position)? else {
            return Ok(None);
        };
        let position = position.to_dynamic();
        let mut best_moves = Vec::new();
        for &mv in position.legal_moves().iter() {
            if self.move_value(&position, mv)? == value {
                best_moves.push(mv);
            }
        }
        Ok(Some(best_moves))
    }

    /// Whether the tables have a win for either side that the game's draw rules might cut off.
    ///
    /// After `false`, the [`timely_move`](Tables::timely_move)s win against every defence
    /// before a count of moves or a repetition allows a draw. After `true` a win may still be in
    /// time: by a slower way that restarts a count, or because the search for a proof gave up, as
    /// it does after 100,000 positions. A draw, or a position with too many pieces, gives `false`.
    ///
    /// ```
    /// use checkers_core::{Game, Position, Rules};
    /// use checkers_tables::{Builder, Tables, Value};
    ///
    /// # let temporary = tempfile::tempdir()?;
    /// # let folder = temporary.path();
    /// # Builder::new(Rules::ENGLISH, 3, folder)?.finish()?;
    /// let tables = Tables::open(folder)?;
    /// let rules: Rules = "english,idle-moves=10".parse()?;
    /// let game = Game::from_position(Position::from_fen(rules, "W:WK1,K2:BK14")?);
    /// assert_eq!(tables.probe(game.position())?, Some(Value::Win { plies: 33 }));
    /// assert!(tables.may_be_too_late(&game)?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`probe`](Tables::probe).
    pub fn may_be_too_late(&self, game: &Game) -> Result<bool, TableError> {
        let position = game.position();
        let Some(value) = self.probe(position)?.filter(|&value| value != Value::Draw) else {
            return Ok(false);
        };
        let probe = |position: &Position| self.value(position);
        let mut search = Search::new(game, &probe, &|| false);
        Ok(!search.is_in_time(position, game.draw_clock(), value)?)
    }

    /// One of the quickest winning moves, after which the game's draw rules cannot cut the win off.
    ///
    /// There is none if the side to move has no win in the tables, if after each such move it
    /// [`may_be_too_late`](Tables::may_be_too_late), or if `should_stop` ends the search for a
    /// proof by returning `true`.
    ///
    /// # Errors
    ///
    /// As [`probe`](Tables::probe).
    pub fn timely_move(
        &self,
        game: &Game,
        should_stop: impl Fn() -> bool,
    ) -> Result<Option<Move>, TableError> {
        let position = game.position();
        let Some(value) = self.probe(position)?.filter(|&value| value > Value::Draw) else {
            return Ok(None);
        };
        let probe = |position: &Position| self.value(position);
        let mut search = Search::new(game, &probe, &should_stop);
        for &mv in game.legal_moves() {
            if search.is_move_in_time(position, game.draw_clock(), value, mv)? {
                return Ok(Some(mv));
            }
        }
        Ok(None)
    }

    fn hold(&self, position: &Position) -> Result<bool, TableError> {
        require_same_values(&self.rules, position.rules())?;
        let pieces = position.pieces_of(Color::White) | position.pieces_of(Color::Black);
        Ok(pieces.len() <= self.pieces)
    }

    /// The value of a position that the tables [`hold`](Tables::hold).
    fn value(&self, position: &Position) -> Result<Value, TableError> {
        if must_capture(position) {
            return self.value_from_moves(position);
        }
        let location = self.numbering.locate(position);
        let Some(StoredSlice { file, first_block }) = self.slices.get(location.material) else {
            return self.value_from_moves(position);
        };
        let block = (location.index / BLOCK_LEN as u64) as usize;
        let offset = (location.index % BLOCK_LEN as u64) as usize;
        let read = || file.read_block(block);
        let plies = self.cache.plies(first_block + block, offset, read)?;
        Ok(Value::from_plies(plies, self.rules.goal()))
    }

    /// The value of a position that no file holds. It has a forced capture, or the game is over or
    /// will be after any move.
    #[inline(never)]
    fn value_from_moves(&self, position: &Position) -> Result<Value, TableError> {
        let mut best = None;
        for &mv in position.legal_moves().iter() {
            best = best.max(Some(self.move_value(position, mv)?));
        }
        Ok(best.unwrap_or_else(|| {
            let winner = position.outcome().and_then(|outcome| outcome.winner());
            if winner == Some(position.turn()) {
                Value::Win { plies: 0 }
            } else {
                Value::Loss { plies: 0 }
            }
        }))
    }

    fn move_value(&self, position: &Position, mv: Move) -> Result<Value, TableError> {
        let value = self.value(&position.after_unchecked(mv))?;
        Ok(value.one_ply_earlier())
    }
}

impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tables")
            .field("rules", &self.rules)
            .field("pieces", &self.pieces)
            .finish_non_exhaustive()
    }
}
