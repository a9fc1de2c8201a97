//! The serde forms, in JSON and in postcard.

use std::fmt::Debug;

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use square_core::{Command, Match, Move, Players, Point, Seat, Starter, Touch, View};

use crate::{assert_golden, for_all_states, played};

fn assert_round_trips<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    assert_eq!(
        &serde_json::from_str::<T>(&serde_json::to_string(value).unwrap()).unwrap(),
        value
    );
    assert_eq!(
        &postcard::from_bytes::<T>(&postcard::to_allocvec(value).unwrap()).unwrap(),
        value
    );
}

fn assert_frozen<T: Serialize + DeserializeOwned + PartialEq + Debug>(name: &str, value: &T) {
    let bytes = postcard::to_allocvec(value).unwrap();
    assert_golden(
        &format!("{name}.json"),
        serde_json::to_string_pretty(value).unwrap().as_bytes(),
    );
    assert_golden(&format!("{name}.postcard"), &bytes);
    assert_round_trips(value);
    assert!(
        (0..bytes.len()).all(|len| postcard::from_bytes::<T>(&bytes[..len]).is_err()),
        "a truncated {name} was read"
    );
}

fn sample() -> Match {
    played(
        Players::Three,
        "Sa1 Sa6 Sf6 Sb1 Sb6 Sf5 Sc1 Bb1 Bb6 Sd1 ^b1",
    )
}

#[test]
fn forms_never_change() {
    assert_frozen("match", &sample());
    assert_frozen("round", sample().round());
    assert_frozen("views", &[sample().view(), sample().round().view()]);
    let words: (Point, Move, Touch, Command) = (
        "c3".parse().unwrap(),
        "c3-d4".parse().unwrap(),
        "^B".parse().unwrap(),
        Command::NextRound,
    );
    assert_frozen(
        "values",
        &(
            words,
            Seat::ALL,
            [Players::Three, Players::Four],
            [Starter::Rotate, Starter::Red],
        ),
    );
}

#[test]
fn every_state_round_trips() {
    for_all_states(40, |game| {
        assert_round_trips(game);
        assert_round_trips(game.round());
        assert_round_trips(&game.view());
    });
}

fn forged<T: Serialize + DeserializeOwned + Debug>(value: &T, changes: &[(&str, Value)]) -> String {
    let mut stored = serde_json::to_value(value).unwrap();
    changes
        .iter()
        .for_each(|(pointer, value)| *stored.pointer_mut(pointer).unwrap() = value.clone());
    serde_json::from_value::<T>(stored).unwrap_err().to_string()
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
        let refusal = forged(&sample(), &[(pointer, value)]);
        assert!(refusal.contains(cause), "{pointer}: {refusal}");
    }
    assert!(
        forged(
            &sample(),
            &[("/rules/rounds", json!(3)), ("/stakes/round", json!(4))]
        )
        .contains("past its last round")
    );

    let opening = played(Players::Three, "Sa1 Sa6 Sf6 Sb1");
    let seat = |small: &str, big: &str, reserves: [u8; 2]| json!({"small": small, "big": big, "small_reserve": reserves[0], "big_reserve": reserves[1]});
    assert!(
        forged(&opening, &[("/table/seats/0", seat("a1", "b1", [5, 2]))])
            .contains("in the opening")
    );
    assert!(
        forged(&opening, &[("/table/seats/1", seat("", "", [6, 3]))]).contains("placed no piece")
    );
    let no_opening = [
        ("/table/small_only_turns", json!(0)),
        ("/table/seats/1", seat("", "", [6, 3])),
    ];
    assert!(forged(&opening, &no_opening).contains("placed no piece"));
    let only_big = [
        ("/table/moves_made", json!(9)),
        ("/table/seats/1", seat("", "c3", [6, 2])),
    ];
    assert!(forged(&opening, &only_big).contains("placed no piece"));
    let rows = [
        ("/table/moves_made", json!(30)),
        ("/table/seats/0", seat("a1 a2 a3 a4", "", [2, 3])),
        ("/table/seats/1", seat("b1 b2 b3 b4", "", [2, 3])),
    ];
    assert!(forged(&opening, &rows).contains("two players' rows"));
}

#[test]
fn a_view_cannot_be_made_to_hold_a_covered_piece() {
    let view: View = sample().view();
    assert!(
        forged(&view, &[("/visible/seats/1/small", json!("a6 b6"))]).contains("no covered piece")
    );
    assert!(
        forged(&view, &[("/visible/seats/2/small_reserve", json!(0))])
            .contains("more or fewer pieces")
    );
}
