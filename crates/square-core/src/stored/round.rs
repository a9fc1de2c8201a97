//! The stored form of a round. Views and matches store their pieces in the same way.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use serde::{Deserialize, Serialize};

use crate::{
    board::Board,
    moves::Touch,
    piece::{Seat, Size},
    point::Point,
    points::Points,
    position::Position,
    round::Round,
    rules::RoundRules,
    stored::form::{LoadError, VERSION, Version, by_seat, players_of, store_as},
    validate::{put_pieces, validate},
};

store_as!(Round, StoredRound);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Round", deny_unknown_fields)]
struct StoredRound {
    version: Version,
    table: StoredTable,
}

impl StoredRound {
    fn new(round: &Round) -> StoredRound {
        StoredRound {
            version: VERSION,
            table: StoredTable::new(&round.position, &round.rules),
        }
    }

    fn load(self) -> Result<Round, LoadError> {
        self.table.load()
    }
}

/// A position with the rules of its round, which the format calls a table. The turn and the outcome
/// are left out, since they follow from the rest.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Table", deny_unknown_fields)]
pub(super) struct StoredTable {
    board: Board,
    small_only_turns: u8,
    turn_limit: u32,
    starter: Seat,
    moves_made: u64,
    #[serde(deserialize_with = "by_seat")]
    seats: Vec<StoredSeat>,
    #[serde(deserialize_with = "Option::deserialize")]
    touched: Option<Touch>,
}

impl StoredTable {
    pub(super) fn new(position: &Position, rules: &RoundRules) -> StoredTable {
        let seats = rules
            .players
            .seats()
            .map(|seat| StoredSeat::new(position, seat));
        StoredTable {
            board: rules.board,
            small_only_turns: rules.small_only_turns,
            turn_limit: rules.turn_limit,
            starter: position.starter,
            moves_made: position.moves_made,
            seats: seats.collect(),
            touched: position.touched,
        }
    }

    pub(super) fn load(&self) -> Result<Round, LoadError> {
        let rules = self.rules()?;
        let position = self.unvalidated_position(&rules)?;
        Ok(validate(position, rules)?)
    }

    pub(super) fn rules(&self) -> Result<RoundRules, LoadError> {
        let rules = RoundRules {
            board: self.board,
            players: players_of(&self.seats)?,
            small_only_turns: self.small_only_turns,
            turn_limit: self.turn_limit,
        };
        rules.check()?;
        Ok(rules)
    }

    /// The position as it was stored. Its turn and its outcome are not yet set.
    pub(super) fn unvalidated_position(&self, rules: &RoundRules) -> Result<Position, LoadError> {
        let mut position = Position::new(rules, self.starter);
        position.moves_made = self.moves_made;
        position.touched = self.touched;
        for (seat, stored) in Seat::ALL.into_iter().zip(&self.seats) {
            *position.reserve_mut(seat, Size::Small) = stored.small_reserve;
            *position.reserve_mut(seat, Size::Big) = stored.big_reserve;
            place_pieces(&mut position, seat, Size::Small, &stored.small)?;
            place_pieces(&mut position, seat, Size::Big, &stored.big)?;
        }
        Ok(position)
    }
}

/// One player's pieces. Those on the board are listed by their points, as in `"a1 c3"`.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Seat", deny_unknown_fields)]
struct StoredSeat {
    small: String,
    big: String,
    small_reserve: u8,
    big_reserve: u8,
}

impl StoredSeat {
    fn new(position: &Position, seat: Seat) -> StoredSeat {
        StoredSeat {
            small: point_list(position.pieces(seat, Size::Small)),
            big: point_list(position.pieces(seat, Size::Big)),
            small_reserve: position.reserve(seat, Size::Small),
            big_reserve: position.reserve(seat, Size::Big),
        }
    }
}

fn point_list(points: u64) -> String {
    let names: Vec<String> = Points(points).map(|point| point.to_string()).collect();
    names.join(" ")
}

/// Puts a piece on each point of a list.
fn place_pieces(
    position: &mut Position,
    seat: Seat,
    size: Size,
    list: &str,
) -> Result<(), LoadError> {
    for name in list.split_whitespace() {
        let point: Point = name.parse()?;
        put_pieces(position, seat, size, point.bit())?;
    }
    Ok(())
}
