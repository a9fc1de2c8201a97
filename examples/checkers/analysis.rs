//! The questions that the program asks the engine, apart from the computer's own moves.

use checkers_core::{Color, Game, Move, Position};
use checkers_engine::{Engine, Limits, Score};
use kit::{language::Language, translate};

use crate::{aids::Aids, words};

const HINT_NODES: u64 = 300_000;
const HINT_TABLE_MEBIBYTES: usize = 4;
/// A hint shows this many plies of the line that the engine expects.
const HINT_PLIES: usize = 5;

const DRAW_NODES: u64 = 20_000;
const DRAW_TABLE_MEBIBYTES: usize = 1;

/// Suggests a move in a sentence, or returns `None` if the game is over.
pub(crate) fn hint(game: &Game, aids: &Aids, language: Language) -> Option<String> {
    let mut engine = small_engine(HINT_TABLE_MEBIBYTES, aids);
    let analysis = engine.search(game, Limits::new().nodes(HINT_NODES))?;
    let best = game.position().move_text(analysis.best_move());
    let score = words::score(analysis.score(), language);
    let plies = analysis.line().len().min(HINT_PLIES);
    let line = line_text(*game.position(), &analysis.line()[..plies]);
    Some(translate!(
        language,
        "Hint: {best} ({score}, expecting {line}).",
        "Rada: {best} ({score}, očekává se {line})."
    ))
}

/// Whether a short search finds this side no better off than the other.
pub(crate) fn accepts_draw(game: &Game, side: Color, aids: &Aids) -> bool {
    let mut engine = small_engine(DRAW_TABLE_MEBIBYTES, aids);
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

fn small_engine(table_mebibytes: usize, aids: &Aids) -> Engine {
    let mut engine = Engine::with_table_mebibytes(table_mebibytes);
    aids.equip(&mut engine);
    engine
}

/// Writes moves that are played one after the other from the position.
pub(crate) fn line_text(mut position: Position, line: &[Move]) -> String {
    let mut texts = Vec::new();
    for &mv in line {
        texts.push(position.move_text(mv).to_string());
        position.play_unchecked(mv);
    }
    texts.join(" ")
}
