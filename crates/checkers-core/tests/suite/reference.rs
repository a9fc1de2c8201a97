//! Published counts and positions. The tables name their sources.

use std::{ops::Range, thread::available_parallelism};

use checkers_core::{
    Position, Rules,
    perft::{Instructions, Perft, Routes},
};
use test_kit::{property::assert_ran, tsv};

use crate::helpers::{game, position, routes};

/// The counts that are quick enough for every run.
const QUICK: Range<u128> = 0..3_000_000;
/// The counts that plain perft reaches in a release build.
const DEEP: Range<u128> = QUICK.end..20_000_000_000;

/// A row of the perft table.
struct PerftRow {
    perft: Perft<'static>,
    position: Position,
    leaves: u128,
}

/// The rows whose count is in the range.
fn perft_rows(counts: Range<u128>) -> Vec<PerftRow> {
    let mut rows = Vec::new();
    for row in tsv::rows(include_str!("../data/perft.tsv")) {
        let routes = match row.get("duplicates") {
            "kept" => Routes::Kept,
            _ => Routes::Merged,
        };
        rows.push(PerftRow {
            perft: Perft::new(row.parse("depth")).routes(routes),
            position: position(row.get("variant"), row.get("fen")),
            leaves: row.parse("nodes"),
        });
    }
    rows.retain(|row| counts.contains(&row.leaves));
    rows
}

/// Panics unless plain perft, and tuned perft with each instruction set, count so many leaves.
fn assert_counts(perft: Perft<'_>, position: &Position, leaves: u128) {
    let plain = perft.count_plain(position);
    assert_eq!(plain, Ok(leaves), "plain {perft:?} of {position:?}");
    let threads = available_parallelism().unwrap();
    for set in Instructions::available() {
        let perft = perft.instructions(set).threads(threads);
        assert_eq!(
            perft.count(position),
            Ok(leaves),
            "{perft:?} of {position:?}"
        );
    }
}

#[test]
fn perft_rows_hold_tuned_and_plain() {
    let rows = perft_rows(QUICK);
    assert_ran(rows.len(), 401);
    for row in rows {
        assert_counts(row.perft, &row.position, row.leaves);
    }
}

#[test]
#[ignore = "takes ten minutes in a release build"]
fn deep_perft_rows_hold_tuned_and_plain() {
    let rows = perft_rows(DEEP);
    assert_ran(rows.len(), 101);
    for row in rows {
        assert_counts(row.perft, &row.position, row.leaves);
    }
}

#[cfg(feature = "std")]
#[test]
#[ignore = "takes a few minutes and 2 GiB in a release build"]
fn deepest_feasible_perft_rows_hold_with_a_hash_table() {
    let rows = perft_rows(DEEP.end..5_000_000_000_000);
    assert_ran(rows.len(), 4);
    let threads = available_parallelism().unwrap();
    for row in rows {
        let perft = row.perft.threads(threads).hash_mebibytes(2048);
        let position = row.position;
        assert_eq!(
            perft.count(&position),
            Ok(row.leaves),
            "{perft:?} of {position:?}"
        );
    }
}

#[test]
fn cases_have_exactly_their_moves() {
    let rows = tsv::rows(include_str!("../data/cases.tsv"));
    assert_eq!(rows.len(), 140);
    for row in rows {
        let position = position(row.get("variant"), row.get("fen"));
        let listed = row.words("moves");
        let merged: usize = row.parse("merged_count");
        assert_eq!(routes(&position), listed, "{row}");
        assert_eq!(position.legal_moves().len(), merged, "{row}");
        assert_counts(Perft::new(1), &position, merged as u128);
        assert_counts(
            Perft::new(1).routes(Routes::Kept),
            &position,
            listed.len() as u128,
        );

        let crowning = row.words("crowning_moves");
        for text in listed {
            let mv = position.parse_move(text).unwrap();
            assert_eq!(
                position.crowns(mv),
                crowning.contains(&text),
                "{text} in {row}"
            );
        }
    }
}

#[test]
fn ballots_replay_in_english_and_classic() {
    let rows = tsv::rows(include_str!("../data/ballots.tsv"));
    assert_eq!(rows.len(), 174);
    for row in rows {
        let english = game("english", "start", row.get("moves"));
        assert_eq!(english.position().fen(), row.get("fen_after"));

        // Classic is English with the board turned round and the colours swapped.
        let classic = game("classic", "start", row.get("moves"));
        for (square, piece) in classic.position().pieces() {
            let opposite = Rules::ENGLISH.opposite(square).unwrap();
            let twin = english.position().piece_at(opposite).unwrap();
            assert_eq!(twin.color(), !piece.color());
        }
    }
}
