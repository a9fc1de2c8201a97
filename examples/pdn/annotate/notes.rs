//! Writes a mistake's mark and better line into a game, around what is there already.

use checkers_core::{Move, MoveText, Position};
use checkers_pdn::{EditError, Mark, NodeId, Tree};

use super::{grade::Grade, judge::Mistake};

/// A line is cut at the first quiet moment after this many plies.
const LINE_PLIES: usize = 6;
/// The numbered glyphs up to this one judge a move. Later ones describe the position or the clock.
const LAST_MOVE_GLYPH: u16 = 9;

/// Annotates the move that leads to a node. Returns whether anything was added.
pub(super) fn add(tree: &mut Tree, node: NodeId, mistake: &Mistake) -> Result<bool, EditError> {
    let has_new_mark = add_mark(tree, node, mistake.grade)?;
    let has_new_line = add_better_line(tree, node, mistake)?;
    Ok(has_new_mark || has_new_line)
}

fn add_mark(tree: &mut Tree, node: NodeId, grade: Grade) -> Result<bool, EditError> {
    let old_marks = tree.get(node).map_or(&[][..], |node| node.marks());
    if old_marks.iter().any(judges_the_move) {
        return Ok(false);
    }
    let mut marks = Vec::from_iter(Mark::from_signs(grade.signs()));
    marks.extend_from_slice(old_marks);
    tree.set_marks(node, &marks)?;
    Ok(true)
}

fn judges_the_move(mark: &Mark) -> bool {
    let Some(digits) = mark.as_str().strip_prefix('$') else {
        return true;
    };
    digits
        .parse()
        .is_ok_and(|number: u16| number <= LAST_MOVE_GLYPH)
}

/// A variation that starts with the better move is left as its author wrote it.
fn add_better_line(tree: &mut Tree, node: NodeId, mistake: &Mistake) -> Result<bool, EditError> {
    let Some(parent) = tree.get(node).and_then(|node| node.parent()) else {
        return Ok(false);
    };
    let better_move = mistake.better.moves.first().copied();
    if parent.variations().any(|old| old.played() == better_move) {
        return Ok(false);
    }
    let mut last = parent.id();
    for text in move_texts(mistake.position, &mistake.better.moves) {
        last = tree.play(last, &text)?;
    }
    tree.set_comment(last, &comment(mistake))?;
    Ok(true)
}

/// Gives both scores, and shows what is wrong with the move, since the opponent may have missed it.
fn comment(mistake: &Mistake) -> String {
    let position = mistake.position;
    let side = position.rules().color_label(position.turn());
    let better = mistake.better.worth;
    let played = mistake.played.worth;
    let texts = move_texts(position, &mistake.played.moves);
    let refutation: Vec<String> = texts.iter().map(MoveText::to_string).collect();
    let refutation = refutation.join(" ");
    format!("{side} has {better}, against {played} after {refutation}")
}

/// The start of a line, as far as a reader needs it.
fn move_texts(mut position: Position, line: &[Move]) -> Vec<MoveText> {
    let mut texts = Vec::new();
    for (ply, &mv) in line.iter().enumerate() {
        // A capture, or the sacrifice before one, belongs to a combination that is not over.
        let is_quiet = !line[ply..].iter().take(2).any(|mv| mv.is_capture());
        if ply >= LINE_PLIES && is_quiet {
            break;
        }
        texts.push(position.move_text(mv));
        position.play_unchecked(mv);
    }
    texts
}
