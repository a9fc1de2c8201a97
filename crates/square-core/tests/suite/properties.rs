//! What holds in every match, on any board.

use square_core::{Command, Match, Money, Move, Outcome, Piece, Players, Rules, Seat, Size};
use test_kit::property::assert_ran;
use test_kit::square::oracle::SlowMatch;
use test_kit::square::{compose, for_all_states, property};

use crate::helpers::{money, played};

#[test]
fn every_command_does_what_the_slow_game_does() {
    let mut legal_moves = 0;
    let mut illegal_moves = 0;
    property(300, |choices| {
        let rules = compose::rules(choices);
        let mut game = Match::new(rules);
        let mut slow = SlowMatch::new(rules);
        for _ in 0..200 {
            let command = compose::command(choices, &game);
            assert_eq!(command.to_string().parse(), Ok(command));
            if let Command::Play(mv) = command {
                let verdict = game.view().check(mv);
                let is_listed = game.legal_moves().iter().any(|legal| legal == mv);
                assert_eq!(verdict, game.round().after(mv).map(drop));
                assert_eq!(verdict.is_ok(), is_listed);
                legal_moves += usize::from(is_listed);
                illegal_moves += usize::from(!is_listed);
            }
            slow.assert_follows(&mut game, command);
        }
    });
    assert_ran(legal_moves, 10_000);
    assert_ran(illegal_moves, 10_000);
}

fn total(bank: Money, purses: &[Money]) -> u64 {
    bank.value() + purses.iter().map(|purse| purse.value()).sum::<u64>()
}

#[test]
fn money_and_pieces_are_conserved_and_there_is_always_a_move() {
    for_all_states(100, |game| {
        let rules = game.rules();
        assert_eq!(
            total(game.bank(), game.purses()),
            total(rules.bank(), rules.purses())
        );

        let mut in_tokens = 0;
        for (token, count) in game.bank().tokens() {
            in_tokens += token.value().value() * count;
        }
        assert_eq!(in_tokens, game.bank().value());

        let view = game.view();
        for seat in rules.players().seats() {
            assert_eq!(view.purse(seat), Some(game.purses()[seat.index()]));
            for size in Size::ALL {
                let placed = game.round().pieces(Piece::new(seat, size)).len();
                assert_eq!(placed + view.reserve(seat, size), size.per_player());
            }
        }

        assert_eq!(game.legal_moves().is_empty(), game.outcome().is_some());
        let ranked_purses = game.standings().map(|(_, purse)| purse);
        assert!(ranked_purses.is_sorted_by(|higher, lower| higher >= lower));
    });
}

#[test]
fn the_winner_takes_the_bank_as_a_prize() {
    let mut game = played(Players::Three, "Sa1 Sa6 Sf6 Sb1 Sb6 Sf5 Sc1 Sd6 Sf3");
    let receipt = game.play("Sd1".parse().unwrap()).unwrap();
    assert_eq!(receipt.prize(), money(15));
    assert_eq!(game.purses()[0], money(510));
}

#[test]
fn moves_can_be_indexed_in_their_order() {
    for_all_states(30, |game| {
        let moves = game.legal_moves();
        let mut count = 0;
        for mv in moves.iter() {
            assert_eq!(moves.get(count), Some(mv));
            count += 1;
        }
        assert_eq!(moves.get(count), None);

        // The iterator has its own `fold`, `nth` and `len`, which must agree with `next`.
        let folded = moves.iter().skip(3).fold(0, |count, _| count + 1);
        assert_eq!(folded, count.saturating_sub(3));
        assert_eq!(moves.iter().skip(3).len(), folded);
        let mut rest = moves.iter();
        assert_eq!(rest.nth(1), moves.get(1));
        assert_eq!(rest.len(), moves.len().saturating_sub(2));
    });
}

#[test]
fn a_report_tells_what_was_covered_and_uncovered() {
    let mut covering = 0;
    let mut uncovering = 0;
    for_all_states(10, |game| {
        let round = game.round();
        let view = game.view();
        for mv in round.legal_moves().iter().step_by(7) {
            let (next, report) = round.after(mv).unwrap();
            let covered = view.piece_at(mv.to()).map(Piece::seat);
            let uncovered = match mv {
                Move::Relocate(from, _) => round.covered_at(from),
                _ => None,
            };
            assert_eq!(report.covered(), covered);
            assert_eq!(report.uncovered(), uncovered);
            assert_eq!(report.played(), mv);
            assert_eq!(Some(report.piece()), next.view().piece_at(mv.to()));
            assert!(next.visible(view.turn()).contains(mv.to()));
            covering += usize::from(covered.is_some());
            uncovering += usize::from(uncovered.is_some());
        }
    });
    assert_ran(covering, 1000);
    assert_ran(uncovering, 700);
}

#[test]
fn two_rows_from_one_point_are_one_win() {
    let rank = ["Sb1", "Sc1", "Sd1"];
    let diagonal = ["Sb2", "Sc3", "Sd4"];
    let file = ["Sa2", "Sa3", "Sa4"];
    // Blue and Green shuffle a piece each, out of Red's way.
    let replies = [
        "Sf6 Sf1",
        "f6-e6 f1-f2",
        "e6-f6 f2-f1",
        "f6-e6 f1-f2",
        "e6-f6 f2-f1",
        "f6-e6 f1-f2",
    ];
    for rows in [[rank, diagonal], [rank, file], [diagonal, file]] {
        let mut moves = String::new();
        for (placement, reply) in rows.concat().into_iter().zip(replies) {
            moves += &format!("{placement} {reply} ");
        }
        moves += "Ba1";
        let game = played(Players::Three, &moves);
        assert_eq!(game.outcome(), Some(Outcome::Won(Seat::Red)));
    }
}

#[test]
fn generating_and_playing_allocate_nothing() {
    /// Multiples of a prime pick moves from all over the list.
    const STRIDE: usize = 7919;

    let mut game = Match::new(Rules::new(Players::Four));
    let allocations = allocation_counter::measure(|| {
        for step in 0..5000 {
            let moves = game.view().legal_moves();
            if !moves.is_empty() {
                let mv = moves.get(step * STRIDE % moves.len()).unwrap();
                game.play(mv).unwrap();
            } else if game.is_over() {
                break;
            } else {
                game.next_round().unwrap();
            }
        }
    });
    assert_eq!(allocations.count_total, 0);
    assert!(game.round_number().get() > 1);
}
