//! Runs the yardstick: kish's perft, built apart from this workspace for this very processor.

use std::{path::PathBuf, process::Command, sync::LazyLock, time::Duration};

pub const LEAVES: u64 = 123_290_300;

static PROGRAM: LazyLock<PathBuf> = LazyLock::new(|| {
    let target = PathBuf::from(concat!(env!("CARGO_MANIFEST_DIR"), "/../target/yardstick"));
    let manifest = concat!(env!("CARGO_MANIFEST_DIR"), "/yardstick/Cargo.toml");
    let mut build = Command::new(env!("CARGO"));
    build
        .args([
            "build",
            "--quiet",
            "--release",
            "--locked",
            "--manifest-path",
            manifest,
            "--target-dir",
        ])
        .arg(&target);
    let status = build
        .env("RUSTFLAGS", "-C target-cpu=native")
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .status();
    assert!(
        status.expect("cargo runs").success(),
        "the yardstick did not build"
    );
    target.join("release/yardstick")
});

/// The time that one count of [`LEAVES`] takes.
pub fn run() -> Duration {
    let output = Command::new(&*PROGRAM)
        .output()
        .expect("the yardstick runs");
    let text = String::from_utf8_lossy(&output.stdout);
    let (leaves, seconds) = text
        .trim()
        .split_once(' ')
        .expect("the yardstick prints leaves and seconds");
    assert_eq!(leaves.parse(), Ok(LEAVES));
    Duration::from_secs_f64(seconds.parse().expect("seconds are a number"))
}
