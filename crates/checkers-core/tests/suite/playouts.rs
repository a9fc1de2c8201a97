//! Random playouts: the vector kernels and threads against single games, and their fairness.

use std::collections::HashMap;

use checkers_core::{
    Color, Move, Position, Rules,
    perft::{Instructions, Perft, Playouts},
};
use test_kit::checkers::{compose, for_all_rules};

use crate::helpers::{GOLDEN, position, released_presets, threads};

/// The position after the moves, each of which must be legal.
fn after(mut position: Position, moves: &[Move]) -> Position {
    for &mv in moves {
        position.play(mv).unwrap();
    }
    position
}

#[test]
fn playouts_are_the_same_on_every_path() {
    for_all_rules(3, |rules, choices| {
        let start = compose::start(choices, rules);
        let limit = choices.of(&[0, 1, 7, 60, 150]);
        let seed = choices.below(256) as u64;
        let playouts = Playouts::new(seed).ply_limit(limit);
        let count = choices.of(&[1, 30, 300]);
        let games = 5..5 + count;

        let mut plies = 0;
        let mut wins = [0, 0];
        for game in games.clone() {
            let moves = playouts.moves(&start, game);
            plies += moves.len() as u64;
            match after(start, &moves).outcome() {
                Some(outcome) => wins[outcome.winner().unwrap() as usize] += 1,
                None => assert_eq!(moves.len(), limit as usize),
            }
        }

        for set in Instructions::available() {
            let threads = threads(choices.of(&[1, 2, 3]));
            let playouts = playouts.instructions(set).threads(threads);
            let totals = playouts.play(&start, games.clone()).unwrap();
            assert_eq!(totals.games(), count, "{set} {start:?}");
            assert_eq!(totals.plies(), plies, "{set} {start:?}");
            let found = Color::ALL.map(|color| totals.wins(color));
            assert_eq!(found, wins, "{set} {start:?}");
            assert_eq!(totals.unfinished(), count - wins[0] - wins[1]);
        }
    });
}

#[test]
fn shards_add_up() {
    let playouts = Playouts::new(9);
    let start = Position::new(Rules::RUSSIAN);
    let whole = playouts.threads(threads(4)).play(&start, 0..3000).unwrap();
    let first = playouts.play(&start, 0..777).unwrap();
    let second = playouts.play(&start, 777..3000).unwrap();
    assert_eq!(first + second, whole);

    let other_seed = Playouts::new(10).play(&start, 0..3000).unwrap();
    assert_ne!(other_seed, whole);
    let last_games = playouts.play(&start, u64::MAX - 3..u64::MAX).unwrap();
    assert_eq!(last_games.games(), 3);
}

/// Pearson's test is run on the first two plies together, so that it would also show a link between
/// successive choices.
#[test]
fn playouts_are_uniform_over_the_legal_moves() {
    const GAMES: u64 = 40_000;
    for start in [
        position("english", "start"),
        position("international", "W:WK46,33:BK4,8"),
        position("english", "B:W6,7,8,14,15,16,22,23,24:BK2"),
    ] {
        let mut counts = HashMap::new();
        for game in 0..GAMES {
            let line = Playouts::new(3).ply_limit(2).moves(&start, game);
            *counts.entry(line).or_insert(0.0) += 1.0;
        }
        assert_eq!(Ok(counts.len() as u128), Perft::new(2).count(&start));

        let mut chi_squared = 0.0;
        for (line, count) in &counts {
            let replies = start.after_unchecked(line[0]).count_moves();
            let expected = GAMES as f64 / (start.count_moves() * replies) as f64;
            chi_squared += f64::powi(count - expected, 2) / expected;
        }
        let freedom = counts.len() as f64 - 1.0;
        let standard_deviation = (2.0 * freedom).sqrt();
        assert!(
            (chi_squared - freedom).abs() < 4.0 * standard_deviation,
            "{chi_squared} with {freedom} degrees of freedom"
        );
    }
}

#[test]
fn keys_move_order_and_playouts_never_change() {
    let mut text = String::new();
    for &rules in released_presets() {
        let start = Position::new(rules);
        let later = after(start, &Playouts::new(1).ply_limit(45).moves(&start, 0));
        let totals = Playouts::new(1).play(&start, 0..100).unwrap();
        text += &format!(
            "{rules}\t{}\t{}\t{}\t{}\t{}\n",
            start.key(),
            later.fen(),
            later.key(),
            totals.plies(),
            totals.wins(Color::White)
        );
    }
    // The counts of king moves and the huffable pieces are part of a key too.
    for position in [
        position("frisian", "B:W36,K46:BK5,6:+105+346"),
        position("classic-italian", "B:W13,14:B18,32:X14"),
    ] {
        let rules = position.rules();
        text += &format!("{rules}\t{}\t{}\n", position.fen(), position.key());
    }
    GOLDEN.assert_file("keys.tsv", text);
}
