//! What must hold in every game, run on each preset and on random house rules.

use checkers_core::{
    Color, Game, Move, MoveList, Position, Rules, Square, Turn,
    perft::{Perft, Routes},
    variant::{Variant, Visitor},
};
use test_kit::{
    Choices,
    checkers::{
        compose, for_all_rules,
        oracle::{self, Effect, SlowPosition},
    },
    property::assert_ran,
};

use crate::helpers::{count_occurrences, game, position};

/// A few of the legal moves, since some positions have hundreds.
fn sample(position: &Position) -> Vec<Move> {
    let moves = position.legal_moves();
    moves.iter().copied().step_by(moves.len() / 8 + 1).collect()
}

fn count_pieces(position: &Position, color: Color) -> usize {
    position.men(color).len() + position.kings(color).len()
}

#[test]
fn moves_routes_and_results_are_those_of_the_slow_generator() {
    let mut with_captures = 0;
    for_all_rules(60, |rules, choices| {
        for position in compose::line(choices, rules, 12) {
            oracle::assert_agrees(&position);
            with_captures += usize::from(position.can_capture());
        }
    });
    assert_ran(with_captures, 6000);
}

/// Fuzzing found this position, in which it is too slow to compare each route with all the others.
#[test]
fn a_thousand_captures_are_merged_correctly() {
    let fen = "B:WKb1,Kd2,Kh2,Kc3,Ke3,Kh3,Kb4,Kf4,Kd5,Kf5,Kg5,Kb6,Ke6,Kc7,Kh7,Kb8:BKa1";
    let position = position("turkish,priority=free,capture=huffing", fen);
    let slow_moves = SlowPosition::of(&position).moves();
    assert!(slow_moves.len() > 1000);
    oracle::assert_agrees(&position);

    let mut routes = 0;
    for mv in position.legal_moves() {
        let slow_move = &slow_moves[&Effect::of(&position, mv)];
        let after = SlowPosition::of(&position.after_unchecked(mv));
        assert_eq!(after, slow_move.after());
        routes += slow_move.paths().len() as u128;
    }
    let perft = Perft::new(1).routes(Routes::Kept);
    assert_eq!(perft.count_plain(&position), Ok(routes));
    assert_eq!(Turn::new(&position).next_squares().len(), 1);
}

/// Routes that meet again share what follows. They must not where the order of kings and men
/// decides which of them is legal, nor where a later capture has beaten what they share.
#[test]
fn routes_that_meet_again_keep_the_italian_priority() {
    let rules = "russian,capture-lines=eight-ways,priority=italian";
    for fen in [
        "W:WKa1:BKe1,a3,c3,Ke3,g3,h4,d6,e7",
        "W:WKd6:Bf2,Kc3,e3,Kd4,e5,Kg5,h6,c7,Kf8",
    ] {
        oracle::assert_agrees(&position(rules, fen));
    }
}

#[test]
fn counting_and_captures_agree_with_the_list() {
    for_all_rules(30, |rules, choices| {
        let mut captures = MoveList::new();
        for position in compose::line(choices, rules, 20) {
            let mut moves = position.legal_moves();
            assert_eq!(position.count_moves(), moves.len());
            assert_eq!(position.outcome().is_some(), moves.is_empty());

            moves.retain(Move::is_capture);
            position.captures_into(&mut captures);
            assert_eq!(captures, moves);
            let captures_without_huff = moves.iter().any(|mv| mv.huff().is_none());
            assert_eq!(position.can_capture(), captures_without_huff);
        }
    });
}

