//! What holds in every match, on any board.

use square_core::{
    Command, Match, Piece, Players, Round, Rules, Seat, Size, Touch,
    learning::{Action, Space, SpaceErrorKind},
};

use crate::{for_all_states, oracle::Slow, played, property};

#[test]
fn every_command_does_what_the_slow_game_does() {
    property(300, |choices| {
        let rules = choices.rules();
        let (mut game, mut slow) = (Match::new(rules), Slow::new(rules));
        for _ in 0..200 {
            let command = choices.command(&game);
            assert_eq!(command.to_string().parse(), Ok(command));
            if let Command::Play(mv) = command {
                assert_eq!(game.view().check(mv), game.round().after(mv).map(drop));
                assert_eq!(
                    game.view().check(mv).is_ok(),
                    game.legal_moves().iter().any(|legal| legal == mv)
                );
            }
            slow.assert_follows(&mut game, command);
        }
    });
}

#[test]
fn money_and_pieces_are_conserved_and_there_is_always_a_move() {
    for_all_states(100, |game| {
        let total = |bank: square_core::Money, purses: &[square_core::Money]| {
            bank.value() + purses.iter().map(|purse| purse.value()).sum::<u64>()
        };
        assert_eq!(
            total(game.bank(), game.purses()),
            total(game.rules().bank(), game.rules().purses())
        );
        assert_eq!(
            game.bank()
                .tokens()
                .map(|(token, count)| token.value().value() * count)
                .sum::<u64>(),
            game.bank().value()
        );
        for (seat, size) in game
            .rules()
            .players()
            .seats()
            .flat_map(|seat| Size::ALL.map(|size| (seat, size)))
        {
            assert_eq!(
                game.round().pieces(Piece::new(seat, size)).len() + game.view().reserve(seat, size),
                size.per_player()
            );
            assert_eq!(game.view().purse(seat), Some(game.purses()[seat.index()]));
        }
        assert_eq!(game.legal_moves().is_empty(), game.outcome().is_some());
        assert!(
            game.standings()
                .map(|(_, purse)| purse)
                .is_sorted_by(|a, b| a >= b)
        );
    });
}

#[test]
fn a_view_shows_all_that_is_open() {
    for_all_states(20, |game| {
        let view = game.view();
        assert_eq!(
            (view.outcome(), view.turn_limit()),
            (game.outcome(), game.rules().turn_limit())
        );
        assert_eq!(
            (view.bank(), view.round_number()),
            (Some(game.bank()), Some(game.round_number()))
        );
        assert!(view.players() == Players::Four || view.hidden(Seat::Yellow) == 0);
    });
    let touched = |moves| played(Players::Three, moves).view().touched();
    assert_eq!(
        (touched("Sa1"), touched("Sa1 ^S")),
        (None, Some((Touch::Reserve(Size::Small), Size::Small)))
    );
}

#[test]
fn each_guess_needs_a_big_piece_of_its_own() {
    let view = played(Players::Three, "Sa1 Sa6 Sf6 Sb1 Sb6 Sf5 Ba6 Ba1").view();
    let assume = |red: &str, blue: &str| {
        view.assume([
            (red.parse().unwrap(), Seat::Red),
            (blue.parse().unwrap(), Seat::Blue),
        ])
    };
    assert!(assume("a1", "a6").is_ok() && assume("a6", "a1").is_ok());
    for (red, blue) in [("a1", "a1"), ("a1", "c3"), ("f6", "a6")] {
        assert!(
            assume(red, blue)
                .unwrap_err()
                .to_string()
                .contains("big piece of its own")
        );
    }
}

#[test]
fn the_winner_takes_the_bank_as_a_prize() {
    let mut game = played(Players::Three, "Sa1 Sa6 Sf6 Sb1 Sb6 Sf5 Sc1 Sd6 Sf3");
    let receipt = game.play("Sd1".parse().unwrap()).unwrap();
    assert_eq!(
        (receipt.prize().value(), game.purses()[0].value()),
        (15, 510)
    );
}

#[test]
fn moves_can_be_indexed_in_their_order() {
    for_all_states(30, |game| {
        let moves = game.legal_moves();
        assert!(moves.iter().eq((0..).map_while(|index| moves.get(index))));
        assert_eq!(
            moves.iter().skip(3).len(),
            moves.iter().skip(3).fold(0, |count, _| count + 1)
        );
        let mut rest = moves.iter();
        rest.nth(1);
        assert_eq!(rest.len(), moves.len().saturating_sub(2));
    });
}

#[test]
fn rounds_that_differ_only_under_the_big_pieces_look_the_same() {
    let differed = std::cell::Cell::new(0);
    for_all_states(60, |game| {
        let (round, view) = (game.round(), game.round().view());
        let hidden: Vec<_> = view
            .players()
            .seats()
            .flat_map(|seat| std::iter::repeat_n(seat, view.hidden(seat)))
            .collect();
        let places: Vec<_> = view.hiding_places().collect();
        let other = view
            .assume(places.iter().copied().rev().zip(hidden.clone()))
            .unwrap();
        differed.set(differed.get() + usize::from(other != *round));
        assert_eq!(
            (other.view(), other.legal_moves()),
            (view, round.legal_moves())
        );
        assert_eq!(
            format!("{:?}{}", other.view(), other.view().diagram()),
            format!("{view:?}{}", view.diagram())
        );
        #[cfg(feature = "serde")]
        assert_eq!(
            serde_json::to_string(&other.view()).unwrap(),
            serde_json::to_string(&view).unwrap()
        );
        for point in places.iter().copied() {
            let mv = square_core::Move::Relocate(point, places[0]);
            assert_eq!(other.after(mv).err(), round.after(mv).err());
        }
        assert_eq!(
            view.assume(
                places
                    .iter()
                    .filter_map(|&at| Some((at, round.covered_at(at)?)))
            ),
            Ok(*round)
        );
        assert_eq!(view.assume([]).is_ok(), hidden.is_empty());
    });
    assert!(differed.get() > 1000);
}

