//! Un-moves are exactly the inverse of moves.

use std::collections::HashSet;

use checkers_core::{Move, Position};
use test_kit::{
    checkers::{
        compose, for_all_rules,
        oracle::{Effect, SlowPosition},
    },
    property::assert_ran,
};

use crate::helpers::position;

/// The earlier positions multiply with each captured piece, so only about this many are checked.
const SAMPLED: usize = 12;

fn unmoves(position: &Position, most_captured: usize) -> Vec<(Position, Move)> {
    let mut found = Vec::new();
    position.for_each_unmove(|before, mv| found.push((before, mv)));
    assert!(found.iter().all(|(_, mv)| !mv.is_capture()));
    position.for_each_uncapture(most_captured, |before, mv| {
        assert!((1..=most_captured).contains(&mv.captured().len()));
        found.push((before, mv));
    });
    found
}

#[test]
fn every_move_is_among_the_unmoves_of_its_result() {
    let mut by_captured = [0; 3];
    for_all_rules(4, |rules, choices| {
        for before in compose::line(choices, rules, 8) {
            let Some(mv) = choices.try_of(&before.legal_moves()) else {
                continue;
            };
            let captured = mv.captured().len();
            if before.huffable().is_empty() && captured < by_captured.len() {
                let after = before.after_unchecked(mv);
                assert!(
                    unmoves(&after, captured).contains(&(before, mv)),
                    "{mv:?} in {before:?}"
                );
                by_captured[captured] += 1;
            }
        }
    });
    assert_ran(by_captured.into_iter().min().unwrap(), 50);
}

#[test]
fn every_unmove_is_a_move_of_the_oracle_and_is_given_once() {
    let mut checked = 0;
    for_all_rules(4, |rules, choices| {
        let after = compose::end_of_line(choices, rules, 5);
        let found = unmoves(&after, choices.of(&[0, 1, 1, 2]));
        assert_eq!(found.iter().collect::<HashSet<_>>().len(), found.len());
        for &(before, mv) in found.iter().step_by(found.len() / SAMPLED + 1) {
            assert_eq!(Position::from_setup(rules, &before.to_setup()), Ok(before));
            let moves = SlowPosition::of(&before).moves();
            let slow_move = moves.get(&Effect::of(&before, mv));
            let slow_after = slow_move.map(|slow_move| slow_move.after());
            assert_eq!(
                slow_after,
                Some(SlowPosition::of(&after)),
                "{mv:?} in {before:?}"
            );
            checked += 1;
        }
    });
    assert_ran(checked, 1000);
}

#[test]
fn long_and_circular_captures_are_undone() {
    for (rules, fen) in [
        ("english", "W:WK22:B10,11,18,19"),
        // This king ends where it began, and the next one passes the square on which it ends.
        ("english", "W:WK10:B14,15,22,23"),
        ("english", "W:WK3:B7,14,15,22,23"),
        ("russian,size=6x6,start-ranks=2", "W:Wa3:Bb4,d4,d2"),
        ("russian,size=6x6,start-ranks=2", "W:Wb4:Bc5,e5"),
        ("turkish,size=4x6,start-ranks=1", "W:WKa1:Ba3,b5,c3,b1"),
    ] {
        let before = position(rules, fen);
        for mv in before.legal_moves() {
            assert!(mv.captured().len() > 1, "{before:?}");
            let found = unmoves(&before.after_unchecked(mv), mv.captured().len());
            let times_found = found.iter().filter(|&&unmove| unmove == (before, mv));
            assert_eq!(times_found.count(), 1, "{mv:?} in {before:?}");
        }
    }
}

#[test]
fn a_kings_count_of_moves_is_taken_back_too() {
    let earlier = |fen| {
        let found = unmoves(&position("frisian", fen), 0);
        found
            .iter()
            .map(|(before, _)| before.fen())
            .collect::<Vec<_>>()
    };
    let after_two = earlier("B:WK46,37:B1:+0+246");
    assert_eq!(after_two, ["W:W37,K41:B1:+0+141"]);
}

#[test]
fn a_captured_king_may_have_had_a_count_only_beside_a_man() {
    let had_a_count = |fen| {
        let found = unmoves(&position("frisian", fen), 1);
        found
            .iter()
            .any(|(before, mv)| mv.captured().any(|square| before.king_moves(square) > 0))
    };
    assert!(had_a_count("B:W28:B1"));
    assert!(!had_a_count("B:W28:BK1"));
}
