//! What must hold in every game, run on each preset and on random house rules.

use checkers_core::{
    Color, Game, Move, MoveList, Position, Rules, Turn,
    perft::{Perft, Routes},
    variant::{Variant, Visitor},
};

use crate::{for_all_rules, oracle};

/// A few of the legal moves, since some positions have hundreds.
fn sample(position: &Position) -> Vec<Move> {
    let moves = position.legal_moves();
    moves.iter().copied().step_by(moves.len() / 8 + 1).collect()
}

#[test]
fn moves_routes_and_results_are_those_of_the_slow_generator() {
    for_all_rules(60, |rules, choices| {
        choices
            .line(rules, 12)
            .iter()
            .for_each(oracle::assert_agrees)
    });
}

/// Fuzzing found these pieces, among which merging routes by comparing each with all the others was slow.
#[test]
fn a_thousand_captures_are_merged_correctly() {
    let fen = "B:WKb1,Kd2,Kh2,Kc3,Ke3,Kh3,Kb4,Kf4,Kd5,Kf5,Kg5,Kb6,Ke6,Kc7,Kh7,Kb8:BKa1";
    let position = crate::position("turkish,priority=free,capture=huffing", fen);
    let slow = oracle::Slow::of(&position).moves();
    assert!(slow.len() > 1000);
    oracle::assert_agrees(&position);
    assert!(position.legal_moves().iter().all(|&mv| {
        oracle::Slow::of(&position.after_unchecked(mv))
            == slow[&oracle::effect(&position, mv)].after()
    }));
    let routes = slow
        .values()
        .map(|choice| choice.routes.len() as u128)
        .sum();
    assert_eq!(
        Perft::new(1).routes(Routes::Kept).count_plain(&position),
        Ok(routes)
    );
    assert_eq!(Turn::new(&position).next_squares().len(), 1);
}

#[test]
fn counting_and_captures_agree_with_the_list() {
    for_all_rules(30, |rules, choices| {
        let mut captures = MoveList::new();
        for position in choices.line(rules, 20) {
            let mut moves = position.legal_moves();
            assert_eq!(position.count_moves(), moves.len());
            assert_eq!(position.outcome().is_some(), moves.is_empty());
            assert_eq!(
                position.can_capture(),
                moves
                    .iter()
                    .any(|mv| mv.is_capture() && mv.huff().is_none())
            );
            moves.retain(Move::is_capture);
            position.captures_into(&mut captures);
            assert_eq!(captures, moves);
        }
    });
}

#[test]
fn pieces_are_conserved_and_keys_follow() {
    for_all_rules(20, |rules, choices| {
        for position in choices.line(rules, 20) {
            let count = |position: &Position, color: Color| {
                position.men(color).len() + position.kings(color).len()
            };
            for mv in sample(&position) {
                let (next, us) = (position.after(mv).unwrap(), position.turn());
                assert_eq!(count(&next, us), count(&position, us));
                assert_eq!(
                    count(&next, !us) + mv.captured().len() + mv.huff().iter().len(),
                    count(&position, !us)
                );
                assert_eq!(
                    next.kings(us).len(),
                    position.kings(us).len() + usize::from(position.crowns(mv))
                );
                assert!(mv.is_capture() || mv.from() != mv.to());
                assert_eq!(position.key_after(position.key(), mv), next.key());
                assert_ne!(position.key(), next.key());
            }
        }
    });
}

#[test]
fn text_fen_and_setups_round_trip() {
    for_all_rules(20, |rules, choices| {
        for position in choices.line(rules, 12) {
            assert_eq!(Position::from_fen(rules, &position.fen()), Ok(position));
            assert_eq!(
                Position::from_setup(rules, &position.to_setup()),
                Ok(position)
            );
            for mv in sample(&position) {
                let routes = position
                    .routes(mv)
                    .into_iter()
                    .take(4)
                    .map(|route| route.text().clone());
                for text in routes.chain([position.move_text(mv), position.long_move_text(mv)]) {
                    assert_eq!(
                        position.parse_move(&text.to_string()),
                        Ok(mv),
                        "{text} in {position:?}"
                    );
                }
            }
        }
    });
}

