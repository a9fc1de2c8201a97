//! The hook through which a search reads endgame tables.

use std::{
    cmp::Reverse,
    fmt,
    panic::{RefUnwindSafe, UnwindSafe},
    sync::Arc,
    time::Instant,
};

use checkers_core::{Color, Game, Move, Position, variant::Variant};

use crate::{
    analysis::{Analysis, Variation},
    limits::Limits,
    score::Score,
};

/// A line is followed through the tables for this many plies. Each costs a probe for every move.
const MAX_LINE_PLIES: usize = 10;

type Probe = dyn Fn(&Position) -> Option<Score> + Send + Sync;
type Chooser = dyn Fn(&Game, &dyn Fn() -> bool) -> Option<Move> + Send + Sync;

/// A source of exact scores for positions with few pieces, such as the crate `checkers-tables`,
/// whose `engine` feature makes one. Clones share it.
///
/// ```
/// use checkers_core::{Game, Position, Rules};
/// use checkers_engine::{Endgames, Engine, Limits, Score};
///
/// // These tables claim that every ending of three pieces is drawn.
/// let mut engine = Engine::new();
/// engine.set_endgames(Endgames::new(3, |_: &Position| Some(Score::EVEN)));
///
/// let game = Game::from_position(Position::from_fen(Rules::ENGLISH, "W:WK1,K2:BK14")?);
/// let analysis = engine.search(&game, Limits::new().depth(4)).unwrap();
/// assert_eq!(analysis.score(), Score::EVEN);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Endgames {
    pieces: usize,
    probe: Arc<Probe>,
    chooser: Option<Arc<Chooser>>,
}

// A search only ever calls the function, so a panic leaves nothing of ours half changed.
impl UnwindSafe for Endgames {}
impl RefUnwindSafe for Endgames {}

impl Endgames {
    /// A search calls `probe`, on any of its threads, for positions with up to so many pieces.
    ///
    /// The answer is for the side to move: [`Score::win_in`], [`Score::loss_in`] or
    /// [`Score::EVEN`]. After `None`, the position is searched like any other. That is the answer
    /// for rules that the tables do not suit.
    pub fn new(
        pieces: usize,
        probe: impl Fn(&Position) -> Option<Score> + Send + Sync + 'static,
    ) -> Endgames {
        Endgames {
            pieces,
            probe: Arc::new(probe),
            chooser: None,
        }
    }

    /// Lets a function choose among several wins that are equally quick, since the draw rules may
    /// cut off some of them. It gets the game, and a function that says when its time is up.
    #[must_use]
    pub fn choose_wins_by(
        self,
        chooser: impl Fn(&Game, &dyn Fn() -> bool) -> Option<Move> + Send + Sync + 'static,
    ) -> Endgames {
        Endgames {
            chooser: Some(Arc::new(chooser)),
            ..self
        }
    }

    #[inline]
    pub(crate) fn may_hold<V: Variant>(&self, position: &Position<V>) -> bool {
        let pieces = position.pieces_of(Color::White) | position.pieces_of(Color::Black);
        pieces.len() <= self.pieces
    }

    pub(crate) fn probe(&self, position: &Position) -> Option<Score> {
        (self.probe)(position)
    }

    /// What a move is worth to the side that plays it.
    fn score_move(&self, position: &Position, mv: Move) -> Option<Score> {
        let child = position.after_unchecked(mv);
        let score = match child.outcome() {
            Some(outcome) if outcome.winner() == Some(child.turn()) => Score::win_in(0),
            Some(_) => Score::loss_in(0),
            None => self.probe(&child)?,
        };
        Some(score.one_ply_earlier())
    }