#[test]
fn pieces_are_conserved_and_keys_follow() {
    let mut checked = 0;
    for_all_rules(20, |rules, choices| {
        for position in compose::line(choices, rules, 20) {
            let mover = position.turn();
            for mv in sample(&position) {
                let next = position.after(mv).unwrap();
                let removed = mv.captured().len() + usize::from(mv.huff().is_some());
                let crowned = usize::from(position.crowns(mv));
                assert_eq!(count_pieces(&next, mover), count_pieces(&position, mover));
                assert_eq!(
                    count_pieces(&next, !mover) + removed,
                    count_pieces(&position, !mover)
                );
                assert_eq!(
                    next.kings(mover).len(),
                    position.kings(mover).len() + crowned
                );
                assert!(mv.is_capture() || mv.from() != mv.to());
                assert_eq!(position.key_after(position.key(), mv), next.key());
                assert_ne!(position.key(), next.key());
                checked += 1;
            }
        }
    });
    assert_ran(checked, 30_000);
}

#[test]
fn text_fen_and_setups_round_trip() {
    for_all_rules(20, |rules, choices| {
        for position in compose::line(choices, rules, 12) {
            assert_eq!(Position::from_fen(rules, &position.fen()), Ok(position));
            assert_eq!(
                Position::from_setup(rules, &position.to_setup()),
                Ok(position)
            );
            for mv in sample(&position) {
                let mut texts = vec![position.move_text(mv), position.long_move_text(mv)];
                for route in position.routes(mv).iter().take(4) {
                    texts.push(route.text().clone());
                }
                for text in texts {
                    let parsed = position.parse_move(&text.to_string());
                    assert_eq!(parsed, Ok(mv), "{text} in {position:?}");
                }
            }
        }
    });
}

#[test]
fn undo_restores_everything() {
    let mut undone = 0;
    for_all_rules(10, |rules, choices| {
        let mut game = Game::from_position(compose::scattered(choices, rules));
        let mut played = Vec::new();
        for _ in 0..80 {
            let Some(mv) = choices.try_of(game.legal_moves()) else {
                break;
            };
            played.push((game.clone(), mv));
            game.play(mv).unwrap();
            assert_eq!(game.occurrences(), count_occurrences(&game));
        }
        while let Some((earlier, mv)) = played.pop() {
            assert_eq!(game.undo(), Some(mv));
            assert_eq!(game, earlier);
            undone += 1;
        }
        assert_eq!(game.undo(), None);
    });
    assert_ran(undone, 5000);
}

#[test]
fn a_foreign_move_is_refused_exactly_when_it_is_not_legal() {
    let mut accepted = 0;
    let mut refused = 0;
    for_all_rules(15, |rules, choices| {
        let other_rules = choices.of(Rules::PRESETS);
        let line = compose::line(choices, rules, 4);
        let mut moves: Vec<_> = line.iter().flat_map(sample).collect();
        moves.extend(sample(&compose::scattered(choices, other_rules)));
        for position in line {
            for &mv in &moves {
                let mut played = position;
                if played.play(mv).is_ok() {
                    assert!(position.legal_moves().contains(&mv));
                    accepted += 1;
                } else {
                    assert_eq!(played, position);
                    assert!(!position.is_legal(mv));
                    assert!(position.routes(mv).is_empty());
                    assert_eq!(position.route(mv), None);
                    refused += 1;
                }
            }
        }
    });
    assert_ran(accepted, 10_000);
    assert_ran(refused, 20_000);
}

/// A game checks a move against its list, whose spare slots still hold the moves of earlier turns.
#[test]
fn a_game_refuses_the_moves_of_earlier_turns_unless_they_are_legal_again() {
    let mut refused = 0;
    for_all_rules(2, |rules, choices| {
        let mut game = Game::from_position(compose::start(choices, rules));
        let mut earlier = Vec::new();
        for _ in 0..6 {
            earlier.extend(game.legal_moves().iter().take(12));
            let Some(next) = choices.try_of(game.legal_moves()) else {
                break;
            };
            game.play_on(next).unwrap();
            let before = *game.position();
            let legal = before.legal_moves();
            for &mv in &earlier {
                let is_legal = legal.contains(&mv);
                assert_eq!(game.play_on(mv).is_ok(), is_legal, "{mv:?} in {before:?}");
                if is_legal {
                    game.undo();
                } else {
                    refused += 1;
                }
                assert_eq!(*game.position(), before);
            }
        }
    });
    assert_ran(refused, 3000);
}

