//! The serde forms, in JSON and in postcard.

use std::fmt::Debug;

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use square_core::{Command, Match, Move, Players, Seat, Starter, Touch};
use test_kit::{golden::assert_round_trips, square::for_all_states};

use crate::helpers::{GOLDEN, played, point};

/// A match with covered pieces, in which a big piece is touched.
fn sample() -> Match {
    played(
        Players::Three,
        "Sa1 Sa6 Sf6 Sb1 Sb6 Sf5 Sc1 Bb1 Bb6 Sd1 ^b1",
    )
}

#[test]
fn forms_never_change() {
    let game = sample();
    GOLDEN.assert_stored("match", &game);
    GOLDEN.assert_stored("round", game.round());
    GOLDEN.assert_stored("views", &[game.view(), game.round().view()]);

    let mv: Move = "c3-d4".parse().unwrap();
    let touch: Touch = "^B".parse().unwrap();
    let words = (point("c3"), mv, touch, Command::NextRound);
    let players = [Players::Three, Players::Four];
    let starters = [Starter::Rotate, Starter::Red];
    GOLDEN.assert_stored("values", &(words, Seat::ALL, players, starters));
}

#[test]
fn every_state_round_trips() {
    for_all_states(40, |game| {
        assert_round_trips(game);
        assert_round_trips(game.round());
        assert_round_trips(&game.view());
    });
}

/// Panics unless the value, with its JSON changed at these pointers, is refused for this cause.
#[track_caller]
pub(crate) fn assert_refused<T>(value: &T, changes: &[(&str, Value)], cause: &str)
where
    T: Serialize + DeserializeOwned + Debug,
{
    let mut stored = serde_json::to_value(value).unwrap();
    for (pointer, forged) in changes {
        *stored.pointer_mut(pointer).unwrap() = forged.clone();
    }
    let error = serde_json::from_value::<T>(stored).unwrap_err();
    assert!(error.to_string().contains(cause), "{changes:?}: {error}");
}

#[test]
fn a_forged_match_is_refused_with_its_cause() {
    for (pointer, value, cause) in [
        ("/version", json!(2), "version 2 is newer"),
        ("/rules/version", json!(0), "no format version 0"),
        ("/rules/turn_limit", json!(99), "other rules"),
        ("/rules/purses", json!([5, 5, 5, 5, 5]), "at most 4 seats"),
        ("/stakes/bank", json!(7), "multiple of 5"),
        ("/stakes/bank", json!(20), "do not add up"),
        ("/stakes/bank", json!(10), "cannot hold that sum"),
        (
            "/stakes/bank",
            json!(1_000_000_000_000_000u64),
            "more money",
        ),
        ("/stakes/purses", json!([495, 495]), "one purse for each"),
        ("/stakes/round", json!(2), "wrong seat"),
        ("/table/board", json!("5 5"), "3 to 7 cells"),
        ("/table/turn_limit", json!(3), "past its turn limit"),
        ("/table/small_only_turns", json!(9), "0, 1 or 2"),
        ("/table/starter", json!("yellow"), "seat that is empty"),
        (
            "/table/moves_made",
            json!(7),
            "more pieces than they have had turns",
        ),
        ("/table/touched", json!("^a1"), "cannot be moved"),
        ("/table/seats/0/small", json!("a1 b1 c1 a6"), "one point"),
        ("/table/seats/0/small", json!("a1 b1 c1 c1"), "one point"),
        (
            "/table/seats/0/small",
            json!("a1 b1 c1 h8"),
            "off the board",
        ),
        (
            "/table/seats/0/small_reserve",
            json!(255),
            "more or fewer pieces",
        ),
    ] {
        assert_refused(&sample(), &[(pointer, value)], cause);
    }
    let late_round = [("/rules/rounds", json!(3)), ("/stakes/round", json!(4))];
    assert_refused(&sample(), &late_round, "past its last round");
}

/// The stored form of a seat with pieces on these points, and the rest in its reserve.
fn seat(small: &str, big: &str) -> Value {
    json!({
        "small": small,
        "big": big,
        "small_reserve": 6 - small.split_whitespace().count(),
        "big_reserve": 3 - big.split_whitespace().count(),
    })
}

#[test]
fn pieces_that_play_cannot_have_placed_are_refused() {
    let opening = played(Players::Three, "Sa1 Sa6 Sf6 Sb1");

    let early_big = [("/table/seats/0", seat("a1", "b1"))];
    assert_refused(&opening, &early_big, "in the opening");

    let no_piece = [("/table/seats/1", seat("", ""))];
    assert_refused(&opening, &no_piece, "placed no piece");

    let no_opening = [
        ("/table/small_only_turns", json!(0)),
        ("/table/seats/1", seat("", "")),
    ];
    assert_refused(&opening, &no_opening, "placed no piece");

    let only_big = [
        ("/table/moves_made", json!(9)),
        ("/table/seats/1", seat("", "c3")),
    ];
    assert_refused(&opening, &only_big, "placed no piece");

    let two_rows = [
        ("/table/moves_made", json!(30)),
        ("/table/seats/0", seat("a1 a2 a3 a4", "")),
        ("/table/seats/1", seat("b1 b2 b3 b4", "")),
    ];
    assert_refused(&opening, &two_rows, "two players' rows");
}

#[test]
fn a_view_cannot_be_made_to_hold_a_covered_piece() {
    let view = sample().view();
    let under_a_big_piece = [("/visible/seats/1/small", json!("a6 b6"))];
    assert_refused(&view, &under_a_big_piece, "no covered piece");
    let too_many_hidden = [("/visible/seats/2/small_reserve", json!(0))];
    assert_refused(&view, &too_many_hidden, "more or fewer pieces");
}
