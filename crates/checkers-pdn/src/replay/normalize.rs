//! Rewrites a record as PDN 3.0 wants it.

use super::reading::Reading;
use super::walk::respell;
use crate::record::{DeclaredRules, Record};

/// The record with its rules named, and its positions and legal moves in their standard spelling.
pub(super) fn normalize(record: &Record, reading: Reading) -> Record {
    let mut normalized = record.clone();
    match record.declared_rules() {
        DeclaredRules::Unknown(_) => return normalized,
        // A tag that was overruled is kept under another name.
        DeclaredRules::Known { rules, tag } if rules != reading.rules => {
            normalized.remove_tag(&tag.name);
            normalized.set_tag_if_room(&format!("Original{}", tag.name), &tag.value);
        }
        DeclaredRules::Known { .. } | DeclaredRules::Absent => {}
    }
    normalized.declare_rules(&reading.rules);
    if let Ok(start) = reading.start(record) {
        if has_settled_fen(record) {
            normalized.set_tag_if_room("FEN", &start.position.fen());
        }
        normalized.first_number.is_second_player =
            start.position.turn() != reading.rules.first_mover();
    }
    respell(record, reading, &mut normalized.items);
    normalized
}

/// Whether the record has a FEN tag whose side to move is known. A `?` there stays as it is, unless
/// a move shows whose turn it is.
fn has_settled_fen(record: &Record) -> bool {
    let fen = record.tag("FEN").unwrap_or_default();
    !fen.trim().is_empty() && (!fen.contains('?') || record.first_move().is_some())
}
