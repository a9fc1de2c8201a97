//! The stored form of a message, which is the message for a client without rules.
//!
//! Much of it follows from the rest. Loading reads the facts, writes the form afresh from them, and
//! refuses any difference.

mod board;
mod moves;

use alloc::{format, vec::Vec};
use core::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use self::{
    board::{MAX_PIECES, MAX_ROWS, StoredBoard, StoredPiece, StoredRow},
    moves::{MAX_LEGAL_MOVES, StoredLastMove, StoredLegalMove, StoredTouch},
};
use crate::{
    message::Message,
    money::Money,
    piece::{Seat, Size},
    position::Position,
    report::Outcome,
    rules::RoundRules,
    stored::{
        form::{LoadError, VERSION, Version, at_most, by_seat, players_of, store_as},
        stakes::StoredStakes,
        view::load_view,
    },
    validate::{StateError, put_pieces, require},
    view::View,
};

store_as!(Message, StoredMessage);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Message", deny_unknown_fields)]
struct StoredMessage {
    version: Version,
    board: StoredBoard,
    small_only_turns: u8,
    turn_limit: u32,
    #[serde(deserialize_with = "Option::deserialize")]
    rounds: Option<u32>,
    round: NonZeroU32,
    starter: Seat,
    moves_made: u64,
    bank: Money,
    #[serde(deserialize_with = "by_seat")]
    seats: Vec<StoredPlayer>,
    #[serde(deserialize_with = "at_most::<MAX_PIECES, _, _>")]
    pieces: Vec<StoredPiece>,
    /// Nobody is to move once the round is over.
    #[serde(deserialize_with = "Option::deserialize")]
    turn: Option<Seat>,
    #[serde(deserialize_with = "Option::deserialize")]
    touched: Option<StoredTouch>,
    #[serde(deserialize_with = "at_most::<MAX_LEGAL_MOVES, _, _>")]
    legal_moves: Vec<StoredLegalMove>,
    #[serde(deserialize_with = "Option::deserialize")]
    last_move: Option<StoredLastMove>,
    #[serde(deserialize_with = "Option::deserialize")]
    outcome: Option<Outcome>,
    #[serde(deserialize_with = "at_most::<MAX_ROWS, _, _>")]
    winning_rows: Vec<StoredRow>,
    match_over: bool,
}

impl StoredMessage {
    fn new(message: &Message) -> StoredMessage {
        let view = &message.view;
        let stakes = view.stakes.expect("a message is made of a match");
        let seats = view.players().seats();
        StoredMessage {
            version: VERSION,
            board: StoredBoard::new(view),
            small_only_turns: view.rules.small_only_turns,
            turn_limit: view.turn_limit(),
            rounds: message.rounds,
            round: stakes.round,
            starter: view.position.starter,
            moves_made: view.position.moves_made,
            bank: stakes.bank,
            seats: seats
                .map(|seat| StoredPlayer::new(view, &stakes.purses, seat))
                .collect(),
            pieces: StoredPiece::list(view),
            turn: view.outcome().is_none().then_some(view.turn()),
            touched: StoredTouch::new(view),
            legal_moves: StoredLegalMove::list(view),
            last_move: message.last_receipt.as_ref().map(StoredLastMove::new),
            outcome: view.outcome(),
            winning_rows: StoredRow::list(view),
            match_over: message.is_over(),
        }
    }

    fn load(self) -> Result<Message, LoadError> {
        let rules = RoundRules {
            board: self.board.load()?,
            players: players_of(&self.seats)?,
            small_only_turns: self.small_only_turns,
            turn_limit: self.turn_limit,
        };
        rules.check()?;
        require(
            self.rounds.is_none_or(|last| self.round.get() <= last),
            "the match has gone past its last round",
        )?;
        let stakes = StoredStakes {
            round: self.round,
            purses: self.seats.iter().map(|player| player.purse).collect(),
            bank: self.bank,
        };
        let view = load_view(self.unvalidated_position(&rules)?, rules, Some(stakes))?;
        let last_receipt = match &self.last_move {
            Some(last_move) => Some(last_move.load(&view)?),
            None => None,
        };
        let message = Message::new(view, self.rounds, last_receipt);
        self.require_same_as(&StoredMessage::new(&message))?;
        Ok(message)
    }

    fn unvalidated_position(&self, rules: &RoundRules) -> Result<Position, StateError> {
        let mut position = Position::new(rules, self.starter);
        position.moves_made = self.moves_made;
        for (seat, player) in Seat::ALL.into_iter().zip(&self.seats) {
            *position.reserve_mut(seat, Size::Small) = player.small_reserve;
            *position.reserve_mut(seat, Size::Big) = player.big_reserve;
        }
        for piece in &self.pieces {
            put_pieces(&mut position, piece.seat, piece.size, piece.point.bit())?;
        }
        if let Some(touched) = &self.touched {
            // A lifted piece is not among the pieces, but a position keeps it in its place.
            position.touched = Some(touched.touch);
            put_pieces(
                &mut position,
                touched.seat,
                touched.size,
                touched.touch.bit(),
            )?;
        }
        Ok(position)
    }

    /// Compares the fields that loading has not taken whole.
    fn require_same_as(&self, expected: &StoredMessage) -> Result<(), LoadError> {
        let comparisons = [
            ("board", self.board == expected.board),
            ("seats", self.seats == expected.seats),
            ("pieces", self.pieces == expected.pieces),
            ("turn", self.turn == expected.turn),
            ("touched", self.touched == expected.touched),
            ("legal_moves", self.legal_moves == expected.legal_moves),
            ("last_move", self.last_move == expected.last_move),
            ("outcome", self.outcome == expected.outcome),
            ("winning_rows", self.winning_rows == expected.winning_rows),
            ("match_over", self.match_over == expected.match_over),
        ];
        match comparisons.into_iter().find(|&(_, is_same)| !is_same) {
            Some((field, _)) => Err(LoadError(format!(
                "`{field}` does not agree with the rest of the message"
            ))),
            None => Ok(()),
        }
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename = "Player", deny_unknown_fields)]
struct StoredPlayer {
    seat: Seat,
    purse: Money,
    /// The place in the standings, from 1. Equal purses share one.
    place: u8,
    small_reserve: u8,
    big_reserve: u8,
}

impl StoredPlayer {
    fn new(view: &View, purses: &[Money], seat: Seat) -> StoredPlayer {
        let purse = purses[seat.index()];
        let richer_seats = purses.iter().filter(|&&other| other > purse).count();
        StoredPlayer {
            seat,
            purse,
            place: 1 + richer_seats as u8,
            small_reserve: view.position.reserve(seat, Size::Small),
            big_reserve: view.position.reserve(seat, Size::Big),
        }
    }
}
