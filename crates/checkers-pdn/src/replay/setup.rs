//! Reads the positions that a record sets up, in its FEN tag or in the middle of a line.

use checkers_core::{Color, MoveText, Notation, Piece, Position, Role, Setup, SetupErrorKind};

use super::reading::{Reading, notation_of_fen};
use crate::{
    fault::{Fault, FaultKind, Place},
    record::Record,
};

/// How far after a set-up a move is looked for, to settle whose turn it is.
pub(super) const NEXT_MOVE_RANGE: usize = 8;

/// Whether a FEN such as `B::` has no pieces, and so keeps those on the board.
pub(super) fn sets_only_turn(fen: &str) -> bool {
    fen.trim().trim_end_matches('.').ends_with("::")
}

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
        let Some(tag) = record.find_stated_tag("FEN") else {
            return Ok(ReadPosition::without_note(Position::new(self.rules)));
        };
        self.setup(&tag.visible_value(), tag.place, None, record.first_move())
            .map_err(|why| Fault::new(FaultKind::BadSetup, tag.place, why))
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
            return self.read_with_unknown_turn(pieces, place, next_move);
        }
        let read = self.read_fen(fen, place)?;
        if let Some(current) = current
            && sets_only_turn(fen)
        {
            let mut setup = current.to_setup();
            setup.set_turn(read.position.turn());
            let position =
                Position::from_setup(self.rules, &setup).map_err(|error| error.to_string())?;
            return Ok(ReadPosition::without_note(position));
        }
        Ok(read)
    }

    /// Reads the part of a FEN after the side to move. It is the first mover's turn, unless the
    /// next move is legal for the second.
    fn read_with_unknown_turn(
        &self,
        pieces: &str,
        place: Place,
        next_move: Option<&MoveText>,
    ) -> Result<ReadPosition, String> {
        let first_mover = self.written_color(self.rules.first_mover());
        let read_with_turn = |turn| {
            let letter = if turn == Color::White { 'W' } else { 'B' };
            self.read_fen(&format!("{letter}{pieces}"), place)
        };
        if let Some(text) = next_move
            && let Ok(read) = read_with_turn(!first_mover)
            && !read
                .position
                .matching_moves(&self.upright_move(text))
                .is_empty()
        {
            return Ok(read);
        }
        read_with_turn(first_mover)
    }

    /// Reads a FEN. Problem collections often leave the K off a piece on its crowning row, so such
    /// a man is read as a king.
    fn read_fen(&self, fen: &str, place: Place) -> Result<ReadPosition, String> {
        let notation = notation_of_fen(fen).unwrap_or(Notation::Numeric);
        if !self.is_upright_in(notation) {
            let written =
                Setup::from_fen(&self.written_board(), fen).map_err(|error| error.to_string())?;
            return self.with_men_crowned(self.upright_setup(&written), place);
        }
        let error = match Position::from_fen(self.rules, fen) {
            Ok(position) => return Ok(ReadPosition::without_note(position)),
            Err(error) => error,
        };
        Setup::from_fen(&self.rules, fen)
            .ok()
            .and_then(|setup| self.with_men_crowned(setup, place).ok())
            .ok_or_else(|| error.to_string())
    }

    /// The position with a king for each man on its crowning row, if nothing else is wrong with it.
    fn with_men_crowned(&self, mut setup: Setup, place: Place) -> Result<ReadPosition, String> {
        let mut note = None;
        loop {
            let error = match Position::from_setup(self.rules, &setup) {
                Ok(position) => return Ok(ReadPosition { position, note }),
                Err(error) => error,
            };
            let is_uncrowned = error.kind() == SetupErrorKind::UncrownedMan;
            let Some(man) = setup.piece_at(error.square()).filter(|_| is_uncrowned) else {
                return Err(error.to_string());
            };
            setup.place(error.square(), Piece::new(man.color(), Role::King));
            let message = "a man on its crowning row is read as a king";
            note = Some(Fault::new(FaultKind::Irregular, place, message));
        }
    }
}
