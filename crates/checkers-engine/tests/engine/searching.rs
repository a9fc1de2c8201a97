//! Threads, several lines, clocks, pondering and the limit by callback.

use std::{
    collections::HashSet,
    num::NonZeroUsize,
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use checkers_core::{Game, Rules};
use checkers_engine::{Analysis, Clock, Engine, Limits};
use test_kit::checkers::game_from;

fn engine_with(threads: usize, lines: usize) -> Engine {
    let mut engine = Engine::with_table_mebibytes(1);
    engine.set_threads(NonZeroUsize::new(threads).unwrap());
    engine.set_lines(NonZeroUsize::new(lines).unwrap());
    engine
}

#[track_caller]
fn assert_sound(game: &Game, analysis: &Analysis) {
    let variations = analysis.variations();
    let first_moves: HashSet<_> = variations.iter().map(|it| it.line()[0]).collect();
    assert_eq!(first_moves.len(), variations.len());
    assert!(variations.is_sorted_by(|a, b| a.score() >= b.score()));
    for variation in variations {
        let mut position = *game.position();
        for &mv in variation.line() {
            position = position.after(mv).expect("the line should be legal");
        }
    }
}

#[test]
fn several_lines_are_distinct_legal_and_in_order_wherever_the_search_stops() {
    for &rules in Rules::PRESETS {
        let game = Game::new(rules);
        for nodes in [0, 3, 20, 333, 5000] {
            let limits = Limits::new().nodes(nodes);
            let analysis = engine_with(1, 3).search_with(&game, limits, |report| {
                assert_eq!(report.variations().len(), 3);
                assert_sound(&game, report);
            });
            assert_sound(&game, &analysis.unwrap());
        }
    }
}

#[test]
fn each_line_has_its_own_score() {
    // Only 27-32 shuts the man in at once.
    let game = game_from("english", "W:WK27:B28");
    let analysis = engine_with(1, 100).search(&game, Limits::new().depth(6));
    let variations = analysis.as_ref().unwrap().variations();
    assert_eq!(variations.len(), game.legal_moves().len());
    assert_eq!(variations[0].score().plies_to_win(), Some(1));
    assert!(variations[1].score() < variations[0].score());
}

#[test]
fn threads_find_a_combination_and_count_their_nodes_together() {
    let game = game_from("international", "W:W28,33,38,39:B18,19");
    let analysis = engine_with(4, 1).search(&game, Limits::new().depth(10));
    assert!(analysis.unwrap().score().plies_to_win().is_some());

    // The main thread calls the function at least once for every 1,024 nodes of its own, so any
    // more nodes are the helpers'. They may start late, and the search goes on until they show.
    let calls = AtomicU64::new(0);
    let has_helper_nodes = AtomicBool::new(false);
    let should_stop = || {
        calls.fetch_add(1, Relaxed);
        has_helper_nodes.load(Relaxed)
    };
    let report = |analysis: &Analysis| {
        let most_own_nodes = 1024 * calls.load(Relaxed);
        has_helper_nodes.fetch_or(analysis.nodes() > most_own_nodes, Relaxed);
    };
    let limits = Limits::new().nodes(200_000_000).stop_if(&should_stop);
    // A long capture would bring an extra call, and these pieces are too few for one.
    let game = game_from("international", "W:WK47,K48,K49:BK2,K3,K4");
    let analysis = engine_with(4, 2).search_with(&game, limits, report);
    assert_sound(&game, &analysis.unwrap());
    assert!(has_helper_nodes.into_inner());
}

#[test]
fn threads_search_up_to_a_limit_of_nodes() {
    let game = Game::new(Rules::INTERNATIONAL);
    let limits = Limits::new().nodes(1_000_000);
    let analysis = engine_with(4, 2).search(&game, limits).unwrap();
    assert_sound(&game, &analysis);
    assert!(analysis.nodes() >= 1_000_000);
}

#[test]
fn a_panic_in_a_callback_ends_the_helpers() {
    let search = || {
        let fail = |_: &Analysis| panic!("the report fails");
        engine_with(3, 1).search_with(&Game::default(), Limits::new(), fail)
    };
    assert!(std::panic::catch_unwind(search).is_err());
}

#[test]
fn a_callback_stops_the_search_at_its_first_yes() {
    let calls = AtomicU64::new(0);
    let is_fifth_call = || calls.fetch_add(1, Relaxed) == 4;
    let limits = Limits::new().stop_if(&is_fifth_call);
    let analysis = engine_with(1, 1).search(&Game::default(), limits).unwrap();
    assert_eq!(calls.into_inner(), 5);
    assert!((1..=4 * 1024).contains(&analysis.nodes()));
}

#[test]
fn time_runs_only_once_pondering_has_ended() {
    let no_time = Limits::new().time(Duration::ZERO);
    let empty_clock = Limits::new().clock(Clock::new(Duration::ZERO));
    for limits in [no_time, empty_clock] {
        let is_pondering = AtomicBool::new(true);
        let limits = limits.ponder_while(&is_pondering);
        let hit_at_depth_9 = |report: &Analysis| is_pondering.store(report.depth() < 9, Relaxed);
        let game = Game::new(Rules::INTERNATIONAL);
        let analysis = engine_with(1, 1).search_with(&game, limits, hit_at_depth_9);
        assert_eq!(analysis.unwrap().depth(), 9);
    }
}

#[test]
fn a_clock_is_not_spent_on_an_only_move() {
    let game = game_from("international", "W:W32,46-50:B1-5,28");
    let limits = Limits::new().clock(Clock::new(Duration::from_secs(3600)));
    assert_eq!(engine_with(1, 1).search(&game, limits).unwrap().depth(), 1);
}

#[test]
fn a_cleared_engine_searches_as_a_new_one_does() {
    let game = Game::new(Rules::RUSSIAN);
    let limits = Limits::new().nodes(20_000);
    let mut engine = engine_with(1, 1);
    let first = engine.search(&game, limits);
    assert_ne!(engine.search(&game, limits), first);
    engine.clear();
    assert_eq!(engine.search(&game, limits), first);
}
