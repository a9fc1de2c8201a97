//! Property tests that try the same cases on every run.

use std::cell::RefCell;

use proptest::{
    collection::vec,
    prelude::any,
    test_runner::{Config, RngSeed, TestError, TestRunner},
};

use crate::Choices;

/// Runs a test on `cases` sets of choices, each made from `bytes_each` seeded random bytes.
///
/// The variable `PROPTEST_CASES` asks for a longer run. It cannot shorten one, because tests assert
/// how many cases they met.
pub fn run(cases: u32, bytes_each: usize, test: impl FnMut(&mut Choices<'_>)) {
    let asked_for = match std::env::var("PROPTEST_CASES") {
        Ok(text) => text.parse().expect("PROPTEST_CASES is a number"),
        Err(_) => 0,
    };
    let mut runner = TestRunner::new(Config {
        cases: cases.max(asked_for),
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 300,
        ..Config::default()
    });
    // The runner takes only `Fn`, but tests need to count their cases.
    let test = RefCell::new(test);
    let result = runner.run(&vec(any::<u8>(), bytes_each), |bytes| {
        test.borrow_mut()(&mut Choices::new(&bytes));
        Ok(())
    });
    // The failing bytes are left out, as they tell a reader nothing and the seed repeats them.
    if let Err(TestError::Fail(reason, _) | TestError::Abort(reason)) = result {
        panic!("{reason}");
    }
}

/// Panics unless at least `least` cases reached the assertions of a test that skips some.
#[track_caller]
pub fn assert_ran(cases: usize, least: usize) {
    assert!(
        cases >= least,
        "only {cases} cases ran, where at least {least} should"
    );
}
