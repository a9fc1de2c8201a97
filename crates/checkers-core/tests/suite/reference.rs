//! Published counts and positions. The tables name their sources.

use std::thread::available_parallelism;

use checkers_core::{
    Rules,
    perft::{Instructions, Perft, Routes},
};

use crate::{game, position, routes};

fn rows(table: &str) -> Vec<Vec<&str>> {
    table
        .lines()
        .skip(1)
        .map(|line| line.split('\t').collect())
        .collect()
}

/// Calls `check` for each row of the perft table whose count is in the range, and returns how many there were.
fn perft_rows(
    counts: std::ops::Range<u128>,
    check: impl Fn(Perft<'_>, &checkers_core::Position) -> Vec<u128>,
) -> usize {
    let mut table = rows(include_str!("../data/perft.tsv"));
    table.retain(|row| counts.contains(&row[3].parse().unwrap()));
    for row in &table {
        let routes = if row[4] == "kept" {
            Routes::Kept
        } else {
            Routes::Merged
        };
        for count in check(
            Perft::new(row[2].parse().unwrap()).routes(routes),
            &position(row[0], row[1]),
        ) {
            assert_eq!(count.to_string(), row[3], "{:?}", &row[..5]);
        }
    }
    table.len()
}

fn every_way(perft: Perft<'_>, position: &checkers_core::Position) -> Vec<u128> {
    let tuned = Instructions::available().map(|set| {
        perft
            .instructions(set)
            .threads(available_parallelism().unwrap())
            .count(position)
    });
    tuned
        .chain([perft.count_plain(position)])
        .map(Result::unwrap)
        .collect()
}

const QUICK: u128 = 3_000_000;
const DEEP: u128 = 20_000_000_000;

#[test]
fn perft_rows_hold_tuned_and_plain() {
    assert!(perft_rows(0..QUICK, every_way) > 400);
}

#[test]
#[ignore = "takes ten minutes in a release build"]
fn deep_perft_rows_hold_tuned_and_plain() {
    assert!(perft_rows(QUICK..DEEP, every_way) > 100);
}

#[cfg(feature = "std")]
#[test]
#[ignore = "takes a few minutes and 2 GiB in a release build"]
fn deepest_feasible_perft_rows_hold_with_a_hash_table() {
    let threads = available_parallelism().unwrap();
    let count = |perft: Perft<'_>, position: &_| {
        vec![
            perft
                .threads(threads)
                .hash_mebibytes(2048)
                .count(position)
                .unwrap(),
        ]
    };
    assert!(perft_rows(DEEP..5_000_000_000_000, count) >= 4);
}

#[test]
fn cases_have_exactly_their_moves() {
    let table = rows(include_str!("../data/cases.tsv"));
    assert_eq!(table.len(), 140);
    for row in table {
        let position = position(row[0], row[1]);
        let listed = |column: usize| row[column].split(' ').filter(|text| *text != "-");
        assert_eq!(routes(&position), listed(2).collect::<Vec<_>>(), "{row:?}");
        assert_eq!(position.legal_moves().len().to_string(), row[3], "{row:?}");
        for text in listed(2) {
            let crowns = position.crowns(position.parse_move(text).unwrap());
            assert_eq!(
                crowns,
                listed(4).any(|crowning| crowning == text),
                "{text} in {row:?}"
            );
        }
        assert!(
            every_way(Perft::new(1), &position)
                .iter()
                .all(|count| count.to_string() == row[3]),
            "{row:?}"
        );
        assert!(
            every_way(Perft::new(1).routes(Routes::Kept), &position)
                .iter()
                .all(|&count| count == listed(2).count() as u128)
        );
    }
}

#[test]
fn ballots_replay_in_english_and_classic() {
    let table = rows(include_str!("../data/ballots.tsv"));
    assert_eq!(table.len(), 174);
    for row in table {
        let (english, classic) = (
            game("english", "start", row[1]),
            game("classic", "start", row[1]),
        );
        assert_eq!(english.position().fen(), row[2]);
        for (square, piece) in classic.position().pieces() {
            let twin = english
                .position()
                .piece_at(Rules::ENGLISH.opposite(square).unwrap())
                .unwrap();
            assert_eq!(twin.color(), !piece.color());
        }
    }
}
