//! Any bytes as every serde form, in JSON and in postcard, and as a packed position. Whatever loads
//! must be usable, and must load again once it is stored.

#![no_main]

use std::fmt::Debug;

use checkers_core::{Game, MoveText, Outcome, Position, Rules, SmallMove, Square};
use serde::{Serialize, de::DeserializeOwned};
use square_core::{Board, Command, Match, Money, Round, View};

/// How often a value is stored, loaded and used.
const USES: usize = 4;

fn check<T>(bytes: &[u8], use_value: impl Fn(&mut T))
where
    T: Serialize + DeserializeOwned + PartialEq + Debug,
{
    let from_json = serde_json::from_slice::<T>(bytes).ok();
    let from_postcard = postcard::from_bytes::<T>(bytes).ok();
    for mut value in [from_json, from_postcard].into_iter().flatten() {
        for _ in 0..USES {
            let stored = postcard::to_allocvec(&value).unwrap();
            assert_eq!(postcard::from_bytes::<T>(&stored).unwrap(), value);
            use_value(&mut value);
        }
    }
}

fn use_position(position: &mut Position) {
    if let Some(&mv) = position.legal_moves().first() {
        position.play(mv).unwrap();
    }
}

/// The first byte picks the rules, the next two are a small move, and the rest a packed position.
fn check_packed(bytes: &[u8]) {
    let [preset, low, high, packed @ ..] = bytes else {
        return;
    };
    let rules = Rules::PRESETS[usize::from(*preset) % Rules::PRESETS.len()];
    let Ok(mut position) = Position::unpack(rules, packed) else {
        return;
    };
    assert_eq!(&*position.pack(), packed);
    assert_eq!(Position::from_fen(rules, &position.fen()), Ok(position));
    let small = SmallMove::from_bits(u16::from_le_bytes([*low, *high]));
    if let Some(mv) = small.and_then(|small| position.move_set().expand(small)) {
        position.play(mv).unwrap();
    }
}

fn use_game(game: &mut Game) {
    if let Some(&mv) = game.legal_moves().first() {
        game.play(mv).unwrap();
    }
}

fn use_round(round: &mut Round) {
    let last_move = round.legal_moves().iter().last();
    assert_eq!(last_move.is_some(), round.outcome().is_none());
    if let Some(mv) = last_move {
        round.play(mv).unwrap();
    }
}

fn use_view(view: &mut View) {
    for seat in view.players().seats() {
        assert!(view.hidden(seat) <= view.hiding_places().len());
    }
}

fn use_match(game: &mut Match) {
    let command = match game.legal_moves().get(0) {
        Some(mv) => Command::Play(mv),
        None => Command::NextRound,
    };
    assert!(game.apply(command).is_ok() || game.is_over());
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check(bytes, use_position);
    check_packed(bytes);
    check(bytes, use_game);
    check::<(Rules, Square, MoveText, Outcome)>(bytes, |_| {});
    check(bytes, use_round);
    check(bytes, use_view);
    check(bytes, use_match);
    check::<(square_core::Rules, Board, Command, Money)>(bytes, |_| {});
});