#[test]
fn a_report_tells_what_was_covered_and_uncovered() {
    for_all_states(10, |game| {
        let (round, view) = (game.round(), game.view());
        for mv in round.legal_moves().iter().step_by(7) {
            let (next, report) = round.after(mv).unwrap();
            let uncovered = if let square_core::Move::Relocate(from, _) = mv {
                round.covered_at(from)
            } else {
                None
            };
            assert_eq!(
                (report.covered(), report.uncovered()),
                (view.piece_at(mv.to()).map(Piece::seat), uncovered)
            );
            assert_eq!(
                (Some(report.piece()), report.played()),
                (next.view().piece_at(mv.to()), mv)
            );
            assert!(next.visible(view.turn()).contains(mv.to()));
        }
    });
}

#[test]
fn two_rows_from_one_point_are_one_win() {
    let lines = ["b1 c1 d1", "b2 c3 d4", "a2 a3 a4"];
    for (first, second) in [(0, 1), (0, 2), (1, 2)] {
        let red = lines[first]
            .split(' ')
            .chain(lines[second].split(' '))
            .map(|at| format!("S{at}"))
            .chain(["Ba1".into()]);
        let others = [
            "Sf6 Sf1",
            "f6-e6 f1-f2",
            "e6-f6 f2-f1",
            "f6-e6 f1-f2",
            "e6-f6 f2-f1",
            "f6-e6 f1-f2",
            "",
        ];
        let moves: Vec<_> = red
            .zip(others)
            .map(|(own, others)| format!("{own} {others}"))
            .collect();
        assert_eq!(
            played(Players::Three, &moves.join(" ")).outcome(),
            Some(square_core::Outcome::Won(square_core::Seat::Red))
        );
    }
}

#[test]
fn masks_hold_exactly_the_legal_moves() {
    for_all_states(10, |game| {
        let (space, view) = (Space::new(game.rules()), game.view());
        let (mut mask, mut planes) = (
            vec![true; space.actions()],
            vec![9u16; space.observation_len()],
        );
        space.observe(&view, &mut mask, &mut planes).unwrap();
        let allowed: Vec<_> = (0..=mask.len())
            .filter_map(|index| space.to_move(Action::new(index)).filter(|_| mask[index]))
            .collect();
        assert!(
            allowed.len() == view.legal_moves().len()
                && allowed.iter().all(|&mv| view.legal_moves().contains(mv))
        );
        let own_small = view
            .board()
            .points()
            .map(|at| u16::from(view.piece_at(at) == Some(Piece::new(view.turn(), Size::Small))));
        assert!(
            own_small
                .zip(&planes)
                .all(|(expected, found)| expected == *found)
        );
        let error = space
            .observe(&view, &mut mask[1..], &mut planes)
            .unwrap_err();
        assert!(
            error.kind() == SpaceErrorKind::Length && error.to_string().starts_with("mask has")
        );
    });
    let view = Round::new(&Rules::new(Players::Four)).view();
    assert_eq!(
        Space::new(&Rules::new(Players::Three))
            .observe::<f32>(&view, &mut [], &mut [])
            .unwrap_err()
            .kind(),
        SpaceErrorKind::OtherGame
    );
}

#[test]
fn action_numbers_and_planes_never_change() {
    let game = played(
        Players::Three,
        "Sa1 Sa6 Sf6 Sb1 Sb6 Sf5 Sc1 Bb1 Sf3 Sd1 ^b1",
    );
    let space = Space::new(game.rules());
    let mut planes = vec![0u16; space.observation_len()];
    space
        .observe(&game.view(), &mut vec![false; space.actions()], &mut planes)
        .unwrap();
    let actions = ["Sa1", "Sf6", "Bb1", "a1-b1", "c3-d4", "f6-e6"].map(|text| {
        format!(
            "{text} {}\n",
            space.action(text.parse().unwrap()).unwrap().index()
        )
    });
    let planes = planes.chunks(36).map(|plane| format!("{plane:?}\n"));
    crate::assert_golden(
        "learning.txt",
        actions
            .into_iter()
            .chain(planes)
            .collect::<String>()
            .as_bytes(),
    );
}

#[test]
fn generating_and_playing_allocate_nothing() {
    let mut game = Match::new(Rules::new(Players::Four));
    let allocations = allocation_counter::measure(|| {
        for step in 0..5000 {
            match game
                .view()
                .legal_moves()
                .get(step * 7919 % game.legal_moves().len().max(1))
            {
                Some(mv) => drop(game.play(mv).unwrap()),
                None if game.is_over() => break,
                None => game.next_round().unwrap(),
            }
        }
    });
    assert!(allocations.count_total == 0 && game.round_number().get() > 1);
}
