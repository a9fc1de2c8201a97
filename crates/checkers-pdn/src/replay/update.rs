//! Brings a record's main line up to date with a game that has gone on from it.

use checkers_core::Game;

use super::{reading::Reading, walk::respell};
use crate::record::{EditError, Item, Node, Record, standard_move_text};

/// Changes the record of `loaded`, which is in the standard spelling, into that of `game`. The two
/// games have the same rules and start.
pub(super) fn update(record: &mut Record, loaded: &Game, game: &Game) -> Result<(), EditError> {
    let common = loaded
        .history()
        .zip(game.history())
        .take_while(|(old, new)| old == new)
        .count();
    if common < loaded.history().len().max(game.history().len()) {
        replace_moves(record, game, common)?;
        respell(record, Reading::upright(*game.rules()));
        if record.tag("PlyCount").is_some() {
            let plies = record.main_line().moves().count();
            record.set_tag("PlyCount", &plies.to_string())?;
        }
    }
    if game.outcome() != loaded.outcome() {
        record.replace_ending(game);
    }
    Ok(())
}

/// Puts the game's moves after its first `common` plies into the main line. Whatever stood there
/// becomes a variation.
fn replace_moves(record: &mut Record, game: &Game, common: usize) -> Result<(), EditError> {
    let place = record.place;
    let mut new_moves = game.history().skip(common).map(|(position, mv)| Item {
        node: Node::Move(standard_move_text(&position, mv)),
        place,
    });
    let mut items = record.take_items();
    let plies = plies_since_last_setup(&items);
    let mut old_line = items.split_off(plies.get(common).copied().unwrap_or(items.len()));

    // A variation is an alternative to the move before it. If no move takes the old line's place,
    // the variation has to repeat the last move that stays.
    if let Some(first) = new_moves.next() {
        items.push(first);
    } else if let Some(&last) = plies[..common].last() {
        old_line.insert(0, items[last].clone());
    }
    record.extend(items)?;
    if !old_line.is_empty() {
        record.begin_variation()?;
        record.extend(old_line)?;
        record.end_variation()?;
    }
    record.extend(new_moves)
}

/// The index of each ply of the main line, from where its game starts.
fn plies_since_last_setup(items: &[Item]) -> Vec<usize> {
    let mut plies = Vec::new();
    let mut depth = 0;
    for (index, item) in items.iter().enumerate() {
        match &item.node {
            Node::Open(_) => depth += 1,
            Node::Close => depth -= 1,
            Node::Setup(_) if depth == 0 => plies.clear(),
            node if depth == 0 && node.is_ply() => plies.push(index),
            _ => {}
        }
    }
    plies
}
