//! A view shows all that is open, and nothing of what the big pieces cover.

use square_core::{Move, Piece, Players, Points, Round, Rules, Seat, Size, Touch};
use test_kit::{property::assert_ran, square::for_all_states};

use crate::helpers::{played, point};

#[test]
fn a_view_shows_all_that_is_open() {
    for_all_states(20, |game| {
        let view = game.view();
        assert_eq!(view.outcome(), game.outcome());
        assert_eq!(view.turn_limit(), game.rules().turn_limit());
        assert_eq!(view.bank(), Some(game.bank()));
        assert_eq!(view.round_number(), Some(game.round_number()));
        assert!(view.players() == Players::Four || view.hidden(Seat::Yellow) == 0);
    });
}

#[test]
fn a_view_shows_the_touched_piece() {
    let touched = |moves| played(Players::Three, moves).view().touched();
    assert_eq!(touched("Sa1"), None);
    assert_eq!(
        touched("Sa1 ^S"),
        Some((Touch::Reserve(Size::Small), Size::Small))
    );
}

#[test]
fn each_guess_needs_a_big_piece_of_its_own() {
    let view = played(Players::Three, "Sa1 Sa6 Sf6 Sb1 Sb6 Sf5 Ba6 Ba1").view();
    let assume = |red, blue| view.assume([(point(red), Seat::Red), (point(blue), Seat::Blue)]);
    assert!(assume("a1", "a6").is_ok());
    assert!(assume("a6", "a1").is_ok());
    for (red, blue) in [("a1", "a1"), ("a1", "c3"), ("f6", "a6")] {
        let error = assume(red, blue).unwrap_err();
        assert!(
            error.to_string().contains("big piece of its own"),
            "{error}"
        );
    }
}

/// The round with its covered pieces laid out afresh, from the last hiding place backwards.
pub(crate) fn rearranged(round: &Round) -> Round {
    let view = round.view();
    let mut places: Vec<_> = view.hiding_places().collect();
    let mut guesses = Vec::new();
    for seat in view.players().seats() {
        for _ in 0..view.hidden(seat) {
            guesses.push((places.pop().unwrap(), seat));
        }
    }
    view.assume(guesses).unwrap()
}

#[test]
fn rounds_that_differ_only_under_the_big_pieces_look_the_same() {
    let mut differed = 0;
    for_all_states(60, |game| {
        let round = game.round();
        let other = rearranged(round);
        differed += usize::from(other != *round);

        let view = round.view();
        let other_view = other.view();
        assert_eq!(other_view, view);
        assert_eq!(other.legal_moves(), round.legal_moves());
        assert_eq!(format!("{other_view:?}"), format!("{view:?}"));
        assert_eq!(other_view.diagram().to_string(), view.diagram().to_string());
        #[cfg(feature = "serde")]
        assert_eq!(
            serde_json::to_string(&other_view).unwrap(),
            serde_json::to_string(&view).unwrap()
        );

        // A refusal must not give a covered piece away either.
        let places: Vec<_> = view.hiding_places().collect();
        for &from in &places {
            let mv = Move::Relocate(from, places[0]);
            assert_eq!(other.after(mv).err(), round.after(mv).err());
        }
    });
    assert_ran(differed, 1001);
}

/// The winning rows of a round in which Red has just moved, and has pieces on these points.
fn red_rows(small: &str, big: &str) -> Vec<String> {
    let points = |names: &str| names.split_whitespace().map(point).collect::<Points>();
    let largest_board = ". . . . . . 5\n".repeat(7).parse().unwrap();
    let rules = Rules::builder(Players::Three).board(largest_board);
    let round = Round::builder(&rules.build().unwrap())
        .pieces(Piece::new(Seat::Red, Size::Small), points(small))
        .pieces(Piece::new(Seat::Red, Size::Big), points(big))
        .pieces(Piece::new(Seat::Blue, Size::Small), points("a8"))
        .pieces(Piece::new(Seat::Green, Size::Small), points("b8"))
        .moves_made(31)
        .build();
    let rows = round.unwrap().view().winning_rows();
    rows.map(|(seat, row)| format!("{seat} {row:?}")).collect()
}

#[test]
fn a_winning_row_is_a_whole_line() {
    assert_eq!(
        red_rows("a1 b1 c1 d1 g1", "e1"),
        ["Red {a1, b1, c1, d1, e1}"]
    );
    assert_eq!(red_rows("h5 g6 f7 e8", ""), ["Red {h5, g6, f7, e8}"]);
    assert_eq!(
        red_rows("a1 b1 c1 d1 a2 a3", "a4 b3 c2"),
        [
            "Red {a1, b1, c1, d1}",
            "Red {a1, a2, a3, a4}",
            "Red {d1, c2, b3, a4}"
        ]
    );
    assert_eq!(red_rows("e5 f6 g7 h8", ""), ["Red {e5, f6, g7, h8}"]);
    // No row goes round the edge of the board.
    assert!(red_rows("g1 h1 a2 b2", "").is_empty());
}

#[test]
fn the_winners_and_no_others_have_rows() {
    let mut won = 0;
    for_all_states(60, |game| {
        let mut owners: Vec<_> = game.view().winning_rows().map(|(seat, _)| seat).collect();
        owners.dedup();
        let winners = game
            .outcome()
            .into_iter()
            .flat_map(|outcome| outcome.winners());
        assert_eq!(owners, winners.collect::<Vec<_>>());
        won += owners.len();
    });
    assert_ran(won, 50);
}

#[test]
fn the_right_guesses_give_the_round_back() {
    let mut with_covered_pieces = 0;
    for_all_states(60, |game| {
        let round = game.round();
        let view = round.view();
        let mut guesses = Vec::new();
        for place in view.hiding_places() {
            if let Some(seat) = round.covered_at(place) {
                guesses.push((place, seat));
            }
        }
        with_covered_pieces += usize::from(!guesses.is_empty());
        assert_eq!(view.assume([]).is_ok(), guesses.is_empty());
        assert_eq!(view.assume(guesses), Ok(*round));
    });
    assert_ran(with_covered_pieces, 3000);
}