    /// The moves of the game's position in order of merit, if the tables know them all.
    pub(crate) fn rank_moves(
        &self,
        game: &Game,
        lines: usize,
        limits: Limits<'_>,
    ) -> Option<Ranking> {
        let position = game.position();
        if !self.may_hold(position) {
            return None;
        }
        let mut trial = game.clone();
        let mut variations = Vec::new();
        for &mv in game.legal_moves() {
            let score = self.score_move(position, mv)?;
            variations.push(Variation {
                line: vec![mv],
                score: under_draw_rules(score, &mut trial, mv),
            });
        }
        variations.sort_by_key(|variation| Reverse(variation.score));
        let best = variations.first()?.score;
        let tied = variations.partition_point(|variation| variation.score == best);
        if best > Score::EVEN && tied > 1 {
            let chosen = self.choose_win(game, limits);
            variations[..tied].sort_by_key(|variation| Some(variation.line[0]) != chosen);
        }
        for variation in variations.iter_mut().take(lines) {
            self.extend_line(position, variation);
        }
        Some(Ranking { variations, lines })
    }

    fn choose_win(&self, game: &Game, limits: Limits<'_>) -> Option<Move> {
        let chooser = self.chooser.as_ref()?;
        let time = limits.most_time();
        let deadline = time.and_then(|time| Instant::now().checked_add(time));
        let is_late = || deadline.is_some_and(|deadline| Instant::now() >= deadline);
        chooser(game, &|| limits.is_told_to_stop() || is_late())
    }

    /// Adds the best play that follows a move which wins or loses.
    fn extend_line(&self, root: &Position, variation: &mut Variation) {
        let mut position = root.after_unchecked(variation.line[0]);
        while variation.score != Score::EVEN && variation.line.len() < MAX_LINE_PLIES {
            let moves = position.legal_moves();
            let scored = moves.iter().map(|&mv| (self.score_move(&position, mv), mv));
            let Some((Some(_), best)) = scored.min_by_key(|&(score, _)| Reverse(score)) else {
                return;
            };
            variation.line.push(best);
            position.play_unchecked(best);
        }
    }
}

impl fmt::Debug for Endgames {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Endgames")
            .field("pieces", &self.pieces)
            .finish_non_exhaustive()
    }
}

/// Tables know nothing of the draw rules, so this corrects the score of a move that runs into one.
fn under_draw_rules(score: Score, game: &mut Game, mv: Move) -> Score {
    if game.play(mv).is_err() {
        return score;
    }
    let outcome = game.outcome();
    let is_drawn = outcome.is_some_and(|outcome| outcome.winner().is_none());
    let may_be_claimed = game.claimable_draw().is_some();
    game.undo();
    if is_drawn {
        Score::EVEN
    } else if may_be_claimed {
        score.min(Score::EVEN)
    } else {
        score
    }
}

/// Every legal move with its exact score, the best first.
pub(crate) struct Ranking {
    variations: Vec<Variation>,
    /// How many of them are wanted.
    lines: usize,
}

impl Ranking {
    /// The moves that keep a draw, if there is no more than a draw to be had.
    pub(crate) fn drawing_moves(&self) -> Vec<Move> {
        let variations = self.variations.iter();
        let drawing = variations.take_while(|variation| variation.score == Score::EVEN);
        drawing.map(|variation| variation.line[0]).collect()
    }

    /// What a search of one ply has found.
    pub(crate) fn analysis(&self) -> Analysis {
        Analysis {
            variations: self.variations.iter().take(self.lines).cloned().collect(),
            depth: 1,
            nodes: self.variations.len() as u64,
        }
    }

    /// A search of the [`drawing_moves`](Ranking::drawing_moves) with its estimates replaced by
    /// the truth, and the losing moves after them.
    pub(crate) fn correct(&self, search: &Analysis) -> Analysis {
        let mut analysis = search.clone();
        for variation in &mut analysis.variations {
            variation.score = Score::EVEN;
        }
        let wanted = self.variations.iter().take(self.lines);
        let losing = wanted.filter(|variation| variation.score < Score::EVEN);
        analysis.variations.extend(losing.cloned());
        analysis
    }
}
