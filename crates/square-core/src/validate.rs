//! Checks a state that did not come from play.

use crate::{
    Round, Seat, Size,
    rules::RoundRules,
    table::{Table, has_row},
};

/// A state that cannot occur, and what is impossible about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct StateError(pub(crate) &'static str);

pub(crate) fn require(holds: bool, otherwise: &'static str) -> Result<(), StateError> {
    if holds {
        Ok(())
    } else {
        Err(StateError(otherwise))
    }
}

/// Checks the pieces, the reserves and the touch, and works out the turn and the outcome.
pub(crate) fn validate(mut table: Table, rules: RoundRules) -> Result<Round, StateError> {
    let players = rules.players.count();
    require(
        table.starter.index() < players,
        "the round was started by a seat that is empty",
    )?;
    require(
        table.moves_made <= rules.move_limit(),
        "the round has gone past its turn limit",
    )?;
    for size in Size::ALL {
        require(
            table.all(size) & !rules.board.points == 0,
            "a piece stands off the board",
        )?;
    }
    for seat in Seat::ALL {
        let [small, big] = Size::ALL.map(|size| u64::from(table.of(seat, size).count_ones()));
        for (size, placed) in [(Size::Small, small), (Size::Big, big)] {
            let owned = if seat.index() < players {
                size.per_player() as u64
            } else {
                0
            };
            let reserve = u64::from(table.reserves[size as usize][seat.index()]);
            require(
                placed + reserve == owned,
                "a player has more or fewer pieces than the box gives",
            )?;
        }
        let (turns, opening) = (
            table.turns_taken(&rules, seat),
            u64::from(rules.small_only_turns),
        );
        require(
            small + big <= turns,
            "a player has placed more pieces than they have had turns",
        )?;
        require(
            big <= turns.saturating_sub(opening),
            "a big piece was placed in the opening",
        )?;
        require(
            turns == 0
                || if opening > 0 {
                    small > 0
                } else {
                    small + big > 0
                },
            "a player's first turn placed no piece",
        )?;
    }
    let seat_at =
        |moves: u64| Seat::ALL[((table.starter.index() as u64 + moves) % players as u64) as usize];
    let last_mover = seat_at(table.moves_made + players as u64 - 1);
    let mut others = Seat::ALL
        .into_iter()
        .filter(|&seat| seat != last_mover && has_row(table.visible(seat)));
    let exposed = others.next();
    require(
        others.next().is_none(),
        "one move cannot have exposed two players' rows",
    )?;
    table.turn = seat_at(table.moves_made);
    table.outcome = table.judge(&rules, last_mover, exposed);

    let touched = table.touched.take();
    let mut round = Round { table, rules };
    require(
        touched.is_none_or(|piece| round.touch(piece).is_ok()),
        "the touched piece cannot be moved",
    )?;
    Ok(round)
}
