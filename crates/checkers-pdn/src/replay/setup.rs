//! Reads the positions that a record sets up, in its FEN tag or in the middle of a line.

use checkers_core::{Color, MoveText, Piece, Position, Role, Rules, Setup, SetupErrorKind};

use super::reading::Reading;
use crate::fault::{Fault, FaultKind, Place};
use crate::record::Record;

/// How far after a set-up a move is looked for, to settle whose turn it is.
pub(super) const NEXT_MOVE_RANGE: usize = 8;

/// The position that a FEN is read as.
pub(super) struct ReadPosition {
    pub(super) position: Position,
    /// The note that a man had to be crowned, if one had.
    pub(super) note: Option<Fault>,
}

impl ReadPosition {
    fn without_note(position: Position) -> ReadPosition {
        ReadPosition {
            position,
            note: None,
        }
    }
}

impl Reading {
    /// The position from which the record's moves start.
    pub(super) fn start(&self, record: &Record) -> Result<ReadPosition, Fault> {
        match record.find_tag("FEN") {
            Some(tag) if !tag.value.trim().is_empty() => self
                .setup(&tag.value, tag.place, None, record.first_move())
                .map_err(|why| Fault::new(FaultKind::BadSetup, tag.place, why)),
            _ => Ok(ReadPosition::without_note(Position::new(self.rules))),
        }
    }

    /// Reads the FEN that stands at `place`, or says why it cannot be read.
    ///
    /// A `?` for the side to move is settled by `next_move`. A FEN with no pieces, such as `B::`,
    /// keeps those of the `current` position and only sets the turn.
    pub(super) fn setup(
        &self,
        fen: &str,
        place: Place,
        current: Option<&Position>,
        next_move: Option<&MoveText>,
    ) -> Result<ReadPosition, String> {
        if let Some(pieces) = fen.trim_start().strip_prefix('?') {
            return read_with_unknown_turn(self.rules, pieces, place, next_move);
        }
        let read = read_fen(self.rules, fen, place)?;
        if let Some(current) = current
            && fen.trim().trim_end_matches('.').ends_with("::")
        {
            let mut setup = current.to_setup();
            setup.set_turn(read.position.turn());
            let position =
                Position::from_setup(self.rules, &setup).map_err(|error| error.to_string())?;
            return Ok(ReadPosition::without_note(position));
        }
        Ok(read)
    }
}

/// Reads the part of a FEN after the side to move. It is the first mover's turn, unless the next
/// move is legal for the second.
fn read_with_unknown_turn(
    rules: Rules,
    pieces: &str,
    place: Place,
    next_move: Option<&MoveText>,
) -> Result<ReadPosition, String> {
    let read_with_turn = |turn| {
        let letter = if turn == Color::White { 'W' } else { 'B' };
        read_fen(rules, &format!("{letter}{pieces}"), place)
    };
    if let Some(text) = next_move
        && let Ok(read) = read_with_turn(!rules.first_mover())
        && read.position.resolve(text).is_ok()
    {
        return Ok(read);
    }
    read_with_turn(rules.first_mover())
}

/// Reads a FEN. Problem collections often leave the K off a piece on its crowning row, so such a
/// man is read as a king.
fn read_fen(rules: Rules, fen: &str, place: Place) -> Result<ReadPosition, String> {
    let error = match Position::from_fen(rules, fen) {
        Ok(position) => return Ok(ReadPosition::without_note(position)),
        Err(error) => error,
    };
    let Some(position) = with_men_crowned(rules, fen) else {
        return Err(error.to_string());
    };
    let message = "a man on its crowning row is read as a king";
    let note = Fault::new(FaultKind::Irregular, place, message);
    Ok(ReadPosition {
        position,
        note: Some(note),
    })
}

/// The position with a king for each man on its crowning row, if nothing else is wrong with it.
fn with_men_crowned(rules: Rules, fen: &str) -> Option<Position> {
    let mut setup = Setup::from_fen(&rules, fen).ok()?;
    loop {
        match Position::from_setup(rules, &setup) {
            Ok(position) => return Some(position),
            Err(error) if error.kind() == SetupErrorKind::UncrownedMan => {
                let man = setup.piece_at(error.square())?;
                setup.place(error.square(), Piece::new(man.color(), Role::King));
            }
            Err(_) => return None,
        }
    }
}
