//! Best moves, the cache, and the draw rules.

use std::thread;

use checkers_core::{Color, Game, Position, Rules, variant::English};
use checkers_tables::{TableErrorKind, Tables, Value};
use test_kit::{checkers::property, property::assert_ran};

use crate::{
    built::{ENGLISH, INTERNATIONAL, build, value},
    positions,
};

fn game_from(rules: &str, fen: &str) -> Game {
    Game::from_position(Position::from_fen(rules.parse::<Rules>().unwrap(), fen).unwrap())
}

#[test]
fn values_are_ordered_by_merit() {
    let ascending = [
        Value::Loss { plies: 0 },
        Value::Loss { plies: u16::MAX },
        Value::Draw,
        Value::Win { plies: u16::MAX },
        Value::Win { plies: 1 },
    ];
    assert!(ascending.is_sorted_by(|a, b| a < b));
}

#[test]
fn best_moves_end_the_game_in_the_length_that_was_given() {
    let mut decided = 0;
    property(200, |choices| {
        let mut position = positions::pick(choices, Rules::ENGLISH, 5);
        let start = value(&ENGLISH, &position);
        let Some(plies) = start.plies() else {
            return;
        };
        let is_won = start > Value::Draw;
        let winner = if is_won {
            position.turn()
        } else {
            !position.turn()
        };
        for _ in 0..plies {
            let best_moves = ENGLISH.best_moves(&position).unwrap().unwrap();
            position.play_unchecked(choices.of(&best_moves));
        }
        assert_eq!(position.outcome().unwrap().winner(), Some(winner));
        decided += 1;
    });
    assert_ran(decided, 100);
}

#[test]
fn tables_answer_only_for_their_pieces_and_rules() {
    assert_eq!(ENGLISH.probe(&Position::new(English)).unwrap(), None);
    assert_eq!(ENGLISH.best_moves(&Position::new(English)).unwrap(), None);
    assert!(!ENGLISH.may_be_too_late(&Game::new(English)).unwrap());

    let classic = Position::from_fen(Rules::CLASSIC, "W:WK15:BK16").unwrap();
    assert!(ENGLISH.probe(&classic).unwrap().is_some());
    let error = ENGLISH.probe(&Position::new(Rules::POOL)).unwrap_err();
    assert_eq!(error.kind(), TableErrorKind::OtherRules);
}

#[test]
fn threads_that_fight_over_one_slot_get_the_same_answers() {
    let (roomy, folder) = build(Rules::ENGLISH, 3);
    let cramped = Tables::open_with_cache(&folder, 0).unwrap();
    thread::scope(|scope| {
        for counts in [[0, 2, 0, 1], [1, 1, 0, 1], [2, 0, 1, 0], [0, 1, 0, 1]] {
            let check = |position| assert_eq!(value(&cramped, &position), value(&roomy, &position));
            scope.spawn(move || {
                let mut all = Vec::new();
                positions::for_each(Rules::ENGLISH, Color::White, counts, |it| all.push(it));
                all.into_iter().step_by(23).for_each(check);
            });
        }
    });
}

#[test]
fn a_win_is_in_time_up_to_the_last_ply_that_the_count_allows() {
    let is_late = |rules, fen| ENGLISH.may_be_too_late(&game_from(rules, fen)).unwrap();
    // The capture is the 33rd ply, so 32 idle ones come first.
    assert!(!is_late("english,idle-moves=17", "W:WK1,K2:BK14"));
    assert!(is_late("english,idle-moves=16", "W:WK1,K2:BK14"));
    assert!(is_late("english,idle-moves=16", "W:WK2:BK3,K6"));
    assert!(!is_late("english,idle-moves=1", "W:WK2:BK17"));
}

#[test]
fn moves_of_men_and_limits_on_endings_are_heeded() {
    let is_late = |rules, fen| {
        INTERNATIONAL
            .may_be_too_late(&game_from(rules, fen))
            .unwrap()
    };
    // This win takes 17 plies, but a man moves in every other one.
    assert!(!is_late(
        "international,endings=none,idle-moves=3",
        "W:W33:B2"
    ));
    // This one takes 29 plies and needs no more pieces, where the rules allow 10 or 32.
    assert!(!is_late("international", "W:WK6,K22,K27:BK49"));
    assert!(is_late(
        "international,endings=russian",
        "W:WK40,K45,50:BK11"
    ));
}

#[test]
fn a_win_that_has_to_repeat_a_position_may_be_too_late() {
    let mut game = game_from("english,repetitions=2", "W:WK1,K2:BK14");
    for _ in 0..2 {
        let best_moves = ENGLISH.best_moves(game.position()).unwrap().unwrap();
        game.play(best_moves[0]).unwrap();
    }
    assert!(!ENGLISH.may_be_too_late(&game).unwrap());

    // The one quickest move leads to a position that the game has had.
    let mut game = game_from("english,repetitions=2", "B:WK10,K18:BK1");
    let mut late = 0;
    property(300, |choices| {
        game.restart();
        while game.outcome().is_none() && game.history().len() < 8 {
            let is_late = ENGLISH.may_be_too_late(&game).unwrap();
            let best_moves = ENGLISH.best_moves(game.position()).unwrap().unwrap();
            let repeats = |&mv: &_| {
                let child = game.position().after_unchecked(mv);
                game.history().any(|(earlier, _)| earlier == child)
            };
            if value(&ENGLISH, game.position()) > Value::Draw && best_moves.iter().all(repeats) {
                assert!(is_late, "{game:?}");
                late += 1;
            }
            game.play(choices.of(game.legal_moves())).unwrap();
        }
    });
    assert_ran(late, 5);
}

/// Against random defence, a win that is said to be in time stays so until it has been won.
#[test]
fn a_win_that_is_in_time_is_won_under_the_draw_rules() {
    let mut won = 0;
    let mut late = 0;
    property(300, |choices| {
        let rules = choices.of(&["international", "international,idle-moves=2"]);
        let start = positions::pick(choices, rules.parse().unwrap(), 4);
        let mut game = Game::from_position(start);
        if value(&INTERNATIONAL, &start) <= Value::Draw {
            return;
        }
        if INTERNATIONAL.may_be_too_late(&game).unwrap() {
            late += 1;
            return;
        }
        while game.outcome().is_none() {
            assert_eq!(game.claimable_draw(), None);
            let mut moves = game.legal_moves().to_vec();
            if game.turn() == start.turn() {
                moves = INTERNATIONAL.best_moves(game.position()).unwrap().unwrap();
                moves.retain(|&mv| {
                    let mut next = game.clone();
                    next.play(mv).unwrap();
                    !INTERNATIONAL.may_be_too_late(&next).unwrap()
                });
            }
            game.play(choices.of(&moves)).unwrap();
        }
        assert_eq!(game.outcome().unwrap().winner(), Some(start.turn()));
        won += 1;
    });
    assert_ran(won, 30);
    assert_ran(late, 3);
}
