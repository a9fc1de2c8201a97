//! Tables that together take a minute to build and check, which is why a plain `cargo test` leaves
//! them out. `.ci/checks/tests` runs them.

use std::sync::LazyLock;

use checkers_core::Rules;
use checkers_tables::{Tables, Value};

use crate::{
    built::{build, shared, value_of},
    consistency::check_some_positions,
    figures::{check_computed_slices, check_published_rows, figures},
    probing::play_out_some_positions,
};

static ENGLISH_FIVE: LazyLock<Tables> = LazyLock::new(|| shared(Rules::ENGLISH, 5));
static INTERNATIONAL: LazyLock<Tables> = LazyLock::new(|| shared(Rules::INTERNATIONAL, 4));

#[test]
#[ignore = "builds larger tables"]
fn every_published_row_to_five_pieces_is_met() {
    assert_eq!(check_published_rows(&ENGLISH_FIVE), 46);
    assert_eq!(check_published_rows(&INTERNATIONAL), 42);
}

#[test]
#[ignore = "builds larger tables"]
fn every_international_slice_has_the_computed_figures() {
    let table = include_str!("../data/computed-international.tsv");
    check_computed_slices(&INTERNATIONAL, table);
}

#[test]
#[ignore = "builds larger tables"]
fn every_russian_slice_has_the_computed_figures() {
    let rules = "russian,notation=numeric,corner=top-left".parse().unwrap();
    let (tables, _folder) = build(rules, 4);
    check_computed_slices(&tables, include_str!("../data/computed-russian.tsv"));
}

/// The figures are from rhalbersma/egdb-draughts.
#[test]
#[ignore = "builds larger tables"]
fn three_english_kings_against_two_have_the_published_figures() {
    let three_to_move = figures(&ENGLISH_FIVE, [0, 3, 0, 2]);
    assert_eq!(three_to_move.longest_win, Some(67));
    assert_eq!(three_to_move.quiet[1], 1_252);
    assert_eq!(figures(&ENGLISH_FIVE, [0, 2, 0, 3]).quiet[1], 14_796);
}

/// The figures are from rhalbersma/egdb-draughts. A unit test of the builder has the Canadian one.
#[test]
#[ignore = "builds larger tables"]
fn three_flying_kings_against_one_have_the_published_figures() {
    let three_to_move = figures(&INTERNATIONAL, [0, 3, 0, 1]);
    assert_eq!(three_to_move.all, [486_444, 434_756, 0]);
    let one_to_move = figures(&INTERNATIONAL, [0, 1, 0, 3]);
    assert_eq!(one_to_move.all, [16_812, 863_802, 40_586]);

    let (brazilian, _folder) = build(Rules::BRAZILIAN, 4);
    assert_eq!(figures(&brazilian, [0, 3, 0, 1]).longest_win, Some(25));
}

/// The figures are from rhalbersma/egdb-draughts.
#[test]
#[ignore = "builds larger tables"]
fn the_longest_wins_on_six_by_six_have_the_published_lengths() {
    let (tables, _folder) = build("international,size=6x6".parse().unwrap(), 6);
    for (fen, plies) in [
        ("W:W7:B1", 9),
        ("W:WK3:B1,2", 17),
        ("B:WK4:B1,2,3", 41),
        ("B:WK10,18:B1,2,K17", 57),
        ("B:WK10,K16:B2,3,4,11", 69),
    ] {
        assert_eq!(value_of(&tables, fen), Value::Win { plies }, "{fen}");
    }
}

#[test]
#[ignore = "builds larger tables"]
fn each_value_follows_from_its_children() {
    check_some_positions(&ENGLISH_FIVE, 1000);
    check_some_positions(&INTERNATIONAL, 1000);
}

#[test]
#[ignore = "builds larger tables"]
fn best_moves_end_the_game_in_the_length_that_was_given() {
    play_out_some_positions(&ENGLISH_FIVE);
}
