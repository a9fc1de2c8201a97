//! The search and the levels, through the public API.

use std::{sync::atomic::AtomicBool, time::Duration};

use checkers_core::{Color, Game, Position, Rules};
use checkers_engine::{Engine, Level, Limits, Opponent, Score};

fn game(rules: &str, fen: &str) -> Game {
    Game::from_position(Position::from_fen(rules.parse::<Rules>().unwrap(), fen).unwrap())
}

/// Plays to the end, claiming any draw, with White's opponent first in the array.
fn finish(mut game: Game, players: [Opponent; 2]) -> Game {
    while game.claim_draw().is_err()
        && game.history().len() < 500
        && let Some(mv) = players[game.turn() as usize].choose(&game)
    {
        game.play(mv).unwrap();
    }
    game
}

#[test]
fn it_finds_combinations() {
    for (rules, fen, best) in [
        // Gives a man to take two.
        ("international", "W:W28,33,38,39:B18,19", "28-23"),
        ("english", "W:WK27:B28", "27-32"),
        ("breakthrough", "W:W12,45:B33,5", "12-"),
        ("antidraughts", "W:W33:B22", "33-28"),
    ] {
        let game = game(rules, fen);
        let analysis = Engine::new()
            .search(&game, Limits::new().depth(10))
            .unwrap();
        assert!(
            analysis.score().plies_to_win().is_some(),
            "{fen}: {}",
            analysis.score()
        );
        assert!(
            game.position()
                .move_text(analysis.best_move())
                .to_string()
                .starts_with(best),
            "{fen}: {analysis:?}"
        );
    }
}

/// A shot is a win that starts by giving something away. They are found here by an independent proof.
#[test]
fn it_finds_every_short_forced_win_in_random_endings() {
    fn wins_within(position: &Position, plies: u32) -> bool {
        let loses = |next: Position| {
            next.legal_moves()
                .iter()
                .all(|&reply| plies >= 3 && wins_within(&next.after_unchecked(reply), plies - 2))
        };
        position
            .legal_moves()
            .iter()
            .any(|&mv| loses(position.after_unchecked(mv)))
    }
    let mut shots = 0;
    for rules in [
        Rules::ENGLISH,
        Rules::INTERNATIONAL,
        Rules::RUSSIAN,
        Rules::FRISIAN,
    ] {
        for seed in 0..60 {
            let random = finish(Game::new(rules), [Opponent::new(Level::Random, seed); 2]);
            for (position, _) in random
                .history()
                .rev()
                .take(8)
                .filter(|(position, _)| wins_within(position, 5))
            {
                let analysis = Engine::with_table_mebibytes(1)
                    .search(
                        &Game::from_position(position),
                        Limits::new().depth(7).nodes(200_000),
                    )
                    .unwrap();
                assert!(analysis.score().plies_to_win().is_some(), "{position:?}");
                shots += usize::from(position.after_unchecked(analysis.best_move()).can_capture());
            }
        }
    }
    assert!(shots > 20, "{shots}");
}

#[test]
fn hard_wins_two_kings_against_one_in_the_double_corner() {
    let hard = Opponent::new(Level::Hard, 1);
    let end = finish(game("english", "W:WK29,K30:BK1"), [hard; 2]);
    assert_eq!(end.outcome().unwrap().winner(), Some(Color::White));
}

#[test]
fn it_knows_the_draw_rules() {
    let score = |game: &Game| {
        Engine::new()
            .search(game, Limits::new().depth(6))
            .unwrap()
            .score()
    };
    assert!(score(&game("english", "W:WK29,K30:BK1")) > Score::EVEN);
    assert_eq!(
        score(&game("english,idle-moves=2", "W:WK29,K30:BK1")),
        Score::EVEN
    );

    let mut behind = game("english", "B:WK29,K30:BK1");
    for text in ["1-5", "30-26", "5-1", "26-30"] {
        behind
            .play(behind.position().parse_move(text).unwrap())
            .unwrap();
    }
    assert_eq!(score(&behind), Score::EVEN, "the weaker side can repeat");
}

#[test]
fn every_limit_ends_the_search_with_a_legal_line() {
    let (game, stopped) = (Game::new(Rules::INTERNATIONAL), AtomicBool::new(true));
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
        assert!(
            depths.into_iter().eq(1..=analysis.depth())
                && analysis.line().len() >= analysis.depth().max(1).into()
        );
        assert!(
            analysis
                .line()
                .iter()
                .try_fold(*game.position(), |position, &mv| position.after(mv))
                .is_ok()
        );
    }
    assert_eq!(
        Engine::new()
            .search(&game, limits.nodes(5000))
            .unwrap()
            .nodes(),
        5000
    );
    assert_eq!(
        Engine::new().search(&crate::game("english", "W:W:B1"), limits),
        None
    );
}

#[test]
fn levels_play_every_game_the_same_way_twice() {
    let house = [
        "english,size=6x6,kings=flying",
        "turkish,men-capture=all-ways",
    ]
    .map(|text| text.parse().unwrap());
    for &rules in Rules::PRESETS.iter().chain(&house) {
        let play = |seed| {
            finish(
                Game::new(rules),
                [
                    Opponent::new(Level::Easy, seed),
                    Opponent::new(Level::Medium, seed),
                ],
            )
        };
        assert_eq!(play(1), play(1));
        assert_ne!(play(1), play(2), "{rules}");
    }
}

#[test]
fn the_quick_levels_beat_those_below() {
    for pair in Level::ALL[..3].windows(2) {
        let wins = (0..20).filter(|&seed| {
            let (stronger, mut players) = (
                Color::ALL[seed % 2],
                [Opponent::new(pair[0], seed as u64); 2],
            );
            players[stronger as usize] = Opponent::new(pair[1], seed as u64);
            finish(Game::default(), players)
                .outcome()
                .and_then(|outcome| outcome.winner())
                == Some(stronger)
        });
        assert!(wins.count() >= 14, "{pair:?}");
    }
}
