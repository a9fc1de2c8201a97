//! Walks a whole tree under the rules, to check its variations and to spell its moves as PDN 3.0 does.

use checkers_core::{Game, Position};

use crate::{
    Fault, FaultKind, Line, Record,
    games::move_text,
    replay::{Reading, in_words},
    tree::Node,
};

/// Where a line has got to. Nothing is known after an illegal or unrecorded move.
#[derive(Clone, Copy, Default)]
struct Cursor {
    before_last_move: Option<Position>,
    position: Option<Position>,
    /// For a variation with no move yet: where it starts if it is written as a continuation, not an alternative.
    continuation: Option<Position>,
}

/// Calls `respell` with the index and the standard spelling of each move and set-up, and returns the variations' faults.
pub(crate) fn walk(
    record: &Record,
    reading: Reading,
    mut respell: impl FnMut(usize, &dyn Fn() -> Node),
) -> Vec<Fault> {
    let (mut outer, mut faults) = (Vec::new(), Vec::new());
    let mut line = Cursor {
        position: reading.start(record).ok().map(|(start, _)| start),
        ..Cursor::default()
    };
    for (index, item) in record.items.iter().enumerate() {
        let mut complaint = None;
        match &item.node {
            Node::Move(text) => {
                let resolve = |position: Position| {
                    reading
                        .resolve(
                            &Game::from_position(position),
                            text,
                            &Line(&record.items[index + 1..]),
                        )
                        .map(|(mv, _)| (position, mv))
                };
                let continued = line.continuation.take();
                let found = line.position.map(|position| {
                    resolve(position)
                        .or_else(|error| continued.and_then(|at| resolve(at).ok()).ok_or(error))
                });
                line = Cursor {
                    before_last_move: line.position,
                    ..Cursor::default()
                };
                match found {
                    Some(Ok((position, mv))) => {
                        respell(index, &|| Node::Move(move_text(&position, mv)));
                        (line.before_last_move, line.position) =
                            (Some(position), Some(position.after_unchecked(mv)));
                    }
                    unplayed => {
                        if let Some(upright) =
                            reading.is_turned.then(|| reading.upright(text)).flatten()
                        {
                            respell(index, &|| Node::Move(upright.clone()));
                        }
                        complaint = unplayed
                            .and_then(Result::err)
                            .map(|error| (in_words(text, &error), Some(error)));
                    }
                }
            }
            Node::BadMove(_) | Node::Gap => {
                line = Cursor {
                    before_last_move: line.position,
                    ..Cursor::default()
                }
            }
            Node::Setup(fen) => {
                let next = record.items[index..].iter().take(9).find_map(|item| {
                    if let Node::Move(text) = &item.node {
                        Some(text)
                    } else {
                        None
                    }
                });
                let read = reading
                    .setup(fen, line.position.as_ref(), next)
                    .map(|(position, _)| position);
                line = Cursor {
                    position: read.as_ref().ok().copied(),
                    ..Cursor::default()
                };
                match read {
                    Ok(position) => respell(index, &|| Node::Setup(position.fen().into())),
                    Err(why) => complaint = Some((why, None)),
                }
            }
            Node::Open(_) => {
                outer.push(line);
                line = Cursor {
                    before_last_move: None,
                    position: line.before_last_move.or(line.position),
                    continuation: line.position,
                };
            }
            Node::Close => line = outer.pop().unwrap_or_default(),
            Node::Mark(_) | Node::Comment(_) => {}
        }
        if let Some((why, rule)) = complaint.filter(|_| !outer.is_empty()) {
            let fault = Fault::new(
                FaultKind::IllegalVariation,
                item.place,
                format!("in a variation: {why}"),
            );
            rule.map_or(fault.clone(), |rule| fault.because(rule))
                .add_to(&mut faults);
        }
    }
    faults
}

/// The record with its rules named, and its positions and legal moves in their standard spelling.
pub(crate) fn normalize(record: &Record, reading: Reading) -> Record {
    let mut tidy = record.clone();
    match record.declared_rules() {
        Some((Err(_), _)) => return tidy,
        Some((Ok(named), tag)) if named != reading.rules => {
            tidy.remove_tag(&tag.name);
            tidy.put_tag(&format!("Original{}", tag.name), &tag.value);
        }
        _ => {}
    }
    tidy.declare(&reading.rules);
    if let Ok((start, _)) = reading.start(record) {
        // An unknown side to move stays unknown, unless a move shows it.
        let is_settled = |fen: &str| {
            !fen.trim().is_empty()
                && (!fen.contains('?') || record.main_line().moves().next().is_some())
        };
        if record.tag("FEN").is_some_and(is_settled) {
            tidy.put_tag("FEN", &start.fen());
        }
        tidy.opening.1 = start.turn() != reading.rules.first_mover();
    }
    walk(record, reading, |index, spelling| {
        tidy.items[index].node = spelling()
    });
    tidy
}
