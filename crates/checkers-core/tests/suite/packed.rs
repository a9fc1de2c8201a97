//! The packed position and the small move, which users store.

use std::fmt::Write;

use checkers_core::{Position, Rules, SetupErrorKind, UnpackErrorKind as Kind, perft::Playouts};
use test_kit::{
    checkers::{compose, for_all_rules},
    property::assert_ran,
};

use crate::helpers::{GOLDEN, position, released_presets};

#[test]
fn packed_positions_and_small_moves_are_those_of_the_golden_file() {
    let mut positions = vec![
        position("frisian", "W:WK46,31:BK5,20:+305+146"),
        position("classic-italian", "W:W9,K22:B14,21:X14"),
        position("international", "W:WK2:B7,13,32,34"),
        position(
            "canadian,priority=free,capture=huffing,king-move-limit=2",
            "B:WK1,70:BK6,9:X1:+206+0",
        ),
    ];
    for &rules in released_presets() {
        let mut position = Position::new(rules);
        for mv in Playouts::new(1).ply_limit(25).moves(&position, 0) {
            position.play_unchecked(mv);
        }
        positions.push(position);
    }
    let mut table = String::from("rules\tfen\tpacked\tsmall_moves\n");
    for position in positions {
        write!(table, "{}\t{}\t", position.rules(), position.fen()).unwrap();
        let packed = position.pack();
        assert_eq!(Position::unpack(*position.rules(), &packed), Ok(position));
        for byte in packed.iter() {
            write!(table, "{byte:02x}").unwrap();
        }
        let moves = position.move_set();
        let small = |mv| format!("{:04x}", moves.shrink(mv).unwrap().bits());
        let words: Vec<_> = moves.iter().map(small).collect();
        writeln!(table, "\t{}", words.join(" ")).unwrap();
    }
    GOLDEN.assert_file("packed.tsv", table);
}

#[test]
fn every_position_comes_back_from_its_bytes() {
    for_all_rules(8, |rules, choices| {
        for position in compose::line(choices, rules, 12) {
            let packed = position.pack();
            assert_eq!(packed.len(), rules.packed_len());
            assert_eq!(Position::unpack(rules, &packed), Ok(position));
        }
    });
}

#[test]
fn damaged_bytes_are_refused_or_are_those_of_a_valid_position() {
    let mut accepted = 0;
    for_all_rules(2, |rules, choices| {
        let packed = compose::end_of_line(choices, rules, 8).pack();
        for bit in 0..8 * packed.len() {
            let mut bytes = packed.to_vec();
            bytes[bit / 8] ^= 1 << (bit % 8);
            if let Ok(position) = Position::unpack(rules, &bytes) {
                assert_eq!(*position.pack(), bytes);
                assert_eq!(
                    Position::from_setup(rules, &position.to_setup()),
                    Ok(position)
                );
                accepted += 1;
            }
        }
        for len in 0..packed.len() {
            let error = Position::unpack(rules, &packed[..len]).unwrap_err();
            assert_eq!(error.kind(), Kind::Length);
        }
    });
    assert_ran(accepted, 1000);
}

#[test]
fn a_refusal_says_what_is_wrong_and_where() {
    let refusal = |rules: Rules, index: usize, byte: u8| {
        let mut bytes = position(rules.name(), "W:W21:B12").pack().to_vec();
        bytes.resize(bytes.len().max(index + 1), 0);
        bytes[index] = byte;
        Position::unpack(rules, &bytes).unwrap_err()
    };
    for (rules, index, byte, kind, text) in [
        (Rules::ENGLISH, 0, 4, Kind::Version, "its version is 2"),
        (
            Rules::ENGLISH,
            25,
            0,
            Kind::Length,
            "26 bytes, where these rules have 25",
        ),
        (
            Rules::ENGLISH,
            9,
            1 << 6,
            Kind::Malformed,
            "bit 6 of the bitboard at byte 9",
        ),
        (
            Rules::ENGLISH,
            17,
            1,
            Kind::Impossible,
            "on 29 belongs to neither side",
        ),
        (
            Rules::FRISIAN,
            28,
            1,
            Kind::Malformed,
            "king moves at byte 27",
        ),
    ] {
        let error = refusal(rules, index, byte);
        assert_eq!(error.kind(), kind);
        assert!(error.to_string().contains(text), "{error}");
    }
    let uncrowned = refusal(Rules::ENGLISH, 9, 1);
    assert_eq!(
        uncrowned.setup_error().unwrap().kind(),
        SetupErrorKind::UncrownedMan
    );
}

#[test]
fn a_count_of_king_moves_is_refused_for_a_side_without_men() {
    // The counts follow the header and three bitboards.
    const COUNTS_START: usize = 25;

    let counted = position("frisian", "W:WK46,36:B5:+0+246").pack();
    let mut bytes = position("frisian", "W:WK46:B5").pack().to_vec();
    bytes[COUNTS_START..].copy_from_slice(&counted[COUNTS_START..]);
    let error = Position::unpack(Rules::FRISIAN, &bytes).unwrap_err();
    assert_eq!(error.kind(), Kind::Malformed, "{error}");
}
