//! The tests of the public API, in one program so that they link once.

#![allow(unreachable_pub)]

mod allocation;
mod batch;
use test_kit::checkers::compose;
mod conformance;
mod draws;
mod fen;
mod game;
use test_kit::checkers::oracle;
mod pitfalls;
mod reasons;
mod reference;
mod rules;
mod setups;
#[cfg(feature = "serde")]
mod stored;
mod tuned;

use checkers_core::{Game, Position, Rules};
use compose::Choices;
use proptest::{
    collection::vec,
    prelude::any,
    test_runner::{Config, RngSeed, TestRunner},
};

/// Runs a seeded property on choices made from random bytes. `PROPTEST_CASES` asks for a longer run.
fn property(cases: u32, test: impl Fn(&mut Choices<'_>)) {
    let cases = std::env::var("PROPTEST_CASES")
        .ok()
        .and_then(|cases| cases.parse().ok())
        .unwrap_or(cases);
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 300,
        ..Config::default()
    };
    let result = TestRunner::new(config).run(&vec(any::<u8>(), 400), |bytes| {
        test(&mut Choices(&bytes));
        Ok(())
    });
    if let Err(error) = result {
        panic!(
            "{}",
            error
                .to_string()
                .split("; minimal failing input")
                .next()
                .unwrap_or_default()
        );
    }
}

/// Runs a property on every preset, and on random house rules.
fn for_all_rules(cases_each: u32, test: impl Fn(Rules, &mut Choices<'_>)) {
    for &rules in Rules::PRESETS {
        property(cases_each, |choices| test(rules, choices));
    }
    property(20 * cases_each, |choices| {
        test(choices.house_rules(), choices)
    });
}

fn position(rules: &str, fen: &str) -> Position {
    let rules: Rules = rules.parse().unwrap();
    if fen == "start" {
        Position::new(rules)
    } else {
        Position::from_fen(rules, fen).unwrap()
    }
}

fn play(game: &mut Game, moves: &str) {
    for text in moves.split_whitespace() {
        game.play(game.position().parse_move(text).unwrap())
            .unwrap();
    }
}

fn game(rules: &str, fen: &str, moves: &str) -> Game {
    let mut game = Game::from_position(position(rules, fen));
    play(&mut game, moves);
    game
}

/// Every route of every legal move, sorted, with `x` in captures.
fn routes(position: &Position) -> Vec<String> {
    let routes = position
        .legal_moves()
        .into_iter()
        .flat_map(|mv| position.routes(mv));
    let spell = |route: checkers_core::Route| {
        let names: Vec<_> = route
            .text()
            .squares()
            .iter()
            .map(ToString::to_string)
            .collect();
        names.join(if route.captured().is_empty() {
            "-"
        } else {
            "x"
        })
    };
    let mut texts: Vec<_> = routes.map(spell).collect();
    texts.sort();
    texts
}

/// Compares with a file that no later version may change. `WRITE_NEW_GOLDEN` adds those that are missing.
fn assert_golden(name: &str, bytes: &[u8]) {
    let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/golden")
        .join(name);
    if !path.exists() && std::env::var_os("WRITE_NEW_GOLDEN").is_some() {
        std::fs::write(&path, bytes).unwrap();
    }
    let golden = std::fs::read(&path).unwrap();
    assert!(
        golden == bytes,
        "{name} would now be\n{}",
        String::from_utf8_lossy(bytes)
    );
}
