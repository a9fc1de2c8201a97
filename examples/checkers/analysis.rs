//! The questions that the program asks the engine, apart from the computer's own moves.

use std::time::Duration;

use checkers_core::{Color, Game, Move, Position};
use checkers_engine::{Engine, Limits, Score};
use kit::exit;

const HINT_NODES: u64 = 300_000;
const HINT_TABLE_MEBIBYTES: usize = 4;
/// A hint shows this many plies of the line that the engine expects.
const HINT_PLIES: usize = 5;

const DRAW_NODES: u64 = 20_000;
const DRAW_TABLE_MEBIBYTES: usize = 1;

/// Searches for this long, reporting each depth on standard error.
pub(crate) fn best_move(position: Position, time: Duration) -> Option<Move> {
    let game = Game::from_position(position);
    let mut limits = Limits::new().time(time);
    if game.legal_moves().len() == 1 {
        limits = limits.depth(1);
    }
    let analysis = Engine::new().search_with(&game, limits, |analysis| {
        let depth = analysis.depth();
        let score = analysis.score();
        let nodes = analysis.nodes();
        let line = line_text(position, analysis.line());
        exit::note(format_args!(
            "depth {depth} score {score} nodes {nodes} line {line}"
        ));
    });
    match analysis {
        Some(analysis) => Some(analysis.best_move()),
        // A draw rule may have ended the game although there are moves, and a move was asked for.
        None => position.legal_moves().first().copied(),
    }
}

/// Suggests a move in a sentence, or returns `None` if the game is over.
pub(crate) fn hint(game: &Game) -> Option<String> {
    let mut engine = Engine::with_table_mebibytes(HINT_TABLE_MEBIBYTES);
    let analysis = engine.search(game, Limits::new().nodes(HINT_NODES))?;
    let best = game.position().move_text(analysis.best_move());
    let score = analysis.score();
    let plies = analysis.line().len().min(HINT_PLIES);
    let line = line_text(*game.position(), &analysis.line()[..plies]);
    Some(format!("Hint: {best} ({score}, expecting {line})."))
}

/// Whether a short search finds this side no better off than the other.
pub(crate) fn accepts_draw(game: &Game, side: Color) -> bool {
    let mut engine = Engine::with_table_mebibytes(DRAW_TABLE_MEBIBYTES);
    let Some(analysis) = engine.search(game, Limits::new().nodes(DRAW_NODES)) else {
        return false;
    };
    // The score is from the point of view of the side to move.
    if side == game.turn() {
        analysis.score() <= Score::EVEN
    } else {
        analysis.score() >= Score::EVEN
    }
}

/// Writes moves that are played one after the other from the position.
fn line_text(mut position: Position, line: &[Move]) -> String {
    let mut texts = Vec::new();
    for &mv in line {
        texts.push(position.move_text(mv).to_string());
        position.play_unchecked(mv);
    }
    texts.join(" ")
}
