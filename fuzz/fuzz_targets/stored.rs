//! Any bytes as every serde form, in JSON and in postcard: what loads must be usable, and load again when stored.

#![no_main]

use std::fmt::Debug;

use checkers_core::{Game, MoveText, Outcome, Position, Square};
use serde::{Serialize, de::DeserializeOwned};
use square_core::{Board, Command, Match, Money, Round, View};

fn check<T: Serialize + DeserializeOwned + PartialEq + Debug>(
    bytes: &[u8],
    use_it: impl Fn(&mut T),
) {
    for mut value in serde_json::from_slice::<T>(bytes)
        .into_iter()
        .chain(postcard::from_bytes(bytes))
    {
        for _ in 0..4 {
            assert_eq!(
                postcard::from_bytes::<T>(&postcard::to_allocvec(&value).unwrap()).unwrap(),
                value
            );
            use_it(&mut value);
        }
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check::<Position>(bytes, |position| {
        position
            .legal_moves()
            .iter()
            .take(1)
            .for_each(|&mv| position.play(mv).unwrap())
    });
    check::<Game>(bytes, |game| {
        game.legal_moves()
            .first()
            .copied()
            .into_iter()
            .for_each(|mv| game.play(mv).unwrap())
    });
    check::<(checkers_core::Rules, Square, MoveText, Outcome)>(bytes, |_| {});
    check::<Round>(bytes, |round| {
        assert_eq!(
            round.outcome().is_none(),
            round
                .legal_moves()
                .iter()
                .last()
                .is_some_and(|mv| round.play(mv).is_ok())
        )
    });
    check::<View>(bytes, |view| {
        assert!(
            view.players()
                .seats()
                .all(|seat| view.hidden(seat) <= view.hiding_places().len())
        )
    });
    check::<Match>(bytes, |game| {
        let command = game
            .legal_moves()
            .get(0)
            .map_or(Command::NextRound, Command::Play);
        assert!(game.apply(command).is_ok() || game.is_over());
    });
    check::<(square_core::Rules, Board, Command, Money)>(bytes, |_| {});
});
