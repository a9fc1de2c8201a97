//! Rewrites a record as PDN 3.0 wants it.

use super::{
    reading::{Reading, View},
    walk::respell,
};
use crate::record::{Item, Node, Record};

/// The record within the standard's grammar, as far as that needs no rules.
pub(super) fn tidied(record: &Record) -> Record {
    let mut tidied = record.clone();
    let items = tidy_items(tidied.take_items());
    // A mark that becomes a comment may be too much for a record at its very limit.
    if tidied.extend(items).is_err() {
        tidied = record.clone();
    }
    if let Some(tag) = record.find_tag("FEN") {
        match &*tag.visible_value() {
            "?" => tidied.set_aside("FEN"),
            fen => tidied.set_tag_if_room("FEN", &compact_fen(fen)),
        }
    }
    tidied
}

/// The grammar has no empty variation, and allows signs such as `!` only straight after a move.
fn tidy_items(items: Vec<Item>) -> Vec<Item> {
    let mut kept: Vec<Item> = Vec::with_capacity(items.len());
    for mut item in items {
        let previous = kept.last().map(|item| &item.node);
        match &item.node {
            Node::Close if matches!(previous, Some(Node::Open(_))) => {
                kept.pop();
                continue;
            }
            Node::Mark(mark) if !mark.is_numbered() && !matches!(previous, Some(Node::Move(_))) => {
                item.node = match mark.to_numbered() {
                    Some(glyph) => Node::Mark(glyph),
                    None => Node::Comment(mark.as_str().into()),
                };
            }
            _ => {}
        }
        kept.push(item);
    }
    kept
}

/// The FEN without a final dot, or blanks around its punctuation.
fn compact_fen(fen: &str) -> String {
    let mut compact = String::new();
    let without_dot = fen.strip_suffix('.').map(str::trim_end);
    let fen = without_dot
        .filter(|rest| !rest.ends_with('.'))
        .unwrap_or(fen);
    for part in fen.split_inclusive([':', ',']) {
        let item = part.trim_end_matches([':', ',']);
        compact += item.trim();
        compact += &part[item.len()..];
    }
    compact
}

/// Names the record's rules, and gives its positions and legal moves their standard spelling. The
/// tags called `overruled` are kept under other names.
pub(super) fn apply_rules(record: &mut Record, reading: Reading, overruled: &[&str]) {
    for name in overruled {
        record.set_aside(name);
    }
    record.declare_rules(&reading.rules);
    // The start is read first, since it may depend on how the first move is written.
    let start = reading.start(record);
    respell(record, reading);
    if let Ok(start) = start {
        // In another notation, the position might let an illegal first move fit other rules.
        let is_playable = record
            .first_move()
            .is_none_or(|text| !start.position.matching_moves(text).is_empty());
        if has_settled_fen(record) && (is_playable || reading.view != View::Upright) {
            record.set_tag_if_room("FEN", &start.position.fen());
        }
        record.first_number.is_second_player = start.position.turn() != reading.rules.first_mover();
    }
}

/// Whether the record has a FEN tag whose side to move is known. A `?` there stays as it is, unless
/// a move shows whose turn it is.
fn has_settled_fen(record: &Record) -> bool {
    record
        .find_stated_tag("FEN")
        .is_some_and(|tag| !tag.value.contains('?') || record.first_move().is_some())
}