#[test]
fn a_game_refuses_a_capture_that_has_only_the_ends_of_a_legal_one() {
    let by_the_left = position("english", "W:W22:B9,17").legal_moves()[0];
    let mut game = game("english", "B:W22,25:B4,10,18", "4-8");
    assert_eq!(game.legal_moves()[0].to(), by_the_left.to());
    assert!(game.play(by_the_left).is_err());
}

/// Clicks through a route of the move and back again, and tries a random square at each step.
fn assert_clicks_enter(mut turn: Turn, mv: Move, choices: &mut Choices<'_>) {
    let all_squares: Vec<_> = turn.position().rules().squares().collect();
    let route = turn.position().routes(mv).pop().unwrap();
    let mut clicks: Vec<Square> = mv.huff().into_iter().collect();
    clicks.extend(route.squares());

    for (index, &square) in clicks.iter().enumerate() {
        let stray = choices.of(&all_squares);
        let is_accepted = turn.clone().click(stray).is_ok();
        assert_eq!(is_accepted, turn.next_squares().contains(stray));

        let completed = turn.click(square).unwrap();
        let is_last = index + 1 == clicks.len();
        assert_eq!(
            completed.is_some(),
            is_last && turn.next_squares().is_empty()
        );
    }
    assert_eq!(turn.as_move(), Some(mv));
    assert_eq!(turn.huff(), mv.huff());
    assert_eq!(turn.path(), route.squares());
    assert!(turn.captured().eq(mv.captured()));

    for &square in clicks.iter().rev() {
        assert_eq!(turn.back(), Some(square));
    }
    assert_eq!(turn.back(), None);
}

/// Clicks offered squares for as long as there are any, which must enter a legal move.
fn assert_random_clicks_end_in_a_move(mut turn: Turn, choices: &mut Choices<'_>) {
    let position = *turn.position();
    loop {
        let offered: Vec<_> = turn.next_squares().collect();
        let Some(square) = choices.try_of(&offered) else {
            break;
        };
        turn.click(square).unwrap();
    }
    let is_legal = turn.as_move().is_some_and(|mv| position.is_legal(mv));
    assert_eq!(is_legal, position.outcome().is_none());
}

#[test]
fn clicks_enter_every_route_and_nothing_else() {
    let mut entered = 0;
    for_all_rules(10, |rules, choices| {
        for position in compose::line(choices, rules, 6) {
            let fresh = Turn::new(&position);
            for mv in sample(&position) {
                assert_clicks_enter(fresh.clone(), mv, choices);
                entered += 1;
            }
            assert_random_clicks_end_in_a_move(fresh, choices);
        }
    });
    assert_ran(entered, 6000);
}

#[test]
fn specialize_picks_a_zero_sized_type_with_the_same_rules_for_each_preset() {
    /// What a visitor was given.
    struct Visited {
        variant_size: usize,
        rules: Rules,
        position: Position,
    }

    struct Inspect;

    impl Visitor for Inspect {
        type Output = Visited;

        fn visit<V: Variant>(self, position: Position<V>) -> Visited {
            Visited {
                variant_size: size_of::<V>(),
                rules: *position.rules(),
                position: position.to_dynamic(),
            }
        }
    }

    for_all_rules(10, |rules, choices| {
        let position = compose::end_of_line(choices, rules, 10);
        let visited = position.specialize(Inspect);
        let is_preset = Rules::PRESETS.contains(&rules);
        assert_eq!(visited.variant_size == 0, is_preset, "{rules}");
        assert_eq!(visited.rules, rules);
        assert_eq!(visited.position, position);
    });
}
