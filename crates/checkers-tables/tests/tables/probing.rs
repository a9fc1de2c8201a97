//! Best moves, the cache, and the draw rules.

use std::thread;

use checkers_core::{Color, Game, Position, Reason, Rules, variant::English};
use checkers_tables::{TableErrorKind, Tables, Value};
use test_kit::{
    checkers::{game_from, property},
    property::assert_ran,
};

use crate::{
    built::{ENGLISH, build, value},
    positions,
};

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
    play_out_some_positions(&ENGLISH);
}

pub(crate) fn play_out_some_positions(tables: &Tables) {
    let mut decided = 0;
    property(200, |choices| {
        let mut position = positions::pick(choices, *tables.rules(), tables.pieces());
        let start = value(tables, &position);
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
            let best_moves = tables.best_moves(&position).unwrap().unwrap();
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
    assert!(!is_late("english,idle-moves=1", "W:WK2:BK17"));

    let needs_a_search = game_from("english,idle-moves=14", "W:WK7,12:BK19");
    let timely_move = |must_stop| ENGLISH.timely_move(&needs_a_search, || must_stop).unwrap();
    assert!(timely_move(false).is_some());
    assert_eq!(timely_move(true), None);
}

/// Plays out every defence against the best moves, and leaves the draw rules to the game.
fn is_won_in_time(tables: &Tables, game: &mut Game, winner: Color) -> bool {
    if let Some(outcome) = game.outcome() {
        return outcome.winner() == Some(winner);
    }
    // A claim that rests on the next move is left to that move, which the winner would avoid.
    let has_repeated = game
        .rules()
        .repetitions()
        .is_some_and(|limit| game.occurrences() >= limit.into());
    match game.claimable_draw() {
        Some(Reason::Repetition) if !has_repeated => {}
        Some(_) => return false,
        None => {}
    }
    let is_winners_turn = game.turn() == winner;
    let best_moves = tables.best_moves(game.position()).unwrap().unwrap();
    let legal_moves = game.legal_moves().to_vec();
    let wins_after = |mv| {
        game.play(mv).unwrap();
        let is_won = is_won_in_time(tables, game, winner);
        game.undo();
        is_won
    };
    if is_winners_turn {
        best_moves.into_iter().any(wins_after)
    } else {
        legal_moves.into_iter().all(wins_after)
    }
}

#[test]
fn a_short_win_may_be_too_late_exactly_if_some_defence_reaches_a_draw() {
    const DRAW_RULES: [&str; 5] = [
        "idle-moves=2",
        "idle-moves=3,drawing=on-claim",
        "repetitions=2",
        "endings=frisian",
        "endings=turkish",
    ];
    let (tables, _folder) = build("english,size=6x6".parse().unwrap(), 3);
    let mut late = [0; DRAW_RULES.len()];
    let mut in_time = 0;
    property(3000, |choices| {
        let kind = choices.below(DRAW_RULES.len());
        let rules = format!("english,size=6x6,{}", DRAW_RULES[kind]);
        let mut game = Game::from_position(positions::pick(choices, rules.parse().unwrap(), 3));
        // Random moves run the counters up, and give the game positions to repeat.
        for _ in 0..8 {
            if game.outcome().is_some() {
                return;
            }
            let (winner, plies) = match value(&tables, game.position()) {
                Value::Win { plies } => (game.turn(), plies),
                Value::Draw => return,
                Value::Loss { plies } => (!game.turn(), plies),
            };
            if plies <= 15 {
                let is_late = tables.may_be_too_late(&game).unwrap();
                assert_eq!(
                    is_late,
                    !is_won_in_time(&tables, &mut game, winner),
                    "{game:?}"
                );
                let timely_move = tables.timely_move(&game, || false).unwrap();
                // A draw that could be claimed now need not stand in the way after the move.
                if game.claimable_draw().is_none() {
                    assert_eq!(timely_move.is_some(), !is_late && game.turn() == winner);
                }
                if let Some(mv) = timely_move {
                    game.play(mv).unwrap();
                    assert!(is_won_in_time(&tables, &mut game, winner), "{game:?}");
                    game.undo();
                }
                late[kind] += usize::from(is_late);
                in_time += usize::from(!is_late);
            }
            game.play(choices.of(game.legal_moves())).unwrap();
        }
    });
    assert_ran(in_time, 1000);
    late.into_iter().for_each(|late| assert_ran(late, 3));
}
