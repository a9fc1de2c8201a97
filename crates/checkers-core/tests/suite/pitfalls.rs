//! Inputs that have broken other draughts libraries. The conformance suite covers each kind with a
//! property.

use checkers_core::{Color, Game, MoveErrorKind, Reason};

use crate::helpers::{game, play, position, routes, square};

#[test]
fn a_capture_never_stops_short() {
    assert_eq!(
        routes(&position("russian", "W:Wh6:Bg7,c5,d2")),
        ["h6xf8xb4xe1"]
    );
    assert_eq!(
        routes(&position("russian", "W:WKa1:Bc3,f4")),
        ["a1xe5xg3", "a1xe5xh2"]
    );
}

#[test]
fn an_exact_route_beats_an_abbreviation() {
    let position = position("russian", "W:We3,g3,h4,a5,b2,h2,a3,Kf8:Bc5,e5,g5,g7,h8");
    assert_eq!(
        routes(&position),
        ["f8xb4", "f8xh6xf4xd6xb4", "h4xf6xd4xb6"]
    );
    assert_eq!(position.parse_move("f8xb4").unwrap().captured().len(), 1);
    let abbreviated = position.parse_move("f8xf4xb4").unwrap();
    assert_eq!(
        position.move_text(abbreviated).to_string(),
        "f8:h6:f4:d6:b4"
    );
}

#[test]
fn a_king_may_name_any_stop_on_its_way_straight_on() {
    let position = position("international", "W:WK46:B19,37");
    let mv = position.parse_move("46x10").unwrap();
    for text in ["46x32x10", "46x28x10", "46x23x10"] {
        assert_eq!(position.parse_move(text), Ok(mv));
    }
    assert!(position.parse_move("46x41x10").is_err());
}

#[test]
fn a_circular_capture_keeps_its_piece() {
    let circle = game("international", "W:WK2:B7,8,17,18", "2x2");
    assert_eq!(circle.start().legal_moves().len(), 1);
    assert_eq!(routes(&circle.start()).len(), 2);
    assert_eq!(circle.position().fen(), "B:WK2:B");
    let turkish = game("turkish", "W:WKa1:Ba3,c1,c5,e3", "a1xa1");
    assert_eq!(turkish.position().fen(), "B:WKa1:B");
}

#[test]
fn there_is_no_null_move() {
    let moves = position("international", "B:WK1,K2,14,16,31,37,42:BK49").legal_moves();
    assert_eq!(moves.len(), 8);
    assert!(moves.iter().all(|mv| mv.from() != mv.to()));
}

#[test]
fn italian_priority_compares_the_whole_sequence() {
    assert_eq!(
        routes(&position("italian", "W:WK30:B10,K12,K18,20,K26,K27")),
        ["30x21x14x5"]
    );
}

#[test]
fn a_stale_move_changes_nothing() {
    let mut game = Game::from_position(position("international", "W:WK2,25:B14,15,16"));
    let mv = game.position().parse_move("25-20").unwrap();
    game.play(mv).unwrap();
    assert_eq!(game.play(mv).unwrap_err().kind(), MoveErrorKind::NoPiece);
    assert_eq!(game.position().fen(), "B:WK2,20:B14,15,16");
}

#[test]
fn ambiguous_text_lists_the_candidates() {
    let position = position("international", "W:WK4:B13,20,32,37");
    let error = position.parse_move("4x15").unwrap_err();
    assert_eq!(
        error.to_string(),
        "4x15 is ambiguous: it could be 4x27x38x15 or 4x31x42x15"
    );
    assert_eq!(error.kind(), MoveErrorKind::Ambiguous);
    assert_eq!(error.candidates().len(), 2);
    for mv in position.legal_moves() {
        assert!(error.candidates().contains(&position.move_text(mv)));
    }
}

#[test]
fn an_empty_side_reads_back() {
    let game = game("international", "W:W39:B44", "39x50");
    assert_eq!(game.position().fen(), "B:W50:B");
    assert_eq!(*game.position(), position("international", "B:W50:B"));
    assert_eq!(
        game.outcome().map(|outcome| outcome.reason()),
        Some(Reason::NoPieces)
    );
}

#[test]
fn being_blocked_loses_only_on_ones_own_turn() {
    assert_eq!(position("english", "W:WK32:B28").outcome(), None);
    let outcome = position("english", "B:WK32:B28").outcome().unwrap();
    assert_eq!(outcome.winner(), Some(Color::White));
    assert_eq!(outcome.reason(), Reason::Blocked);
}

#[test]
fn undo_uncrowns_and_brings_back_kings() {
    let mut game = game("international", "W:W13:BK9,20", "13x4");
    assert_eq!(game.position().fen(), "B:WK4:B20");
    game.undo();
    assert_eq!(game.position().fen(), "W:W13:BK9,20");
}

#[test]
fn undo_after_the_end_reopens_the_game() {
    let mut game = game("english", "W:WK27:B28", "27-32");
    assert!(game.outcome().is_some());
    game.undo();
    assert_eq!(game.outcome(), None);
    assert_eq!(game.legal_moves().len(), 4);
}

/// Between them, the lines change all that a key holds: men, kings, the turn, the counts of king
/// moves and the huffable pieces.
#[test]
fn a_line_undone_and_replayed_has_the_same_keys() {
    for (rules, fen, line) in [
        ("english", "start", "11-15 22-18 15x22 25x18"),
        ("international", "W:W13:BK9,20", "13x4 20-25"),
        ("frisian", "W:W36,K46:B5,1", "46-41 1-6 41-47 6-11 36-31"),
        ("classic-italian", "W:W9,14:B18,32", "9-13 14~18-15"),
    ] {
        let moves: Vec<_> = line.split(' ').collect();
        let mut game = game(rules, fen, "");

        // The expected keys are updated move by move, as an engine does, and owe nothing to undo.
        let mut keys = vec![game.position().key()];
        for (ply, text) in moves.iter().enumerate() {
            let mv = game.position().parse_move(text).unwrap();
            let key = game.position().key_after(keys[ply], mv);
            assert!(!keys.contains(&key), "{rules}: {text} repeats a key");
            keys.push(key);
            game.play(mv).unwrap();
        }

        // The line is undone to each of its plies in turn, and replayed from there.
        for branch in (0..moves.len()).rev() {
            for ply in (branch..moves.len()).rev() {
                game.undo().unwrap();
                let key = game.position().key();
                assert_eq!(key, keys[ply], "{rules}: {} undone", moves[ply]);
            }
            for ply in branch..moves.len() {
                play(&mut game, moves[ply]);
                let key = game.position().key();
                assert_eq!(key, keys[ply + 1], "{rules}: {} replayed", moves[ply]);
            }
        }
    }
}

#[test]
fn of_two_frisian_captures_of_a_king_the_kings_must_be_made() {
    for (fen, origin) in [("W:Wj2,Kb2:BKi3,Ka3", "j2"), ("W:Wj2,Kc7:BKi3,Kb8", "c7")] {
        let moves = position("frisian", fen).legal_moves();
        let origins: Vec<_> = moves.iter().map(|mv| mv.from()).collect();
        assert_eq!(origins, [square(origin)], "{fen}");
    }
}
