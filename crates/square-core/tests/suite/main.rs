//! The tests of the public API, in one program so that they link once.

#![allow(unreachable_pub)]

mod board;
use test_kit::square::oracle;
mod properties;
mod reference;
#[cfg(feature = "serde")]
mod stored;

use oracle::Choices;
use proptest::{
    collection::vec,
    prelude::any,
    test_runner::{Config, RngSeed, TestRunner},
};
use square_core::{Match, Players, Rules};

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
    let result = TestRunner::new(config).run(&vec(any::<u8>(), 900), |bytes| {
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

/// Runs a property on every state of random matches.
fn for_all_states(cases: u32, test: impl Fn(&Match)) {
    property(cases, |choices| {
        let mut game = Match::new(choices.rules());
        for _ in 0..150 {
            test(&game);
            let _ = game.apply(choices.command(&game));
        }
    });
}

fn played(players: Players, moves: &str) -> Match {
    let mut game = Match::new(Rules::new(players));
    for word in moves.split_whitespace() {
        game.apply(word.parse().unwrap()).unwrap();
    }
    game
}

/// Compares with a file that no later version may change. `WRITE_NEW_GOLDEN` adds those that are missing.
fn assert_golden(name: &str, bytes: &[u8]) {
    let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/golden")
        .join(name);
    if !path.exists() && std::env::var_os("WRITE_NEW_GOLDEN").is_some() {
        std::fs::write(&path, bytes).unwrap();
    }
    assert!(
        std::fs::read(&path).unwrap() == bytes,
        "{name} would now be\n{}",
        String::from_utf8_lossy(bytes)
    );
}
