//! The tables against published figures. `larger.rs` has more of them.

use checkers_core::Rules;
use checkers_tables::Value;

use crate::{
    built::{ENGLISH, build, value_of},
    consistency,
    figures::{check_computed_slices, check_published_rows, count_positions, figures},
};

#[test]
fn every_published_english_row_to_four_pieces_is_met() {
    assert_eq!(check_published_rows(&ENGLISH), 24);
}

#[test]
#[ignore = "takes minutes, 2 GiB of memory and 1 GiB of disk"]
fn every_published_row_of_six_pieces_is_met() {
    let (tables, _folder) = build(Rules::ENGLISH, 6);
    assert_eq!(check_published_rows(&tables), 82);
    consistency::check_some_positions(&tables, 20_000);
}

#[test]
fn every_english_slice_has_the_computed_figures() {
    check_computed_slices(&ENGLISH, include_str!("../data/computed-english.tsv"));
}

/// Ed Trice gave the first figures on damforum.nl. The others are from rhalbersma/egdb-draughts.
#[test]
fn english_kings_have_the_published_figures() {
    let one_each = figures(&ENGLISH, [0, 1, 0, 1]);
    assert_eq!(one_each.all, [230, 654, 108]);
    assert_eq!(one_each.longest_win, Some(11));
    assert_eq!(figures(&ENGLISH, [0, 2, 0, 1]).longest_win, Some(33));
}

/// The figures are Chinook's, as rhalbersma/egdb-draughts quotes them.
#[test]
fn english_has_the_published_numbers_of_positions() {
    let choose = |n: u64, k: u64| (0..k).fold(1, |ways, i| ways * (n - i) / (i + 1));
    for (pieces, published) in [(4, 7_092_774), (5, 148_688_232), (6, 2_503_611_964)] {
        // Chinook also counts the boards on which one side has nothing, which need no table.
        let with_men = |men| choose(28, men) * choose(32 - men, pieces - men);
        let one_colour: u64 = (0..=pieces).map(with_men).sum();
        let up_to = |pieces| count_positions(Rules::ENGLISH, pieces as usize);
        let both_colours = up_to(pieces) - up_to(pieces - 1);
        assert_eq!(both_colours + 2 * one_colour, published);
    }
}

/// dctl quotes this ending from Walinga's book. Until its commit 322cd11f it gave 39 plies, and
/// since then 41, at both times with six moves in a row allowed to a king. The rule books allow
/// three, which are too few to win it.
#[test]
fn a_frisian_ending_depends_on_the_limit_on_king_moves() {
    for (rules, expected) in [
        ("frisian,king-move-limit=6", Value::Win { plies: 39 }),
        ("frisian", Value::Draw),
    ] {
        let (tables, _folder) = build(rules.parse().unwrap(), 3);
        assert_eq!(value_of(&tables, "W:WK46,28:BK43"), expected, "{rules}");
        // This is another of dctl's figures, which does not need so many king moves.
        assert_eq!(value_of(&tables, "W:WK1,25:BK33"), Value::Win { plies: 21 });
    }
}