#[test]
fn undo_restores_everything() {
    for_all_rules(10, |rules, choices| {
        let mut game = Game::from_position(choices.position(rules));
        let mut before = Vec::new();
        while let Some(&mv) = game
            .legal_moves()
            .get(choices.below(game.legal_moves().len()))
            .filter(|_| before.len() < 80)
        {
            before.push((game.clone(), mv));
            game.play(mv).unwrap();
            let seen = game
                .history()
                .filter(|(position, _)| position == game.position())
                .count();
            assert_eq!(game.occurrences(), seen + 1);
        }
        while let Some((earlier, mv)) = before.pop() {
            assert_eq!(game.undo(), Some(mv));
            assert_eq!(game, earlier);
        }
        assert_eq!(game.undo(), None);
    });
}

#[test]
fn a_foreign_move_is_refused_exactly_when_it_is_not_legal() {
    for_all_rules(15, |rules, choices| {
        let other_rules = choices.of(Rules::PRESETS);
        let (line, foreign) = (choices.line(rules, 4), choices.position(other_rules));
        let moves: Vec<_> = line.iter().chain([&foreign]).flat_map(sample).collect();
        for (position, mv) in line
            .iter()
            .flat_map(|position| moves.iter().map(move |&mv| (*position, mv)))
        {
            let mut played = position;
            match played.play(mv) {
                Ok(()) => assert!(position.legal_moves().contains(&mv)),
                Err(_) => {
                    assert!(
                        played == position
                            && !position.is_legal(mv)
                            && position.routes(mv).is_empty()
                    )
                }
            }
        }
    });
}

#[test]
fn clicks_enter_every_route_and_nothing_else() {
    for_all_rules(10, |rules, choices| {
        for position in choices.line(rules, 6) {
            let fresh = Turn::new(&position);
            for mv in sample(&position) {
                let (route, mut turn) = (position.routes(mv).pop().unwrap(), fresh.clone());
                let clicks: Vec<_> = mv
                    .huff()
                    .into_iter()
                    .chain(route.squares().iter().copied())
                    .collect();
                for (index, &square) in clicks.iter().enumerate() {
                    let stray = choices.of(&rules.squares().collect::<Vec<_>>());
                    assert_eq!(
                        turn.clone().click(stray).is_ok(),
                        turn.next_squares().contains(stray)
                    );
                    let done = turn.click(square).unwrap();
                    assert_eq!(
                        done.is_some(),
                        index + 1 == clicks.len() && turn.next_squares().is_empty()
                    );
                }
                assert_eq!(
                    (turn.as_move(), turn.huff(), turn.path()),
                    (Some(mv), mv.huff(), route.squares())
                );
                assert!(turn.captured().eq(mv.captured()));
                assert!(std::iter::from_fn(|| turn.back()).eq(clicks.into_iter().rev()));
            }
            let mut turn = fresh;
            while let Some(square) = turn
                .next_squares()
                .nth(choices.below(turn.next_squares().len()))
            {
                turn.click(square).unwrap();
            }
            assert_eq!(
                turn.as_move().is_some_and(|mv| position.is_legal(mv)),
                position.outcome().is_none()
            );
        }
    });
}

#[test]
fn compile_time_and_run_time_rules_agree() {
    struct Children;

    impl Visitor for Children {
        type Output = (usize, Vec<Position>);

        fn visit<V: Variant>(self, position: Position<V>) -> Self::Output {
            (
                size_of::<V>(),
                position
                    .legal_moves()
                    .iter()
                    .map(|&mv| position.after_unchecked(mv).to_dynamic())
                    .collect(),
            )
        }
    }

    for_all_rules(10, |rules, choices| {
        for position in choices.line(rules, 10) {
            let (size, children) = position.specialize(Children);
            assert_eq!(size == 0, Rules::PRESETS.contains(&rules));
            assert_eq!(children, Children.visit(position).1);
        }
    });
}
