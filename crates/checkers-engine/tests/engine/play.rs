//! The search and the levels, through the public API.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use checkers_core::{Color, Game, Position, Rules};
use checkers_engine::{Engine, Level, Limits, Opponent, Score};
use test_kit::checkers::game_from;

/// Plays to the end or to 500 plies, claiming any draw. White's opponent is first in the array.
fn finish(mut game: Game, players: [Opponent; 2]) -> Game {
    loop {
        let is_drawn = game.claim_draw().is_ok();
        if is_drawn || game.history().len() >= 500 {
            return game;
        }
        let Some(mv) = players[game.turn() as usize].choose(&game) else {
            return game;
        };
        game.play(mv).unwrap();
    }
}

/// Whether the side to move can leave the other without a move. It shares no code with the engine.
fn wins_within(position: &Position, plies: u32) -> bool {
    let moves = position.legal_moves();
    moves
        .iter()
        .any(|&mv| loses_within(&position.after_unchecked(mv), plies - 1))
}

fn loses_within(position: &Position, plies: u32) -> bool {
    let moves = position.legal_moves();
    if plies < 2 {
        return moves.is_empty();
    }
    moves
        .iter()
        .all(|&mv| wins_within(&position.after_unchecked(mv), plies - 1))
}

#[test]
fn it_finds_combinations() {
    for (rules, fen, best) in [
        // White gives a man to take two.
        ("international", "W:W28,33,38,39:B18,19", "28-23"),
        ("english", "W:WK27:B28", "27-32"),
        ("breakthrough", "W:W12,45:B33,5", "12-"),
        ("antidraughts", "W:W33:B22", "33-28"),
    ] {
        let game = game_from(rules, fen);
        let analysis = Engine::new()
            .search(&game, Limits::new().depth(10))
            .unwrap();
        assert!(
            analysis.score().plies_to_win().is_some(),
            "{fen}: {}",
            analysis.score()
        );
        let played = game.position().move_text(analysis.best_move()).to_string();
        assert!(played.starts_with(best), "{fen}: {analysis:?}");
    }
}

#[test]
fn it_finds_every_short_forced_win_in_random_endings() {
    let limits = Limits::new().nodes(200_000);
    let mut wins = 0;
    // A shot is a win that starts by giving a piece away.
    let mut shots = 0;
    for rules in [
        Rules::ENGLISH,
        Rules::INTERNATIONAL,
        Rules::RUSSIAN,
        Rules::FRISIAN,
    ] {
        for seed in 0..60 {
            let random_game = finish(Game::new(rules), [Opponent::new(Level::Random, seed); 2]);
            for (position, _) in random_game.history().rev().take(8) {
                if !wins_within(&position, 5) {
                    continue;
                }
                let game = Game::from_position(position);
                let analysis = Engine::with_table_mebibytes(1)
                    .search(&game, limits)
                    .unwrap();
                assert!(analysis.score().plies_to_win().is_some(), "{position:?}");
                wins += 1;
                if position.after_unchecked(analysis.best_move()).can_capture() {
                    shots += 1;
                }
            }
        }
    }
    assert!(wins > 300, "only {wins} wins were searched");
    assert!(shots > 20, "only {shots} of the wins were shots");
}

#[test]
fn hard_and_master_win_two_kings_against_one_in_the_double_corner() {
    let hard = Opponent::new(Level::Hard, 1);
    for winner in [hard, Opponent::new(Level::Master, 1)] {
        let end = finish(game_from("english", "W:WK29,K30:BK1"), [winner, hard]);
        assert_eq!(end.outcome().unwrap().winner(), Some(Color::White));
    }
}

#[test]
fn it_knows_the_draw_rules() {
    let score = |game: &Game| {
        Engine::new()
            .search(game, Limits::new().depth(6))
            .unwrap()
            .score()
    };
    assert!(score(&game_from("english", "W:WK29,K30:BK1")) > Score::EVEN);
    assert_eq!(
        score(&game_from("english,idle-moves=2", "W:WK29,K30:BK1")),
        Score::EVEN
    );

    let mut behind = game_from("english", "B:WK29,K30:BK1");
    for text in ["1-5", "30-26", "5-1", "26-30"] {
        let mv = behind.position().parse_move(text).unwrap();
        behind.play(mv).unwrap();
    }
    assert_eq!(score(&behind), Score::EVEN, "the weaker side can repeat");
}

#[test]
fn every_limit_ends_the_search_with_a_legal_line() {
    let game = Game::new(Rules::INTERNATIONAL);
    let stopped = AtomicBool::new(true);
    let limits = Limits::new();
    for limits in [
        limits.nodes(0),
        limits.nodes(5000),
        limits.depth(5),
        limits.time(Duration::ZERO),
        limits.stop_when(&stopped),
    ] {
        let mut depths = Vec::new();
        let analysis = Engine::new()
            .search_with(&game, limits, |report| depths.push(report.depth()))
            .unwrap();
        let finished_depths: Vec<u8> = (1..=analysis.depth()).collect();
        assert_eq!(depths, finished_depths);
        assert!(analysis.line().len() >= analysis.depth().max(1).into());
        let mut position = *game.position();
        for &mv in analysis.line() {
            position = position.after(mv).expect("the line should be legal");
        }
    }
}

#[test]
fn a_node_limit_is_met_exactly() {
    let game = Game::new(Rules::INTERNATIONAL);
    let analysis = Engine::new()
        .search(&game, Limits::new().nodes(5000))
        .unwrap();
    assert_eq!(analysis.nodes(), 5000);
}

#[test]
fn a_finished_game_has_no_analysis() {
    let game = game_from("english", "W:W:B1");
    assert_eq!(Engine::new().search(&game, Limits::new()), None);
}

#[test]
fn levels_play_every_game_the_same_way_twice() {
    let house_rules = [
        "english,size=6x6,kings=flying",
        "turkish,men-capture=all-ways",
    ]
    .map(|text| text.parse().unwrap());
    for &rules in Rules::PRESETS.iter().chain(&house_rules) {
        let play = |seed| {
            let white = Opponent::new(Level::Easy, seed);
            let black = Opponent::new(Level::Medium, seed);
            finish(Game::new(rules), [white, black])
        };
        assert_eq!(play(1), play(1));
        assert_ne!(play(1), play(2), "{rules}");
    }
}

#[test]
fn the_quick_levels_beat_those_below() {
    for (stronger, weaker) in [(Level::Easy, Level::Random), (Level::Medium, Level::Easy)] {
        let mut wins = 0;
        for seed in 0..20 {
            let color = Color::ALL[seed as usize % 2];
            let mut players = [Opponent::new(weaker, seed); 2];
            players[color as usize] = Opponent::new(stronger, seed);
            let outcome = finish(Game::default(), players).outcome();
            if outcome.is_some_and(|outcome| outcome.winner() == Some(color)) {
                wins += 1;
            }
        }
        assert!(wins >= 14, "{stronger} won {wins} of 20 against {weaker}");
    }
}
